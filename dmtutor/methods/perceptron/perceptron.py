"""The perceptron learning rule."""

from typing import TYPE_CHECKING, Any, NamedTuple

from dmtutor.answers.number import COUNT, REAL
from dmtutor.answers.yes_no import YES_NO, YesNo
from dmtutor.core import params
from dmtutor.core.dataset import Dataset
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.perceptron._draws import random_points
from dmtutor.methods.perceptron._hulls import is_separable
from dmtutor.methods.perceptron._plane import Points, Scaled
from dmtutor.methods.perceptron._rule import (
    NO_BIAS,
    NO_LABEL,
    NO_RATE,
    PARAMS,
    SIGN,
    Rule,
    State,
    brief,
)

if TYPE_CHECKING:
    from random import Random

HALTS = Quantity(
    "",
    "Does the run ever stop?",
    "It stops only when a whole round of the rows needs no update.",
    YesNo(yes=("stop", "halt", "converge"), no=("cycle", "loop")),
    rule="It stops if a line separates the classes, and never if w, b and the next row repeat.",
    working="Look at the state after update {updates}: w = {w:short} and b = {b:short}.",
)
SEPARATES = Quantity(
    "",
    "Do the last weights put every row strictly on its own side?",
    "A point on the line itself is not separated.",
    YES_NO,
    rule="Every row must have d·(⟨w, x⟩ + b) > 0.",
    working="Try each row with w = {w:short} and b = {b:short}.",
)
_TO_THE_END = "Go round the rows, updating as you go, until {end}."
_EACH_UPDATE = "Each update adds η·d·x to w and η·d to b."
LAST_W = Quantity("", "What is w when {end}?", _TO_THE_END, REAL, _EACH_UPDATE, "{last}")
LAST_B = Quantity("", "What is b when {end}?", _TO_THE_END, REAL, _EACH_UPDATE, "{last}")
UPDATES = Quantity(
    "",
    "How many updates have been made when {end}?",
    _TO_THE_END,
    COUNT,
    "Count only the rows at which the weights change.",
    "{last}",
)

STRICT = Mistake(
    "on-the-line",
    "treating a point on the line the other way: the problem sheet updates only at < 0, and "
    "most books at ≤ 0",
    "Use the test that the question gives.",
    convention=True,
    options={"strict": lambda strict: not strict},
)
_NEXT_ROW = "Here the run goes on with the next row."
RETRY = Mistake("retry-row", "trying the same row again after an update", _NEXT_ROW, True)
RESTART = Mistake("restart", "starting again from row 1 after an update", _NEXT_ROW, True)


class _Update(NamedTuple):
    k: int
    before: Scaled
    row: int
    after: Scaled


class _Run:
    def __init__(self, rule: Rule) -> None:
        self.rule, self.points, self.state = rule, rule.points, State(rule.first, 0)
        self.updates: list[_Update] = []
        self.halts: bool | None = None
        self.repeats: int | None = None
        """The earlier update whose state came back."""

    def go(self, work: Work, limit: int) -> None:
        seen = {self.state: 0}
        while (row := self.rule.next_error(self.state)) is not None:
            if len(self.updates) == limit:
                # Under the test < 0 a run can stop without separating.
                if not self.rule.strict and not work.once(is_separable, self.points):
                    self.halts = False
                return
            self._update(work, row)
            work.progress("Updating the weights", len(self.updates), limit)
            if work.diverted():
                seen.clear()
            self.repeats = work.decide(seen.get(self.state))
            if self.repeats is not None:
                self.halts = False
                return
            seen[self.state] = len(self.updates)
        self.halts = True

    def _update(self, work: Work, row: int) -> None:
        k, before = len(self.updates) + 1, self.state.line
        row = self.rule.chosen(k, self.state, row)
        after = self.rule.updated(k, before, row)
        start = row if work.makes(RETRY) else 0 if work.makes(RESTART) else row + 1
        self.updates.append(_Update(k, before, row, after))
        self.state = State(after, start % self.points.n)

    def table_row(self, update: _Update) -> list[Any]:
        points, (k, before, row, after) = self.points, update
        side = points.side(row, before.w, before.b).value()
        numbers = brief(points.x(row), int(points.d[row]), side, after.w, after.b)
        return [k, points.data.row_name(row), *numbers]


def perceptron(
    work: Work,
    data: Dataset,
    w: Vector | None,
    b: Number,
    rate: Number,
    strict: bool,
    positive: tuple[str, ...] | None,
    limit: int,
) -> Result:
    points = work.once(Points, data, positive)
    run = _Run(Rule(work, points, Scaled.of(points.weights(w), b), rate, strict))
    with work.section("The rule"):
        run.rule.explain()
        work.erratum(
            "the problem sheet updates only at < 0. That lets points on the line pass, and at "
            "w = 0, b = 0 all of them, so the right test is ≤ 0."
        )
    with work.section("The run"):
        run.go(work, limit)
        if run.updates:
            work.say("Each line is one update. The rows in between needed none.")
            headers = ["update", "row", "x", "d", "d·(⟨w, x⟩ + b)", "new w", "new b"]
            work.table(headers, run.updates, run.table_row)
        else:
            work.say("No row needs an update.")
    result = _final_steps(work, run)
    with work.section("The outcome"):
        _state_outcome(work, run, result["separates"])
    return result


def _final_steps(work: Work, run: _Run) -> Result:
    w, b = run.state.line.w, run.state.line.b
    end = "the run stops" if run.halts else "the limit is reached"
    end = end if run.repeats is None else "a state first repeats"
    last = Text("No row needs an update.")
    if run.updates:
        template = "The last update is on row {row}, from w = {w:short} and b = {b:short}."
        name, before = run.points.data.row_name(run.updates[-1].row), run.updates[-1].before
        last = Text(template, row=name, w=before.w, b=before.b)
    fields: dict[str, Any] = {"end": end, "last": last, "w": w, "b": b}
    fields["updates"] = len(run.updates)
    separates = work.decide(run.points.first_error(run.state.line, 0) is None)
    return {
        "halts": None if run.halts is None else work.step("halts", HALTS, run.halts, **fields),
        "w": work.step("w", LAST_W, w, kind=run.rule.kind, **fields),
        "b": work.step("b", LAST_B, b, kind=run.rule.kind, **fields),
        "updates": work.step("updates", UPDATES, len(run.updates), **fields),
        "separates": work.step("separates", SEPARATES, separates, **fields),
    }


def _state_outcome(work: Work, run: _Run, separates: bool) -> None:
    points, (line, start) = run.points, run.state
    w, b = line.w, line.b
    fields = {"k": len(run.updates), "w": w, "b": b, "line": points.equation(w, b)}
    if run.halts:
        work.table(
            ["row", "d·(⟨w, x⟩ + b)"],
            range(points.n),
            lambda row: [points.data.row_name(row), points.side(row, w, b)],
        )
        stops = "The run stops after {k:update|updates}, at w = {w:short} and b = {b:short}. "
        work.conclude(stops + _verdict(w, separates), **fields)
    elif run.repeats is not None:
        work.conclude(
            "The run never stops. After update {k} it has w = {w:short} and b = {b:short} with row "
            "{row} next, just as {when}, so the same {period:update repeats|updates repeat} for "
            "ever. On separable data it would stop, so no line separates these classes.",
            row=points.data.row_name(start),
            when=Text("after update {k}", k=run.repeats) if run.repeats else "at the start",
            period=len(run.updates) - (run.repeats or 0),
            **fields,
        )
    else:
        work.conclude(
            "The run is cut off after {k:update|updates}, at w = {w:short} and b = {b:short}. "
            + _outlook(work, run),
            **fields,
        )
    points.plot(work, w if run.halts else (), b)


def _verdict(w: Vector, separates: bool) -> str:
    if not separates:
        return (
            "But these weights do not separate the classes: the test < 0 lets a row with the "
            "value 0 pass."
        )
    if not any(w):
        return "All rows are of one class, so the bias alone gets them right."
    return "Every row is on its own side of {line}."


def _outlook(work: Work, run: _Run) -> str:
    if work.once(is_separable, run.points):
        return "The classes are separable, so it would stop in the end. --limit lets it go on."
    if run.rule.strict:
        return "It can never separate the classes, since no line does: “solve margin” proves that."
    return "It would never stop, since no line separates the classes: “solve margin” proves that."


def draw(rng: "Random", level: int) -> Draw | None:
    if (drawn := random_points(rng, 3 + level)) is None:
        return None
    w = (0, 0) if level == 1 else (rng.randint(-2, 2), rng.randint(-2, 2))
    b, rate = rng.randint(-1, 1), rng.choice(("0.5", "2")) if level == 3 else "1"
    story = "{story} Start from w = {w} and b = {b}, with the rate η = {rate}."
    return Draw(
        Text(story, story=drawn.story, w=w, b=b, rate=rate),
        {"data": drawn.table, "w": params.typed(w), "b": str(b), "rate": rate, "limit": "8"},
        lambda result: bool(result["halts"]) and 3 <= result["updates"] <= 3 + level,
    )


METHOD = Method(
    "perceptron",
    "The perceptron learning rule",
    perceptron,
    (
        *PARAMS,
        params.option("limit", params.whole(1, 200_000), "The most updates to make.", "2000"),
    ),
    example='and --w "0 0" --b 1',
    final=("halts", "w", "b"),
    trail=("update.*.w", "update.*.b"),
    mistakes=(NO_BIAS, SIGN, NO_LABEL, NO_RATE, STRICT, RETRY, RESTART),
    draws={"separable": draw},
    iterative=True,
)
