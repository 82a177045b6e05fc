"""Taxonomies, virtual items, windows and absences, in every basket method."""

from itertools import combinations
from random import Random

import pytest

from dmtutor.core.errors import InputError
from tests.support import marks, problem, solve

SHOP = {"baskets": "milk,cheese,apple\nmilk\npear,soap\ncheese,pear\n", "layout": "lines"}
GROUPS = "dairy: milk, cheese; fruit: apple, pear; food: dairy, fruit"


@pytest.mark.parametrize("seed", range(12))
def test_all_four_methods_see_the_same_new_baskets(seed):
    rng = Random(seed)
    rows = [set(rng.sample("abcde", rng.randint(1, 2))) for _ in range(11)] + [set("abcde")]
    width, stride, marked = rng.randint(1, 4), rng.randint(1, 3), rng.sample(range(1, 13), 3)
    given = {
        "baskets": "".join(",".join(sorted(row)) + "\n" for row in rows),
        "layout": "lines",
        "taxonomy": "x: a, b; y: c, d",
        "climb": 1,
        "virtual": f"v={','.join(map(str, marked))}",
        "window": width,
        "stride": stride,
        "absent": "e",
    }
    group = dict(zip("abcde", "xxyye", strict=True))
    steps = [{*map(group.get, row), *"v" * (i in marked)} for i, row in enumerate(rows, 1)]
    new = [set().union(*steps[i : i + width]) for i in range(0, 13 - width, stride)]
    new = [basket if "e" in basket else basket | {"!e"} for basket in new]

    def count(*items):
        return sum(set(items) <= basket for basket in new)

    every = [c for k in range(1, 6) for c in combinations(["x", "y", "e", "v", "!e"], k)]
    frequent = solve("apriori", **given, minsup=2)["frequent"]
    assert {frozenset(f["items"]): f["count"] for f in frequent} == {
        frozenset(c): count(*c) for c in every if count(*c) >= 2
    }
    table = solve("cooccurrence", **given)
    assert table["counts"] == [[count(a, b) for b in table["items"]] for a in table["items"]]
    assert solve("support", **given, itemset="x,!e")["support"] == count("x", "!e") / len(new)
    assert solve("rule", **given, rule="y -> v")["count"] == count("y", "v")


def test_a_rule_may_mix_the_levels_of_a_taxonomy():
    assert solve("rule", **SHOP, taxonomy=GROUPS, rule="cheese -> fruit")["confidence"] == 1
    assert solve("support", **SHOP, taxonomy=GROUPS, itemset="food")["count"] == 4


@pytest.mark.parametrize(
    ("climb", "items"),
    [(1, {"dairy", "fruit", "soap"}), (2, {"food", "soap"}), (9, {"food", "soap"})],
)
def test_items_climb_as_far_as_they_can(climb, items):
    assert set(solve("cooccurrence", **SHOP, taxonomy=GROUPS, climb=climb)["items"]) == items


@pytest.mark.parametrize(
    "text",
    [
        "dairy: Milk, cheese\nfruit: apple; pear\nfood: dairy, fruit\n",
        "item,group\nmilk,dairy\ncheese,dairy\napple,fruit\npear,fruit\ndairy,food\nfruit,food\n",
        "milk;dairy;food\r\ncheese;Dairy;food\r\n\r\napple;fruit;food\r\npear;fruit;food\r\n",
    ],
)
def test_a_taxonomy_in_a_file(tmp_path, text):
    (file := tmp_path / "groups.csv").write_bytes(text.encode())
    counts = [
        solve("support", **SHOP, taxonomy=file, itemset=g)["count"] for g in ("dairy", "food")
    ]
    assert counts == [3, 4]


def test_a_series_is_shown_as_time_steps():
    table = problem("support", **SHOP, window=2, itemset="pear").exhibits[0]
    assert str(table.headers[0]) == "time step"


def test_positions_keep_the_order_inside_a_window():
    series = {"baskets": "rain\nflood\nrain\nflood\nsun\nrain\n", "layout": "lines", "window": 2}
    forwards, backwards = (
        solve("rule", **series, positions="yes", rule=rule)["confidence"]
        for rule in ("rain@1 -> flood@2", "flood@1 -> rain@2")
    )
    assert (forwards, backwards) == (1, 0.5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"taxonomy": "a: milk; b: milk"}, "in both a and b"),
        ({"taxonomy": "a: milk, b; b: a"}, "cycle"),
        ({"taxonomy": "tool: saw"}, "No item"),
        ({"taxonomy": "a: milk, b: pear"}, "not one group"),
        ({"climb": 2}, "needs --taxonomy"),
        ({"virtual": "Milk=1"}, "already an item"),
        ({"virtual": "card=2-5"}, "the last is 4"),
        ({"virtual": "card=0"}, "counted from 1"),
        ({"virtual": "card"}, "counted from 1"),
        ({"window": 5}, "longer than the series"),
        ({"stride": 2}, "needs --window"),
        ({"absent": "tea"}, "no item"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        solve("support", **SHOP, itemset="milk", **options)


@pytest.mark.parametrize(
    ("options", "answer", "diagnosis"),
    [
        ({"taxonomy": GROUPS, "itemset": "dairy"}, "count=4", "counted-twice"),
        ({"window": 2, "itemset": "pear"}, "support=2/4", "steps-as-windows"),
        ({"itemset": "!soap"}, "count=1", "absence-ignored"),
    ],
)
def test_diagnoses(options, answer, diagnosis):
    (mark,) = marks(problem("support", **SHOP, **options), answer).values()
    assert diagnosis in mark.diagnoses


def test_the_count_follows_a_wrong_window():
    posed = problem("support", **SHOP, window=2, itemset="pear")
    found = marks(posed, "basket.2=milk soap", "count=1")
    assert [mark.verdict for mark in found.values()] == ["wrong", "follow-through"]
