"""The tables and sentences of one generation."""

from fractions import Fraction
from typing import Any

from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.numbers import Number, Vector, decimal
from dmtutor.core.text import Text
from dmtutor.core.work import Work, narration
from dmtutor.methods.common import roulette
from dmtutor.methods.genetic.genetic.draws import Draws, Flips
from dmtutor.methods.genetic.population import Strings

words = Catalogue(__file__)

_SPIN_DIGITS = 8


def drawn(work: Work, draws: Draws, seed: int) -> None:
    if draws.not_given:
        work.aside(words("drawn", seed=str(seed), drawn=draws.not_given))


def wheel_facts(running: list[Number], spins: Vector) -> dict[str, Any]:
    in_full = len(running) <= budget.PAGE
    shown = [decimal(r, _SPIN_DIGITS) if in_full else r for r in spins]
    return {"spins": shown, "running": running, "rule": roulette.RULE}


@narration
def wheel(
    work: Work,
    old: Strings,
    running: list[Number],
    spins: Vector,
    picks: list[int],
    parents: Strings,
    on_edge: bool,
) -> None:
    def row(k: int) -> list[Any]:
        i = picks[k]
        sector = words("sector", a=running[i - 1] if i else 0, b=running[i])
        return [k + 1, decimal(spins[k], _SPIN_DIGITS), sector, parents[k]]

    work.say(words("wheel", rule=roulette.RULE))
    if on_edge:
        work.convention(roulette.EDGE)
    work.table(words.each("columns", "string", "running"), list(zip(old, running, strict=True)))
    work.table(words.each("columns", "parent", "spin", "sector", "string"), range(len(spins)), row)


def crossover_facts(parents: Strings, cuts: tuple[int, ...]) -> dict[str, Any]:
    plan = [words("pair-cut" if c else "pair-uncut", k=k, c=c) for k, c in enumerate(cuts, 1)]
    if len(parents) % 2:
        plan.append(words("parent-left-over"))
    return {"plan": plan, "cut": [_with_bar(parents, i, cuts) for i in range(len(parents))]}


@narration
def crossover(
    work: Work, parents: Strings, children: Strings, cuts: tuple[int, ...], plan: list[Text]
) -> None:
    work.say(words("crossover-plan" if len(plan) < budget.SEVERAL else "crossover", plan=plan))
    work.table(
        words.each("columns", "number", "parent", "child"),
        range(len(parents)),
        lambda i: (i + 1, _with_bar(parents, i, cuts), _with_bar(children, i, cuts)),
    )


def _with_bar(strings: Strings, i: int, cuts: tuple[int, ...]) -> str:
    cut = cuts[i // 2] if i // 2 < len(cuts) else 0
    return f"{strings[i][:cut]}|{strings[i][cut:]}" if cut else strings[i]


def flipped_bits(flips: Flips) -> list[Text]:
    return [words("flip", i=child, j=bit) for child, bit in flips]


def mutation_plan(flips: Flips) -> Text:
    return words("flips" if flips else "no-flips", named=flipped_bits(flips))


@narration
def mutation(work: Work, children: Strings, mutants: list[str], flips: Flips) -> None:
    few = len(flips) <= budget.COLUMNS
    work.say(mutation_plan(flips) if few else words("many-flips", n=len(flips)))
    bits: dict[int, list[int]] = {}
    for child, bit in flips:
        bits.setdefault(child, []).append(bit)
    if bits:
        rows = [(i, children[i - 1], bits[i], mutants[i - 1]) for i in sorted(bits)]
        work.table(words.each("columns", "child", "before", "bit", "after"), rows)


def without_fitness(work: Work, new: Strings) -> None:
    id = "conclusions.no-formula" if len(new) <= budget.PAGE else "conclusions.no-formula-large"
    work.conclude(words(id, new=list(new), n=len(new)))


def progress(work: Work, new: Strings, before: Vector, after: Vector, mean: Number) -> None:
    id = "conclusions.generation" if len(new) <= budget.PAGE else "conclusions.generation-large"
    was, top, best = sum(before) / Fraction(len(before)), max(before), max(after)
    work.conclude(words(id, new=list(new), n=len(new), was=was, mean=mean, top=top, best=best))
