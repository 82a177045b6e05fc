"""Which attribute tells most about the class."""

from typing import Any

import numpy as np

from dmtutor.answers.choice import CHOICE
from dmtutor.core import budget, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset
from dmtutor.core.formula import var
from dmtutor.core.method import Method, Result
from dmtutor.core.work import Work
from dmtutor.methods.trees import naming, show, show_gains
from dmtutor.methods.trees.decision_tree import DecisionTree
from dmtutor.methods.trees.gains import (
    CRITERION,
    MISTAKES,
    OF_MISSING,
    WORST,
    GainSheet,
    score_name,
    split_on,
)
from dmtutor.methods.trees.nodes import Nodes
from dmtutor.methods.trees.routing import root_level
from dmtutor.methods.trees.splits import Ranking, highest

words = Catalogue(__file__)


def best_attribute(work: Work, data: Dataset, criterion: str) -> Result:
    """The impurity is the entropy H = −Σ p·log₂ p of the class, or its Gini index 1 − Σ p²."""
    level = work.once(root_level, data)
    root = Nodes(DecisionTree(level), level, work)
    splits = [split_on(root, attribute, criterion) for attribute in data.attributes]
    sheet, scores = GainSheet(root, splits, criterion), {}

    with work.section(words.section("the-gain-of-each-attribute")):
        work.say(words("rows", n=data.n, counts=naming.class_counts(data, root.counts)))
        show.conventions(work, data, criterion)
        impurity = sheet.impurity()
        for split in sheet.each_split():
            conditional = sheet.conditional_impurity(split)  # Σ n_v/n·H_v over the branches
            gain = sheet.gain(split, sheet.among_known(split, impurity) - conditional)
            scores[split] = gain
            if criterion == "gain-ratio":
                information = sheet.split_information(split)  # The entropy of the branch sizes
                scores[split] = sheet.ratio(split, var("Gain", gain) / information)
        show_gains.comparison(work, sheet)

    # An attribute that does not vary is chosen only if none does.
    varies = any(split.usable.any() for split in splits)
    among = None if varies else dict.fromkeys(splits, np.ones(1, bool))
    ranking = highest(scores, among, reverse=work.makes(WORST))
    best = _choice(work, ranking, varies, criterion)
    found = {key: sheet.found[key] for key in _RESULTS if key in sheet.found}
    return {"impurity": impurity.value(), **found, "best": best}


def _choice(work: Work, ranking: Ranking, varies: bool, criterion: str) -> str:
    names, tied = list(ranking.by_name), ranking.tied
    score, listed = score_name(criterion), naming.listed(ranking.by_name)
    # Where every gain is 0, a wrong choice is wrong because it does not vary.
    ranked = None if ranking.gains_nothing else ranking.by_name
    facts: dict[str, Any] = {"kind": CHOICE.among(names), "criterion": score, "scores": listed}
    best = work.step("best", BEST, tied[0], ties=tied[1:], ranked=ranked, **facts)
    if not varies:
        id = "conclusions.none-varies"
    elif ranking.gains_nothing:
        id = "conclusions.none-gains"
    else:
        id = "conclusions.tie" if len(tied) > 1 else "conclusions.best"
    with work.section(words.section("the-choice")):
        if 1 < len(names) <= budget.SEVERAL:
            work.say(words("scores", score=score, scores=listed))
        split, top = ranking.chosen.title, ranking.scores[ranking.chosen]
        work.conclude(words(id, split=split, tied=tied, score=score, top=top))
    return best


_RESULTS = ("conditional", "gain", "split_info", "ratio", "threshold")

BEST = words.quantity("best", CHOICE)

METHOD = Method(
    "gain",
    words("title"),
    best_attribute,
    (sources.data(missing="keep"), CRITERION),
    example="weather",
    final=("ratio.*", "gain.*", "best"),
    trail=("impurity", "threshold.*", "branch.*.*", "conditional.*", "gain.*", "split_info.*"),
    mistakes=(*MISTAKES, *OF_MISSING),
    forks=("**",),
)
