"""What the methods on a contingency table share."""

from dmtutor.core import params
from dmtutor.core.counts import Counts
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import YesNo
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake
from dmtutor.core.text import Text
from dmtutor.core.work import Work

_MOST_CELLS = 10_000

ALPHA = params.option("alpha", params.level, "The significance level.", "0.05")
DECISION = YesNo(
    yes=("reject", "dependent", "significant", "zamít", "závisl", "odrzuc", "zależn"),
    no=("keep", "kept", "retain", "accept", "independent", "insignificant", "přijím", "przyjm"),
)
REVERSED = Mistake(
    "decision-reversed",
    "reading the comparison the wrong way round",
    "A small p, or a statistic above the critical value, is what speaks against independence.",
    at=("reject", "reject_one_sided", "reject_two_sided"),
)


def check_size(counts: Counts) -> None:
    if len(counts.row_names) * len(counts.column_names) > _MOST_CELLS:
        raise InputError(f"The table has over {_MOST_CELLS:,} cells. Group values with --cut.")


def state_hypotheses(work: Work, counts: Counts, alpha: Number) -> None:
    with work.section("The table and the hypotheses"):
        work.add(counts.table(margins=True))
        work.say(
            "H₀: {pair} are independent. H₁: they are not. The significance level is α = {alpha}.",
            pair=counts.pair,
            alpha=alpha,
        )
        work.erratum(
            "α is the probability of rejecting independence when it holds. It is not the "
            "probability that the conclusion is true, as some notes put it."
        )


def verdict(reject: bool, counts: Counts, alpha: Number) -> Text:
    if reject:
        template = "we reject H₀ at α = {alpha}: the data indicate that {pair} are dependent"
    else:
        template = (
            "we do not reject H₀ at α = {alpha}: the data do not show that {pair} are dependent"
        )
    return Text(template, alpha=alpha, pair=counts.pair)


def without_empty_lines(work: Work, counts: Counts) -> Counts:
    rows = [i for i, total in enumerate(counts.row_totals) if total]
    columns = [j for j, total in enumerate(counts.column_totals) if total]
    kept = Counts(
        tuple(tuple(counts.cells[i][j] for j in columns) for i in rows),
        tuple(counts.row_names[i] for i in rows),
        tuple(counts.column_names[j] for j in columns),
        counts.attributes,
    )
    lines = zip(
        (*counts.row_names, *counts.column_names),
        (*counts.row_totals, *counts.column_totals),
        strict=True,
    )
    if empty := [name for name, total in lines if not total]:
        work.convention("a row or column with no cases is dropped. Here: {empty}.", empty=empty)
    return kept
