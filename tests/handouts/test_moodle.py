import json
import re
from html import unescape
from random import Random
from xml.etree import ElementTree

import pytest

from dmtutor.bank.exercise import Paper
from dmtutor.bank.packs import load_bank
from dmtutor.core.blocks import Equation, Items, Sentence, Tree
from dmtutor.core.text import Text
from dmtutor.handouts.moodle.categories import exported, merged
from dmtutor.render import moodle
from dmtutor.study.skills import items_of
from tests.handouts.moodle_reader import gaps, questions, text_of
from tests.render.pages import AWKWARD
from tests.support import cli

GRADES = {0, *(round(100 / n, 5) for n in range(1, 11))}


def export(line, tmp_path):
    path = tmp_path / "bank.xml"
    ran = cli(f"export moodle {line} --force --output '{path}'")
    assert ran.status == 0, ran.err
    return ran, questions(path.read_bytes())


def task_of(question):
    id, seed = re.search(r"\((\S+)(?: --seed (\d+))?\)$", question.findtext("name/text")).groups()
    return Paper(load_bank()[id], int(seed or 1)).task("")


def test_a_sample_of_the_bank_keeps_to_the_format():
    exports = [exported(item, 1, 1, 2) for item in items_of(load_bank().values())[::9]]
    found = questions(moodle.as_moodle_xml(merged(exports)))
    kinds = {question.get("type") for _, question in found}
    assert kinds == {"cloze", "multichoice", "matching", "shortanswer", "essay"}
    for path, question in found:
        assert path[:3] == ["$course$", "top", "Data mining"] and len(path) == 5
        solution = question.findtext("generalfeedback/text")
        ElementTree.fromstring(f"<div>{solution}</div>")
        assert solution.count(r"\(") == solution.count(r"\)")
        assert bool(gaps(text_of(question))) == (question.get("type") == "cloze")
        for gap in gaps(text_of(question)):
            assert gap.weight > 0 and any(each.credit == 1 for each in gap.alternatives)
            if gap.type == "NUMERICAL":
                right = [each.interval for each in gap.alternatives if each.credit == 1]
                for low, high in (x.interval for x in gap.alternatives if x.credit == 0):
                    assert all(high < a or b < low for a, b in right)
        shares = [float(each.get("fraction")) for each in question.findall("answer")]
        assert set(map(abs, shares)) <= GRADES
        if question.get("type") == "multichoice":
            assert sum(x for x in shares if x > 0) == pytest.approx(100, abs=0.001)


def test_variants_differ_and_a_seed_repeats_them(tmp_path):
    _, found = export("trees/entropy --variants 4 --seed 3", tmp_path)
    _, again = export("trees/entropy --variants 4 --seed 3", tmp_path)
    assert len({text_of(each) for _, each in found}) == 4
    assert len({tuple(path) for path, _ in found}) == 1
    assert [text_of(each) for _, each in found] == [text_of(each) for _, each in again]


@pytest.mark.parametrize("exercise", ["trees/root", "bayes/naive"])
def test_moodle_marks_as_the_tutor_does(exercise, tmp_path):
    rng, diagnosed = Random(1), 0
    for _, question in export(f"{exercise} --variants 2 --seed 1", tmp_path)[1]:
        task = task_of(question)
        for step, gap in zip(task.steps(), gaps(text_of(question)), strict=True):
            if gap.type != "NUMERICAL":
                for each in gap.alternatives:
                    assert each.credit == task.marker.mark(step.key, unescape(each.answer)).credit
                continue
            x = float(step.value)
            assert all(gap.mark(f"{x:.{n}g}").credit == 1 for n in (2, 3, 4, 9))
            for typed in (f"{x * rng.uniform(0.97, 1.03):.4g}" for _ in range(8)):
                if gap.mark(typed).credit:
                    assert task.marker.mark(step.key, typed).verdict != "wrong"
            for each in gap.alternatives:
                if each.credit == 0 and not each.answer.endswith(":0"):
                    mark = task.marker.mark(step.key, each.answer.partition(":")[0])
                    known = {m.id: str(m.what) for m in task.problem.method.mistakes}
                    assert not mark.accepted
                    diagnosed += mark.diagnosis in known and known[mark.diagnosis] in unescape(
                        each.feedback
                    )
    assert diagnosed > 3


def test_the_question_settles_the_numbering_of_clusters(tmp_path):
    _, [(_, question)] = export("clustering/kmeans-round --variants 1 --seed 1", tmp_path)
    menus = [gap for gap in gaps(text_of(question)) if gap.type == "MULTICHOICE"]
    labels = [x.answer for gap in menus for x in gap.alternatives if x.credit == 1]
    assert "the first row is in cluster 1" in text_of(question) and labels[0] == "1"
    assert task_of(question).marker.mark(("round", "1", "clusters"), " ".join(labels)).accepted


def test_each_tied_choice_is_right(tmp_path):
    (pack := tmp_path / "pack").mkdir()
    (pack / "t.csv").write_text("a,b,c,y\nk,p,u,no\nk,p,v,no\nm,q,u,yes\nm,q,v,yes\n")
    (pack / "own.yaml").write_text(
        "format: 1\nexercises:\n  - id: own/tie\n    topic: trees\n    title: A/B <tie>\n"
        "    question: Which attribute is best?\n    method: gain\n    given: {data: t.csv}\n"
        "    ask: [best]\n"
    )
    _, [(path, question)] = export(f"own/tie --pack '{pack}'", tmp_path)
    (gap,) = gaps(text_of(question))
    assert {each.answer: each.credit for each in gap.alternatives} == {"a": 1, "b": 1, "c": 0}
    assert path[-1] == "A//B ‹tie› (own//tie)"


@pytest.mark.parametrize("name", [*AWKWARD, "{1:NM:=5}", "1:NM:=5", "a~b#c}\\", "=x", "$$x$$"])
def test_names_stay_text(name):
    menu = moodle.Gap("MULTICHOICE", [moodle.Answer(name), moodle.Answer("other", 0, name)])
    cloze = moodle.Cloze([(Text("{name}", name=name), moodle.Gaps([[menu]]))])
    blocks = [Sentence(name), Equation(Text("H({name})", name=name), None, 1), Tree(name)]
    bank = [moodle.Category([name], [moodle.Question(name, blocks, cloze, [])])]
    [(_, question)] = questions(moodle.as_moodle_xml(bank))
    (gap,) = gaps(text := text_of(question))
    assert "<script" not in text and "$$" not in text and text.count(r"\(") == text.count(r"\)")
    for html in gap.alternatives[0].answer, gap.alternatives[1].feedback:
        assert "<" not in html and unescape(html).replace("\u2060", "") == name


def test_what_is_left_out_is_listed(tmp_path):
    ran, found = export("databases/join databases/sql --variants 1 --seed 1", tmp_path)
    assert len(found) == 1
    assert "databases/join: rows" in ran.out and "  databases/sql\n" in ran.out


def test_an_empty_bank_is_refused(tmp_path):
    ran = cli(f"export moodle trees/max-entropy --output '{tmp_path / 'a.xml'}'")
    assert ran.status and "would be empty" in ran.err
    assert not (tmp_path / "a.xml").exists()


def own_question(fields, tmp_path):
    (pack := tmp_path / "pack").mkdir()
    exercise = {"id": "own/one", "topic": "trees", "title": "One", "question": "Find it.", **fields}
    (pack / "own.yaml").write_text(json.dumps({"format": 1, "exercises": [exercise]}))
    _, [(_, question)] = export(f"own/one --pack '{pack}'", tmp_path)
    return question


@pytest.mark.parametrize(("language", "point"), [("en", "point"), ("cs", "tečk"), ("pl", "kropk")])
def test_a_decimal_point_is_asked_for(language, point, tmp_path):
    """With its interface in English, Moodle reads 0,486 as 486."""
    line = f"--lang {language} export moodle trees/root --variants 1 --output '{tmp_path}/a.xml'"
    assert cli(line).status == 0
    [(_, question)] = questions((tmp_path / "a.xml").read_bytes())
    assert point in text_of(question)


@pytest.mark.parametrize("name", ["P(h)", "f(y)", "(n)", "a:)", ":(", "8-o", "V-.", "( )"])
def test_no_text_becomes_an_emoticon(name):
    asked = moodle.Question("a", [Sentence(name)], moodle.Essay([]), [])
    [(_, question)] = questions(moodle.as_moodle_xml([moodle.Category(["a"], [asked])]))
    assert name not in text_of(question) and name in unescape(text_of(question))


def test_ticking_everything_earns_nothing(tmp_path):
    _, found = export("association/border --variants 3 --seed 1", tmp_path)
    ticked = [x for _, q in found for x in gaps(text_of(q)) if x.type == "MULTIRESPONSE_H"]
    # Moodle scales the right ticks to a sum of 1.
    costs = [sum(x.credit for x in gap.alternatives if x.credit < 0) for gap in ticked]
    assert len(costs) > 3 and max(costs) < -1 + 1e-9


def test_two_digits_of_a_number_above_100_earn_half(tmp_path):
    answers = {"a": {"ask": "What is it?", "formula": "290/2"}}
    (gap,) = gaps(text_of(own_question({"kind": "formula", "answers": answers}, tmp_path)))
    assert [gap.mark(typed).credit for typed in ("145", "150", "140", "160")] == [1, 0.5, 0.5, 0]


@pytest.mark.parametrize(
    ("first", "is_in_menu"), [("Sort them", True), ("Sort them " * 26, False), ("$y_i$", False)]
)
def test_a_menu_holds_only_short_plain_text(first, is_in_menu, tmp_path):
    """Moodle stores 255 characters of a partner, and breaks off the import at more."""
    fields = {"kind": "concept", "order": [first, "Count", "Add"], "hint": "Think.", "why": "So."}
    question = own_question(fields, tmp_path)
    partners = [each.findtext("answer/text") for each in question.findall("subquestion")]
    if is_in_menu:
        assert partners == [first, "Count", "Add"] and "Count" not in text_of(question)
    else:
        assert sorted(partners) == ["A", "B", "C"]
        assert re.search(rf"{partners[1]}\W*</span> <span>Count", unescape(text_of(question)))


def test_the_names_of_boxes_reveal_no_earlier_answer(tmp_path):
    _, [(_, merges)] = export("clustering/single-link --variants 1 --seed 1", tmp_path)
    prompts = unescape(text_of(merges)).partition("After merge 1")[2]
    assert "<th>1.</th>" in prompts and "<th>{" not in prompts and "<th>merge 1</th>" in prompts


@pytest.mark.parametrize("text", ["a & 'b'", "< >", "x]]> & &y"])
def test_no_space_is_lost(text):
    answers = moodle.ShortAnswer([moodle.Answer(text)])
    asked = moodle.Question("a", [Items([text], ["A"])], answers, [])
    [(_, question)] = questions(moodle.as_moodle_xml([moodle.Category(["a"], [asked])]))
    assert question.findtext("answer/text") == text
    assert f"A {text}" in unescape(re.sub("<[^>]*>", "", text_of(question)))


def test_a_large_count_that_is_one_too_low_is_diagnosed(tmp_path):
    mistakes = {"empty": {"formula": "2^12 - 1", "what": "∅ was left out.", "advice": "Count it."}}
    answers = {"a": {"ask": "How many?", "formula": "2^12", "type": "count", "mistakes": mistakes}}
    (gap,) = gaps(text_of(own_question({"kind": "formula", "answers": answers}, tmp_path)))
    assert gap.mark("4096").credit == 1 and gap.mark("4095").credit == 0
    assert "∅ was left out." in gap.mark("4095").feedback
