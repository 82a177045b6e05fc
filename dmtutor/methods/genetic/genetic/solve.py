"""One generation of a genetic algorithm: selection, crossover, mutation and elitism."""

from fractions import Fraction
from itertools import accumulate

from dmtutor.answers.bits import Bits
from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, REAL
from dmtutor.core import budget, params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.formula import cells, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Work
from dmtutor.methods.common import roulette
from dmtutor.methods.genetic.fitness import (
    BACKWARDS,
    FITNESS_OPTION,
    Fitness,
    Listed,
    fitness_of,
    kind_of,
    show_fitness,
)
from dmtutor.methods.genetic.genetic import show
from dmtutor.methods.genetic.genetic.draws import Flips, draws_for, read_cuts, read_flips
from dmtutor.methods.genetic.population import Strings, checked, read_strings

words = Catalogue(__file__)


def genetic(
    work: Work,
    strings: tuple[Strings, ...],
    fitness: Fitness,
    spins: Vector | None,
    cuts: tuple[int, ...] | None,
    flips: Flips | None,
    elite: int,
    pc: Number,
    pm: Number | None,
    seed: int,
) -> Result:
    old = checked([string for word in strings for string in word])
    if elite >= len(old):
        raise InputError(words("errors.no-room", elite=elite, n=len(old)))
    draws = work.once(draws_for, len(old) - elite, len(old[0]), (spins, cuts, flips), pc, pm, seed)
    show.drawn(work, draws, seed)

    with work.section(words.section("fitness")):
        f = fitness_of(work, fitness, old)
        total_f = work.step("total", TOTAL, total(var("f", each) for each in f), kind=kind_of(f))
    kept = fittest(work, old, f, elite) if elite else ()
    with work.section(words.section("selection")):
        chances = selection_chances(work, old, f, total_f)
        parents = select(work, old, chances, draws.spins)
    with work.section(words.section("crossover")):
        children = cross(work, parents, draws.cuts)
    with work.section(words.section("mutation")):
        new = next_population(work, kept, children, draws.flips)
    with work.section(words.section("the-new-generation")):
        mean = new_mean_fitness(work, fitness, f, new)

    result = {"fitness": f, "total": total_f, "selection": chances, "parents": parents}
    return result | {"children": children, "population": new, "new_mean": mean}


def selection_chances(work: Work, old: Strings, f: Vector, total_f: Number) -> Vector:
    """A string's chance is its share of the total fitness."""
    work.say(words("sectors"))
    whole = var("mean", total_f / Fraction(len(f))) if work.makes(BY_MEAN) else var("F", total_f)
    return work.step("selection", SELECTION, cells(var("f", x) / whole for x in f), labels=[old])


def select(work: Work, old: Strings, chances: Vector, spins: Vector) -> Strings:
    """Each spin picks the first string whose running total of chances is above it."""
    exact = len(old) <= budget.PAGE
    running = list(accumulate(chances if exact else map(float, chances)))
    rs, back = spins if exact else tuple(map(float, spins)), work.makes(SECTOR_BEFORE)
    picks = [max(0, roulette.pick(running, r) - back) for r in rs]
    picked = tuple(old[i] for i in picks)
    tied = tuple(old[max(0, roulette.pick_before_edge(running, r) - back)] for r in rs)
    ties = [tied] if tied != picked else []
    parents = work.step("parents", PARENTS, picked, ties=ties, **show.wheel_facts(running, spins))
    show.wheel(work, old, running, spins, picks, parents, on_edge=bool(ties))
    return parents


def cross(work: Work, parents: Strings, cuts: tuple[int, ...]) -> Strings:
    """The parents are paired in order, and each pair swaps its tails after its cut, if any."""
    early, mirrored = work.makes(CUT_BEFORE), work.makes(FROM_RIGHT)
    crossed = list(parents)
    for pair, cut in enumerate(cuts):
        if cut:
            a, b = parents[2 * pair : 2 * pair + 2]
            head = len(a) - cut if mirrored else cut - early
            crossed[2 * pair : 2 * pair + 2] = a[:head] + b[head:], b[:head] + a[head:]
    facts = show.crossover_facts(parents, cuts)
    children = work.step("children", CHILDREN, tuple(crossed), **facts)
    show.crossover(work, parents, children, cuts, facts["plan"])
    return children


def next_population(work: Work, elite: Strings, children: Strings, flips: Flips) -> Strings:
    """The elite as they are, and the children with each mutated bit flipped."""
    mirrored, mutants = work.makes(FROM_RIGHT), list(children)
    for child, bit in flips:
        string = mutants[child - 1]
        j = len(string) - bit if mirrored else bit - 1
        mutants[child - 1] = string[:j] + "10"[int(string[j])] + string[j + 1 :]
    population = (*elite, *mutants)
    new = work.step(
        "population",
        WITH_ELITE if elite else POPULATION,
        population,
        ties=lambda answer: [answer] if sorted(answer) == sorted(population) else [],
        plan=show.mutation_plan(flips),
        children=list(children),
    )
    show.mutation(work, children, mutants, flips)
    return new


def fittest(work: Work, old: Strings, f: Vector, n: int) -> Strings:
    """Elitism: the n fittest strings pass on unchanged. Any that are as fit will do."""
    fitness = dict(zip(old, f, strict=True))
    top = sorted(range(len(old)), key=lambda i: -f[i])[:n]

    def as_fit(answer: Strings) -> list[Strings]:
        if any(answer.count(string) > old.count(string) for string in answer):
            return []
        theirs = sorted((fitness[string] for string in answer), reverse=True)
        return [answer] if all(map(close, theirs, (f[i] for i in top))) else []

    best = tuple(old[i] for i in top)
    ranked: dict[Strings, Number] = {(each,): fitness[each] for each in old} if n == 1 else {}
    kept = work.step("elite", ELITE, best, ties=as_fit, ranked=ranked, n=n, fitness=list(f))
    with work.section(words.section("elitism")):
        work.say(words("elitism", n=n, kept=list(kept), m=len(old) - n))
    return kept


def new_mean_fitness(work: Work, fitness: Fitness, before: Vector, new: Strings) -> Number | None:
    if isinstance(fitness, Listed):
        show.without_fitness(work, new)
        return None
    after = fitness.of_all(new, selecting=False)
    show_fitness(work, new, after)
    mean = work.step("new_mean", NEW_MEAN, total(var("f", f) for f in after) / var("n", len(new)))
    show.progress(work, new, before, after, mean)
    return mean


TOTAL = words.quantity("total", NON_NEGATIVE)
ELITE = words.quantity("elite", Bits())
SELECTION = words.quantity("selection", PROBABILITY.vector)
PARENTS = words.quantity("parents", Bits())
CHILDREN = words.quantity("children", Bits())
POPULATION = words.quantity("population", Bits())
WITH_ELITE = words.quantity("population-with-elite", Bits())
NEW_MEAN = words.quantity("new-mean", REAL)

BY_MEAN = words.mistake("divided-by-mean")
SECTOR_BEFORE = words.mistake("sector-before")
CUT_BEFORE = words.mistake("cut-before")
FROM_RIGHT = words.mistake("counted-from-right")

METHOD = Method(
    "genetic",
    words("title"),
    genetic,
    (
        params.argument("strings", read_strings, words("options.strings"), many=True),
        FITNESS_OPTION,
        params.option("spins", roulette.spins, words("options.spins")),
        params.option("cuts", read_cuts, words("options.cuts")),
        params.option("flips", read_flips, words("options.flips")),
        params.option("elite", params.whole(), words("options.elite"), "0"),
        params.option("pc", params.probability, words("options.pc"), "1"),
        params.option("pm", params.probability, words("options.pm")),
        params.option("seed", params.whole(), words("options.seed"), "1"),
    ),
    example='01101 11000 01000 10011 --fitness "x^2" --spins "0.1 0.5 0.3 0.9" --cuts "4 2" '
    "--flips 3:5",
    final=("population", "new_mean"),
    trail=("x", "fitness", "total", "elite", "selection", "parents", "children"),
    mistakes=(BACKWARDS, BY_MEAN, SECTOR_BEFORE, CUT_BEFORE, FROM_RIGHT),
    forks=("parents",),
)
