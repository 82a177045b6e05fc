import pytest
from scipy.stats import norm

from tests.support import concluded, marks, problem, solve


@pytest.mark.parametrize("x", [-70, -3, 1.5, 2, 9.25, 60])
def test_agrees_with_scipy_far_into_both_tails(x):
    result, law = solve("normal", x=x, mean=2, sd=2, to=x + 1), norm(2, 2)
    between = law.cdf(x + 1) - law.cdf(x) if x < 0 else law.sf(x) - law.sf(x + 1)
    found = [result[key] for key in ("cdf", "upper", "between")]
    assert found == pytest.approx([law.cdf(x), law.sf(x), between], rel=1e-9, abs=0)


def test_a_narrow_strip_keeps_its_digits():
    assert solve("normal", x=0, to="1e-20")["between"] == pytest.approx(3.98942e-21, 1e-5, 0)


@pytest.mark.parametrize(
    ("given", "answers"),
    [
        ({"x": -8, "sd": 3}, ["z=-2.67", "cdf=0.0038"]),
        ({"x": 10.4, "sd": 3}, ["upper=0.0003"]),
        ({"x": 1, "sd": 12}, ["z=0.08", "cdf=0.5319"]),
        ({"x": 1, "sd": 12}, ["z=0.08", "cdf=0.5332"]),
        ({"x": 7, "to": 8, "sd": 3}, ["between=0.9962-0.9901"]),
    ],
)
def test_what_a_printed_table_gives_is_right(given, answers):
    assert {mark.verdict for mark in marks(problem("normal", **given), *answers).values()} == {
        "right"
    }


def test_zero_is_not_right_beyond_the_table():
    assert marks(problem("normal", x=6), "upper=0")["upper"].verdict == "wrong"


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("z=-0.75", "divided-by-variance"),
        ("z=-3", "not-scaled"),
        ("z=1.5", "sign-lost"),
        ("cdf=0.9332", "wrong-tail"),
        ("between=0.9772-0.9332", "minus-ignored"),
    ],
)
def test_diagnoses(answer, diagnosis):
    (mark,) = marks(problem("normal", x=-1, mean=2, sd=2, to=6), answer).values()
    assert diagnosis in mark.diagnoses


def test_a_mistake_is_named_in_table_values_too():
    posed = problem("normal", x=175, to=182, mean=180, sd=8)
    assert "minus-ignored" in marks(posed, "between=0.7357-0.5987")["between"].diagnoses


def test_the_table_is_followed_from_a_wrong_z():
    marked = marks(problem("normal", x=-1, mean=2, sd=2), "z=-0.75", "cdf=0.2266")
    assert marked["cdf"].verdict == "follow-through"


def test_conclusions():
    assert concluded("normal", x=1) == ["both-sides"]
    assert concluded("normal", x=-1, to=0) == ["both-sides", "between-ends"]
