"""The initial centres of k-means: given, from a partition, or chosen among the rows."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, count
from random import Random
from typing import Any

import numpy as np

from dmtutor.answers.choice import CHOICE, Choice
from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, REAL
from dmtutor.core import budget, compare
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, minimum, var
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.work import Work
from dmtutor.methods.clustering.grouping import Grouping
from dmtutor.methods.clustering.kmeans import show, ties
from dmtutor.methods.clustering.kmeans.points import Clusters, Points
from dmtutor.methods.clustering.kmeans.update import new_centres
from dmtutor.methods.common import roulette, space

words = Catalogue(__file__)

MOST_CENTRES = 1000
MEASURED = ("farthest", "plus-plus")
"""The starts that need distances."""


def number_of_centres(
    data: Dataset, centres: Matrix | None, k: int | None, partition: Clusters | None, start: str
) -> int:
    """Refuses options that do not describe one start."""
    if partition and (centres or start in MEASURED or k not in (None, partition.k)):
        raise InputError(words("errors.partition-alone"))
    if start == "partition" and not partition and (centres or k is None):
        raise InputError(words("errors.no-partition"))
    given = (
        partition.k
        if partition
        else len(space.checked(centres, data, "--centres"))
        if centres
        else 0
    )
    if given > MOST_CENTRES:
        raise InputError(words("errors.too-many-centres", most=MOST_CENTRES))
    if k is None and start in MEASURED:
        raise InputError(words("errors.start-needs-k", start=start))
    if k is None and not given:
        raise InputError(words("errors.no-start"))
    if k and given and (k < given or (k > given and start == "first")):
        raise InputError(words("errors.k-and-centres", k=k, given=given))
    if k and k - given > data.n:
        raise InputError(words("errors.too-few-rows", k=k, n=data.n))
    return k or given


def read_partition(given: Grouping, data: Dataset) -> Clusters:
    labels = given.of_rows(list(map(data.row_name, range(data.n))), "--partition")
    if len(labels) != data.n:
        raise InputError(words("errors.one-label-each", n=data.n, given=len(labels)))
    order = sorted(set(labels), key=lambda label: (len(label), label))
    codes = {label: j for j, label in enumerate(order)}
    return Clusters(np.array([codes[label] for label in labels]), len(codes))


def in_turn(data: Dataset, k: int) -> Clusters:
    return Clusters(np.arange(data.n) % k, k)


def of_partition(work: Work, points: Points, partition: Clusters, update: str) -> Matrix:
    formula = new_centres(work, points, update, "keep", (), partition)
    show.centres_of(work, points, formula, partition, dropped=False)
    facts = show.groups(work, points, partition)
    return work.step(
        ("start", "centres"),
        FIRST_CENTRES[update],
        formula,
        ties=lambda answer: ties.reorderings([formula.value()], answer),
        **facts,
    )


def farthest_first(work: Work, points: Points, centres: Matrix | None, k: int) -> Matrix:
    """Each further centre is the row that is farthest from its nearest centre."""
    work.say(words("start-farthest" if centres else "start-farthest-from-row"))
    centres = centres or (points.point(0),)
    while len(centres) < k:
        sheet = _sheet(work, points, centres)
        gaps = _gaps(sheet, points, centres, squared=False)
        if points.worked:
            scores = sheet.decide({points.name(row): gaps[row] for row in points.worked})
            row = list(scores).index(sheet.choose("row", FARTHEST, highest=scores, gaps=list(gaps)))
            show.farthest(sheet, len(centres) + 1, compare.highest(scores))
        else:
            row = int(compare.at_least(gaps, gaps.max()).argmax())
        centres = (*centres, points.point(row))
    return centres


def plus_plus(
    work: Work, points: Points, centres: Matrix | None, k: int, spins: Vector | None, seed: int
) -> Matrix:
    """A row is drawn in proportion to its squared distance from the nearest centre so far."""
    centres = centres or ()
    if spins and len(spins) != k - len(centres):
        raise InputError(words("errors.one-spin-each", n=k - len(centres), given=len(spins)))
    numbers = iter(spins) if spins else _random_numbers(seed, points.n)
    work.say(words("start-plus-plus"))
    work.say(roulette.RULE)
    if not spins:
        work.aside(words("seeded", seed=str(seed)))
    if not centres:
        row = int((r := next(numbers)) * points.n)
        work.say(words("first-drawn", n=points.n, r=r, row=points.name(row)))
        centres = (points.point(row),)
    while len(centres) < k:
        sheet, r = _sheet(work, points, centres), next(numbers)
        squares = _gaps(sheet, points, centres, squared=True)
        if points.worked:
            row = _drawn(sheet, points, squares, r, len(centres) + 1)
        else:
            row = roulette.pick(np.cumsum(squares / squares.sum()).tolist(), float(r))
        centres = (*centres, points.point(row))
    return centres


def _drawn(sheet: Work, points: Points, squares: Vector, r: Number, j: int) -> int:
    def shares(symbol: str, weights: Any) -> Expr:
        return cells(var(symbol, each) / var(f"Σ {symbol}", sum(weights)) for each in weights)

    (names,), slip = show.rows(points), {LINEAR: lambda: shares("D", [x**0.5 for x in squares])}
    formula = shares("D^2", squares)
    p = sheet.step("probabilities", PROBABILITIES, formula, instead=slip, labels=[names])
    totals = list(accumulate(p))
    name = names[sheet.decide(roulette.pick(totals, r))]
    at_edge = names[roulette.pick_before_edge(totals, r)]
    sheet.say(words("drawn", totals=totals, r=r, row=name, j=j))
    tied = [at_edge] if at_edge != name else []
    return names.index(
        sheet.step("row", DRAWN, name, kind=Choice(names), ties=tied, r=r, totals=totals)
    )


def _gaps(sheet: Work, points: Points, centres: Matrix, squared: bool) -> Any:
    """D or D² of each row: a vector where the rows are worked, and else an array."""
    centres = centres[-1:] if centres[1:] and sheet.makes(LAST_ONLY) else centres
    gaps: Any
    if not points.worked:
        gaps = points.gaps(centres) ** (1 + squared)
    else:
        symbol = "d(x, c)^2" if squared else "d(x, c)"
        measure = points.squared if squared else points.distance
        formula = cells(
            minimum(var(symbol, measure(row, c)) for c in centres)
            if centres[1:]
            else var(symbol, measure(row, centres[0]))
            for row in points.worked
        )
        key, quantity = ("squares", SQUARES) if squared else ("distances", GAPS)
        gaps = sheet.step(key, quantity, formula, labels=show.rows(points))
    if not np.any(gaps):
        raise InputError(words("errors.too-few-different", k=len(centres)))
    return gaps


def _sheet(work: Work, points: Points, centres: Matrix) -> Work:
    j, metric = len(centres) + 1, space.metric_name(points.metric)
    shown = bool(points.worked) and work.shows(j, budget.SEVERAL)
    sheet = work.part("start", j, shown=shown, j=j, centres=list(centres), metric=metric)
    sheet.say(words("next-centre", j=j, centres=list(centres), n=len(centres)))
    show.one_distance(sheet, points, centres)
    return sheet


def _random_numbers(seed: int, n: int) -> Iterator[Number]:
    """Short enough to write down, and long enough to reach each of n rows."""
    rng, scale = Random(seed), 10 ** (len(str(n)) + 2)
    return (Fraction(rng.randrange(scale), scale) for _ in count())


FIRST_CENTRES = {
    "mean": words.quantity("first-centres", REAL.matrix),
    "median": words.quantity("first-medians", REAL.matrix),
}
GAPS = words.quantity("gaps", NON_NEGATIVE.vector)
SQUARES = words.quantity("squares", NON_NEGATIVE.vector)
PROBABILITIES = words.quantity("probabilities", PROBABILITY.vector)
FARTHEST = words.quantity("farthest", CHOICE)
DRAWN = words.quantity("drawn", CHOICE)

LAST_ONLY = words.mistake("last-centre-only")
LINEAR = words.mistake("distances-not-squared")
