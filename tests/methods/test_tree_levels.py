"""A large tree is grown and pruned a level at a time. That path meets the oracles of the small."""

import pytest

from dmtutor.methods.trees import growth, pruning
from dmtutor.methods.trees.prune import rule_list
from tests.methods import test_c45, test_cart, test_prune, test_sprint, test_tree
from tests.methods.tree_oracles import Row, Table, by_value, id3, random_table
from tests.support import problem, solve


@pytest.fixture(autouse=True)
def no_node_is_worked(monkeypatch):
    for module in (growth, pruning):
        monkeypatch.setattr(module, "MOST_WORKED", 0)
        monkeypatch.setattr(module, "most_shown", lambda work, data: 0)
    monkeypatch.setattr(rule_list, "_MOST_CONDITIONS", -1)


test_id3 = test_tree.test_agrees_with_plain_recursion
test_c45_and_its_pruning = test_c45.test_agrees_with_plain_recursion
test_weighted_gini = test_sprint.test_agrees_with_direct_search
test_pruning_by_validation = test_prune.test_agrees_with_plain_recursion
test_rule_post_pruning = test_prune.test_rules_agree_with_plain_search


@pytest.mark.parametrize("share", ["node", "child"])
@pytest.mark.parametrize("seed", range(6))
def test_phi_below_the_root(monkeypatch, seed, share):
    """The root is worked, as it is at any size, since its Φ is part of the result."""
    monkeypatch.setattr(growth, "MOST_WORKED", 1)
    test_cart.test_agrees_with_direct_search(seed, share)


@pytest.mark.parametrize(("method", "steps"), [("c45", {"root"}), ("prune", {"count"})])
def test_these_tests_take_the_path_without_steps(method, steps):
    kept = {key[0] for key in problem(method, data="weather").solve().steps}
    assert kept - {"leaves"} == steps


def test_the_highest_ratio_is_passed_over_if_its_gain_is_below_the_mean():
    """a0 sets apart a few rows of one class, so its split information is tiny."""
    rows = [
        Row(("v1" if y == "c0" and v == "v0" and i < 6 else "v0", v), y)
        for v, counts in {"v0": (16, 4), "v1": (4, 16), "v2": (15, 5), "v3": (5, 15)}.items()
        for y, count in zip(("c0", "c1"), counts, strict=True)
        for i in range(count)
    ]
    table = Table([["v0", "v1"], ["v0", "v1", "v2", "v3"]], ["c0", "c1"], rows)
    rare, even = by_value(table, 0), by_value(table, 1)
    assert rare.gain(rows) < even.gain(rows) - 0.1
    assert rare.gain(rows) / rare.info(rows) > even.gain(rows) / even.info(rows)
    assert solve("c45", data=table.arff, unpruned="yes")["root"] == "a1"


def test_a_level_too_wide_to_count_at_once_is_taken_in_halves(monkeypatch):
    monkeypatch.setattr(growth, "_MOST_CELLS", 30)
    table = random_table(3, 150, missing=0.1)
    assert solve("tree", data=table.arff)["tree"] == id3(table).nested
