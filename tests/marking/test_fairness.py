"""Wrong answers that must earn nothing, and right ones that must cost nothing."""

import math
from itertools import product
from random import Random

import pytest

from dmtutor.marking.marker import Marker
from dmtutor.marking.reach import Reach
from tests.marking.test_students import WEATHER, last, on_paper
from tests.support import cli, marks, problem

BINOMIAL = {"n": 5, "k": 1, "p": 0.4}
TWELVE = {"errors": 12, "n": 40}


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        # The standard deviation is √1.2 = 1.09545, and the probability 0.2592.
        ("sd=1.000", "wrong"),
        ("sd=1.10", "right"),
        ("sd=1.1", "right"),
        ("sd=1.09", "right"),
        ("sd=1.0", "imprecise"),
        ("sd=1", "imprecise"),
        ("pmf=0.26", "right"),
        ("pmf=0.25", "imprecise"),
        ("pmf=0.2500", "wrong"),
        ("pmf=0.30", "wrong"),
        ("pmf=30%", "imprecise"),
    ],
)
def test_typed_zeros_are_digits(answer, verdict):
    assert last("binomial", BINOMIAL, answer).verdict == verdict


@pytest.mark.parametrize("typed", ["1.01", "1.0005"])
def test_an_impossible_value_is_never_right(typed):
    given = {"data": "contact-lenses", "row": 13}
    assert last("naive-bayes", given, f"posterior.none={typed}").credit < 1


@pytest.mark.parametrize(
    ("typed", "credit"),
    [
        # Russell and Norvig: 0.00059224 / (0.00059224 + 0.0014919) = 0.284
        (f"{0.0006 / 0.0021:.4f}", 1),
        (f"{0.001 / 0.002:.4f}", 1),
        (f"{0.001 / 0.003:.4f}", 1),
        ("0.3517", 0.5),
        ("0.5519", 0),
        ("0.8271", 0),
    ],
)
def test_a_small_divisor_does_not_excuse_every_answer(typed, credit):
    alarm = {"net": "burglary", "query": "burglary", "given": "john=yes,mary=yes"}
    assert last("bayes-net", alarm, f"posterior.yes={typed}").credit == credit


def test_agreement_by_chance_may_be_worked_from_rounded_shares():
    # The shares are 0.225 and 0.775 of the rows, and 0.375 and 0.625 of the columns.
    typed = f"chance={0.23 * 0.38 + 0.78 * 0.63:.4f}"
    assert last("confusion", {"counts": "32 13; 43 112"}, typed).credit


@pytest.mark.parametrize("earlier", ["error=0", "error=0.00"])
def test_a_slip_that_leaves_nothing_to_do_is_not_followed(earlier):
    marked = marks(problem("error-interval", **TWELVE), earlier, "sd=0", "margin=0", "high=0")
    assert [mark.credit for mark in marked.values()] == [0] * 4


def test_a_decision_from_a_statistic_of_0_earns_nothing():
    assert last("chi2", {"counts": "8 2 3 7"}, "statistic=0", "reject=no").verdict == "wrong"


def test_a_slip_of_0_that_leaves_work_to_do_is_followed():
    answers = "branch.outlook.sunny=0", f"conditional.outlook={5 / 14 * 0.971:.4f}"
    assert last("gain", WEATHER, *answers).verdict == "follow-through"


def test_zero_at_every_prompt_earns_nothing_in_an_exam():
    ran = cli("exam probability/twelve-of-forty --seed 1", ["0"] * 12)
    assert "(0%)" in ran.text


def test_after_a_wrong_row_the_update_is_that_rows():
    # From w = (0, 0), row 1 is (0, 0) with d = −1, and row 4 is (1, 1) with d = 1.
    rows = {"data": "and"}
    assert last("perceptron", rows, "update.1.row=4", "update.1.b=0").verdict == "wrong"
    assert last("perceptron", rows, "update.1.row=4", "update.1.b=2").verdict == "follow-through"


def test_rounding_is_no_other_convention():
    given = {"errors1": 30, "n1": 90, "errors2": 11, "n2": 110}
    assert last("compare-errors", given, "sd=0.0574").verdict == "right"  # √(0.0025 + 0.0008)
    assert last("compare-errors", given, "sd=0.058").verdict == "right"  # √0.00332


def test_rounding_at_three_decimals_costs_nothing_in_an_exam():
    # The score is 2/9·3/9·3/9·3/9·9/14 = 0.005291.
    given = {"data": "weather", "query": "outlook=sunny,temperature=cool,humidity=high,wind=strong"}
    fine, coarse = (last("naive-bayes", given, f"score.yes={x}") for x in ("0.005", "0.01"))
    assert (fine.verdict, fine.credit) == ("imprecise", 1)
    assert (coarse.verdict, coarse.credit) == ("imprecise", 0.5)


def test_a_choice_that_rounded_numbers_allow_is_asked_again():
    # The gains are 0.0394 and 0.0395.
    given = {"data": "contact-lenses", "columns": "age,prescription"}
    assert last("gain", given, "best=age").verdict == "wrong"
    rounded = "gain.age=0.039", "gain.prescription=0.039"
    assert last("gain", given, *rounded, "best=age").verdict == "imprecise"


def test_a_small_count_may_match_a_mistake_by_chance():
    assert "may come from" in last("chi2", {"counts": "8 2 3 7"}, "df=3").feedback


def test_an_unasked_tie_and_early_rounding_together_are_right():
    # The first row is as near to both neurons. If the second wins, it moves to 0.2667.
    # From 0.27 it then moves to 0.27 + (0.5 − 0.27)/3 ≈ 0.35, and from 0.2667 to 0.3444.
    given = {"data": "x\n0.2\n0.5\n", "weights": "0.1; 0.3", "rate": "1/3", "neighbourhood": 0}
    assert last("kohonen", given, "weights=0.1; 0.35").verdict == "right"


@pytest.mark.parametrize("seed", range(5))
def test_the_reach_holds_every_way_of_rounding(seed):
    rng = Random(seed)
    counts = [rng.randint(1, 12) for _ in range(2)]
    run = Marker(problem("entropy", counts=" ".join(map(str, counts)))).truth
    (reach,) = Reach(run, (2, 3, 4), [], {}).of(run.steps["entropy",])
    for decimals in product((2, 3, None), repeat=6):
        shares = [on_paper(n / sum(counts), d) for n, d in zip(counts, decimals, strict=False)]
        logs = [on_paper(math.log2(p), d) for p, d in zip(shares, decimals[2:], strict=False)]
        x = -sum(on_paper(p * log, d) for p, log, d in zip(shares, logs, decimals[4:], strict=True))
        assert any(low - 1e-9 <= x <= high + 1e-9 for low, high in reach), decimals


def test_a_slip_that_makes_every_term_0_earns_nothing():
    answers = "expected=8 2; 3 7", "terms=0 0; 0 0", "statistic=0", "reject=no"
    marked = marks(problem("chi2", counts="8 2 3 7"), *answers)
    assert [mark.credit for mark in marked.values()] == [0] * 4


@pytest.mark.parametrize(
    ("method", "given", "answers"),
    [
        ("gain", WEATHER, ("impurity=5", "gain.outlook=4.306")),
        ("gain", WEATHER, ("gain.wind=7", "best=wind")),
        ("rule", {"baskets": "table3", "rule": "A1 -> A2"}, ("count=25", "support=1.25")),
        (
            "rule",
            {"baskets": "table3", "rule": "A1 -> A2"},
            ("count=9", "confidence=9/7", "lift=18/7"),
        ),
    ],
)
def test_what_the_data_rule_out_is_not_followed(method, given, answers):
    assert last(method, given, *answers).verdict == "wrong"


@pytest.mark.parametrize("log", [math.log, math.log10])
def test_an_entropy_by_change_of_base_is_never_wrong(log):
    for a, b in product(range(1, 11, 3), range(1, 6)):
        shares, two = [on_paper(n / (a + b), 2) for n in (a, b)], on_paper(log(2), 2)
        logs = [on_paper(-log(p), 2) for p in shares]
        terms = [p * x for p, x in zip(shares, logs, strict=True)]
        for x in (sum(terms) / two, sum(on_paper(term, 2) for term in terms) / two):
            assert last("entropy", {"counts": f"{a} {b}"}, f"entropy={x:.3f}").verdict != "wrong"


def test_the_mean_of_the_squares_may_be_rounded():
    # 300/7 ≈ 42.86, and 42.86 − 6.29² = 3.296, where the variance is 3.347.
    given = {"data": "x\n5\n9\n6\n7\n3\n8\n6\n"}
    assert last("describe", given, "mean.x=6.29", "variance.x=3.30").verdict == "right"


def test_a_near_miss_of_a_mistake_only_may_come_from_it():
    given = {"x": 210, "mean": 175, "sd": 7}
    assert "comes from" not in last("normal", given, "cdf=1.001").feedback


def test_a_short_result_of_a_rounded_working_counts():
    answers = "conditional.wind=0.740", "gain.wind=0.2"
    assert last("gain", WEATHER, *answers).verdict == "follow-through"
