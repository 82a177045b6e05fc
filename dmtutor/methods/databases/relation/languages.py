"""One query in three languages: the relational algebra, SQL and QBE."""

import re
from collections.abc import Callable

from dmtutor.core.blocks import Block, Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.relations import quoted, spelled
from dmtutor.methods.databases.relation.query import Condition, Query, Test

words = Catalogue(__file__)

_SQL_SIGNS = {"≠": "<>", "≤": "<=", "≥": ">="}
_RESERVED = re.compile(
    "add|all|alter|and|as|autoincrement|between|by|case|cast|check|collate|commit|constraint|create"
    "|cross|current_.*|default|deferrable|delete|distinct|drop|else|escape|except|exists|false"
    "|foreign|from|full|group|having|if|in|index|indexed|inner|insert|intersect|into|is|isnull|join"
    "|left|limit|natural|not|nothing|notnull|null|on|or|order|outer|primary|raise|references"
    "|returning|right|select|set|table|then|to|transaction|true|union|unique|update|using|values"
    "|when|where|with",
    re.IGNORECASE,
)


def _linked(where: Condition, test: Callable[[Test], str], both: str, either: str) -> str:
    alternatives = [f" {both} ".join(map(test, tests)) for tests in where]
    if len(where) > 1:
        pairs = zip(alternatives, where, strict=True)
        alternatives = [f"({text})" if len(tests) > 1 else text for text, tests in pairs]
    return f" {either} ".join(alternatives)


def _literal(test: Test) -> str:
    value = test.value
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else spelled(value)


def condition(where: Condition) -> str:
    return _linked(where, lambda t: f"{t.column} {t.sign} {_literal(t)}", "and", "or")


def _is_natural(query: Query) -> bool:
    first, second = ({name.casefold() for name in table.columns} for table in query.tables)
    return {(a.casefold(), b.casefold()) for a, b in query.on} == {(x, x) for x in first & second}


def algebra(query: Query) -> str:
    text = query.tables[0].name
    if len(query.tables) > 1:
        equal = " and ".join(a if a == b else f"{a} = {b}" for a, b in query.on)
        text += f" ⋈{'' if _is_natural(query) else f'[{equal}]'} {query.tables[1].name}"
    text = f"σ[{condition(query.where)}]({text})" if query.where else text
    return f"π[{', '.join(query.project)}]({text})" if query.project else text


def _name(name: str) -> str:
    plain = re.fullmatch(r"[^\W\d]\w*", name) and not _RESERVED.fullmatch(name)
    return name if plain else quoted(name)


def sql_clauses(query: Query) -> list[str]:
    names = [_name(table.name) for table in query.tables]

    def column(name: str) -> str:
        i, own = query.origins[name]
        holders = sum(own.casefold() in map(str.casefold, t.columns) for t in query.tables)
        return f"{names[i]}.{_name(own)}" if holders > 1 else _name(own)

    def test(test: Test) -> str:
        return f"{column(test.column)} {_SQL_SIGNS.get(test.sign, test.sign)} {_literal(test)}"

    shown = ", ".join(map(column, query.project or query.origins))
    shown = "*" if len(names) == 1 and not query.project else shown
    clauses = [f"SELECT {'DISTINCT ' * bool(query.project and query.distinct)}{shown}"]
    clauses.append(f"FROM {names[0]}")
    if query.on and not query.product:
        equal = [f"{names[0]}.{_name(a)} = {names[1]}.{_name(b)}" for a, b in query.on]
        clauses.append(f"{'LEFT ' * query.outer}JOIN {names[1]} ON {' AND '.join(equal)}")
    elif len(names) > 1:
        clauses.append(f"CROSS JOIN {names[1]}")
    return clauses + [f"WHERE {_linked(query.where, test, 'AND', 'OR')}"] * bool(query.where)


def qbe(query: Query) -> list[Block]:
    """A skeleton for each table, then one for the result of a join, then any condition box."""
    printed = query.project or list(query.origins)
    alone = len(query.tables) == 1
    entries = {query.origins[name]: "P." if alone else f"_{name}" for name in printed}
    for a, b in query.on:
        entries[0, a] = f"_{a}"
        entries[1, b] = f"_{a}"
    alike = {(1, b): a for a, b in query.on}

    def element(name: str) -> str:
        return f"_{alike.get(query.origins[name], name)}"

    tests = query.tests
    places = [query.origins[test.column] for test in tests]
    free = alone or not set(places) & set(entries)
    inline = len(query.where) == 1 and len(set(places)) == len(places) and free
    for test, place in zip(tests, places, strict=True):
        demand = f"{test.sign} {spelled(test.value)}".removeprefix("= ")
        mark = "P." if entries.get(place, "").startswith("P.") else ""
        entries[place] = f"{mark} {demand}".strip() if inline else mark + element(test.column)
    blocks: list[Block] = [
        Table([t.name, *t.columns], [["", *(entries.get((i, c), "") for c in t.columns)]])
        for i, t in enumerate(query.tables)
    ]
    if not alone:
        blocks.append(Table([words("columns.result"), *printed], [["P.", *map(element, printed)]]))
    if tests and not inline:
        box = _linked(
            query.where, lambda t: f"{element(t.column)} {t.sign} {spelled(t.value)}", "and", "or"
        )
        blocks.append(Table([words("columns.conditions")], [[box]]))
    return blocks
