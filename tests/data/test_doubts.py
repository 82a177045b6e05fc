"""A missing header and a second table are never read in silence."""

from tests.support import cli

ROWS = ["rain,mild,yes", "rain,cool,yes", "overcast,mild,yes", "rain,mild,no"]


def test_a_column_named_no_with_the_value_no_is_a_missing_header():
    ran = cli("solve gain -", ["sunny,hot,no", *ROWS])
    assert (ran.status, "--no-header" in ran.err) == (2, True)


def test_a_class_named_after_its_column_is_read_with_a_remark():
    ran = cli("solve gain -", ["tone,links,spam", "calm,few,ham", "rude,few,spam", "calm,many,ham"])
    assert "has 3 rows" in ran.text
    assert "“spam” is both the name of a column and a value in it" in ran.text


def test_a_second_table_is_pointed_out():
    lines = ["sky,air,play", *ROWS, "", "name,colour,size", "bob,red,big", "ann,blue,small"]
    assert "Line 7 of standard input is read as data" in cli("solve gain -", lines).text


def test_an_empty_row_alone_changes_nothing():
    clean = cli("solve gain -", ["sky,air,play", *ROWS]).out
    assert cli("solve gain -", ["sky,air,play", *ROWS[:2], "", *ROWS[2:]]).out == clean
