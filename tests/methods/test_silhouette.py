import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_samples

from dmtutor.core.method import as_csv
from tests.support import cli, concluded, marks, problem, solve

# The exercise of Tan, Steinbach and Kumar.
TAN = {"distances": "0; 0.1 0; 0.65 0.7 0; 0.55 0.6 0.3 0", "clusters": "1 1 2 2"}


def drawn(n, m):
    """Three clusters, and the last row alone."""
    labels = np.append(np.arange(n - 1) % 3, 3)
    x = (np.random.default_rng(n).normal(size=(n, m)) + labels[:, None]).round(4)
    data = as_csv([[f"x{j}" for j in range(m)], *x.tolist()])
    return x, labels, {"data": data, "clusters": " ".join(map(str, labels))}


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev", "cosine"])
@pytest.mark.parametrize(("n", "m"), [(9, 2), (50, 2), (500, 5)])
def test_agrees_with_scikit_learn(metric, n, m):
    x, labels, given = drawn(n, m)
    got, values = (
        solve("silhouette", metric=metric, **given),
        silhouette_samples(x, labels, metric=metric),
    )
    assert got["values"] == pytest.approx(values)
    assert got["mean"] == pytest.approx(values.mean())
    assert got["sse"] == pytest.approx(
        sum(x[labels == j].var(0).sum() * (labels == j).sum() for j in range(4))
    )


@pytest.mark.parametrize("n", [10, 200])
def test_the_simplified_form_uses_centroids(n):
    x, labels, given = drawn(n, 3)
    d = cdist(x, [x[labels == j].mean(axis=0) for j in range(4)])
    own = labels[:, None] == np.arange(4)
    a, b = d[own], np.where(own, np.inf, d).min(axis=1)
    got = solve("silhouette", simplified="yes", **given)
    assert got["values"] == pytest.approx([*((b - a) / np.maximum(a, b))[:-1], 0])


@pytest.mark.parametrize("copies", [1, 20])
@pytest.mark.parametrize("form", [{}, {"simplified": "yes"}, {"metric": "cosine"}])
def test_equal_rows_have_the_silhouette_0(copies, form):
    data = "x,y,z\n" + "0.1,0.7,0.3\n" * 5 * copies
    assert solve("silhouette", data=data, clusters="1 1 2 2 2 " * copies, **form)["mean"] == 0


def test_a_published_matrix():
    got = solve("silhouette", **TAN)
    assert got["values"] == pytest.approx([0.833, 0.846, 0.556, 0.478], abs=5e-4)
    assert got["sse"] is None


def test_slips_are_named_and_followed():
    got = marks(problem("silhouette", **TAN), "a.3=0.15", "s.3=0.778", "mean=0.734")
    assert got["a.3"].diagnosis == "itself-in-the-mean"
    assert [each.verdict for each in got.values()] == ["wrong", *["follow-through"] * 2]
    (mark,) = marks(problem("silhouette", data="0 1 9", clusters="a a b"), "s.3=1").values()
    assert (mark.verdict, mark.diagnosis) == ("convention", "single-row-is-1")


def test_conclusions():
    assert concluded("silhouette", **TAN) == ["mean"]
    misplaced = {"data": "0 1 8 9 10", "clusters": "1 1 1 2 2", "simplified": "yes"}
    assert concluded("silhouette", **misplaced) == ["simplified", "negative", "sse"]
    mixed = {"data": " ".join(map(str, range(60))), "clusters": "1 2 " * 30}
    assert "many-negative" in concluded("silhouette", **mixed)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('"1 2 3" --clusters "1 2"', "2 labels"),
        ('"1 2 3" --clusters "1 1 1"', "two clusters"),
        ('--distances "0; 1 0" --clusters "1 2" --simplified', "centroids"),
    ],
)
def test_bad_input_is_refused(line, cause):
    ran = cli(f"solve silhouette {line}")
    assert ran.status == 2 and cause in ran.err


FOUR = "A(0,0) B(2,0) C(5,5) D(3,1)"


@pytest.mark.parametrize(
    "typed",
    ["{A, B}, {C, D}", "{D C} {B A}", "((a,b), (c,d))", "C1={A,B}, C2={C,D}", "D=x, A=y, B=y, C=x"],
)
def test_clusters_may_be_sets_of_rows(typed):
    expected = silhouette_samples([[0, 0], [2, 0], [5, 5], [3, 1]], [1, 1, 2, 2])
    assert solve("silhouette", data=FOUR, clusters=typed)["values"] == pytest.approx(expected)


@pytest.mark.parametrize("typed", ["A,B; C,D", "A B; C D", "{A,B} {C,D,A}"])
def test_the_members_of_sets_are_never_taken_for_labels(typed):
    ran = cli(["solve", "silhouette", FOUR, "--clusters", typed])
    assert ran.status and "set" in ran.err
