"""C4.5: gain ratio, numeric attributes, missing values and pessimistic pruning, as J48 has them."""

from typing import TYPE_CHECKING

import numpy as np

from dmtutor.core import params, sources
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import BASE_10, NATS, SIGN_LOST
from dmtutor.methods.common.training_tables import training_table, with_gaps
from dmtutor.methods.trees import _reading, _wording
from dmtutor.methods.trees._c45_growing import BY_GAIN, C45, NARROWEST_GAP, UNCHARGED
from dmtutor.methods.trees._c45_pruning import NO_HALF, OBSERVED, RATE, Pruner, collapse
from dmtutor.methods.trees._grown import Grown
from dmtutor.methods.trees._predicting import classify
from dmtutor.methods.trees._pruned import finished
from dmtutor.methods.trees._quantities import OF_MISSING, RATIO_FOR_GAIN, UNWEIGHTED, WORST
from dmtutor.methods.trees._thresholds import OTHER_POINT

if TYPE_CHECKING:
    from random import Random

_MOST_NAMED = 4


def c45(work: Work, data: Dataset, unpruned: bool, query: Query | None) -> Result:
    _state_rules(work, data)
    tree = finished(work, lambda paper: _grown_and_pruned(paper, data, unpruned))
    with work.section("Its rules"):
        _reading.list_rules(work, tree)
        result = _reading.summed_up(work, tree, "unpruned" if unpruned else "pruned")
    return {**result, "prediction": classify(work, tree, query)}


def _grown_and_pruned(work: Work, data: Dataset, unpruned: bool) -> tuple[Grown, str]:
    learner = C45(work, data)
    tree = learner.grown()
    before = _reading.in_a_line(tree, 0)
    with work.section("The grown tree"):
        _say_collapsed(work, tree, collapse(tree))
        _reading.draw(work, tree)
    if not unpruned and not tree.is_leaf(0):
        _prune(work, learner)
    return tree, before


def _state_rules(work: Work, data: Dataset) -> None:
    work.say(
        "C4.5 splits a node that is impure and has at least 4 rows. A test is allowed if two of "
        "its branches get at least 2 rows. Of the allowed tests with at least the mean gain, it "
        "takes the one with the highest gain ratio."
    )
    if numeric := [column for column in data.attributes if column.numeric]:
        work.say(
            "Each side of a threshold needs 0.1·(rows with a value)/classes rows, but at least 2 "
            "and at most 25. The net gain of a numeric attribute, its gain less "
            "log₂(thresholds on offer)/n, takes the place of its gain."
        )
    work.convention("the rules and defaults are those of Weka's J48, which is C4.5 release 8.")
    gaps = {column.name: np.diff(np.unique(column.numbers[column.known])) for column in numeric}
    if fine := [
        name for name, each in gaps.items() if 2 * (each <= NARROWEST_GAP).sum() > len(each)
    ]:
        work.convention(
            "J48 puts no threshold between values within 0.00001, and most of those in {names} "
            "are that close. Scale them up to have them split.",
            names=fine,
        )
    _wording.state_conventions(work, data, "gain-ratio")


def _say_collapsed(work: Work, tree: Grown, nodes: list[int]) -> None:
    if len(nodes) > _MOST_NAMED:
        work.say(
            "{n} subtrees fit the training rows no better than a leaf, so each collapses to one.",
            n=len(nodes),
        )
        return
    for node in nodes:
        work.say(
            "The subtree {where} fits the training rows no better than a leaf, so it collapses "
            "to one.",
            where=_reading.under(tree, node),
        )


def _prune(work: Work, learner: C45) -> None:
    tree = learner.tree
    pruner, size = Pruner(work, tree), len(tree.reachable())
    with work.section("Pruning"):
        work.say(
            "Training errors flatter a tree, so a leaf with N rows, E of them wrong, is charged an "
            "upper limit Est of its errors, with CF = 0.25, z = 0.6745 and e = E + 0.5. From the "
            "bottom up, each subtree is compared with a leaf and with its heaviest branch. The "
            "simpler wins unless it is over 0.1 worse."
        )
        if _wording.lacking(learner.data) or learner.data.weights is not None:
            work.say("For E between 0 and 1, Est lies on the line between Est₀ and Est₁.")
        pruner.visits.say_left_out()
        pruner.prune(learner.root)
    with work.section("The pruned tree"):
        if len(tree.reachable()) == size:
            work.say("Nothing is pruned, so it is the grown tree.")
        else:
            _reading.draw(work, tree)


def _has_a_test(result: Result) -> bool:
    return result["root"] is not None


def draw(rng: "Random", level: int) -> Draw | None:
    """The root of a table with a numeric attribute and, from level 2, missing values."""
    drawn = training_table(rng, rng.randint(8, 9) + level, 2, numeric=True)
    if drawn is None:
        return None
    drawn = with_gaps(rng, drawn, level - 1)
    return Draw(drawn.story, {"data": drawn.given["data"]}, _has_a_test)


def draw_noisy(rng: "Random", level: int) -> Draw | None:
    """A table with wrong classes in it, so that there may be something to prune."""
    drawn = training_table(rng, rng.randint(11, 13) + 2 * level, 1 + min(level, 2), noise=0.8)
    return drawn and Draw(drawn.story, {"data": drawn.given["data"]})


METHOD = Method(
    "c45",
    "C4.5",
    c45,
    (
        sources.data(missing="keep", weights=True),
        params.flag("unpruned", "Stop before the pessimistic pruning, as J48 -U does."),
        sources.QUERY,
    ),
    example="weather-numeric",
    final=("root", "tree.**", "prediction"),
    trail=("gain.*", "net_gain.*", "split_info.*", "ratio.*", "grown.**", "prune.**"),
    mistakes=(
        *(BY_GAIN, WORST, UNCHARGED, *OF_MISSING, OBSERVED, RATE, NO_HALF, OTHER_POINT),
        *(SIGN_LOST, UNWEIGHTED, RATIO_FOR_GAIN, NATS, BASE_10),
    ),
    draws={"root": draw, "noisy": draw_noisy},
    forks=("**",),
)
