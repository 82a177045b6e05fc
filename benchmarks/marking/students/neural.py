"""Backpropagation."""

from math import exp


def backprop(w, x, target, rate, weights, biases):
    signals, last = [x], len(weights)
    for n, layer in enumerate(weights, 1):
        sums = biases[n - 1] if biases else [0] * len(layer)
        sums = [b + sum(w(a * y) for a, y in zip(row, signals[-1])) for row, b in zip(layer, sums)]
        outputs = [1 / (1 + exp(-xi)) for xi in w(sums, "layer", n, "potentials")]
        signals.append(w(outputs, "output" if n == last else f"layer.{n}.outputs"))
    errors = [d - y for d, y in zip(target, signals[-1])]
    w(sum(w(e * e) for e in errors) / 2, "error")
    for n in range(last, 0, -1):
        slopes = w([y * (1 - y) for y in signals[n]])
        deltas = w([slope * e for slope, e in zip(slopes, errors)], "layer", n, "deltas")
        changes = [[rate * delta * y for y in signals[n - 1]] for delta in deltas]
        rows = zip(weights[n - 1], w(changes, "layer", n, "changes"))
        w([[a + by for a, by in zip(*pair)] for pair in rows], "layer", n, "weights")
        if biases:
            w([b + rate * delta for b, delta in zip(biases[n - 1], deltas)], "layer", n, "biases")
        errors = w([sum(a * d for a, d in zip(col, deltas)) for col in zip(*weights[n - 1])])


STUDENTS = (backprop,)
