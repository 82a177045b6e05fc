import numpy as np
import pytest
from scipy.optimize import linprog, nnls

from dmtutor.core.method import as_csv
from dmtutor.methods.perceptron.hulls import nearest
from dmtutor.methods.perceptron.points import Points
from tests.support import cli, concluded, marks, problem, solve


def table(x, d):
    rows = ([*row, c] for row, c in zip(x.tolist(), d.tolist(), strict=True))
    return as_csv([[*(f"x{i}" for i in range(x.shape[1])), "d"], *rows])


def drawn(seed):
    """Small grids, so that rows repeat, line up and touch the other hull."""
    rng = np.random.default_rng(seed)
    n, m = rng.choice([3, 6, 10, 60]), rng.integers(1, 6)
    x = rng.integers(-3, 4, (n, m)) / rng.choice([1, 10])
    d = np.where(x @ rng.integers(-2, 3, m) + rng.normal(0, 0.1 * (seed % 3), n) > 0, 1, -1)
    d[0] = -d[1] if abs(d.sum()) == n else d[0]
    return x, d


def widest(x, d):
    """Half the distance of the hulls, by non-negative least squares on all differences."""
    v = (x[d > 0][:, None] - x[d < 0]).reshape(-1, x.shape[1])
    u, _ = nnls(np.vstack([v.T, np.ones(len(v))]), np.eye(x.shape[1] + 1)[-1])
    return np.linalg.norm(u @ v) / u.sum() / 2


def agrees_with_scipy(x, d):
    signed = d[:, None] * np.column_stack([x, np.ones(len(x))])
    feasible = linprog(0 * signed[0], -signed, -np.ones(len(x)), bounds=(None, None)).success
    got = solve("margin", data=table(x, d))
    assert got["separable"] == feasible
    assert got["best"] == (pytest.approx(widest(x, d)) if feasible else None)
    if feasible:
        assert (signed @ [*got["best_w"], got["best_b"]]).min() == pytest.approx(1)


@pytest.mark.parametrize("seed", range(50))
def test_agrees_with_scipy(seed):
    agrees_with_scipy(*drawn(seed))


@pytest.mark.parametrize("n", [50, 120])
def test_thirty_five_dimensions(n):
    rng = np.random.default_rng(n)
    agrees_with_scipy(rng.normal(size=(n, 35)).round(2), rng.choice([-1, 1], n))


@pytest.mark.parametrize("seed", range(20))
def test_the_proof_is_one_point_in_both_hulls(seed):
    x, d = drawn(seed)
    points = Points(problem("margin", data=table(x, d)).inputs["data"], None)
    found = nearest(points)
    means = []
    for weights, sign in ((found.p, 1), (found.q, -1)):
        assert sum(weights.values()) == 1
        assert all(share > 0 and d[row] == sign for row, share in weights.items())
        means.append(sum(s * np.array(points.x(row), object) for row, s in weights.items()))
    assert (means[0] == means[1]).all() != found.separable


@pytest.mark.parametrize("copies", [1, 20])
@pytest.mark.parametrize(
    ("y", "separable"), [("0.2", False), ("0.20000000000001", True), ("0.19999999999999", False)]
)
def test_touching_is_decided_exactly(y, separable, copies):
    rows = f"0,0.3,-1\n0.3,0,-1\n0,0,-1\n0.1,{y},1\n1,1,1\n" * copies
    assert solve("margin", data="x,y,d\n" + rows)["separable"] is separable


def test_the_margins_on_and():
    got = solve("margin", data="and", w="2 3", b=-4)
    assert [got[key] for key in ("functional", "geometric", "best")] == pytest.approx(
        [1, 13**-0.5, 8**-0.5]
    )
    assert solve("margin", data="and", w="0 0", b=1)["geometric"] is None


def test_the_margin_of_a_line_on_many_rows():
    rng = np.random.default_rng(1)
    x, d = rng.integers(0, 4, (500, 3)), rng.choice([-1, 1], 500)
    got = solve("margin", data=table(x, d), w="1 -2 2", b=-1)
    assert got["geometric"] == pytest.approx((d * (x @ [1, -2, 2] - 1)).min() / 3)


@pytest.mark.parametrize(
    ("answer", "verdict", "name"),
    [
        ("geometric=1/sqrt(29)", "wrong", "bias-in-norm"),
        ("geometric=1/13", "wrong", "no-root"),
        ("geometric=1", "convention", "other-margin"),
        ("functional=0.277", "convention", "other-margin"),
        ("functional=-4", "wrong", "class-left-out"),
        ("best=0.707", "convention", "whole-width"),
        ("best=0.5", "wrong", "nearest-rows"),
    ],
)
def test_diagnoses(answer, verdict, name):
    (mark,) = marks(problem("margin", data="and", w="2 3", b=-4), answer).values()
    assert mark.verdict == verdict and name in mark.diagnoses


def test_follows_a_wrong_functional_margin():
    got = marks(problem("margin", data="and", w="2 3", b=-4), "functional=2", "geometric=0.555")
    assert got["geometric"].verdict == "follow-through"


@pytest.mark.parametrize("line", ["and --b 1", "and --w 1", "and --positive 1,-1"])
def test_refuses(line):
    assert cli(f"solve margin {line}").status == 2


def test_no_line_has_no_geometric_margin():
    posed = problem("margin", data="and", w="0 0", b=1)
    assert marks(posed, "geometric=undefined")["geometric"].verdict == "right"


@pytest.mark.parametrize(
    ("w", "b", "conclusion"),
    [
        ("2 2", -3, "line-separates"),
        ("2 2", -2, "row-on-line"),
        ("2 2", -1, "row-on-wrong-side"),
        ("0 0", 1, "no-line"),
    ],
)
def test_the_conclusion_on_a_line(w, b, conclusion):
    assert concluded("margin", data="and", w=w, b=b) == [conclusion, "separable"]


def test_the_conclusion_on_xor():
    assert concluded("margin", data="xor") == ["inseparable"]
