# mypy: ignore-errors
# OLD
"""One update of the perceptron rule, which the pocket algorithm shares."""

from fractions import Fraction
from typing import Any, NamedTuple

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import REAL, WHOLE
from dmtutor.core import params, sources
from dmtutor.core.dataset import Dataset
from dmtutor.core.formula import var
from dmtutor.core.numbers import Number, as_written
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.perceptron._plane import POSITIVE, Points, Scaled

_WORKED_OUT = 2
_ASKABLE = 100
"""Later updates are made and listed, but are no steps that could be asked."""
_MOST_OFFERED = 2000

PARAMS = (
    sources.data(numeric=True),
    params.option("w", params.vector, 'The first weights, as "0 0". Default: all 0.'),
    params.option("b", params.number, "The first bias.", "1"),
    params.option("rate", params.positive, "The learning rate η.", "1"),
    params.flag("strict", "Update only at < 0, as the problem sheet does."),
    POSITIVE,
)

ROW = Quantity(
    "",
    "With w = {w:short} and b = {b:short}, going on from row {start}, which row needs the next "
    "update?",
    "Take the rows in turn, and stop at the first that is not on its own side of the line.",
    rule="A row needs an update when d·(⟨w, x⟩ + b) {sign} 0.",
    working="For row {start}, work out d·(⟨w, x⟩ + b) with x = {x:short} and d = {d}. If that is "
    "not {sign} 0, try the next row.",
)
NEW_W = Quantity(
    "new w",
    "Update {k} is on row {row}, from w = {w:short}. What is the new w?",
    "Turn w towards a positive example, and away from a negative one.",
)
NEW_B = Quantity(
    "new b",
    "Update {k} is on row {row}, from b = {b:short}. What is the new b?",
    "The bias is the weight of an input that is always 1.",
)

NO_BIAS = Mistake("bias-kept", "leaving the bias as it was", "Every update also adds η·d to b.")
SIGN = Mistake(
    "update-sign",
    "updating with the wrong sign",
    "A row with d = 1 is added to the weights, and one with d = −1 is subtracted.",
)
NO_LABEL = Mistake(
    "label-left-out",
    "adding the row whatever its class",
    "Multiply by d, so that a row with d = −1 is subtracted.",
)
NO_RATE = Mistake("rate-left-out", "leaving out the rate", "Multiply the whole correction by η.")


class State(NamedTuple):
    line: Scaled
    start: int
    """The row that is tried next."""


class Rule:
    def __init__(self, work: Work, points: Points, first: Scaled, rate: Number, strict: bool):
        self.work, self.points, self.first, self.strict = work, points, first, strict
        self.rate: int | Fraction = as_written(rate) if isinstance(rate, float) else rate
        self.sign = "<" if strict else "≤"
        is_whole = first.bottom == self.rate.denominator == 1 and points.whole
        self.kind = WHOLE if is_whole else REAL

    def explain(self) -> None:
        self.work.say(
            "Start from w = {w:short} and b = {b:short}, with the rate η = {rate:short}. When a "
            "row has d·(⟨w, x⟩ + b) {sign} 0, add η·d·x to w and η·d to b. Stop when all rows "
            "pass in succession.",
            w=self.first.w,
            b=self.first.b,
            rate=self.rate,
            sign=self.sign,
        )
        self.points.state_classes(self.work)
        self.work.convention(
            "the rows are taken in a cycle, going on with the next one after an update."
        )

    def next_error(self, state: State) -> int | None:
        return self.work.decide(self.points.first_error(*state, self.strict))

    def chosen(self, k: int, state: State, row: int) -> int:
        """The row of update k, as a step."""
        points, (line, start) = self.points, state
        if k > _ASKABLE or points.n > _MOST_OFFERED:
            return row
        offered, name = self.work.once(_row_names, points.data), points.data.row_name(row)
        fields: dict[str, Any] = {"w": line.w, "b": line.b, "sign": self.sign}
        fields |= {"start": points.data.row_name(start), "x": points.x(start)}
        key = ("update", k, "row")
        answer = self.work.step(key, ROW, name, kind=offered, d=int(points.d[start]), **fields)
        return (
            row
            if answer == name
            else list(map(points.data.row_name, range(points.n))).index(answer)
        )

    def updated(self, k: int, line: Scaled, row: int) -> Scaled:
        work, points = self.work, self.points
        if k > _ASKABLE:
            return line.plus(points.signed(row), self.rate)
        eta, d, x = var("η", self.rate), var("d", int(points.d[row])), var("x", points.x(row))
        w, b = var("w", line.w), var("b", line.b)
        fields: dict[str, Any] = {"k": k, "row": points.data.row_name(row), "kind": self.kind}
        w_slips = {
            SIGN: lambda: w - eta * d * x,
            NO_RATE: lambda: w + d * x,
            NO_LABEL: lambda: w + eta * x,
        }
        b_slips = {
            SIGN: lambda: b - eta * d,
            NO_RATE: lambda: b + d,
            NO_LABEL: lambda: b + eta,
            NO_BIAS: lambda: b,
        }
        with work.quiet(k > _WORKED_OUT):
            if work.writing:
                self._say_why(k, line, row)
            return Scaled.of(
                work.step(
                    ("update", k, "w"), NEW_W, w + eta * d * x, instead=w_slips, w=w.how, **fields
                ),
                work.step(
                    ("update", k, "b"), NEW_B, b + eta * d, instead=b_slips, b=b.how, **fields
                ),
            )

    def _say_why(self, k: int, line: Scaled, row: int) -> None:
        side = self.points.side(row, line.w, line.b)
        self.work.say(
            "Update {k}. Row {name} has x = {x:short} and d = {d}, so {formula} = {side:short}, "
            "which is {sign} 0.",
            k=k,
            name=self.points.data.row_name(row),
            x=self.points.x(row),
            d=int(self.points.d[row]),
            formula=side,
            side=side.value(),
            sign=self.sign,
        )


def _row_names(data: Dataset) -> Choice:
    return Choice(map(data.row_name, range(data.n)))


def brief(*values: Any) -> list[Text]:
    """Cells of a table, exact where that is short."""
    return [Text("{x:short}", x=x) for x in values]
