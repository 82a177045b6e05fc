# mypy: ignore-errors
# OLD
"""One step of backpropagation in a layered network of logistic neurons."""

from itertools import chain
from math import exp
from typing import Any

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import params
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, call, cells, named, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.neural._small_nets import draw, unwrapped

_MOST_WEIGHTS = 20_000

POTENTIALS = Quantity(
    "ξ_j",
    "What is the potential ξ, the input to the sigmoid, of each neuron of {layer}?",
    "Weigh what comes in from the layer before, and add the bias.",
)
ACTIVATIONS = Quantity(
    "y_j",
    "What is the output y of each neuron of {layer}?",
    "Pass each potential through the sigmoid.",
    PROBABILITY,
    rule="y_j = f(ξ_j) = 1/(1 + exp(−ξ_j)), with ξ_j = Σ w_ij·y_i + b_j.",
)
ERROR = Quantity(
    "E", "What is the error E = ½·Σ (y − d)²?", "Compare each output with its target.", NON_NEGATIVE
)
OUTPUT_DELTAS = Quantity(
    "δ_j",
    "What is δ = −∂E/∂ξ for each neuron of {layer}, where ξ is the input to its sigmoid?",
    "It is the miss of the output times the slope of the sigmoid there.",
)
HIDDEN_DELTAS = OUTPUT_DELTAS._replace(
    idea="Send the next layer's deltas back along the old weights, then multiply by the slope."
)
CHANGES = Quantity(
    "Δw_ij",
    "By how much does each weight into {layer} change? Give a row for each receiving neuron.",
    "A weight changes with the delta at its end and the signal at its start.",
)
NEW_WEIGHTS = Quantity(
    "new w_ij",
    "What are the new weights into {layer}? Give a row for each receiving neuron.",
    "Add each weight's change, η·δ_j·y_i.",
)
NEW_BIASES = Quantity(
    "new b_j", "What are the new biases of {layer}?", "A bias is a weight whose input is always 1."
)
ALL_WEIGHTS = Quantity(
    "",
    "What are all the new weights, layer by layer, with a row for each receiving neuron?",
    "Find every delta with the old weights, and only then change any weight.",
    rule="new w_ij = w_ij + η·δ_j·y_i",
    working="The deltas are {deltas}, layer by layer, and η = {rate:short}.",
)
ALL_BIASES = ALL_WEIGHTS._replace(
    ask="What are all the new biases, layer by layer?", rule="new b_j = b_j + η·δ_j"
)

NO_BIAS = Mistake("bias-left-out", "leaving out the bias", "Add it to the weighted sum.")
NO_SLOPE = Mistake(
    "slope-left-out", "leaving out f′", "Multiply by the slope of the sigmoid, y·(1 − y)."
)
SIGN = Mistake(
    "delta-sign",
    "giving δ the opposite sign, y − d for d − y",
    "Here δ = −∂E/∂ξ, so that the change η·δ·y is added to the weight.",
)
HIDDEN_MINUS = Mistake(
    "hidden-minus",
    "putting a minus before the hidden delta, as some course notes do",
    "The next layer's deltas already carry that sign.",
)
TOO_SOON = Mistake(
    "new-weights-used",
    "sending the deltas back along the new weights",
    "Find all deltas with the old weights, before changing any.",
)
NO_HALF = Mistake(
    "no-half", "leaving the ½ out of the error", "Here the sum is halved.", convention=True
)


def sigmoid(x: Number) -> float:
    small = exp(-abs(float(x)))
    return 1 / (1 + small) if x >= 0 else small / (1 + small)


class _Net:
    """Layers count from 0 here, and from 1 in keys. `signals[n]` goes into layer n."""

    def __init__(
        self, work: Work, x: Vector, weights: tuple[Matrix, ...], biases: Matrix, rate: Number
    ) -> None:
        self.work, self.weights, self.biases, self.eta = work, weights, biases, var("η", rate)
        self.signals, self.last = [x], len(weights) - 1
        self.deltas: list[Vector] = [()] * len(weights)

    def name(self, n: int) -> Text:
        if n == self.last:
            return Text("the output layer")
        return Text("the hidden layer" if self.last == 1 else "hidden layer {n}", n=n + 1)

    def neurons(self, n: int) -> list[str]:
        if n < 0:
            return [f"x{i + 1}" for i in range(len(self.signals[0]))]
        letter = "o" if n == self.last else "h" if self.last == 1 else f"h{n + 1}."
        return [f"{letter}{j + 1}" for j in range(len(self.weights[n]))]

    def step(self, n: int, key: str, quantity: Quantity, formula: Expr, **more: Any) -> Any:
        labels = [self.neurons(n), self.neurons(n - 1)][: 1 + (key in ("changes", "weights"))]
        path = ("layer", n + 1, key)
        return self.work.step(path, quantity, formula, labels=labels, layer=self.name(n), **more)

    def forward(self, n: int) -> None:
        work, incoming = self.work, self.signals[n]
        work.say("In {layer}:", layer=self.name(n))
        sums = [
            total(var("w_ij", w) * var("y_i", y) for w, y in zip(row, incoming, strict=True))
            for row in self.weights[n]
        ]
        if self.biases and not work.makes(NO_BIAS):
            sums = [each + var("b_j", b) for each, b in zip(sums, self.biases[n], strict=True)]
        potentials = self.step(n, "potentials", POTENTIALS, cells(sums))
        outputs = cells(call("f", sigmoid, var("ξ_j", xi)) for xi in potentials)
        if n < self.last:
            self.signals.append(self.step(n, "outputs", ACTIVATIONS, outputs))
        else:
            more: dict[str, Any] = {"labels": [self.neurons(n)], "layer": self.name(n)}
            self.signals.append(work.step("output", ACTIVATIONS, outputs, **more))

    def backward(self, n: int, target: Vector) -> None:
        work, outputs = self.work, [var("y_j", y) for y in self.signals[n + 1]]
        work.say("In {layer}:", layer=self.name(n))
        if n == self.last:
            pairs = zip((var("d_j", d) for d in target), outputs, strict=True)
            blames = [y - d if work.makes(SIGN) else d - y for d, y in pairs]
        else:
            blames = [self._sent_back(n + 1, j) for j in range(len(outputs))]
        if not work.makes(NO_SLOPE):
            blames = [y * (1 - y) * blame for blame, y in zip(blames, outputs, strict=True)]
        quantity = OUTPUT_DELTAS if n == self.last else HIDDEN_DELTAS
        self.deltas[n] = self.step(n, "deltas", quantity, cells(blames))

    def _sent_back(self, n: int, j: int) -> Expr:
        column = [row[j] for row in self.weights[n]]
        if self.work.makes(TOO_SOON):
            y = self.signals[n][j]
            column = [w + self.eta.how * d * y for w, d in zip(column, self.deltas[n], strict=True)]
        pairs = zip(self.deltas[n], column, strict=True)
        blame = total(var("δ_k", delta) * var("w_jk", w) for delta, w in pairs)
        return -blame if self.work.makes(HIDDEN_MINUS) else blame

    def updated(self, n: int) -> tuple[Matrix, Vector]:
        self.work.say("Into {layer}, with a row for each receiving neuron:", layer=self.name(n))
        steps = [self.eta * var("δ_j", delta) for delta in self.deltas[n]]
        products = cells(cells(step * var("y_i", y) for y in self.signals[n]) for step in steps)
        changes = self.step(n, "changes", CHANGES, products)
        sums = cells(
            cells(var("w_ij", w) + var("Δw_ij", by) for w, by in zip(*rows, strict=True))
            for rows in zip(self.weights[n], changes, strict=True)
        )
        weights = self.step(n, "weights", NEW_WEIGHTS, sums)
        if not self.biases:
            return weights, ()
        moved = cells(var("b_j", b) + by for b, by in zip(self.biases[n], steps, strict=True))
        return weights, self.step(n, "biases", NEW_BIASES, moved)


def backprop(
    work: Work, x: Vector, target: Vector, rate: Number, weights: tuple[Matrix, ...], biases: Matrix
) -> Result:
    _check(x, target, weights, biases)
    net, layers = _Net(work, x, weights, biases, rate), range(len(weights))
    with work.section("The forward pass"):
        _explain(work, net, target)
        for n in layers:
            net.forward(n)
        squares = _squares(net.signals[-1], target)
        error = work.step("error", ERROR, squares / 2, instead={NO_HALF: squares})
    with work.section("The backward pass"):
        work.say("Each neuron gets δ = −∂E/∂ξ. The sigmoid's slope is f′(ξ) = y·(1 − y).")
        for n in reversed(layers):
            net.backward(n, target)
        if net.last:
            work.erratum(
                "some notes put a minus before the sum in the hidden delta. There is none: the "
                "deltas δ_k of the next layer already carry it."
            )
    with work.section("The new weights"):
        new = [net.updated(n) for n in reversed(layers)][::-1]
        fields: dict[str, Any] = {"deltas": net.deltas, "rate": rate}
        result = {"output": net.signals[-1], "error": error}
        result["weights"] = _all(work, "weights", ALL_WEIGHTS, [w for w, _ in new], fields)
        if biases:
            result["biases"] = _all(work, "biases", ALL_BIASES, [b for _, b in new], fields)
        _conclude(work, net, new, target, error)
    return result


def _check(x: Vector, target: Vector, weights: tuple[Matrix, ...], biases: Matrix) -> None:
    if sum(len(layer) * len(layer[0]) for layer in weights) > _MOST_WEIGHTS:
        raise InputError(f"That is over {_MOST_WEIGHTS:,} weights. Give a smaller network.")
    if biases and len(biases) != len(weights):
        raise InputError(
            f"Give --biases once for each --weights, or not at all: {len(weights)} times, "
            f"not {len(biases)}."
        )
    for n, (layer, size) in enumerate(zip(weights, [len(x), *map(len, weights)], strict=False)):
        if len(layer[0]) != size:
            raise InputError(
                f"Each row of the --weights of layer {n + 1} needs a number for each of its "
                f"inputs: {size}, not {len(layer[0])}. Write a row for each receiving neuron."
            )
        if biases and len(biases[n]) != len(layer):
            raise InputError(
                f"The --biases of layer {n + 1} need a number for each row of its --weights: "
                f"{len(layer)}, not {len(biases[n])}."
            )
    if len(target) != len(weights[-1]):
        raise InputError(
            f"--target needs a number for each row of the last --weights: {len(weights[-1])}, "
            f"not {len(target)}."
        )


def _explain(work: Work, net: _Net, target: Vector) -> None:
    work.say(
        "The network is {sizes}{bare}. Its input is x = {x:short}, the target is d = {d:short} and "
        "the rate is η = {rate:short}. The weight w_ij leads from neuron i to neuron j, and y_i is "
        "what i sends: in the first layer, the input x_i.",
        sizes="-".join(str(len(each)) for each in [net.signals[0], *net.weights]),
        bare="" if net.biases else ", without biases",
        x=unwrapped(net.signals[0]),
        d=unwrapped(target),
        rate=net.eta.how,
    )
    work.convention("every neuron uses the logistic sigmoid, f(ξ) = 1/(1 + exp(−ξ)).")
    if not PROBABILITY.admits(target):
        work.aside("The sigmoid stays between 0 and 1, so it can never reach this target.")


def _squares(output: Vector, target: Vector) -> Expr:
    terms = total((var("y_j", y) - var("d_j", d)) ** 2 for y, d in zip(output, target, strict=True))
    return named("Σ (y_j − d_j)^2", terms)


def _all(work: Work, key: str, quantity: Quantity, layers: list[Any], fields: Any) -> Any:
    """Layers of unlike sizes make no table, so their numbers are asked as one list."""
    is_matrix = type(layers[0][0]) is tuple
    if len({(len(each), is_matrix and len(each[0])) for each in layers}) == 1:
        work.step(key, quantity, tuple(layers), **fields)
    else:
        rows = chain.from_iterable(layers) if is_matrix else layers
        work.step(key, quantity, tuple(chain.from_iterable(rows)), **fields)
    return tuple(layers)


def _conclude(
    work: Work, net: _Net, new: list[tuple[Matrix, Vector]], target: Vector, error: Number
) -> None:
    y = net.signals[0]
    for weights, biases in new:
        sums = (sum(w * each for w, each in zip(row, y, strict=True)) for row in weights)
        y = tuple(sigmoid(s + (biases[j] if biases else 0)) for j, s in enumerate(sums))
    after = _squares(y, target).value() / 2
    change = "lowers it to {after}" if after < error else "overshoots, and raises it to {after}"
    work.conclude(
        "The network gives {y}, with the error E = {error}. The step "
        + ("leaves that as good as unchanged" if close(after, error) else change)
        + ".",
        y=unwrapped(net.signals[-1]),
        error=error,
        after=after,
    )
    if sum(len(w) * len(w[0]) for w, _ in new) <= 30:
        layers = [Text("{w} into {name}", w=w, name=net.name(n)) for n, (w, _) in enumerate(new)]
        work.conclude("The new weights are {layers}.", layers=layers)


METHOD = Method(
    "backprop",
    "One step of backpropagation",
    backprop,
    (
        params.option("x", params.vector, 'The input, as "1 0".', required=True),
        params.option("target", params.vector, "The wanted output.", required=True),
        params.option("rate", params.positive, "The learning rate η.", "0.5"),
        params.option(
            "weights",
            params.matrix,
            "Once for each layer, with a row for each receiving neuron.",
            required=True,
            many=True,
        ),
        params.option("biases", params.vector, "Once for each layer. Default: none.", many=True),
    ),
    example='--x "1 0.5" --target 1 --weights "0.2 -0.4; 0.7 0.1" --biases "0.1 -0.3" '
    '--weights "0.6 -0.5" --biases 0.2',
    # A new weight can round to the old one, so only its change shows that the step was made.
    final=("output", "error", "layer.*.weights", "layer.*.changes"),
    trail=("layer.*.potentials", "layer.*.outputs", "layer.*.deltas", "layer.*.changes"),
    mistakes=(NO_BIAS, NO_SLOPE, SIGN, HIDDEN_MINUS, TOO_SOON, NO_HALF),
    draws={"network": draw},
)
