"""ID3: a full decision tree, grown from the root down.

    H = −Σ p·log₂ p over the classes         Gain = H − Σ n_v/n·H_v over the branches
    SplitInfo = −Σ n_v/n·log₂(n_v/n)         GainRatio = Gain/SplitInfo

With the Gini criterion, 1 − Σ p² stands for H. The first of tied attributes is taken, even at a
gain of 0, and a leaf has its majority class. Where values are missing, the gain is that of the rows
with a value, times their proportion, and the other rows go down every branch in parts.

`nodes` is one node that is worked in steps, or a whole level of a large tree. `become_leaves`
closes those that meet a condition, and says whether that was all of them. `others` are the rest.
"""

from functools import partial

from dmtutor.core import sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.formula import var
from dmtutor.core.method import Method, Result
from dmtutor.core.steps import Mistake
from dmtutor.core.work import Work
from dmtutor.methods.trees import show_gains
from dmtutor.methods.trees.decision_tree import DecisionTree
from dmtutor.methods.trees.gains import CRITERION, MISTAKES, WORST, GainSheet, score_name, split_on
from dmtutor.methods.trees.growth import EARLY_LEAF, NO_SPLIT, PURE, Growth, OpenNodes
from dmtutor.methods.trees.nodes import ByNode, none_of
from dmtutor.methods.trees.prediction import classify
from dmtutor.methods.trees.routing import root_level
from dmtutor.methods.trees.splits import Ranking, Split, highest
from dmtutor.methods.trees.tree import show

words = Catalogue(__file__)


def id3(work: Work, data: Dataset, criterion: str, pruned: bool = False) -> DecisionTree:
    """A pure node is a leaf. Any other is split, and its children are treated in the same way."""
    tree, score = DecisionTree(work.once(root_level, data)), score_name(criterion)
    for nodes in Growth(work, tree, score, words("rule", score=score), pruned=pruned):
        if not nodes.become_leaves(nodes.are_pure, PURE):
            split_on_best_attribute(nodes.others(), criterion)
    return tree


def split_on_best_attribute(nodes: OpenNodes, criterion: str) -> None:
    """A value has a branch, and a number its best midpoint. With no such split, it is a leaf."""
    splits = [split_on(nodes, attribute, criterion) for attribute in nodes.untested]
    if nodes.become_leaves(none_of(split.usable for split in splits), NO_SPLIT):
        return
    scores = scores_of(GainSheet(nodes, list(filter(_is_scored, splits)), criterion))
    ranking = highest(scores, reverse=nodes.work.makes(WORST))
    rejected = partial(show.rejected, scores, criterion)
    if best := nodes.choose(ranking, rejected, lambda: _slips(nodes, ranking)):
        nodes.split(best)
        show.choice(nodes.work, best, criterion)


def scores_of(sheet: GainSheet) -> dict[Split, ByNode]:
    """The gain, or the gain ratio. `sheet` makes each of these numbers a step."""
    of_all_rows, scores = sheet.impurity(), {}  # H = −Σ p_i·log₂ p_i, or G = 1 − Σ p_i²
    for split in sheet.each_split():
        conditional = sheet.conditional_impurity(split)  # Σ n_v/n·H_v over the branches
        impurity = sheet.among_known(split, of_all_rows)  # The same, unless values are missing
        gain = sheet.gain(split, impurity - conditional)
        scores[split] = gain
        if sheet.criterion == "gain-ratio":
            scores[split] = sheet.ratio(split, var("Gain", gain) / sheet.split_information(split))
    show_gains.comparison(sheet.work, sheet)
    return {split: score for split, score in scores.items() if split.usable.any()}


def solve(work: Work, data: Dataset, criterion: str, query: Query | None) -> Result:
    show.introduction(work, data, criterion)
    tree = id3(work, data, criterion)
    return {**show.result(work, tree), "prediction": classify(work, tree, query)}


def _is_scored(split: Split) -> bool:
    """As on paper, an untested nominal attribute has its gain worked out even if that must be 0."""
    return not split.is_empty and (split.column.numeric or len(split.column.labels) > 1)


def _slips(node: OpenNodes, ranking: Ranking) -> dict[Mistake, str]:
    return {STOP_AT_ZERO: node.tree.class_name(node.id)} if ranking.gains_nothing else {}


STOP_AT_ZERO = words.mistake("stop-at-zero", convention=True)

METHOD = Method(
    "tree",
    words("title"),
    solve,
    (sources.data(missing="keep"), CRITERION, sources.QUERY),
    example="weather --query outlook=sunny,humidity=high",
    final=("root", "tree.**", "prediction"),
    trail=("**.impurity", "**.threshold.*", "**.conditional.*", "**.gain.*", "**.ratio.*"),
    mistakes=(*MISTAKES, EARLY_LEAF, STOP_AT_ZERO),
    forks=("**",),
)
