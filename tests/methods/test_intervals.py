"""error-interval, compare-errors and cross-validation."""

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats import proportion

from dmtutor.core.errors import InputError
from tests.support import cli, concluded, marks, problem, solve

POSED = {
    "error-interval": {"errors": 12, "n": 40},
    "compare-errors": {"errors1": 30, "n1": 100, "errors2": 20, "n2": 100},
    "cross-validation": {"scores": "72 85 64 91 78", "versus": "70 82 63 88 77"},
}
LEVELS = [0.5, 0.9, 0.95, 0.999]


def ends(result):
    return result["low"], result["high"]


def verdicts(method, *answers, **change):
    return [m.verdict for m in marks(problem(method, **POSED[method] | change), *answers).values()]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("errors", "n"), [(12, 40), (333, 1000), (10**7, 10**9)])
def test_error_intervals_agree_with_statsmodels(errors, n, level):
    result = solve("error-interval", errors=errors, n=n, level=level)
    assert ends(result) == pytest.approx(proportion.proportion_confint(errors, n, 1 - level))
    result = solve("compare-errors", errors1=errors, n1=n, errors2=17, n2=90, level=level)
    expected = proportion.confint_proportions_2indep(errors, n, 17, 90, "wald", alpha=1 - level)
    assert ends(result) == pytest.approx(expected)
    assert result["significant"] == (expected[0] > 0 or expected[1] < 0)


def test_the_other_tools_numbers_are_theirs():
    low, high = proportion.proportion_confint(12, 40, method="wilson")
    assert f"{low:.4f} to {high:.4f}" in cli("solve error-interval 12 40").text
    z, _ = proportion.proportions_ztest([30, 20], [100, 100])
    assert f"z-score of {z:.3f}" in cli("solve compare-errors 30 100 20 100").text


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("k", [2, 5, 30, 300])
def test_folds_agree_with_the_paired_t_test(k, level):
    a, b = np.random.default_rng(k).uniform(0.6, 0.9, (2, k)).round(3)
    scores, versus = (" ".join(map(str, each)) for each in (a, b))
    result = solve("cross-validation", scores=scores, versus=versus, level=level)
    test = stats.ttest_rel(a, b)
    assert ends(result) == pytest.approx(test.confidence_interval(level))
    assert result["t"] == pytest.approx(test.statistic)
    assert result["significant"] == (test.pvalue < 1 - level)
    alone = solve("cross-validation", scores=scores, level=level)
    assert ends(alone) == pytest.approx(stats.ttest_1samp(a, 0).confidence_interval(level))


def test_scores_may_be_separate_words_with_decimal_commas():
    assert cli("solve cross-validation 0,8 0,9 --json").json["result"]["mean"] == 0.85


@pytest.mark.parametrize("z", [1.64, 1.645, 1.65])
def test_a_table_value_is_right_even_where_the_end_is_near_zero(z):
    low = f"low={0.1 - z * 0.0037**0.5:.3g}"
    assert verdicts("compare-errors", low, level=0.9) == ["right"]
    assert verdicts("compare-errors", f"critical={z}", low, level=0.9) == ["right", "right"]


def test_a_rate_may_be_cut_off_at_zero():
    assert verdicts("error-interval", "low=0", errors=1) == ["right"]
    assert verdicts("error-interval", "low=0") == ["wrong"]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("error-interval 0 40", "approximation cannot be used"),
        ("error-interval 2 12", "This result is unreliable"),
        ("compare-errors 0 10 0 20", "approximation cannot be used"),
        ("cross-validation 0.8 0.8 0.8", "width 0"),
    ],
)
def test_where_the_approximation_fails_it_says_so(line, said):
    assert said in cli(f"solve {line} --brief").text


@pytest.mark.parametrize(
    ("method", "change", "cause"),
    [
        ("error-interval", {"errors": 41}, "errors first"),
        ("error-interval", {"level": 95}, "add %"),
        ("cross-validation", {"scores": "0.8"}, "each fold"),
        ("cross-validation", {"versus": "1 2"}, "same folds"),
    ],
)
def test_refusals(method, change, cause):
    with pytest.raises(InputError, match=cause):
        solve(method, **POSED[method] | change)


@pytest.mark.parametrize(
    ("method", "answer", "diagnosis"),
    [
        ("error-interval", "error=0.7", "accuracy"),
        ("error-interval", "sd=0.21/40", "no-root"),
        ("error-interval", "sd=sqrt(0.21)", "not-divided"),
        ("error-interval", "high=0.3725", "no-critical-value"),
        ("error-interval", "high=0.3+1.64*0.07246", "one-sided"),
        ("compare-errors", "sd=sqrt(0.0021)+0.04", "sds-added"),
        ("compare-errors", "sd=sqrt(0.0005)", "variances-subtracted"),
        ("compare-errors", "significant=yes", "decision-reversed"),
        ("cross-validation", "sd=1", "spread-of-one-fold"),
        ("cross-validation", "sd=0.400", "divided-by-k"),
        ("cross-validation", "critical=2.571", "df-folds"),
        ("cross-validation", "low=2-1.96*0.4472", "z-for-t"),
    ],
)
def test_diagnoses(method, answer, diagnosis):
    (mark,) = marks(problem(method, **POSED[method]), answer).values()
    assert diagnosis in mark.diagnoses


def test_a_wrong_deviation_is_followed_to_the_decision():
    answers = "sd=1", "low=-0.776", "significant=no"
    assert verdicts("cross-validation", *answers) == ["wrong", "follow-through", "follow-through"]


def test_the_spread_of_the_mean_may_come_from_a_rounded_spread_of_the_folds():
    posed = problem("cross-validation", scores=["0.8 0.85 0.78 0.9 0.82"])
    assert marks(posed, "sd=0.047/sqrt(5)")["sd"].verdict == "right"


def test_z_is_undefined_when_neither_sample_varies():
    posed = problem("compare-errors", errors1=0, n1=40, errors2=0, n2=50)
    assert marks(posed, "z=undefined")["z"].verdict == "right"


@pytest.mark.parametrize(
    ("change", "conclusions"),
    [
        ({}, ["true-error-between"]),
        ({"errors": 0}, ["only-wilson"]),
        ({"errors": 40}, ["only-wilson"]),
        ({"errors": 5}, ["true-error-between", "small-sample"]),
        ({"n": 29}, ["true-error-between", "small-sample"]),
        ({"level": 0.05}, ["level-is-not-alpha", "true-error-between"]),
    ],
)
def test_conclusions_on_one_error(change, conclusions):
    assert concluded("error-interval", **POSED["error-interval"] | change) == conclusions


@pytest.mark.parametrize(
    ("errors1", "errors2", "conclusions"),
    [
        (30, 29, ["neither-is-better"]),
        (50, 10, ["one-is-better"]),
        (50, 1, ["one-is-better", "some-small-sample"]),
        (0, 100, ["neither-sample-varies"]),
    ],
)
def test_conclusions_on_two_errors(errors1, errors2, conclusions):
    given = POSED["compare-errors"] | {"errors1": errors1, "errors2": errors2}
    assert concluded("compare-errors", **given) == conclusions


def test_the_hypothesis_with_fewer_errors_is_the_better():
    assert "h₂ is significantly better" in cli("solve compare-errors 50 100 10 100").text
    assert "h₁ is significantly better" in cli("solve compare-errors 10 100 50 100").text


@pytest.mark.parametrize(
    ("given", "conclusions"),
    [
        ({"scores": "70 80 90"}, ["mean-score"]),
        ({"scores": "70 70 70"}, ["equal-scores"]),
        ({"scores": "70 80 90", "versus": "69 79 89"}, ["equal-differences"]),
        ({"scores": "70 80 90", "versus": "50 61 69"}, ["mean-difference", "first-higher"]),
        ({"scores": "50 61 69", "versus": "70 80 90"}, ["mean-difference", "second-higher"]),
        ({"scores": "70 80 90", "versus": "75 80 84"}, ["mean-difference", "neither-higher"]),
    ],
)
def test_conclusions_on_folds(given, conclusions):
    assert concluded("cross-validation", **given) == conclusions


@pytest.mark.parametrize(
    ("errors", "said"),
    [((6, 47), ["pooled-not-significant"]), ((7, 10), ["pooled-significant"]), ((20, 40), [])],
)
def test_it_says_when_the_pooled_test_decides_otherwise(errors, said):
    given = {"errors1": errors[0], "n1": 50, "errors2": errors[1], "n2": 200}
    pooled = proportion.proportions_ztest(errors, (50, 200))[1] < 0.05
    assert (pooled != solve("compare-errors", **given)["significant"]) == bool(said)
    assert [id for id in concluded("compare-errors", **given) if "pooled" in id] == said
