import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from markdown_it import MarkdownIt

from dmtutor.bank.authored import authored
from dmtutor.core.blocks import Equation, Graph, Plot, Section, Sentence, Series, Table, Tree
from dmtutor.core.notation import PLAIN
from dmtutor.core.text import Text
from dmtutor.methods import load_method, method_topics
from dmtutor.render.document import Sheet
from dmtutor.render.equations import as_tables, sides
from dmtutor.render.html import Html, as_html
from dmtutor.render.markdown import as_markdown
from dmtutor.render.prose import Maths, runs
from tests.render.pages import (
    AWKWARD,
    awkward_table,
    exercise_sheets,
    exported,
    numerals,
    parsed,
    text_of,
)
from tests.support import cli

ARITY = {"mfrac": 2, "msub": 2, "msup": 2, "mover": 2, "msubsup": 3}
LEAVES = {"mi", "mn", "mo", "mtext"}
MATHML = {*ARITY, *LEAVES, "math", "mrow", "msqrt", "mspace", "mtable", "mtr", "mtd"}


def assert_sound(body):
    for element in (each for math in body.iter("math") for each in math.iter()):
        assert element.tag in MATHML
        assert len(element) == ARITY.get(element.tag, len(element))
        assert element.tag in LEAVES or not (element.text or "").strip()
        assert not re.search(r"\\[a-zA-Z]", element.text or ""), "an unknown command"


def page(*blocks):
    return parsed(as_html([Sheet("Title", blocks)]))


def equations(blocks):
    for block in blocks:
        if isinstance(block, Section):
            yield from equations(block.blocks)
        elif isinstance(block, Equation) and not as_tables(block):
            yield block


@pytest.mark.parametrize("name", method_topics())
def test_every_example_is_typeset(name, tmp_path):
    line = f"solve {name} {load_method(name).example}"
    html = exported(line, tmp_path / "a.html")
    assert_sound(parsed(html))
    assert not re.search(r"<script|<link|<img|href=|src=|url\(|@import", html)
    assert text_of(parsed(html).find(".//h1")) == str(load_method(name).title)
    conclusions = [p for p in parsed(html).iter("p") if p.get("class") == "conclusion"]
    shown = {n for p in conclusions for n in numerals(" ".join(p.itertext()))}
    assert {n for n in numerals(cli(f"{line} --brief").out) if "." in n} <= shown


def test_every_exercise_and_derivation_is_typeset_with_all_its_numbers():
    for sheet in exercise_sheets():
        assert_sound(parsed(as_html([sheet])))
        assert len(re.findall(r"(?m)^\$\$$", as_markdown([sheet]))) % 2 == 0
        for equation in equations(sheet.blocks):
            plain = " ".join(sides(equation.formula, equation.value, PLAIN))
            typeset = parsed(f"<html><body>{Html().blocks([equation])}</body></html>")
            missing = Counter(numerals(plain)) - Counter(numerals(" ".join(typeset.itertext())))
            assert not missing, (sheet.title, plain)


def test_fishers_formula_has_the_structure_of_the_textbook(tmp_path):
    body = parsed(exported("solve fisher 3 1 1 3", tmp_path / "a.html"))
    fractions = [(*map(text_of, each), each.get("linethickness")) for each in body.iter("mfrac")]
    assert {("4", "3", "0"), ("8", "4", "0"), ("17", "70", None)} <= set(fractions)
    rows = [list(map(text_of, row)) for row in body.find(".//table").iter("tr")]
    assert [row[1:] for row in rows[1:]] == [["3", "1", "4"], ["1", "3", "4"], ["4", "4", "8"]]


@pytest.mark.parametrize(
    ("sentence", "formulas"),
    [
        ("Every $p_i$ is $1/n$, a share.", ["p_i", "1/n"]),
        ("At $α = 0.05$, reject $H₀$ (or $H₁$).", ["α = 0.05", "H₀", "H₁"]),
        ("So $⟨w, x⟩ = Σ w_i·x_i$ and $d = ±1$.", ["⟨w, x⟩ = Σ w_i·x_i", "d = ±1"]),
        ("In step 1 $w$ is 0.", ["w"]),
        ("A k-means run in R, e.g. on C4.5's rows, gives a p-value: I see split_info.", []),
        ("Type sum(p_i*q_i) with --k 3.", []),
    ],
)
def test_mathematics_is_what_is_marked(sentence, formulas):
    found = runs(Text(sentence))
    assert [run.plain for run in found if isinstance(run, Maths)] == formulas
    assert "".join(getattr(run, "plain", run) for run in found) == sentence.replace("$", "")


def test_a_field_is_no_mathematics():
    found = runs(Text("Of {name}, $p_i = {p:short}$.", name="p_i", p=Fraction(1, 3)))
    assert [run for run in found if run] == [
        "Of ",
        "p_i",
        ", ",
        Maths("p_{i} = 1/3", "p_i = 1/3"),
        ".",
    ]


def test_whatever_a_teacher_writes_can_be_typeset():
    rng, pieces = Random(1), [*"xa1_^²₁′(){}[]|\\$&%#<>~·=+,.√Σ\u0304\ue000", " ", " ", "log", "__"]
    for _ in range(600):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 9)))
        sentence = Sentence(authored(f"{text} ${text}$"))
        assert_sound(parsed(f"<html><body>{Html().blocks([sentence])}</body></html>"))


@pytest.mark.parametrize("method", ["tree", "naive-bayes --row 1", "apriori --minsup 2"])
def test_names_stay_text(method, tmp_path):
    (tmp_path / "t.csv").write_text(awkward_table())
    line = f"solve {method} '{tmp_path / 't.csv'}'"
    body = parsed(exported(line, tmp_path / "a.html"))
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    source = exported(line, tmp_path / "a.md")
    prose = markdown.render(re.sub(r"(?m)^\$\$\n.*\n\$\$$", "", source))
    assert not re.search("<(script|a|img|em|s)\\b|<code>", prose + markdown.render(source))
    for shown in (body, parsed(f"<html><body>{prose}</body></html>")):
        assert all(name in text_of(shown) for name in AWKWARD[:4])
        assert shown.find(".//script") is None
    if method == "tree":
        assert AWKWARD[0] in text_of(body.find(".//svg"))
        assert any(AWKWARD[2] in text_of(math) for math in body.iter("div") if math.get("class"))


def test_markdown_has_latex_and_tables(tmp_path):
    source = exported("solve entropy 9 5", tmp_path / "a.md")
    assert source.startswith("# ")
    assert r"-\sum p_{i} \cdot \log_{2}(p_{i})" in source
    assert r"\approx 0.9403" in source
    assert "<table>" in MarkdownIt("commonmark").enable("table").render(source)


def test_a_wide_table_goes_on_below_and_loses_no_cell():
    rows = [[f"row{i}", *(1000 * i + j + 0.5 for j in range(40))] for i in range(3)]
    tables = list(page(Table(["", *(f"column{j}" for j in range(40))], rows)).iter("table"))
    assert len(tables) > 3
    assert all(text_of(table.find("tbody/tr/td")) == "row0" for table in tables)
    cells = [text_of(cell) for table in tables for cell in table.findall("tbody/tr[1]/td")[1:]]
    assert cells == [f"{j}.5" for j in range(40)]


def test_a_long_narrow_table_is_set_side_by_side_in_order():
    body = page(Table(["row", "x"], [(i, i * i) for i in range(23)]))
    assert [len(table.find("tbody")) for table in body.iter("table")] == [8, 8, 7]
    assert [text_of(row[1]) for row in body.findall(".//tbody/tr")] == [
        str(i * i) for i in range(23)
    ]


def test_points_lie_where_the_axes_say():
    picture = page(Plot("", "", "", [Series("", [(0, 0), (10, 10), (5, 2)])])).find(".//svg")
    ticks = [each for each in picture.iter("text") if each.text == "2"]
    x_of_two, y_of_two = float(ticks[1].get("x")), float(ticks[0].get("y"))
    marks = re.findall(r"M([\d.]+) ([\d.]+)", picture.findall("path")[-1].get("d"))
    (x0, _), (x10, _), (x5, y2) = [tuple(map(float, mark)) for mark in marks]
    assert (x5, x_of_two) == pytest.approx(((x0 + x10) / 2, x0 + (x10 - x0) / 5), abs=0.2)
    assert y2 == pytest.approx(y_of_two, abs=5)


def test_a_tree_too_wide_to_draw_is_listed_in_full():
    def tree(leaves):
        return Tree("root", [Tree(f"leaf{k}", branch=f"value{k}") for k in range(leaves)])

    assert len(page(tree(4)).findall(".//svg/rect")) == 5
    assert page(tree(40)).find(".//svg") is None
    assert len(list(page(tree(40)).iter("li"))) == 41


def test_a_graph_has_parents_above_children_and_an_arrow_for_each_edge():
    edges = [("a", "b"), ("b", "c"), ("a", "c")]
    picture = page(Graph("cba", edges)).find(".//svg")
    heights = {each.text: float(each.get("y")) for each in picture.iter("text")}
    assert heights["a"] < heights["b"] < heights["c"]
    assert len(picture.findall(".//path[@class='arrow']")) == 3
