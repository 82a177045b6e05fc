"""A contingency table, its margins, and what independence would make of it."""

from collections.abc import Callable
from itertools import product

from dmtutor.answers.number import COUNT, PROBABILITY
from dmtutor.answers.yes_no import YesNo
from dmtutor.core import sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close
from dmtutor.core.counts import Counts
from dmtutor.core.formula import Expr, cells, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Vector, magnitude
from dmtutor.core.work import Work
from dmtutor.methods.dependence import independence

words = Catalogue(__file__)


def contingency(work: Work, counts: Counts) -> Result:
    independence.check_size(counts)
    rows, columns = counts.labels

    def table(entry: Callable[[int, int], Expr]) -> Expr:
        return independence.each_cell(counts, entry)

    with work.section(words.section("counts-and-totals")):
        a = counted(work, counts)
        r = work.step("row_totals", ROW_TOTALS, sums(a), labels=[rows])
        by_column = tuple(zip(*a, strict=True))
        s = work.step("column_totals", COLUMN_TOTALS, sums(by_column), labels=[columns])
        n = var("n", sum(map(sum, a)))

    with work.section(words.section("joint-and-marginal-distributions")):
        p_ij = table(lambda i, j: var("a_ij", a[i][j]) / n)
        slips = {
            BY_ROW: lambda: table(lambda i, j: var("a_ij", a[i][j]) / r[i]),
            BY_COLUMN: lambda: table(lambda i, j: var("a_ij", a[i][j]) / s[j]),
        }
        joint = work.step("frequencies", FREQUENCIES, p_ij, instead=slips, labels=counts.labels)
        p = work.step("row_shares", ROW_SHARES, shares("r_i", r, n), labels=[rows])
        q = work.step("column_shares", COLUMN_SHARES, shares("s_j", s, n), labels=[columns])

    with work.section(words.section("the-product-distribution")):
        work.say(words("product-of-margins"))
        p_q = table(lambda i, j: var("p_i", p[i]) * var("q_j", q[j]))
        slips = {
            ADDED: lambda: table(lambda i, j: var("p_i", p[i]) + var("q_j", q[j])),
            AS_COUNTS: lambda: table(lambda i, j: var("p_i", p[i]) * var("q_j", q[j]) * n),
        }
        products = work.step("product", PRODUCT, p_q, instead=slips, labels=counts.labels)
        independent = are_independent(work, counts, joint, products)
    return {
        "row_totals": r,
        "column_totals": s,
        "frequencies": joint,
        "product": products,
        "independent": independent,
    }


def are_independent(work: Work, counts: Counts, joint: Matrix, products: Matrix) -> bool:
    """Whether p_ij = p_i·q_j in every cell. The cell where they differ most settles it."""
    places = product(*map(range, counts.shape))
    gaps = {(i, j): magnitude(joint[i][j] - products[i][j]) for i, j in places}
    i, j = max(gaps, key=gaps.__getitem__)
    cell: Result = {
        "row": counts.row_names[i],
        "column": counts.column_names[j],
        "joint": joint[i][j],
        "product": products[i][j],
    }
    independent = work.step("independent", INDEPENDENT, close(joint[i][j], products[i][j]), **cell)
    id = "conclusions.independent" if independent else "conclusions.not-independent"
    work.conclude(words(id, pair=counts.pair, **cell))
    return independent


def counted(work: Work, counts: Counts) -> Matrix:
    rows, columns = counts.labels
    a = work.step(
        "counts",
        COUNTED,
        counts.cells,
        labels=counts.labels,
        rows=list(rows),
        columns=list(columns),
        first_row=rows[0],
        first_column=columns[0],
        n=counts.n,
    )
    work.add(counts.table(margins=True))
    return a


def sums(lines: Matrix) -> Expr:
    return cells(total(var("a_ij", a) for a in line) for line in lines)


def shares(symbol: str, totals: Vector, n: Expr) -> Expr:
    return cells(var(symbol, each) / n for each in totals)


COUNTED = words.quantity("counts", COUNT.matrix)
ROW_TOTALS = words.quantity("row-totals", COUNT.vector)
COLUMN_TOTALS = words.quantity("column-totals", COUNT.vector)
FREQUENCIES = words.quantity("frequencies", PROBABILITY.matrix)
ROW_SHARES = words.quantity("row-shares", PROBABILITY.vector)
COLUMN_SHARES = words.quantity("column-shares", PROBABILITY.vector)
PRODUCT = words.quantity("product", PROBABILITY.matrix)
INDEPENDENT = words.quantity(
    "independent", YesNo(yes=("independent",), no=("dependent", "závisl", "zależn"))
)

BY_ROW = words.mistake("row-shares")
BY_COLUMN = words.mistake("column-shares")
ADDED = words.mistake("margins-added")
AS_COUNTS = words.mistake("expected-counts", convention=True)

METHOD = Method(
    "contingency",
    words("title"),
    contingency,
    (sources.COUNTS,),
    example="3 1 2 4",
    final=("frequencies", "product"),
    trail=("row_totals", "column_totals", "row_shares", "column_shares"),
    mistakes=(BY_ROW, BY_COLUMN, ADDED, AS_COUNTS),
)
