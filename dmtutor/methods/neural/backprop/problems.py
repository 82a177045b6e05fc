"""Generated exercises on backpropagation: networks small enough to train on paper."""

from fractions import Fraction
from itertools import pairwise
from random import Random

from dmtutor.answers.number import flat
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, Given, Result
from dmtutor.core.numbers import Matrix, Vector, magnitude
from dmtutor.core.params import typed
from dmtutor.methods.neural.backprop.show import unwrapped

words = Catalogue(__file__)


def network(rng: Random, level: int) -> Draw | None:
    """Level 1 has a single neuron, level 2 a hidden layer, and level 3 two outputs as well."""
    sizes = ((2, 1), (2, 2, 1), (2, 2, 2))[level - 1]
    weights = [tuple(_tenths(rng, m) for _ in range(n)) for m, n in pairwise(sizes)]
    biases = [_tenths(rng, n) for n in sizes[1:]]
    x = (rng.choice((-1, 1, 2)), rng.choice((-2, -1, 1)))
    target, rate = tuple(rng.randint(0, 1) for _ in biases[-1]), rng.choice(("0.5", "1", "2"))
    neurons = [
        words("stories.neuron", name=f"{letter}{j}", w=w, b=b)
        for letter, *layer in zip("o" if level == 1 else "ho", weights, biases, strict=True)
        for j, (w, b) in enumerate(zip(*layer, strict=True), 1)
    ]
    story = words(
        "stories.network",
        sizes="-".join(map(str, sizes)),
        x=x,
        d=unwrapped(target),
        wiring=words("stories.one-layer" if level == 1 else "stories.two-layers"),
        neurons=" ".join(map(str, neurons)),
        rate=rate,
    )
    given: Given = {
        "x": typed(x),
        "target": typed(target),
        "rate": rate,
        "weights": list(map(typed, weights)),
        "biases": list(map(typed, biases)),
    }

    def last_layer_moves(result: Result) -> bool:
        new_weights, new_biases = result["weights"][-1], result["biases"][-1]
        return _plainly_differ(weights[-1], new_weights) and _plainly_differ(biases[-1], new_biases)

    return Draw(story, given, last_layer_moves)


def _tenths(rng: Random, count: int) -> Vector:
    return tuple(Fraction(rng.choice((-1, 1)) * rng.randint(2, 9), 10) for _ in range(count))


def _plainly_differ(old: Vector | Matrix, new: Vector | Matrix) -> bool:
    """No old entry passes for the new one, and one is not even its rounding to one decimal."""
    changes = [magnitude(a - b) for a, b in zip(flat(old), flat(new), strict=True)]
    return min(changes) > 0.025 and max(changes) > 0.055


GENERATORS = {"network": network}
