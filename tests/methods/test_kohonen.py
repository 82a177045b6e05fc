import numpy as np
import pytest

from dmtutor.core.method import as_csv
from dmtutor.methods import load_method
from tests.support import cli, concluded, marks, problem, solve


@pytest.mark.parametrize("steps", [1, 7, 300])
@pytest.mark.parametrize("shape", [{"sigma": 1.5}, {"neighbourhood": "1 0.6 0.2"}])
def test_agrees_with_a_plain_loop(steps, shape):
    x = np.random.default_rng(steps).normal(size=(25, 3)).round(3)
    w, places = x[:8].copy(), np.indices((2, 4)).reshape(2, -1).T
    for t in range(steps):
        apart = abs(places - places[np.linalg.norm(x[t % 25] - w, axis=1).argmin()])
        if "sigma" in shape:
            h = np.exp(-(apart**2).sum(axis=1) / 4.5)
        else:
            h = np.array([1, 0.6, 0.2, 0, 0])[apart.sum(axis=1)]
        w += 0.4 * 0.8 ** (t // 25) * h[:, None] * (x[t % 25] - w)
    data = as_csv([[*"xyz"], *x.tolist()])
    got = solve("kohonen", data=data, grid="2x4", rate=0.4, decay=0.8, steps=steps, **shape)
    assert np.allclose(got["weights"], w)


def posed():
    return problem("kohonen", data="x\n4\n20\n", weights="2; 12; 30", rate=0.5, steps=1)


@pytest.mark.parametrize(
    ("answer", "name"),
    [("3 12 30", "winner-only"), ("3 8 30", "full-strength"), ("3 12.5 30", "winners-difference")],
)
def test_diagnoses(answer, name):
    assert name in marks(posed(), f"weights={answer}")["weights"].diagnoses


def test_follows_a_wrong_winner():
    got = marks(posed(), "step.1.winner=2", "weights=2.5 8 23.5")
    assert [mark.verdict for mark in got.values()] == ["wrong", "follow-through"]


@pytest.mark.parametrize(
    "options",
    ["", "--grid 0x2", "--grid 4x4", '--grid 3 --weights "1 1"', "--grid 2 --neighbourhood 2"],
)
def test_refuses(options):
    assert cli(f"solve kohonen points {options}").status == 2


def test_the_last_weights_may_come_from_either_of_two_tied_winners():
    posed = problem("kohonen", data="x\n2\n9\n", weights="0; 4", rate=0.5, steps=1)
    # The winner moves half of the way to 2, and its neighbour a quarter.
    found = [marks(posed, f"weights={w}")["weights"] for w in ("1; 3.5", "0.5; 3", "0.5; 3.5")]
    assert [mark.verdict for mark in found] == ["right", "right", "wrong"]


@pytest.mark.parametrize("steps", [2, 200])
@pytest.mark.parametrize("neighbourhood", ["0", "0 0", "1"])
def test_a_neighbourhood_of_zero_is_the_winner_alone(neighbourhood, steps):
    given = {"weights": "0 1; 1 0", "rate": 0.5, "neighbourhood": neighbourhood, "steps": steps}
    # Each neuron wins every second step, and halves its distance of 2 from its row.
    far = 3 - 2 / 2 ** (steps // 2)
    got = solve("kohonen", data="a,b\n0,3\n3,0\n", **given)
    assert np.allclose(got["weights"], [[0, far], [far, 0]])


def test_the_solution_states_the_neighbourhood_that_it_uses():
    text = cli("solve kohonen points --grid 2x2 --neighbourhood 0").text
    assert "h is 1 for the winner and 0 for all other" in text
    assert "in order, h = (1, 0, 0, 0)" in text


@pytest.mark.parametrize(("neurons", "sentence"), [(24, "neurons-at"), (25, "map-fits")])
def test_only_a_small_map_is_listed_in_the_conclusion(neurons, sentence):
    assert concluded("kohonen", data="x\n0\n4\n", weights="1;" * neurons) == [sentence]


def test_the_table_of_steps_shows_the_moves_of_the_neighbours():
    text = cli(f"solve kohonen {load_method('kohonen').example}").text
    # In step 4, neuron 3 goes a quarter of the way from (5, 5.5) to (3, 3).
    assert "3 0.5 (4.5, 4.875)" in text


def test_a_wrong_winner_is_answered_with_its_distance():
    said = marks(posed(), "step.1.winner=2")["step.1.winner"].feedback
    assert "The distance of neuron 2 from row 1 is 8." in said
