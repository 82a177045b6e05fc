from collections import defaultdict
from random import Random
from statistics import mean

import pytest

from dmtutor.core.method import as_csv
from tests.support import cli, concluded, marks, problem, solve

SALES = {"data": "sales", "hierarchy": "city,country", "by": "city", "roll_up": "city"}
AGGREGATES = {"sum": sum, "mean": mean, "min": min, "max": max, "count": len}


@pytest.mark.parametrize("n", [40, 600])
@pytest.mark.parametrize("aggregate", AGGREGATES)
def test_views_agree_with_grouping_by_hand(n, aggregate):
    rng = Random(n)
    towns = rng.choices(range(6), k=n)
    rows = [
        (rng.choice("pqr"), f"t{t}", f"z{t // 2}", rng.choice("uvw"), rng.randint(-9, 40))
        for t in towns
    ]
    data = as_csv([("item", "town", "zone", "day", "sold"), *rows])
    options = {"hierarchy": "town<zone", "slice": "day=u,v", "aggregate": aggregate}
    result = solve("cube", data=data, roll_up="town", drill_down="day", **options)
    for key, places in (("view", (0, 1)), ("rolled", (0, 2)), ("drilled", (0, 1, 3))):
        cells = defaultdict(list)
        for row in (row for row in rows if row[3] != "w"):
            cells["/".join(row[j] for j in places)].append(row[4])
        expected = {name: AGGREGATES[aggregate](values) for name, values in cells.items()}
        assert dict(zip(result[f"{key}_cells"], result[key], strict=True)) == pytest.approx(
            expected
        )
    filled = len({row[:4] for row in rows})
    assert (result["cells"], result["filled"], result["cuboids"]) == (54, filled, 12)
    assert result["sparsity"] == pytest.approx(1 - filled / 54)


def test_drilling_down_a_hierarchy_undoes_rolling_up():
    result = solve(
        "cube", data="sales", hierarchy="city,country", by="country", drill_down="country"
    )
    assert (result["view"], result["drilled"]) == ([72, 44], [51, 21, 44])
    assert solve("cube", data="sales", by="all")["view"] == [116]


def test_a_slip_in_the_view_is_followed_up():
    marked = marks(problem("cube", **SALES), "view=50 21 44", "rolled=71 44")
    assert [each.verdict for each in marked.values()] == ["wrong", "follow-through"]


@pytest.mark.parametrize(
    ("options", "answer", "diagnosis"),
    [
        ({}, "cells=8", "sizes-added"),
        ({}, "sparsity=10/18", "density"),
        ({}, "cuboids=8", "levels-ignored"),
        ({}, "view=4 3 4", "rows-counted"),
        ({"slice": "quarter=Q1"}, "rolled=72 44", "slice-ignored"),
        ({"aggregate": "mean"}, "rolled=9.875 11", "mean-of-means"),
    ],
)
def test_mistakes_are_named(options, answer, diagnosis):
    (marked,) = marks(problem("cube", **SALES, **options), answer).values()
    assert marked.diagnosis == diagnosis


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--hierarchy country,city", "finest level first"),
        ("--slice quarter=Q3", "Q3"),
        ("--slice Q1", "DIMENSION=VALUE"),
        ("--slice city=Prague,product=cocoa", "No row"),
        ("--by city --roll-up quarter", "not in the view"),
        ("--by city --drill-down city", "no detail"),
        ("--by units", "measure"),
    ],
)
def test_bad_moves_name_their_cause(options, cause):
    ran = cli(f"solve cube sales {options}")
    assert ran.status == 2
    assert cause in ran.err


@pytest.mark.parametrize(
    ("move", "view", "moved"),
    [
        ({"roll_up": "quarter"}, "tea/Prague/Q1", "tea/Prague"),
        ({"roll_up": "country"}, "tea/Czechia", "tea"),
        ({"drill_down": "country"}, "tea/Czechia", "tea/Prague"),
        ({"drill_down": "city"}, "tea/Czechia", "tea/Prague"),
        ({"drill_down": "product"}, "Prague", "Prague/tea"),
    ],
)
def test_the_default_view_allows_the_move(move, view, moved):
    result = solve("cube", data="sales", hierarchy="city,country", **move)
    cells = result.get("rolled_cells") or result["drilled_cells"]
    assert (result["view_cells"][0], cells[0]) == (view, moved)


@pytest.mark.parametrize("copies", [1, 100])
def test_a_roll_up_merges_the_students_cells_at_any_size(copies):
    rows = [("a", "p", 1), ("a", "p", 3), ("a", "q", 8)] * copies
    data = as_csv([("item", "day", "sold"), *rows])
    posed = problem("cube", data=data, roll_up="day", aggregate="mean")
    assert marks(posed, "rolled=5")["rolled"].diagnosis == "mean-of-means"
    assert marks(posed, "view=5 8", "rolled=6")["rolled"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("by", "sentence"), [("all", "grand-total"), ("a", "cells"), ("b", "many-cells")]
)
def test_conclusions(by, sentence):
    data = as_csv([("a", "b", "sold"), *((f"a{i % 2}", f"b{i}", i) for i in range(9))])
    assert concluded("cube", data=data, by=by) == ["size", sentence]


@pytest.mark.parametrize(
    ("aggregate", "in_rows", "in_cells"),
    [
        ("sum", "x is the value of units in one row.", "x is the value of one of the merged cells"),
        ("mean", "n is the number of rows in the cell", "x is the mean in one of the merged cells"),
        ("count", "x is 1 for each row", "x is the value of one of the merged cells"),
    ],
)
def test_the_letters_of_a_formula_are_explained(aggregate, in_rows, in_cells):
    text = cli(f"solve cube sales --by city --roll-up city --aggregate {aggregate}").text
    view, rolled = text.split("Roll-up:")
    assert in_rows in view and in_cells in rolled


def test_the_example_merges_cells_in_its_roll_up():
    example = "sales --hierarchy city,country --slice quarter=Q1 --roll-up city"
    assert example in cli("solve cube --help").text
    result = cli(f"solve cube {example} --json").json["result"]
    assert len(result["rolled"]) < len(result["view"])
