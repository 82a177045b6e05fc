"""Choosing a language, its numbers and terms, and the checks of a translation."""

from datetime import date
from fractions import Fraction
from types import SimpleNamespace

import pytest

from dmtutor.answers.clusters import Partition
from dmtutor.answers.number import read_number
from dmtutor.answers.options import SomeOptions
from dmtutor.answers.patterns.paths import PatternBase
from dmtutor.answers.reading.numerals import Sought
from dmtutor.answers.reading.statements import number_in
from dmtutor.answers.rows import Rows
from dmtutor.bank.exercise import Paper
from dmtutor.bank.glossary import terms_named
from dmtutor.bank.packs import load_bank
from dmtutor.bank.translating import faults_of, sources
from dmtutor.core import params, translations
from dmtutor.core.blocks import Table
from dmtutor.core.errors import InputError
from dmtutor.core.language import LANGUAGE, Language
from dmtutor.core.latex import LATEX, markup
from dmtutor.core.text import Text, written
from dmtutor.marking.hints import model_answer
from dmtutor.render.mathml import mathml
from dmtutor.render.terminal import Terminal
from dmtutor.study.dates import written_date
from tests.support import cli, marks, problem
from tools.translations import update

HALF = Fraction(1, 2)
PACK = """\
format: 1
topic: trees
exercises:
  - {id: own/a, title: A, method: entropy, given: {counts: 9 5}, question: Q, ask: [entropy]}
"""
COURSE = "format: 1\ncourse: own\ntitle: Own\nmethods: [entropy]\n"


@pytest.fixture(autouse=True)
def _help_in_english():
    """A command's help is read when it is first imported."""
    cli("--help")


def test_the_choice_is_remembered_and_the_variable_comes_before_it(monkeypatch):
    assert "0,9403" in cli("solve entropy 9 5 --lang cs").out
    assert "0,9403" in cli("solve entropy 9 5").out
    monkeypatch.setenv("DMTUTOR_LANG", "en_GB.UTF-8")
    assert "0.9403" in cli("solve entropy 9 5").out


@pytest.mark.parametrize("line", ["--lang", "--lang de"])
def test_a_wrong_language_is_refused(line):
    ran = cli(line)
    assert (ran.status, "pl" in ran.err) == (2, True)


def test_the_help_has_the_option():
    assert "--lang CODE" in cli("--help").out


@pytest.mark.parametrize(("text", "course"), [(PACK, ""), (COURSE, "--course own")])
def test_a_pack_or_course_sets_the_language_unless_one_is_chosen(tmp_path, text, course):
    (pack := tmp_path / "pack").mkdir()
    (pack / "a.yaml").write_text(f"language: pl\n{text}")
    line = f"show sheet/1 --solution --pack '{pack}' {course}"
    assert (cli(line).status, LANGUAGE.code) == (0, "pl")
    assert (cli(f"{line} --lang en").status, LANGUAGE.code) == (0, "en")
    (pack / "a.yaml").write_text(f"language: de\n{text}")
    assert "no language “de”" in cli(line).err


def test_the_first_screen_offers_the_language_of_the_system(monkeypatch):
    assert "--lang" not in cli("").text
    monkeypatch.setenv("LANGUAGE", "pl_PL")
    assert "dmtutor --lang pl" in cli("").text
    assert "--lang" not in cli("--lang en").text


def test_a_mock_goes_on_in_the_language_in_which_it_was_begun():
    cli("exam fisher --kind calculation --seed 1 --lang cs", ["1", ":quit"])
    ran = cli("exam --lang en", [":quit"])
    assert ("another language" in ran.text, LANGUAGE.code) == (True, "cs")


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ((HALF, 2), "(0,5; 2)"),
        (((1, HALF), (3, 4)), "((1; 0,5); (3; 4))"),
        ([HALF, 2, 3], "0,5; 2 a 3"),
        ([1, 2, 3], "1, 2 a 3"),
        ("(2.5, 3]", "(2,5; 3]"),
        ("(1, 2; 3, 4)", "((1; 2); (3; 4))"),
        ("age ≤ 2.5", "age ≤ 2,5"),
        (Text("({x}, {y})", x=HALF, y=1), "(0,5; 1)"),
        *((same, same) for same in ("C4.5", "1.2.2026", "SELECT a FROM t WHERE a > 2.5")),
    ],
)
def test_decimals_have_commas_and_vectors_semicolons(value, text):
    LANGUAGE.use("cs")
    assert written(value).replace("\xa0", " ") == text


@pytest.mark.parametrize(("code", "text"), [("en", "12.5%"), ("cs", "12,5\xa0%"), ("pl", "12,5%")])
def test_a_percentage_is_written_as_the_language_has_it_and_read_back(code, text):
    with LANGUAGE.using(code):
        assert written(0.125, "%") == text
        coins = problem("binomial", n="3", k="3", p="1/2")
        assert marks(coins, f"pmf={text}")["pmf"].verdict == "right"


def test_a_czech_date_has_a_full_stop_after_the_day():
    with LANGUAGE.using("cs"):
        assert str(written_date(date(2027, 1, 8))) == "pátek 8. ledna"


def test_latex_puts_no_space_after_a_decimal_comma():
    assert markup("0,5") == "0,5"
    LANGUAGE.use("pl")
    assert (markup("0,5"), LATEX.value((0.5, 2))[0]) == ("0{,}5", "(0{,}5; 2)")
    assert markup("średnia") == r"\text{średnia}"


def test_decimals_are_aligned_and_typeset_as_numbers():
    LANGUAGE.use("cs")
    assert Terminal.plain([Table((), [[-10.5], [0.5]])]).splitlines() == ["  −10,5", "    0,5"]
    assert "<mn>0,5</mn>" in mathml(markup("x = 0,5"))


def test_a_comma_is_decimal_unless_a_count_is_wanted():
    LANGUAGE.use("cs")
    assert read_number("1,250").value == Fraction(5, 4)
    assert read_number("1,250", whole=True).value == 1250
    assert params.matrix("((1; 0,5); (3; 4))") == ((1, HALF), (3, 4))


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        *((each, "right") for each in ("ano", "tak", "zamítáme nulovou hypotézu", "odrzucamy H0")),
        *((each, "wrong") for each in ("ne", "nezamítáme H0", "brak podstaw do odrzucenia H0")),
        ("Na poziomie 0,05 odrzucamy hipotezę zerową na rzecz alternatywnej.", "right"),
        ("Zamítáme H0 ve prospěch alternativní hypotézy", "right"),
        ("we reject independence in favour of the alternative", "right"),
        ("odrzucamy hipotezę o niezależności na rzecz hipotezy alternatywnej", "right"),
        ("zamítáme nulovou hypotézu a přijímáme alternativní", "right"),
        ("nemáme důvod zamítnout H0", "wrong"),
        ("nepodařilo se zamítnout H0", "wrong"),
        ("nie mamy podstaw do odrzucenia H0", "wrong"),
    ],
)
def test_a_decision_is_read_in_every_language(text, verdict):
    assert marks(problem("chi2", counts="20 2 3 20"), f"reject={text}")["reject"].verdict == verdict


@pytest.mark.parametrize(
    ("code", "core", "text", "verdict"),
    [
        ("en", "BC", "B and C", "right"),
        ("en", "BC", "b and c", "right"),
        ("en", "ABC", "b a c", "right"),
        ("cs", "BC", "B a C", "right"),
        ("cs", "ABC", "B a C", "wrong"),
        ("cs", "BCD", "body: B, C a D", "right"),
        ("cs", "ABC", "B A C", "right"),
        ("cs", "ABC", "b, a, c", "right"),
        ("cs", "AC", "a a c", "right"),
        ("cs", "BC", "b a c", "unreadable"),
        ("pl", "BC", "B i C", "right"),
        ("pl", "HJ", "h i j", "unreadable"),
    ],
)
def test_a_conjunction_is_not_taken_for_names(code, core, text, verdict):
    # The points of `core` lie together, and the others far apart.
    points = [f"{x}({0 if x in core else 10 * i + 10},0)" for i, x in enumerate("ABCDEFGHIJKLMN")]
    line = ["check", "dbscan", " ".join(points), "--eps", 1, "--minpts", 2, "--lang", code]
    marked = cli([*line, "--answer", f"core={text}", "--json"]).json["marks"]
    assert marked["core"]["verdict"] == verdict


@pytest.mark.parametrize("text", ["B a C", "C a B"])
def test_a_conjunction_is_not_taken_for_an_option(text):
    assert SomeOptions(dict.fromkeys("ABCD", "x"), {}).read(text, None).value == ("B", "C")


@pytest.mark.parametrize(
    ("code", "text", "verdict"),
    [
        ("en", "x:2 y:1; x:2 z:1 and w:1", "right"),
        ("en", "x:2 (y:1 and z:1); w:1", "right"),
        ("cs", "x:2 y:1; x:2 z:1 a w:1", "right"),
        ("pl", "x:2 y:1; x:2 z:1 oraz w:1", "right"),
        ("en", "x:2 y:1; x:2 z:1 w:1", "wrong"),
    ],
)
def test_a_conjunction_separates_the_last_branch(code, text, verdict):
    line = ["check", "fp-growth", "x y; x z; w", "--minsup", "30%", "--lang", code, "--json"]
    assert cli([*line, "--answer", f"tree={text}"]).json["marks"]["tree"]["verdict"] == verdict


def test_a_conjunction_between_paths_is_not_taken_for_an_item():
    with LANGUAGE.using("cs"), pytest.raises(InputError, match="spojk"):
        PatternBase("abc").read("c b:3 a b:2", None)


@pytest.mark.parametrize("text", ["{A, B} a {C}", "{B, A} i {C}"])
def test_a_conjunction_between_clusters_is_not_taken_for_a_point(text):
    step = SimpleNamespace(value=[("A", "B"), ("C",)])
    assert Partition("ABC").agrees(Partition("ABC").read(text, step), step.value, step)


@pytest.mark.parametrize("text", ["Jihlava, Brno a Praha", "Praha, Brno oraz Jihlava"])
def test_a_conjunction_is_not_taken_for_a_row(text):
    step = SimpleNamespace(value=[["Brno"], ["Jihlava"], ["Praha"]])
    assert Rows(["city"]).agrees(Rows(["city"]).read(text, step), step.value, step)


@pytest.mark.parametrize("text", ["none", "žádný", "żaden"])
def test_none_is_a_count_of_zero(text):
    assert number_in(text, Sought(whole=True)).value == 0


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        *((x, "right") for x in ("no outliers", "žádné odlehlé hodnoty nejsou", "brak")),
        *((x, "unreadable") for x in ("no idea", "nie mam pojęcia", "brak pomysłu")),
    ],
)
def test_having_no_idea_is_not_an_empty_answer(text, verdict):
    marked = marks(problem("quartiles", data="1 2 3 4 5"), f"outliers={text}")
    assert marked["outliers"].verdict == verdict


def _term_questions():
    return [each for each in load_bank().values() if "term" in each.node.value]


def test_every_term_of_a_question_is_in_the_glossary():
    named = [each.node.value for each in _term_questions()]
    terms = [each["term"].texts()[0] for each in named]
    terms += [term for each in named if "wrong" in each for term in each["wrong"].value]
    assert [term for term in terms if not terms_named(term, exactly=True)] == []


def test_a_term_is_shown_in_the_language_in_use():
    LANGUAGE.use("pl")
    exercise = _term_questions()[0]
    task = Paper(exercise, 1).task("")
    (step,) = task.steps()
    assert model_answer(step) in terms_named(step.value, exactly=True)[0].polish
    assert task.marker.mark(step.key, model_answer(step)).verdict == "right"
    assert cli("learn entropy --lang cs").text.startswith("entropie")


@pytest.mark.parametrize(
    ("context", "english", "sound", "faulty"),
    [
        ("a:b", "It has {n:row|rows}.", "Má {n:řádek|řádky|řádků}.", "Má {n:řádek|řádky}."),
        ("a:b", "The {what} ends.", "{what:^} končí.", "Končí."),
        ("a:b", "Add --full.", "Přidejte --full.", "Přidejte --plně."),
        ("a", "Take $α = 0.05$.", "Zvolte $α = 0,05$.", "Zvolte $α = 0.05$."),
        ("a", "True, by $x$.", "Pravda, podle $x$.", "Ano, podle $x$."),
        ("methods/a:data.b", "weekday", "všední_den", "všední den"),
    ],
)
def test_a_faulty_translation_is_found(context, english, sound, faulty):
    assert list(faults_of(Language("cs"), context, english, sound)) == []
    assert list(faults_of(Language("cs"), context, english, faulty))


def test_texts_come_from_the_code_the_content_and_the_data_sets():
    found = sources()
    assert ("core:undefined", "undefined") in found["core"]
    assert all(found[domain] for domain in ("exercises-trees", "notes-trees", "datasets"))


def test_a_stale_translation_is_kept_but_not_used(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "PACKAGE", str(tmp_path))
    read, old, new = translations.translations.__wrapped__, ("a:b", "One."), ("a:b", "Two.")
    update("cs", "a", [old], {old: "Jedna."})
    assert read("cs", "a") == {old: "Jedna."}
    update("cs", "a", [new], {})
    assert read("cs", "a") == {}
    assert "Jedna." in (tmp_path / "locale/cs/a.po").read_text("utf-8")
