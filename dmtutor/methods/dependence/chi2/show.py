"""What the solution of the χ² test says between its steps."""

from collections.abc import Callable

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.counts import Counts
from dmtutor.core.formula import Expr
from dmtutor.core.method import Result
from dmtutor.core.numbers import Matrix, Number
from dmtutor.core.work import Work, narration

words = Catalogue(__file__)

LEAST_EXPECTED = 5
"""The usual condition for the χ² approximation."""
_SMALLEST_P = 1e-300
"""Soon below this, a float is 0."""


@narration
def small_counts(work: Work, expected: Matrix) -> None:
    if small := sum(e < LEAST_EXPECTED for row in expected for e in row):
        work.say(words("small-counts", small=small, size=len(expected) * len(expected[0])))


@narration
def correction(work: Work, counts: Counts, yates: bool, other_terms: Callable[[], Expr]) -> None:
    """For a 2×2 table, also the statistic under the other choice about Yates's correction."""
    if counts.shape == (2, 2):
        other = sum(map(sum, other_terms().value()))
        work.convention(words("corrected-2x2" if yates else "uncorrected-2x2", other=other))
    else:
        work.convention(words("corrected" if yates else "uncorrected"))


def conclude(work: Work, counts: Counts, alpha: Number, test: Result) -> None:
    p = words("p-is", p=test["p"]) if test["p"] > _SMALLEST_P else words("p-below", p=_SMALLEST_P)
    work.conclude(
        words(
            "conclusions.rejects" if test["reject"] else "conclusions.keeps",
            statistic=test["statistic"],
            critical=test["critical"],
            df=test["df"],
            p=p,
            alpha=alpha,
            pair=counts.pair,
        )
    )
