"""The right options of concept questions, worked out again without the tutor's solvers."""

from itertools import combinations, product

import numpy as np
import pytest
from scipy import optimize, stats
from sklearn.cluster import KMeans

from dmtutor.bank.authored import unmarked
from dmtutor.data.bundled import paths
from tests.support import cli

RNG = np.random.default_rng(9)


def _entropy(counts):
    return stats.entropy(np.ravel(counts), base=2)


def _gini(counts):
    return 1 - np.sum((np.ravel(counts) / np.sum(counts)) ** 2)


def _gain(measure, table):
    table = np.array(table)
    return measure(table.sum(0)) - sum(row.sum() * measure(row) for row in table) / table.sum()


def _chi2(table):
    return stats.chi2_contingency(table, correction=False).statistic


def _lower(p, n):
    return p - 1.96 * (p * (1 - p) / n) ** 0.5


def _tail(cells):
    return stats.hypergeom(28, 5, 5).pmf(cells).sum()


def _is_separable(labels):
    rows = [[-d * x for x in (*p, 1)] for d, p in zip(labels, product((0, 1), (0, 1)), strict=True)]
    return optimize.linprog([0] * 3, rows, [-1] * 4, bounds=(None, None)).success


ROOTS = np.sqrt([6, 3, 1])
FIGURES = [
    ("probability/bayes-rule-base-rate", f"About {0.00099 / (0.00099 + 0.999 * 0.05):.0%}"),
    ("probability/normal-two-sigma", f"{stats.norm.cdf(1.96) - stats.norm.cdf(-1.96):.0%}"),
    ("probability/compare-errors-spread", f"{np.hypot(0.03, 0.04):.2f}"),
    ("probability/describe-rescaling", f"by {np.var([13, 16, 28]) / np.var([1, 2, 6]):.0f}"),
    ("trees/entropy-peak", f"{_entropy([1] * 4):.0f} bits"),
    ("trees/gain-sign", f"(9, 1) has {_entropy([9, 1]):.3f} bits"),
    ("trees/prune-pessimism", f"{_lower(0.8, 10):.3f} for 10 rows and {_lower(0.8, 100):.3f} for"),
    ("dependence/chi2-square", f"true χ² is {_chi2([[10, 0], [0, 10]]):.0f}"),
    ("dependence/chi2-free-cells", f"= {stats.chi2_contingency(np.ones((3, 4))).dof} cells"),
    ("dependence/fisher-direction", f"add up to {_tail([2, 3, 4, 5]):.3f}"),
    ("pca/explained-share", f"{6 / 10:.0%}"),
    ("neural/backprop-saturation", f"about −{0.999 * 0.001 * 0.999:.3f}"),
    (
        "preprocessing/select-count",
        f"{sum(1 for k in range(1, 11) for _ in combinations(range(10), k)):,}",
    ),
]


@pytest.mark.parametrize(("name", "figure"), FIGURES, ids=lambda value: value)
def test_a_stated_figure_is_the_computed_one(bank, name, figure):
    fields = bank[name].parts[""].fields
    assert figure in unmarked(f"{fields['right'].text()} {fields['why'].text()}")


@pytest.mark.parametrize(
    ("name", "figure"),
    [
        ("dependence/fisher-direction", f"gives {_tail([0, 1, 2]):.3f}"),
        ("pca/explained-share", f"{36 / 46:.0%} This uses the squares"),
        ("pca/explained-share", f"{ROOTS[0] / ROOTS.sum():.0%} This uses the square roots"),
        ("bayes/zero-rule-matching", f"= {0.7**2 + 0.3**2:.0%}"),
    ],
)
def test_a_wrong_figure_comes_from_the_mistake_that_it_names(bank, name, figure):
    wrong = bank[name].parts[""].fields["wrong"].mapping()
    assert any(figure in unmarked(f"{option} {fault.text()}") for option, fault in wrong.items())


def test_the_identities_of_entropy_and_gini():
    for table in RNG.integers(1, 30, (20, 3, 4)):
        sums = _entropy(table.sum(0)) + _entropy(table.sum(1)) - _entropy(table)
        assert _gain(_entropy, table) == pytest.approx(sums)
        assert _gain(_entropy, table.T) == pytest.approx(sums)
        assert _gain(_gini, np.outer(table[0], table[1])) == pytest.approx(0, abs=1e-12)
        assert _chi2(2 * table) == pytest.approx(2 * _chi2(table))
    assert 2 * _gini([1, 1]) - _gini([1] * 4) - _gain(_gini, [[1, 1], [1, 1]]) == 0.25


def test_the_notes_say_that_yates_and_fisher_do_not_reject():
    table = [[8, 2], [3, 7]]
    corrected, exact = stats.chi2_contingency(table).pvalue, stats.fisher_exact(table).pvalue
    assert f"{corrected:.2f}" == f"{exact:.2f}"
    assert f"p-value of about {exact:.2f}" in cli("learn chi2").text


def test_the_unsquared_statistic_is_not_always_zero():
    table = np.array([[2, 3], [3, 20]])
    assert np.sum(table / stats.contingency.expected_freq(table) - 1) > 0.5


def test_which_boolean_functions_a_perceptron_computes(bank):
    tables = {"AND": "---+", "OR": "-+++", "NAND": "+++-", "XOR": "-++-", "Equality": "+--+"}
    separable = {n for n, signs in tables.items() if _is_separable([int(s + "1") for s in signs])}
    assert separable == set(bank["perceptron/boolean-functions"].parts[""].fields["right"].texts())


def test_the_negative_border_of_the_sheet(bank):
    frequent = {(), (1,), (2,), (4,), (1, 2), (2, 4)}
    sets = (each for k in range(1, 5) for each in combinations((1, 2, 3, 4), k))
    border = [s for s in sets if s not in frequent and set(combinations(s, len(s) - 1)) <= frequent]
    stated = bank["association/subsets-border-member"].parts[""].fields["right"].texts()
    assert list(stated) == [str(set(each)) for each in border]


def test_k_means_stays_in_the_poor_start_on_a_rectangle():
    corners = [[0, 0], [0, 1], [9, 0], [9, 1]]
    starts = ([[4.5, 0], [4.5, 1]], [[0, 0], [9, 0]])
    poor, good = (KMeans(2, init=np.array(start), n_init=1).fit(corners) for start in starts)
    assert (poor.inertia_, good.inertia_) == pytest.approx((81, 1))


def test_the_components_of_the_contact_lenses():
    lines = paths()["contact-lenses"].read_text(encoding="utf-8").splitlines()[1:]
    columns = np.array([line.split(",") for line in lines]).T[-5:-1]
    codes = np.array([np.unique(column, return_inverse=True)[1] for column in columns])
    assert np.cov(codes, bias=True) == pytest.approx(np.diag([2 / 3, 1 / 4, 1 / 4, 1 / 4]))
    indicators = np.cov(np.eye(3)[codes[0]].T, bias=True)
    assert (indicators[0, 1], np.linalg.det(indicators)) == pytest.approx((-1 / 9, 0))


def test_hebb_diverges_and_oja_finds_the_first_component():
    hebb = oja = np.array([0.3, -0.2])
    for x in RNG.multivariate_normal([0, 0], [[2.5, 1.5], [1.5, 2.5]], 3000):
        hebb, oja = hebb + 0.002 * (hebb @ x) * x, oja + 0.002 * (oja @ x) * (x - (oja @ x) * oja)
    assert np.linalg.norm(hebb) > 1000
    assert np.abs(oja) == pytest.approx([0.5**0.5] * 2, abs=0.1)


@pytest.mark.parametrize(("count", "low", "high"), [(10, 0.98, 1), (50, 0, 0.9)])
def test_a_hopfield_network_of_100_holds_ten_patterns_but_not_fifty(count, low, high):
    patterns = np.random.default_rng(count).choice([-1, 1], (count, 100))
    weights, states = patterns.T @ patterns - count * np.eye(100), patterns.copy()
    for i in [*range(100)] * 20:
        field = states @ weights[i]
        states[:, i] = np.where(field == 0, states[:, i], np.sign(field))
    assert low <= np.mean(states == patterns) <= high
