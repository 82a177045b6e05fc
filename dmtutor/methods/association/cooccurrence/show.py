"""The tables and sentences about pairs. `among` is the number of items, if some are left out."""

from collections.abc import Mapping, Sequence
from typing import Any

from dmtutor.answers.rules import Rule
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import at_least
from dmtutor.core.numbers import Matrix, Number
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work, narration
from dmtutor.methods.association.listing import first_and_more, listing
from dmtutor.methods.association.measures import dependence

words = Catalogue(__file__)

_MOST_TIES = 4
"""A rule is long, so a conclusion names fewer of them than `budget.SEVERAL`."""


def first_cells(names: list[str], counts: Matrix) -> dict[str, Any]:
    """For the step that asks for the table."""
    (a, b, *_), (count, both, *_) = names, counts[0]
    return {"labels": [names, names], "items": names, "a": a, "b": b, "count": count, "both": both}


def table(work: Work, names: list[str], counts: Matrix, n: int) -> None:
    work.say(words("table", n=n))
    work.table(["", *names], [[name, *row] for name, row in zip(names, counts, strict=True)])


@narration
def measures(work: Work, pairs: Sequence[tuple[str, str]], rules: Sequence[Rule]) -> None:
    """The steps just taken, as one table for each measure."""
    by_pair = {pair: ItemSet(pair) for pair in pairs}
    by_rule = {rule.left + rule.right: rule for rule in rules}
    with work.section(words.section("support")):
        _measure(work, "support", words("columns.pair"), by_pair)
    with work.section(words.section("confidence")):
        _measure(work, "confidence", words("columns.rule"), by_rule)
    with work.section(words.section("lift")):
        _measure(work, "lift", words("columns.pair"), by_pair)


def _measure(work: Work, measure: str, heading: Text, labels: Mapping[Any, Any]) -> None:
    work.say(words(f"formulas.{measure}"))
    rows = [(label, work.steps[measure, *pair].formula) for pair, label in labels.items()]
    listing(work, [heading, words(f"columns.{measure}")], rows)


def scores(of: Mapping[Any, Number]) -> list[Text]:
    return [words("score", x=x, of=each) for each, x in of.items()]


def never_together(work: Work, among: int | None) -> None:
    work.conclude(words("conclusions.no-pair-among" if among else "conclusions.no-pair", m=among))


def most_confident(
    work: Work, tied: Sequence[Rule], x: Number, lift: Number | None, among: int | None
) -> None:
    what = words("highest-confidence-among" if among else "highest-confidence", m=among)
    is_useless = lift is not None and at_least(1, lift)
    id = "conclusions.confident-without-lift" if is_useless else "conclusions.confident"
    work.conclude(words(id, highest=what, x=x, rules=_some(tied), rule=tied[0], lift=lift))


def highest_lift(work: Work, tied: Sequence[ItemSet], x: Number, among: int | None) -> None:
    what = words("highest-lift-among" if among else "highest-lift", m=among)
    items = words("items-of-each-pair" if tied[1:] else "two-items")
    id = f"conclusions.lift.{dependence(x)}"
    work.conclude(words(id, highest=what, x=x, pairs=_some(tied), items=items))


def _some(tied: Sequence[Any]) -> list[Any]:
    return list(tied) if len(tied) <= _MOST_TIES else first_and_more(tied, budget.PAIR)
