"""The tables and sentences of a recoding."""

from collections.abc import Sequence

from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Column
from dmtutor.core.recoded import Recoded, Stage
from dmtutor.core.work import Work, narration

words = Catalogue(__file__)


@narration
def intervals(work: Work, name: str, labels: Sequence[str], sizes: Sequence[int]) -> None:
    work.say(words("intervals", a=name))
    work.table([name, words("columns.rows")], list(zip(labels, sizes, strict=True)))
    work.convention(words("cut-goes-down"))


@narration
def codes(work: Work, name: str, scale: dict[str, int]) -> None:
    if (levels := len(set(scale.values()))) > 1:
        work.say(words("equal-steps" if levels > 2 else "two-codes"))
    if levels < len(scale):
        work.say(words("shared-codes"))
    work.table([name, words("columns.code")], list(scale.items()))


@narration
def flags(work: Work, stage: Stage) -> None:
    name, values = stage.before.name, stage.before.labels
    work.say(words("one-hot", a=name, m=len(values)))
    if len(values) <= budget.LINE:
        rows = [[v, *(int(v == other) for other in values)] for v in values]
        work.table([name, *(column.name for column in stage.after)], rows)
    work.say(words("sum-is-one" if stage.before.known.all() else "sum-is-one-where-known"))
    work.convention(words("no-value-dropped"))


@narration
def table(work: Work, data: Recoded) -> None:
    """Of a wide table, the new columns."""
    after = data.after
    shown = list(after.attributes)
    if not work.shows(len(shown), budget.LINE):
        new = [column for each in data.stages.values() for column in each[-1].after]
        shown = (new or shown)[: budget.LINE]
        work.aside(words("columns-left-out", n=len(shown), m=len(after.attributes)))
    work.table(
        [words("columns.row"), *(column.name for column in shown)],
        range(after.n),
        lambda row: [after.row_name(row), *(_cell(column, row) for column in shown)],
    )


def conclusion(work: Work, data: Recoded) -> None:
    nominal = [column.name for column in data.after.attributes if not column.numeric]
    if data.stages:
        id = "conclusions.recoded-nominal" if nominal else "conclusions.recoded-numeric"
    else:
        id = "conclusions.unchanged-nominal" if nominal else "conclusions.unchanged-numeric"
    work.conclude(words(id, n=data.after.n, m=len(data.after.attributes), nominal=nominal))


def _cell(column: Column, row: int) -> str:
    if not column.known[row]:
        return "?"
    return f"{column.numbers[row]:.15g}" if column.numeric else str(column.cell(row))
