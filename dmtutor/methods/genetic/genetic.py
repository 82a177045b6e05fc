# mypy: ignore-errors
# OLD
"""One generation of a genetic algorithm: selection, crossover, mutation and elitism."""

from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate
from typing import Any

from dmtutor.answers.bits import Bits
from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import params
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.formula import cells, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector, decimal
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common import roulette as _roulette
from dmtutor.methods.genetic import _chance, _generations, _population
from dmtutor.methods.genetic._chance import Flips
from dmtutor.methods.genetic._population import BACKWARDS, HAND_SIZED, Fitness, Formula, Strings

TOTAL = Quantity("F", "What is the total fitness?", "Add up every string's.", NON_NEGATIVE)
SELECTION = Quantity(
    "p",
    "What is the chance that one spin of the roulette wheel picks each string, in order?",
    "Each string has a sector of the wheel in proportion to its fitness.",
    PROBABILITY,
)
ELITE = Quantity(
    "",
    "Elitism keeps {n:string|strings} unchanged for the next generation. Which?",
    "Elitism makes sure that the best found so far is never lost.",
    Bits(),
    rule="Rank the old population by fitness, and take {n} from the top.",
    working="The fitnesses are {fitness}.",
)
PARENTS = Quantity(
    "",
    "Which strings do the spins {spins} pick, in that order? The sectors run from 0 to 1 in the "
    "order of the population.",
    "Lay the chances end to end, and see in whose stretch each spin falls.",
    Bits(),
    rule=f"Take running totals of the chances. {_roulette.RULE}",
    working="The running totals are {running}.",
)
CHILDREN = Quantity(
    "",
    "Pair the parents in order: {plan}. What are the children? The first child of a pair begins "
    "as its first parent does.",
    "The two parents swap everything after the cut.",
    Bits(),
    rule="Child 1 is the head of parent 1 and the tail of parent 2. Child 2 is the other parts.",
    working="With their cuts, the parents are {cut}.",
)
POPULATION = Quantity(
    "",
    "{plan} What is the new population{elite}?",
    "A mutation turns one bit from 0 to 1, or from 1 to 0, and leaves the rest.",
    Bits(),
    rule="Count the bits from the left, starting at 1, and flip those named.",
    working="Before mutation the children are {children}.",
)
NEW_MEAN = Quantity(
    "new mean",
    "What is the mean fitness of the new population?",
    "Find the fitness of each new string as before.",
)

BY_MEAN = Mistake(
    "divided-by-mean",
    "dividing by the mean fitness, which gives the expected number of copies",
    "Chances add up to 1, so divide by the total.",
)
SECTOR_BEFORE = Mistake(
    "sector-before",
    "taking the last running total below the spin",
    "A string's sector ends at its own running total, so take the first one above the spin.",
)
CUT_BEFORE = Mistake(
    "cut-before",
    "cutting before the named bit",
    "A cut after bit c leaves c bits in the head.",
)
FROM_RIGHT = Mistake(
    "counted-from-right",
    "counting the bits from the right",
    "Bit 1 is the leftmost.",
)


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
    old = _population.checked([each for word in strings for each in word])
    if elite >= len(old):
        raise InputError(f"--elite {elite} leaves no room for a child. Keep it under {len(old)}.")
    given = spins, cuts, flips
    chance = work.once(_chance.chance_of, len(old) - elite, len(old[0]), given, pc, pm, seed)
    if chance.drawn:
        work.aside(
            "Drawn at random, with --seed {seed}: {drawn}. --spins, --cuts and --flips take yours.",
            seed=str(seed),
            drawn=chance.drawn,
        )
    with work.section("Fitness"):
        values = _population.fitness_steps(work, fitness, old)
        whole = work.step(
            "total", TOTAL, total(var("f", f) for f in values), kind=_population.kind_of(values)
        )
    kept = _elite(work, old, values, elite) if elite else ()
    with work.section("Selection"):
        shares = _shares(work, old, values, whole)
        parents = _parents(work, old, shares, chance.spins)
    with work.section("Crossover"):
        children = _children(work, parents, chance.cuts)
    with work.section("Mutation"):
        new = _mutated(work, kept, children, chance.flips)
    with work.section("The new generation"):
        mean = _compared(work, fitness, values, new) if isinstance(fitness, Formula) else None
        if mean is None:
            work.conclude(
                "{opening} Its fitness needs a formula as --fitness.", opening=_named(new)
            )
    result = {"fitness": values, "total": whole, "selection": shares, "parents": parents}
    return result | {"children": children, "population": new, "new_mean": mean}


def _elite(work: Work, old: Strings, values: Vector, n: int) -> Strings:
    ranked = sorted(range(len(old)), key=lambda i: -values[i])[:n]
    fitness = dict(zip(old, values, strict=True))

    def as_fit(answer: Strings) -> list[Strings]:
        if any(answer.count(each) > old.count(each) for each in answer):
            return []
        theirs = sorted((fitness[each] for each in answer), reverse=True)
        return [answer] * all(close(f, values[i]) for f, i in zip(theirs, ranked, strict=True))

    best = tuple(old[i] for i in ranked)
    kept: Strings = work.step("elite", ELITE, best, ties=as_fit, n=n, fitness=list(values))
    with work.section("Elitism"):
        work.say(
            "The fittest {n:?string|strings}, {kept}, {n:?passes|pass} on unchanged and can still "
            "be {n:?a parent|parents}. That leaves room for {m:child|children}.",
            n=n,
            kept=list(kept),
            m=len(old) - n,
        )
    return kept


def _shares(work: Work, old: Strings, values: Vector, whole: Number) -> Vector:
    work.say("Each string gets a sector of a roulette wheel in proportion to its fitness.")
    divisor = var("mean", whole / Fraction(len(old))) if work.makes(BY_MEAN) else var("F", whole)
    formula = cells(var("f", f) / divisor for f in values)
    shares: Vector = work.step("selection", SELECTION, formula, labels=[old])
    return shares


def _parents(work: Work, old: Strings, shares: Vector, spins: Vector) -> Strings:
    small = len(old) <= HAND_SIZED
    running = list(accumulate(shares if small else map(float, shares)))
    back = work.makes(SECTOR_BEFORE)
    both = [_roulette.landings(running, r if small else float(r)) for r in spins]
    picks, others = ([max(0, pair[j] - back) for pair in both] for j in (0, 1))
    picked, tied = (tuple(old[i] for i in each) for each in (picks, others))
    typed = [decimal(r, 8) for r in spins] if small else list(spins)
    ties = [tied] * (tied != picked)
    parents: Strings = work.step(
        "parents", PARENTS, picked, ties=ties, spins=typed, running=running
    )
    work.say(
        "Lay the chances end to end, and spin once for each parent. {rule}", rule=_roulette.RULE
    )

    def row(k: int) -> list[Any]:
        i = picks[k]
        sector = Text("{a} to {b}", a=running[i - 1] if i else 0, b=running[i])
        return [k + 1, decimal(spins[k], 8), sector, parents[k]]

    if ties:
        work.convention(_roulette.EDGE)
    work.table(["string", "running total"], list(zip(old, running, strict=True)))
    work.table(["parent", "spin r", "sector", "string"], range(len(spins)), row)
    return parents


def _barred(string: str, cut: int) -> str:
    return f"{string[:cut]}|{string[cut:]}" if cut else string


def _children(work: Work, parents: Strings, cuts: tuple[int, ...]) -> Strings:
    early, mirrored = work.makes(CUT_BEFORE), work.makes(FROM_RIGHT)
    crossed = list(parents)
    for k, cut in enumerate(cuts):
        a, b = parents[2 * k : 2 * k + 2]
        at = (len(a) - cut if mirrored else cut - early) if cut else len(a)
        crossed[2 * k : 2 * k + 2] = a[:at] + b[at:], b[:at] + a[at:]
    points = [*(cut for cut in cuts for _ in "ab"), 0]
    plan = [
        Text("pair {k} is cut after bit {c}" if c else "pair {k} is not crossed", k=k, c=c)
        for k, c in enumerate(cuts, 1)
    ] + [Text("the parent left over is copied")] * (len(parents) % 2)
    cut_parents = list(map(_barred, parents, points))
    children: Strings = work.step("children", CHILDREN, tuple(crossed), plan=plan, cut=cut_parents)
    work.say(
        "Pair the parents in order. A crossed pair swaps its tails after the cut{plan}.",
        plan=Text(": {plan}", plan=plan) if len(plan) < 6 else "",
    )
    work.table(
        ["no.", "parent", "child"],
        range(len(parents)),
        lambda i: (i + 1, cut_parents[i], _barred(children[i], points[i])),
    )
    return children


def _in_any_order(strings: Strings) -> Callable[[Strings], list[Strings]]:
    return lambda answer: [answer] * (sorted(answer) == sorted(strings))


def _mutated(work: Work, kept: Strings, children: Strings, flips: Flips) -> Strings:
    mirrored, mutants = work.makes(FROM_RIGHT), list(children)
    hit: dict[int, list[int]] = {}
    for i, bit in flips:
        string = mutants[i - 1]
        j = len(string) - bit if mirrored else bit - 1
        mutants[i - 1] = string[:j] + "10"[int(string[j])] + string[j + 1 :]
        hit.setdefault(i, []).append(bit)
    named = [Text("bit {j} of child {i}", i=i, j=j) for i, j in flips]
    plan = Text("Mutation flips {named}, counting from the left.", named=named)
    fields: dict[str, Any] = {"plan": plan if flips else "No bit mutates."}
    fields |= {"children": list(children), "elite": ", with the elite" * bool(kept)}
    both = (*kept, *mutants)
    new: Strings = work.step("population", POPULATION, both, ties=_in_any_order(both), **fields)
    work.say("{plan}", plan=fields["plan"] if len(flips) < 9 else f"{len(flips)} bits are flipped.")
    if hit:
        rows = [(i, children[i - 1], bits, mutants[i - 1]) for i, bits in sorted(hit.items())]
        work.table(["child", "before", "bit", "after"], rows)
    return new


def _named(new: Strings) -> Text:
    template = "is {new}" if len(new) <= HAND_SIZED else "has {n} strings"
    return Text(f"The new population {template}.", new=list(new), n=len(new))


def _compared(work: Work, fitness: Formula, before: Vector, new: Strings) -> Number:
    after = _population.plain_fitness(fitness, new, selecting=False)
    work.table(["string", "f"], list(zip(new, after, strict=True)))
    n = var("n", len(new))
    mean: Number = work.step("new_mean", NEW_MEAN, total(var("f", f) for f in after) / n)
    work.conclude(
        "{opening} The mean fitness goes from {was} to {mean}, and the best from {top} to {best}.",
        opening=_named(new),
        was=sum(before) / Fraction(len(before)),
        mean=mean,
        top=max(before),
        best=max(after),
    )
    return mean


METHOD = Method(
    "genetic",
    "One generation of a genetic algorithm",
    genetic,
    (
        params.argument("strings", _population.strings, "The population: 01101 11000.", many=True),
        _population.OPTION,
        params.option("spins", _roulette.spins, "A random number from 0 to 1 for each parent."),
        params.option("cuts", _chance.cuts, "The bit after which each pair is cut, or 0 for none."),
        params.option(
            "flips", _chance.flips, 'The mutations as CHILD:BIT, such as "2:3", or none.'
        ),
        params.option("elite", params.whole(), "How many of the fittest pass on unchanged.", "0"),
        params.option("pc", params.probability, "The chance of crossover, without --cuts.", "1"),
        params.option(
            "pm",
            params.probability,
            "The chance that a bit mutates. Default: 0.05, or 0 if you give any draws.",
        ),
        params.option("seed", params.whole(), "Fixes the draws that you do not give.", "1"),
    ),
    example='01101 11000 01000 10011 --fitness "x^2" --spins "0.1 0.5 0.3 0.9" --cuts "4 2" '
    "--flips 3:5",
    final=("population", "new_mean"),
    trail=("x", "fitness", "total", "elite", "selection", "parents", "children"),
    mistakes=(BACKWARDS, BY_MEAN, SECTOR_BEFORE, CUT_BEFORE, FROM_RIGHT),
    draws={"generation": _generations.draw},
    forks=("parents",),
)
