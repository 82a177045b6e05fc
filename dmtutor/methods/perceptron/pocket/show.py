"""The sentences and the table of a run of the pocket algorithm."""

from collections.abc import Callable
from typing import Any

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Result
from dmtutor.core.text import exact
from dmtutor.core.work import Work, narration
from dmtutor.methods.perceptron import plane
from dmtutor.methods.perceptron.pocket.history import History, Pocket, Trial
from dmtutor.methods.perceptron.rule import Rule, explain

words = Catalogue(__file__)


@narration
def the_rule(work: Work, rule: Rule, first: Pocket, steps: int) -> None:
    with work.section(words.section("the-rule")):
        explain(work, rule)
        if first.correct is None:
            work.say(words("pocket", steps=steps))
        else:
            work.say(words("ratchet", steps=steps))
            work.convention(words("ratchet-differs", k=first.correct))
        work.erratum(words("ratchet-misnamed"))


@narration
def trials(work: Work, history: History, steps: int, ratchet: bool) -> None:
    def cells(trial: Trial) -> list[Any]:
        k, first, line, run, correct, stored = trial
        counted = ["" if correct is None else correct] if ratchet else []
        fate = words("stored-at" if ratchet else "stored", run=stored.run) if stored else ""
        return [k, first, exact(line.w), exact(line.b), run, *counted, fate]

    work.say(words("one-line-each"))
    if ratchet:
        work.say(words("counted-when-needed"))
    updates, first, run, pocket = words.each("columns", "updates", "from-example", "run", "pocket")
    counted = [words("columns.rows-right")] if ratchet else []
    work.table([updates, first, "w", "b", run, *counted, pocket], history.trials, cells)
    if history.shown < steps:
        work.say(words("no-error-left"))


def facts(history: History, ratchet: bool) -> dict[str, Any]:
    """For the questions on what the pocket holds."""
    k = history.kept.k
    return {
        "t": history.shown,
        "test": words("ratchet-test" if ratchet else "pocket-test"),
        "filled": words("filled-after" if k else "filled-at-start", k=k),
    }


@narration
def outcome(
    work: Work, rule: Rule, history: History, result: Result, last_right: Callable[[], int]
) -> None:
    id = "conclusions.holds-strict" if rule.strict else "conclusions.holds"
    work.conclude(words(id, t=history.shown, n=rule.points.n, **result))
    if history.last != history.kept.line:
        work.say(words("working-weights", w=history.last.w, b=history.last.b, k=last_right()))
    plane.plot(work, rule.points, result["w"], result["b"])
