import numpy as np
import pandas as pd
import pytest
from scipy.optimize import linprog
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.svm import SVC

from dmtutor.core.errors import InputError
from tests.support import cli, concluded, marks, problem, solve

THREE = "3 1 1; 3 -1 1; 6 1 1; 1 0 -1; 0 1 -1"
SQUARE = "0 0 -1; 0 2 -1; 2 0 1; 2 2 1"
KERNELS = [
    ({}, {"metric": "linear"}),
    ({"kernel": "poly"}, {"metric": "poly", "degree": 2, "coef0": 1, "gamma": 1}),
    ({"kernel": "rbf", "gamma": 0.5}, {"metric": "rbf", "gamma": 0.5}),
]


def table(x, d):
    return pd.DataFrame(x).add_prefix("x").assign(d=d).to_csv(index=False)


def assert_optimal(found, k, d, c):
    """The primal and the dual are feasible, and have the same value."""
    alphas = np.array(found["alphas"], float)
    beta = alphas * d
    slack = np.maximum(0, 1 - d * (k @ beta + found["b"]))
    assert 0 <= alphas.min() <= alphas.max() <= (c or np.inf)
    assert beta.sum() == pytest.approx(0, abs=1e-8)
    assert beta @ k @ beta + (c or 1) * slack.sum() == pytest.approx(alphas.sum(), rel=1e-6)
    assert found["support"] == [str(i + 1) for i in np.flatnonzero(alphas)]


@pytest.mark.parametrize(("ours", "theirs"), KERNELS)
@pytest.mark.parametrize("c", [None, 0.1, 2])
def test_tied_and_repeated_rows_are_solved_or_inseparable(ours, theirs, c):
    rng = np.random.default_rng(1)
    for _ in range(15):
        n = rng.integers(2, 9)
        x, d = rng.integers(-1, 3, (n, 2)), np.append([1, -1], rng.choice([1, -1], n - 2))
        k = pairwise_kernels(x, **theirs)
        sides = np.column_stack([k, np.ones(n)]) * d[:, None]
        if c or linprog(np.zeros(n + 1), -sides, -np.ones(n), bounds=(None, None)).success:
            found = solve("svm", data=table(x, d), **ours, **({"c": c} if c else {}))
            assert_optimal(found, k, d, c)
        else:
            with pytest.raises(InputError, match="hard margin"):
                solve("svm", data=table(x, d), **ours)


@pytest.mark.parametrize(("ours", "theirs"), KERNELS)
@pytest.mark.parametrize("n", [40, 300])
def test_a_decision_agrees_with_scikit_learn(ours, theirs, n):
    rng = np.random.default_rng(n)
    x = rng.normal(size=(n, 3)).round(2)
    d = np.where(x[:, 0] + x[:, 1] ** 2 + rng.normal(size=n) > 1, 1, -1)
    k = pairwise_kernels(x, **theirs)
    found = solve("svm", data=table(x, d), c=1, query="1 0.5 -1", **ours)
    fitted = SVC(kernel="precomputed", tol=1e-8).fit(k, d)
    [wanted] = fitted.decision_function(pairwise_kernels([[1, 0.5, -1]], x, **theirs))
    assert found["decision"] == pytest.approx(wanted, abs=1e-3)
    assert_optimal(found, k, d, 1)


def test_hundreds_of_rows_on_the_margin():
    rng = np.random.default_rng(0)
    x, d = rng.normal(size=(400, 6)).round(2), rng.choice([1, -1], 400)
    found = solve("svm", data=table(x, d), kernel="rbf", c=2)
    assert_optimal(found, pairwise_kernels(x, metric="rbf", gamma=1), d, 2)


def test_a_large_hard_margin_is_optimal():
    x = np.random.default_rng(0).normal(size=(1500, 4)).round(3)
    x = x[abs(x.sum(axis=1) - 1) > 0.2]
    d = np.where(x.sum(axis=1) > 1, 1, -1)
    assert_optimal(solve("svm", data=table(x, d)), x @ x.T, d, None)


@pytest.mark.parametrize(("ours", "theirs"), KERNELS)
def test_one_kernel_value(ours, theirs):
    wanted = pairwise_kernels([[1, 2]], [[3, 1]], **theirs).item()
    assert solve("svm", pair="(1, 2) (3, 1)", **ours)["kernel"] == pytest.approx(wanted)


@pytest.mark.parametrize(
    ("data", "answers", "verdicts"),
    [
        (SQUARE, ["alphas=0.5 0 0.5 0", "w=1 0", "b=-1"], "right right right"),
        (SQUARE, ["alphas=1/6 1/3 1/6 1/3"], "right"),
        (SQUARE, ["alphas=0.167 0.333 0.167 0.333", "w=1 0"], "right right"),
        (SQUARE, ["alphas=0.5 0 0 0.5"], "wrong"),
        (SQUARE, ["alphas=0.6 -0.1 0.6 -0.1"], "wrong"),
        (SQUARE, ["support=2 4", "alphas=0 0.5 0 0.5"], "right right"),
        (SQUARE, ["support=1 4"], "wrong"),
        (THREE, ["support=1 2 3 4"], "wrong"),
        (THREE, ["support=1 4", "alphas=0.4 0 0 0.4 0"], "wrong follow-through"),
        (THREE, ["w=2 0", "b=-3", "width=1"], "wrong follow-through follow-through"),
        (THREE, ["alphas=0.75 0.75 0 -3.5 0", "width=1"], "convention convention"),
    ],
)
def test_marking(data, answers, verdicts):
    found = marks(problem("svm", data=data), *answers)
    assert [mark.verdict for mark in found.values()] == verdicts.split()


def test_a_kernel_matrix_of_other_support_vectors_does_not_stop_the_marking():
    posed = problem("svm", data="-1 1; 0 -1; 2 1", kernel="poly")
    found = marks(posed, "support=3", "gram=25", "alphas=5.053 3.156 6.088", "b=7.5")
    assert found["alphas"].verdict == "wrong"


@pytest.mark.parametrize(("b", "verdict"), [(-1, "right"), (0.3, "right"), (0.7, "wrong")])
def test_every_optimal_bias_is_right(b, verdict):
    # w = 0.2, so both rows have a slack for b from −1 to 0.6.
    assert marks(problem("svm", data="0 -1; 2 1", c=0.1), f"b={b}")["b"].verdict == verdict


@pytest.mark.parametrize(
    ("given", "ids"),
    [
        ({"data": THREE, "query": "4 0"}, ["support", "widest", "classified"]),
        ({"data": THREE, "query": "2 5"}, ["support", "widest", "on-boundary"]),
        ({"data": THREE, "alphas": "1 0 0 1 0"}, ["support", "line"]),
        ({"data": "xor", "c": 1}, ["support", "no-line", "slack"]),
        ({"data": "xor", "kernel": "rbf"}, ["support", "in-feature-space"]),
        (
            {"data": "; ".join(f"{i} {i % 2}" for i in range(14)), "kernel": "rbf"},
            ["many-support", "in-feature-space"],
        ),
        ({"pair": "1 2; 3 4"}, ["kernel"]),
    ],
)
def test_conclusions(given, ids):
    assert concluded("svm", **given) == ids


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("xor", "not linearly separable"),
        ("", "Give DATA"),
        ("and --gamma 2", "poly or rbf"),
        ("and --alphas '1 1'", "4 numbers"),
        ("and --b 1", "needs --alphas"),
        ("'1 1; 2 1'", "nothing to separate"),
    ],
)
def test_refusals(arguments, said):
    ran = cli(f"solve svm {arguments}")
    assert ran.status == 2
    assert said in " ".join(ran.err.split())


@pytest.mark.parametrize(
    ("data", "typed", "verdict"),
    [
        (THREE, "(3,1), (3,−1) and (1,0)", "right"),
        (THREE, "{x1 = (3; 1), x2 = (3; -1), x4 = (1; 0)}", "right"),
        (THREE, "x1, x2, x_4", "right"),
        (THREE, "(1, 2, 4)", "right"),
        (THREE, "(3,1) (6,1) (1,0)", "wrong"),
        (THREE, "(3,1) (3,-1) (7,7)", "unreadable"),
        (THREE, "(3,1) (3,-1) but not (1,0)", "unreadable"),
        (THREE, "(3,1,1) (3,-1,1)", "unreadable"),
        ("0.5 1 1; 2.5 1 -1; 9 1 -1", "(0,5; 1) (2,5; 1)", "right"),
        # The nearest points of the two classes are rows 1 and 2, whatever their coordinates spell.
        ("1 3 1; 2 3 -1; 3 3 -1", "(1,3) (2,3)", "right"),
        ("1 1 1; 1 2 -1; 2 2 -1", "(1,1) (2,2)", "wrong"),
    ],
)
def test_support_vectors_may_be_typed_as_points(data, typed, verdict):
    assert marks(problem("svm", data=data), f"support={typed}")["support"].verdict == verdict


@pytest.mark.parametrize(("alphas", "differ"), [("1 1", True), ("0.5 0.5", False)])
def test_multipliers_that_give_several_biases_are_pointed_out(alphas, differ):
    # With α = 1, w = 2: row 1 gives b = −1, and row 2 gives b = −3.
    ran = cli(["solve", "svm", "0 -1; 2 1", "--alphas", alphas])
    assert ("different values of b" in ran.text) == differ


@pytest.mark.parametrize(
    ("alphas", "verdict"), [("1.00 0 1.12 0 0.12", "imprecise"), ("1.00 0 1.12 0 0.3", "wrong")]
)
def test_the_equations_may_be_solved_with_rounded_numbers(alphas, verdict):
    """Elimination at two decimals gives the first of these for (1, 0, 10/9, 0, 1/9)."""
    posed = problem("svm", data="1 -1 1; 3 -2 1; 0 0 -1; 0 1 -1; 3 3 1")
    assert marks(posed, f"alphas={alphas}")["alphas"].verdict == verdict


def test_the_label_of_the_table_is_asked_again_as_a_sign():
    posed = problem("svm", data="0 0 0; 2 2 1; 3 3 1", query="-1 0")
    verdicts = [marks(posed, f"prediction={d}")["prediction"].verdict for d in (0, -1, 1)]
    assert verdicts == ["unreadable", "right", "wrong"]
