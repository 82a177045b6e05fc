# mypy: ignore-errors
# OLD
"""Trees whose every test has two branches. CART and SPRINT differ in how they score one."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from dmtutor.answers.subset import Subset
from dmtutor.answers.threshold import Threshold
from dmtutor.core import params
from dmtutor.core.dataset import Column, Dataset, Floats, Ints, Query
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr
from dmtutor.core.steps import Key, Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.trees import _reading, _wording
from dmtutor.methods.trees._groupings import MOST_VALUES, Groupings, groupings
from dmtutor.methods.trees._grown import Picks, Test
from dmtutor.methods.trees._halves import Offer
from dmtutor.methods.trees._learner import Learner
from dmtutor.methods.trees._levels import Bools, Cuts, Level, best_cuts, first_best
from dmtutor.methods.trees._predicting import classify
from dmtutor.methods.trees._remembered import remembered
from dmtutor.methods.trees._splits import UNUSABLE, best_picks
from dmtutor.methods.trees._thresholds import chosen_gap, tied_best
from dmtutor.methods.trees._wording import amounts

MOST_LABELS = 1000
_MOST_IN_FULL = 6
_MOST_STEPPED = 30
"""Of the splits of one attribute."""

DEPTH = params.option("depth", params.whole(1, 500), "The most tests on the way to a leaf.")
GROUP = Quantity(
    "",
    "Which values of {a} go together in its best split{where}? Name those of one side.",
    "Try each way to part the values into two groups.",
    rule="Take the grouping with the {extreme} {score}.",
    working="The groupings score {scores}.",
)


class BinaryLearner(Learner):
    binary = True
    name: str
    """The key of the score."""
    sign: int
    """1 if the score is maximised, -1 if it is minimised."""
    reversed: Mistake
    of_split: Quantity
    of_attribute: Quantity
    of_threshold: Quantity

    def __init__(self, work: Work, data: Dataset, depth: int | None) -> None:
        super().__init__(work, data)
        self.depth = depth
        self.extreme = "highest" if self.sign > 0 else "lowest"
        self.rule = (
            "A node that is pure, or cannot be split, is a leaf with its most frequent class. "
            f"Otherwise take the attribute whose best split has the {self.extreme} {self.score}."
        )
        self._lacking = _wording.lacking(data)
        self._root_score: Any = None
        self._given: dict[tuple[int, int], Any] = {}
        """At the present node, by attribute and split: scores that are not the formula's."""

    def formula(self, left: Sequence[Any], right: Sequence[Any], node: Any = None) -> Expr:
        """From class counts, or arrays of them. `node` is given if some rows have no value."""
        raise NotImplementedError

    def slips(self, offer: Offer, k: int) -> Mapping[Mistake, Any]:
        raise NotImplementedError

    def point(self, cuts: Cuts, k: int) -> float:
        return cuts.midpoint(k)

    def show(self, offer: Offer, rows: Level) -> None:
        """Writes out all the splits of an attribute."""
        raise NotImplementedError

    def show_parting(self, test: Test, rows: Level) -> None:
        """What follows the choice at the root."""

    @property
    def width(self) -> int:
        return max(super().width, int(2 ** min(super().width, MOST_VALUES)))

    def stops(self, level: Level) -> Bools:
        return super().stops(level) | (level.depth == self.depth)

    def why_stopped(self, rows: Level) -> str:
        return "--depth allows no more" if rows.depth == self.depth else super().why_stopped(rows)

    def solved(self, query: Query | None) -> dict[str, Any]:
        work, sizes = (
            self.work,
            {c.name: len(c.labels) for c in self.data.attributes if not c.numeric},
        )
        for name, size in sizes.items():
            if size > MOST_LABELS:
                raise InputError(
                    f"Column {name} has {size:,} different values, and at most {MOST_LABELS:,} can "
                    "be put in two groups. Leave it out with --ignore."
                )
        _wording.state_missing(work, self.data)
        if wide := [name for name, size in sizes.items() if size > MOST_VALUES]:
            work.convention(
                "where over {most} values of {wide:or} occur, they are sorted by their share of "
                "the node's most frequent class, and only cuts in that order are tried.",
                most=MOST_VALUES,
                wide=wide,
            )
        tree = self.grown()
        with work.section("The tree"):
            _reading.draw(work, tree)
            which = "full" if self.depth is None else "finished"
            result = _reading.summed_up(work, tree, which, self.proviso)
        threshold = None if np.isnan(tree.threshold[0]) else float(tree.threshold[0])
        result |= {"threshold": threshold, self.name: self._root_score}
        return {**result, "prediction": classify(work, tree, query, self.proviso)}

    def _scores(self, column: Column, counts: Floats, nodes: Floats, at: Ints) -> Floats:
        node = list(nodes[:, at]) if column.name in self._lacking else None
        return np.asarray(self.formula(list(counts[0]), list(counts[1]), node).value(), float)

    def pick_all(self, level: Level) -> Picks:
        found: dict[tuple[int, int], tuple[Groupings, int, int]] = {}

        def offer(j: int, column: Column) -> tuple[Floats, Floats]:
            top, thresholds = np.full(level.size, UNUSABLE), np.full(level.size, np.nan)
            if column.numeric:
                cuts = level.cuts(column)
                scores = self.sign * self._scores(column, cuts.counts, level.counts, cuts.at)
                best = best_cuts(cuts.at, scores, level.size)
                top[best >= 0] = scores[best[best >= 0]]
                thresholds[best >= 0] = [self.point(cuts, k) for k in best[best >= 0].tolist()]
                return top, thresholds
            for each in groupings(level.tally(column)):
                at = each.nodes[None, :]
                scores = self.sign * self._scores(column, each.counts, level.counts, at)
                top[each.nodes] = scores.max(axis=0)
                pairs = enumerate(
                    zip(each.nodes.tolist(), first_best(scores).tolist(), strict=True)
                )
                light = each._replace(counts=np.empty(0))
                found.update({(j, node): (light, k, i) for i, (node, k) in pairs})
            return top, thresholds

        picks = best_picks(offer(j, column) for j, column in enumerate(self.data.attributes))
        for node, j in enumerate(picks.attributes.tolist()):
            if (j, node) in found:
                each, k, i = found[j, node]
                picks.sides[node] = each.sides(k, i, len(self.data.attributes[j].labels))
        return picks

    def _offer(self, j: int, rows: Level) -> Offer | None:
        column, at = self.data.attributes[j], np.zeros(1, np.intp)
        if column.numeric:
            cuts = rows.cuts(column)
            scores = self._scores(column, cuts.counts, rows.counts, cuts.at)
            return Offer(j, column, cuts.counts, scores, cuts) if len(scores) else None
        tally = rows.tally(column)
        for each in groupings(tally):
            counts = each.counts[..., 0]
            scores = self._scores(column, counts, rows.counts, at)
            return Offer(j, column, counts, scores, groups=each, tally=tally[..., 0])
        return None

    def test(self, offer: Offer, k: int) -> Test:
        if offer.groups:
            return Test(offer.attribute, sides=offer.sides(k))
        assert offer.cuts
        return Test(offer.attribute, self.point(offer.cuts, k))

    def left_of(self, offer: Offer, test: Test) -> str:
        """The condition of the first branch."""
        branch = _wording.branch_names(offer.column, test, self.strict)[0]
        return _wording.condition(offer.column, branch)

    def pick(self, node: int, rows: Level) -> Test:
        work, self._given = self.work, {}
        found = [self._offer(j, rows) for j in range(len(self.data.attributes))]
        if not (offers := {offer.column.name: offer for offer in found if offer}):
            return self.leaf(node)
        in_full = work.full or (not node and len(offers) <= _MOST_IN_FULL)
        bests = {}
        for name, offer in offers.items():
            with work.quiet(not in_full), work.section("Splitting on {a}", a=name):
                bests[name] = self._best(node, offer, rows)
        if not in_full:
            self._tabulate(offers, bests)
        names, scores = list(bests), {name: score for name, (_, score) in bests.items()}
        tied = [names[i] for i in self._ranking(np.array(list(scores.values()), float))]
        if (chosen := self.attribute(node, tied, scores)) is None:
            return Test()
        if len(tied) > 1:
            work.say("{tied} tie. Each is right, and the first is taken.", tied=tied)
        return self._settled_test(node, offers[chosen], rows)

    def _ranking(self, scores: Floats) -> list[int]:
        return tied_best(scores * (-self.sign if self.work.makes(self.reversed) else self.sign))

    def _fields(self, node: int, offer: Offer) -> dict[str, Any]:
        where = f" where {_reading.place(self.tree, node)}" if node else ""
        return {"a": offer.column.name, "where": where}

    def _exact(self, node: int, counts: Floats) -> Expr:
        whole = self.tree.counts[:, node]
        lacking = amounts(whole) if counts.sum() < whole.sum() * (1 - 1e-12) else None
        return remembered(self.work, self.of_split, self.formula, *map(amounts, counts), lacking)

    def _score_step(
        self, key: Key, quantity: Quantity, node: int, offer: Offer, k: int, **fields: Any
    ) -> Any:
        """The score of a split. Once the student has given another, they go on with that."""
        formula = self._exact(node, offer.parted(k))
        value = self.work.step(
            (*self.prefix(node), *key),
            quantity,
            self._given.get((offer.attribute, k), formula),
            instead=self.slips(offer, k),
            test=self.left_of(offer, self.test(offer, k)),
            **fields,
        )
        if value != formula.value():
            self._given[offer.attribute, k] = offer.scores[k] = value
        return value

    def _best(self, node: int, offer: Offer, rows: Level) -> tuple[int, Any]:
        """An attribute's best split, and its score."""
        name, fields = offer.column.name, self._fields(node, offer)
        if self.work.writing:
            self.show(offer, rows)
        if not node and len(offer.scores) <= _MOST_STEPPED:
            with self.work.quiet():
                for k in range(len(offer.scores)):
                    point = offer.cuts and _wording.digits(self.point(offer.cuts, k))
                    key = ("split", name, point or ",".join(offer.pair(k)[0]))
                    self._score_step(key, self.of_split, node, offer, k, **fields)
        k = self._ranking(offer.scores)[0]
        return k, self._score_step(("best", name), self.of_attribute, node, offer, k, **fields)

    def _tabulate(self, offers: dict[str, Offer], bests: dict[str, tuple[int, Any]]) -> None:
        def row(name: str) -> list[Any]:
            offer, (k, score) = offers[name], bests[name]
            counts = map(amounts, offer.parted(k))
            return [_wording.clipped(self.left_of(offer, self.test(offer, k))), *counts, score]

        classes = _wording.class_heading(self.data)
        headers = ["best split", f"left {classes}", f"right {classes}", self.score]
        self.work.table(headers, list(bests), row)

    def _settled_test(self, node: int, offer: Offer, rows: Level) -> Test:
        work, fields, tied = self.work, self._fields(node, offer), self._ranking(offer.scores)
        if offer.cuts:
            cuts, key = offer.cuts, (*self.prefix(node), "threshold")
            kind = Threshold(cuts, self.strict)
            quantity = self.of_threshold._replace(ask=self.of_threshold.ask + self.proviso)
            k = chosen_gap(work, key, quantity, kind, tied, lambda k: self.point(cuts, k), **fields)
        else:
            k = self._chosen_group(node, offer, tied, fields)
        test = self.test(offer, k)
        with work.quiet():
            score = self._score_step((self.name,), self.of_split, node, offer, k, **fields)
        facts = {"test": self.left_of(offer, test), "x": score, "extreme": self.extreme}
        if node:
            work.say("The test is {test}, with the {extreme} {s}, {x}.", s=self.score, **facts)
        else:
            self._root_score = score
            template = "The root tests {test}, which has the {extreme} {s}, {x:both}."
            work.conclude(template, s=self.score, **facts)
            self.show_parting(test, rows)
        branches = _wording.branch_names(offer.column, test, self.strict)
        self.say_pure(test, branches, offer.parted(k))
        return test

    def _chosen_group(
        self, node: int, offer: Offer, tied: list[int], fields: dict[str, Any]
    ) -> int:
        if not 1 < len(offer.scores) <= _MOST_STEPPED:
            return tied[0]
        pairs = [offer.pair(k) for k in range(len(offer.scores))]
        best, *ties = [group for k in tied for group in pairs[k]]
        scores = {str(pair[0]): x for pair, x in zip(pairs, offer.scores.tolist(), strict=True)}
        answer = self.work.step(
            (*self.prefix(node), "group"),
            GROUP._replace(ask=GROUP.ask + self.proviso),
            best,
            kind=Subset(offer.column.labels),
            # The other side's name is no other way to go on, so it is not listed as a fork.
            ties=ties if len(tied) > 1 else lambda _: ties,
            scores=_wording.listed(scores),
            score=self.score,
            extreme=self.extreme,
            **fields,
        )
        return [set(answer) in map(set, pair) for pair in pairs].index(True)
