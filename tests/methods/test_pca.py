from itertools import combinations_with_replacement

import numpy as np
import pytest
from sklearn.decomposition import PCA

from dmtutor.core.method import as_csv
from dmtutor.methods import load_method
from tests.support import cli, concluded, marks, problem, solve


def table(x):
    return as_csv([[f"x{j}" for j in range(x.shape[1])], *x.tolist()])


@pytest.mark.parametrize(("n", "m"), [(5, 1), (4, 2), (9, 2), (12, 3), (30, 5), (900, 2), (400, 8)])
def test_agrees_with_scikit_learn(n, m):
    rng = np.random.default_rng(n)
    x = (rng.normal(size=(n, m)) @ rng.normal(size=(m, m)) + 50).round(2)
    oracle = PCA(svd_solver="full").fit(x)
    signs = np.sign(oracle.components_[:, :1])
    result = solve("pca", data=table(x), divisor="n-1")
    assert np.allclose(result["mean"], oracle.mean_)
    assert np.allclose(result["covariance"], np.cov(x.T))
    assert np.allclose(result["eigenvalues"], oracle.explained_variance_)
    assert np.allclose(result["explained"], oracle.explained_variance_ratio_)
    assert np.allclose(result["components"], oracle.components_ * signs)
    assert np.allclose(result["scores"], oracle.transform(x) * signs.T)
    assert np.allclose(solve("pca", data=table(x))["covariance"], np.cov(x.T, bias=True))


def test_columns_on_very_different_scales():
    rng = np.random.default_rng(8)
    x = rng.normal(size=(20, 2)) * [1e5, 1e-2]
    oracle = PCA(svd_solver="full").fit(x)
    result = solve("pca", data=table(x), divisor="n-1")
    assert np.allclose(result["eigenvalues"], oracle.explained_variance_, atol=0)
    assert np.allclose(np.abs(result["components"]), np.abs(oracle.components_), atol=0)


def test_a_tie_singles_out_no_component():
    assert (
        "the first principal component is not unique" in cli("solve pca and --columns x1,x2").text
    )


def test_points_on_a_line_have_an_eigenvalue_of_exactly_zero():
    assert solve("pca", data="x,y,z\n1,2,3\n2,4,6\n4,8,12\n")["eigenvalues"][1:] == [0, 0]


def test_identical_rows_explain_nothing():
    assert solve("pca", data="x,y\n1,2\n1,2\n")["explained"] == [None, None]


@pytest.mark.parametrize("seed", range(12))
def test_the_best_cuts_of_the_first_component_by_brute_force(seed):
    rng = np.random.default_rng(seed)
    x, k = rng.integers(0, 2 + seed % 4, (14, 2)) * (3, 1), 2 + seed % 2
    y = rng.permutation(np.arange(14) % k)
    rows = [
        ["a", "kind", "b"],
        *([a, c, b] for (a, b), c in zip(x.tolist(), y.tolist(), strict=True)),
    ]
    result = solve("pca", data=as_csv(rows), target="kind")
    oracle = PCA(1, svd_solver="full").fit(x)
    z = oracle.transform(x)[:, 0].round(9)
    best = max(
        sum(np.bincount(y[np.digitize(z, cuts) == i], minlength=1).max() for i in range(k))
        for cuts in combinations_with_replacement(np.unique(z), k - 1)
    )
    assert np.allclose(np.abs(result["components"][0]), np.abs(oracle.components_[0]))
    assert (result["parted"], result["baseline"]) == (best, np.bincount(y).max())


def test_draws_the_rows_and_the_classes():
    ran = cli("solve pca challenger --columns temperature,pressure --target distress")
    assert "The rows and the first component" in ran.text
    assert "A line for each class of distress" in ran.text
    assert "Group them with --cut" in cli("solve pca challenger --target temperature").err


def test_the_shortcut_on_rounded_means_is_right():
    x = np.array([[1, 2], [2, 7], [7, 8]])
    mean = x.mean(axis=0).round(2)
    c = x.T @ x / 3 - np.outer(mean, mean)
    assert abs(c / np.cov(x.T, bias=True) - 1).max() > 0.004
    typed = "; ".join(f"{a:.3f} {b:.3f}" for a, b in c)
    assert marks(problem("pca", data=table(x)), f"covariance={typed}")["covariance"].accepted


@pytest.mark.parametrize(("answer", "named"), [("0.712 0.712", None), ("1 1", "not-unit")])
def test_a_roughly_rounded_component_is_not_said_to_be_unscaled(answer, named):
    posed = problem("pca", data=table(np.array([[0, 0], [1, 2], [2, 1], [3, 3]])))
    assert marks(posed, f"component.1={answer}")["component.1"].diagnosis == named


def ball(m):
    """The points ±e₁, …, ±eₘ, whose eigenvalues all tie."""
    return problem("pca", data=table(np.vstack([np.eye(m, dtype=int), -np.eye(m, dtype=int)])))


@pytest.mark.parametrize(
    ("first", "second", "right"),
    [
        ("0.6 0.8", "0.6 0.8", False),
        ("0.6 0.8", "-0.6 -0.8", False),
        ("0.6 0.8", "0.8 0.6", False),
        ("0.6 0.8", "0.82 -0.57", False),
        ("0.6 0.8", "0 1", False),
        ("1 0", "1 0", False),
        ("0.6 0.8", "-0.8 0.6", True),
        ("0.32 0.95", "0.9487 -0.3162", True),
        ("0 1", "1 0", True),
    ],
)
def test_a_tied_component_is_orthogonal_to_the_one_given(first, second, right):
    marked = marks(ball(2), f"component.1={first}", f"component.2={second}")
    assert marked["component.1"].verdict == "right"
    assert marked["component.2"].accepted == right


def test_a_tied_component_that_was_not_given_rules_out_nothing():
    marked = marks(ball(2), "component.2=1 0", "components=1 0; 1 0")
    assert marked["component.2"].verdict == "right"
    assert not marked["components"].accepted


@pytest.mark.parametrize("seed", range(20))
def test_any_orthonormal_basis_of_a_tie_is_right_however_each_row_is_rounded(seed):
    rng = np.random.default_rng(seed)
    m = 2 + seed % 3
    while abs(basis := np.linalg.qr(rng.normal(size=(m, m)))[0]).min() < 0.1:
        pass
    rows = [" ".join(f"{x:.{2 + (seed + k) % 3}f}" for x in row) for k, row in enumerate(basis)]
    answers = [f"component.{k}={row}" for k, row in enumerate(rows, 1)]
    assert {mark.verdict for mark in marks(ball(m), *answers).values()} == {"right"}
    repeated = marks(ball(m), *answers[:-1], f"component.{m}={rows[0]}")
    assert not repeated[f"component.{m}"].accepted


def test_a_wrong_first_component_may_lie_in_a_later_tie():
    ran = cli("practice sheet/4d", ["2/3 0.25 0.25", "0 1 0", ":skip"])
    assert "1 of 2 steps right" in ran.text


def test_a_rounded_vector_of_a_tie_is_right_even_if_scaling_it_changes_a_digit():
    """(−0.237, −0.9552, −0.177) has length 1, but the answer over its length has −0.9545."""
    assert marks(ball(3), "component.1=-0.24 -0.96 -0.18")["component.1"].verdict == "right"
    assert not marks(ball(3), "component.1=-0.24 -0.98 -0.18")["component.1"].accepted
    rows = ["-0.75 0.39 0.53", "-0.32 -0.92 0.22", "0.57 0.00 0.82"]
    marked = marks(ball(3), *(f"component.{k}={row}" for k, row in enumerate(rows, 1)))
    assert marked["component.3"].verdict == "right"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("x,y\n1,2\n2,7\n7,8\n", "first-component"),
        ("x,y\n0,0\n0,1\n1,0\n1,1\n", "tied-components"),
        ("x,y\n1,2\n1,2\n", "no-variance"),
    ],
)
def test_concludes(data, expected):
    assert concluded("pca", data=data) == [expected]


@pytest.mark.parametrize(
    ("classes", "expected"),
    [("aaabb", "fully-separated"), ("ababb", "partly-separated"), ("aabaa", "no-better")],
)
def test_concludes_how_well_classes_along_a_line_are_separated(classes, expected):
    data = as_csv([("x", "y", "c"), *((k, 2 * k, c) for k, c in enumerate(classes))])
    assert concluded("pca", data=data, target="c") == ["first-component", expected]


def test_the_example_combines_both_attributes():
    ran = cli(f"solve pca {load_method('pca').example} --json")
    result = ran.json["result"]
    assert min(np.abs(result["components"][0])) > 0.5
    assert result["eigenvalues"][0] > 1.2 * max(np.diag(result["covariance"]))


def test_an_attribute_whose_scale_dominates_is_named():
    given = {"data": "challenger", "columns": "temperature,pressure"}
    assert concluded("pca", **given) == ["first-component", "one-scale-dominates"]
    said = cli("solve pca challenger --columns temperature,pressure").text
    assert "pressure alone has 98.94% of the total variance" in said
    assert concluded("pca", data="revision", columns="hours,lectures") == ["first-component"]
    assert concluded("pca", data="x,y\n1,5\n2,5\n4,5\n") == ["first-component"]
