# mypy: ignore-errors
# OLD
"""A filter scores each attribute by itself, and keeps the best."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from typing import Any

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.answers.ordered import Ordered
from dmtutor.answers.subset import Subset
from dmtutor.core.blocks import Bars
from dmtutor.core.compare import at_least, close, lowest
from dmtutor.core.dataset import Ints
from dmtutor.core.formula import Expr, total
from dmtutor.core.method import Result
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text, plain
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import entropy, weighted
from dmtutor.methods.preprocessing._cells import Cells
from dmtutor.methods.preprocessing._labelling import BY_OBSERVED, misfit_terms
from dmtutor.methods.preprocessing._splitting import UNWEIGHTED, unweighted

_SHOWN_ATTRIBUTES, _MOST_WORKED_CELLS, _MOST_PAIRED, _MOST_DRAWN = 5, 60, 12, 12

CHI2 = Quantity(
    "χ^2({a})",
    "What is χ² for {a} against {target}, without Yates's correction?",
    "Count {a} against {target}, and compare the counts with those that independence would give.",
    NON_NEGATIVE,
)
ENTROPY = Quantity(
    "H({target} | {a})",
    "What is the conditional entropy H({target} | {a}), in bits?",
    "Find how mixed the classes are for each value, and weight that by the value's share of rows.",
    NON_NEGATIVE,
)
RANKING = Quantity(
    "",
    "Rank the attributes by {score}, the most useful first.",
    "A useful attribute is one on which the class depends.",
    rule="A high χ² is good, and so is a low conditional entropy.",
    working="Compare {scores}.",
)
SELECTED = Quantity(
    "",
    "Which attributes does the filter select, if it keeps {keep}?",
    "A filter goes by each attribute's own score, and by nothing else.",
    rule="Keep the top of the ranking.",
    working="The ranking is {ranking}.",
)
PAIR = Quantity(
    "",
    "Which two attributes, taken together, leave the lowest conditional entropy of the class?",
    "Attributes that say nothing by themselves may decide the class between them.",
    rule="For each pair, group the rows by both values, and see how mixed the groups are.",
    working="Compare {scores}.",
)

BACKWARDS = Mistake(
    "ranking-reversed",
    "ranking from the wrong end",
    "A useful attribute has a high χ², but leaves a low entropy.",
)
GAIN = Mistake(
    "gain-for-entropy",
    "giving the information gain, which ranks the attributes alike",
    "Here the entropy that remains is wanted.",
    convention=True,
)
TOP_TWO = Mistake(
    "top-two",
    "pairing the two attributes that are best by themselves",
    "Judge each pair by its combinations of values.",
)
MISTAKES = (BY_OBSERVED, UNWEIGHTED, BACKWARDS, GAIN, TOP_TWO)


def filtered(work: Work, cells: Cells, by: str, keep: int) -> Result:
    with work.section("Score each attribute"):
        _explain(work, cells, by)
        scores: dict[str, Number] = {}
        for j, a in enumerate(cells.names):
            with work.quiet(not work.within(j, _SHOWN_ATTRIBUTES)):
                scores[a] = _score(work, cells, a, by)
        if not work.within(len(scores) - 1, _SHOWN_ATTRIBUTES):
            work.aside("The other attributes are scored likewise. --full shows them.")
    merits = {a: x if by == "chi2" else -x for a, x in scores.items()}
    name = "χ²" if by == "chi2" else "conditional entropy"
    with work.section("The choice"):
        ranking = _ranking(work, merits, scores, name)
        if 1 < len(ranking) <= _MOST_DRAWN:
            work.add(Bars(f"Attributes by {name}", ranking, [scores[a] for a in ranking]))
        else:
            work.table(["attribute", name], [(a, scores[a]) for a in ranking])
        selected = _selected(work, cells, ranking, merits, keep)
        tied = keep < len(ranking) and close(merits[ranking[keep - 1]], merits[ranking[keep]])
        work.conclude(
            "By {name}, the filter keeps {selected}."
            + " {last} ties with {next} for the last place, so either is right." * tied,
            name=name,
            selected=list(selected),
            last=ranking[keep - 1],
            next=ranking[keep % len(ranking)],
        )
    result = {by: scores, "ranking": ranking, "selected": selected}
    if 2 < len(ranking) <= _MOST_PAIRED:
        with work.section("What a filter cannot see"):
            result["best_pair"] = _best_pair(work, cells, cells.set_of(ranking[:2]))
    return result


def _explain(work: Work, cells: Cells, by: str) -> None:
    work.say(
        "A filter builds no model. It scores each attribute by itself, here by "
        + (
            "χ² against the class. With n_t rows of a value in class t, independence would give "
            "e_t = the value's rows × the share of class t. The higher χ², the more useful."
            if by == "chi2"
            else "the entropy of the class that remains once the attribute is known, in bits. "
            "The lower that is, the more useful."
        )
    )
    if len({len(column.labels) for column in cells.columns.values()}) > 1:
        work.say("The score favours attributes with many values, so compare them with care.")
    if by == "chi2":
        work.convention("attributes are ranked by χ² itself, with no continuity correction.")


def _conditional(counts: Ints) -> float:
    """For any number of values at once."""
    sizes = counts.sum(axis=1)
    return float(sizes @ entropy(list(counts.T)).value() / sizes.sum()) + 0.0


def _score(work: Work, cells: Cells, a: str, by: str) -> Any:
    counts = work.once(cells.counts, ItemSet([a]))
    worked = counts.size <= _MOST_WORKED_CELLS
    rows = plain(counts if worked else counts[:2])
    sizes, classes = list(map(sum, rows)), plain(counts.sum(axis=0))
    shares = tuple(Fraction(size, cells.n) for size in classes)
    slips: dict[Mistake, Callable[[], Expr]]
    if by == "chi2":

        def summed(by_observed: bool = False) -> Expr:
            return total(t for row in rows for t in misfit_terms(row, shares, by_observed))

        formula, slips = summed(), {BY_OBSERVED: lambda: summed(True)}
    else:
        entropies = [entropy(row).value() for row in rows]
        formula, before = weighted(sizes, entropies), entropy(classes)
        slips = {UNWEIGHTED: lambda: unweighted(entropies), GAIN: lambda: before - formula}
    _show_counts(work, cells, a, counts, by)
    fields: dict[str, Any] = {"a": a, "target": cells.target.name}
    quantity = CHI2 if by == "chi2" else ENTROPY
    if worked:
        return work.step((by, a), quantity, formula, instead=slips, **fields)
    bulk = work.once(_bulk_score, cells, a, by)
    rule = Text("Work out {formula} over all {m} values.", formula=formula, m=len(counts))
    quantity = quantity._replace(rule="{rule}", working="{rule}")
    return work.step((by, a), quantity, bulk, rule=rule, **fields)


def _bulk_score(cells: Cells, a: str, by: str) -> float:
    counts = cells.counts(ItemSet([a]))
    if by == "entropy":
        return _conditional(counts)
    shares = plain(counts.sum(axis=0) / cells.n)
    return float(total(misfit_terms(list(counts.T), shares)).value().sum())


def _show_counts(work: Work, cells: Cells, a: str, counts: Ints, by: str) -> None:
    labels, sizes = cells.columns[a].labels, plain(counts.sum(axis=0))

    def row(v: int) -> list[Any]:
        seen = plain(counts[v])
        expected = tuple(sum(seen) * size / cells.n for size in sizes)
        return [labels[v], *seen, expected if by == "chi2" else entropy(seen)]

    last = "expected" if by == "chi2" else Text("H_v")
    work.table([a, *cells.target.labels, last], range(len(labels)), row)


def _ranked(merits: Mapping[str, Number]) -> tuple[str, ...]:
    return tuple(sorted(merits, key=lambda a: -float(f"{float(merits[a]):.10g}")))


def _ranking(
    work: Work, merits: dict[str, Number], scores: dict[str, Number], name: str
) -> tuple[str, ...]:
    right = _ranked(merits)

    def ties(answer: Sequence[str]) -> list[Sequence[str]]:
        alike = (close(merits[a], merits[b]) for a, b in zip(answer, right, strict=True))
        return [answer] if set(answer) == set(right) and all(alike) else []

    ranking: tuple[str, ...] = work.step(
        "ranking",
        RANKING,
        right,
        kind=Ordered(merits),
        ties=ties,
        instead={BACKWARDS: _ranked({a: -x for a, x in merits.items()})},
        score=name,
        scores=[Text("{x} for {a}", a=a, x=x) for a, x in scores.items()],
    )
    return ranking


def _selected(
    work: Work, cells: Cells, ranking: tuple[str, ...], merits: dict[str, Number], keep: int
) -> Any:
    def ties(answer: ItemSet) -> list[ItemSet]:
        left = [x for a, x in merits.items() if a not in answer]
        best = len(answer) == keep and all(at_least(merits[a], x) for a in answer for x in left)
        return [answer] * best

    return work.step(
        "selected",
        SELECTED,
        cells.set_of(ranking[:keep]),
        kind=Subset(cells.names),
        ties=ties,
        instead={BACKWARDS: cells.set_of(_ranked(merits)[-keep:])},
        keep=keep,
        ranking=list(ranking),
    )


def _pair_entropies(cells: Cells) -> dict[ItemSet, float]:
    return {p: _conditional(cells.counts(p)) for p in map(ItemSet, combinations(cells.names, 2))}


def _best_pair(work: Work, cells: Cells, top: ItemSet) -> Any:
    left = work.once(_pair_entropies, cells)
    first, *ties = best = lowest(left, left.__getitem__)
    pair = work.step(
        "best_pair",
        PAIR,
        first,
        kind=Subset(cells.names),
        ties=ties,
        instead={TOP_TWO: top},
        scores=[Text("{x} for {pair}", pair=p, x=x) for p, x in left.items()],
    )
    work.say(
        "Attributes may repeat each other, or tell much only together. Here, though, no pair "
        "leaves less class entropy than the filter's top two, {top}, with {x}."
        if top in best
        else "Attributes may repeat each other, or tell much only together. Here the filter's top "
        "two, {top}, leave a class entropy of {x}, but {pair} leave {least}. Only a method that "
        "judges whole sets, as a wrapper does, can see that.",
        top=list(top),
        x=left.get(top),
        pair=list(first),
        least=left[first],
    )
    return pair
