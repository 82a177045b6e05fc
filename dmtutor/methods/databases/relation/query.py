"""A query, and how it is read from --on, --where and --project."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError, find
from dmtutor.core.relations import Relation
from dmtutor.methods.databases.relation.rows import comparable

words = Catalogue(__file__)

_MOST_TESTS = 20
_MOST_CHARACTERS = 1000
_SIGNS = {"==": "=", "!=": "≠", "<>": "≠", "<=": "≤", ">=": "≥"}
_TEST = re.compile(
    r"""\s*(?P<column>[^<>=!≠≤≥]+?)\s*(?P<sign>==|!=|<>|<=|>=|[=<>≠≤≥])\s*"""
    r"""(?P<value>'[^']*'|"[^"]*"|[^<>=≠≤≥'"\s][^<>=≠≤≥]*?)"""
    r"""\s*(?P<link>(?<=[\s'"])(?:and|or)\s|[∧∨]|,(?!\d)|$)""",
    re.IGNORECASE,
)


class Test(NamedTuple):
    column: str
    sign: str
    value: str | int | float


Condition = Sequence[Sequence[Test]]
"""Alternatives, each of tests that must all hold."""


class Query(NamedTuple):
    tables: Sequence[Relation]
    on: Sequence[tuple[str, str]]
    """The columns of the first and the second table that must agree."""
    origins: dict[str, tuple[int, str]]
    """Each column of the join: the table that it comes from, and its name there."""
    where: Condition
    project: Sequence[str]
    distinct: bool = True
    outer: bool = False
    product: bool = False

    @property
    def tests(self) -> list[Test]:
        return [test for tests in self.where for test in tests]


def read_query(
    first: Relation, second: Relation | None, on: str | None, where: str | None, kept: str | None
) -> Query:
    if on and not second:
        raise InputError(words("errors.on-without-join"))
    tables = [first, second] if second else [first]
    pairs = _pairs(first, second, on) if second else []
    origins = {name: (0, name) for name in first.columns}
    if second:
        taken = {name.casefold() for name in first.columns}
        merged = {b for a, b in pairs if a.casefold() == b.casefold()}
        for name in (name for name in second.columns if name not in merged):
            origins[f"{second.name}.{name}" if name.casefold() in taken else name] = 1, name
    query = Query(tables, pairs, origins, (), ())
    project = [_column(query, name) for name in params.names(kept or "") if name != "*"]
    return query._replace(
        where=_condition(query, where or ""), project=list(dict.fromkeys(project))
    )


def _pairs(first: Relation, second: Relation, on: str | None) -> list[tuple[str, str]]:
    shared = {name.casefold(): name for name in second.columns}
    pairs = (
        [] if on else [(a, shared[a.casefold()]) for a in first.columns if a.casefold() in shared]
    )
    for text in params.names(on or ""):
        a, _, b = (side.strip() for side in text.partition("="))
        pairs.append((_own_column(first, a), _own_column(second, b or a)))
    for a, b in pairs:
        if first.is_numeric(a) != second.is_numeric(b):
            left, right = f"{first.name}.{a}", f"{second.name}.{b}"
            numeric = a if first.is_numeric(a) else b
            raise InputError(words("errors.unlike-columns", a=left, b=right, numeric=numeric))
    return pairs


def _own_column(table: Relation, typed: str) -> str:
    noun = words("nouns.column-of", table=table.name)
    return find(typed.removeprefix(f"{table.name}."), table.columns, noun)


def _column(query: Query, typed: str) -> str:
    names = {f"{query.tables[i].name}.{own}": name for name, (i, own) in query.origins.items()}
    names |= {f"{query.tables[1].name}.{b}": a for a, b in query.on if a.casefold() == b.casefold()}
    qualified = {name.casefold(): column for name, column in names.items()}
    known = qualified.get(typed.casefold())
    return known or find(typed.strip('"'), query.origins, words("nouns.column"))


def _condition(query: Query, text: str) -> Condition:
    alternatives: list[list[Test]] = [[]]
    rest = text.strip()
    if len(rest) > _MOST_CHARACTERS:
        raise InputError(words("errors.where-too-long", most=_MOST_CHARACTERS))
    while rest:
        found = _TEST.match(rest)
        if not found or found["column"].startswith("(") or (found["link"] and found[0] == rest):
            raise InputError(words("errors.where-unreadable", text=rest[:30]))
        alternatives[-1].append(_test(query, found["column"], found["sign"], found["value"]))
        alternatives += [[]] if found["link"].strip().lower() in ("or", "∨") else []
        rest = rest[found.end() :]
    if sum(map(len, alternatives)) > _MOST_TESTS:
        raise InputError(words("errors.too-many-tests", most=_MOST_TESTS))
    return [tests for tests in alternatives if tests]


def _test(query: Query, typed: str, sign: str, text: str) -> Test:
    column, sign = _column(query, typed), _SIGNS.get(sign, sign)
    i, own = query.origins[column]
    bare = text[1:-1] if text[0] in "'\"" else text
    if bare == text and _is_only_a_column(query, text, query.tables[i], own):
        raise InputError(words("errors.column-for-value", text=text))
    if query.tables[i].is_numeric(own):
        try:
            value = params.number(bare)
        except InputError:
            raise InputError(words("errors.not-a-number", column=column, text=bare)) from None
        return Test(column, sign, value if isinstance(value, int) else float(value))
    if bare == text and sign in "=≠":
        noun = words("nouns.value", column=column)
        try:
            return Test(column, sign, find(bare, query.tables[i].values(own), noun))
        except InputError as error:
            raise InputError(words("errors.unknown-value", error=str(error))) from None
    return Test(column, sign, bare)


def _is_only_a_column(query: Query, text: str, table: Relation, tested: str) -> bool:
    """Whether the text names a column, and is no value of the tested one."""
    names = [x for t in query.tables for c in t.columns for x in (c, f"{t.name}.{c}")]
    named = text.casefold() in map(str.casefold, names) and not text[0].isdigit()
    return named and text.casefold() not in map(comparable, table.values(tested))
