import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from tests.support import cli, concluded, marks, problem, solve

UTRECHT = "((40 0) (0 5)) ((0 30) (10 15))"
"""Question 2b of Utrecht University's Data Mining exam of 19 January 2022."""


def test_the_key_from_utrecht():
    first, second, third = solve("cost-complexity", tree=UTRECHT)["round"].values()
    assert (first["g"]["t3"], first["alpha"], first["leaves"]) == (0, 0, 3)
    assert second["g"] == {"t1": 2 / 10, "t2": 1 / 20}
    assert (second["alpha"], third["alpha"], third["leaves"]) == (1 / 20, 7 / 20, 1)


@pytest.mark.parametrize("seed", range(8))
def test_each_tree_is_the_smallest_of_lowest_cost(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.random((80, 2)), rng.integers(0, 2 + seed % 2, 80)
    grown = DecisionTreeClassifier(max_depth=4, random_state=0).fit(x, y).tree_
    counts = np.rint(grown.value[:, 0] * grown.n_node_samples[:, None]).astype(int)

    def children(t):
        return [c for c in (grown.children_left[t], grown.children_right[t]) if c > 0]

    def typed(t):
        return f"({' '.join(map(typed, children(t)) if children(t) else map(str, counts[t]))})"

    def best(t, alpha):
        options = [((counts[t].sum() - counts[t].max()) / 80 + alpha, 1)]
        if children(t):
            options.append(tuple(np.sum([best(c, alpha) for c in children(t)], axis=0)))
        return min(options)

    leaves = grown.n_leaves
    for round in solve("cost-complexity", tree=typed(0))["round"].values():
        assert best(0, round["alpha"] - 1e-9)[1] == leaves
        assert best(0, round["alpha"] + 1e-9)[1] == (leaves := round["leaves"])
    assert leaves == 1


def test_conclusions():
    assert concluded("cost-complexity", tree=UTRECHT) == ["sequence"]
    assert concluded("cost-complexity", tree="(3 1) (5 2)") == ["root"]


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        ("round.2.g.t2=1/40", "all-leaves"),
        ("round.2.g.t2=5/45", "rows-of-node"),
        ("round.3.g.t1=2/15", "old-subtree"),
        ("round.3.alpha=35", "errors-as-counts"),
    ],
)
def test_mistakes_are_named(answer, mistake):
    (mark,) = marks(problem("cost-complexity", tree=UTRECHT), answer).values()
    assert mark.diagnosis == mistake


@pytest.mark.parametrize(
    ("tree", "cause"),
    [
        ("(4 1) (2 3", "further brackets"),
        ("(4 1) (2 3))", "further brackets"),
        ("(4 1) 2 3", "further brackets"),
        ("(4 1) (2.5 3)", "further brackets"),
        ("()", "further brackets"),
        ("4 1", "one leaf"),
        ("(4 1) (2 3 1)", "each class"),
        ("(0 0) (0 0)", "one row"),
        ("(" * 500, "smaller"),
    ],
)
def test_a_bad_tree_is_refused(tree, cause):
    ran = cli(["solve", "cost-complexity", tree])
    assert ran.status == 2 and cause in ran.err


def test_the_risk_may_be_a_rounded_error_rate_times_a_share():
    """R(t₃) = 0.233·0.6 = 0.1398 in place of 0.14, and its leaves have 0.1."""
    posed = problem("cost-complexity", tree="((30 2) (3 5)) ((2 38) (12 8))")
    assert marks(posed, "round.1.g.t3=0.0398")["round.1.g.t3"].verdict == "right"
