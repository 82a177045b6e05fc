"""The examples of the tree methods show their point, and a wrong choice is told its score."""

import pytest

from dmtutor.methods.trees.boost.solve import METHOD as BOOST
from dmtutor.methods.trees.c45.solve import METHOD as C45
from tests.support import cli, marks, problem, solve

WEATHER = {"data": "weather"}
OUTLOOK = {**WEATHER, "columns": "outlook"}
HUMIDITY = {"data": "weather-numeric", "columns": "humidity"}
VALIDATED = {**WEATHER, "validation": "weather-later"}
RAIN = "prune.outlook.rain"


def printed(line):
    return " ".join(cli(f"solve {line}").text.split())


# The scores are Quinlan's for the weather table, or follow from the counts beside them.
@pytest.mark.parametrize(
    ("method", "given", "answer", "reply"),
    [
        ("gain", WEATHER, "best=wind", "The information gain of wind is 0.048"),
        ("tree", WEATHER, "root=humidity", "The information gain of humidity is 0.15"),
        ("c45", WEATHER, "grown.root=humidity", "The gain ratio of humidity is 0.15"),
        ("c45", WEATHER, "grown.root=wind", "is 0.04813. This is below the mean"),
        # 8/14·3/8 + 6/14·1/2
        ("sprint", WEATHER, "root=wind", "The best split on wind scores 0.4286"),
        # 2·5/14·9/14·2·|2/5 − 3/9|
        ("cart", OUTLOOK, "group=rain", "This grouping scores 0.06122"),
        ("cart", OUTLOOK, "group=overcast,sunny", "This grouping scores 0.06122"),
        # 13/14·H(8, 5)
        ("gain", HUMIDITY, "threshold.humidity=67.5", "weighted impurity is 0.8926"),
        # 4/14·H(3, 1) + 10/14·H(6, 4)
        ("c45", HUMIDITY, "threshold.humidity=70", "weighted entropy is 0.9253"),
        # 5/14, twice
        ("boost", WEATHER, "round.1.stump=wind", "weighted error 0.3571"),
        ("boost", HUMIDITY, "round.1.threshold=67.5", "weighted error is 0.3571"),
        ("prune", VALIDATED, f"{RAIN}.class=no", "The class no has 2 training rows"),
        ("prune", {**VALIDATED, "by": "raising"}, f"{RAIN}.branch=strong", "has 2 training rows"),
    ],
)
def test_a_wrong_choice_is_answered_with_its_score(method, given, answer, reply):
    (mark,) = marks(problem(method, **given), answer).values()
    assert mark.verdict == "wrong" and reply in mark.feedback


def test_no_gain_is_called_higher_where_all_are_0():
    (mark,) = marks(problem("gain", data="a,b,c\nx,u,p\nx,u,q\nx,v,p\nx,v,q\n"), "best=a").values()
    assert mark.verdict == "wrong" and "higher" not in mark.feedback


def test_in_the_example_of_c45_the_ratio_decides_and_a_subtree_is_pruned():
    pruned, grown = (solve("c45", data=C45.example, **o) for o in ({}, {"unpruned": "yes"}))
    assert (solve("gain", data=C45.example)["best"], pruned["root"]) == ("plan", "use")
    assert "use has the highest gain ratio" in printed(f"c45 {C45.example}")
    assert pruned["leaves"] < grown["leaves"]


def test_the_example_of_boost_does_better_than_one_stump():
    data, _, rounds = BOOST.example.split()
    assert [solve("boost", data=data, rounds=r)["errors"] for r in (1, rounds)] == [4, 2]


def test_pruning_shows_the_validation_rows():
    text = printed("prune weather --validation weather-later")
    assert "5 rain mild normal strong yes 6 rain hot normal strong yes" in text


def test_a_negative_estimate_is_explained_only_where_there_is_one():
    assert "cannot be negative" in printed("prune contact-lenses --by rules")
    assert "cannot be negative" not in printed("prune weather --by rules --columns humidity")


def test_below_the_root_a_gain_stands_beside_its_attribute_and_not_a_branch():
    text = printed("tree weather")
    assert "temperature = hot (2, 0) 2 0 temperature = mild" in text
    assert "temperature 0.4 0.5710" in text


def test_cart_names_its_usual_criterion():
    assert "Gini index" in printed("cart weather")
