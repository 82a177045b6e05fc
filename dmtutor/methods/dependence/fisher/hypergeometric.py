"""The probability of a table, given its margins and independence, as a formula."""

from dmtutor.core import budget
from dmtutor.core.counts import Counts
from dmtutor.core.formula import Expr, choose, factorial, known, named, product, total, var
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work
from dmtutor.methods.dependence.fisher import enumeration

_LONGEST_DENOMINATOR = 10**6


def probability_of(counts: Counts) -> Expr:
    rows = named("Π r_i!", product(factorial(r) for r in counts.row_totals))
    columns = named("Π s_j!", product(factorial(s) for s in counts.column_totals))
    inside = named("Π a_ij!", product(factorial(a) for row in counts.cells for a in row))
    return rows * columns / (factorial(var("n", counts.n)) * inside)


class TwoByTwo:
    """The 2×2 tables with the observed margins, each known by its top left cell x."""

    def __init__(self, work: Work, counts: Counts) -> None:
        (self.r1, self.r2), self.s1, self.n = counts.row_totals, counts.column_totals[0], counts.n
        self.counted = work.once(enumeration.fourfold, *counts.cells[0], *counts.cells[1])
        self.all, self.no_likelier = list(self.counted.weights), self.counted.no_likelier
        self.symmetric = self.r1 == self.r2 or 2 * self.s1 == self.n
        self.p: dict[int, Number] = {}
        """The probabilities that were steps, and so may be the student's own."""

    def cells(self, x: int) -> enumeration.Cells:
        return (x, self.r1 - x), (self.s1 - x, self.r2 - self.s1 + x)

    def expected(self) -> Expr:
        return var("r_1", self.r1) * var("s_1", self.s1) / var("n", self.n)

    def probability(self, x: int) -> Expr:
        first = choose(var("r_1", self.r1), var("a_11", x))
        second = choose(var("r_2", self.r2), var("a_21", self.s1 - x))
        quotient = first * second / choose(var("n", self.n), var("s_1", self.s1))
        return known(quotient, self.counted.probability([x]))

    def term(self, x: int) -> Expr:
        """Over the common denominator, where that is short."""
        counted, exact = self.counted, self.counted.probability([x])
        value = self.p.get(x, exact)
        if value != exact or not counted.exact or counted.total > _LONGEST_DENOMINATOR:
            return var("P(table)", value)
        return named("P(table)", var("ways", counted.weights[x]) / var("all", counted.total))

    def sum(self, xs: list[int]) -> Expr:
        if len(xs) <= budget.PAGE:
            return total(map(self.term, xs))
        ends = [self.term(xs[0]), Expr("…", None), self.term(xs[-1])]
        return known(total(ends), self.counted.probability(xs))
