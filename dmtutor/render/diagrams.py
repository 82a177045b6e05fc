"""Trees and graphs as SVG."""

import math
from collections.abc import Iterator
from statistics import fmean
from textwrap import wrap
from typing import Any, NamedTuple

from markupsafe import Markup

from dmtutor.core.blocks import Graph, Tree
from dmtutor.core.text import written
from dmtutor.render.elements import element, void
from dmtutor.render.svg import LINE, WIDTH, box, label, line, picture, shortened, span
from dmtutor.render.wiring import parents_first, wiring

Point = tuple[float, float]

_WIDEST, _TALLEST = 1.4 * WIDTH, 860
"""A picture shrinks to the page, so its type would be too small beyond these."""
_GAP, _PADDING, _LONGEST_LINE = 10, 5, 14
_MOST_TREE_NODES, _MOST_GRAPH_NODES, _MOST_IN_A_RING = 80, 60, 30


class _Node(NamedTuple):
    label: list[str]
    branch: list[str]
    children: list["_Node"]
    room: float


def tree(root: Tree) -> Markup | None:
    """The tree from the top down, or None if it is too large to be read that way."""
    level, count = [root], 0
    while level:
        if (count := count + len(level)) > _MOST_TREE_NODES:
            return None
        level = [child for node in level for child in node.children]
    top = _measured(root)
    tops = _level_tops([top])
    if top.room > _WIDEST or tops[-1] > _TALLEST:
        return None
    parts: list[Markup] = []
    _draw(top, 0, tops, parts)
    return picture(top.room, tops[-1], parts)


def _lines(value: Any) -> list[str]:
    return wrap(written(value), _LONGEST_LINE, break_long_words=False, break_on_hyphens=False)


def _measured(node: Tree) -> _Node:
    children = list(map(_measured, node.children))
    text, branch = _lines(node.label) or [""], _lines(node.branch)
    own = max(map(span, [*text, *branch])) + 2 * _PADDING + _GAP
    return _Node(text, branch, children, max(own, sum(child.room for child in children)))


def _level_tops(level: list[_Node], top: float = 2) -> list[float]:
    """Where the boxes of each level begin, and last where the picture ends."""
    bottom = top + max(len(node.label) for node in level) * LINE + 2 * _PADDING
    if not (below := [child for node in level for child in node.children]):
        return [top, bottom + 2]
    return [top, *_level_tops(below, bottom + 30 + max(len(n.branch) for n in below) * LINE)]


def _draw(node: _Node, left: float, tops: list[float], parts: list[Markup]) -> float:
    """Draws the subtree in its room, and gives the middle of its root."""
    start = left + (node.room - sum(child.room for child in node.children)) / 2
    middles = []
    for child in node.children:
        middles.append(_draw(child, start, tops[1:], parts))
        start += child.room
    wide, high = max(map(span, node.label)) + 2 * _PADDING, len(node.label) * LINE + 2 * _PADDING
    x = (middles[0] + middles[-1]) / 2 if middles else left + node.room / 2
    x = min(max(x, left + wide / 2 + 2), left + node.room - wide / 2 - 2)
    for child, middle in zip(node.children, middles, strict=True):
        named_from = tops[1] - 8 - len(child.branch) * LINE
        parts.append(line([(x, tops[0] + high), (middle, named_from if child.branch else tops[1])]))
        if child.branch:
            parts.append(line([(middle, tops[1] - 7), (middle, tops[1])]))
            parts += _stacked(middle, named_from, child.branch, "middle branch")
    kind, corner = ("node", 0) if node.children else ("node leaf", 9)
    parts.append(box(x - wide / 2, tops[0], wide, high, kind, corner))
    parts += _stacked(x, tops[0] + _PADDING, node.label)
    return x


def _stacked(x: float, top: float, lines: list[str], kind: str = "middle") -> Iterator[Markup]:
    return (label(x, top + (i + 0.5) * LINE, text, kind) for i, text in enumerate(lines))


def graph(figure: Graph) -> Markup:
    """An acyclic graph in layers, any other in a ring, and a large one as a list."""
    order = parents_first(figure) if figure.directed else None
    if not 0 < len(figure.nodes) <= (_MOST_GRAPH_NODES if order else _MOST_IN_A_RING):
        rows = "\n".join(wiring(figure, 72, written))
        return element("pre", rows)
    names = {node: shortened(node, 24) for node in figure.nodes}
    halves = {node: max(span(name) / 2 + _PADDING, 12) for node, name in names.items()}
    places = _in_layers(figure, order, halves) if order else _in_a_ring(halves)
    curves = [_curve(a, b, places, halves) for a, b in figure.edges]
    xs = [x + side * halves[node] for node, (x, _) in places.items() for side in (-1, 1)]
    xs += [(start[0] + 2 * bend[0] + end[0]) / 4 for start, bend, end in curves]
    ys = [y for _, y in places.values()]
    parts = [part for curve in curves for part in _edge(*curve, figure.directed)]
    for node, (x, y) in places.items():
        parts += [box(x - halves[node], y - 12, 2 * halves[node], 24, "node", 12)]
        parts += [label(x, y, names[node])]
    moved = element("g", *parts, transform=f"translate({4 - min(xs):.1f} {14 - min(ys):.1f})")
    return picture(max(xs) - min(xs) + 8, max(ys) - min(ys) + 28, [moved])


def _in_layers(figure: Graph, order: list[str], halves: dict[str, float]) -> dict[str, Point]:
    parents = {node: [a for a, b in figure.edges if b == node] for node in order}
    depths: dict[str, int] = {}
    for node in order:
        depths[node] = 1 + max((depths[parent] for parent in parents[node]), default=-1)
    for node in reversed(order):
        # A node sinks to just above its first child, which keeps its edges short.
        below = [depths[b] - 1 for a, b in figure.edges if a == node]
        depths[node] = min(below, default=depths[node])
    places: dict[str, Point] = {}
    for depth in sorted(set(depths.values())):
        layer = [node for node in figure.nodes if depths[node] == depth]
        layer.sort(key=lambda node: fmean([places[p][0] for p in parents[node]] or [0]))
        x = -sum(halves[node] + _GAP for node in layer)
        for node in layer:
            places[node] = (x + halves[node] + _GAP, depth * 62)
            x += 2 * (halves[node] + _GAP)
    return places


def _in_a_ring(halves: dict[str, float]) -> dict[str, Point]:
    count = len(halves)
    up = max(55, 7.5 * count)
    across = max(1.3 * up, min((max(halves.values()) + 4) * count / math.pi, WIDTH / 2))
    turns = {node: 2 * math.pi * i / count for i, node in enumerate(halves)}
    return {node: (across * math.sin(t), -up * math.cos(t)) for node, t in turns.items()}


def _curve(
    a: str, b: str, places: dict[str, Point], halves: dict[str, float]
) -> tuple[Point, Point, Point]:
    """The start, control point and end of an edge, bent as little as clears the other nodes."""
    (x0, y0), (x1, y1) = places[a], places[b]
    length = math.hypot(x1 - x0, y1 - y0) or 1
    others = [(*place, halves[node] + 3) for node, place in places.items() if node not in (a, b)]

    def control(bend: float) -> Point:
        return (x0 + x1) / 2 + bend * (y1 - y0) / length, (y0 + y1) / 2 - bend * (x1 - x0) / length

    def crossings(point: Point) -> int:
        along = [
            (
                (1 - t) ** 2 * x0 + 2 * t * (1 - t) * point[0] + t * t * x1,
                (1 - t) ** 2 * y0 + 2 * t * (1 - t) * point[1] + t * t * y1,
            )
            for t in (k / 24 for k in range(1, 24))
        ]
        return sum(
            any(abs(px - x) < half and abs(py - y) < 15 for px, py in along)
            for x, y, half in others
        )

    bend = min(map(control, (0, 40, -40, 90, -90, 150, -150)), key=crossings)
    return _rim(places[a], halves[a], bend), bend, _rim(places[b], halves[b], bend)


def _rim(centre: Point, half: float, towards: Point) -> Point:
    """Where a line from the centre leaves the node, whose ends are half circles."""
    dx, dy = towards[0] - centre[0], towards[1] - centre[1]
    length = math.hypot(dx, dy) or 1
    dx, dy = dx / length, dy / length
    reach = (
        next(r for r in range(1000) if math.hypot(max(abs(r * dx) - half + 12, 0), r * dy) >= 12)
        if dx or dy
        else 0
    )
    return centre[0] + reach * dx, centre[1] + reach * dy


def _edge(start: Point, bend: Point, end: Point, directed: bool) -> Iterator[Markup]:
    (x0, y0), (bx, by), (x1, y1) = start, bend, end
    yield void("path", "stroke", d=f"M{x0:.1f} {y0:.1f}Q{bx:.1f} {by:.1f} {x1:.1f} {y1:.1f}")
    if directed:
        back = math.atan2(by - y1, bx - x1)
        barbs = [(x1 + 9 * math.cos(back + t), y1 + 9 * math.sin(back + t)) for t in (-0.4, 0.4)]
        yield line([barbs[0], end, barbs[1]], "arrow")
