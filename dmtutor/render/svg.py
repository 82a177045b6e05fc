"""The elements of a picture. Lengths are in pixels, and colours come from the style sheet."""

from collections.abc import Iterable
from itertools import groupby
from unicodedata import east_asian_width

from markupsafe import Markup

from dmtutor.render.elements import element, void

WIDTH = 640
"""Of the text on an A4 page."""
LINE = 15
_LETTER = 7.2


def picture(width: float, height: float, parts: Iterable[Markup]) -> Markup:
    across, down = f"{width:.0f}", f"{height:.0f}"
    size = {"width": across, "height": down, "viewBox": f"0 0 {across} {down}"}
    return element("svg", *parts, xmlns="http://www.w3.org/2000/svg", role="img", **size)


def label(x: float, y: float, text: object, kind: str = "middle") -> Markup:
    """Centred on the height y. `kind` opens with start, middle or end."""
    return element("text", text, kind=kind, x=f"{x:.1f}", y=f"{y + 4:.1f}")


def line(corners: Iterable[tuple[float, float]], kind: str = "stroke") -> Markup:
    path = "L".join(place for place, _ in groupby(f"{x:.1f} {y:.1f}" for x, y in corners))
    return void("path", kind, d=f"M{path}")


def box(x: float, y: float, width: float, height: float, kind: str, corner: float = 0) -> Markup:
    lengths = {"x": x, "y": y, "width": width, "height": height}
    return void("rect", kind, **{name: f"{each:.1f}" for name, each in lengths.items()}, rx=corner)


def span(text: str) -> float:
    """Enough room for the text in any usual font."""
    return _LETTER * sum(
        2 if east_asian_width(c) == "W" else 1.3 if c.isupper() else 1 for c in text
    )


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
