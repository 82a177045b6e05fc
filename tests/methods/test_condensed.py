"""`apriori --closed --maximal`."""

from random import Random

import pytest

from tests.methods.patterns import counts_of, every_count, given, random_baskets, verdicts
from tests.support import concluded, marks, problem, solve

FLAGS = {"closed": "yes", "maximal": "yes"}


@pytest.mark.parametrize("seed", range(25))
def test_closed_and_maximal_sets_follow_their_definitions(seed):
    rng = Random(seed)
    baskets = random_baskets(rng, rng.randint(1, 20), rng.randint(1, 8), rng.uniform(0.2, 0.9))
    least = rng.randint(1, (len(baskets) + 1) // 2)
    frequent = {s: n for s, n in every_count(baskets).items() if n >= least}
    result = solve("apriori", **given(baskets), minsup=least, **FLAGS)
    assert counts_of(result["closed"]) == {
        s: n for s, n in frequent.items() if not any(s < t and n == m for t, m in frequent.items())
    }
    assert counts_of(result["maximal"]) == {
        s: n for s, n in frequent.items() if not any(s < t for t in frequent)
    }


def test_marking_names_the_mistakes_and_follows_a_slip():
    posed = problem("apriori", **given(["AB", "AB", "A", "C", "C"]), minsup=2, **FLAGS)
    assert verdicts(posed, "closed={A}:3, {C}:2, {B,A}:2", "maximal=AB; C") == [("right",)] * 2
    assert verdicts(posed, "closed={C} {A,B}") == [("wrong", "closed-for-maximal")]
    assert verdicts(posed, "maximal={A,B}") == [("wrong", "largest-only")]
    assert verdicts(posed, "frequent={A} {B} {C}", "maximal={A} {B} {C}")[1] == ("follow-through",)


def test_conclusions():
    some = concluded("apriori", **given(["AB", "AB"]), minsup=2, **FLAGS)
    none = concluded("apriori", **given(["A", "B"]), minsup=2, **FLAGS)
    assert (some[1:3], none[1:3]) == (
        ["closed-sets", "maximal-sets"],
        ["closed-count", "maximal-count"],
    )


def agrawal_srikant():
    """Their example of 1994, with letters for the items."""
    given = {"minsup": 2, "closed": "true", "maximal": "true"}
    return problem("apriori", baskets="ACD; BCE; ABCE; BE", **given)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("maximal={AC, BCE}", "right"),
        ("maximal={AC BCE}", "right"),
        ("maximal={AC and BCE}", "right"),
        ("maximal={(A,C), (B,C,E)}", "right"),
        ("maximal=<A,C>, <B,C,E>", "right"),
        ("maximal={C, AC, BE, BCE}", "wrong"),
        ("closed={C, AC, BE, BCE}", "right"),
        ("frequent=L1={A,B,C,E}, L2={AC,BC,BE,CE}, L3={BCE}", "right"),
        ("level.3.frequent={B, C and E}", "right"),
        ("level.3.frequent={BC, BE, CE}", "wrong"),
    ],
)
def test_braces_may_hold_a_whole_family(answer, verdict):
    assert [mark.verdict for mark in marks(agrawal_srikant(), answer).values()] == [verdict]


@pytest.mark.parametrize(
    ("text", "is_said"),
    [
        ("{A,C}:9, {B,C,E}:9", True),
        ("AC:2, BCE:2", True),
        ("AC(2), BCE(2)", True),
        ("AC, BCE", False),
    ],
)
def test_counts_beside_the_sets_are_said_to_be_unchecked(text, is_said):
    mark = marks(agrawal_srikant(), f"maximal={text}")["maximal"]
    assert (mark.verdict, "not checked" in mark.feedback) == ("right", is_said)
