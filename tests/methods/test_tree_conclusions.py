"""Which sentences the tree methods conclude with, on tables whose trees are known."""

import pytest

from tests.support import concluded

ONE_CLASS = "a,c\nx,yes\ny,yes\nx,yes\ny,yes\n"
XOR = "a,b,c\nx,x,no\nx,y,yes\ny,x,yes\ny,y,no\n"
TWINS = "a,b,c\nx,x,no\nx,x,no\ny,y,yes\ny,y,yes\n"
CONSTANT = "a,c\nx,yes\nx,no\nx,yes\n"
CASE = "outlook=sunny,humidity=high"


@pytest.mark.parametrize(
    ("method", "given", "expected"),
    [
        ("entropy", {"counts": ["9", "5"]}, ["impurities"]),
        ("gain", {"data": "weather"}, ["best"]),
        ("gain", {"data": TWINS}, ["tie"]),
        ("gain", {"data": XOR}, ["none-gains"]),
        ("gain", {"data": CONSTANT}, ["none-varies"]),
        ("tree", {"data": "weather", "query": CASE}, ["full-tree", "predicts"]),
        ("tree", {"data": ONE_CLASS}, ["full-leaf"]),
        ("c45", {"data": "weather"}, ["pruned-tree"]),
        ("c45", {"data": XOR}, ["pruned-leaf"]),
        ("c45", {"data": "weather", "unpruned": "yes"}, ["unpruned-tree"]),
        ("c45", {"data": XOR, "unpruned": "yes"}, ["unpruned-leaf"]),
        ("cart", {"data": "weather"}, ["root-test", "full-tree"]),
        ("sprint", {"data": "weather", "depth": 1}, ["root-test", "finished-tree"]),
        ("sprint", {"data": CONSTANT, "depth": 1}, ["finished-leaf"]),
        ("prune", {"data": XOR, "validation": XOR}, ["pruned-tree", "validation-errors"]),
        ("prune", {"data": "weather", "query": CASE}, ["rules", "rules-predict"]),
        ("prune", {"data": XOR, "validation": XOR, "by": "rules"}, ["rules", "rules-validated"]),
        ("boost", {"data": "weather", "query": CASE}, ["training-errors", "vote"]),
    ],
)
def test_the_conclusions(method, given, expected):
    assert concluded(method, **given) == expected
