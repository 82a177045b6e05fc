"""PageRank, HITS and centrality. NetworkX stands in for reading shortest paths off the picture."""

from itertools import combinations

import networkx as nx

from benchmarks.marking.students.tools import eliminated

_ROUNDS_TO_SETTLE = 20


def pagerank(w, links, damping, steps):
    graph, nodes, n = nx.DiGraph(links.pairs()), links.nodes, links.n
    goes_to = {u: list(graph[u]) or nodes for u in nodes}
    senders = {v: [u for u in nodes if v in goes_to[u]] for v in nodes}
    jump = w((1 - damping) / n)
    if not steps:
        followed = [
            [w(damping / len(goes_to[u])) * (u in senders[v]) for u in nodes] for v in nodes
        ]
        rows = [
            [(i == j) - x for j, x in enumerate(row)] + [jump] for i, row in enumerate(followed)
        ]
        if damping == 1:  # one equation follows from the others
            rows[-1] = [1] * (n + 1)
        for v, rank in zip(nodes, eliminated(w, rows)):
            w(rank, "rank", v)
        return
    ranks = dict.fromkeys(nodes, w(1 / n))
    for t in range(1, steps + 1):
        sent = {u: w(ranks[u] / len(goes_to[u])) for u in nodes}
        for v in nodes:
            ranks[v] = w(
                jump + w(damping * sum(sent[u] for u in senders[v])), "round", t, "rank", v
            )
            w.repeat(f"rank.{v}", f"round.{t}.rank.{v}")


def hits(w, links, steps):
    graph, hubs = nx.DiGraph(links.pairs()), dict.fromkeys(links.nodes, 1)

    def update(t, role, others, neighbours):
        sums = [sum(others[u] for u in neighbours[v]) for v in links.nodes]
        scores = w([each / sum(sums) for each in sums], "round", t, role)
        for v, each in zip(links.nodes, sums):
            w(each / sum(sums), role, v)
        return dict(zip(links.nodes, scores))

    for t in range(1, (steps or _ROUNDS_TO_SETTLE) + 1):
        hubs = update(t, "hub", update(t, "authority", hubs, graph.pred), graph.succ)


def centrality(w, edges):
    graph, others = nx.Graph(edges.pairs()), len(edges.nodes) - 1
    for v in graph:
        w(len(graph[v]) / others, "degree", v)
        far = {u: d for u, d in nx.shortest_path_length(graph, v).items() if d}
        w(w(len(far) / others) / w(sum(far.values()) / len(far)), "closeness", v)
        ways = [list(nx.all_shortest_paths(graph, *pair)) for pair in combinations(far, 2)]
        w(sum(w(sum(v in p for p in paths) / len(paths)) for paths in ways), "betweenness", v)


STUDENTS = (pagerank, hits, centrality)
