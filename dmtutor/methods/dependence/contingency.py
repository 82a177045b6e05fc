# OLD
# mypy: ignore-errors
# OLD
"""A contingency table, its margins, and what independence would make of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from dmtutor.answers.number import COUNT, PROBABILITY
from dmtutor.answers.yes_no import YesNo
from dmtutor.core import sources
from dmtutor.core.compare import close
from dmtutor.core.counts import Counts
from dmtutor.core.formula import Expr, cells, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Matrix, Vector, magnitude
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.dependence import studies
from dmtutor.methods.dependence.independence import check_size

if TYPE_CHECKING:
    from random import Random


COUNTED = Quantity(
    "",
    "How many cases fall in each cell? The rows are {rows}; the columns are {columns}.",
    "Each case goes in exactly one cell, by its values of the two attributes.",
    COUNT,
    rule="a_ij counts the cases with the i-th value of one attribute and the j-th of the other.",
    working="Count the cases with {first_row} and {first_column}, and so on. In all there are {n}.",
)
ROW_TOTALS = Quantity("r_i", "What are the row totals, from the top?", "Add along each row.", COUNT)
COLUMN_TOTALS = Quantity(
    "s_j", "What are the column totals, from the left?", "Add down each column.", COUNT
)
FREQUENCIES = Quantity(
    "p_ij",
    "What is each cell's share of all cases, row by row?",
    "The joint distribution divides every count by the same number.",
    PROBABILITY,
)
ROW_SHARES = Quantity(
    "p_i",
    "What is the marginal distribution of the rows, from the top?",
    "It is each row's share of all cases.",
    PROBABILITY,
)
COLUMN_SHARES = Quantity(
    "q_j",
    "What is the marginal distribution of the columns, from the left?",
    "It is each column's share of all cases.",
    PROBABILITY,
)
PRODUCT = Quantity(
    "p_i·q_j",
    "What is the product distribution, the shares that independence would give, row by row?",
    "For independent attributes the probability of a pair of values is the product of the two.",
    PROBABILITY,
)
INDEPENDENT = Quantity(
    "",
    "Are the two attributes exactly independent in this table?",
    "Compare the joint distribution with the product distribution.",
    YesNo(yes=("independent",), no=("dependent", "závisl", "zależn")),
    rule="They are independent when p_ij = p_i·q_j in every cell.",
    working="In the cell {row}, {column}, compare {joint} with {product}.",
)

BY_ROW = Mistake(
    "row-shares",
    "dividing each count by its row total",
    "That gives the conditional distributions. The joint one divides by the number of all cases.",
)
BY_COLUMN = Mistake(
    "column-shares",
    "dividing each count by its column total",
    "That gives the conditional distributions. The joint one divides by the number of all cases.",
)
ADDED = Mistake(
    "margins-added", "adding the two marginal shares", "Independent probabilities are multiplied."
)
AS_COUNTS = Mistake(
    "expected-counts",
    "working in expected counts",
    "Here shares are wanted: divide by the number of cases.",
    convention=True,
)


def contingency(work: Work, counts: Counts) -> Result:
    rows, columns = counts.labels
    check_size(counts)

    def table(entry: Callable[[int, int], Expr]) -> Expr:
        return cells(cells(entry(i, j) for j in range(len(columns))) for i in range(len(rows)))

    with work.section("Counts and totals"):
        a = _counted(work, counts)
        work.add(counts.table(margins=True))
        r = work.step("row_totals", ROW_TOTALS, _sums(a), labels=[rows])
        by_column = tuple(zip(*a, strict=True))
        s = work.step("column_totals", COLUMN_TOTALS, _sums(by_column), labels=[columns])
        n = var("n", sum(map(sum, a)))
    with work.section("Joint and marginal distributions"):
        slips = {
            BY_ROW: lambda: table(lambda i, j: var("a_ij", a[i][j]) / r[i]),
            BY_COLUMN: lambda: table(lambda i, j: var("a_ij", a[i][j]) / s[j]),
        }
        shares = table(lambda i, j: var("a_ij", a[i][j]) / n)
        joint = work.step("frequencies", FREQUENCIES, shares, instead=slips, labels=counts.labels)
        p = work.step("row_shares", ROW_SHARES, _shares("r_i", r, n), labels=[rows])
        q = work.step("column_shares", COLUMN_SHARES, _shares("s_j", s, n), labels=[columns])
    with work.section("The product distribution"):
        work.say(
            "If the attributes were independent, each share would be the product of its margins."
        )
        slips = {
            ADDED: lambda: table(lambda i, j: var("p_i", p[i]) + var("q_j", q[j])),
            AS_COUNTS: lambda: table(lambda i, j: var("p_i", p[i]) * var("q_j", q[j]) * n),
        }
        products = table(lambda i, j: var("p_i", p[i]) * var("q_j", q[j]))
        product = work.step("product", PRODUCT, products, instead=slips, labels=counts.labels)
        independent = _compare(work, counts, joint, product)
    return {
        "row_totals": r,
        "column_totals": s,
        "frequencies": joint,
        "product": product,
        "independent": independent,
    }


def _counted(work: Work, counts: Counts) -> Matrix:
    rows, columns = counts.labels
    counted: Matrix = work.step(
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
    return counted


def _sums(lines: Matrix) -> Expr:
    return cells(total(var("a_ij", a) for a in line) for line in lines)


def _shares(symbol: str, totals: Vector, n: Expr) -> Expr:
    return cells(var(symbol, each) / n for each in totals)


def _compare(work: Work, counts: Counts, joint: Matrix, product: Matrix) -> bool:
    places = [(i, j) for i in range(len(joint)) for j in range(len(joint[0]))]
    i, j = max(places, key=lambda at: magnitude(joint[at[0]][at[1]] - product[at[0]][at[1]]))
    fields: dict[str, Any] = {
        "row": counts.row_names[i],
        "column": counts.column_names[j],
        "joint": joint[i][j],
        "product": product[i][j],
    }
    independent: bool = work.step(
        "independent", INDEPENDENT, close(joint[i][j], product[i][j]), **fields
    )
    work.conclude(
        "The joint distribution equals the product distribution in every cell, so {pair} are "
        "exactly independent in this table."
        if independent
        else "The joint distribution differs from the product distribution, so {pair} are not "
        "exactly independent in this table. No cell differs more than ({row}, {column}), with "
        "{joint} against {product}. χ² or Fisher's test says whether chance explains that.",
        pair=counts.pair,
        **fields,
    )
    return independent


def draw(rng: "Random", level: int) -> Draw | None:
    """Totals that make short decimals. One table in three is exactly independent."""
    width = 2 if level == 1 else 3
    n = rng.choice((20, 50, 100) if level < 3 else (40, 60, 80))
    top = n * rng.choice((2, 3, 4, 6, 7)) // 10
    if rng.random() < 2 / 3:
        return studies.study(rng, studies.sampled(rng, (top, n - top), width, pull=1))
    line = rng.sample(range(1, 7), width)
    while sum(line) != 10 and sum(line) != 5:
        line = rng.sample(range(1, 8), width)
    return studies.study(rng, [[k * x for x in line] for k in rng.choice(((1, 4), (3, 2), (3, 7)))])


METHOD = Method(
    "contingency",
    "Contingency table",
    contingency,
    (sources.COUNTS,),
    example="3 1 2 4",
    final=("frequencies", "product"),
    trail=("row_totals", "column_totals", "row_shares", "column_shares"),
    mistakes=(BY_ROW, BY_COLUMN, ADDED, AS_COUNTS),
    draws={"survey": draw},
)
