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
    assert concluded("chi2", counts="8 2 3 7", yates="yes" if yates else "no") == [conclusion]
