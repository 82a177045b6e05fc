# mypy: ignore-errors
# OLD
"""A Hopfield network: Hebb's weights, and recall with falling energy."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul
from typing import TYPE_CHECKING, Any

from dmtutor.answers.number import REAL, WHOLE, Real
from dmtutor.core import params
from dmtutor.core.blocks import Equation, Plot, Series
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, named, number, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector, magnitude
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work

if TYPE_CHECKING:
    from random import Random

_MOST_NEURONS, _MOST_PATTERNS = 1000, 1000
_MOST_WORKED, _MOST_SHOWN = 12, 16
_SIGNS = Real(-1, 1, whole=True)
_UPDATE = "A neuron takes the sign of its field Σ w_ij·s_j, and keeps its state at 0."

WEIGHTS = Quantity(
    "",
    "What is the weight matrix, with the sums left undivided?",
    "Each pattern adds 1 to the weight of two neurons that agree, and −1 if they differ.",
    WHOLE,
    "w_ij = Σ x_i·x_j over the patterns for i ≠ j, and w_ii = 0.",
    "For w_12, multiply the first two entries of each pattern in {patterns}, and add up.",
)
FIELD = Quantity(
    "",
    "Pass {p}. The state is {s}. What is the field of neuron {i}?",
    "Weigh the present states of the other neurons.",
    WHOLE,
)
PASSED = Quantity(
    "",
    "What is the state after pass {p}, which begins at {s}?",
    "Update one neuron at a time, in order. Later neurons see the changes of earlier ones.",
    _SIGNS,
    _UPDATE,
    "The first neuron has the field {h}. Go on from there.",
)
STATE = PASSED._replace(
    ask="At which state does the recall stop?",
    working="Begin at {s}, and go round until a whole pass changes nothing.",
)
FIRST_ENERGY = Quantity(
    "E",
    "What is the energy of the first state?",
    "Each pair of neurons counts once, and lowers the energy if its states suit its weight.",
    WHOLE,
    "E = −½·Σ w_ij·s_i·s_j = −½·Σ s_i·h_i, where h_i is the field of neuron i.",
)
ENERGY = FIRST_ENERGY._replace(ask="What is the energy of the final state?")

DIAGONAL = Mistake(
    "diagonal-kept",
    "keeping the diagonal of the weights, which some course notes do not rule out",
    "No neuron is joined to itself, so w_ii = 0.",
)
AT_ONCE = Mistake(
    "all-at-once",
    "updating all neurons at once, from the old state",
    "Update one at a time, so that each sees the changes before it.",
)
NO_HALF = Mistake(
    "no-half", "leaving the ½ out of the energy", "The double sum has each pair twice."
)
NO_MINUS = Mistake("energy-sign", "leaving the minus out of the energy", "E = −½·Σ w_ij·s_i·s_j.")
DIVIDED = Mistake(
    "weights-divided",
    "dividing the weights by the number of neurons",
    "Here they are the plain sums.",
    convention=True,
)
ZERO_UP = Mistake(
    "zero-field",
    "setting a neuron to +1 when its field is 0",
    "Here it keeps its state.",
    convention=True,
)


def hopfield(work: Work, patterns: Matrix, state: Vector) -> Result:
    _check(patterns, state)
    patterns, state = tuple(tuple(map(int, x)) for x in patterns), tuple(map(int, state))
    with work.section("The weights"):
        w = _weights(work, patterns)
    with work.section("Recall"):
        work.convention(
            "one neuron at a time, in order, takes the sign of its field h_i = Σ w_ij·s_j. At a "
            "field of 0 it keeps its state, where some books set +1."
        )
        energies = [_energy(work, "first_energy", FIRST_ENERGY, w, state)]
        work.say("A neuron that flips lowers E by 2·|h_i|, so the recall must come to rest.")
        last = work.step("state", STATE, _recall(work, w, state, energies), s=state)
    with work.section("The result"):
        energy = _energy(work, "energy", ENERGY, w, last)
        _conclude(work, patterns, w, last, energies)
    return {"weights": w, "state": last, "energy": energy}


def _check(patterns: Matrix, state: Vector) -> None:
    for option, rows in (("--patterns", patterns), ("--state", (state,))):
        if any(x not in (1, -1) for row in rows for x in row):
            raise InputError(f"{option} may hold only 1 and -1. For a bit that is 0, write -1.")
    if len(state) != len(patterns[0]):
        raise InputError(
            f"--state needs as many entries as a pattern: {len(patterns[0])}, not {len(state)}. "
            "Put ; between the patterns."
        )
    if not 2 <= len(state) <= _MOST_NEURONS or len(patterns) > _MOST_PATTERNS:
        raise InputError(
            f"Give 2 to {_MOST_NEURONS} neurons, and at most {_MOST_PATTERNS} patterns."
        )


def _hebb(patterns: Matrix, diagonal: bool) -> Matrix:
    """With a bit for each pattern, the disagreements of two neurons are counted at once."""
    bits = [sum((x > 0) << p for p, x in enumerate(each)) for each in zip(*patterns, strict=True)]
    rows = [[len(patterns) - 2 * (a ^ b).bit_count() for b in bits] for a in bits]
    for i, row in enumerate(rows):
        row[i] *= diagonal
    return tuple(map(tuple, rows))


def _weights(work: Work, patterns: Matrix) -> Matrix:
    n = len(patterns[0])
    names = [f"s{i + 1}" for i in range(n)]
    hebb = work.once(_hebb, patterns, work.makes(DIAGONAL))
    if divided := work.makes(DIVIDED):
        hebb = tuple(tuple(Fraction(x) / n for x in row) for row in hebb)
    more: dict[str, Any] = {"kind": REAL if divided else WHOLE, "labels": [names, names]}
    w: Matrix = work.step("weights", WEIGHTS, hebb, patterns=patterns, **more)
    work.say("By Hebb's rule, w_ij = Σ x_i·x_j over the stored patterns. For example:")
    example = total(var("x_1", x[0]) * var("x_2", x[1]) for x in patterns)
    work.add(Equation(Text("w_12"), example, example.value()))
    if n <= _MOST_SHOWN or work.full:
        work.add(Equation(Text("W"), None, w, [names, names]))
    else:
        work.aside("The {n}×{n} matrix is left out. --full shows it.", n=n)
    work.convention(
        "some books divide the weights by the number of neurons or of patterns. That divides the "
        "fields and the energy too, and leaves the recall as it is."
    )
    work.erratum(
        "some notes give Hebb's formula with no condition. It holds for i ≠ j and patterns of ±1, "
        "and the diagonal is w_ii = 0."
    )
    return w


def _field(row: Vector, s: Sequence[Number]) -> Number:
    field: Number = sum(map(mul, row, s))
    return field


def _energy(work: Work, key: str, quantity: Quantity, w: Matrix, s: Vector) -> Number:
    fields = tuple(_field(row, s) for row in w)
    work.say(
        "The state s = {s} has the fields h = {h}, so its energy −½·Σ w_ij·s_i·s_j is:",
        s=s,
        h=fields,
    )
    double = total(var("s_i", a) * var("h_i", h) for a, h in zip(s, fields, strict=True))
    half = named("½", number(Fraction(1, 2)))
    slips = {NO_HALF: -double, NO_MINUS: half * double}
    energy: Number = work.step(key, quantity, -(half * double), instead=slips)
    return energy


def _recall(work: Work, w: Matrix, state: Vector, energies: list[Number]) -> Vector:
    """True weights never bring an earlier state back, but a student's may."""
    seen: set[Vector] = set()
    p = 0
    while not work.decide(state in seen):
        seen.add(state)
        p += 1
        after, lines = _pass(work, w, p, state, energies)
        fields: dict[str, Any] = {"p": p, "s": state, "h": _field(w[0], state)}
        after = work.step(("pass", p, "state"), PASSED, after, **fields)
        if after == state:
            work.say("In pass {p} no field opposes its neuron, so the recall stops.", p=p)
        else:
            work.say("Pass {p} leads to s = {s}:", p=p, s=after)
            work.table(["neuron", "field", "new s", "", "E"], lines)
        if work.diverted():
            seen = {state}
        state = after
    return state


def _pass(
    work: Work, w: Matrix, p: int, before: Vector, energies: list[Number]
) -> tuple[Vector, list[list[Any]]]:
    """The state after the pass, and its table. A large network lists only its flips."""
    s, lines, by_hand = list(before), [], len(before) <= _MOST_WORKED
    for i, row in enumerate(w):
        seen = before if work.makes(AT_ONCE) else s
        shown = _worked_field(row, seen, i) if by_hand else _field(row, seen)
        h: Any = shown
        if by_hand:
            h = work.step(("pass", p, "field", i + 1), FIELD, shown, p=p, i=i + 1, s=tuple(s))
        new: Number = 1 if h > 0 else -1 if h < 0 else 1 if work.makes(ZERO_UP) else s[i]
        if flips := new != s[i]:
            energies.append(energies[-1] - (new - s[i]) * h)
        s[i] = new
        if flips or by_hand:
            lines.append([i + 1, shown, new, "flips" * flips, energies[-1]])
    return tuple(s), lines


def _worked_field(row: Vector, s: Sequence[Number], i: int) -> Expr:
    return total(var("w_ij", w) * var("s_j", s[j]) for j, w in enumerate(row) if w or j != i)


def _is_stable(w: Matrix, s: Vector) -> bool:
    return all(own * _field(row, s) >= 0 for own, row in zip(s, w, strict=True))


def _conclude(work: Work, patterns: Matrix, w: Matrix, s: Vector, energies: list[Number]) -> None:
    if not work.writing:
        return
    inverse = tuple(-x for x in s)
    if s in patterns:
        what = Text("stored pattern {p}", p=patterns.index(s) + 1)
    elif inverse in patterns:
        what = Text("the inverse of stored pattern {p}", p=patterns.index(inverse) + 1)
    else:
        what = Text("no stored pattern but a spurious state")
    work.conclude(
        "The recall stops at {s}, which is {what}. "
        + (
            "In {k:flip|flips} the energy fell from {first} to {last}."
            if energies[1:]
            else "No neuron flipped, and the energy is {last}."
        ),
        s=s,
        what=what,
        k=len(energies) - 1,
        first=energies[0],
        last=energies[-1],
    )
    if len(patterns) * len(s) ** 2 <= 10**6:
        lost = [p for p, x in enumerate(patterns, 1) if not _is_stable(w, x)]
        if lost:
            work.aside(
                "{k:?Pattern|Patterns} {lost} {k:?is|are} not even stable. A network of n neurons "
                "holds only about 0.14·n random patterns, and fewer if they are alike.",
                k=len(lost),
                lost=lost,
            )
    if len(energies) > 3:
        points = [(float(k), float(e)) for k, e in enumerate(energies)]
        work.add(Plot("The falling energy", "flips", "E", [Series("", points, joined=True)]))


def draw(rng: "Random", level: int) -> Draw | None:
    n, count = ((4, 1), (5, 2), (6, 2))[level - 1]
    patterns = tuple(tuple(rng.choice((1, -1)) for _ in range(n)) for _ in range(count))
    if any(abs(sum(x)) == n for x in patterns) or (count > 1 and magnitude(_field(*patterns)) > 2):
        return None
    noisy = rng.sample(range(n), rng.randint(1, 2))
    state = tuple(-x if i in noisy else x for i, x in enumerate(rng.choice(patterns)))
    story = "A Hopfield network of {n} neurons stores {patterns}. It is started in the state {s}."
    return Draw(
        Text(story, n=n, patterns=list(patterns), s=state),
        {"patterns": params.typed(patterns), "state": params.typed(state)},
        lambda result: result["state"] != state,
    )


METHOD = Method(
    "hopfield",
    "The Hopfield network",
    hopfield,
    (
        params.option(
            "patterns", params.matrix, 'The patterns to store, as "1 -1 1; 1 1 -1".', required=True
        ),
        params.option("state", params.vector, "The state to start from.", required=True),
    ),
    example='--patterns "1 -1 1 -1" --state "1 1 1 -1"',
    final=("state", "energy"),
    trail=("weights", "pass.*.state"),
    mistakes=(DIAGONAL, AT_ONCE, NO_HALF, NO_MINUS, DIVIDED, ZERO_UP),
    draws={"noisy": draw},
    iterative=True,
)
