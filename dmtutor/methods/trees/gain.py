# mypy: ignore-errors
# OLD
"""Which attribute tells most about the class."""

from typing import TYPE_CHECKING

from dmtutor.answers.choice import Choice
from dmtutor.core import sources
from dmtutor.core.dataset import Dataset
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.steps import Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common.training_tables import training_table, with_gaps
from dmtutor.methods.trees import _wording
from dmtutor.methods.trees._choosing import Comparison, Offer, offers_at
from dmtutor.methods.trees._levels import TIE, Level, root_level
from dmtutor.methods.trees._quantities import MISTAKES, OF_MISSING
from dmtutor.methods.trees._splits import CRITERION

if TYPE_CHECKING:
    from random import Random

_MOST_COMPARED = 6

BEST = Quantity(
    "",
    "Which attribute is best to split on, by {score}?",
    "The best attribute leaves the classes least mixed.",
    rule="Take the attribute with the highest {score}.",
    working="Compare {scores}.",
)


def gain(work: Work, data: Dataset, criterion: str) -> Result:
    root, offers = work.once(_root_offers, data)
    comparison = Comparison(work, root, criterion)
    with work.section("The gain of each attribute"):
        counts = _wording.class_counts(data, comparison.counts)
        work.say("The {n:row has|rows have} {counts}.", n=data.n, counts=counts)
        _wording.state_conventions(work, data, criterion)
        comparison.run(offers, in_full=True)
        varied = comparison.candidates()
    best, *ties = comparison.ranking(varied or data.names)
    score, listed = _wording.SCORES[criterion], _wording.listed(comparison.scores)
    best = work.step(
        "best", BEST, best, kind=Choice(data.names), ties=ties, score=score, scores=listed
    )
    top = comparison.scores[best]
    with work.section("The choice"):
        if 1 < len(listed) <= _MOST_COMPARED:
            work.say("The {score} is, for each attribute: {listed}.", score=score, listed=listed)
        work.conclude(
            "No attribute gains anything, since none varies."
            if not varied
            else "No attribute gains anything, so each one that varies is a right choice."
            if top is None or top <= TIE
            else "{tied} tie for the highest {score}, {top}, so each is a right choice."
            if ties
            else "Split on {best}{cut}: it has the highest {score}, {top}.",
            best=best,
            cut=comparison.splits[best].cut,
            tied=[best, *ties],
            score=score,
            top=top,
        )
    return {"impurity": comparison.impurity, **comparison.found, "best": best}


def _root_offers(data: Dataset) -> tuple[Level, list[Offer]]:
    root = root_level(data)
    return root, list(offers_at(root))


def _clear_winner(result: Result) -> bool:
    """No gain is so small, or so near the best, that rounding would decide."""
    *others, second, first = 1, *sorted(result["ratio" if "ratio" in result else "gain"].values())
    return bool(first - second > 0.03 and min(*others, second, *result["gain"].values()) > 0.02)


def _without_query(drawn: Draw | None) -> Draw | None:
    return drawn and Draw(drawn.story, {"data": drawn.given["data"]}, _clear_winner)


def draw(rng: "Random", level: int) -> Draw | None:
    n = rng.randint(5 + 2 * level, 7 + 2 * level)
    return _without_query(training_table(rng, n, width=2 if level == 1 else 3))


def draw_numeric(rng: "Random", level: int) -> Draw | None:
    return _without_query(training_table(rng, 6 + level, width=2, numeric=True))


def draw_missing(rng: "Random", level: int) -> Draw | None:
    drawn = training_table(rng, 7 + level, width=2)
    return _without_query(drawn and with_gaps(rng, drawn, level))


METHOD = Method(
    "gain",
    "Choosing an attribute by its gain",
    gain,
    (sources.data(missing="keep"), CRITERION),
    example="weather",
    final=("ratio.*", "gain.*", "best"),
    trail=("impurity", "threshold.*", "branch.*.*", "conditional.*", "gain.*", "split_info.*"),
    mistakes=(*MISTAKES, *OF_MISSING),
    draws={"nominal": draw, "numeric": draw_numeric, "missing": draw_missing},
    forks=("**",),
)
