import numpy as np
import pytest
from scipy.stats import pearsonr

from dmtutor.core.method import as_csv
from tests.support import concluded, marks, problem, solve

PAIR = "x,y\n1,2\n2,6\n3,4\n6,8\n"


def table(x):
    return as_csv([[f"a{j}" for j in range(x.shape[1])], *x.tolist()])


@pytest.mark.parametrize("n", [3, 40, 1000])
@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1, 1e10), (1e90, 0), (1e-90, 0)])
def test_agrees_with_scipy_on_any_scale(n, scale, offset):
    x = np.random.default_rng(n).integers(0, 99, (n, 2)).cumsum(axis=1)
    r = solve("correlation", data=table(x * scale + offset))["r"]
    assert r == pytest.approx(pearsonr(*x.T).statistic)


def test_more_columns_give_the_matrix():
    x = np.random.default_rng(0).normal(size=(50, 12)).round(3)
    assert np.array(solve("correlation", data=table(x))["r"]) == pytest.approx(np.corrcoef(x.T))


@pytest.mark.parametrize("n", [5, 999])
def test_a_line_gives_exactly_one_and_a_constant_nothing(n):
    x = np.arange(n) / 10
    assert solve("correlation", data=table(np.column_stack([x, 3 - 0.7 * x])))["r"] == -1
    assert solve("correlation", data=table(np.column_stack([x, 0 * x + 0.1])))["r"] is None


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("covariance=74/4", "not-centred"),
        ("covariance=14/3", "divisor"),
        ("r=3.5", "covariance-for-r"),
        ("r=0.2000", "no-roots"),
        ("r=0.700", "r-squared"),
        ("r=0.6275", "mixed-divisors"),
    ],
)
def test_diagnoses(answer, diagnosis):
    (mark,) = marks(problem("correlation", data=PAIR), answer).values()
    assert diagnosis in mark.diagnoses


def test_a_wrong_covariance_is_followed():
    marked = marks(problem("correlation", data=PAIR), "covariance=2.5", "r=2.5/sqrt(17.5)")
    assert marked["r"].verdict == "follow-through"


def test_r_may_come_from_rounded_standard_deviations_and_a_bare_sum_is_named():
    posed = problem("correlation", data="x,y\n2,9\n3,23\n9,33\n10,43\n")
    assert marks(posed, "r=41.5/(3.54*12.57)")["r"].verdict == "right"
    assert marks(posed, "covariance=166")["covariance"].diagnosis == "not-divided"
    assert marks(posed, "variance.x=50")["variance.x"].diagnosis == "not-divided"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (PAIR, ["positive"]),
        ("x,y\n1,8\n2,4\n3,6\n6,2\n", ["negative"]),
        ("x,y\n-1,1\n0,0\n1,1\n", ["uncorrelated"]),
        ("x,y\n1,3\n2,5\n4,9\n", ["rising-line"]),
        ("x,y\n1,5\n2,3\n", ["falling-line", "two-points"]),
        ("x,y\n1,5\n2,5\n3,5\n", ["undefined"]),
        ("x,y,z\n1,5,2\n2,5,6\n3,5,4\n", ["some-undefined", "strongest"]),
        ("x,y,z\n1,5,2\n2,5,2\n3,5,2\n", ["some-undefined"]),
    ],
)
def test_concludes(data, expected):
    assert concluded("correlation", data=data) == expected


def test_names_the_strongest_pair_even_if_it_is_negative():
    x = np.random.default_rng(1).normal(size=(300, 4))
    x[:, 3] -= 3 * x[:, 1]
    (sentence,) = problem("correlation", data=table(x)).solve().conclusions
    assert [sentence.text.fields[name] for name in "xy"] == ["a1", "a3"]
    assert sentence.text.fields["r"] == pytest.approx(pearsonr(x[:, 1], x[:, 3]).statistic)
