"""SQL as courses teach it and word processors print it, turned into SQLite's."""

import re

_SIGNS = {"≥": ">=", "≤": "<=", "≠": "<>", "−": "-"}
_TYPESET = re.compile(
    r"""'[^']*'|"[^"]*"|[‘’‚´](?P<single>[^‘’´']*)[‘’´']|[“”„](?P<double>[^“”"]*)[“”"]|[≥≤≠−]"""
)
_TOKEN = re.compile(r"""'[^']*'|"[^"]*"|`[^`]*`|--.*|\w+|[<>!=]+|\S""")
_MEMBERSHIP = {("=", "any"): "IN", ("<>", "all"): "NOT IN", ("!=", "all"): "NOT IN"}
_EXTREMES = {"min": "x'ff'", "max": "-9e999"}
"""What stands for that of no rows: SQLite sorts these above and below all numbers and text."""


def _plain(found: re.Match[str]) -> str:
    if found["single"] is not None:
        return f"'{found['single']}'"
    return _SIGNS.get(found[0], found[0]) if found["double"] is None else f'"{found["double"]}"'


def typed(text: str) -> str:
    """With plain quotes and signs, and no closing semicolon."""
    return _TYPESET.sub(_plain, text).strip("; \n")


def in_sqlite(sql: str) -> str:
    """SQLite lacks ANY, SOME and ALL, and brackets around the sides of a UNION."""
    tokens = list(_TOKEN.finditer(sql))
    lowered = [token[0].lower() for token in tokens]
    edits: dict[int, str] = {}
    closings: list[str] = []
    for i, word in enumerate(lowered):
        if word == "(":
            closings.append(
                _opened(lowered, i, edits) if lowered[i + 1 : i + 2] == ["select"] else ")"
            )
        elif word == ")" and closings:
            edits[i] = closings.pop()
    for i in sorted(edits, reverse=True):
        sql = sql[: tokens[i].start()] + edits[i] + sql[tokens[i].end() :]
    return sql


def _opened(lowered: list[str], i: int, edits: dict[int, str]) -> str:
    """Rewrites the start of the subquery at word i, and returns what closes it."""
    sign, last = ["", "", *lowered][i : i + 2]
    last = "any" if last == "some" else last
    if not last or last in ("union", "intersect", "except") or (sign, last) == ("union", "all"):
        edits[i] = " SELECT * FROM ("
    elif (sign, last) in _MEMBERSHIP:
        edits |= {i - 2: " ", i - 1: _MEMBERSHIP[sign, last]}
    elif sign in ("<", "<=", ">", ">=") and last in ("any", "all"):
        extreme = "min" if (sign[0] == ">") == (last == "any") else "max"
        edits |= {i - 1: "", i: "(WITH _rows(_x) AS ("}
        return f") SELECT coalesce({extreme}(_x), {_EXTREMES[extreme]}) FROM _rows)"
    return ")"
