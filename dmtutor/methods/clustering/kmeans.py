# mypy: ignore-errors
# OLD
"""k-means, by Lloyd's algorithm."""

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.core import params, sources
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, sqrt, total, var
from dmtutor.core.kinds import NON_NEGATIVE
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Matrix, Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.kernels.nearest import Assignment
from dmtutor.methods.clustering import _partitions as partitions
from dmtutor.methods.clustering import _rounds as rounds
from dmtutor.methods.common.space import MANHATTAN, SQUARED, brief, checked, random_table

if TYPE_CHECKING:
    from random import Random

_MOST_WORKED, _MOST_TERMS = 30, 600
_MOST_CENTRES = 1000

CENTRES = Quantity(
    "",
    "What are the centres when k-means stops? Any order is right.",
    "Assign the rows and move the centres, until nothing changes.",
    rule="Each row joins its nearest centre, and each centre moves to the mean of its rows.",
    working="Begin from {first:short}. It takes {r:round|rounds}.",
)
FINAL_CLUSTERS = rounds.CLUSTERS._replace(
    ask="In which cluster does each row end? Give their numbers in the order of the rows.",
    working="Measure each row against the last centres, {centres:short}.",
)
SSE = Quantity(
    "SSE",
    "What is the sum of squared errors at the end?",
    "A row's error is its distance from the centre of its own cluster.",
    NON_NEGATIVE,
)

NOT_SQUARED = Mistake(
    "errors-not-squared", "adding the distances themselves", "Square each distance, then add."
)
AVERAGED = Mistake(
    "errors-averaged", "averaging the squared distances", "The SSE is their sum, undivided."
)


def kmeans(work: Work, data: Dataset, centres: Matrix | None, k: int | None, limit: int) -> Result:
    first = _first_centres(data, centres, k)
    k = len(first)
    with work.section("The start"):
        _explain(work, data, first, given=centres is not None)
    by_hand = data.n <= _MOST_WORKED and data.n * k * len(data.names) <= _MOST_TERMS
    points = tuple(map(data.point, range(data.n))) if by_hand else ()
    if by_hand:
        outcome = rounds.ByHand(work, data, points).run(first, limit)
    else:
        outcome = rounds.in_bulk(work, data, first, limit)
    with work.section("The result"):
        last: Matrix = work.step(
            "centres",
            CENTRES,
            outcome.centres,
            ties=partial(rounds.alike_centres, outcome.others),
            labels=[*rounds.centre_names(k), data.names],
            first=list(first),
            r=outcome.rounds,
        )
        if by_hand:
            clusters, sse = _errors_by_hand(work, data, points, last, outcome)
        else:
            clusters, sse = _errors_in_bulk(work, data, last)
        _conclude(work, outcome, sse)
    return {"centres": last, "clusters": clusters, "sse": sse}


def _first_centres(data: Dataset, centres: Matrix | None, k: int | None) -> Matrix:
    if centres is not None:
        if k not in (None, len(centres)):
            raise InputError(f"--k is {k}, but --centres gives {len(centres)}. Leave --k out.")
        if len(centres) > _MOST_CENTRES:
            raise InputError(f"That is over {_MOST_CENTRES} centres. Give fewer.")
        return checked(centres, data, "--centres")
    if k is None:
        raise InputError(
            'Give the first centres, as --centres "2 10; 5 8", or their number, --k 2.'
        )
    if k > data.n:
        raise InputError(
            f"--k {k} starts from the first {k} rows, but there are {data.n}. Lower it."
        )
    return tuple(map(data.point, range(k)))


def _explain(work: Work, data: Dataset, first: Matrix, given: bool) -> None:
    work.say(
        "In each round every row joins its nearest centre, and then every centre moves to the "
        "mean of its rows. The first centres are {source}.",
        source="given" if given else "the first rows of the table",
    )
    work.table(
        ["centre", *data.names], list(enumerate(first, 1)), lambda c: [c[0], *map(brief, c[1])]
    )
    if len(set(first)) < len(first):
        work.aside("Some of them are equal, which is a poor start. --centres sets others.")


def _errors_by_hand(
    work: Work, data: Dataset, points: Matrix, centres: Matrix, outcome: rounds.Outcome
) -> tuple[list[int], Number]:
    k, options = len(centres), work.decide(partitions.nearest(points, centres))
    others = outcome.others if work.decide(centres == outcome.centres) else list

    def alike(answer: Any) -> list[Any]:
        ways = [options, *(partitions.nearest(points, each) for each in others())]
        return [tie for way in ways for tie in rounds.alike_clusters(way, k, answer)]

    first = tuple(str(each[0] + 1) for each in options)
    work.step(
        "clusters",
        FINAL_CLUSTERS,
        first,
        kind=rounds.cluster_kind(k),
        ties=alike,
        labels=[[data.row_name(row) for row in range(data.n)]],
        centres=list(centres),
    )
    labels = [each[0] for each in options]
    squares = [partitions.square(x, centres[j]) for x, j in zip(points, labels, strict=True)]
    held = [[row for row, label in enumerate(labels) if label == j] for j in range(k)]
    work.table(
        ["cluster", "centre", "rows", "their ‖x − c‖²"],
        range(k),
        lambda j: [
            j + 1,
            brief(centres[j]),
            ", ".join(map(data.row_name, held[j])) or "none",
            ", ".join(str(brief(squares[row])) for row in held[j]),
        ],
    )
    sse = total(var("‖x − c‖^2", squares[row]) for rows in held for row in rows)
    slips: dict[Mistake, Any] = {
        NOT_SQUARED: lambda: total(map(sqrt, squares)),
        AVERAGED: lambda: sse / data.n,
    }

    def other_errors(answer: Any) -> list[Number]:
        return [
            sum(min(partitions.square(x, c) for c in each) for x in points) for each in others()
        ]

    return [j + 1 for j in labels], work.step("sse", SSE, sse, instead=slips, ties=other_errors)


def _errors_in_bulk(work: Work, data: Dataset, centres: Matrix) -> tuple[Any, Number]:
    assignment = Assignment(data.matrix, np.array(centres, float))
    sizes, errors = assignment.sizes.tolist(), assignment.errors().tolist()
    work.table(
        ["cluster", "rows", Text("SSE_j"), *data.names],
        range(len(centres)),
        lambda j: [j + 1, sizes[j], errors[j], *centres[j]],
    )
    work.say("SSE_j is the sum of the squared distances of cluster j's rows from its centre.")
    sse: Expr = total(var("SSE_j", error) for error in errors)
    value = work.step("sse", SSE, sse, instead={AVERAGED: sse / data.n})
    rounds.draw_clusters(work, "The clusters", data, assignment.labels, centres)
    return assignment.labels + 1, value


def _conclude(work: Work, outcome: rounds.Outcome, sse: Number) -> None:
    if outcome.emptied:
        work.convention(
            "an empty cluster keeps its centre. scikit-learn moves it to a distant row, and can "
            "end elsewhere."
        )
    ending = (
        "k-means stops in round {r}"
        if outcome.settled
        else "k-means is cut off by --limit after round {r}, before a round has left it unchanged,"
    )
    small = len(outcome.centres) * len(outcome.centres[0]) <= 24
    work.conclude(
        ending
        + (" with the centres {centres:short}." if small else " with {k:centre|centres}.")
        + " The sum of squared errors is {sse:both}.",
        r=outcome.rounds,
        centres=list(outcome.centres),
        k=len(outcome.centres),
        sse=sse,
    )
    if len(outcome.centres) > 1:
        work.aside("Other first centres can end in other clusters, with another SSE.")


def draw(rng: "Random", level: int) -> Draw | None:
    """No ties, no empty cluster, and from level 2 on a row that changes its cluster."""
    k = 3 if level == 3 else 2
    story, table, points, _ = random_table(rng, 4 + level, classed=False)
    first = tuple(rng.sample(points, k))
    centres: Matrix = first
    for r in range(1, 4):
        options = partitions.nearest(tuple(points), centres)
        if any(each[1:] for each in options) or len({each[0] for each in options}) < k:
            return None
        moved = next(partitions.successors(tuple(points), centres, options))
        if moved == centres:
            if r != min(3, level + 1):
                return None
            text = Text("{story} The first centres are {first}.", story=story, first=list(first))
            return Draw(text, {"data": table, "centres": params.typed(first)})
        centres = moved
    return None


METHOD = Method(
    "kmeans",
    "k-means clustering",
    kmeans,
    (
        sources.data(target=None, numeric=True),
        params.option("centres", params.matrix, 'The first centres, as "2 10; 5 8".'),
        params.option("k", params.whole(1, _MOST_CENTRES), "Start from the first k rows."),
        params.option("limit", params.whole(1, 100_000), "The most rounds to run.", "1000"),
    ),
    example='points --centres "2 2; 4 4"',
    final=("centres", "sse"),
    trail=("round.*.clusters", "round.*.centres"),
    mistakes=(
        MANHATTAN,
        SQUARED,
        rounds.OLD_CENTRE,
        rounds.ALL_ROWS,
        rounds.ONE_ROUND,
        NOT_SQUARED,
        AVERAGED,
    ),
    draws={"plane": draw},
    iterative=True,
    forks=("round.*.centres",),
)
