"""A filter scores each attribute by itself, and keeps the best: by χ², or by entropy."""

from collections.abc import Mapping, Sequence
from functools import cmp_to_key
from itertools import combinations

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.answers.ordered import Ordered
from dmtutor.answers.subset import Subset
from dmtutor.core import budget
from dmtutor.core.arithmetic import divide
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import above, at_least, close
from dmtutor.core.formula import Expr, total, var
from dmtutor.core.method import Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Instead
from dmtutor.core.text import ItemSet, plain
from dmtutor.core.work import Work
from dmtutor.methods.common.impurity import entropy
from dmtutor.methods.preprocessing.measures import (
    BY_OBSERVED,
    UNWEIGHTED,
    ClassCounts,
    chi_squared,
    unweighted,
)
from dmtutor.methods.preprocessing.select import show
from dmtutor.methods.preprocessing.select.table import NominalTable

words = Catalogue(__file__)

Scores = Mapping[str, Number]
_MOST_WORKED_CELLS = 2 * budget.PAGE


def filter_by(work: Work, table: NominalTable, by: str, keep: int) -> Result:
    with work.section(words.section("score-each-attribute")):
        show.filter_method(work, table, by)
        scores = {
            a: score(work.part(shown=work.shows(j, show.ATTRIBUTES)), table, a, by)
            for j, a in enumerate(table.names, 1)
        }
        if not work.shows(len(scores), show.ATTRIBUTES):
            work.aside(words("filter.scores-left-out"))

    merits = {a: x if by == "chi2" else -x for a, x in scores.items()}
    with work.section(words.section("the-choice")):
        ranking = rank(work, merits, scores, by)
        selected = top_of(work, table, ranking, merits, keep)
        tied = keep < len(ranking) and close(merits[ranking[keep - 1]], merits[ranking[keep]])
        show.filter_choice(work, by, ranking, scores, selected, keep, tied)

    result: Result = {by: scores, "ranking": ranking, "selected": selected}
    if 2 < len(ranking) <= budget.LINE:
        with work.section(words.section("what-a-filter-cannot-see")):
            result["best_pair"] = best_pair(work, table, table.set_of(ranking[:2]))
    return result


def chi2(values: Sequence[ClassCounts], classes: Vector, by_observed: bool = False) -> Expr:
    """Σ (n_t − e_t)²/e_t over all values and classes. The higher, the more useful."""
    priors = tuple(divide(size, sum(classes)) for size in classes)
    return chi_squared(values, priors, by_observed)


def conditional_entropy(values: Sequence[ClassCounts], classes: Vector) -> Expr:
    """Σ n_v/n·H_v over all values. The lower, the more useful."""
    n = var("n", sum(classes))
    return total(var("n_v", sum(v)) / n * var("H_v", entropy(v).value()) for v in values)


def formula(by: str, values: Sequence[ClassCounts], classes: Vector) -> Expr:
    return chi2(values, classes) if by == "chi2" else conditional_entropy(values, classes)


def score(work: Work, table: NominalTable, a: str, by: str) -> Number:
    counts, target = work.once(table.counts, ItemSet([a])), table.target.name
    classes = plain(counts.sum(axis=0))
    show.contingency_table(work, table, a, counts, by)
    if counts.size <= _MOST_WORKED_CELLS:
        values = plain(counts)
        worked, slips = formula(by, values, classes), _slips(by, values, classes)
        return work.step((by, a), SCORE[by], worked, instead=slips, a=a, target=target)
    symbols = formula(by, plain(counts[: budget.PAIR]), classes)
    how = words("filter.many-values", formula=symbols, m=len(counts))
    quantity = SCORE[by]._replace(rule="{how}", working="{how}")
    value = work.once(score_on_arrays, table, ItemSet([a]), by)
    return work.step((by, a), quantity, value, a=a, target=target, how=how)


def score_on_arrays(table: NominalTable, names: ItemSet, by: str) -> float:
    """The same formula, for all values at once."""
    counts = table.counts(names)
    terms = formula(by, [list(counts.T)], plain(counts.sum(axis=0, dtype=float))).value()
    return float(terms.sum()) + 0.0


def _slips(by: str, values: Sequence[ClassCounts], classes: Vector) -> Instead:
    if by == "chi2":
        return {BY_OBSERVED: lambda: chi2(values, classes, by_observed=True)}
    return {
        UNWEIGHTED: lambda: unweighted([entropy(v).value() for v in values]),
        GAIN: lambda: entropy(classes) - conditional_entropy(values, classes),
    }


def best_first(merits: Scores) -> tuple[str, ...]:
    """Attributes that tie keep their order."""

    def order(a: str, b: str) -> int:
        return int(above(merits[b], merits[a])) - int(above(merits[a], merits[b]))

    return tuple(sorted(merits, key=cmp_to_key(order)))


def rank(work: Work, merits: Scores, scores: Scores, by: str) -> tuple[str, ...]:
    ranking = best_first(merits)

    def ties(answer: Sequence[str]) -> list[Sequence[str]]:
        alike = (close(merits[a], merits[b]) for a, b in zip(answer, ranking, strict=True))
        return [answer] if set(answer) == set(ranking) and all(alike) else []

    return work.step(
        "ranking",
        RANKING,
        ranking,
        kind=Ordered(merits),
        ties=ties,
        instead={BACKWARDS: lambda: best_first({a: -x for a, x in merits.items()})},
        score=words(f"scores.{by}"),
        scores=[words("filter.score", x=x, a=a) for a, x in scores.items()],
    )


def top_of(
    work: Work, table: NominalTable, ranking: tuple[str, ...], merits: Scores, keep: int
) -> ItemSet:
    def ties(answer: ItemSet) -> list[ItemSet]:
        others = [x for a, x in merits.items() if a not in answer]
        best = all(at_least(merits[a], x) for a in answer for x in others)
        return [answer] if len(answer) == keep and best else []

    return work.step(
        "selected",
        SELECTED,
        table.set_of(ranking[:keep]),
        kind=Subset(table.names),
        ties=ties,
        instead={BACKWARDS: lambda: table.set_of(best_first(merits)[-keep:])},
        keep=keep,
        ranking=list(ranking),
    )


def best_pair(work: Work, table: NominalTable, top_two: ItemSet) -> ItemSet:
    """The two attributes that together leave the lowest entropy need not be the top two."""
    pairs = map(ItemSet, combinations(table.names, 2))
    entropies = {pair: work.once(score_on_arrays, table, pair, "entropy") for pair in pairs}
    scores = [words("filter.score", x=x, a=pair) for pair, x in entropies.items()]
    kind, slip = Subset(table.names), {TOP_TWO: top_two}
    best = work.choose("best_pair", PAIR, lowest=entropies, kind=kind, instead=slip, scores=scores)
    show.pairs(work, entropies, top_two)
    return best


SCORE = {
    "chi2": words.quantity("chi2", NON_NEGATIVE),
    "entropy": words.quantity("entropy", NON_NEGATIVE),
}
RANKING = words.quantity("ranking", Ordered(()))
SELECTED = words.quantity("filter-selected", Subset(()))
PAIR = words.quantity("pair", Subset(()))

BACKWARDS = words.mistake("ranking-reversed")
GAIN = words.mistake("gain-for-entropy", convention=True)
TOP_TWO = words.mistake("top-two")
MISTAKES = (BY_OBSERVED, UNWEIGHTED, BACKWARDS, GAIN, TOP_TWO)
