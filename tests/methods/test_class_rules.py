from fractions import Fraction
from random import Random

import pytest

from tests.methods.patterns import every_count, given, random_baskets, verdicts
from tests.support import cli, concluded, marks, problem, solve

SMALL = {**given(["abY", "abY", "aN", "bcN", "cN", "aY"]), "classes": "Y,N", "minsup": 2}


def rules_of(result):
    return {(frozenset(r["if"]), *r["then"]): r["confidence"] for r in result["rules"]}


@pytest.mark.parametrize("seed", range(25))
def test_rules_agree_with_brute_force(seed):
    rng = Random(seed)
    n, m = (rng.randint(3, 30), rng.randint(1, 6)) if seed else (120, 10)
    baskets = [b | {"xyz"[i % 3]} for i, b in enumerate(random_baskets(rng, n, m, 0.6))]
    least, minconf = {y: rng.randint(1, 4) for y in "xyz"}, Fraction(rng.randint(0, 4), 6)
    counts = every_count(baskets)
    wanted = {
        (s - {y}, y): count / counts[s - {y}]
        for s, count in counts.items()
        for y in "xyz"
        if y in s and len(s) > 1 and count >= least[y] and count >= minconf * counts[s - {y}]
    }
    options = {"mis": f"x={least['x']},y={least['y']}", "minsup": least["z"], "minconf": minconf}
    result = solve("class-rules", **given(baskets), classes="x,y,z", **options)
    assert rules_of(result) == pytest.approx(wanted)


def test_the_classes_of_a_table_are_the_values_of_a_column():
    options = {"baskets": "weather", "minsup": 4, "minconf": 1}
    assert rules_of(solve("class-rules", **options)) == {
        (frozenset(["outlook=overcast"]), "play=yes"): 1,
        (frozenset(["humidity=normal", "wind=weak"]), "play=yes"): 1,
    }
    assert solve("class-rules", **options, classes="no,yes") == solve("class-rules", **options)
    humid = rules_of(solve("class-rules", **options, target="humidity"))
    assert humid == {(frozenset(["temperature=cool"]), "humidity=normal"): 1}


def test_a_flag_gives_two_classes():
    result = solve("class-rules", baskets="table3", target="A4", minsup=5, minconf=0.7)
    assert rules_of(result) == {(frozenset(["A2"]), "A4"): 0.7, (frozenset(["A1"]), "!A4"): 5 / 7}


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("rules=a -> Y; c -> N; b, a -> Y", ("right",)),
        ("rules=c -> N; a, b -> Y", ("wrong", "strict-threshold")),
        (
            "level.1.frequent=a->Y; b->Y; c->Y; a->N; b->N; c->N",
            ("wrong", "condition-counted-alone"),
        ),
        ("level.1.frequent=Y -> a", ("wrong",)),
    ],
)
def test_marking(answer, verdict):
    assert verdicts(problem("class-rules", **SMALL, minconf=0.75), answer) == [verdict]


def test_a_missed_ruleitem_is_followed():
    posed = problem("class-rules", **SMALL, minconf=0.75)
    found = verdicts(posed, "level.1.frequent=a -> Y; c -> N", "rules=a -> Y; c -> N")
    assert found[1] == ("follow-through",)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--minsup 2", "--classes"),
        ("--minsup 2 --classes A9", "A9"),
        ("--minsup 2 --classes A1,A2,A3,A4", "Every item"),
        ("--classes A1,A2 --mis A1=2", "A2"),
    ],
)
def test_bad_classes_are_refused(options, cause):
    ran = cli(f"solve class-rules table3 --minconf 0.5 {options}")
    assert ran.status == 2 and cause in ran.err


def test_conclusions():
    assert concluded("class-rules", **SMALL, minconf=1) == ["class-rules"]
    assert concluded("class-rules", **SMALL | {"minsup": 6}, minconf=1) == ["class-rule-count"]


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("({a}, P), ({b}, Q)", "right"),
        ("{<{b},Q>, <{a},P>}", "right"),
        ("({a}, Q), ({b}, P)", "wrong"),
    ],
)
def test_a_ruleitem_may_be_typed_as_a_pair(typed, verdict):
    posed = problem("class-rules", baskets="a P; a P; b Q; b Q", classes="P,Q", minsup=2, minconf=1)
    assert marks(posed, f"level.1.frequent={typed}")["level.1.frequent"].verdict == verdict


def test_an_item_may_have_spaces_around_its_equals_sign():
    posed = problem("class-rules", baskets="weather", minsup=4, minconf=0.9)
    rules = "outlook = overcast -> play = yes; humidity = normal, wind = weak -> play = yes"
    assert marks(posed, f"rules={rules}")["rules"].verdict == "right"
