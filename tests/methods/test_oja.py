import re

import numpy as np
import pytest

from dmtutor.core.method import as_csv
from dmtutor.methods import load_method
from tests.support import cli, concluded, marks, problem, solve

X = (np.random.default_rng(0).normal(size=(40, 3)) @ [[2, 1, 0], [0, 1, 0], [0, 0, 0.5]] + 1).round(
    2
)
DATA = as_csv([[*"xyz"], *X.tolist()])


@pytest.mark.parametrize("centre", ["no", "yes"])
@pytest.mark.parametrize("steps", [1, 5, 61, 700])
def test_agrees_with_a_plain_loop(steps, centre):
    x, w = X - X.mean(axis=0) * (centre == "yes"), np.array([0.6, 0, 0.8])
    for t in range(steps):
        y = w @ x[t % 40]
        w = w + 0.01 * 0.9 ** (t // 40) * y * (x[t % 40] - y * w)
    got = solve("oja", data=DATA, w="0.6 0 0.8", rate=0.01, decay=0.9, steps=steps, centre=centre)
    assert np.allclose(got["w"], w)


def test_the_default_rate_finds_the_first_component(tmp_path):
    (tmp_path / "x.csv").write_text(DATA)
    line = ["solve", "oja", tmp_path / "x.csv", "--centre", "--steps", 8000, "--decay", 0.97]
    w, v = cli([*line, "--json"]).json["result"]["w"], np.linalg.svd(X - X.mean(axis=0))[2][0]
    assert abs(v @ w) == pytest.approx(1, abs=1e-3)
    angle = float(re.search(r"is ([\d.e-]+)°", cli(line).text)[1])
    assert angle == pytest.approx(np.degrees(np.arccos(abs(v @ w) / np.linalg.norm(w))), abs=1e-3)


def test_a_diverging_run_says_so():
    assert "weights diverge" in cli("solve oja points --rate 1 --steps 1000").text
    assert solve("oja", data="points", rate=1)["w"] is None


def posed():
    return problem("oja", data="x,y\n2,1\n-2,-1\n", w="1 0", rate=0.1, steps=1)


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("1.4 0.2", "hebb"),
        ("1.2 0.2", "y-left-out"),
        ("1.8 0.2", "decay-added"),
        ("0.990 0.141", "normalised-hebb"),
    ],
)
def test_diagnoses(answer, name):
    assert name in marks(posed(), f"w={answer}")["w"].diagnoses


def test_follows_a_wrong_output():
    assert marks(posed(), "step.1.y=3", "w=0.7 0.3")["w"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("given", "sentence"),
    [
        ({"data": "x,y\n2,1\n-2,-1\n"}, "near-component"),
        ({"data": "x,y\n1,0\n-1,0\n0,1\n0,-1\n"}, "near-tied-component"),
        ({"data": "x,y\n1,1\n1,1\n"}, "no-component"),
        # y = 2, so w moves by 1/3·2·(1 − 2·2) = −2.
        ({"data": "x\n1\n-1\n", "w": 2, "rate": "1/3"}, "w-vanished"),
        ({"data": "x\n5\n-5\n", "w": 2, "rate": 1, "steps": 9}, "w-diverges"),
    ],
)
def test_the_conclusion(given, sentence):
    assert concluded("oja", **given) == [sentence]


def test_the_example_turns_w_to_the_first_component():
    line = f"solve oja {load_method('oja').example}"
    v = np.linalg.eigh([[78, 33], [33, 48]])[1][:, -1]
    w = cli(f"{line} --json").json["result"]["w"]
    assert abs(v[0]) < 0.85 < 0.99 < abs(v @ w) / np.linalg.norm(w)
    assert "subtracting their mean (7, 8)" in cli(line).text
