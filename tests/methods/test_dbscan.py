import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import DBSCAN

from dmtutor.core.method import as_csv
from dmtutor.core.params import typed
from tests.support import cli, concluded, marks, problem, solve

# D is a border point of both clusters, and H is noise.
SHARED = {"data": "A(0,1) B(1,0) C(2,2) D(4,4) E(7,4) F(8,5) G(9,3) H(4,9)", "eps": 3, "minpts": 4}


def table(x):
    return as_csv([[f"x{j}" for j in range(x.shape[1])], *x.tolist()])


def assert_as_scikit_learn(got, fit):
    def names(mask):
        return [str(i + 1) for i in np.flatnonzero(mask)]

    core = np.isin(np.arange(len(fit.labels_)), fit.core_sample_indices_)
    assert got == {
        "core": names(core),
        "border": names(~core & (fit.labels_ >= 0)),
        "noise": names(fit.labels_ < 0),
        "groups": [names(fit.labels_ == j) for j in range(fit.labels_.max() + 1)],
    }


@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev", "cosine"])
@pytest.mark.parametrize(
    ("n", "m", "eps"), [(14, 2, 0.8), (80, 4, 1.1), (1500, 2, 0.1), (1500, 3, 0.2)]
)
def test_agrees_with_scikit_learn(metric, n, m, eps):
    x = np.random.default_rng(n).normal(size=(n, m)).round(7)
    eps = eps**3 / 4 if metric == "cosine" else eps
    got = solve("dbscan", data=table(x), eps=eps, minpts=3, metric=metric, self="no")
    assert_as_scikit_learn(got, DBSCAN(eps, min_samples=4, metric=metric).fit(x))


@pytest.mark.parametrize(("n", "side"), [(20, 15), (100, 35), (3000, 200)])
@pytest.mark.parametrize("offset", [0, 10**9])
def test_a_distance_of_exactly_eps_counts(n, side, offset):
    """Tenths, on which floats err, against whole numbers, on which they do not."""
    x = np.random.default_rng(n).integers(0, side, (n, 2))
    got = solve("dbscan", data=table((x + offset) / 10), eps=0.5, minpts=6)
    assert_as_scikit_learn(got, DBSCAN(5.001, min_samples=6).fit(x))


@pytest.mark.parametrize("n", [4, 400])
def test_a_distance_just_above_eps_does_not(n):
    data = " ".join(str(3 * i / 10) for i in range(n))
    assert solve("dbscan", data=data, eps="0.29999999999999", minpts=2)["core"] == []
    assert len(solve("dbscan", data=data, eps="0.3", minpts=3)["core"]) == n - 2


@pytest.mark.parametrize("n", [3, 300])
def test_eps_may_be_a_root(n):
    data = table(np.arange(n)[:, None] * [2, 3])
    assert len(solve("dbscan", data=data, eps="sqrt(13)", minpts=3)["core"]) == n - 2


@pytest.mark.parametrize("n", [10, 40])
def test_a_matrix_agrees_with_scikit_learn(n):
    d = squareform(pdist(np.random.default_rng(n).normal(size=(n, 2))).round(1))
    got = solve("dbscan", distances=typed(d.tolist()), eps=0.5, minpts=3)
    assert_as_scikit_learn(got, DBSCAN(0.5, min_samples=3, metric="precomputed").fit(d))


@pytest.mark.parametrize(
    ("groups", "verdict"),
    [
        ("{A,B,C,D} {E,F,G}", "right"),
        ("{D,E,F,G} {A,B,C}", "right"),
        ("{A,B,C,D} {D,E,F,G}", "right"),
        ("{A,B,C} {E,F,G}", "wrong"),
        ("{A,B,C,D,E,F,G}", "wrong"),
        ("{A,B,C} {D,E,F,G} {H}", "wrong"),
        ("{B,C} {A,D,E,F,G}", "wrong"),
    ],
)
def test_a_shared_border_point_may_join_either_cluster(groups, verdict):
    assert marks(problem("dbscan", **SHARED), f"groups={groups}")["groups"].verdict == verdict


def test_slips_are_named_and_followed():
    got = marks(problem("dbscan", **SHARED), "core=C", "border=A, B, D", "groups={A,B,C,D}")
    assert [each.verdict for each in got.values()] == ["wrong", *["follow-through"] * 2]
    assert marks(problem("dbscan", **SHARED), "core=ABCDEFG")["core"].diagnosis == "border-as-core"
    (mark,) = marks(problem("dbscan", **SHARED), "neighbours.D={C,E}").values()
    assert (mark.verdict, mark.diagnosis) == ("convention", "itself-not-counted")


@pytest.mark.parametrize(
    ("pair", "answers", "conclusion"),
    [
        ("2,1", [True, True, True], "direct"),
        ("2,4", [False, True, True], "reachable"),
        ("1,2", [False, False, True], "only-connected"),
        ("1,4", [False, False, True], "only-connected"),
        ("2,5", [False, False, False], "not-connected"),
    ],
)
def test_reachable_and_connected(pair, answers, conclusion):
    given = {"data": "1 2 3 4 9", "eps": 1, "minpts": 3, "pair": pair}
    got = solve("dbscan", **given)
    assert [got["direct"], got["reachable"], got["connected"]] == answers
    assert concluded("dbscan", **given) == ["kinds", "clusters", conclusion]


def test_conclusions():
    assert concluded("dbscan", data="1 5 9", eps=1, minpts=2) == ["kinds", "no-cluster"]
    many = " ".join(map(str, range(40)))
    assert concluded("dbscan", data=many, eps=1, minpts=3) == ["kinds-large", "clusters-large"]


def test_too_many_pairs_are_refused():
    ran = cli("solve dbscan - --eps 100000 --minpts 3", ["x", *range(50_001)])
    assert ran.status == 2 and "smaller --eps" in ran.err


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("1,2,3,4", "right"),
        ("1 1 1 1 0", "right"),
        ("0 0 0 0 −1", "right"),
        ("{1,2,3,4}, noise = {5}", "right"),
        ("Cluster 1: 1, 2, 3, 4; Noise: 5", "right"),
        ("1,2,3", "wrong"),
        ("1 1 1 1 2", "wrong"),
        ("{1,2,3}, noise = {4,5}", "wrong"),
    ],
)
def test_one_cluster_and_noise_as_students_write_them(text, verdict):
    posed = problem("dbscan", data="1 2 3 4 9", eps=1, minpts=3)
    assert marks(posed, f"groups={text}")["groups"].verdict == verdict


def test_the_figure_of_a_large_table_has_every_kind_of_point():
    rows = [*(f"{i % 2 * 10} 0" for i in range(799)), "5 5"]
    text = cli(["solve", "dbscan", "; ".join(rows), "--eps", 1, "--minpts", 3]).text
    assert "x core points o noise points" in text


def test_a_label_may_name_the_point_that_is_asked_about():
    posed = problem("dbscan", data="A(1) B(2) C(9)", eps=1, minpts=2)
    given = [marks(posed, f"neighbours.A=N({x}) = {{A,B}}")["neighbours.A"] for x in "AC"]
    assert [mark.verdict for mark in given] == ["right", "unreadable"]
