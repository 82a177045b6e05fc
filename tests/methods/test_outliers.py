import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist
from sklearn.neighbors import LocalOutlierFactor

from dmtutor.core.errors import InputError
from tests.support import cli, concluded, marks, problem, solve

SQUARE = "A(1,1) B(2,1) C(1,2) D(2,2) E(3,5)"
METRICS = {"euclidean": "euclidean", "manhattan": "cityblock", "chebyshev": "chebyshev"}


def table(x):
    return pd.DataFrame(x).add_prefix("a").to_csv(index=False)


def scores(found, key):
    return [found[key][str(i + 1)] for i in range(len(found[key]))]


@pytest.mark.parametrize(("n", "m", "k"), [(9, 2, 1), (25, 3, 4), (120, 2, 12), (700, 4, 5)])
@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "cosine"])
def test_scores_agree_with_scikit_learn(n, m, k, metric):
    x = np.random.default_rng(n).normal(size=(n, m)).round(6)
    found = solve("outliers", data=table(x), k=k, metric=metric)
    model = LocalOutlierFactor(k, metric=metric).fit(x)
    distances, near = model.kneighbors()
    density = 1 / distances.mean(axis=1)
    assert scores(found, "distance") == pytest.approx(distances[:, -1])
    assert scores(found, "density") == pytest.approx(density)
    assert scores(found, "relative_density") == pytest.approx(density / density[near].mean(axis=1))
    assert scores(found, "lof") == pytest.approx(-model.negative_outlier_factor_, rel=1e-4)


@pytest.mark.parametrize(("n", "m"), [(20, 2), (260, 2), (260, 3)])
@pytest.mark.parametrize("metric", METRICS)
def test_lof_keeps_ties_that_floats_would_break(n, m, metric):
    side, k = round((3 * n) ** (1 / m)), 3
    cells = np.random.default_rng(n).choice(side**m, n, replace=False)
    whole = np.column_stack(np.unravel_index(cells, (side,) * m))
    d = cdist(whole, whole, METRICS[metric]) + np.diag([np.inf] * n)
    kth = np.sort(d)[:, k - 1]
    hoods = [np.flatnonzero(d[i] <= kth[i]) for i in range(n)]
    lrd = np.array([1 / np.maximum(kth[h], d[i, h]).mean() for i, h in enumerate(hoods)])
    found = solve("outliers", data=table((whole / 10 + 1e6).round(1)), k=k, metric=metric)
    expected = [lrd[h].mean() / lrd[i] for i, h in enumerate(hoods)]
    assert scores(found, "lof") == pytest.approx(expected)


def test_one_row_of_a_matrix_gets_the_score_that_it_has_among_points():
    x = np.random.default_rng(1).normal(size=(12, 2)).round(3)
    matrix = "; ".join(" ".join(map(str, row)) for row in cdist(x, x).tolist())
    factor = -LocalOutlierFactor(3).fit(x).negative_outlier_factor_[4]
    assert solve("outliers", distances=matrix, k=3, row=5)["lof"] == {"5": pytest.approx(factor)}


@pytest.mark.parametrize("n", [4, 240])
def test_repeated_rows_make_densities_undefined(n):
    found = solve("outliers", data=" ".join(["0", "0", "0", *map(str, range(9, 9 + n))]), k=2)
    assert (found["distance"]["1"], found["density"]["1"], found["lof"]["1"]) == (0, None, None)
    assert found["density"]["5"] == 1


@pytest.mark.parametrize(
    ("answer", "verdict", "diagnosis"),
    [
        ("lof.E=4.67", "right", None),
        ("neighbours.E=C D", "right", None),
        ("neighbours.E=B C", "wrong", None),
        ("neighbourhood.E=B D", "convention", "ties-dropped"),
        ("lof.E=4.5", "convention", "ties-dropped"),
        ("lof.E=0.214", "wrong", "upside-down"),
        ("density.E=4.5", "wrong", "not-inverted"),
        ("density.E=0.5", "wrong", "own-neighbour"),
        ("strongest.lof=e", "right", None),
    ],
)
def test_marking(answer, verdict, diagnosis):
    (mark,) = marks(problem("outliers", data=SQUARE, metric="manhattan"), answer).values()
    assert (mark.verdict, mark.diagnosis) == (verdict, diagnosis)


@pytest.mark.parametrize("row", [{}, {"row": "B"}])
def test_each_tied_neighbour_gives_a_right_relative_density(row):
    # B is 4 from both A and C. A has the density 1/4, and C has the density 1.
    posed = problem("outliers", data="n,u\nA,0\nB,4\nC,8\nD,9\n", k=1, **row)
    key = "relative_density.B"
    verdicts = [marks(posed, f"{key}={x}")[key].verdict for x in (1, 0.25, 0.4)]
    assert verdicts == ["right", "right", "wrong"]
    assert marks(posed, "neighbours.B=C", f"{key}=1")[key].verdict == "wrong"


@pytest.mark.parametrize("answer", ["undefined", "0"])
@pytest.mark.parametrize("k", [1, 2])
def test_a_density_beside_infinite_ones_is_undefined_or_zero(answer, k):
    (mark,) = marks(
        problem("outliers", data="1 1 1 9", k=k), f"relative_density.4={answer}"
    ).values()
    assert mark.verdict == "right"


def test_a_slip_is_followed():
    posed = problem("outliers", data=SQUARE, metric="manhattan", row="E")
    assert marks(posed, "lrd.E=0.4", "lof.E=2.5")["lof.E"].verdict == "follow-through"
    assert marks(posed, "neighbourhood.E=D", "lof.E=4")["lof.E"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("given", "conclusions"),
    [
        ({"data": SQUARE}, ["strongest"] * 3),
        ({"data": SQUARE, "row": "E"}, ["row-distance", "row-sparser", "row-sparser"]),
        ({"data": SQUARE, "row": "A", "by": "lof"}, ["row-alike"]),
        ({"data": "0 1 2", "row": 2, "by": "density"}, ["row-denser"]),
        ({"data": "0 1 2", "k": 1, "by": "lof"}, ["all-equal"]),
        ({"data": "1 1 1", "by": "lof"}, ["all-undefined"]),
        ({"data": "1 1 1", "by": "lof", "row": 1}, ["row-undefined"]),
        ({"data": "1 1 5 6 8", "k": 1, "by": "lof"}, ["of-defined"]),
    ],
)
def test_conclusions(given, conclusions):
    assert concluded("outliers", **given) == conclusions


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"data": "1 2"}, "Give --k 1 or less"),
        ({"data": SQUARE, "row": "Z"}, "no row “Z”"),
        ({"data": "x\n" + "1\n" * 2000}, "tied nearest neighbours"),
        ({"data": "x\n" + "1\n" * 20_001}, "limit is 20,000"),
    ],
)
def test_refusals(given, cause):
    with pytest.raises(InputError, match=cause):
        solve("outliers", **given)


def test_lof_may_be_the_mean_of_rounded_ratios():
    posed = problem("outliers", distances="0; 3 0; 4 7 0", k=2, by="lof", row=1)
    # (0.18/0.143 + 1.26)/2, where the truth is (2/11)/(1/7) = 1.2727.
    assert marks(posed, "lof.1=1.2594")["lof.1"].verdict != "wrong"
    assert marks(posed, "lof.1=1.3594")["lof.1"].verdict == "wrong"


def test_a_density_may_be_one_over_a_rounded_mean_distance():
    posed = problem("outliers", distances="0; 0.25 0; 0.3 0.5 0", k=2, by="density", row=1)
    # 1/0.28, where the mean is 0.275 and the truth is 3.636.
    assert marks(posed, "density.1=3.571")["density.1"].verdict == "right"


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("lof.B=1.25", "right"),  # A and C are both 3 from B, with the densities 1/3 and 1/2
        ("lof.B=1.0", "convention"),
        ("lof.B=1.5", "convention"),
        ("lof.B=1.7", "wrong"),
        ("neighbourhood.B=C", "convention"),
    ],
)
def test_exactly_k_neighbours_may_be_any_of_the_tied_rows(answer, verdict):
    posed = problem("outliers", data="A(0) B(3) C(6) D(8) E(20)", k=1)
    assert [mark.verdict for mark in marks(posed, answer).values()] == [verdict]


def test_the_figure_marks_no_outlier_where_the_scores_show_none():
    assert "strongest outlier" not in cli('solve outliers "1 2 3 4 5" --k 1').text
