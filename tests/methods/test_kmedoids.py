import numpy as np
import pytest
from scipy.spatial.distance import cdist

from dmtutor.core.method import as_csv
from dmtutor.core.params import typed
from tests.support import cli, concluded, marks, problem, solve

LINE = {"data": "p,x\nA,0\nB,1\nC,3\nD,10\nE,12\nF,17\n", "medoids": "A,B"}


def table(x):
    return as_csv([[f"x{j}" for j in range(x.shape[1])], *x.tolist()])


def pam(d, k):
    """By brute force. Of equal costs it takes the first."""
    medoids = list(range(k))
    while True:
        trials = [
            sorted({*medoids} ^ {m, x}) for m in medoids for x in range(len(d)) if x not in medoids
        ]
        best = min([medoids, *trials], key=lambda each: d[each].min(axis=0).sum().round(9))
        if best == medoids:
            return [str(m + 1) for m in medoids], d[medoids].min(axis=0).sum()
        medoids = best


@pytest.mark.parametrize("seed", range(16))
def test_agrees_with_brute_force(seed):
    rng = np.random.default_rng(seed)
    n, k = (4, 11, 28, 120)[seed // 4], rng.integers(1, 5)
    metric = ("euclidean", "manhattan", "chebyshev", "cosine")[seed % 4]
    x = rng.normal(size=(n, 3)).round(3)
    d = cdist(x, x, metric.replace("manhattan", "cityblock"))
    got, (medoids, cost) = solve("kmedoids", data=table(x), k=k, metric=metric), pam(d, k)
    assert (got["medoids"], got["cost"]) == (medoids, pytest.approx(cost))
    assert got["clusters"] == (d[[int(m) - 1 for m in medoids]].argmin(axis=0) + 1).tolist()


@pytest.mark.parametrize("n", [3, 9, 50])
def test_takes_a_matrix_with_ties_and_equal_rows(n):
    x = np.random.default_rng(n).integers(0, 4, (n, 2))
    d = cdist(x, x, "cityblock").astype(int)
    got = solve("kmedoids", distances=typed(d.tolist()), k=3)
    assert (got["medoids"], got["cost"]) == pam(d, 3)


@pytest.mark.parametrize("medoids", ["{A, C}", "B D", "d, a", "B C"])
def test_every_tied_swap_is_right(medoids):
    posed = problem("kmedoids", data="p,x\nA,0\nB,1\nC,8\nD,9\n", medoids="A,B")
    got = marks(posed, f"medoids={medoids}", "clusters={C, D} {A, B}", "cost=2")
    assert {mark.verdict for mark in got.values()} == {"right"}


@pytest.mark.parametrize(
    ("answer", "name"),
    [
        ("round.1.cost=462", "distances-squared"),
        ("round.1.swaps.A.E=-28", "change-of-cost"),
        ("round.1.swaps.B.E=27", "not-reassigned"),
        ("round.1.medoids=B C", "first-swap"),
    ],
)
def test_diagnoses(answer, name):
    (mark,) = marks(problem("kmedoids", **LINE), answer).values()
    assert name in mark.diagnoses


@pytest.mark.parametrize(("medoids", "verdict"), [("A D", "follow-through"), ("A", "wrong")])
def test_follows_wrong_medoids(medoids, verdict):
    got = marks(problem("kmedoids", **LINE), f"medoids={medoids}", "cost=13")
    assert [mark.verdict for mark in got.values()] == ["wrong", verdict]


@pytest.mark.parametrize(
    "options", ["", "--k 11", "--medoids A,A", "--medoids Z", "--k 3 --medoids A,B"]
)
def test_refuses(options):
    assert cli(f"solve kmedoids points {options}").status == 2


def test_refuses_a_large_table_at_once():
    assert "limit is 5,000" in " ".join(
        cli(["solve", "kmedoids", "x\n" + "1\n" * 5001, "--k", 2]).err.split()
    )


@pytest.mark.parametrize(("medoids", "sentence"), [("A,B", "after-swaps"), ("B,E", "no-swap")])
def test_conclusions(medoids, sentence):
    assert concluded("kmedoids", data=LINE["data"], medoids=medoids) == [sentence]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("ABC, DEF", "right"), ("DEF ABC", "right"), ("A B C, D E F", "right"), ("AB, CDEF", "wrong")],
)
def test_clusters_without_braces(text, verdict):
    posed = problem("kmedoids", data="A(0,0) B(0,1) C(1,0) D(8,8) E(8,9) F(9,8)", medoids="A,D")
    assert marks(posed, f"clusters={text}")["clusters"].verdict == verdict


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("B B B E E E", "right"),
        ("B: A, C; E: D, F", "right"),
        ("B: A, B, C; E: D, E, F", "right"),
        ("B B E E E E", "wrong"),
        ("B: A, C, D; E: D, F", "unreadable"),
    ],
)
def test_a_cluster_may_be_named_by_its_medoid(text, verdict):
    posed = problem("kmedoids", data="A(1) B(2) C(3) D(8) E(9) F(10)", medoids="A,D")
    assert marks(posed, f"clusters={text}")["clusters"].verdict == verdict
