"""A query in SQL, marked by what it returns.

It is run on the given tables and on others like them, so that listing the right rows is no answer.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from dmtutor.answers import Reader, Reading, _dialect
from dmtutor.answers._sandbox import Returned, returned
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.relations import Relation, Value, quoted
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

_MOST_ROWS = 40
_OTHER_DATABASES = 30
_LIMITED = re.compile(r"\blimit\s+[0-9]+\s*$", re.IGNORECASE)


class Sql(Kind[str]):
    """A query as text, compared by what it returns.

    `constants` holds, by table and column, the values at which the right query changes its mind.
    `links` pairs the columns on which two tables are joined.
    """

    reader = "sql"

    def __init__(
        self,
        tables: Sequence[Relation],
        constants: Mapping[tuple[str, str], Sequence[Value]],
        links: Sequence[tuple[str, str]],
    ) -> None:
        self.tables, self.constants, self.links = tables, constants, links

    def admits(self, answer: Any) -> bool:
        return False


def _pool(kind: Sql, table: Relation, column: str) -> list[Any]:
    """Values for a column: its own, and often those at and beside each constant of the query."""
    values = table.values(column)
    edges = list(kind.constants.get((table.name, column), ()))
    if values and table.is_numeric(column):
        # Whole numbers stay whole, so that "> 1" is as right as ">= 2".
        step = 1 if isinstance(values[0], int) else 0.01
        near = [x + d for x in edges if isinstance(x, int | float) for d in (-step, 0, step)]
        edges = [x for x in near if step < 1 or x % 1 == 0]
    else:
        edges += [f"{x}z" for x in edges]
    return (values[:_MOST_ROWS] or [None]) + edges * (1 + min(len(values), _MOST_ROWS) // 6)


def _redrawn(rng: Random, table: Relation, pools: Sequence[list[Any]]) -> Relation:
    """Every column is drawn afresh. One with no repeats may be a key, and gets none."""
    n = len(table.rows)
    columns: list[list[Value]] = []
    for name, pool in zip(table.columns, pools, strict=True):
        distinct = list(dict.fromkeys(pool))
        is_key = len(table.values(name)) == n <= len(distinct)
        columns.append(rng.sample(distinct, n) if is_key else rng.choices(pool, k=n))
    rows = list(dict.fromkeys(zip(*columns, strict=True)))
    return table._replace(rows=rows[: max(1, n - rng.randrange(2))])


def _foreign_keys(kind: Sql) -> list[tuple[int, str, str]]:
    """Each linking column that only holds values of a key: its table, its name and the key's."""
    sides = [side for a, b in kind.links for side in ((0, a, b), (1, b, a))]
    return [
        (i, own, key)
        for i, own, key in sides
        if len(keys := kind.tables[1 - i].values(key)) == len(kind.tables[1 - i].rows)
        and len(values := kind.tables[i].values(own)) < len(kind.tables[i].rows)
        and set(values) <= set(keys)
    ]


def _without_orphans(tables: list[Relation], i: int, own: str, key: str) -> Relation:
    j, keys = tables[i].columns.index(own), {None, *tables[1 - i].values(key)}
    return tables[i]._replace(rows=[row for row in tables[i].rows if row[j] in keys])


@lru_cache(maxsize=4)
def _databases(kind: Sql) -> list[list[Relation]]:
    """The given tables, then the others."""
    rng = Random(1)
    given = [table._replace(rows=table.rows[:_MOST_ROWS]) for table in kind.tables]
    pools = [[_pool(kind, table, column) for column in table.columns] for table in kind.tables]
    others = [
        [_redrawn(rng, table, own) for table, own in zip(given, pools, strict=True)]
        for _ in range(_OTHER_DATABASES)
    ]
    for i, own, key in _foreign_keys(kind):
        for tables in others:
            tables[i] = _without_orphans(tables, i, own, key)
    return [given, *others]


@lru_cache(maxsize=64)
def _results(sql: str, kind: Sql) -> list[Returned]:
    """What the query returns from each database, whatever the order of its rows and columns.

    A column that only repeats another is dropped: SELECT * shows that of a join twice.
    """
    results = returned(_dialect.in_sqlite(sql), _databases(kind))
    tagged = [(i, row) for i, rows in enumerate(results) for row in rows]
    width = len(tagged[0][1]) if tagged else 0
    distinct = {tuple((i, row[j]) for i, row in tagged): j for j in range(width)}
    order = [distinct[column] for column in sorted(distinct, key=lambda c: sorted(set(c)))]
    arranged = [[tuple(row[j] for j in order) for row in rows] for rows in results]
    # Repeats count only where the student can see them.
    return [sorted(arranged[0]), *(sorted(set(rows)) for rows in arranged[1:])]


def _kind(step: Step) -> Sql:
    assert isinstance(step.kind, Sql)
    return step.kind


class _Sql(Reader):
    def form(self, step: Step) -> str:
        return "one SELECT, on one line"

    def read(self, text: str, step: Step) -> Reading:
        sql = _dialect.typed(text)
        if _LIMITED.search(sql):
            raise InputError("Leave out LIMIT: the query must return every row that qualifies.")
        _results(sql, _kind(step))
        return Reading(sql, sql)

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        return _results(reading.value, _kind(step)) == _results(value, _kind(step))

    def spoiled(self, step: Step) -> Iterable[str]:
        yield f"SELECT count(*) FROM {quoted(_kind(step).tables[0].name)}"

    def critique(self, reading: Reading, step: Step) -> str:
        kind = _kind(step)
        results = [_results(sql, kind) for sql in (reading.value, step.value)]
        given, right = ([frozenset(row) for row in each[0]] for each in results)
        width, wanted = (max((len(rows[0]) for rows in r if rows), default=0) for r in results)
        if width and wanted and width != wanted:
            template = "It returns {n:column|different columns}, which is too {how}."
            return str(Text(template, n=width, how="many" if width > wanted else "few"))
        whole = all(len(table.rows) <= _MOST_ROWS for table in kind.tables)
        place = "these tables" if whole else f"the first {_MOST_ROWS} rows of each table"
        if len(given) != len(right):
            template = "From {place} it returns {n:row|rows}, which is too {how}."
        elif set(given) == set(right):
            template = "It happens to work on {place}, but not when they hold other rows."
        else:
            template = "From {place} it returns as many rows as it should, but not the right ones."
            template += " Check its columns, then its conditions."
        how = "many" if len(given) > len(right) else "few"
        return str(Text(template, place=place, n=len(given), how=how))


READER = _Sql()
