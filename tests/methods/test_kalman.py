import numpy as np
import pytest

from tests.support import cli, concluded, marks, problem, solve

CART = {"measurements": "15 14", "mean": 10, "variance": 3, "process": 1, "noise": 2, "move": 2}


@pytest.mark.parametrize("n", [1, 4, 12, 150])
def test_the_filter_agrees_with_conditioning_the_joint_gaussian(n):
    rng = np.random.default_rng(n)
    z, seen = rng.normal(5, 3, n).round(2), rng.random(n) < 0.8
    seen[0] = True
    a, u, q, r = 0.9, 0.5, 0.3, 2
    # Each state as a sum of the start and of the moves so far.
    steps = np.arange(1, n + 1)[:, None] - np.arange(n + 1)
    mixing = np.where(steps >= 0, a ** np.abs(steps), 0)
    means, covariance = mixing @ [4, *[u] * n], mixing @ np.diag([7, *[q] * n]) @ mixing.T
    gains = np.linalg.solve(
        covariance[seen][:, seen] + r * np.eye(seen.sum()), covariance[seen, -1]
    )
    typed = " ".join(np.where(seen, z.astype(str), "?"))
    result = solve(
        "kalman", measurements=typed, mean=4, variance=7, factor=a, move=u, process=q, noise=r
    )
    assert result["mean"] == pytest.approx(means[-1] + gains @ (z - means)[seen])
    assert result["variance"] == pytest.approx(covariance[-1, -1] - gains @ covariance[seen, -1])


def test_a_column_of_a_table_is_the_same_as_typed_numbers():
    assert solve("kalman", data="t;z\n1;1,5\n2;\n3;-2\n", columns="z") == solve(
        "kalman", measurements="1.5 ? -2"
    )


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("step.1.predicted_mean=10", "no-move"),
        ("step.1.gain=3/5", "no-process-noise"),
        ("step.1.gain=1/3", "gain-swapped"),
        ("step.1.mean=22", "no-innovation"),
    ],
)
def test_mistakes_are_named(answer, diagnosis):
    (marked,) = marks(problem("kalman", **CART), answer).values()
    assert marked.diagnosis == diagnosis


def test_a_wrong_gain_is_followed():
    marked = marks(problem("kalman", **CART), "step.1.gain=0.5", "step.1.mean=13.5", "variance=1.2")
    assert [each.verdict for each in marked.values()] == ["wrong", *["follow-through"] * 2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "as numbers"),
        ("--data challenger", "--columns"),
        ("1 high", "high"),
        ("1 --noise -1", "0 or more"),
        ("1 2 --noise 0", "0/0"),
        ("? ? ? ? --factor 1e50", "diverges"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    ran = cli(f"solve kalman {arguments}")
    assert ran.status == 2
    assert cause in ran.err


@pytest.mark.parametrize("gaps", [6, 120])
def test_a_very_vague_start_gives_the_mean_of_the_measurements(gaps):
    result = solve("kalman", measurements="? " * gaps + "8 9", variance="1e20")
    assert (result["mean"], result["variance"]) == pytest.approx((8.5, 0.5))


def test_all_the_estimates_can_be_checked_at_once():
    marked = marks(problem("kalman", measurements="13 14"), "means=6.5 9", "variances=.5 .333")
    assert [each.verdict for each in marked.values()] == ["right", "right"]


def test_one_comma_is_ambiguous():
    assert "one number or two" in cli("solve kalman 1,5").err


def test_the_conclusion_is_the_last_estimate():
    assert concluded("kalman", **CART) == ["estimate"]


def test_a_late_step_with_no_variance_is_refused_like_an_early_one():
    ran = cli(["solve", "kalman", *["?"] * 120, "1", "--variance", "0", "--noise", "0"])
    assert "At step 121 both" in " ".join(ran.err.split())
