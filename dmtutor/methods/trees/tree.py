"""A full decision tree, grown top-down as ID3 does."""

from typing import TYPE_CHECKING

from dmtutor.core import sources
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.work import Work
from dmtutor.methods.common.training_tables import training_table
from dmtutor.methods.trees import _reading, _wording
from dmtutor.methods.trees._id3 import STOP_AT_ZERO, Id3
from dmtutor.methods.trees._learner import MAJORITY_LEAF
from dmtutor.methods.trees._predicting import classify
from dmtutor.methods.trees._quantities import MISTAKES
from dmtutor.methods.trees._splits import CRITERION

if TYPE_CHECKING:
    from random import Random


def tree(work: Work, data: Dataset, criterion: str, query: Query | None) -> Result:
    work.say(
        "At each node, split on the attribute with the highest {score}, until the rows are of "
        "one class or no attribute tells them apart.",
        score=_wording.SCORES[criterion],
    )
    _wording.state_conventions(work, data, criterion)
    grown = Id3(work, data, criterion).grown()
    with work.section("The tree"):
        _reading.draw(work, grown)
    with work.section("Its rules"):
        _reading.list_rules(work, grown)
        result = _reading.summed_up(work, grown, "full")
    return {**result, "prediction": classify(work, grown, query)}


def draw(rng: "Random", level: int) -> Draw | None:
    drawn = training_table(rng, rng.randint(6 + level, 8 + level), 3, numeric=level == 3)
    return drawn and drawn._replace(keep=lambda result: 4 <= result["leaves"] <= 4 + level)


METHOD = Method(
    "tree",
    "Growing a decision tree",
    tree,
    (sources.data(missing="keep"), CRITERION, sources.QUERY),
    example="weather --query outlook=sunny,humidity=high",
    final=("root", "tree.**", "prediction"),
    trail=("**.impurity", "**.threshold.*", "**.conditional.*", "**.gain.*", "**.ratio.*"),
    mistakes=(*MISTAKES, MAJORITY_LEAF, STOP_AT_ZERO),
    draws={"table": draw},
    forks=("**",),
)
