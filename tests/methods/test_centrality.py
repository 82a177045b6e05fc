import networkx as nx
import numpy as np
import pytest

from dmtutor.core.errors import InputError
from tests.support import marks, problem, solve


@pytest.mark.parametrize("n", [4, 7, 12, 30, 150])
@pytest.mark.parametrize("density", [0.7, 2])
def test_agrees_with_networkx(n, density):
    pairs = np.random.default_rng(n).integers(0, n, (int(density * n), 2)).astype(str).tolist()
    graph = nx.Graph((a, b) for a, b in pairs if a != b)
    found = solve("centrality", edges=" ".join(f"{a}-{b}" for a, b in pairs))
    assert found["degree"] == pytest.approx(nx.degree_centrality(graph))
    assert found["closeness"] == pytest.approx(nx.closeness_centrality(graph))
    assert found["betweenness"] == pytest.approx(nx.betweenness_centrality(graph, normalized=False))


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("betweenness.D=3.5", "right"),
        ("betweenness.D=7", "convention"),
        ("closeness.D=1.25", "wrong"),
        ("top.degree=D", "right"),
    ],
)
def test_marking(answer, verdict):
    [mark] = marks(problem("centrality", edges="A-B A-C B-D C-D D-E"), answer).values()
    assert mark.verdict == verdict


def test_a_large_network_is_refused():
    with pytest.raises(InputError, match="1,500 nodes"):
        solve("centrality", edges="".join(f"{i} {i + 1}\n" for i in range(1500)))


@pytest.mark.parametrize(
    "typed", ["A B; B C; C D; B D", "A,B; B,C; C,D; B,D", "A-B-C-D-B", "B – A, C, D; C – B, D"]
)
def test_links_on_one_line(typed):
    graph = nx.Graph(["AB", "BC", "CD", "BD"])
    result = solve("centrality", edges=typed)
    assert result["closeness"] == pytest.approx(nx.closeness_centrality(graph))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0 1 1 0; 1 0 1 0; 1 1 0 1; 0 0 1 0", "adjacency matrix"),
        ("A: B, C; B: C, D", "name of a node"),
    ],
)
def test_a_row_is_never_taken_for_a_node(typed, cause):
    with pytest.raises(InputError, match=cause):
        solve("centrality", edges=typed)
