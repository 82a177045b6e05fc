import warnings

import numpy as np
import pytest
from scipy.stats import multivariate_normal
from sklearn.mixture import GaussianMixture

from dmtutor.core.method import as_csv
from dmtutor.core.params import typed
from tests.support import cli, concluded, marks, problem, solve

LINE = {"data": "x\n1\n2\n4\n7\n9\n", "means": "2; 6", "covariance": ["2", "3"]}


def table(x):
    return as_csv([[f"x{j}" for j in range(x.shape[1])], *x.tolist()])


def drawn(seed):
    rng = np.random.default_rng(seed)
    n, k, m = (20, 28, 300, 5000)[seed % 4], rng.integers(1, 4), 1 + seed % 3 + 2 * (seed > 8)
    x = (rng.normal(size=(n, m)) + 2 * rng.integers(0, k, (n, 1))).round(3)
    roots = rng.integers(-1, 2, (k, m, m))
    covariances = roots @ roots.transpose(0, 2, 1) + 3 * np.eye(m, dtype=int)
    weights = {1: [1], 2: [0.3, 0.7], 3: [0.2, 0.5, 0.3]}[k]
    given = {"data": table(x), "weights": typed(weights), "means": typed(x[:k].tolist())}
    given["covariance"] = [typed(each.tolist()) for each in covariances]
    return x, weights, covariances, given


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_scikit_learn(seed):
    x, weights, covariances, given = drawn(seed)
    k, steps = len(weights), 1 + seed % 3
    start = {"weights_init": weights, "means_init": x[:k], "init_params": "random"}
    start["precisions_init"] = np.linalg.inv(covariances)
    with warnings.catch_warnings(action="ignore"):
        fit = GaussianMixture(k, reg_covar=0, tol=0, max_iter=steps, **start).fit(x)
    got = solve("gmm", **given, steps=steps)
    assert np.allclose(got["weights"], fit.weights_)
    assert np.allclose(got["means"], fit.means_)
    assert np.allclose(got["covariances"], fit.covariances_)


@pytest.mark.parametrize("seed", range(12))
def test_the_e_step_agrees_with_scipy(seed):
    x, weights, covariances, given = drawn(seed)
    densities = [multivariate_normal(x[j], c).pdf(x) for j, c in enumerate(covariances)]
    joint = np.transpose(densities) * weights
    got = solve("gmm", **given, steps=0)
    assert np.allclose(got["responsibilities"], joint / joint.sum(axis=1, keepdims=True))
    assert got["weights"] == weights


def test_a_row_whose_densities_underflow_has_responsibilities():
    got = solve("gmm", data="x\n0\n1000\n", means="0; 0.001", steps=0)
    assert got["responsibilities"][1][0] == pytest.approx(1 / (1 + np.exp(1 - 5e-7)))


def test_working_at_three_decimals_is_right():
    answers = [
        "densities.3=0.104 0.118",
        "responsibilities=0.984 0.016; 0.946 0.054; 0.467 0.533; 0.003 0.997; 0.000 1.000",
        "weights=0.48 0.52",
        "means=1.985 7.015",
        "covariances=1.218 4.12",
    ]
    got = marks(problem("gmm", **LINE), answers[0], *answers[2:])
    assert {mark.verdict for mark in got.values()} == {"right"}
    (mark,) = marks(problem("gmm", **LINE), "responsibilities.5=0.000 1.000").values()
    assert mark.verdict == "right"
    (mark,) = marks(problem("gmm", **LINE), "responsibilities.1=1 0").values()
    assert not mark.accepted


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("densities.3=0.3679 0.5134", "no-constant"),
        ("densities.3=0.1210 0.1065", "variance-as-deviation"),
        ("responsibilities.3=0.0519 0.0591", "not-normalised"),
        ("means=1.5; 6.667", "hard-assignment"),
        ("means=0.9532; 3.647", "divided-by-all"),
        ("covariances.2=5.150", "old-mean"),
    ],
)
def test_diagnoses(answer, name):
    (mark,) = marks(problem("gmm", **LINE), answer).values()
    assert name in mark.diagnoses


def test_follows_wrong_responsibilities():
    answers = ["responsibilities=1 0; 1 0; 0.5 0.5; 0 1; 0 1", "means=2; 7.2"]
    got = marks(problem("gmm", **LINE), *answers)
    assert [mark.verdict for mark in got.values()] == ["wrong", "follow-through"]


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--k 11",
        "--means 1",
        '--k 3 --means "1 1; 2 2"',
        '--k 2 --weights "0.5 0.4 0.1"',
        '--k 2 --weights "2 3"',
        '--k 2 --weights "1 0"',
        "--k 2 --covariance 2",
        '--k 2 --covariance "1 2; 2 1"',
        '--k 2 --covariance "1 1; 1 1"',
        '--k 2 --covariance "2 1; 0 2"',
        '--means "1 1; 1000 1000"',
        "--k 8 --steps 50",
    ],
)
def test_refuses(options):
    assert cli(f"solve gmm points {options}").status == 2


@pytest.mark.parametrize(
    ("given", "sentences"),
    [
        ({"data": "x\n3\n", "means": "2 6", "steps": 0}, ["one-row"]),
        ({**LINE, "steps": 0}, ["e-step"]),
        ({**LINE, "steps": 9}, ["fitted-one"]),
        ({"data": "points", "means": "2 2; 6 6"}, ["fitted"]),
        ({"data": table(np.random.default_rng(0).random((99, 13))), "k": 2}, ["weights"]),
        ({"data": "x\n0.1\n0.1\n0.1\n", "k": 1}, ["fitted-one", "singular"]),
    ],
)
def test_conclusions(given, sentences):
    assert concluded("gmm", **given) == sentences


def test_a_density_may_come_from_a_rounded_inverse():
    posed = problem("gmm", data="A(3,1)", means="1 3", covariance="3 -1; -1 3", steps=0)
    # The inverse is written as (0.38 0.125; 0.125 0.38), which makes q 2.04 and not 2.
    assert marks(posed, "densities.A=0.0203")["densities.A"].verdict != "wrong"
    assert marks(posed, "densities.A=0.0253")["densities.A"].verdict == "wrong"


def test_a_standard_deviation_is_no_rounding_of_the_variance():
    x = np.array([1, 2, 4, 7, 9])
    joint = [0.3 * multivariate_normal.pdf(x, 2, 1), 0.7 * multivariate_normal.pdf(x, 6, 4)]
    deviation = np.cov(x, aweights=joint[0] / sum(joint), ddof=0) ** 0.5
    given = {"means": "2; 6", "covariance": ["1", "4"], "weights": "0.3 0.7"}
    posed = problem("gmm", data="1 2 4 7 9", **given)
    mark = marks(posed, f"covariances.1={deviation:.4f}")["covariances.1"]
    assert (mark.verdict, mark.diagnosis) == ("wrong", "deviation-for-variance")
