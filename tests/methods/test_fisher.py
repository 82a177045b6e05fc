from fractions import Fraction
from itertools import product
from math import factorial, prod
from random import Random

import pytest
from scipy import stats

from dmtutor.core.params import typed
from tests.support import cli, concluded, problem, solve


def fourfold_tables():
    rng = Random(4)
    for top in [3] * 40 + [12] * 40 + [300] * 10 + [20_000] * 3:
        yield [[rng.randint(0, top) for _ in "ab"], [rng.randint(0, top), rng.randint(1, top)]]
    yield from ([[14500, 20000], [30000, 40000]], [[6000, 6100], [6100, 6000]])


def test_fourfold_tables_agree_with_scipy():
    for table in fourfold_tables():
        result = solve("fisher", counts=typed(table))
        for key, side in (
            ("p_less", "less"),
            ("p_greater", "greater"),
            ("p_two_sided", "two-sided"),
        ):
            expected = stats.fisher_exact(table, side).pvalue
            assert result[key] == pytest.approx(expected, rel=1e-7, abs=1e-300), (table, key)
        (a, b), (c, d) = table
        if a * d != b * c:
            assert result["p_one_sided"] == result["p_greater" if a * d > b * c else "p_less"]


def probability(table):
    margins = [*map(sum, table), *map(sum, zip(*table, strict=True))]
    cells = [sum(map(sum, table)), *(a for row in table for a in row)]
    return Fraction(prod(map(factorial, margins)), prod(map(factorial, cells)))


def by_brute_force(table):
    columns = list(map(sum, zip(*table, strict=True)))
    ranges = [range(total + 1) for total in columns]
    rows = [[row for row in product(*ranges) if sum(row) == sum(given)] for given in table]
    rivals = [t for t in product(*rows) if list(map(sum, zip(*t, strict=True))) == columns]
    return sum(p for p in map(probability, rivals) if p <= probability(table))


def test_larger_tables_agree_with_brute_force():
    rng = Random(5)
    for height, width in [(2, 3), (3, 2), (3, 3), (2, 5), (4, 2), (3, 4)] * 6:
        table = [[rng.choice((0, 0, 1, 1, 2, 3)) for _ in range(width)] for _ in range(height)]
        table[0][0] += 1
        result = problem("fisher", counts=typed(table)).solve().result
        assert result["p_two_sided"] == by_brute_force(table), table
        assert result["p_table"] == probability(table)


def test_the_job_satisfaction_table_of_the_r_manual():
    result = solve("fisher", counts="1 3 10 6; 2 3 10 7; 1 6 14 12; 0 1 9 11")
    assert result["p_two_sided"] == pytest.approx(0.7827, abs=5e-5)


def test_the_solution_lists_the_tables_and_concludes():
    text = cli("solve fisher 3 1 1 3").text
    for part in ("16/70", "1/70", "17/70 ≈ 0.2429", "17/35 ≈ 0.4857", "we do not reject"):
        assert part in text


def test_a_p_of_exactly_alpha_rejects():
    assert solve("fisher", counts="3 0 0 3")["reject_one_sided"] is True


@pytest.mark.parametrize("counts", ["3000000 1 1 1", '"9000 1 1; 1 9000 1"'])
def test_too_large_a_table_is_refused(counts):
    ran = cli(f"solve fisher {counts}")
    assert (ran.status, "chi2" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("counts", "sentences"),
    [
        # SciPy's p-values are 0.243 and 0.486; 0.0349 and 0.0698; 0.0143 and 0.0286.
        ("3 1 1 3", ["one-sided-keeps", "two-sided-keeps"]),
        ("8 2 3 7", ["one-sided-rejects", "two-sided-keeps", "others-reject"]),
        ("4 0 0 4", ["one-sided-rejects", "two-sided-rejects"]),
    ],
)
def test_the_conclusion_follows_the_p_value(counts, sentences):
    assert concluded("fisher", counts=counts) == sentences
