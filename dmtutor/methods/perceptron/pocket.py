# mypy: ignore-errors
# OLD
"""The pocket algorithm: the perceptron rule, keeping the weights that lasted longest."""

from typing import TYPE_CHECKING, Any, NamedTuple

from dmtutor.answers.number import COUNT, REAL
from dmtutor.core import params
from dmtutor.core.dataset import Dataset
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.perceptron._draws import random_points
from dmtutor.methods.perceptron._plane import Points, Scaled
from dmtutor.methods.perceptron._rule import NO_BIAS, PARAMS, SIGN, Rule, State, brief

if TYPE_CHECKING:
    from random import Random

_PASSES, _MOST_BY_DEFAULT = 10, 20_000
_ASKABLE = 100

RUN = Quantity(
    "",
    "From row {start} on, how many examples in succession do w = {w:short} and b = {b:short} "
    "get right{cut}?",
    "Count until the first example that needs an update, and leave that one out.",
    COUNT,
    "An example is wrong when d·(⟨w, x⟩ + b) {sign} 0.",
    "Begin with x = {x:short} and d = {d}, and go round the rows.",
)
_KEPT = "The pocket holds the weights that were last found better than its own."
_WHEN = "Weights go into the pocket when {test}."
_WHICH = "The pocket was last filled {when}."
KEPT_W = Quantity(
    "", "Which w is in the pocket after {t:example|examples}?", _KEPT, REAL, _WHEN, _WHICH
)
KEPT_B = KEPT_W._replace(ask="Which b is in the pocket after {t:example|examples}?")
KEPT_RUN = KEPT_W._replace(
    ask="What run does the pocket record after {t:example|examples}?",
    kind=COUNT,  # type: ignore[arg-type]  # OLD
)
CORRECT = Quantity(
    "",
    "How many of the {n} rows do the pocket's weights classify correctly?",
    "Try every row, without updating.",
    COUNT,
    "A row is wrong when d·(⟨w, x⟩ + b) {sign} 0.",
    "Try each row with w = {w:short} and b = {b:short}.",
)

LAST = Mistake(
    "last-weights",
    "giving the working weights at the end",
    "The answer is what the pocket holds, which may be from long before.",
    at=("w", "b", "correct"),
)
NO_RATCHET = Mistake(
    "ratchet-as-pocket",
    "comparing only the runs, which some notes call the ratchet",
    "That is the plain pocket. The ratchet also compares the rows right in the whole set.",
    options={"ratchet": False},
)
WITH_RATCHET = Mistake(
    "pocket-as-ratchet",
    "also comparing the rows right in the whole set",
    "That is the ratchet. The plain pocket compares only the runs.",
    options={"ratchet": True},
)
EMPTY_START = Mistake(
    "count-from-zero",
    "beginning the pocket's count of right rows at 0, whatever the first weights",
    "Here it begins with the rows that the first weights get right.",
    convention=True,
)
EQUAL_RUN = Mistake(
    "equal-run",
    "replacing the pocket when a run only equals its own",
    "The run must be strictly longer.",
)


class _Pocket(NamedTuple):
    line: Scaled
    run: int
    correct: int | None
    """Counted only for the ratchet."""
    k: int
    """The number of updates that led to these weights."""


class _Spell(NamedTuple):
    """The time of one set of working weights, from example `first` on."""

    k: int
    first: int
    line: Scaled
    run: int
    correct: int | None
    recorded: int
    """The run with which they went into the pocket, or 0."""


class _Search:
    def __init__(self, work: Work, rule: Rule, ratchet: bool) -> None:
        self.work, self.rule, self.points, self.ratchet = work, rule, rule.points, ratchet
        self.state, self.shown = State(rule.first, 0), 0
        correct = None
        if ratchet:
            correct = 0 if work.makes(EMPTY_START) else self.points.correct(rule.first, rule.strict)
        self.pocket = _Pocket(rule.first, 0, correct, 0)
        self.spells: list[_Spell] = []

    def go(self, steps: int) -> None:
        n = self.points.n
        while self.shown < steps:
            row, left = self.rule.next_error(self.state), steps - self.shown
            run = n if row is None else (row - self.state.start) % n
            most = min(left, n) if row is None else left
            self._offer(self._asked(min(run, left), most))
            self.shown += min(run, left)
            if row is None or run >= left:
                return
            line = self.rule.updated(len(self.spells), self.state.line, row)
            self.state, self.shown = State(line, (row + 1) % n), self.shown + 1
            self.work.progress("Showing the examples", self.shown, steps)

    def _asked(self, run: int, left: int) -> int:
        k, points, (line, start) = len(self.spells), self.points, self.state
        if k >= _ASKABLE:
            return run
        fields: dict[str, Any] = {"w": line.w, "b": line.b, "sign": self.rule.sign}
        fields |= {"start": points.data.row_name(start), "x": points.x(start)}
        fields["cut"] = Text(", out of the next {left}", left=left) if left <= points.n else ""
        return int(self.work.step(("update", k, "run"), RUN, run, d=int(points.d[start]), **fields))

    def _offer(self, run: int) -> None:
        k, line, held = len(self.spells), self.state.line, self.pocket
        needed = max(1, held.run) if self.work.makes(EQUAL_RUN) else held.run + 1
        stored, correct = run >= needed, None
        if stored and held.correct is not None:
            correct = self.points.correct_if_over(line, self.rule.strict, held.correct)
            stored = correct is not None and correct > held.correct
        recorded = 0
        if self.work.decide(stored):
            # The ratchet never stores the same weights twice, so their run is not updated.
            recorded = needed if self.ratchet else run
            self.pocket = _Pocket(line, recorded, correct, k)
        self.spells.append(_Spell(k, self.shown + 1, line, run, correct, recorded))

    def table_row(self, spell: _Spell) -> list[Any]:
        counted = ["" if spell.correct is None else spell.correct] * self.ratchet
        weights = brief(spell.line.w, spell.line.b)
        stored = f"stored at run {spell.recorded}" if self.ratchet else "stored"
        fate = stored if spell.recorded else ""
        return [spell.k, spell.first, *weights, spell.run, *counted, fate]


def pocket(
    work: Work,
    data: Dataset,
    w: Vector | None,
    b: Number,
    rate: Number,
    strict: bool,
    positive: tuple[str, ...] | None,
    steps: int | None,
    ratchet: bool,
) -> Result:
    points = work.once(Points, data, positive)
    rule = Rule(work, points, Scaled.of(points.weights(w), b), rate, strict)
    search = _Search(work, rule, ratchet)
    steps = steps or max(data.n, min(_PASSES * data.n, _MOST_BY_DEFAULT))
    with work.section("The rule"):
        rule.explain()
        _explain(work, search, steps)
    with work.section("The run"):
        search.go(steps)
        work.say(
            "Each line is one set of working weights, with the first example that they met and "
            "their run. The example after the run brings the next update."
        )
        headers = ["updates", "from example", "w", "b", "run", *["rows right"] * ratchet, "pocket"]
        work.table(headers, search.spells, search.table_row)
        if search.shown < steps:
            work.say("The last weights get every row right, so no update could follow.")
    with work.section("The outcome"):
        return _outcome(work, search)


def _test(ratchet: bool) -> str:
    longer = "their run is longer than the pocket's"
    return f"{longer} and they also get more rows of the whole set right" if ratchet else longer


def _explain(work: Work, search: _Search, steps: int) -> None:
    work.say(
        "The run of the working weights is the number of examples that they have got right in "
        "succession. They go into the pocket when {test}. The pocket begins with the first "
        "weights and a run of 0. At most {steps:example is|examples are} shown.",
        test=_test(search.ratchet),
        steps=steps,
    )
    if search.ratchet:
        work.convention(
            "courses differ on the ratchet. Here the pocket records the run as it stands when the "
            "weights go in, and the first weights count with the {k:row|rows} that they get right.",
            k=search.pocket.correct,
        )
    work.erratum(
        "some notes give the name “ratchet” to keeping the longest run. That is the plain pocket: "
        "the ratchet also compares accuracy on the whole set."
    )


def _outcome(work: Work, search: _Search) -> Result:
    points, rule, held = search.points, search.rule, search.pocket
    when = (
        Text("with the weights after update {k}", k=held.k) if held.k else "with the first weights"
    )
    fields: dict[str, Any] = {"t": search.shown, "test": _test(search.ratchet), "when": when}
    last: dict[str, Any] = {"kind": rule.kind, **fields}
    w = work.step("w", KEPT_W, held.line.w, instead={LAST: search.state.line.w}, **last)
    b = work.step("b", KEPT_B, held.line.b, instead={LAST: search.state.line.b}, **last)
    run = work.step("run", KEPT_RUN, held.run, **fields)
    count = work.decide(points.correct(Scaled.of(w, b), rule.strict))
    correct = work.step("correct", CORRECT, count, n=points.n, w=w, b=b, sign=rule.sign)
    work.conclude(
        "After {t:example|examples} the pocket holds w = {w:short} and b = {b:short}, with a run "
        "of {run}. These weights get {correct} of the {n:row|rows} right{on}.",
        t=search.shown,
        w=w,
        b=b,
        run=run,
        correct=correct,
        n=points.n,
        on=", if a row on the line counts as right" * rule.strict,
    )
    if work.writing and search.state.line != held.line:
        work.say(
            "The working weights end as w = {w:short} and b = {b:short}, and get {k} right.",
            w=search.state.line.w,
            b=search.state.line.b,
            k=points.correct(search.state.line, rule.strict),
        )
    points.plot(work, w, b)
    return {"w": w, "b": b, "run": run, "correct": correct}


def draw(rng: "Random", level: int) -> Draw | None:
    if (drawn := random_points(rng, 4 if level == 1 else 5, separable=False)) is None:
        return None
    w, b, steps = (rng.randint(-1, 1), rng.randint(-1, 1)), rng.randint(-1, 1), 5 + 2 * level
    story = (
        "{story} Start from w = {w} and b = {b}, with the rate η = {rate}, and show {steps} "
        "examples: the rows in a cycle. Update when d·(⟨w, x⟩ + b) ≤ 0."
    )
    return Draw(
        Text(story, story=drawn.story, w=w, b=b, rate="1", steps=steps),
        {"data": drawn.table, "w": params.typed(w), "b": str(b), "steps": str(steps)},
        lambda result: result["w"] != w and result["correct"] < (4 if level == 1 else 5),
    )


METHOD = Method(
    "pocket",
    "The pocket algorithm",
    pocket,
    (
        *PARAMS,
        params.option(
            "steps",
            params.whole(1, 2_000_000),
            "How many examples to show. Default: ten passes, or fewer on a large table.",
        ),
        params.flag("ratchet", "Store weights only if they also get more of all the rows right."),
    ),
    example="xor --steps 12 --ratchet",
    final=("w", "b"),
    trail=("update.*.*",),
    mistakes=(LAST, NO_RATCHET, WITH_RATCHET, EMPTY_START, EQUAL_RUN, NO_BIAS, SIGN),
    draws={"mixed": draw},
    iterative=True,
)
