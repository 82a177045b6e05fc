"""The tables, figures and conclusions of a network."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from dmtutor.core import budget
from dmtutor.core.blocks import Bars, Graph, Plot, Series
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.edges import Edges
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Work, narration
from dmtutor.methods.common import roulette

words = Catalogue(__file__)

_TOP_TEN = 10
"""Hubs that are named, and bars of the histogram: a rounder number than `budget.LINE`."""


@narration
def degrees(work: Work, edges: Edges, degrees: Vector) -> None:
    work.add(Graph(edges.nodes, edges.pairs(), directed=False))
    work.say(words("degree"))
    work.table([words("columns.node"), *edges.nodes], [["k", *degrees]])


def hubs(work: Work, edges: Edges, degrees: Vector, ranked: list[int], mean: Number) -> None:
    if not ranked:
        work.conclude(words("conclusions.no-hub", mean=mean, top=max(degrees)))
        return
    named = [words("hub", v=edges.nodes[i], k=degrees[i]) for i in ranked[:_TOP_TEN]]
    id = "conclusions.hubs" if len(ranked) == len(named) else "conclusions.many-hubs"
    work.conclude(words(id, mean=mean, n=len(ranked), named=named))


@narration
def histogram(work: Work, counts: Mapping[int, int]) -> None:
    if len(ks := range(min(counts), max(counts) + 1)) <= _TOP_TEN:
        work.add(Bars(words("figures.degrees"), ks, [counts.get(k, 0) for k in ks]))


@narration
def logarithms(work: Work, ks: list[int], xs: Vector, ys: Vector) -> None:
    rows = [(k, x, y, x * y, x * x) for k, x, y in zip(ks, xs, ys, strict=True)]
    sums = [sum(row[j] for row in rows) for j in range(1, 5)]
    work.table(["k", "x = log₁₀ k", "y = log₁₀ P(k)", "xy", "x²"], rows, footer=["Σ", *sums])


@narration
def fitted_line(
    work: Work, p: Mapping[int, Number], ks: list[int], xs: Vector, ys: Vector, gamma: Number
) -> None:
    intercept = (sum(ys) + gamma * sum(xs)) / len(ks)
    ends = [(ks[i], 10 ** float(intercept - gamma * xs[i])) for i in (0, -1)]
    points = Series("P(k)", [(k, float(share)) for k, share in p.items()])
    series = [points, Series(words("columns.line"), ends, joined=True)]
    work.add(Plot(words("figures.log-log"), words("columns.degree"), "P(k)", series, log=True))


def exponents(work: Work, gamma: Number, approximate: Number, likeliest: Number, few: bool) -> None:
    if gamma <= 0:
        id = "conclusions.line-does-not-fall"
    else:
        id = "conclusions.too-few-nodes" if few else "conclusions.prefer-likelihood"
    work.conclude(words(id, gamma=gamma, approximate=approximate, likeliest=likeliest))


@narration
def wheel(
    work: Work,
    edges: Edges,
    degrees: Sequence[int],
    running: list[int],
    spins: Vector,
    picks: list[int],
) -> None:
    def row(i: int) -> list[Any]:
        shares = Fraction(degrees[i], ends), Fraction(running[i], ends)
        picked_by = [r for r, pick in zip(spins, picks, strict=True) if pick == i]
        return [edges.nodes[i], degrees[i], *shares, picked_by or ""]

    ends = sum(degrees)
    work.say(words("wheel", rule=roulette.RULE))
    headers = [words("columns.node"), "k", "Π", *words.each("columns", "running", "picked-by")]
    shown = range(len(degrees)) if len(degrees) <= budget.PAGE else sorted(set(picks))
    work.table(headers, shown, row)


def wheel_facts(edges: Edges, degrees: Sequence[int], spins: Vector) -> dict[str, Any]:
    ends = sum(degrees)
    return {
        "nodes": list(edges.nodes),
        "n": len(spins),
        "spins": list(spins),
        "rule": roulette.RULE,
        "ends": ends,
        "scaled": [r * ends for r in spins],
    }


def new_links(
    work: Work, edges: Edges, degrees: Vector, spins: Vector, picks: list[int], on_edge: bool
) -> None:
    linked = {edges.nodes[i]: degrees[i] + 1 for i in picks}
    if on_edge:
        work.convention(roulette.EDGE)
    if len(linked) < len(picks):
        work.say(words("picked-again"))
    work.conclude(
        words(
            "conclusions.attached",
            n=len(spins),
            spins=list(spins),
            m=len(linked),
            names=list(linked),
            raised=list(linked.values()),
        )
    )
