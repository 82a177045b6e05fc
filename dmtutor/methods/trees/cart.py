"""CART with the measure Φ: a binary tree whose splits maximise it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.core import params, sources
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.formula import Expr, named, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common.training_tables import binary_table
from dmtutor.methods.trees import _wording
from dmtutor.methods.trees._binary import DEPTH, BinaryLearner
from dmtutor.methods.trees._halves import Offer
from dmtutor.methods.trees._learner import MAJORITY_LEAF
from dmtutor.methods.trees._levels import Cuts, Level
from dmtutor.methods.trees._thresholds import OTHER_POINT
from dmtutor.methods.trees._wording import amounts

if TYPE_CHECKING:
    from random import Random

_DIVISORS = {"child": "that side", "node": "the node being split"}

MINIMISED = Mistake(
    "phi-minimised",
    "taking the lowest Φ, as some notes say to",
    "Those notes are wrong. Φ is large for even sides with unlike classes, so it is maximised.",
)
NO_TWO = Mistake("factor-lost", "leaving out the factor 2", "Φ begins with 2·P_L·P_R.")
PIVOT_LEFT = Mistake(
    "pivot-left",
    "sending the rows that equal the pivot to the left",
    "The left side is x < pivot, so those rows go right.",
    at=("split.*.*",),
)
OTHER_SHARE = Mistake(
    "other-share",
    "dividing the class counts by the other size, the node's or the side's",
    "Divide by the size that the question names.",
    convention=True,
    options={"share": lambda share: "child" if share == "node" else "node"},
)


class _Cart(BinaryLearner):
    strict = True
    name, score, sign, reversed = "phi", "Φ", 1, MINIMISED
    of_threshold = Quantity(
        "",
        "Which value of {a} is its best pivot{where}? The left side is {a} < pivot.",
        "Work out Φ with each observed value as the pivot.",
        rule="Take the pivot with the highest Φ.",
        working="The pivots are {points}.",
    )

    def __init__(self, work: Work, data: Dataset, depth: int | None, share: str) -> None:
        super().__init__(work, data, depth)
        self.share = share
        self.proviso = (
            f" In Φ, divide a class's count on one side by the size of {_DIVISORS[share]}."
        )
        idea = "Count each class on each side. Φ rewards even sides that differ in their classes."
        self.of_split = Quantity(
            "Φ({test})", "What is Φ for the split {test}{where}?" + self.proviso, idea, NON_NEGATIVE
        )
        self.of_attribute = self.of_split._replace(
            ask="What is the highest Φ of a split on {a}{where}?" + self.proviso
        )

    def point(self, cuts: Cuts, k: int) -> float:
        return float(cuts.upper[k])

    def _factors(self, left: Sequence[Any], right: Sequence[Any]) -> tuple[Expr, Expr, Expr]:
        """P_L, P_R and the sum over the classes."""
        n_left, n_right = var("n_L", sum(left)), var("n_R", sum(right))
        n = var("n", n_left.how + n_right.how)
        below, above = (n, n) if self.share == "node" else (n_left, n_right)
        unlike = total(
            abs(named("P(C_j|t_L)", var("l", a) / below) - named("P(C_j|t_R)", var("r", b) / above))
            for a, b in zip(left, right, strict=True)
        )
        return named("P_L", n_left / n), named("P_R", n_right / n), unlike

    def formula(self, left: Sequence[Any], right: Sequence[Any], node: Any = None) -> Expr:
        p_left, p_right, unlike = self._factors(left, right)
        phi = 2 * p_left * p_right * unlike
        if node is None:
            return phi
        return var("known", sum(left) + sum(right)) / var("n", sum(node)) * phi

    def slips(self, offer: Offer, k: int) -> Mapping[Mistake, Any]:
        def halved() -> Expr:
            p_left, p_right, unlike = self._factors(*map(amounts, offer.counts[:, :, k]))
            return p_left * p_right * unlike

        slips = {NO_TWO: halved}
        if offer.cuts and k + 1 < len(offer.scores):
            slips[PIVOT_LEFT] = lambda: self.formula(*map(amounts, offer.counts[:, :, k + 1]))
        return slips

    def show(self, offer: Offer, rows: Level) -> None:
        def row(k: int) -> list[Any]:
            left, right = map(amounts, offer.parted(k))
            factors = [factor.value() for factor in self._factors(left, right)]
            test = _wording.clipped(self.left_of(offer, self.test(offer, k)))
            return [test, left, right, *factors, float(offer.scores[k])]

        self.work.say("The counts are of {classes}.", classes=list(self.data.target.labels))
        headers = ["left side", "left", "right", Text("P_L"), Text("P_R"), "Σ|…|", "Φ"]
        self.work.table(headers, range(len(offer.scores)), row)


def cart(work: Work, data: Dataset, share: str, depth: int | None, query: Query | None) -> Result:
    work.say(
        "CART splits every impure node in two, by the split with the highest Φ. P_L and P_R are "
        "the shares of the rows that go left and right. For a number, each observed value above "
        "the least is a pivot, and the left side is x < pivot. Other values are put in two groups."
    )
    work.convention(
        "P(C_j|t_L) is the count of class j on the left, divided by the size of the node being "
        "split, as in the Prague course. This Φ can prefer a split that tells nothing of the "
        "class. The usual Φ divides by the size of that side (--share child)."
        if share == "node"
        else "P(C_j|t_L) is the count of class j on the left, divided by the size of that side. "
        "The Prague course divides by the size of the node being split (--share node)."
    )
    work.erratum("Φ is maximised. Some notes say that CART minimises it.")
    return _Cart(work, data, depth, share).solved(query)


def draw(rng: "Random", level: int) -> Draw | None:
    """By the Prague course's divisor, which the questions of teachers' packs rely on."""
    drawn = binary_table(rng, level, lambda result: result["leaves"] <= 3 + level)
    return drawn and drawn._replace(given={**drawn.given, "share": "node"})


METHOD = Method(
    "cart",
    "CART",
    cart,
    (
        sources.data(missing="keep"),
        params.option(
            "share",
            params.one_of(*_DIVISORS),
            "Divide a class's count in a child by the size of the child or of the node.",
            "child",
        ),
        DEPTH,
        sources.QUERY,
    ),
    example="weather-numeric --columns outlook,humidity",
    final=("root", "threshold", "phi", "tree.**", "prediction"),
    trail=("split.*.*", "**.best.*"),
    mistakes=(MINIMISED, NO_TWO, PIVOT_LEFT, OTHER_SHARE, OTHER_POINT, MAJORITY_LEAF),
    draws={"table": draw},
    forks=("**",),
)
