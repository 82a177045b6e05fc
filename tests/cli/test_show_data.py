import json
from collections import Counter

import pytest

from dmtutor.data.bundled import datasets, net_paths, paths
from tests.render.pages import exported, parsed, text_of
from tests.support import cli


def as_json(name):
    return json.loads(cli(["show", name, "--json"]).out)


@pytest.mark.parametrize("name", [*paths(), *net_paths()])
def test_every_data_set_is_shown_with_its_description_and_credit(name):
    (data,) = (each for each in (*datasets(), *datasets("nets")) if each.name == name)
    text = cli(["show", name]).text
    assert data.description in text and data.credit in text
    assert as_json(name).items() > data._asdict().items()


def test_weather_is_quinlans_table(tmp_path):
    data = as_json("Weather")
    assert Counter(row[-1] for row in data["rows"]) == {"yes": 9, "no": 5}
    assert all(" ".join(row) in cli("show weather").text for row in data["rows"])
    page = parsed(exported("show weather", tmp_path / "weather.html"))
    assert [list(map(text_of, row)) for row in page.iter("tr")] == [data["columns"], *data["rows"]]


def test_the_first_basket_is_no_header():
    assert len(as_json("shop")["baskets"]) == 10
    assert "1. bread, butter, milk" in cli("show shop").text


def test_a_network_has_its_probabilities():
    tables = {each["name"]: each["table"] for each in as_json("burglary")["variables"]}
    assert tables["burglary"] == [[0.001, 0.999]]
    assert "0.001" in cli("show burglary").text


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("show wether", "mean weather?"),
        ("show trees/rot", "mean trees/root?"),
        ("show xyzzy", "list datasets"),
        ("show weather --seed 0", "Remove --seed"),
    ],
)
def test_an_error_says_what_to_type(line, advice):
    ran = cli(line)
    assert ran.status == 2 and advice in " ".join(ran.err.split())
