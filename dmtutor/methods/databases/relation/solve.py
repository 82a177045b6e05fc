"""A query of the relational algebra, π[columns](σ[condition](R ⋈ S)), beside its SQL and QBE."""

import operator
from collections import defaultdict
from itertools import compress

from dmtutor.answers.number import COUNT
from dmtutor.answers.rows import Rows
from dmtutor.answers.sql import Sql
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.method import Method, Result
from dmtutor.core.params import Param
from dmtutor.core.relations import Relation, Row, Value
from dmtutor.core.work import Work
from dmtutor.methods.databases.relation import languages, show
from dmtutor.methods.databases.relation.query import Query, Test, read_query
from dmtutor.methods.databases.relation.rows import comparable, for_each_row, picked

words = Catalogue(__file__)

_MOST_JOINED = 2_000_000
_COMPARISONS = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    "≤": operator.le,
    ">": operator.gt,
    "≥": operator.ge,
}


def relation(
    work: Work,
    data: Relation,
    join: Relation | None,
    on: str | None,
    where: str | None,
    project: str | None,
) -> Result:
    query = with_mistakes(work, read_query(data, join, on, where, project))
    show.query(work, query)
    result: Result = {"algebra": languages.algebra(query)}
    table = data
    if join:
        table = joined(work, query)
        result["joined"] = len(table.rows)
    if query.where:
        table = selected(work, query, table)
        result["selected"] = len(table.rows)
    before = len(table.rows)
    if query.project:
        table = projected(work, query, table)
    ask_result(work, table, before)
    sql = translated(work, query)
    show.conclude(work, query, table)
    return result | {
        "columns": table.columns,
        "rows": table.rows,
        "count": len(table.rows),
        "sql": sql,
    }


def joined(work: Work, query: Query) -> Relation:
    """R ⋈ S: each row of R beside every row of S that agrees with it. NULL agrees with nothing."""
    r, s = query.tables
    on = () if query.product else query.on
    added = [column for table, column in query.origins.values() if table == 1]
    by_key: dict[Row, list[Row]] = defaultdict(list)
    for key, row in zip(for_each_row(s, [b for _, b in on], tuple), picked(s, added), strict=True):
        if None not in key:
            by_key[key].append(row)
    unmatched: list[Row] = [(None,) * len(added)] if query.outer else []
    matches = for_each_row(r, [a for a, _ in on], lambda key: by_key.get(key, unmatched))

    counts = list(map(len, matches))
    if sum(counts) > _MOST_JOINED:
        raise InputError(words("errors.join-too-large", size=sum(counts), most=_MOST_JOINED))
    rows = [row + match for row, own in zip(r.rows, matches, strict=True) for match in own]
    table = Relation(f"{r.name} ⋈ {s.name}", tuple(query.origins), rows)
    work.step("joined", JOINED, len(rows), first=r.name, second=s.name, matches=counts)
    show.join(work, query, table, lost=counts.count(0))
    return table


def selected(work: Work, query: Query, table: Relation) -> Relation:
    """σ: the rows that pass all the tests of some alternative. NULL passes no test."""
    tested = list(dict.fromkeys(test.column for test in query.tests))

    def holds(test: Test, values: Row) -> bool:
        x = values[tested.index(test.column)]
        return x is not None and _COMPARISONS[test.sign](x, comparable(test.value))

    def passes(values: Row) -> bool:
        return any(all(holds(test, values) for test in tests) for tests in query.where)

    kept = table._replace(rows=list(compress(table.rows, for_each_row(table, tested, passes))))
    condition, n = languages.condition(query.where), len(table.rows)
    work.step("selected", SELECTED, len(kept.rows), table=table.name, condition=condition, n=n)
    show.selection(work, query, table, kept)
    return kept


def projected(work: Work, query: Query, table: Relation) -> Relation:
    """π: the named columns. A relation is a set, so rows that are then equal count once."""
    rows = picked(table, query.project)
    rows = list(dict.fromkeys(rows)) if query.distinct else rows
    narrowed = Relation(table.name, tuple(query.project), rows)
    show.projection(work, narrowed, gone=len(table.rows) - len(rows))
    return narrowed


def ask_result(work: Work, table: Relation, before: int) -> None:
    """`before` is the number of rows that came to the projection."""
    columns, heading = list(table.columns), f"({', '.join(table.columns)})"
    if len(table.rows) <= budget.TYPED:
        rows, kind = list(map(show.cells, table.rows)), Rows(table.columns)
        work.step("rows", RESULT, rows, kind=kind, heading=heading, columns=columns, n=before)
    work.step("count", SIZE, len(table.rows), columns=columns, n=before)


def translated(work: Work, query: Query) -> str:
    clauses = languages.sql_clauses(query)
    constants: dict[tuple[str, str], list[Value]] = {}
    for test in query.tests:
        i, column = query.origins[test.column]
        constants.setdefault((query.tables[i].name, column), []).append(test.value)
    sql, kind = " ".join(clauses), Sql(query.tables, constants, query.on)
    names = [table.name for table in query.tables]
    work.step("sql", SQL, sql, kind=kind, tables=names, algebra=languages.algebra(query))
    show.translations(work, query, clauses)
    return sql


def with_mistakes(work: Work, query: Query) -> Query:
    """Each mistake is another query, so it is recognised in the rows and in the SQL alike."""
    where = query.where
    if work.makes(BOUNDARY):
        other = {"<": "≤", "≤": "<", ">": "≥", "≥": ">"}
        where = [[t._replace(sign=other.get(t.sign, t.sign)) for t in each] for each in where]
    if work.makes(AND_OR):
        tests = [test for each in where for test in each]
        where = [tests] if len(where) > 1 else [[test] for test in tests]
    return query._replace(
        where=where,
        product=work.makes(PRODUCT),
        outer=work.makes(UNMATCHED),
        distinct=not work.makes(DUPLICATES),
    )


JOINED = words.quantity("joined", COUNT)
SELECTED = words.quantity("selected", COUNT)
RESULT = words.quantity("rows", Rows(()))
SIZE = words.quantity("count", COUNT)
SQL = words.quantity("sql", Sql((), {}, ()))

PRODUCT = words.mistake("product-for-join")
UNMATCHED = words.mistake("unmatched-kept")
BOUNDARY = words.mistake("boundary")
AND_OR = words.mistake("and-or")
DUPLICATES = words.mistake("duplicates-kept")

METHOD = Method(
    "relation",
    words("title"),
    relation,
    (
        Param(
            "data",
            words("options.data"),
            positional=True,
            required=True,
            source="relation",
            companions=(
                params.option("names", str, words("options.names")),
                params.option("nominal", str, words("options.nominal"), many=True),
                *sources.FILE_OPTIONS,
            ),
        ),
        Param("join", words("options.join"), source="relation"),
        params.option("on", str, words("options.on")),
        params.option("where", str, words("options.where")),
        params.option("project", str, words("options.project")),
    ),
    example='students --join results --where "points > 70" --project name,city',
    final=("count", "sql"),
    trail=("joined", "selected"),
    mistakes=(PRODUCT, UNMATCHED, BOUNDARY, AND_OR, DUPLICATES),
)
