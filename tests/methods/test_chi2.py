from random import Random

import numpy as np
import pytest
from scipy import stats

from dmtutor.core.params import typed
from tests.support import cli, concluded, marks, problem, solve


def test_agrees_with_scipy():
    rng = Random(6)
    for _ in range(40):
        height, width, top = rng.randint(2, 5), rng.choice((2, 2, 3, 30)), rng.choice((5, 60))
        table = [[rng.randint(1, top) for _ in range(width)] for _ in range(height)]
        yates, alpha = height == width == 2 and rng.random() < 0.7, rng.choice((0.05, 0.001, 0.5))
        result = solve("chi2", counts=typed(table), yates="yes" if yates else "no", alpha=alpha)
        expected = stats.chi2_contingency(table, correction=yates)
        assert result["statistic"] == pytest.approx(expected.statistic)
        assert result["p"] == pytest.approx(expected.pvalue, rel=1e-8, abs=0)
        assert result["critical"] == pytest.approx(stats.chi2.isf(alpha, expected.dof))
        assert (result["df"], result["reject"]) == (expected.dof, expected.pvalue < alpha)
        assert np.allclose(result["expected"], expected.expected_freq)


def test_an_empty_column_is_dropped_and_said_so():
    ran = cli(["solve", "chi2", "3 0 1; 1 0 3"])
    assert "no cases is dropped. Here: col 2" in ran.text
    assert "χ² = 2 is not above the critical value 3.841 (df = 1" in ran.text


def test_a_vanishing_p_is_never_printed_as_zero():
    assert "p < 1e-300" in cli("solve chi2 5000 0 0 5000 --brief").text


def test_one_row_of_cases_is_refused():
    assert "nothing to test" in cli("solve chi2 0 0 2 5").err


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        ("statistic=0", "no-square"),
        ("statistic=6.25*(1/8 + 1/2 + 1/3 + 1/7)", "divided-by-observed"),
        ("statistic=3.232", "yates"),
        ("df=3", "df-cells"),
        ("reject=do not reject", "decision-reversed"),
    ],
)
def test_diagnoses(answer, mistake):
    (marked,) = marks(problem("chi2", counts="8 2 3 7"), answer).values()
    assert marked.diagnosis == mistake


def test_extreme_levels_end():
    assert cli("solve chi2 8 2 3 7 --alpha 0.99999999999999999999").status == 2
    assert "not right" in cli("check chi2 8 2 3 7 --alpha 1e-90 --answer critical=5").text


@pytest.mark.parametrize(("yates", "conclusion"), [(False, "rejects"), (True, "keeps")])
def test_concludes_as_scipy_does(yates, conclusion):
    p = stats.chi2_contingency([[8, 2], [3, 7]], correction=yates).pvalue
    assert (p < 0.05) == (conclusion == "rejects")
    assert concluded("chi2", counts="8 2 3 7", yates="yes" if yates else "no")[0] == conclusion


def test_the_example_says_that_yates_and_fisher_decide_otherwise():
    table = [[8, 2], [3, 7]]
    said = cli("solve chi2 8 2 3 7 --brief").text
    assert f"with Yates's correction (p = {stats.chi2_contingency(table).pvalue:.5f})" in said
    assert f"exact test (p = {stats.fisher_exact(table).pvalue:.5f}) would not reject" in said


def test_both_tests_warn_just_when_scipy_has_another_verdict():
    rng, seen = Random(16), set()
    for _ in range(120):
        table = [[rng.randint(1, 12) for _ in range(2)] for _ in range(2)]
        p = [stats.chi2_contingency(table, correction=each).pvalue for each in (False, True)]
        p.append(stats.fisher_exact(table).pvalue)
        tails = [stats.fisher_exact(table, side).pvalue for side in ("less", "greater")]
        for method, own, others in (("chi2", p[0], p), ("fisher", p[2], [*p, 2 * min(tails)])):
            differs = any((each <= 0.05) != (own <= 0.05) for each in others)
            warning = ["others-keep" if own <= 0.05 else "others-reject"] * differs
            said = concluded(method, counts=typed(table))
            assert [id for id in said if id.startswith("others")] == warning
            seen.update(warning)
    assert seen == {"others-keep", "others-reject"}


def test_a_small_wide_table_is_compared_with_the_exact_test():
    # χ² = 6 > 5.991. Only 2 of the C(6, 3) = 20 ways to choose row 1 are as improbable.
    said = cli(["solve", "chi2", "3 0 0; 0 2 1", "--brief"]).text
    assert "exact test (p = 0.1) would not reject" in said
