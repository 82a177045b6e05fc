"""In a pack, only what stands between dollar signs is mathematics."""

import re
import sqlite3
from contextlib import closing
from html import unescape
from zipfile import ZipFile

import pytest

from dmtutor.bank.authored import authored
from dmtutor.bank.exercise import Paper
from dmtutor.bank.packs import load_bank
from dmtutor.core.blocks import Sentence
from dmtutor.render.document import Sheet
from dmtutor.render.html import as_html
from dmtutor.render.markdown import as_markdown
from tests.render.pages import exported, parsed, text_of
from tests.support import cli

PACK = """
format: 1
topic: trees
exercises:
  - id: own/czech
    title: Zisk v uzlu
    kind: concept
    question: Může být zisk $I_H$ z atributu v kořeni záporný? Kniha stojí $12 a sešit $5.
    right: Ne, vždy $I_H ≥ 0$
    wrong:
      Ano, u šumu s $n = 2$: Ani s šumem k tomu nedojde.
    hint: Začněte u $H(d)$.
    why: Entropie v uzlu z dělení nevzroste.
  - id: own/table
    title: Ceny
    question: Který atribut jde do kořene?
    method: gain
    given: {data: "$x$,$y$\\nu,$a$\\nv,$b$\\nu,$a$\\n"}
    ask: [gain.*]
"""
CZECH = [
    "Může být zisk ",
    " z atributu v kořeni záporný? Kniha stojí $12 a sešit $5.",
    "Ani s šumem k tomu nedojde.",
    "Entropie v uzlu z dělení nevzroste.",
]
LATEX = {"I_{H}", r"I_{H} \ge 0", "n = 2"}


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "own.yaml").write_text(PACK, "utf-8")
    return tmp_path / "pack"


def spaced(formulas):
    return {" ".join(each.split()) for each in formulas}


def test_a_czech_pack_in_html(pack, tmp_path):
    body = parsed(exported(f"show own/czech --solution --pack '{pack}'", tmp_path / "a.html"))
    assert {text_of(each) for each in body.iter("math")} == {"IH", "IH≥0", "n=2"}
    assert all(each in text_of(body) for each in CZECH)


def test_a_czech_pack_in_markdown(pack, tmp_path):
    source = exported(f"show own/czech --solution --pack '{pack}'", tmp_path / "a.md")
    assert spaced(re.findall(r"(?<!\\)\$(.+?)\$", source)) == LATEX
    assert all(each.replace("$", r"\$") in source for each in CZECH)


def test_a_czech_pack_in_anki(pack, tmp_path):
    deck = tmp_path / "a.apkg"
    assert cli(["export", "anki", "trees", "--pack", pack, "--output", deck]).status == 0
    with ZipFile(deck) as archive:
        path = archive.extract("collection.anki2", tmp_path)
    with closing(sqlite3.connect(path)) as database:
        (card,) = database.execute("select flds from notes where flds like 'own/czech%'").fetchone()
    assert spaced(re.findall(r"\\\((.+?)\\\)", card)) == LATEX
    assert all(each in unescape(card) for each in (CZECH[0], CZECH[1], CZECH[3]))


def test_the_terminal_and_json_have_no_marks(pack):
    line = f"show own/czech --pack '{pack}'"
    for shown in (cli(f"{line} --solution").text, str(cli(f"{line} --json").json)):
        assert "zisk I_H z atributu" in shown
        assert set(re.findall(r"\$.", shown)) == {"$1", "$5"}


def test_an_option_is_typed_without_its_marks(pack):
    marker = Paper(load_bank([pack])["own/czech"], 1).task("").marker
    assert marker.mark(("answer",), "Ne, vždy I_H ≥ 0").verdict == "right"
    assert marker.mark(("answer",), "Ano, u šumu s n = 2").verdict == "wrong"


def test_a_name_from_the_data_is_never_mathematics(pack, tmp_path):
    body = parsed(exported(f"show own/table --pack '{pack}'", tmp_path / "a.html"))
    assert [text_of(each) for each in body.iter("th")][-2:] == ["$x$", "$y$"]
    assert any("$x$" in text_of(each) for each in body.iter("p"))


@pytest.mark.parametrize(
    "formula", ["<script>x</script>", r"\href{x}{y}", r"\) \input{x}", "a\n\n# b", "a\x1bb", "}{"]
)
def test_a_formula_holds_no_markup_of_its_own(formula):
    sheets = [Sheet("Title", [Sentence(authored(f"${formula}$"))])]
    tags = {each.tag for each in parsed(as_html(sheets)).find(".//p").iter()}
    assert tags <= {"p", "math", "mi", "mo", "mtext", "mrow", "wbr"}
    (latex,) = re.findall(r"\A# Title\n\n\$([ -~]*)\$\n\Z", as_markdown(sheets)) or [""]
    assert latex or "#" in formula
    assert set(re.findall(r"\\(\w+|.)", latex)) <= {
        "text",
        "lt",
        "gt",
        "backslash",
        "lbrace",
        "rbrace",
    }
    assert as_markdown(sheets).count("\n") == 3
