"""ID3: a branch for each value, until a node is pure or no attribute varies in it."""

import numpy as np

from dmtutor.core.dataset import Dataset, Floats
from dmtutor.core.steps import Mistake
from dmtutor.core.work import Work
from dmtutor.methods.trees import _reading, _wording
from dmtutor.methods.trees._choosing import Comparison, Offer, offers_at
from dmtutor.methods.trees._grown import Picks, Test
from dmtutor.methods.trees._learner import Learner
from dmtutor.methods.trees._levels import TIE, Level
from dmtutor.methods.trees._splits import UNUSABLE, best_picks, measure_of, scores, tests_of

STOP_AT_ZERO = Mistake(
    "stop-at-zero",
    "stopping where no attribute gains anything, as Weka does",
    "Here a node is split as long as it is impure and some attribute varies in it.",
    convention=True,
)


class Id3(Learner):
    def __init__(self, work: Work, data: Dataset, criterion: str) -> None:
        super().__init__(work, data)
        self.criterion, self.score = criterion, _wording.SCORES[criterion]
        self.rule = (
            "A node is a leaf, with its most frequent class, if it is pure or no attribute "
            "varies in it. Otherwise, of the attributes that vary, split on the one with the "
            f"highest {self.score}."
        )

    def pick_all(self, level: Level) -> Picks:
        above, measure = self.tree.tested_above(level), measure_of(self.criterion)

        def offer(j: int) -> tuple[Floats, Floats]:
            if not self.tree.numeric[j] and (above == j).any(axis=0).all():
                return np.full(level.size, UNUSABLE), np.full(level.size, np.nan)
            tests = tests_of(level, j, measure)
            return scores(level, tests, self.criterion), tests.thresholds

        return best_picks(map(offer, range(len(self.data.attributes))))

    def pick(self, node: int, rows: Level) -> Test:
        work, above = self.work, self.tree.tested_above(rows)
        offers = [offer for offer in offers_at(rows) if _is_scored(offer, offer.attribute in above)]
        if not any(offer.varies for offer in offers):
            return self.leaf(node)
        place = _reading.place(self.tree, node)
        comparison = Comparison(work, rows, self.criterion, self.prefix(node), place)
        comparison.run(offers, in_full=not node)
        compared = {name: comparison.scores[name] for name in comparison.candidates()}
        tied = comparison.ranking(compared)
        top = comparison.scores[tied[0]] or 0
        slips = {STOP_AT_ZERO: self.tree.class_name(node)} if top <= TIE else {}
        if (name := self.attribute(node, tied, compared, slips)) is None:
            return Test()
        split = comparison.splits[name]
        work.say(
            "{tied} tie for the highest {score}, {top}. Each is right, and the first is taken."
            if len(tied) > 1
            else "Split on {name}{cut}, which has the highest {score}: {top}."
            if len(compared) > 1
            else "Split on {name}{cut}, the only attribute that can split these rows.",
            tied=tied,
            name=name,
            cut=split.cut,
            score=self.score,
            top=comparison.scores[name],
        )
        if top <= TIE:
            work.convention("the node is split although nothing is gained. Weka would stop here.")
        self.say_pure(split.test, split.branches, split.counts)
        return split.test


def _is_scored(offer: Offer, tested: bool) -> bool:
    """As on paper, an untested nominal attribute has its gain worked out even if that must be 0."""
    if offer.tally is None:
        return offer.varies
    return not tested and len(offer.tally) > 1 and bool(offer.tally.any())
