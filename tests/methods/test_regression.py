import numpy as np
import pytest
from sklearn.linear_model import LinearRegression

from dmtutor.core.errors import InputError
from dmtutor.core.method import as_csv
from tests.support import concluded, marks, problem, solve

LINE = {"data": "x,y\n1,2\n2,6\n3,4\n6,8\n", "query": "x=4"}


def table(x, *targets):
    names = [*(f"a{j}" for j in range(x.shape[1])), *"yz"[: len(targets)]]
    return as_csv([names, *np.column_stack([x, *targets]).tolist()])


def sample(n, m):
    rng = np.random.default_rng(n + m)
    x = rng.normal(size=(n, m)).cumsum(axis=1).round(2)
    return x, (x @ rng.normal(size=m) + rng.normal(size=n) + 3).round(2)


def conclusions(**given):
    return " ".join(str(each.text) for each in problem("regression", **given).solve().conclusions)


@pytest.mark.parametrize("n", [16, 500])
@pytest.mark.parametrize("m", [1, 2, 3, 8, 13])
def test_agrees_with_scikit_learn(n, m):
    x, y = sample(n, m)
    result, fit = solve("regression", data=table(x, y), row=3), LinearRegression().fit(x, y)
    assert list(result["coefficients"].values()) == pytest.approx(fit.coef_)
    found = [result[key] for key in ("intercept", "mse", "r_squared", "prediction")]
    fitted = fit.predict(x)
    expected = [fit.intercept_, ((y - fitted) ** 2).mean(), fit.score(x, y), fitted[2]]
    assert found == pytest.approx(expected)


@pytest.mark.parametrize("n", [12, 400])
def test_each_of_several_targets_gets_its_fit(n):
    x, y = sample(n, 2)
    result = solve("regression", data=table(x, y, y**2), target="y,z")
    fit = LinearRegression().fit(x, np.column_stack([y, y**2]))
    assert list(result["intercept"].values()) == pytest.approx(fit.intercept_)
    assert list(result["coefficients"]["a1"].values()) == pytest.approx(fit.coef_[:, 1])


def test_units_and_origin_only_rescale_the_slopes():
    x, y = sample(500, 3)
    scales = np.array([1e-12, 100, 1e15])
    result = solve("regression", data=table(x * scales + [0, 1e12, 0], y))
    expected = LinearRegression().fit(x, y).coef_ / scales
    assert list(result["coefficients"].values()) == pytest.approx(expected, rel=1e-7, abs=0)


@pytest.mark.parametrize("repeats", [1, 20])
def test_a_cubic_in_years_is_recovered(repeats):
    """The powers are so nearly collinear that sums of products in floats lose the answer."""
    powers = np.repeat(np.arange(2000, 2021), repeats)[:, None] ** [1, 2, 3]
    result = solve("regression", data=table(powers, powers @ [6000, -30, 1] + 7))
    assert list(result["coefficients"].values()) == pytest.approx([6000, -30, 1], rel=1e-4)
    assert result["mse"] == 0


@pytest.mark.parametrize("n", [10, 500])
def test_collinear_and_constant_attributes_are_explained(n):
    x, y = sample(n, 2)
    data = table(np.column_stack([x, 0.3 * x[:, 0] - x[:, 1] + 5, np.full(n, 0.1)]), y)
    found = list(solve("regression", data=data)["coefficients"].values())
    assert found == pytest.approx([*LinearRegression().fit(x, y).coef_, None, None])
    assert "With a2 and a3, the equations are singular" in conclusions(data=data)
    assert "extrapolation" not in conclusions(data=data, row=1)
    assert "extrapolation" in conclusions(data=data, query="a0=0,a1=0,a2=5.1,a3=0.1")


def test_a_case_outside_the_data_is_an_extrapolation():
    assert "extrapolation" not in conclusions(**LINE)
    assert "extrapolation" in conclusions(**LINE | {"query": "x=7"})


def test_one_row_is_refused():
    with pytest.raises(InputError, match="Every attribute is constant"):
        solve("regression", data="x,y\n1,2\n")


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("coefficients.x=74/50", "not-centred"),
        ("coefficients.x=14/20", "axes-swapped"),
        ("intercept=8", "intercept-sign"),
        ("prediction=4", "no-intercept"),
        ("mse=6", "not-averaged"),
        ("mse=sqrt(1.5)", "root-taken"),
        ("mse=3", "divisor"),
    ],
)
def test_diagnoses(answer, diagnosis):
    (mark,) = marks(problem("regression", **LINE), answer).values()
    assert diagnosis in mark.diagnoses


def test_a_wrong_sum_is_charged_once():
    answers = "sxy=21", "coefficients.x=1.5", "intercept=0.5", "prediction=6.5", "mse=2.375"
    verdicts = [mark.verdict for mark in marks(problem("regression", **LINE), *answers).values()]
    assert verdicts == ["wrong", *["follow-through"] * 4]


def test_the_shortcut_sums_follow_a_wrong_mean():
    posed = problem("regression", data="x,y\n3,10\n7,18\n7,20\n11,32\n")
    # Σx² = 228 and Σxy = 648, with 6 for the mean of x and 20 for that of y.
    found = marks(posed, "mean.x=6", "sxx=84", "sxy=168", "coefficients.x=2")
    assert {found[key].verdict for key in ("sxx", "sxy", "coefficients.x")} == {"follow-through"}


def test_a_collinear_attribute_has_an_undefined_coefficient_to_check():
    posed = problem("regression", data="x,z,y\n1,2,1\n2,4,3\n3,6,4\n4,8,9\n")
    assert marks(posed, "coefficients.z=undefined")["coefficients.z"].verdict == "right"
    assert marks(posed, "coefficients.z=1.25")["coefficients.z"].verdict == "wrong"


def test_the_shortcut_on_rounded_means_is_right_with_two_attributes():
    posed = problem("regression", data="x,z,y\n1,7,3\n2,2,9\n8,4,14\n")
    # Σx² = 69, Σxz = 43, Σz² = 69, Σxy = 133 and Σzy = 95, with means of 3.67, 4.33 and 8.67.
    found = marks(posed, "sxx=28.593 -4.673; -4.673 12.753", "sxy=37.543 -17.623")
    assert [mark.verdict for mark in found.values()] == ["right", "right"]


DOUBLED = "x,z,y\n1,2,1\n2,4,3\n3,6,4\n4,8,9\n"


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (LINE, ["fit", "explained", "prediction"]),
        (LINE | {"query": "x=7"}, ["fit", "explained", "prediction", "outside-the-data"]),
        ({"data": "x,y\n1,5\n2,5\n3,5\n"}, ["fit", "constant-target"]),
        ({"data": "x,y\n1,2\n3,7\n"}, ["fit", "explained", "saturated"]),
        (
            {"data": DOUBLED, "query": "x=2,z=5"},
            ["singular", "fit", "explained", "prediction", "relation-broken"],
        ),
    ],
)
def test_concludes(given, expected):
    assert concluded("regression", **given) == expected


@pytest.mark.parametrize("n", [16, 500])
def test_the_error_follows_a_wrong_intercept(n):
    x, y = sample(n, 2)
    sse = ((y - 40 - x @ LinearRegression().fit(x, y).coef_) ** 2).sum()
    found = marks(problem("regression", data=table(x, y)), "intercept=40", f"sse={sse:.2f}")
    assert found["sse"].verdict == "follow-through"
