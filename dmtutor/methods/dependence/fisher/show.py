"""What the solution of Fisher's test says between its steps."""

from collections.abc import Mapping

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.counts import Counts
from dmtutor.core.numbers import Number
from dmtutor.core.text import exact
from dmtutor.core.work import Work, narration
from dmtutor.methods.dependence.fisher.enumeration import Cells
from dmtutor.methods.dependence.fisher.hypergeometric import TwoByTwo

words = Catalogue(__file__)


def direction(work: Work, a: int, neutral: bool, upwards: bool) -> None:
    if neutral:
        work.say(words("leans-neither-way", a=a, sign="≥" if upwards else "≤"))
    else:
        work.say(words("leans-up" if upwards else "leans-down", a=a))


@narration
def two_by_two_tables(work: Work, tables: TwoByTwo, tail: list[int]) -> None:
    if not tables.counted.exact:
        count = min(tables.r1, tables.s1) - max(0, tables.s1 - tables.r2) + 1
        work.aside(words("too-many-to-list", count=count))
        return
    sums = set(tail), set(tables.no_likelier)
    with work.section(words.section("the-tables-with-the-same-margins")):
        work.table(
            words.each("columns", "table", "probability", "one-sided", "two-sided"),
            tables.all,
            lambda x: [tables.cells(x), tables.term(x), *(x in each or "" for each in sums)],
        )


@narration
def larger_tables(work: Work, extreme: Mapping[Cells, Number]) -> None:
    work.table(
        words.each("columns", "table", "probability"),
        list(extreme),
        lambda cells: [cells, exact(extreme[cells], "both")],
    )


def decision(
    work: Work, sides: str, reject: bool, p: Number, alpha: Number, counts: Counts
) -> None:
    if sides == "one_sided":
        id = "conclusions.one-sided-rejects" if reject else "conclusions.one-sided-keeps"
    else:
        id = "conclusions.two-sided-rejects" if reject else "conclusions.two-sided-keeps"
    work.conclude(words(id, p=p, alpha=alpha, pair=counts.pair))
