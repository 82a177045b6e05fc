import re

import pytest

from dmtutor.bank import notes
from dmtutor.bank.authored import unmarked
from dmtutor.bank.legends import legends
from dmtutor.core.topics import TOPICS
from tests.render.pages import exported, parsed, text_of
from tests.support import cli

FUNCTIONS = re.compile(r"\b(?:log[₀-₉]*|ln|exp|min|max|[PC](?=\())(?![a-z])|[ΣΠ]")
SYMBOL = re.compile(r"[^\W\d_½²³¹⁰-⁹₀-₉]+(?:_[a-zA-Z]+|[₀-₉]+|[\u0304′])?")


@pytest.mark.parametrize("topic", TOPICS)
def test_every_symbol_of_a_formula_is_explained_on_its_page(topic):
    page = cli(["learn", topic]).text
    for each in notes.formulas(topic):
        name, where = map(str, each.legend)
        used = set(SYMBOL.findall(FUNCTIONS.sub(" ", str(each.equation.formula))))
        assert used <= set(SYMBOL.findall(f"{name} {where}")), each.name
        assert name in page and where in page


def test_every_legend_is_used_once_and_has_a_name_of_its_own():
    used = [str(each.legend.name) for topic in TOPICS for each in notes.formulas(topic)]
    written = {unmarked(node.mapping()["name"].text()) for node in legends().values()}
    assert sorted(used) == sorted(written)
    assert len(written) == len(legends())


def test_the_sheet_tells_the_two_deltas_apart(tmp_path):
    body = parsed(exported("export formulas neural", tmp_path / "f.html"))
    named = {text_of(s[0]): text_of(s) for s in body.iter("section") if s[0].tag == "h4"}
    output, hidden = (text for name, text in named.items() if name.startswith("Delta"))
    assert "output neuron" in output and "its target" in output
    assert "hidden neuron" in hidden and "next layer" in hidden
