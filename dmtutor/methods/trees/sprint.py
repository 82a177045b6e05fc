"""SPRINT: a binary Gini tree, grown from attribute lists that are sorted only once."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import sources
from dmtutor.core.dataset import Column, Dataset, Ints, Query
from dmtutor.core.formula import Expr, named, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import NO_ONE_MINUS, Measure, fall, gini, purity
from dmtutor.methods.common.training_tables import binary_table
from dmtutor.methods.trees import _wording
from dmtutor.methods.trees._binary import DEPTH, BinaryLearner
from dmtutor.methods.trees._grown import Test
from dmtutor.methods.trees._halves import Offer
from dmtutor.methods.trees._learner import MAJORITY_LEAF
from dmtutor.methods.trees._levels import Level
from dmtutor.methods.trees._quantities import UNWEIGHTED
from dmtutor.methods.trees._thresholds import OTHER_POINT
from dmtutor.methods.trees._wording import amounts

if TYPE_CHECKING:
    from random import Random

_MOST_LISTED = 30

HIGHEST = Mistake(
    "highest-gini",
    "taking the highest weighted Gini index",
    "The index measures how mixed the sides still are, so the lowest is best.",
)
FALL = Mistake(
    "gain-for-gini",
    "giving the fall of the Gini index",
    "Give the weighted index of the two sides itself.",
)


def _weighted(left: Sequence[Any], right: Sequence[Any], measure: Measure = gini) -> Expr:
    n = var("n", sum(left) + sum(right))
    return total(var("n_s", sum(side)) / n * named("G_s", measure(side)) for side in (left, right))


def _both(left: Sequence[Any], right: Sequence[Any]) -> list[Any]:
    return [a + b for a, b in zip(left, right, strict=True)]


class _Sprint(BinaryLearner):
    name, score, sign, reversed = "gini", "weighted Gini index", -1, HIGHEST
    of_split = Quantity(
        "Gini({test})",
        "What is the weighted Gini index of the split {test}{where}?",
        "Count the classes on each side, find each side's Gini index, and weight it by its rows.",
        PROBABILITY,
        rule="Gini = Σ n_s/n·G_s over the two sides, where G_s = 1 − Σ p_i².",
    )
    of_attribute = of_split._replace(
        ask="What is the lowest weighted Gini index of a split on {a}{where}?"
    )
    of_threshold = Quantity(
        "",
        "Which threshold on {a} splits best{where}? Give the midpoint between two values.",
        "Go down the sorted list, moving one row at a time from one histogram to the other.",
        rule="Take the midpoint with the lowest weighted Gini index.",
        working="The midpoints are {points}.",
    )

    def formula(self, left: Sequence[Any], right: Sequence[Any], node: Any = None) -> Expr:
        if node is None:
            return _weighted(left, right)
        known = _both(left, right)
        before = var("G_known", gini(known).value())
        gain = fall(before, _weighted(left, right), sum(known), sum(node))
        return var("G", gini(node).value()) - gain

    def slips(self, offer: Offer, k: int) -> Mapping[Mistake, Any]:
        left, right = map(amounts, offer.counts[:, :, k])
        return {
            UNWEIGHTED: lambda: (gini(left) + gini(right)) / 2,
            NO_ONE_MINUS: lambda: _weighted(left, right, purity),
            FALL: lambda: gini(_both(left, right)).value() - _weighted(left, right),
        }

    def show(self, offer: Offer, rows: Level) -> None:
        def row(k: int) -> list[Any]:
            sides, test = list(map(amounts, offer.parted(k))), self.test(offer, k)
            first = _wording.branch_names(column, test)[0].removeprefix("<= ")
            indices = [gini(side).value() for side in sides]
            return [_wording.clipped(first), *sides, *indices, float(offer.scores[k])]

        work, column, labels = self.work, offer.column, list(self.data.target.labels)
        if offer.tally is None:
            self._show_list(column, rows)
            work.say(
                "Going down the list, each row moves from the histogram “above” to “below”, which "
                "count {labels}. Each midpoint between two values is scored from them alone.",
                labels=labels,
            )
            headers = ["midpoint", "below", "above", "G below", "G above", "Gini"]
        else:
            tally = offer.tally
            work.say("One pass over its list fills the count matrix.")
            work.table(
                [column.name, _wording.class_heading(self.data)],
                np.flatnonzero(tally.any(axis=1)).tolist(),
                lambda v: [column.labels[v], amounts(tally[v])],
            )
            work.say("Each way to part the values in two is scored from that alone.")
            headers = ["group", "in it", "the rest", "G in it", "G rest", "Gini"]
        work.table(headers, range(len(offer.scores)), row)

    def _show_list(self, column: Column, rows: Level) -> None:
        data, order = self.data, rows.rows[rows.in_order(column)]
        self.work.say("Its attribute list, in sorted order:")
        self.work.table(
            [column.name, data.target.name, "row"],
            range(len(order)),
            lambda i: [
                _wording.digits(column.numbers[order[i]]),
                data.target.cell(order[i]),
                data.row_name(order[i]),
            ],
        )

    def show_parting(self, test: Test, rows: Level) -> None:
        data, column = self.data, self.data.attributes[test.attribute]
        if data.n > _MOST_LISTED or not column.known.all():
            self.work.say("The other lists are split by row id, which keeps them in order.")
            return
        right = column.numbers > test.threshold if test.sides is None else test.sides[column.codes]

        def parts(order: Ints) -> list[str]:
            return [", ".join(data.row_name(r) for r in order if right[r] == s) for s in (0, 1)]

        self.work.say(
            "The list of {a} says which row ids go left and which go right. Every list is split "
            "by those ids in one pass, so it keeps its order and is never sorted again.",
            a=column.name,
        )
        orders = [rows.in_order(c) if c.numeric else rows.rows for c in data.attributes]
        lists = [[name, *parts(order)] for name, order in zip(data.names, orders, strict=True)]
        self.work.table(["list", "rows on the left", "rows on the right"], lists)


def sprint(work: Work, data: Dataset, depth: int | None, query: Query | None) -> Result:
    work.say(
        "SPRINT keeps a list of (value, class, row id) for each attribute, and sorts the numeric "
        "lists once. It splits every impure node in two, where the weighted Gini index of the two "
        "sides is lowest. A side's index is G = 1 − Σ p_i²."
    )
    work.convention("a threshold is the midpoint between two values, and the left side is ≤.")
    return _Sprint(work, data, depth).solved(query)


def draw(rng: "Random", level: int) -> Draw | None:
    return binary_table(rng, level, lambda found: found["gini"] and found["leaves"] <= 3 + level)


METHOD = Method(
    "sprint",
    "SPRINT",
    sprint,
    (sources.data(missing="keep"), DEPTH, sources.QUERY),
    example="weather-numeric --columns outlook,humidity",
    final=("root", "threshold", "gini", "tree.**", "prediction"),
    trail=("split.*.*", "**.best.*"),
    mistakes=(UNWEIGHTED, NO_ONE_MINUS, HIGHEST, FALL, OTHER_POINT, MAJORITY_LEAF),
    draws={"table": draw},
    forks=("**",),
)
