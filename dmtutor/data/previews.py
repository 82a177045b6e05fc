"""A bundled data set as it is stored, for `show`."""

import csv
from collections.abc import Sequence
from typing import Any, NamedTuple

from dmtutor.core.blocks import Block, Items, Table
from dmtutor.data import bundled
from dmtutor.data.inputs import Request
from dmtutor.data.sources import net


class Preview(NamedTuple):
    blocks: Sequence[Block]
    content: dict[str, Any]
    """The same for JSON."""


def preview(name: str) -> Preview:
    if name in bundled.net_paths():
        return _network(name)
    with bundled.paths()[name].open(encoding="utf-8", newline="") as file:
        records = list(csv.reader(file))
    columns, *rows = records
    # A list of baskets has no header, and its rows differ in length.
    if any(len(row) != len(columns) for row in rows):
        numbers = [f"{i + 1}." for i in range(len(records))]
        return Preview([Items(list(map(", ".join, records)), numbers)], {"baskets": records})
    return Preview([Table(columns, rows)], {"columns": columns, "rows": rows})


def _network(name: str) -> Preview:
    loaded = net.read(name, Request({}))
    return Preview(loaded.exhibits, {"variables": [each._asdict() for each in loaded.value]})
