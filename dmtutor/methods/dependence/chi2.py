# OLD
# mypy: ignore-errors
# OLD
"""The χ² test of independence."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, Real
from dmtutor.core import params, sources
from dmtutor.core.compare import at_least
from dmtutor.core.counts import Counts
from dmtutor.core.distributions import chi2_critical, chi2_tail
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, call, cells, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Matrix, Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.dependence import studies
from dmtutor.methods.dependence.independence import (
    ALPHA,
    DECISION,
    REVERSED,
    check_size,
    state_hypotheses,
    without_empty_lines,
)

if TYPE_CHECKING:
    from random import Random

_EXACT_CELLS = 100
_SMALLEST_P = 1e-300
Term = Callable[[Expr, Expr], Expr]

EXPECTED = Quantity(
    "e_ij",
    "What counts would independence lead you to expect, row by row?",
    "Under independence every row is divided among the columns as the column totals are.",
    NON_NEGATIVE,
)
TERMS = Quantity(
    "t_ij",
    "What does each cell add to χ², row by row{corrected}?",
    "Each cell measures how far its count is from the expected one, relative to the expected one.",
    NON_NEGATIVE,
)
STATISTIC = Quantity(
    "χ^2",
    "What is the statistic χ²{corrected}?",
    "Add up, over all cells, how far the count is from the expected one.",
    NON_NEGATIVE,
    rule="χ² = Σ t_ij, where t_ij = {term}",
)
DF = Quantity(
    "df",
    "How many degrees of freedom are there?",
    "How many cells can you fill freely before the totals fix all the others?",
    Real(1, 10**5, whole=True),
)
CRITICAL = Quantity(
    "",
    "What is the critical value of χ² at α = {alpha}?",
    "It is the value that χ² exceeds with probability α when the attributes are independent.",
    NON_NEGATIVE,
    rule="Look it up in a table of the χ² distribution, by df and α.",
    working="Look up df = {df} and an upper tail of {alpha}.",
)
P_VALUE = Quantity(
    "p",
    "What is the p-value?",
    "It is the chance of a statistic at least this large if the attributes are independent.",
    PROBABILITY,
    rule="p is the upper tail of the χ² distribution with df degrees of freedom.",
    working="Take the tail above {statistic} for df = {df}.",
)
REJECT = Quantity(
    "",
    "Do you reject independence at α = {alpha}?",
    "A large χ² means that the counts are far from what independence predicts.",
    DECISION,
    rule="Reject independence when χ² is above the critical value.",
    working="Compare χ² = {statistic} with the critical value {critical}.",
)

NO_SQUARE = Mistake(
    "no-square",
    "leaving out the square, as the problem sheet's formula does",
    "Square each difference before you divide.",
)
BY_OBSERVED = Mistake(
    "divided-by-observed",
    "dividing by the observed count",
    "Each squared difference is divided by the expected count.",
)
UNDIVIDED = Mistake(
    "not-divided",
    "leaving the squared differences undivided",
    "Divide each by its expected count.",
)
EVEN_SPREAD = Mistake(
    "even-spread",
    "expecting the same count in every cell",
    "Independence keeps the row and column totals as they are.",
)
DF_CELLS = Mistake(
    "df-cells",
    "taking the number of cells less one for the degrees of freedom",
    "The totals fix the last cell of every row and of every column.",
)
LOWER_TAIL = Mistake(
    "lower-tail",
    "taking the lower tail of the χ² distribution",
    "Only large values of χ² speak against independence, so the upper tail counts.",
    at=("critical", "p"),
)
HALVED_ALPHA = Mistake(
    "halved-alpha",
    "halving α, as for a two-sided test",
    "The squares already cover both directions, so all of α lies in the upper tail.",
    at=("critical",),
)
YATES = Mistake(
    "yates",
    "the other choice about Yates's continuity correction",
    "Correct only when the question says so.",
    convention=True,
    options={"yates": lambda yates: not yates},
)


def verdict(reject: bool, counts: Counts, alpha: Number) -> Text:
    if reject:
        template = "we reject H₀ at α = {alpha}: the data indicate that {pair} are dependent"
    else:
        template = (
            "we do not reject H₀ at α = {alpha}: the data do not show that {pair} are dependent"
        )
    return Text(template, alpha=alpha, pair=counts.pair)


def _pearson(a: Expr, e: Expr) -> Expr:
    return (a - e) ** 2 / e


def _yates(a: Expr, e: Expr) -> Expr:
    return call("max", max, 0, abs(a - e) - Fraction(1, 2)) ** 2 / e


def chi2(work: Work, counts: Counts, alpha: Number, yates: bool) -> Result:
    state_hypotheses(work, counts, alpha)
    counts = without_empty_lines(work, counts)
    r, c = len(counts.row_names), len(counts.column_names)
    if r < 2 or c < 2:
        raise InputError(
            "All cases lie in one row or one column, so there is nothing to test. "
            "χ² needs cases in at least two of each."
        )
    check_size(counts)
    expected = _expected_counts(work, counts)
    statistic = _statistic(work, counts, expected, yates)
    with work.section("Decision"):
        rows, columns = var("rows", r), var("columns", c)
        slip = {DF_CELLS: rows * columns - 1}
        df = int(work.step("df", DF, (rows - 1) * (columns - 1), instead=slip))
        critical = _critical(work, alpha, df)
        work.say("The critical value for df = {df} at α = {a} is {x}.", df=df, a=alpha, x=critical)
        with work.quiet():
            tail = chi2_tail(statistic, df)
            lower = {LOWER_TAIL: 1 - tail}
            p = work.step("p", P_VALUE, tail, instead=lower, statistic=statistic, df=df)
        above = not at_least(critical, statistic)
        fields: dict[str, Any] = {"statistic": statistic, "critical": critical, "alpha": alpha}
        # After a slip, p and the critical value may disagree, and either may be followed.
        by_p = [at_least(alpha, p)] if p != tail else []
        instead = {REVERSED: not above}
        reject = work.step("reject", REJECT, above, ties=by_p, instead=instead, **fields)
        work.conclude(
            "χ² = {statistic} is {compared} the critical value {critical} (df = {df}, {p}), "
            "so {verdict}.",
            compared="above" if above else "not above",
            df=df,
            p=Text("p = {p}", p=p) if p > _SMALLEST_P else Text("p < {p}", p=_SMALLEST_P),
            verdict=verdict(reject, counts, alpha),
            **fields,
        )
    return {
        "expected": expected,
        "statistic": statistic,
        "df": df,
        "critical": critical,
        "p": p,
        "reject": reject,
    }


def _critical(work: Work, alpha: Number, df: int) -> Number:
    def above(tail: Number) -> Number:
        return work.once(chi2_critical, tail, df)

    slips = {
        LOWER_TAIL: lambda: above(1 - max(alpha, 1e-9)),
        HALVED_ALPHA: lambda: above(alpha / 2),
    }
    value: Number = work.step("critical", CRITICAL, above(alpha), instead=slips, alpha=alpha, df=df)
    return value


def _expected_counts(work: Work, counts: Counts) -> Matrix:
    size = len(counts.row_names) * len(counts.column_names)
    # Exact sums over many cells would have thousands of digits.
    n = var("n", counts.n if size <= _EXACT_CELLS else float(counts.n))

    def table(entry: Callable[[int, int], Expr]) -> Expr:
        columns = counts.column_totals
        return cells(cells(entry(r, s) for s in columns) for r in counts.row_totals)

    with work.section("Expected counts"):
        work.say("Under H₀ each cell follows from its row total r_i and its column total s_j.")
        expected: Matrix = work.step(
            "expected",
            EXPECTED,
            table(lambda r, s: var("r_i", r) * var("s_j", s) / n),
            instead={EVEN_SPREAD: lambda: table(lambda r, s: n / size)},
            labels=counts.labels,
        )
        if small := sum(e < 5 for row in expected for e in row):
            work.say(
                "{small} of the {size} expected counts {small:?is|are} under 5, so the χ² "
                "approximation is doubtful here. Fisher's exact test does not rely on it.",
                small=small,
                size=size,
            )
    return expected


def _statistic(work: Work, counts: Counts, expected: Matrix, yates: bool) -> Number:
    def table(term: Term) -> Expr:
        return cells(
            cells(term(var("a_ij", a), var("e_ij", e)) for a, e in zip(*rows, strict=True))
            for rows in zip(counts.cells, expected, strict=True)
        )

    term = _yates if yates else _pearson
    slips: dict[Mistake, Term] = {
        NO_SQUARE: lambda a, e: (a - e) / e,
        BY_OBSERVED: lambda a, e: (a - e) ** 2 / a,
        UNDIVIDED: lambda a, e: (a - e) ** 2,
    }
    corrected = f", with{'' if yates else 'out'} Yates's correction"
    fields: dict[str, Any] = {"corrected": corrected, "term": term(var("a_ij", 0), var("e_ij", 1))}
    with work.section("The statistic"):
        instead = {mistake: partial(table, wrong) for mistake, wrong in slips.items()}
        terms = work.step(
            "terms", TERMS, table(term), instead=instead, labels=counts.labels, **fields
        )
        summed = total(var("t_ij", t) for row in terms for t in row)
        statistic: Number = work.step("statistic", STATISTIC, summed, **fields)
        work.erratum("the problem sheet prints this formula without the square. It is squared.")
        if len(expected) == len(expected[0]) == 2 and work.writing:
            other = sum(map(sum, table(_pearson if yates else _yates).value()))
            work.convention(
                "Yates's correction is applied. Without it, χ² = {other}."
                if yates
                else "no continuity correction. R and SciPy apply Yates's to a 2×2 table unless "
                "told not to, and print χ² = {other}.",
                other=other,
            )
        else:
            work.convention(
                "Yates's correction is applied, as asked. R and SciPy use it on 2×2 tables only."
                if yates
                else "no continuity correction."
            )
    return statistic


def _critical_values(alpha: Number) -> Text:
    values = [chi2_critical(alpha, df) for df in range(1, 9)]
    template = "The critical values of χ² at α = {alpha}, for df = 1 to 8, are {values}."
    return Text(template, alpha=alpha, values=values)


def draw(rng: "Random", level: int) -> Draw | None:
    """Round totals, expected counts of 5 or more, and a statistic clear of the critical value."""
    height, width = ((2, 2), (2, 3), rng.choice(((3, 2), (3, 3))))[level - 1]
    totals = [10 * rng.randint(2, 5) for _ in range(height)]
    table = studies.sampled(rng, totals, width, pull=rng.choice((0.3, 1.5)))
    if level == 1 and sum(row[0] for row in table) % 5:
        return None
    drawn = studies.study(rng, table)
    if drawn is None:
        return None
    return Draw(
        Text("{story} {alpha}", story=drawn.story, alpha=_critical_values),
        drawn.given,
        lambda result: (
            min(map(min, result["expected"])) >= 5
            and result["statistic"] > 0.5
            and abs(result["statistic"] - result["critical"]) > 0.3
        ),
    )


METHOD = Method(
    "chi2",
    "The χ² test of independence",
    chi2,
    (sources.COUNTS, ALPHA, params.flag("yates", "Apply Yates's continuity correction.")),
    example="8 2 3 7",
    final=("statistic", "df", "reject"),
    trail=("expected", "terms", "critical"),
    mistakes=(
        *(NO_SQUARE, BY_OBSERVED, UNDIVIDED, EVEN_SPREAD),
        *(DF_CELLS, LOWER_TAIL, HALVED_ALPHA, REVERSED, YATES),
    ),
    draws={"survey": draw},
)
