"""Generated extreme learning machines with two hidden neurons."""

from random import Random

import numpy as np

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, Result, as_csv
from dmtutor.core.params import typed
from dmtutor.core.text import unwrapped
from dmtutor.kernels.sigmoid import sigmoid

words = Catalogue(__file__)

_WORST_CONDITION = 3.5
"""So that rounding H to three decimals hardly changes β."""


def machine(rng: Random, level: int) -> Draw | None:
    """Level 1 has a square H, level 2 a third row, and level 3 a second attribute."""
    n, names = 2 + (level > 1), ["x1", "x2"] if level == 3 else ["x"]
    *points, case = [tuple(rng.randint(-1, 2) for _ in names) for _ in range(n + 1)]
    weights = [tuple(rng.choice((-2, -1, 1, 2)) for _ in names) for _ in range(2)]
    biases = tuple(rng.choice((-1, 1)) for _ in weights)
    xi = np.array(points) @ np.array(weights).T + biases
    if len({*points, case}) <= n or abs(xi).max() > 3:
        return None
    if np.linalg.cond(sigmoid(xi)) > _WORST_CONDITION:
        return None
    targets = rng.sample(range(-2, 5), n)
    neurons = [
        words("stories.neuron", name=f"h{j}", w=unwrapped(w), k=len(w), b=b)
        for j, (w, b) in enumerate(zip(weights, biases, strict=True), 1)
    ]
    pairs = [f"{name} = {x}" for name, x in zip(names, case, strict=True)]
    given = {
        "data": as_csv([[*names, "t"], *([*x, t] for x, t in zip(points, targets, strict=True))]),
        "weights": typed(weights),
        "biases": typed(biases),
        "query": ",".join(pairs),
    }
    story = words("stories.machine", first=neurons[0], second=neurons[1], pairs=pairs)
    return Draw(story, given, _is_far_from_zero)


def _is_far_from_zero(result: Result) -> bool:
    return all(abs(x) > 0.5 for x in (*result["beta"], result["prediction"]))


GENERATORS = {"machine": machine}
