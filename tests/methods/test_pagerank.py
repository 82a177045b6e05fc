import networkx as nx
import numpy as np
import pytest
from openpyxl import Workbook

from dmtutor.core.errors import InputError
from tests.support import cli, concluded, marks, problem, solve

WEB = "A->B A->C B->C C->A"


def network(n, seed):
    pairs = np.random.default_rng(seed).integers(0, n, (2 * n, 2)).astype(str).tolist()
    return nx.DiGraph(pairs), "".join(f"{a} {b}\n" for a, b in pairs)


@pytest.mark.parametrize("n", [3, 5, 9, 25, 400])
@pytest.mark.parametrize("d", [0.5, 0.85, 1])
def test_rounds_and_limit_agree_with_networkx(n, d):
    graph, links = network(n, n)
    step, start = nx.google_matrix(graph, d), np.full(len(graph), 1 / len(graph))
    lazy = (step + np.identity(len(graph))) / 2
    for given, matrix, times in (({"steps": 3}, step, 3), ({}, lazy, 4096)):
        wanted = dict(zip(graph, start @ np.linalg.matrix_power(matrix, times), strict=True))
        found = solve("pagerank", links=links, damping=d, **given)["rank"]
        assert found == pytest.approx(wanted, abs=1e-9)


def test_two_traps_keep_what_they_get_from_the_start():
    found = solve("pagerank", links="A->B A->C B->B C->D D->C", damping=1)["rank"]
    assert found == {"A": 0, "B": 3 / 8, "C": 5 / 16, "D": 5 / 16}


@pytest.mark.parametrize(
    "links",
    [
        "1->2,3; 2->3; 3->1",
        "1 → 2, 1 → 3, 2 → 3, 3 → 1",
        "1->2->3<->1",
        "1=>2 1=>3 2=>3 3=>1.",
        "2<-1 3<-1,2 1<-3",
        "(1,2), (1,3), (2,3), (3,1)",
        "from,to\n1,2\n1,3\n2,3\n3,1\n1,2\n",
        "# a comment\n1 -> 2\n1 -> 3\n2 -> 3\n3 -> 1\n",
        "My web\n\nfrom|to\n1|2\n1|3\n2|3\n3|1\n",
        "to,from\n2,1\n3,1\n3,2\n1,3\n",
        "id,source,target\n7,1,2\n8,1,3\n9,2,3\n10,3,1\n",
        "links\n1 2\n1 3\n2 3\n3 1\n",
        "1 2 0,5\n1 3 0,5\n2 3 1\n3 1 1\n",
        "1 2; \n1 3;\n2 3; # a, b\n3 1;\n",
        "1 2; 1 3; 2 3; 3 1",
        "0 1 1; 0 0 1; 1 0 0",
        "[[0, 1, 1], [0, 0, 1], [1, 0, 0]]",
        "0 0 1; 1/2 0 0; 1/2 1 0",
        "0 0.5 0.5; 0 0 1; 1 0 0",
        ",1,2,3\n1,0,1,1\n2,0,0,1\n3,1,0,0\n",
    ],
)
def test_every_form_of_links(links):
    assert solve("pagerank", links=links, damping=1)["rank"] == {"1": 0.4, "2": 0.2, "3": 0.4}


def test_links_in_a_workbook_or_another_encoding(tmp_path):
    book = Workbook()
    for row in (["My web"], [], ["from", "to"], ["Plzeň", "Žďár"], ["Žďár", "Příbram"]):
        book.active.append(row)
    book.save(tmp_path / "web.xlsx")
    (tmp_path / "web.csv").write_text("z;do\nPlzeň;Žďár\nŽďár;Příbram\n", encoding="utf-16")
    for file in tmp_path.glob("web.*"):
        links = problem("pagerank", links=file).inputs["links"]
        assert links.pairs() == [("Plzeň", "Žďár"), ("Žďár", "Příbram")]


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("node1 node2\nnode2 node3\n", [("node1", "node2"), ("node2", "node3")]),
        ("from,to\n0,1\n1,0\n", [("0", "1"), ("1", "0")]),
        ("A,Room #1\nA,#tag\n", [("A", "#tag"), ("A", "Room #1")]),
    ],
)
def test_nodes_are_told_from_headers_and_comments(text, pairs):
    assert sorted(problem("pagerank", links=text).inputs["links"].pairs()) == pairs


def test_a_first_line_that_may_be_a_header_is_pointed_out():
    assert "add --header" in " ".join(cli(["solve", "pagerank", "A B\nC D\nD C\n"]).text.split())


@pytest.mark.parametrize(
    "links",
    ["1 - 2\n2 - 3\n", "A->", "A-B B-C", "0 0; 0 0", "0 2 1; 1 0 0; 1 1 0", "A->B C D->A", "\n"],
)
def test_what_is_no_set_of_links_is_refused(links):
    with pytest.raises(InputError):
        solve("pagerank", links=links)


@pytest.mark.parametrize(
    ("answer", "verdict", "diagnosis"),
    [
        ("0.2", "right", None),
        ("0.133", "wrong", "no-jump"),
        ("0.6", "convention", "sum-is-n"),
    ],
)
def test_marking(answer, verdict, diagnosis):
    posed = problem("pagerank", links=WEB, damping=0.8)
    [mark] = marks(posed, f"round.1.rank.B={answer}").values()
    assert (mark.verdict, mark.diagnosis) == (verdict, diagnosis)


def test_a_slip_is_followed():
    posed = problem("pagerank", links=WEB, damping=0.8, steps=2)
    assert marks(posed, "round.1.rank.C=0.6", "rank.A=0.5467")["rank.A"].verdict == "follow-through"


def test_conclusions():
    assert concluded("pagerank", links=WEB) == ["ranks", "highest"]
    assert concluded("pagerank", links="A<->B", steps=1) == ["after-rounds", "all-equal"]


@pytest.mark.parametrize(("answer", "verdict"), [("0.73", "imprecise"), ("0.95", "wrong")])
def test_the_equations_of_the_limit_may_be_solved_with_rounded_numbers(answer, verdict):
    """With 0.07 for 0.2/3, r(B) = 0.19, and r(C) = (0.07 + 0.4·0.19)/0.2 in place of 0.686."""
    posed = problem("pagerank", links="A->B B->A B->C C->C", damping=0.8)
    assert marks(posed, f"rank.C={answer}")["rank.C"].verdict == verdict
