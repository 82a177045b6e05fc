"""Selecting attributes, by a filter or by a wrapper."""

from itertools import pairwise, product
from typing import TYPE_CHECKING

from dmtutor.core import params, sources
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.method import Draw, Method, Result, as_csv
from dmtutor.core.work import Work
from dmtutor.methods.common.training_tables import SETTINGS, training_table
from dmtutor.methods.preprocessing import _filters, _wrappers
from dmtutor.methods.preprocessing._cells import Cells

if TYPE_CHECKING:
    from random import Random

_FILTERS, _WRAPPERS = ("chi2", "entropy"), ("forward", "backward", "exhaustive")


def select(work: Work, data: Dataset, by: str, keep: int | None, judge: str) -> Result:
    a = len(data.names)
    if by in _WRAPPERS:
        _wrappers.check_size(data, by)
    elif keep and keep > a:
        raise InputError(f"--keep is {keep}, but the table has only {a}. Keep fewer attributes.")
    cells = work.once(Cells, data)
    cells.explain(work)
    if by in _FILTERS:
        return _filters.filtered(work, cells, by, keep or (a + 1) // 2)
    if keep:
        work.aside("A wrapper finds the number of attributes itself, so --keep goes unused.")
    return _wrappers.Wrapper(work, cells, judge).run(by)


def _table(rng: "Random", n: int, width: int) -> Draw | None:
    drawn = training_table(rng, n, width)
    return drawn and Draw(drawn.story, {"data": drawn.given["data"]})


def draw_scores(rng: "Random", level: int) -> Draw | None:
    def well_apart(result: Result) -> bool:
        scores = [0, *sorted((result.get("chi2") or result["entropy"]).values())]
        return all(high - low > 0.03 for low, high in pairwise(scores))

    drawn = _table(rng, 6 + 2 * level, 3)
    return drawn and drawn._replace(keep=well_apart)


def draw_sets(rng: "Random", level: int) -> Draw | None:
    drawn = _table(rng, 6 + 2 * level, 3)
    return drawn and drawn._replace(keep=lambda result: 0 < len(result["selected"]) < 3)


def draw_pair(rng: "Random", level: int) -> Draw | None:
    """Two attributes decide the class only together, and a third agrees with it fairly often."""
    setting = rng.choice(SETTINGS)
    names = rng.sample(list(setting.attributes)[1:], 3)
    values = [rng.sample(setting.attributes[name], 2) for name in names]
    pairs = list(product((0, 1), repeat=2)) * (2 if level < 3 else 3)
    odd = rng.sample(range(len(pairs)), rng.randint(1, 1 + level))
    codes = [(x, y, x ^ y ^ (i in odd), x ^ y) for i, (x, y) in enumerate(pairs)]
    if len(odd) * 2 >= len(pairs):
        return None
    order = [*rng.sample(range(3), 3), 3]
    names, labels = [*names, setting.target], [*values, list(setting.classes)]
    rows = [[labels[j][row[j]] for j in order] for row in rng.sample(codes, len(codes))]
    table = as_csv([[names[j] for j in order], *rows])
    return Draw(setting.story(len(rows)), {"data": table})


METHOD = Method(
    "select",
    "Selecting attributes",
    select,
    (
        sources.data(missing="keep"),
        params.option(
            "by",
            params.one_of(*_FILTERS, *_WRAPPERS),
            "A filter, chi2 or entropy, or a wrapper: forward, backward or exhaustive.",
            "chi2",
        ),
        params.option(
            "keep", params.whole(1), "How many attributes a filter keeps. Default: half."
        ),
        params.option(
            "judge",
            params.one_of("leave-one-out", "training"),
            "How a wrapper tests its model: leave-one-out or training.",
            "leave-one-out",
        ),
    ),
    example="weather --by chi2 --keep 2",
    final=("selected",),
    trail=("chi2.*", "entropy.*", "ranking", "start", "right.*", "move.*"),
    mistakes=(*_filters.MISTAKES, *_wrappers.MISTAKES),
    draws={"scores": draw_scores, "sets": draw_sets, "pair": draw_pair},
    forks=("move.*",),
)
