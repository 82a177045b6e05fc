from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from dmtutor.bank.exercise import Paper
from dmtutor.bank.packs import load_bank
from dmtutor.core.params import typed
from tests.support import cli, concluded, marks, problem, solve

bank = cache(load_bank)
MAZUR = {
    "x": "0.05 0.1",
    "target": "0.01 0.99",
    "weights": ["0.15 0.2; 0.25 0.3", "0.4 0.45; 0.5 0.55"],
    "biases": ["0.35 0.35", "0.6 0.6"],
}


def error(x, target, weights, biases):
    for w, b in zip(weights, biases, strict=True):
        x = 1 / (1 + np.exp(-(w @ x + b)))
    return ((x - target) ** 2).sum() / 2


@pytest.mark.parametrize("seed", range(12))
def test_every_change_is_the_slope_by_finite_differences(seed):
    rng = np.random.default_rng(seed)
    sizes = rng.integers(1, 5, 2 + seed % 3)
    x, target = rng.normal(size=sizes[0]).round(2), rng.random(sizes[-1]).round(2)
    weights = [rng.normal(size=(n, m)).round(2) for m, n in pairwise(sizes)]
    biases = [rng.normal(size=n).round(2) for n in sizes[1:]]
    got = solve(
        "backprop",
        x=typed(x.tolist()),
        target=typed(target.tolist()),
        rate=0.7,
        weights=[typed(w.tolist()) for w in weights],
        biases=[typed(b.tolist()) for b in biases],
    )
    assert got["error"] == pytest.approx(error(x, target, weights, biases))
    for old, new in zip(weights + biases, got["weights"] + got["biases"], strict=True):
        for place in np.ndindex(old.shape):
            value, errors = old[place], []
            for old[place] in (value + 1e-5, value - 1e-5):
                errors.append(error(x, target, weights, biases))
            old[place] = value
            slope = (errors[0] - errors[1]) / 2e-5
            assert np.array(new)[place] - value == pytest.approx(-0.7 * slope, abs=1e-9)


def test_mazurs_published_figures():
    got = solve("backprop", **MAZUR)
    assert got["error"] == pytest.approx(0.298371109)
    assert got["weights"][1][0] == pytest.approx([0.35891648, 0.408666186])
    assert got["weights"][0][0] == pytest.approx([0.149780716, 0.19956143])


def chain():
    """1-1-1 with w = (0, 2) and a bias of −1, so that both neurons give ½ and δ_out = 1/8."""
    return problem("backprop", x=1, target=1, rate=8, weights=["0", "2"], biases=["0", "-1"])


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("layer.2.deltas=-1/8", "delta-sign"),
        ("layer.2.deltas=0.5", "slope-left-out"),
        ("layer.1.deltas=-1/16", "hidden-minus"),
        ("layer.1.deltas=1/4*1/8*2.5", "new-weights-used"),
        ("output=0.731", "bias-left-out"),
        ("error=0.25", "no-half"),
    ],
)
def test_diagnoses(answer, name):
    (mark,) = marks(chain(), answer).values()
    assert name in mark.diagnoses


def test_follows_a_wrong_delta():
    got = marks(chain(), "layer.2.deltas=0.2", "layer.1.deltas=0.1", "weights=0.8; 2.8")
    assert [mark.verdict for mark in got.values()] == ["wrong", *["follow-through"] * 2]


def test_layers_of_unlike_sizes_are_marked_as_one_list():
    posed = problem("backprop", x="0 0", target=0.5, weights=["1 2; 3 4", "5 -5"])
    assert marks(posed, "weights=1 2; 3 4; 5 -5")["weights"].verdict == "right"


def test_saturated_neurons_do_not_overflow():
    assert solve("backprop", x="1e90", target=1, weights=["-1e90"])["error"] == 0.5


@pytest.mark.parametrize(
    "options",
    ['--weights "1; 2"', '--weights "1 2; 3 4"', '--weights "1 2" --biases "1 2"', ""],
)
def test_refuses(options):
    assert cli(f'solve backprop --x "1 2" --target 1 {options}').status == 2


@pytest.mark.parametrize("name", ["neural/delta-rule", "neural/backprop"])
@pytest.mark.parametrize("seed", range(1, 9))
def test_weights_left_unchanged_earn_nothing(name, seed):
    task = Paper(bank()[name], seed).task("")
    asked = [step for step in task.steps() if step.key[-1] in ("weights", "biases")]
    assert asked
    for step in asked:
        old = np.ravel(task.problem.inputs[step.key[-1]][int(step.key[1]) - 1])
        mark = task.marker.mark(step.key, " ".join(f"{float(x):.2f}" for x in old))
        assert (mark.verdict, mark.wrong_entries) == ("wrong", ())


def test_check_does_not_pass_weights_left_unchanged():
    line = "check backprop --x 0.01 --target 1 --weights 0.85"
    ran = cli(line, ["0.5021", "0.1239", "0.85", "0"])
    assert "Everything that you gave is right" not in ran.text
    assert (
        "Everything that you gave is right"
        in cli(line, ["0.5021", "0.1239", "0.8506", "0.000622"]).text
    )


@pytest.mark.parametrize(
    ("target", "rate", "sign", "conclusion"),
    [(0.6, 1, -1, "error-lowered"), (0.6, 100, 1, "error-raised"), (0.5, 1, 0, "error-unchanged")],
)
def test_concludes_what_the_step_does_to_the_error(target, rate, sign, conclusion):
    """From w = 0 the neuron gives ½, so Δw = η·¼·(d − ½)."""
    before, after = (
        error(np.ones(1), target, [np.full((1, 1), w)], [0]) for w in (0, rate * (target - 0.5) / 4)
    )
    assert np.sign(after - before) == sign
    got = concluded("backprop", x=1, target=target, rate=rate, weights=["0"])
    assert got == [conclusion, "new-weights"]


def test_the_error_after_the_step_is_that_of_the_new_network():
    got = solve("backprop", **MAZUR)
    weights, biases = (map(np.array, got[key]) for key in ("weights", "biases"))
    after = error(np.array([0.05, 0.1]), np.array([0.01, 0.99]), weights, biases)
    assert f"decreases to {after:.4f}." in str(
        problem("backprop", **MAZUR).solve().conclusions[0].text
    )
