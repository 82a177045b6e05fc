# mypy: ignore-errors
# OLD
"""From counts to conditional tables, written out as steps."""

from collections.abc import Sequence
from typing import Any

from dmtutor.answers.number import PROBABILITY
from dmtutor.core.bayes_nets import Net, State, Variable, chance
from dmtutor.core.formula import Expr, cells, var
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.bayes._completions import Array, starts

Counts = Sequence[Sequence[Number]]
Tables = dict[str, list[tuple[Any, ...]]]
_MOST_WRITTEN = 8

ESTIMATE = Quantity(
    "{p}",
    "What is the {new}estimate of {asked}{smoothed}?",
    "Among the rows that fit the condition, if there is one, what share has the value?{shares}",
    PROBABILITY,
)
JOINT = Mistake(
    "divided-by-all",
    "dividing by all the rows",
    "A conditional probability counts only the rows with the parents' values.",
)
REVERSED = Mistake(
    "reversed",
    "dividing by the rows with the child's value",
    "That gives the chance of the parents given the child. Divide by the rows with the parents' "
    "values.",
)
SMOOTHING = Mistake(
    "laplace-denominator",
    "adding the Laplace count only once below the line",
    "It is added for each value of the variable.",
)


def _entry(work: Work, rows: Counts, i: int, j: int, laplace: Number, root: bool) -> Expr:
    top = var("n(value)" if root else "n(value, parents)", rows[i][j])
    bottom = var("n" if root else "n(parents)", sum(rows[i]))
    if work.makes(JOINT):
        bottom = var("n", sum(map(sum, rows)))
    if not root and work.makes(REVERSED):
        bottom = var("n(value)", sum(row[j] for row in rows))
    if not laplace:
        return top / bottom
    k = var("K", laplace)
    return (top + k) / (bottom + (k if work.makes(SMOOTHING) else k * var("values", len(rows[i]))))


def _asked(own: Variable, cases: Sequence[State]) -> list[Any]:
    """Of two values only the first is asked, as the other follows."""
    shown = own.values[:1] if len(own.values) == 2 else own.values
    return [chance({own.name: value}, case) for case in cases for value in shown]


def estimated(
    work: Work, key: str, net: Net, counted: Array, laplace: Number, old: Tables | None
) -> Tables:
    """A row with no data is undefined, or in EM stays as it was in the `old` tables."""
    tables: Tables = {}
    bounds = starts(net)
    for place, own in enumerate(net):
        rows = counted[bounds[place] : bounds[place + 1]].reshape(-1, len(own.values)).tolist()
        with work.quiet(not work.within(place, _MOST_WRITTEN)):
            tables[own.name] = _table(work, key, net, own, rows, laplace, old)
    if not work.within(len(tables), _MOST_WRITTEN + 1):
        work.aside(
            "{n:more table is|more tables are} left out; --full shows all.",
            n=len(tables) - _MOST_WRITTEN,
        )
    return tables


def _table(
    work: Work,
    key: str,
    net: Net,
    own: Variable,
    rows: Counts,
    laplace: Number,
    old: Tables | None,
) -> list[tuple[Any, ...]]:
    cases, k = net.cases(own.parents), len(own.values)
    width = 1 if k == 2 else k
    seen = [i for i, row in enumerate(rows) if sum(row) or laplace]
    formula = cells(
        _entry(work, rows, i, j, laplace, not own.parents) for i in seen for j in range(width)
    )
    asked = _asked(own, [cases[i] for i in seen])
    fields: dict[str, Any] = {"p": chance(own.name, ", ".join(own.parents)), "asked": asked}
    fields |= {
        "new": "new " * bool(old),
        "shares": " Count a filled-in row by its weight." * bool(old),
    }
    fields["smoothed"] = ", with the Laplace count" * bool(laplace)
    values = work.step((key, own.name), ESTIMATE, formula, labels=[asked], **fields)
    table = list(old[own.name]) if old else [(None,) * k] * len(rows)
    for n, i in enumerate(seen):
        table[i] = (values[n], 1 - values[n]) if k == 2 else values[n * k : (n + 1) * k]
    if unseen := len(rows) - len(seen):
        first = next(case for i, case in enumerate(cases) if i not in seen)
        work.say(
            "No row has the parents' values of {p}{more}, so {fate}.",
            p=chance(own.name, first),
            more=f", nor of {unseen - 1} more of its rows" * (unseen > 1),
            fate="the old numbers stay" if old else "there is no estimate; --laplace 1 gives one",
        )
    return table
