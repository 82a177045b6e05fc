import pytest
from scipy.stats import binom

from dmtutor.core.errors import InputError
from tests.support import cli, concluded, marks, problem, solve


@pytest.mark.parametrize("n", [1, 7, 60, 201, 10**4, 10**8])
@pytest.mark.parametrize("p", [0, 0.001, 0.35, 0.98, 1])
def test_agrees_with_scipy_far_into_both_tails(n, p):
    x = binom(n, p)
    for k in {0, n, *(min(n, max(0, round(x.mean() + z * x.std()))) for z in (-9, 0, 1, 9))}:
        result = solve("binomial", n=n, k=k, p=p)
        found = [result[key] for key in ("pmf", "cdf", "at_least", "mean", "variance")]
        expected = [x.pmf(k), x.cdf(k), x.sf(k - 1), x.mean(), x.var()]
        assert found == pytest.approx(expected, rel=1e-7, abs=1e-290)


def test_a_tiny_probability_is_not_called_zero():
    assert "is less than 1e-300" in cli("solve binomial 100000 3 0.5 --brief").text


def test_more_successes_than_trials_are_refused():
    with pytest.raises(InputError, match="N K P"):
        solve("binomial", n=3, k=10, p=0.2)


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("pmf=0.2^3*0.8^7", "no-coefficient"),
        ("pmf=120*0.2^3", "no-failures"),
        ("pmf=120*0.8^3*0.2^7", "p-swapped"),
        ("cdf=0.2013", "one-term"),
        ("cdf=0.6778", "boundary-left-out"),
        ("at_least=0.1209", "boundary-left-out"),
        ("variance=1.265", "variance-and-sd"),
    ],
)
def test_diagnoses(answer, diagnosis):
    (mark,) = marks(problem("binomial", n=10, k=3, p=0.2), answer).values()
    assert diagnosis in mark.diagnoses


def test_a_wrong_sum_is_followed_into_the_other_tail():
    marked = marks(problem("binomial", n=10, k=3, p=0.2), "cdf=0.8", "at_least=0.4013")
    assert marked["at_least"].verdict == "follow-through"


def test_the_conclusion_gives_each_probability_its_name():
    assert concluded("binomial", n=10, k=3, p=0.2) == ["successes"]
    x = binom(10, 0.2)
    said = f"is {x.pmf(3):.4f}. The probability of at most 3 is {x.cdf(3):.4f}, "
    said += "and the probability of at least 3 is "
    assert f"{said}{x.sf(2):.4f}." in cli("solve binomial 10 3 0.2 --brief").text


@pytest.mark.parametrize("n", [20, 2000])
def test_the_boundary_is_diagnosed_in_exact_and_in_numerical_sums(n):
    k, x = n // 2, binom(n, 0.5)
    for answer in f"cdf={x.cdf(k - 1):.4f}", f"at_least={x.sf(k):.4f}":
        (mark,) = marks(problem("binomial", n=n, k=k, p=0.5), answer).values()
        assert "boundary-left-out" in mark.diagnoses
