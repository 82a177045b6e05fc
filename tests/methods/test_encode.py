import io
from random import Random

import pandas as pd
import pytest

from dmtutor.core.method import as_csv
from tests.support import cli, concluded, marks, problem, solve

WEATHER = {"data": "weather", "order": "temperature=cool,mild,hot", "one_hot": "outlook"}


@pytest.mark.parametrize("seed", range(4))
def test_agrees_with_pandas(seed):
    rng = Random(seed)
    rows = [(rng.choice("sml"), rng.choice("uvw"), rng.randrange(10)) for _ in range(40)]
    data = as_csv([("size", "kind", "x"), *rows])
    frame = pd.read_csv(io.StringIO(data))
    result = solve("encode", data=data, order="size=s,m,l", one_hot="kind", cut="x=3 6")
    expected = pd.get_dummies(frame[["kind"]], prefix_sep="=", dtype=int).to_dict("list")
    expected["size"] = pd.Categorical(frame["size"], list("sml")).codes.tolist()
    assert {name: result["table"][name] for name in expected} == expected
    assert result["sizes"]["x"] == pd.cut(frame.x, [-1, 3, 6, 9]).value_counts(sort=False).tolist()
    assert result["width"] == 5


def test_a_missing_value_stays_missing():
    table = solve("encode", data="a,x\nu,1\n?,?\nv,5\n", one_hot="a", cut="x=2")["table"]
    assert table == {"a=u": [1, None, 0], "a=v": [0, None, 1], "x": ["<=2", None, ">2"]}


def test_follows_the_students_own_codes():
    found = marks(problem("encode", **WEATHER), "codes.temperature=1 2 0", "row.1=1 0 0 1")
    assert found["codes.temperature"].diagnoses == ("alphabetical",)
    assert found["row.1"].verdict == "follow-through"


def test_the_question_shows_the_table_before_it_is_recoded():
    assert "outlook" in problem("encode", **WEATHER).exhibits[0].headers


def test_says_what_to_do_when_nothing_is_recoded():
    assert "without --order or --one-hot" in cli("solve encode weather --brief").text


def test_one_hot_columns_are_not_said_to_add_up_where_the_value_is_missing(tmp_path):
    file = tmp_path / "t.csv"
    file.write_text("a,x\nu,1\n?,2\nv,4\nu,4\n")
    assert (
        "every row where the value is not missing"
        in cli(["solve", "encode", file, "--one-hot", "a"]).text
    )


def test_the_order_in_which_codes_are_asked_does_not_give_them_away():
    for seed in range(12):
        shown = cli(f"show pca/encode --seed {seed} --json").json
        codes = [digit for digit in shown["parts"][0]["answer"] if digit.isdigit()]
        assert codes != sorted(codes)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"data": "a,x\nu,1\nv,5\n", "one_hot": "a"}, "recoded-numeric"),
        (WEATHER, "recoded-nominal"),
        ({"data": "x,y\n1,2\n3,5\n"}, "unchanged-numeric"),
        ({"data": "weather"}, "unchanged-nominal"),
    ],
)
def test_concludes(given, expected):
    assert concluded("encode", **given) == [expected]
