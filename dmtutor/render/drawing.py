"""Plots and bar charts in characters, legible without colour."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, pairwise
from typing import Any

from rich.cells import cell_len

from dmtutor.core.blocks import Bars, Figure, Graph, Plot, Series
from dmtutor.core.catalogue import Catalogue
from dmtutor.render.axes import Axis, axes, drawable
from dmtutor.render.lines import Line, wrap
from dmtutor.render.wiring import wiring

words = Catalogue(__file__)

Writer = Callable[[Any], str]
"""Writes a value as text that is safe for the terminal."""

_HEIGHT, _WIDEST, _LONGEST_BAR = 13, 57, 40
_POINTS, _STROKES, _SHARED = "xo+@%&ABCDEFGH", ".*~=:^", "#"


def draw(figure: Figure, width: int, text: Writer) -> list[Line]:
    if isinstance(figure, Graph):
        rows, title = wiring(figure, width, text), []
    else:
        title = wrap(text(figure.title), width)
        rows = (
            _plot(figure, width, text) if isinstance(figure, Plot) else _bars(figure, width, text)
        )
    return [*([(line, "bold")] for line in title), *([(row.rstrip(), "")] for row in rows)]


def _bars(chart: Bars, width: int, text: Writer) -> list[str]:
    labels, values = list(map(text, chart.labels)), list(map(text, chart.heights))
    left, right = (max(map(cell_len, each), default=0) for each in (labels, values))
    stacked = width - left - right - 3 < 10
    room = max(1, min(_LONGEST_BAR, width - right - 3 - (0 if stacked else left)))
    heights = [max(float(height or 0), 0) for height in chart.heights]
    rows = []
    for label, height, value in zip(labels, heights, values, strict=True):
        bar = text("│" + "█" * (max(1, round(room * height / max(heights))) if height else 0))
        padded = " " * (left - cell_len(label)) + label
        rows += [*wrap(label, width), f" {bar} {value}"] if stacked else [f"{padded} {bar} {value}"]
    return rows


def _plot(plot: Plot, width: int, text: Writer) -> list[str]:
    if not (series := drawable(plot)):
        return [text(words("nothing-to-draw"))]
    across, up = axes(series, plot.log, 7 if width > 50 else 4, 6)
    height = _HEIGHT if len({y for each in series for _, y in each.points}) > 1 else 3
    ticks = {round(up.share(tick) * (height - 1)): text(up.label(tick)) for tick in up.ticks}
    margin = max(map(len, ticks.values()), default=0)
    columns = max(8, min(_WIDEST, width - margin - 4))
    marks = _marks(series)
    canvas = _canvas(series, marks, across, up, columns, height)
    rows = wrap(text(plot.y_label), width) if plot.y_label else []
    for i in reversed(range(height)):
        edge = text("┤" if i in ticks else "│")
        cells = "".join(canvas.get((j, i), " ") for j in range(columns))
        rows.append(f"{ticks.get(i, ''):>{margin}} {edge} {cells}")
    rows += _base(across, columns, margin, width, text)
    rows += [line.rjust(margin + 3 + columns) for line in wrap(text(plot.x_label), width)]
    key = [
        (mark * (1 + 2 * each.joined), each.label) for mark, each in zip(marks, series, strict=True)
    ]
    key += [(_SHARED, words("columns.shared-point"))] if _SHARED in canvas.values() else []
    entries = [f"{mark} {text(label)}" for mark, label in key if text(label)]
    one_line = "    ".join(entries)
    return rows + wrap(one_line if cell_len(one_line) <= width else "\n".join(entries), width)


def _marks(series: Sequence[Series]) -> list[str]:
    points, strokes = cycle(_POINTS), cycle(_STROKES)
    return [next(strokes if each.joined else points) for each in series]


def _canvas(
    series: Sequence[Series], marks: list[str], across: Axis, up: Axis, columns: int, height: int
) -> dict[tuple[int, int], str]:
    """Points lie over lines."""
    strokes: dict[tuple[int, int], str] = {}
    points: dict[tuple[int, int], str] = {}
    for mark, each in zip(marks, series, strict=True):
        places = [
            (across.share(x) * (columns - 1), up.share(y) * (height - 1)) for x, y in each.points
        ]
        for x, y in _along(places) if each.joined else places:
            cell = round(x), round(y)
            if each.joined:
                strokes[cell] = mark
            else:
                points[cell] = mark if points.get(cell, mark) == mark else _SHARED
    return strokes | points


def _along(corners: list[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    yield corners[0]
    for (x0, y0), (x1, y1) in pairwise(corners):
        steps = int(max(abs(x1 - x0), abs(y1 - y0))) + 1
        for k in range(1, steps + 1):
            yield x0 + (x1 - x0) * k / steps, y0 + (y1 - y0) * k / steps


def _base(across: Axis, columns: int, margin: int, width: int, text: Writer) -> list[str]:
    """The horizontal axis, and beneath it those labels that have room."""
    ticks = {round(across.share(t) * (columns - 1)): text(across.label(t)) for t in across.ticks}
    line = "".join("┬" if j in ticks else "─" for j in range(columns))
    labels = ""
    for j, label in ticks.items():
        start = min(margin + 3 + j - len(label) // 2, width - len(label))
        if start > len(labels):
            labels = labels.ljust(start) + label
    return [" " * (margin + 1) + text(f"└─{line}"), labels]
