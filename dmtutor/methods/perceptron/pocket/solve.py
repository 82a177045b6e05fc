"""Gallant's pocket algorithm: the perceptron rule, keeping the weights that lasted longest.

An example with d·(⟨w, x⟩ + b) ≤ 0 is an error, and adds η·d·x to w and η·d to b. The run of the
working weights is the number of examples that they get right before their first error.
"""

from dmtutor.answers.number import COUNT, REAL
from dmtutor.core import budget, params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Work
from dmtutor.methods.perceptron.perceptron.solve import NO_BIAS, SIGN, error_test, update
from dmtutor.methods.perceptron.pocket import show
from dmtutor.methods.perceptron.pocket.history import History, Pocket, Trial
from dmtutor.methods.perceptron.points import Points, Weights
from dmtutor.methods.perceptron.rule import PARAMS, Rule

words = Catalogue(__file__)

_PASSES, _MOST_BY_DEFAULT = 10, 20_000


def train(work: Work, rule: Rule, kept: Pocket, steps: int) -> History:
    """Shows the rows in a cycle, until `steps` examples are shown or no row is an error."""
    points, is_error, showing = rule.points, error_test(rule.strict), words("showing")
    line, start, shown, trials = rule.first, 0, 0, list[Trial]()
    while shown < steps:
        k, left = len(trials), steps - shown
        error = work.decide(points.first_error(line, start, is_error))
        most = min(left, points.n) if error is None else left
        run = most if error is None else min((error - start) % points.n, most)
        asked = ask_run(work, rule, k, line, start, run, most)
        stored, correct = compare(work, rule, kept, k, line, asked)
        kept = stored or kept
        trials.append(Trial(k, shown + 1, line, asked, correct, stored))
        shown += run
        if error is None or shown == steps:
            break
        line = update(work, rule, k + 1, line, error)
        start, shown = (error + 1) % points.n, shown + 1
        work.progress(showing, shown, steps)
    return History(trials, kept, line, shown)


def compare(
    work: Work, rule: Rule, kept: Pocket, k: int, line: Weights, run: int
) -> tuple[Pocket | None, int | None]:
    """The new pocket, if any, and the rows that these weights get right, if they were counted.

    The weights go in when their run is longer than the pocket's. For the ratchet they must also get
    more rows of the whole set right, and the pocket records the run with which they went in.
    """
    needed = max(1, kept.run) if work.makes(EQUAL_RUN) else kept.run + 1
    better, correct = run >= needed, None
    if better and kept.correct is not None:
        if rule.points.may_beat(line, kept.correct):
            correct = rows_right(rule, line)
        better, run = correct is not None and correct > kept.correct, needed
    return Pocket(k, line, run, correct) if work.decide(better) else None, correct


def first_pocket(work: Work, rule: Rule, ratchet: bool) -> Pocket:
    """The first weights, with a run of 0."""
    if not ratchet:
        return Pocket(0, rule.first, 0, None)
    return Pocket(0, rule.first, 0, 0 if work.makes(EMPTY_START) else rows_right(rule, rule.first))


def rows_right(rule: Rule, line: Weights) -> int:
    return rule.points.correct(line, error_test(rule.strict))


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
    rule = Rule(work.once(Points, data, positive), w, b, rate, strict)
    steps = steps or max(data.n, min(_PASSES * data.n, _MOST_BY_DEFAULT))
    first = first_pocket(work, rule, ratchet)
    show.the_rule(work, rule, first, steps)
    with work.section(words.section("the-run")):
        history = train(work, rule, first, steps)
        show.trials(work, history, steps, ratchet)
    with work.section(words.section("the-outcome")):
        return outcome(work, rule, history, ratchet)


def outcome(work: Work, rule: Rule, history: History, ratchet: bool) -> Result:
    kept, last = history.kept, history.last
    end = work.part(**show.facts(history, ratchet))
    w = end.step("w", KEPT_W, kept.line.w, kind=rule.kind.vector, instead={LAST: last.w})
    b = end.step("b", KEPT_B, kept.line.b, kind=rule.kind, instead={LAST: last.b})
    run = end.step("run", KEPT_RUN, kept.run)
    right = work.decide(rows_right(rule, Weights.of(w, b)))
    correct = work.step("correct", CORRECT, right, n=rule.points.n, w=w, b=b, sign=rule.sign)
    result = {"w": w, "b": b, "run": run, "correct": correct}
    show.outcome(work, rule, history, result, lambda: rows_right(rule, last))
    return result


def ask_run(work: Work, rule: Rule, k: int, line: Weights, start: int, run: int, most: int) -> int:
    """The run to go on with, which may be the student's. It is cut off at `most`."""
    if k >= budget.TRACED:
        return run
    quantity = CUT_RUN if most <= rule.points.n else RUN
    return int(work.step(("update", k, "run"), quantity, run, left=most, **rule.facts(line, start)))


RUN = words.quantity("run", COUNT)
CUT_RUN = words.quantity("cut-run", COUNT)
KEPT_W = words.quantity("kept-w", REAL.vector)
KEPT_B = words.quantity("kept-b", REAL)
KEPT_RUN = words.quantity("kept-run", COUNT)
CORRECT = words.quantity("correct", COUNT)

LAST = words.mistake("last-weights", at=("w", "b", "correct"))
NO_RATCHET = words.mistake("ratchet-as-pocket", options={"ratchet": False})
WITH_RATCHET = words.mistake("pocket-as-ratchet", options={"ratchet": True})
EMPTY_START = words.mistake("count-from-zero", convention=True)
EQUAL_RUN = words.mistake("equal-run")

METHOD = Method(
    "pocket",
    words("title"),
    pocket,
    (
        *PARAMS,
        params.option("steps", params.whole(1, 2_000_000), words("options.steps")),
        params.flag("ratchet", words("options.ratchet")),
    ),
    example='xor --w "2 2" --b -2 --steps 12 --ratchet',
    final=("w", "b"),
    trail=("update.*.*",),
    mistakes=(LAST, NO_RATCHET, WITH_RATCHET, EMPTY_START, EQUAL_RUN, NO_BIAS, SIGN),
    iterative=True,
)
