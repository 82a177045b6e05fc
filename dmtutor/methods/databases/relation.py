# mypy: ignore-errors
# OLD
"""Selection, projection and join, beside their SQL and QBE."""

from operator import itemgetter
from typing import Any

from dmtutor.answers.number import COUNT
from dmtutor.answers.rows import Rows
from dmtutor.answers.sql import Sql
from dmtutor.core import params, sources
from dmtutor.core.blocks import Items
from dmtutor.core.method import Method, Result
from dmtutor.core.params import Param
from dmtutor.core.relations import Relation, Row, Value, spelled
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.databases import _algebra, _languages, _registers
from dmtutor.methods.databases._algebra import Plan

_MOST_TYPED = 1000
_OTHER_EDGE = {"<": "≤", "≤": "<", ">": "≥", "≥": ">"}

JOINED = Quantity(
    "",
    "How many rows has the join of {first} and {second}?",
    "A row of the join is a row of one table beside a row of the other that matches it.",
    COUNT,
    rule="For each row of {first}, count the rows of {second} that match it, and add the counts.",
    working="Row by row, the numbers of matches are {matches}.",
)
SELECTED = Quantity(
    "",
    "How many rows does the selection keep?",
    "A selection keeps whole rows: those for which its condition is true.",
    COUNT,
    rule="Test each row by itself. “and” needs both sides and “or” either; < and > are strict.",
    working="Go through the {n:row|rows} of {table}, and keep those with {condition}.",
)
RESULT = Quantity(
    "",
    "Which rows of {heading} does the whole query give?",
    "Work from the inside out: join, then select, then project.",
    rule="A projection keeps the named columns, and of rows that are then equal it keeps one.",
    working="Take {columns} from the {n:row|rows} that are left, and write no row twice.",
)
SIZE = RESULT._replace(ask="How many rows does the whole query give?", kind=COUNT)
SQL = Quantity(
    "",
    "Write the query in SQL, on {tables}, so that it returns no row twice.",
    "SELECT does the projection, FROM and JOIN the join, and WHERE the selection.",
    rule="SELECT DISTINCT columns FROM a JOIN b ON a.key = b.key WHERE condition, less the parts "
    "that you don't need. Text goes in single quotes.",
    working="Translate {algebra}.",
)

PRODUCT = Mistake(
    "product-for-join",
    "pairing every row with every row, which is the Cartesian product",
    "A join keeps only the pairs that agree in the linking column.",
)
UNMATCHED = Mistake(
    "unmatched-kept",
    "keeping the rows that have no match, as an outer join does",
    "A row with no match is no part of the join.",
)
BOUNDARY = Mistake(
    "boundary",
    "putting the rows that equal the limit on the wrong side",
    "< and > leave the limit out; ≤ and ≥ take it in.",
)
AND_OR = Mistake(
    "and-or",
    "mixing up “and” and “or”",
    "“and” needs both tests to hold, and “or” at least one.",
)
DUPLICATES = Mistake(
    "duplicates-kept",
    "keeping the repeated rows after the projection",
    "A relation is a set, so each row counts once. In SQL that takes DISTINCT.",
)


def relation(
    work: Work,
    data: Relation,
    join: Relation | None,
    on: str | None,
    where: str | None,
    project: str | None,
) -> Result:
    plan = _as_worked(work, _algebra.plan_of(data, join, on, where, project))
    result: Result = {"algebra": _languages.algebra(plan)}
    with work.section("The query"):
        for table in plan.tables:
            work.say("Table {name} has {n:row|rows}.", name=table.name, n=len(table.rows))
            _show(work, table)
        work.say("In the relational algebra, the query is {query}.", query=result["algebra"])
    table = data
    if join:
        table = _join(work, plan)
        result["joined"] = len(table.rows)
    if plan.where:
        table = _select(work, plan, table)
        result["selected"] = len(table.rows)
    table = _project(work, plan, table)
    result |= {"columns": table.columns, "rows": table.rows, "count": len(table.rows)}
    result["sql"] = _translate(work, plan)
    with work.section("The result"):
        few = 0 < len(table.rows) <= 10 and len(table.columns) <= 6
        form = "({})" if len(table.columns) > 1 else "{}"
        rows = [form.format(", ".join(_spelled(row))) for row in table.rows] if few else []
        template = "{query} has {n:row|rows}: {rows}." if few else "{query} has {n:row|rows}."
        work.conclude(template, query=result["algebra"], n=len(table.rows), rows=rows)
    return result


def _as_worked(work: Work, plan: Plan) -> Plan:
    """Each mistake is another query, so it is recognised in the rows and in the SQL alike."""
    where = plan.where
    if work.makes(BOUNDARY):
        where = [[t._replace(sign=_OTHER_EDGE.get(t.sign, t.sign)) for t in each] for each in where]
    if work.makes(AND_OR):
        tests = [test for each in where for test in each]
        where = [tests] if len(where) > 1 else [[test] for test in tests]
    return plan._replace(
        where=where,
        product=work.makes(PRODUCT),
        outer=work.makes(UNMATCHED),
        distinct=not work.makes(DUPLICATES),
    )


def _spelled(row: Row) -> tuple[str, ...]:
    return tuple(map(spelled, row))


def _show(work: Work, table: Relation) -> None:
    if table.rows:
        work.table(table.columns, table.rows, _spelled)


def _join(work: Work, plan: Plan) -> Relation:
    first, second = (table.name for table in plan.tables)
    matches = _algebra.partners(plan)
    table = _algebra.joined(plan, matches)
    counts = list(map(len, matches))
    fields: dict[str, Any] = {"first": first, "second": second, "matches": counts}
    with work.section("Join, ⋈"):
        work.say(
            "Put each row of {first} beside every row of {second} that has {equal}."
            if plan.on
            else "The tables share no column, so each row of {first} goes with every row of "
            "{second}: the join is their Cartesian product. To link them, give --on.",
            equal=[f"the same {a}" if a == b else f"its {a} as {b}" for a, b in plan.on],
            **fields,
        )
        work.step("joined", JOINED, len(table.rows), **fields)
        _show(work, table)
        work.say(
            "That gives {n:row|rows}. {lost:row|rows} of {first} {lost:?has|have} no match and "
            "{lost:?drops|drop} out."
            if 0 in counts
            else "That gives {n:row|rows}.",
            n=len(table.rows),
            lost=counts.count(0),
            first=first,
        )
    return table


def _select(work: Work, plan: Plan, table: Relation) -> Relation:
    kept = _algebra.selected(table, plan.where)
    fields: dict[str, Any] = {"condition": _languages.condition(plan.where), "n": len(table.rows)}
    with work.section("Selection, σ"):
        work.step("selected", SELECTED, len(kept.rows), table=table.name, **fields)
        template = "Keep the rows with {condition}. That leaves {m} of the {n}."
        work.say(template, m=len(kept.rows), **fields)
        _show(work, kept)
        tested = {table.columns.index(test.column) for each in plan.where for test in each}
        if work.writing and any(None in map(itemgetter(j), table.rows) for j in tested):
            work.convention("a missing value, NULL, passes no test, as in SQL.")
    return kept


def _project(work: Work, plan: Plan, table: Relation) -> Relation:
    n = len(table.rows)
    if plan.project:
        table = _algebra.projected(table, plan.project, plan.distinct)
        with work.section("Projection, π"):
            work.say(
                "Keep only {columns}. A relation is a set, so {gone:row|rows} that now "
                "{gone:?repeats|repeat} another {gone:?goes|go}."
                if len(table.rows) < n
                else "Keep only {columns}. No row then repeats another, so none goes.",
                columns=list(table.columns),
                gone=n - len(table.rows),
            )
            _show(work, table)
    fields: dict[str, Any] = {"columns": list(table.columns), "n": n}
    fields["heading"] = f"({', '.join(table.columns)})"
    if len(table.rows) <= _MOST_TYPED:
        rows = list(map(_spelled, table.rows))
        work.step("rows", RESULT, rows, kind=Rows(table.columns), **fields)
    work.step("count", SIZE, len(table.rows), **fields)
    return table


def _translate(work: Work, plan: Plan) -> str:
    clauses = _languages.sql_clauses(plan)
    constants: dict[tuple[str, str], list[Value]] = {}
    for test in (test for each in plan.where for test in each):
        i, own = plan.origins[test.column]
        constants.setdefault((plan.tables[i].name, own), []).append(test.value)
    tables = [table.name for table in plan.tables]
    fields: dict[str, Any] = {"tables": tables, "algebra": _languages.algebra(plan)}
    work.step("sql", SQL, " ".join(clauses), kind=Sql(plan.tables, constants, plan.on), **fields)
    with work.section("In SQL"):
        work.add(Items(clauses, [""] * len(clauses)))
        if plan.project:
            work.say(
                "Despite its name, SELECT does the projection. SQL keeps repeated rows unless it "
                "is told DISTINCT."
            )
    with work.section("In QBE, query by example"):
        work.say(
            "Fill in a skeleton of each table. P. prints, a value or a comparison selects, and an "
            "example such as _x stands for the same value wherever it appears."
        )
        work.add(*_languages.qbe(plan))
    return " ".join(clauses)


METHOD = Method(
    "relation",
    "Selection, projection and join",
    relation,
    (
        Param(
            "data",
            "A table: a bundled name, a file, or - for standard input.",
            positional=True,
            required=True,
            source="relation",
            companions=(
                params.option("names", str, "What to call the tables, as R,S."),
                params.option("nominal", str, "Columns whose numbers are only labels.", many=True),
                *sources.FILE_OPTIONS,
            ),
        ),
        Param("join", "A second table, to join with the first.", source="relation"),
        params.option("on", str, "Join where id=student. Default: on the columns of one name."),
        params.option("where", str, 'The rows to select, as "year >= 2 and city = Brno".'),
        params.option("project", str, "The columns to keep, as name,city."),
    ),
    example='students --join results --where "points > 70" --project name,city',
    final=("count", "sql"),
    trail=("joined", "selected"),
    mistakes=(PRODUCT, UNMATCHED, BOUNDARY, AND_OR, DUPLICATES),
    draws={"algebra": _registers.in_algebra, "words": _registers.in_words},
)
