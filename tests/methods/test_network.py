import networkx as nx
import numpy as np
import pytest
from scipy.optimize import minimize_scalar
from scipy.special import logsumexp, zeta

from tests.support import cli, concluded, marks, problem, solve

STAR = "A-B A-C A-D A-E B-C"


@pytest.mark.parametrize(("n", "seed"), [(12, 1), (25, 2), (400, 3)])
def test_degrees_and_line_agree_with_networkx_and_numpy(n, seed):
    graph = nx.barabasi_albert_graph(n, 2, seed)
    result = solve("network", edges="".join(f"{a} {b}\n" for a, b in graph.edges), k_min=1)
    degrees = [graph.degree[node] for node in range(n)]
    assert result["degrees"] == degrees
    shares = np.array(nx.degree_histogram(graph)) / n
    ks = np.flatnonzero(shares)
    assert result["distribution"] == pytest.approx(shares[ks])
    assert result["exponent"] == pytest.approx(-np.polyfit(np.log(ks), np.log(shares[ks]), 1)[0])
    assert set(result["hubs"]) == {str(v) for v in graph if degrees[v] >= 2 * np.mean(degrees)}


def test_maximum_likelihood_finds_the_exponent_3_of_preferential_attachment():
    graph = nx.barabasi_albert_graph(4000, 4, 1)
    edges = "".join(f"{a},{b}\n" for a, b in graph.edges)
    assert solve("network", edges=edges)["exponent_ml"] == pytest.approx(3, abs=0.3)


@pytest.mark.parametrize(
    "text",
    [
        "source;target\r\nA;B\r\nA;C\r\na;D\r\nA;E\r\nB;C\r\n;\r\n",
        "# five links\nA B\nA C\n\nA D  # to D\nA E\nB C\nC B\nE E\n",
        "A -> B\nA -> C\nA -> D\nA -> E\nB -> C\n",
        "A-B\nA-C\nA-D\nA-E\nB-C\n",
        "one,other,km\nA,B,3\nA,C,1.5\nA,D,2\nA,E,2\nB,C,7\n",
        "from,to,note\nA,B,new\nA,C,\nA,D,old\nA,E,\nB,C,old\n",
        "A,B # first\nA,C #second\nA,D\nA,E\nB,C\n",
        "(A,B)\n(A,C)\n(A,D)\n(A,E)\n(B,C)\n",
        "A\tB;\nA\tC;\nA\tD;\nA\tE;\nB\tC;\n",
        "km,from,to\n3,A,B\n1,A,C\n2,A,D\n2,A,E\n7,B,C\n",
        "A–B, A–C, A–D, A–E, B–C",
    ],
)
def test_every_spelling_is_the_same_network(text):
    assert solve("network", edges=text) == solve("network", edges=STAR)


def test_a_spin_on_an_edge_goes_to_the_later_node():
    # The running totals are 0.4, 0.6, 0.8, 0.9 and 1.
    assert solve("network", edges=STAR, spins="0 0.4 0.39 0.95")["attached"] == ["A", "B", "E"]


def test_a_ring_has_no_exponent_and_no_hub():
    result = solve("network", edges="1-2 2-3 3-1")
    assert (result["exponent"], result["hubs"]) == (None, [])


@pytest.mark.parametrize(
    ("answer", "diagnosis"),
    [
        ("mean=1", "one-end"),
        ("chance=0.8", "one-end"),
        ("chance=0.2", "uniform"),
        ("exponent=-0.5", "slope-for-exponent"),
    ],
)
def test_mistakes_are_named(answer, diagnosis):
    (marked,) = marks(problem("network", edges=STAR), answer).values()
    assert marked.diagnosis == diagnosis


def test_a_miscounted_degree_is_followed():
    marked = marks(problem("network", edges=STAR), "degrees=4 2 1 1 1", "distribution=.6 .2 .2")
    assert marked["distribution"].verdict == "follow-through"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A,B\nA\nB,C\n", "Line 2"),
        ("A,B\nA,\nB,C\n", "Line 2"),
        ("A B C D\nB C\n", "not one link"),
        ("1 2 3 4\n2 3\n", "neighbours"),
        ("0 1 1\n1 0 0\n1 0 0\n", "adjacency matrix"),
        ("person,friend\nAnn,Bob\nBob,Cid\n", "--no-header"),
        ("node1 node2\nnode2 node3\n", "--no-header"),
        ("from,to,km\n,B,3\nB,C,2\n", "Line 2"),
        ("A,A\n", "itself"),
        ("# empty\n", "no link"),
    ],
)
def test_bad_lists_name_their_cause(text, cause):
    ran = cli(["solve", "network", text])
    assert ran.status == 2
    assert cause in ran.err


def test_links_can_be_typed_as_words_or_pairs():
    for links in ("A-B A-C A-D", "'{(A,B), (A, C), (A,D)}'", "'{A,B} {A,C} {A,D}'"):
        assert cli(f"solve network {links} --json").json["result"]["degrees"] == [3, 1, 1, 1]
    assert "one file" in cli("solve network links links").err


def test_a_number_on_an_edge_may_pick_either_neighbour():
    posed = problem("network", edges="A-B A-C A-D", spins=0.5)
    verdicts = [marks(posed, f"attached={each}")["attached"].verdict for each in "ABC"]
    assert verdicts == ["right", "right", "wrong"]


def test_a_level_line_has_the_exponent_0():
    # Degrees 1 to 5 occur twice each.
    links = [(i, j) for i in range(5) for j in range(5) if i + j < 5]
    result = solve("network", edges=" ".join(f"a{i}-b{j}" for i, j in links))
    assert result["exponent"] == 0


def likeliest(degrees, log_zeta, most):
    def cost(gamma):
        return log_zeta(gamma) + gamma * np.log(degrees).mean()

    return minimize_scalar(cost, bounds=(1.001, most), options={"xatol": 1e-10}).x


@pytest.mark.parametrize("k_min", [1, 2, 3, 7])
@pytest.mark.parametrize(("n", "m"), [(40, 2), (150, 1), (600, 3)])
def test_the_exponent_maximises_scipys_zeta_likelihood(n, m, k_min):
    graph = nx.barabasi_albert_graph(n, m, seed=n)
    result = solve("network", edges="".join(f"{a} {b}\n" for a, b in graph.edges), k_min=k_min)
    ks = np.array([k for _, k in graph.degree if k >= k_min])
    exact = likeliest(ks, lambda gamma: np.log(zeta(gamma, k_min)), 20)
    assert result["exponent_ml"] == pytest.approx(exact, rel=1e-6)
    assert result["exponent_approx"] == pytest.approx(1 + 1 / np.log(ks / (k_min - 0.5)).mean())


def test_an_exponent_at_which_zeta_is_too_small_for_a_float():
    crowded = nx.complete_graph(120)
    crowded.remove_edges_from((i, i + 1) for i in range(0, 118, 2))
    edges = "".join(f"{a} {b}\n" for a, b in crowded.edges)
    logs = np.log(np.arange(118, 5000))
    exact = likeliest([118] * 118 + [119] * 2, lambda gamma: logsumexp(-gamma * logs), 5000)
    assert zeta(exact, 118) == 0
    assert solve("network", edges=edges)["exponent_ml"] == pytest.approx(exact, rel=1e-4)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("exponent_ml=2.126", "right"),
        ("exponent_ml=1.858", "right"),
        ("exponent_ml=2.31", "wrong"),
        ("exponent_approx=1.858", "right"),
        ("exponent_approx=2.126", "convention"),
        ("exponent=1.858", "convention"),
        ("exponent=2.126", "convention"),
    ],
)
def test_the_estimates_are_told_apart(answer, verdict):
    (marked,) = marks(problem("network", edges="links"), answer).values()
    assert marked.verdict == verdict


def test_a_pack_that_asks_for_the_exact_estimate_can_be_done_by_hand(tmp_path):
    (tmp_path / "ml.yaml").write_text(
        "format: 1\ntopic: networks\nexercises:\n"
        "  - {id: week/ml, title: The exponent, question: Estimate γ., method: network,\n"
        "     draw: grown, ask: [exponent_ml], catches: [other-estimate]}\n",
        encoding="utf-8",
    )
    assert cli(["validate", tmp_path, "--seeds", 3]).status == 0
    assert "is accepted too" in cli(["show", "week/ml", "--pack", tmp_path]).text


@pytest.mark.parametrize(
    ("graph", "hubs", "exponent"),
    [
        (nx.cycle_graph(5), "no-hub", "no-fit"),
        (nx.path_graph(6), "no-hub", "line-does-not-fall"),
        (nx.star_graph(6), "hubs", "too-few-nodes"),
        (nx.disjoint_union_all([nx.star_graph(6)] * 11), "many-hubs", "prefer-likelihood"),
    ],
)
def test_the_conclusions_fit_graphs_of_known_shape(graph, hubs, exponent):
    edges = "".join(f"{a} {b}\n" for a, b in graph.edges)
    assert concluded("network", edges=edges) == [hubs, exponent, "attached"]
