"""A solution shows the small table that it works on, once."""

import pytest

from tests.support import cli

FIRST_DAY = "1 sunny hot high weak no"


def test_a_small_table_follows_the_summary():
    text = cli("solve gain weather").text
    assert text.count(FIRST_DAY) == 1
    assert text.index("has 14 rows") < text.index(FIRST_DAY) < text.index("H(play)")
    assert FIRST_DAY not in cli("solve gain weather --brief").text
    assert cli("show trees/root --solution").text.count("── 1 ") == 1


@pytest.mark.parametrize(("option", "times"), [("", 1), ("--brief", 0)])
def test_a_file_has_the_table_too(tmp_path, option, times):
    cli(f"solve gain weather {option} --output '{tmp_path / 'gain.md'}'")
    cells = (tmp_path / "gain.md").read_text("utf-8").replace("|", " ").split()
    assert " ".join(cells).count(FIRST_DAY) == times


def test_baskets_are_shown():
    ran = cli("solve support - milk --layout lines", ["bread,milk", "jam,milk,tea", "tea"])
    assert "1 bread, milk 2 jam, milk, tea 3 tea" in ran.text


def test_each_table_follows_its_own_summary():
    training, validation = cli("solve prune weather --validation weather-later").text.split(
        "has 8 rows", 1
    )
    assert "14 rain mild high strong no" in training
    assert "8 rain cool high weak yes" in validation


def test_a_table_that_the_solver_shows_is_not_repeated():
    assert cli("solve chi2 8 2 3 7").text.count("row 1 8 2") == 1
    assert cli("solve relation students --project name").text.count("1 Alena Brno 2") == 1


@pytest.mark.parametrize(("rows", "shown"), [(30, True), (31, False)])
def test_a_long_table_is_left_out(rows, shown):
    lines = ["a,b,c", *(f"a{i % 2},b{i % 3},c{i % 2}" for i in range(rows))]
    ran = cli("solve gain -", lines)
    assert (ran.status, "1 a0 b0 c0" in ran.text) == (0, shown)


def test_a_very_wide_table_is_left_out():
    wide = ",".join(f"item{i}" for i in range(100))
    ran = cli("solve support - item1 --layout lines", [wide, "item1"])
    assert (ran.status, "item99" in ran.text) == (0, False)
