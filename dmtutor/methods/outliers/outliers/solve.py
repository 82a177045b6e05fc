"""Outlier scores from the k nearest neighbours.

distance   the distance to the k-th nearest neighbour, which finds global outliers
density    1 over the mean distance to the k nearest, and that relative to the neighbours' density
lof        the local outlier factor, which does the like with reachability distances

A score is None where rows with equal values make a density infinite.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations, islice, product
from math import isnan

from dmtutor.answers.choice import CHOICE, Choice
from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.answers.reading.names import name_meant
from dmtutor.answers.subset import Subset
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close, highest, lowest
from dmtutor.core.distances import Distances
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, maximum, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet
from dmtutor.core.unworkable import Unworkable
from dmtutor.core.work import Work
from dmtutor.methods.common import space
from dmtutor.methods.outliers.outliers import scores, show
from dmtutor.methods.outliers.outliers.neighbourhoods import Near, Pairs
from dmtutor.methods.outliers.outliers.rows import OWN_NEIGHBOUR, Rows

words = Catalogue(__file__)

Scores = dict[int, Number | None]
SCORES = {"distance": "distance", "density": "relative_density", "lof": "lof"}
"""The key of the score that each --by ranks the rows by."""
_MOST_ROWS, _MOST_NEIGHBOURS = 20_000, 100


def outliers(work: Work, data: Distances, k: int, by: str | None, row: str | None) -> Result:
    check(data, k)
    rows, ways = Rows(work, data, k), [by] if by else list(SCORES)
    result: Result = {}
    if row is not None:
        asked = [row_meant(row, rows.names)]
    elif data.n <= budget.PAGE or (data.hand_sized and data.n * k <= budget.TYPED):
        asked = list(range(data.n))
    else:
        result = dict(work.once(scores_of_all, rows.pairs(k), k, tuple(rows.names)))
        tops = (most_outlying(way, result[SCORES[way]])[:1] for way in ways)
        asked = sorted({rows.names.index(name) for top in tops for name in top}) or [0]
        work.aside(words("only-the-strongest", rows=list(rows.named(asked))))

    show.neighbours(work, rows, asked, depth=max(map(list(SCORES).index, ways)))
    kth: Scores = {}
    for way in ways:
        with work.section(words.section(way)):
            found = WAYS[way](work, rows, asked, kth)
            for key, values in found.items():
                result[key] = result.get(key, {}) | {rows.names[x]: values[x] for x in values}
            if row is None:
                result.setdefault("strongest", {})[way] = strongest(work, rows, way, result)
            else:
                show.one_row(work, rows, way, asked[0], found[SCORES[way]][asked[0]])
    tops = (most_outlying(way, result[SCORES[way]]) for way in ways)
    # Left unevaluated unless a figure is drawn.
    outlying = (name for top in tops if len(top) < data.n for name in top)
    marked = outlying if row is None else rows.named(asked)
    show.figure(work, rows, marked, is_chosen=row is not None)
    return result


def by_distance(work: Work, rows: Rows, asked: list[int], kth: Scores) -> dict[str, Scores]:
    work.say(words("method.distance", k=rows.k))
    found: Scores = {x: k_distance(work, rows, x, kth) for x in asked}
    show.worked(work, rows, "distance", found)
    return {"distance": found}


def k_distance(work: Work, rows: Rows, x: int, kth: Scores) -> Number:
    if (known := kth.get(x)) is None:
        terms = [var("d(x, y)", rows.distance(x, y)) for y in rows.first(x)]
        slips = {MEAN_DISTANCE: total(terms) / rows.k, SUMMED_DISTANCE: total(terms)}
        step = of_row(work, rows, x).step
        known = kth[x] = step(("distance", rows.names[x]), DISTANCE, maximum(terms), instead=slips)
    return known


def by_density(work: Work, rows: Rows, asked: list[int], kth: Scores) -> dict[str, Scores]:
    k, chosen = rows.k, {x: k_nearest(work, rows, x) for x in asked}
    densities: Scores = {}
    for x in dict.fromkeys([*asked, *(y for each in chosen.values() for y in each)]):
        summed = total(var("d(x, y)", rows.distance(x, y)) for y in chosen.get(x, rows.first(x)))
        formula = scores.density(k, summed) if summed.value() else None
        slips = {NOT_INVERTED: summed / k, NO_MEAN: 1 / summed}
        step, key = of_row(work, rows, x).step, ("density", rows.names[x])
        routes = [1 / (summed / k)] if formula else []
        densities[x] = step(key, DENSITY, formula, instead=slips, routes=routes)
    show.densities(work, rows, chosen, densities)
    relative = {x: relative_density(work, rows, x, chosen[x], densities) for x in asked}
    work.say(words("method.relative-density"))
    show.worked(work, rows, "relative_density", relative)
    return {"density": densities, "relative_density": relative}


def k_nearest(work: Work, rows: Rows, x: int) -> list[int]:
    """Of rows that tie for the last place, any will do."""
    first = rows.first(x)

    def ties(answer: ItemSet) -> list[ItemSet]:
        choices = [rows.named(each) for each in other_choices(rows, x)]
        return [each for each in choices if set(each) == set(answer)] + choices[: budget.SEVERAL]

    names = of_row(work, rows, x).step(
        ("neighbours", rows.names[x]),
        NEIGHBOURS,
        rows.named(first),
        kind=Subset(rows.names),
        ties=ties if len(rows.near(x)) > rows.k else (),
        kth=rows.near(x)[first[-1]],
    )
    if len(names) != rows.k:
        raise Unworkable
    return first if names == rows.named(first) else list(map(rows.names.index, names))


def other_choices(rows: Rows, x: int) -> Iterator[list[int]]:
    near = rows.near(x)
    tied = [y for y in near if close(near[y], near[rows.first(x)[-1]])]
    sure = [y for y in near if y not in tied]
    for each in islice(combinations(tied, rows.k - len(sure)), 1, budget.STEPS):
        yield [*sure, *each]


def relative_density(
    work: Work, rows: Rows, x: int, chosen: list[int], densities: Scores
) -> Number | None:
    def known(y: int) -> Number | None:
        summed = sum(rows.near(y)[z] for z in rows.first(y))
        true = scores.density(rows.k, var("Σ", summed)).value() if summed else None
        return densities.get(y, true)

    def among(others: list[int]) -> Expr | None:
        if None in (values := list(map(known, others))) or densities[x] is None:
            return None
        summed = total(var("density(y)", value) for value in values)
        return scores.relative_density(densities[x], len(others), summed)

    def ties(_: object) -> list[Number | None]:
        others = map(among, other_choices(rows, x))
        return [*limit, *(each.value() if each else None for each in others)]

    formula, name = among(chosen), rows.names[x]
    is_open = len(rows.near(x)) > rows.k and not work.is_given("neighbours", name)
    slips = {UPSIDE_DOWN: 1 / formula, NO_MEAN: formula / rows.k} if formula else {}
    # A finite density over an infinite one may also be read as 0.
    limit = [0] if formula is None and densities[x] is not None else []
    step, key = of_row(work, rows, x).step, ("relative_density", name)
    return step(key, RELATIVE, formula, instead=slips, ties=ties if is_open else limit)


def by_lof(work: Work, rows: Rows, asked: list[int], kth: Scores) -> dict[str, Scores]:
    hoods = {x: neighbourhood(work, rows, x) for x in asked}
    for y in [y for each in hoods.values() for y in each if y not in hoods]:
        hoods[y] = rows.first(y) if work.makes(TIES_DROPPED) else list(rows.near(y))
    reaches: dict[int, Near] = {}
    lrds: Scores = {}
    for x, hood in hoods.items():
        reaches[x] = {y: reach(work, rows, x, y, kth) for y in hood}
        lrds[x] = reachability_density(work, rows, x, reaches[x])
    show.reachability(work, rows, reaches, lrds)
    factors: Scores = {}
    for x in asked:
        formula, routes, others = None, [], [lrds[y] for y in hoods[x]]
        if lrds[x] is not None and None not in others:
            formula = scores.lof(lrds[x], len(others), total(var("lrd(y)", y) for y in others))
            routes = [
                total(var("lrd(y)", y) / var("lrd(x)", lrds[x]) for y in others) / len(others)
            ]
        slips = {UPSIDE_DOWN: 1 / formula, NO_MEAN: formula * len(others)} if formula else {}
        step, key = of_row(work, rows, x).step, ("lof", rows.names[x])
        ties = lofs_of_k(rows, x) if work.makes(TIES_DROPPED) else ()
        factors[x] = step(key, LOF, formula, instead=slips, routes=routes, ties=ties)
    work.say(words("method.lof"))
    show.worked(work, rows, "lof", factors)
    return {"lrd": lrds, "lof": factors}


def neighbourhood(work: Work, rows: Rows, x: int) -> list[int]:
    near = rows.near(x)
    names = of_row(work, rows, x).step(
        ("neighbourhood", rows.names[x]),
        NEIGHBOURHOOD,
        rows.named(near),
        kind=Subset(rows.names),
        instead={TIES_DROPPED: rows.named(rows.first(x))},
        ties=list(map(rows.named, exactly_k(rows, x))) if work.makes(TIES_DROPPED) else (),
        kth=max(near.values()),
    )
    if not names:
        raise Unworkable
    return list(near) if names == rows.named(near) else list(map(rows.names.index, names))


def reach(work: Work, rows: Rows, x: int, y: int, kth: Scores) -> Number:
    d, of_y = rows.distance(x, y), k_distance(work, rows, y, kth)
    slips = {PLAIN_DISTANCE: var("d(x, y)", d), OWN_K_DISTANCE: max(rows.near(x).values())}
    key, step = ("reach", *rows.named((x, y))), of_row(work, rows, x).step
    return step(key, REACH, scores.reach(of_y, d), instead=slips, y=rows.names[y])


def reachability_density(work: Work, rows: Rows, x: int, reaches: Near) -> Number | None:
    summed = total(var("reach(x, y)", each) for each in reaches.values())
    formula = scores.lrd(len(reaches), summed) if summed.value() else None
    slips = {NOT_INVERTED: summed / len(reaches), NO_MEAN: 1 / summed}
    step, routes = of_row(work, rows, x).step, [1 / (summed / len(reaches))] if formula else []
    ties = list(lrds_of_k(rows, x).values()) if work.makes(TIES_DROPPED) else ()
    return step(("lrd", rows.names[x]), LRD, formula, instead=slips, routes=routes, ties=ties)


def exactly_k(rows: Rows, x: int) -> list[list[int]]:
    """Under the convention that drops ties, any of the tied rows may be kept."""
    return [rows.first(x), *islice(other_choices(rows, x), budget.SEVERAL)]


def lrds_of_k(rows: Rows, x: int) -> dict[tuple[int, ...], Number]:
    reaches = {y: scores.reach(max(rows.near(y).values()), d) for y, d in rows.near(x).items()}
    sums = {tuple(hood): total(reaches[y] for y in hood) for hood in exactly_k(rows, x)}
    return {hood: scores.lrd(rows.k, each).value() for hood, each in sums.items() if each.value()}


def lofs_of_k(rows: Rows, x: int) -> list[Number]:
    return [
        scores.lof(own, rows.k, var("Σ", sum(others))).value()
        for hood, own in lrds_of_k(rows, x).items()
        for others in islice(product(*({*lrds_of_k(rows, y).values()} for y in hood)), budget.LINE)
    ]


def strongest(work: Work, rows: Rows, way: str, result: Result) -> str | None:
    values = result[SCORES[way]]
    tied = most_outlying(way, values)
    show.strongest(work, rows, way, values, tied)
    if not tied:
        return None
    return work.step(
        ("strongest", way),
        STRONGEST,
        tied[0],
        kind=Choice(rows.names),
        ties=tied[1:],
        ranked=values,
        measure=words(f"scores.{way}"),
        rule=words(f"outlying.{way}"),
    )


def most_outlying(way: str, values: Mapping[str, Number | None]) -> list[str]:
    defined = {name: value for name, value in values.items() if value is not None}
    return (lowest if way == "density" else highest)(defined) if defined else []


def of_row(work: Work, rows: Rows, x: int) -> Work:
    """For the steps of a row, which `show` writes as tables."""
    return work.part(shown=False, x=rows.names[x], k=rows.k)


def scores_of_all(pairs: Pairs, k: int, names: tuple[str, ...]) -> Result:
    return {
        key: dict(zip(names, [None if isnan(x) else x for x in values.tolist()], strict=True))
        for key, values in scores.of_all_rows(pairs, k).items()
    }


def row_meant(text: str, names: list[str]) -> int:
    """By its name, or else by its number."""
    if (name := name_meant(text, names)) is not None:
        return names.index(name)
    if text.strip() not in map(str, range(1, len(names) + 1)):
        raise InputError(words("errors.no-row", text=text, first=names[0], n=len(names)))
    return int(text) - 1


def check(data: Distances, k: int) -> None:
    if k >= data.n:
        id = "errors.too-few-rows" if data.n > 1 else "errors.one-row"
        raise InputError(words(id, k=k, n=data.n, most=data.n - 1))
    if data.n > _MOST_ROWS:
        raise InputError(words("errors.too-many-rows", n=data.n, most=_MOST_ROWS))


WAYS = {"distance": by_distance, "density": by_density, "lof": by_lof}

DISTANCE = words.quantity("distance", NON_NEGATIVE)
NEIGHBOURS = words.quantity("neighbours", Subset(()))
DENSITY = words.quantity("density", NON_NEGATIVE)
RELATIVE = words.quantity("relative-density", NON_NEGATIVE)
NEIGHBOURHOOD = words.quantity("neighbourhood", Subset(()))
REACH = words.quantity("reach", NON_NEGATIVE)
LRD = words.quantity("lrd", NON_NEGATIVE)
LOF = words.quantity("lof", NON_NEGATIVE)
STRONGEST = words.quantity("strongest", CHOICE)

MEAN_DISTANCE = words.mistake("mean-distance", convention=True, at=("distance.*",))
SUMMED_DISTANCE = words.mistake("summed-distance", convention=True, at=("distance.*",))
NOT_INVERTED = words.mistake("not-inverted")
NO_MEAN = words.mistake("no-mean")
UPSIDE_DOWN = words.mistake("upside-down")
TIES_DROPPED = words.mistake("ties-dropped", convention=True)
PLAIN_DISTANCE = words.mistake("plain-distance")
OWN_K_DISTANCE = words.mistake("own-k-distance")

METHOD = Method(
    "outliers",
    words("title"),
    outliers,
    (
        sources.points(),
        params.option("k", params.whole(1, _MOST_NEIGHBOURS), words("options.k"), "2"),
        params.option("by", params.one_of(*SCORES), words("options.by")),
        params.option("row", str, words("options.row")),
    ),
    example='"A(1,1) B(2,1) C(1,2) D(2,2) E(3,5)" --k 2 --metric manhattan --row E',
    final=("strongest.*", "lof.*", "relative_density.*", "distance.*"),
    trail=("neighbours.*", "density.*", "neighbourhood.*", "distance.*", "reach.**", "lrd.*"),
    mistakes=(
        *(OWN_NEIGHBOUR, space.MANHATTAN, space.SQUARED, space.EUCLIDEAN),
        *(MEAN_DISTANCE, SUMMED_DISTANCE, NOT_INVERTED, NO_MEAN, UPSIDE_DOWN),
        *(TIES_DROPPED, PLAIN_DISTANCE, OWN_K_DISTANCE),
    ),
    forks=("neighbours.*",),
)
