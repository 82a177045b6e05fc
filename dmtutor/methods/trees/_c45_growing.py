# mypy: ignore-errors
# OLD
"""How C4.5 chooses a test. Its tolerances are those of Weka's J48, so that the trees agree."""

from typing import Any

import numpy as np

from dmtutor.answers.threshold import Threshold
from dmtutor.core.dataset import Column, Dataset, Floats, Ints
from dmtutor.core.formula import Expr, log, total, var
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import entropy
from dmtutor.methods.trees import _reading, _splits, _wording
from dmtutor.methods.trees._choosing import Comparison, Offer, Split
from dmtutor.methods.trees._grown import LEAF, Picks, Test
from dmtutor.methods.trees._learner import Learner
from dmtutor.methods.trees._levels import Bools, Cuts, Level, best_cuts
from dmtutor.methods.trees._quantities import WORST
from dmtutor.methods.trees._thresholds import chosen_gap, tied_best

M = 2
"""The least weight of a branch."""
SMALL = 1e-6
NARROWEST_GAP = 1e-5
_SLACK = 1e-3

THRESHOLD = Quantity(
    "",
    "Which threshold does C4.5 put on {a}{where}? Give the value of the table that it names.",
    "Each side needs at least {least} rows. Of those midpoints, find the one with the best gain.",
    rule="The threshold is the largest value in the whole table that is not above that midpoint.",
    working="The thresholds on offer are {points}.",
)
NET_GAIN = Quantity(
    "Net({a})",
    "What is left of the gain of {a}{cut}{where} after the charge for choosing a threshold?",
    "A numeric attribute had many thresholds to choose from, and pays for naming one of them.",
)
MEAN_GAIN = Quantity(
    "mean gain",
    "What is the mean gain of the tests that are allowed{where}?",
    "Average the gains, those of numeric attributes after their charge.",
)

UNCHARGED = Mistake(
    "gain-uncharged",
    "leaving out the charge for the threshold",
    "Take log₂(thresholds on offer)/n off the gain of a numeric attribute.",
)
BY_GAIN = Mistake(
    "highest-gain",
    "choosing by the gain, as ID3 does",
    "C4.5 takes the highest gain ratio among the tests with at least the mean gain.",
)


def least_side(level: Level, cuts: Cuts) -> Floats:
    """The weight that each side of a cut needs."""
    return np.asarray(np.clip(0.1 * cuts.counts.sum(axis=(0, 1)) / level.k, M, 25))


def allowed_cuts(level: Level, column: Column) -> Cuts:
    cuts = level.cuts(column)
    heavy = cuts.counts.sum(axis=1).min(axis=0) > least_side(level, cuts) - SMALL
    if level.data.weights is not None:
        rows = np.bincount(level.at, column.known[level.rows], level.size)
        heavy &= rows[cuts.at] > 2 * least_side(level, cuts) - SMALL
    return cuts.only(heavy & (cuts.lower + NARROWEST_GAP < cuts.upper))


def has_two_branches(tally: Floats) -> Bools:
    """From counts by value and class, and perhaps by node."""
    return np.asarray((tally.sum(axis=1) > M - SMALL).sum(axis=0) >= 2)


def last_record(scores: Floats) -> int:
    """The best, where a later score must beat an earlier one by more than a rounding error."""
    best = 0
    for k in np.flatnonzero(scores >= np.maximum.accumulate(scores)).tolist():
        best = k if scores[k] > scores[best] + SMALL else best
    return best


def _best_cuts(level: Level, cuts: Cuts) -> Ints:
    known = cuts.counts.sum(axis=(0, 1)) / level.counts.sum(axis=0)[cuts.at]
    scores = -known * _splits.remainder(cuts.counts, entropy)
    best = best_cuts(cuts.at, scores, level.size, SMALL)
    for i in np.flatnonzero(best != best_cuts(cuts.at, scores, level.size, 2 * SMALL)).tolist():
        start, end = cuts.at.searchsorted([i, i + 1])
        best[i] = start + last_record(scores[start:end])
    return best


def _net(gain: Any, choices: Any, n: Any) -> Expr:
    return var("Gain", gain) - log(var("thresholds", choices)) / var("n", n)


class C45(Learner):
    score = "the rules of C4.5"
    rule = (
        "A node that is pure or has under 4 rows is a leaf. Otherwise, of the allowed tests with "
        "at least the mean gain, take the one with the highest gain ratio."
    )
    key = ("grown",)

    def __init__(self, work: Work, data: Dataset) -> None:
        super().__init__(work, data)
        few = [c.numeric or len(c.labels) < 0.3 * data.n - SMALL for c in data.attributes]
        self.averaged = dict(zip(data.names, few if any(few) else [True] * len(few), strict=True))
        """Whether an attribute's gain counts in the mean."""
        self._values = {c.name: np.sort(c.numbers[c.known]) for c in data.attributes if c.numeric}

    def stops(self, level: Level) -> Bools:
        n = level.counts.sum(axis=0)
        return np.asarray((n < 2 * M - SMALL) | (n - level.counts.max(axis=0) < SMALL))

    def why_stopped(self, rows: Level) -> str:
        return "That is under 4 rows" if rows.counts.sum() < 2 * M else "Next to none differ"

    def threshold(self, column: Column, cuts: Cuts, k: int) -> float:
        values = self._values[column.name]
        return float(values[values.searchsorted(cuts.midpoint(k) + SMALL, "right") - 1])

    def pick_all(self, level: Level) -> Picks:
        offers = [self._offer(level, j) for j in range(len(self.data.attributes))]
        usable, gains, ratios, thresholds = (np.array(each) for each in zip(*offers, strict=True))
        counted = usable & np.array(list(self.averaged.values()))[:, None]
        mean = (gains * counted).sum(axis=0) / np.maximum(counted.sum(axis=0), 1)
        eligible = usable & (gains >= mean - _SLACK) & counted.any(axis=0)
        best, top = np.full(level.size, LEAF), np.zeros(level.size)
        for j, ratio in enumerate(ratios):
            better = eligible[j] & (ratio > top + SMALL)
            best[better], top[better] = j, ratio[better]
        return Picks(best, thresholds[best, np.arange(level.size)], {})

    def _offer(self, level: Level, j: int) -> tuple[Bools, Floats, Floats, Floats]:
        column = self.data.attributes[j]
        if column.numeric:
            cuts = allowed_cuts(level, column)
            best = _best_cuts(level, cuts)
            tests = _splits.tests_at(cuts, best, lambda k: self.threshold(column, cuts, k))
            choices = np.maximum(np.bincount(cuts.at, minlength=level.size), 1)
            gain = _splits.gains(level, tests.counts, entropy)
            gain = _net(gain, choices, level.counts.sum(axis=0)).value()
            tests = tests._replace(usable=tests.usable & (gain >= SMALL))
        else:
            tested = (self.tree.tested_above(level) == j).any(axis=0).all()
            tally = np.zeros((1, level.k, level.size)) if tested else level.tally(column)
            tests = _splits.Tests(tally, np.full(level.size, np.nan), has_two_branches(tally))
            gain = _splits.gains(level, tally, entropy)
        return tests.usable, gain, _splits.ratios(level, tests.counts, gain), tests.thresholds

    def pick(self, node: int, rows: Level) -> Test:
        if not (offers := self._offers(rows)):
            return self.leaf(node, "No test is allowed")
        comparison = _Comparison(self, node, rows)
        comparison.run(offers, in_full=not node)
        gains = {name: comparison.found["net_gain"][name] for name in comparison.scores}
        if dropped := [name for name in comparison.splits if name not in gains]:
            self.work.say(
                "After the charge, {names} {n:?has|have} no gain left, and {n:?is|are} dropped.",
                names=dropped,
                n=len(dropped),
            )
        if not gains:
            return self.leaf(node, "No test is left")
        if not any(self.averaged[name] for name in gains):
            return self.leaf(node, "Only attributes with too many values are left")
        eligible = self._eligible(comparison, gains)
        ratios = np.array([comparison.scores[name] or 0 for name in eligible], float)
        if self.work.decide(ratios.max() <= SMALL):
            return self.leaf(node, "No test gains anything")
        return self._chosen(node, comparison, eligible, eligible[last_record(ratios)])

    def _offers(self, rows: Level) -> list[Offer]:
        offers, barred = [], []
        for j, column in enumerate(self.data.attributes):
            if column.numeric and len((cuts := allowed_cuts(rows, column)).at):
                offers.append(Offer(j, cuts=cuts))
            elif not column.numeric and has_two_branches(tally := rows.tally(column)[:, :, 0]):
                offers.append(Offer(j, tally))
            elif column.numeric or j not in self.tree.tested_above(rows):
                barred.append(column.name)
        if barred:
            self.work.say("No test on {names:or} has two branches of enough rows.", names=barred)
        return offers

    def _eligible(self, comparison: Comparison, gains: dict[str, Any]) -> list[str]:
        """The tests with at least the mean gain."""
        counted = [gain for name, gain in gains.items() if self.averaged[name]]
        if left_out := [name for name in gains if not self.averaged[name]]:
            self.work.say(
                "With at least 0.3 values for each training row, {names} {n:?stays|stay} out of "
                "the mean.",
                names=left_out,
                n=len(left_out),
            )
        formula = total(var("Gain", gain) for gain in counted) / var("tests", len(counted))
        with self.work.quiet(len(gains) == 1):
            mean = comparison.step(("mean_gain",), MEAN_GAIN, formula)
        eligible = self.work.decide([a for a, gain in gains.items() if gain >= mean - _SLACK])
        if len(gains) > 1:
            template = "Allowing 0.001, {names} {n:?reaches|reach} the mean gain."
            self.work.say(template, names=eligible, n=len(eligible))
        return eligible

    def _chosen(self, node: int, comparison: Comparison, eligible: list[str], best: str) -> Test:
        scores, gains = comparison.scores, comparison.found["net_gain"]
        tied = [best, *(name for name in comparison.ranking(eligible) if name != best)]
        if self.work.makes(WORST):
            tied = comparison.ranking(scores)
        name = self.attribute(node, tied, scores, {BY_GAIN: max(scores, key=gains.__getitem__)})
        if name is None:
            return Test()
        split = comparison.splits[name]
        self.work.say(
            "{tied} tie for the highest ratio, {top}. Each is right, and the first is taken."
            if len(tied) > 1
            else "Of these, {name} has the highest ratio, {top}, so split on it{cut}."
            if len(eligible) > 1
            else "So split on {name}{cut}.",
            tied=tied,
            name=name,
            cut=split.cut,
            top=scores[name],
        )
        return split.test


class _Comparison(Comparison):
    """With the thresholds that C4.5 allows, and its charge for them."""

    def __init__(self, learner: C45, node: int, rows: Level) -> None:
        place = _reading.place(learner.tree, node)
        super().__init__(learner.work, rows, "gain-ratio", learner.prefix(node), place)
        self._learner = learner
        self._choices: dict[str, int] = {}
        self.found["net_gain"] = {}

    def columns(self) -> dict[str, str]:
        net = {"net_gain": "net"} if self._choices else {}
        return {"gain": "gain", **net, "split_info": "split info", "ratio": "ratio"}

    def threshold(self, column: Column, cuts: Cuts) -> tuple[int, float]:
        def point(k: int) -> float:
            return self._learner.threshold(column, cuts, k)

        work, least = self.work, _wording.amount(least_side(self.node, cuts)[0])
        self._choices[column.name] = len(cuts.at)
        work.say(
            "It is numeric, and each side needs {least} rows. That leaves {n:midpoint|midpoints}.",
            least=least,
            n=len(cuts.at),
        )
        scores = -self.tabulate_cuts(cuts) * cuts.counts[:, :, 0].sum() / self.node.counts.sum()
        best = last_record(scores)
        tied = [best, *(k for k in tied_best(scores) if k != best)]
        key, fields = (*self.prefix, "threshold", column.name), {"a": column.name, **self.fields}
        k = chosen_gap(work, key, THRESHOLD, Threshold(cuts), tied, point, least=least, **fields)
        work.say(
            "The {first}lowest is at {middle}. The threshold is the largest value in the table "
            "that is not above it: {t}.",
            first="first of the " * (len(tied) > 1),
            middle=_wording.digits(cuts.midpoint(k)),
            t=_wording.digits(point(k)),
        )
        return k, point(k)

    def gain_step(self, split: Split, gain: Expr, slips: Any, fields: dict[str, Any]) -> Any:
        name, value = split.column.name, super().gain_step(split, gain, slips, fields)
        if name not in self._choices:
            self.found["net_gain"][name] = value
            return value
        formula = _net(value, self._choices[name], sum(self.counts))
        net = self.step(("net_gain", name), NET_GAIN, formula, instead={UNCHARGED: value}, **fields)
        return net if self.work.decide(net >= SMALL) else None
