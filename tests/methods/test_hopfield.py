import numpy as np
import pytest
from scipy.linalg import hadamard

from dmtutor.core.params import typed
from tests.support import cli, concluded, marks, problem, solve


@pytest.mark.parametrize("seed", range(30))
def test_agrees_with_descent_on_the_energy(seed):
    rng = np.random.default_rng(seed)
    n = rng.choice([2, 3, 5, 8, 30])
    patterns, s = rng.choice([-1, 1], (rng.integers(1, 6), n)), rng.choice([-1, 1], n)
    got = solve("hopfield", patterns=typed(patterns.tolist()), state=typed(s.tolist()))
    w = patterns.T @ patterns - len(patterns) * np.eye(n, dtype=int)
    for t in range(20 * n):
        flipped = np.where(np.arange(n) == t % n, -s, s)
        s = flipped if flipped @ w @ flipped > s @ w @ s else s
    assert got == {"weights": w.tolist(), "state": s.tolist(), "energy": -(s @ w @ s) / 2}


def posed():
    return problem("hopfield", patterns="1 1 -1 -1", state="1 -1 1 -1")


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("weights=1 1 -1 -1; 1 1 -1 -1; -1 -1 1 1; -1 -1 1 1", "diagonal-kept"),
        ("pass.1.state=-1 1 -1 1", "all-at-once"),
        ("energy=-12", "no-half"),
        ("energy=6", "energy-sign"),
    ],
)
def test_diagnoses(answer, name):
    (mark,) = marks(posed(), answer).values()
    assert name in mark.diagnoses


def test_a_kept_diagonal_is_named_from_the_energy_alone():
    noisy = problem("hopfield", patterns="1 -1 1 -1", state="1 1 1 -1")
    assert "diagonal-kept" in marks(noisy, "energy=-8")["energy"].diagnoses


def test_the_energy_follows_a_wrong_state():
    assert marks(posed(), "state=1 1 1 -1", "energy=0")["energy"].verdict == "follow-through"


def test_weights_that_would_oscillate_are_still_marked():
    two = problem("hopfield", patterns="1 1", state="1 -1")
    assert marks(two, "weights=0 1; -1 0", "state=-1 -1")["state"].verdict == "right"


@pytest.mark.parametrize("state", ["1 0 1", "1 1", "1 2 1"])
def test_refuses(state):
    assert cli(["solve", "hopfield", "--patterns", "1 -1 1", "--state", state]).status == 2


@pytest.mark.parametrize(
    "answer", ["weights=0 0.33 -0.33; 0.33 0 -0.33; -0.33 -0.33 0", "energy=-1"]
)
def test_weights_divided_by_the_neurons_are_a_convention(answer):
    (mark,) = marks(problem("hopfield", patterns="1 1 -1", state="1 1 1"), answer).values()
    assert (mark.verdict, mark.diagnosis) == ("convention", "weights-divided")


@pytest.mark.parametrize(
    ("state", "conclusion", "said"),
    [
        ("1 -1 1 -1", "stored", "pattern 1. No neuron flipped, and the energy is −6."),
        ("1 1 1 -1", "stored", "pattern 1. In 1 flip the energy decreased from 0 to −6."),
        (
            "-1 1 -1 -1",
            "inverse",
            "pattern 1 (all signs are reversed). In 1 flip the energy decreased from 0 to −6.",
        ),
    ],
)
def test_one_pattern_attracts_to_itself_or_its_inverse(state, conclusion, said):
    """With one pattern x, E = (n − ⟨x, s⟩²)/2."""
    assert concluded("hopfield", patterns="1 -1 1 -1", state=state) == [conclusion]
    assert said in cli(["solve", "hopfield", "--patterns", "1 -1 1 -1", "--state", state]).text


def test_the_majority_of_three_orthogonal_patterns_is_a_spurious_state():
    patterns = hadamard(16)[[1, 2, 4]]
    mixture = np.sign(patterns.sum(axis=0)).tolist()
    given = {"patterns": typed(patterns.tolist()), "state": typed(mixture)}
    assert solve("hopfield", **given)["state"] == mixture
    assert concluded("hopfield", **given) == ["spurious"]
