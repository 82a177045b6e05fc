from itertools import count

import pytest

from dmtutor.bank.exercise import Paper
from dmtutor.bank.kinds import calculation
from dmtutor.bank.packs import load_bank
from dmtutor.render.terminal import Terminal
from tests.support import cli

EXERCISE = """\
format: 1
topic: trees
exercises:
  - id: week3/root
    title: Root
    question: Choose the root.
    method: gain
    given: {data: loans.csv}
    ask: [impurity, best]
"""


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    (folder / "loans.csv").write_text("job,debts,paid\nyes,no,yes\nyes,yes,yes\nno,no,no\n")

    def write(text=EXERCISE):
        (folder / "week3.yaml").write_text(text, "utf-8")
        return folder

    return write


def test_only_an_exercise_with_fresh_numbers_is_listed_as_generated():
    listed = {each["id"]: each["generated"] for each in cli("list exercises --json").json}
    assert listed["trees/root"] and not listed["trees/greedy"]
    # The seed still shuffles the options, so the reference needs it.
    assert Paper(load_bank()["trees/greedy"], 7).reference == "trees/greedy --seed 7"


def test_a_pack_is_validated_listed_and_practised(pack):
    folder = pack()
    assert "1 exercise checked" in cli(["validate", folder]).out
    listed = cli(["list", "exercises", "--json", "--pack", folder]).json
    assert listed[-1] | {"id": "week3/root", "topic": "trees", "methods": ["gain"]} == listed[-1]
    ran = cli(["practice", "week3/root", "--pack", folder], ["0.918", "job"])
    assert ran.out.count("✓") == 2


@pytest.mark.parametrize(
    ("old", "new", "line", "fix"),
    [
        ("format: 1", "format: 2", 1, "format 1"),
        ("topic: trees", "topic: tres", 2, "trees"),
        ("id: week3/root", "id: Root", 4, "group/name"),
        ("id: week3/root", "id: trees/root", 4, "is already used"),
        ("title: Root", "title: Root\n    title: Again", 6, "twice"),
        ("question:", "qestion:", 6, "question"),
        ("method: gain", "method: gian", 7, "gain"),
        ("method: gain", "method: !!python/name:os.system x", 7, "tags"),
        ("method: gain", "method: &a gain", 7, "aliases"),
        ("{data: loans.csv}", "{data: loans.csv, critrion: gini}", 8, "criterion"),
        ("loans.csv", "../secret.csv", 8, "pack"),
        ("loans.csv", '"-"', 8, "standard input"),
        ("[impurity, best]", "[impurty]", 9, "impurity"),
        ("[impurity, best]", "[" * 5000, 9, "nest"),
        ("[impurity, best]", "[best]\n    catches: [nats]", 4, "detects the mistake nats"),
        ("title: Root", "title: a: b", 5, "quotes"),
        ("title: Root", "title:", 5, "missing"),
        (
            "{data: loans.csv}",
            "\n      data: >\n        a,b\n        x,y\n        z,w",
            9,
            "data: |",
        ),
        (
            "{data: loans.csv}",
            "\n      data:\n        a,b\n        x,y\n        z,w",
            10,
            "data: |",
        ),
        ("title: Root", "title: Řádek #3 of 5", 5, "hide the rest"),
        ("title: Root", "title: Root\n    level: 2", 6, "levels"),
        ("loans.csv}", "loans.csv, columns: job,paid}", 8, "contains a comma"),
        ("[impurity, best]", "impurity, best", 9, "square brackets"),
        ("[impurity, best]", f"'{'**.' * 30}x'", 9, "too long"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_fault_is_named_with_its_file_its_line_and_its_fix(pack, tmp_path, old, new, line, fix):
    (tmp_path / "secret.csv").write_text("a,b\nx,y\n")
    ran = cli(["validate", pack(EXERCISE.replace(old, new))])
    assert ran.status == 2
    assert f"week3.yaml, line {line}:" in ran.err
    assert fix in ran.err


def test_comments_and_a_paper_may_lie_in_a_pack(pack):
    folder = pack(EXERCISE.replace("title: Root", "title: 'Row #3' #draft\n    credit: Me # too"))
    (folder / "paper.yaml").write_text("title: A test\nquestions: [week3/root]\n")
    assert load_bank([folder])["week3/root"].title == "Row #3"


def test_an_id_cannot_be_that_of_a_part(pack):
    ran = cli(["validate", pack(EXERCISE.replace("week3/root", "sheet/2b"))])
    assert "also names part b of sheet/2" in ran.err


def test_a_calculation_that_takes_too_long_is_stopped(pack, monkeypatch):
    clock = count()
    monkeypatch.setattr(calculation, "monotonic", lambda: next(clock))
    slow = "method: pocket\n    given: {data: xor, steps: 1000000}"
    text = EXERCISE.replace("method: gain\n    given: {data: loans.csv}", slow)
    assert "line 8: This takes over 10 seconds" in cli(["validate", pack(text)]).err


@pytest.mark.parametrize(
    ("method", "given"),
    [
        ("prune", "data: weather, validation"),
        ("relation", "data: students, join"),
        ("apriori", "baskets: table3, minsup: 4, taxonomy"),
        ("bayes-net", "query: a, net"),
        ("network", "edges"),
        ("chi2", "data"),
    ],
)
def test_no_argument_reads_outside_the_pack(pack, tmp_path, method, given):
    (tmp_path / "secret.csv").write_text("a,b\nx,y\n")
    text = EXERCISE.replace("gain", method).replace("data: loans", f"{given}: ../secret")
    assert "outside the pack" in cli(["validate", pack(text)]).err


def test_an_id_and_a_seed_fix_an_exercise():
    exercise = load_bank()["trees/root"]
    first, again, other = (Terminal.plain(Paper(exercise, s).task("").question) for s in (7, 7, 8))
    assert first == again != other


@pytest.mark.parametrize("name", ["dependence/chi2", "dependence/fisher-decide"])
def test_decisions_vary(name):
    exercise = load_bank()[name]
    decisions = [Paper(exercise, seed).task("").steps()[-1].value for seed in range(20)]
    assert 4 <= decisions.count(True) <= 16
