# mypy: ignore-errors
# OLD
"""The comparison of attributes by their gain at one node, step by step."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from dmtutor.answers.number import Real
from dmtutor.answers.threshold import Threshold
from dmtutor.core.compare import close
from dmtutor.core.dataset import Column, Floats
from dmtutor.core.formula import Expr, named, p_log_p, total, total_over, var
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Key, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common import impurity as _impurity
from dmtutor.methods.trees import _quantities, _wording
from dmtutor.methods.trees._grown import Test
from dmtutor.methods.trees._levels import Cuts, Level
from dmtutor.methods.trees._quantities import OF_ATTRIBUTE, RATIO_FOR_GAIN, SUMMED, UNWEIGHTED
from dmtutor.methods.trees._remembered import remembered
from dmtutor.methods.trees._splits import measure_of, remainder, separates
from dmtutor.methods.trees._thresholds import chosen_gap, tied_best
from dmtutor.methods.trees._wording import amounts

_MOST_IN_FULL = 6
_MOST_BRANCHES = 60
"""Past this many, numpy sums over the branches."""
_MOST_LINES = 24


class Offer(NamedTuple):
    """What an attribute offers at one node: counts by value and class, or cuts."""

    attribute: int
    tally: Floats | None = None
    cuts: Cuts | None = None

    @property
    def varies(self) -> bool:
        """Whether the attribute has two values or more here, and so can split the rows."""
        if self.tally is None:
            return bool(self.cuts and len(self.cuts.at))
        return bool(separates(self.tally))


def offers_at(node: Level) -> Iterator[Offer]:
    for j, column in enumerate(node.data.attributes):
        if column.numeric:
            yield Offer(j, cuts=node.cuts(column))
        else:
            yield Offer(j, node.tally(column)[:, :, 0])


class Split(NamedTuple):
    """One attribute's test at one node."""

    test: Test
    column: Column
    branches: Sequence[str]
    """Those that have rows."""
    counts: Floats
    """By branch and class."""

    @property
    def cut(self) -> str:
        t = self.test.threshold
        return "" if np.isnan(t) else f" at {_wording.digits(t).replace('-', '−', t < 0)}"


class Comparison:
    """Scores the attributes at a level of one node. Keys begin with `prefix`."""

    def __init__(
        self, work: Work, node: Level, criterion: str, prefix: Key = (), place: str = ""
    ) -> None:
        self.work, self.node, self.prefix = work, node, prefix
        self.criterion, self.measure = criterion, measure_of(criterion)
        self.terms = _quantities.GINI if criterion == "gini" else _quantities.ENTROPY
        self.counts = amounts(node.counts[:, 0])
        self.fields: dict[str, Any] = {
            "c": node.data.target.name,
            "where": place and f" where {place}",
        }
        self.found: dict[str, dict[str, Any]] = {"conditional": {}, "gain": {}}
        self.found |= {"split_info": {}, "ratio": {}} if criterion == "gain-ratio" else {}
        self.splits: dict[str, Split] = {}
        classes = max(2, len(node.data.target.labels))
        self._most = 1 if criterion == "gini" else math.ceil(1000 * math.log2(classes)) / 1000

    def run(self, offers: Sequence[Offer], in_full: bool) -> None:
        work = self.work
        in_full = work.full or (in_full and len(offers) <= _MOST_IN_FULL)
        self.impurity = self._impurity(offers)
        for offer in offers:
            name = self.node.data.attributes[offer.attribute].name
            with work.quiet(not in_full), work.section("Splitting on {a}", a=name):
                self.splits[name] = split = self._split(offer)
                self._score(split)
        if work.writing and offers and not in_full:
            self._tabulate()

    @property
    def scores(self) -> dict[str, Number | None]:
        """An attribute with one branch has no ratio."""
        return self.found.get("ratio", self.found["gain"])

    def candidates(self) -> list[str]:
        """The attributes that can be chosen. It says why the others cannot."""
        varied = [name for name, split in self.splits.items() if len(split.branches) > 1]
        if constant := [name for name in self.splits if name not in varied]:
            template = "{names} {n:?does|do} not vary here, so {n:?it|they} cannot split the rows."
            self.work.say(template, names=constant, n=len(constant))
        return varied

    def ranking(self, among: Iterable[str]) -> list[str]:
        """The attributes that tie for the best."""
        names, sign = list(among), -1 if self.work.makes(_quantities.WORST) else 1
        scores = [self.scores[name] for name in names]
        return [
            names[i]
            for i in tied_best(np.array([-9 if x is None else sign * float(x) for x in scores]))
        ]

    def step(self, key: Key, quantity: Quantity, formula: Any, **more: Any) -> Any:
        if quantity in (
            self.terms.node,
            self.terms.branch,
            self.terms.conditional,
            self.terms.gain,
        ):
            more["kind"] = Real(quantity.kind.low, self._most)  # type: ignore[attr-defined]
        value = self.work.step((*self.prefix, *key), quantity, formula, **self.fields, **more)
        if len(key) == 2:
            self.found.setdefault(key[0], {})[key[1]] = value
        return value

    def _measured(self, counts: Vector) -> Expr:
        return remembered(self.work, self.measure, self.measure, counts)

    def _impurity(self, offers: Sequence[Offer]) -> Number:
        formula, ties = self._measured(self.counts), []
        tallies = [offer.tally for offer in offers if offer.tally is not None]
        if tallies and self.work.makes(OF_ATTRIBUTE):
            sizes = [amounts(tally.sum(axis=1)) for tally in tallies]
            formula, *ties = [self.measure(each).value() for each in sizes]
        slips = _impurity.slips(self.measure, self.counts)
        value: Number = self.step(("impurity",), self.terms.node, formula, instead=slips, ties=ties)
        return value

    def _split(self, offer: Offer) -> Split:
        column, test = self.node.data.attributes[offer.attribute], Test(offer.attribute)
        counts = offer.tally
        if offer.cuts and len(offer.cuts.at):
            k, threshold = self.threshold(column, offer.cuts)
            test, counts = Test(offer.attribute, threshold), offer.cuts.counts[:, :, k]
        if counts is None or not counts.any():
            self.work.say("{a} offers no split here, so the rows stay together.", a=column.name)
            return Split(test, column, ["any"], self.node.counts.T)
        names, present = _wording.branch_names(column, test), np.flatnonzero(counts.any(axis=1))
        return Split(test, column, [names[v] for v in present.tolist()], counts[present])

    def threshold(self, column: Column, cuts: Cuts) -> tuple[int, float]:
        """The gap to split in, and the threshold that stands for it."""
        self.work.say("It is numeric, so each midpoint between two of its values is tried.")
        tied = tied_best(-self.tabulate_cuts(cuts))
        key, fields = (*self.prefix, "threshold", column.name), {"a": column.name, **self.fields}
        k = chosen_gap(
            self.work, key, _quantities.THRESHOLD, Threshold(cuts), tied, cuts.midpoint, **fields
        )
        self.found.setdefault("threshold", {})[column.name] = cuts.midpoint(k)
        self.work.say(
            "{points} tie for the lowest, and the first is taken."
            if len(tied) > 1
            else "The lowest is at {points}, so that is the threshold.",
            points=[_wording.digits(cuts.midpoint(each)) for each in tied],
        )
        return k, cuts.midpoint(k)

    def tabulate_cuts(self, cuts: Cuts) -> Floats:
        """The weighted impurity at each."""
        left: Floats = remainder(cuts.counts, self.measure)
        classes = _wording.class_heading(self.node.data)
        self.work.table(
            ["midpoint", f"≤ {classes}", f"> {classes}", Text(f"Σ n_v/n·{self.terms.letter}_v")],
            range(len(left)),
            lambda k: [
                _wording.digits(cuts.midpoint(k)),
                *map(amounts, cuts.counts[:, :, k]),
                float(left[k]),
            ],
        )
        return left

    def _score(self, split: Split) -> None:
        name, sizes = split.column.name, amounts(split.counts.sum(axis=1))
        fields: dict[str, Any] = {"a": name, "cut": split.cut}
        inside = self._branch_impurities(split)
        slips: dict[Any, Any] = {
            UNWEIGHTED: lambda: total(var("H_v", each) for each in inside) / len(inside),
            SUMMED: lambda: total(var("H_v", each) for each in inside),
            OF_ATTRIBUTE: lambda: self.measure(sizes),
        }
        left = self._weighted(split, sizes, inside)
        key = ("conditional", name)
        after = self.step(key, self.terms.conditional, left, instead=slips, **fields)
        gain = self.gain(split, after)
        slips = {OF_ATTRIBUTE: lambda: self.measure(sizes) - after}
        if self.criterion != "gini":
            slips[RATIO_FOR_GAIN] = lambda: gain / _split_info(self._parts(split))
        value = self.gain_step(split, gain, slips, fields)
        if self.criterion == "gain-ratio" and value is not None:
            self._ratio(split, value, fields)

    def _weighted(self, split: Split, sizes: Sequence[Number], inside: Sequence[Number]) -> Expr:
        letter, n = self.terms.letter, sum(sizes)
        if len(sizes) <= _MOST_BRANCHES:
            return _impurity.weighted(sizes, inside, letter)
        return total_over(
            len(sizes),
            lambda v: var("n_v", sizes[v]) / var("n", n) * var(f"{letter}_v", inside[v]),
            float(remainder(split.counts[:, :, None], self.measure)[0]),
        )

    def _parts(self, split: Split) -> list[Number]:
        """The sizes of the branches, and of the rows without a value."""
        sizes, n = list(amounts(split.counts.sum(axis=1))), sum(self.counts)
        return sizes if close(sum(sizes), n) else [*sizes, _wording.amount(float(n - sum(sizes)))]

    def _branch_impurities(self, split: Split) -> list[Number]:
        def row(v: int) -> list[Any]:
            counts, branch = amounts(split.counts[v]), split.branches[v]
            cells = counts if len(counts) <= 4 else [counts]
            return [_wording.shown(column, branch), *cells, sum(counts), self.measure(counts)]

        column, labels = split.column, self.node.data.target.labels
        classes = labels if len(labels) <= 4 else [_wording.class_heading(self.node.data)]
        headers = [column.name, *classes, Text("n_v"), Text(f"{self.terms.letter}_v")]
        self.work.table(headers, range(len(split.branches)), row)
        if len(split.branches) > _MOST_BRANCHES:
            return list(self.measure(list(split.counts.T)).value().tolist())
        with self.work.quiet():
            return [
                self.step(
                    ("branch", column.name, name),
                    self.terms.branch,
                    self._measured(counts),
                    instead=_impurity.slips(self.measure, counts),
                    test=_wording.condition(column, name) if name != "any" else "of all rows",
                )
                for name, counts in zip(split.branches, map(amounts, split.counts), strict=True)
            ]

    def gain(self, split: Split, after: Number) -> Expr:
        letter, c = self.terms.letter, self.fields["c"]
        left = var(letter + "({c} | {a})", after, c=c, a=split.column.name)
        counts = amounts(split.counts.sum(axis=0))
        if close(sum(counts), sum(self.counts)):
            return _impurity.fall(var(letter + "({c})", self.impurity, c=c), left)
        impurity = self.measure(counts).value()
        self.work.say(
            "The {n:row that has|rows that have} a value {n:?holds|hold} {counts}, so {letter} "
            "is {impurity} among them.",
            n=sum(counts),
            counts=_wording.class_counts(self.node.data, counts),
            letter=letter,
            impurity=impurity,
        )
        before = var(letter + "({c} | known)", impurity, c=c)
        if self.work.makes(_quantities.UNDISCOUNTED):
            return _impurity.fall(before, left)
        return _impurity.fall(before, left, sum(counts), sum(self.counts))

    def gain_step(self, split: Split, gain: Expr, slips: Any, fields: dict[str, Any]) -> Any:
        """The gain to go on with, or None if the test is dropped."""
        key = ("gain", split.column.name)
        return self.step(key, self.terms.gain, gain, instead=slips, **fields)

    def _ratio(self, split: Split, gain: Number, fields: dict[str, Any]) -> None:
        name, parts = split.column.name, self._parts(split)
        slips = _impurity.slips(_impurity.entropy, parts)
        if len(parts) > len(split.branches):
            slips[_quantities.KNOWN_ONLY] = lambda: _split_info(parts[:-1])
            self.work.say("In the split information, the rows with no value count as a branch.")
        key, formula = ("split_info", name), _split_info(parts)
        info = self.step(key, _quantities.SPLIT_INFO, formula, instead=slips, **fields)
        ratio = var("Gain", gain) / var("SplitInfo", info) if self.work.decide(info > 0) else None
        more = {"gain": gain, "split_info": info, "instead": {RATIO_FOR_GAIN: gain}, **fields}
        self.step(("ratio", name), _quantities.RATIO, ratio, **more)

    def columns(self) -> dict[str, Any]:
        """The steps to tabulate, and their headings."""
        left = Text(f"Σ n_v/n·{self.terms.letter}_v")
        return {"conditional": left, "gain": "gain", "split_info": "split info", "ratio": "ratio"}

    def _tabulate(self) -> None:
        """A line for each branch or, if those are many, for each attribute with the best first."""
        letter = self.terms.letter
        shown = {key: title for key, title in self.columns().items() if key in self.found}
        values = {name: [self.found[key].get(name, "") for key in shown] for name in self.splits}
        if sum(len(split.branches) for split in self.splits.values()) > _MOST_LINES:
            order = sorted(self.splits, key=lambda name: -(self.scores.get(name) or 0))
            rows = [[name + self.splits[name].cut, *values[name]] for name in order]
            self.work.table(["test", *shown.values()], rows)
            return
        rows = []
        for name, split in self.splits.items():
            for v, counts in enumerate(map(amounts, split.counts)):
                test = _wording.condition(split.column, split.branches[v])
                scores = [""] * len(shown) if v else values[name]
                rows.append([test, counts, self.measure(counts).value(), *scores])
        classes = _wording.class_heading(self.node.data)
        self.work.table(["branch", classes, Text(f"{letter}_v"), *shown.values()], rows)


def _split_info(parts: Sequence[Number]) -> Expr:
    if len(parts) <= _MOST_BRANCHES:
        return _impurity.entropy(parts)
    n = sum(parts)
    bulk = float(p_log_p(var("p_i", np.array(parts, float) / n)).value().sum())
    return -total_over(
        len(parts), lambda v: p_log_p(named("p_i", var("n_i", parts[v]) / var("n", n))), bulk
    )
