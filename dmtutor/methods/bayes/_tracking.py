"""Things to track with a Kalman filter, for exercises."""

from fractions import Fraction
from typing import TYPE_CHECKING

from dmtutor.core import params
from dmtutor.core.method import Draw
from dmtutor.core.text import Text

if TYPE_CHECKING:
    from random import Random

_SETTINGS = (
    ("A cart's position on a track, in metres,", "a range finder", 1),
    ("The level in a tank, in centimetres,", "a float gauge", 1),
    ("A drone's height, in metres,", "a barometer", 1),
    ("The charge of a battery, in per cent,", "a meter", -1),
)


def draw(rng: "Random", level: int) -> Draw | None:
    """One step at level 1, two at level 2, and at level 3 a state that decays."""
    what, sensor, sign = rng.choice(_SETTINGS)
    x, p, q, r = 10 * rng.randint(2, 8), rng.randint(2, 9), rng.randint(1, 3), rng.randint(2, 8)
    a, u = (Fraction(rng.choice((5, 8)), 10) if level == 3 else 1), sign * rng.randint(2, 6)
    u = abs(u) if level == 3 else u
    if a * a * p + q == r:
        return None
    zs, state = [], Fraction(x)
    for _ in range(1 + (level > 1)):
        state = a * state + u
        zs.append(round(state) + rng.choice((-5, -4, -3, 3, 4, 5)))
    moves = "goes from x to {factor}·x + {move}" if level == 3 else "changes by {move}"
    story = Text(
        "{what} is estimated as x = {mean}, with variance P = {variance}. At each step it {moves}, "
        "with process noise of variance Q = {process}, and then {sensor} measures it with variance "
        "R = {noise}. The {n:?measurement is|measurements are} {zs}.",
        moves=Text(moves, factor=a, move=u),
        what=what,
        sensor=sensor,
        mean=x,
        variance=p,
        process=q,
        noise=r,
        n=len(zs),
        zs=zs,
    )
    numbers = {"mean": x, "variance": p, "process": q, "noise": r, "move": u, "factor": a}
    return Draw(story, {k: params.typed(v) for k, v in {"measurements": zs, **numbers}.items()})
