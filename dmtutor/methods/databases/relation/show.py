"""The table after each operation, and the query in SQL and QBE."""

from operator import itemgetter

from dmtutor.core import budget
from dmtutor.core.blocks import Items
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.relations import Relation, Row, spelled
from dmtutor.core.work import Work, narration
from dmtutor.methods.databases.relation import languages
from dmtutor.methods.databases.relation.query import Query

words = Catalogue(__file__)


def cells(row: Row) -> tuple[str, ...]:
    return tuple(map(spelled, row))


@narration
def query(work: Work, query: Query) -> None:
    with work.section(words.section("the-query")):
        for table in query.tables:
            work.say(words("table", name=table.name, n=len(table.rows)))
            _rows(work, table)
        work.say(words("algebra", query=languages.algebra(query)))


@narration
def join(work: Work, query: Query, joined: Relation, lost: int) -> None:
    first, second = (table.name for table in query.tables)
    equal = [words("same-value" if a == b else "linked-value", a=a, b=b) for a, b in query.on]
    with work.section(words.section("join")):
        work.say(words("join" if equal else "product", first=first, second=second, equal=equal))
        _rows(work, joined)
        id = "joined-with-loss" if lost else "joined"
        work.say(words(id, n=len(joined.rows), lost=lost, first=first))


@narration
def selection(work: Work, query: Query, table: Relation, kept: Relation) -> None:
    with work.section(words.section("selection-σ")):
        condition = languages.condition(query.where)
        work.say(words("selection", condition=condition, m=len(kept.rows), n=len(table.rows)))
        _rows(work, kept)
        tested = {table.columns.index(test.column) for test in query.tests}
        if any(None in map(itemgetter(j), table.rows) for j in tested):
            work.convention(words("null-fails"))


@narration
def projection(work: Work, table: Relation, gone: int) -> None:
    with work.section(words.section("projection-π")):
        id = "projection-with-repeats" if gone else "projection"
        work.say(words(id, columns=list(table.columns), gone=gone))
        _rows(work, table)


@narration
def translations(work: Work, query: Query, clauses: list[str]) -> None:
    with work.section(words.section("in-sql")):
        work.add(Items(clauses, [""] * len(clauses)))
        if query.project:
            work.say(words("select-projects"))
    with work.section(words.section("in-qbe-query-by-example")):
        work.say(words("skeletons"))
        work.add(*languages.qbe(query))


def conclude(work: Work, query: Query, table: Relation) -> None:
    algebra, n = languages.algebra(query), len(table.rows)
    with work.section(words.section("the-result")):
        if 0 < n <= budget.LINE and len(table.columns) <= budget.SEVERAL:
            form = "({})" if len(table.columns) > 1 else "{}"
            rows = [form.format(", ".join(cells(row))) for row in table.rows]
            work.conclude(words("conclusions.rows", query=algebra, n=n, rows=rows))
        else:
            work.conclude(words("conclusions.row-count", query=algebra, n=n))


def _rows(work: Work, table: Relation) -> None:
    if table.rows:
        work.table(table.columns, table.rows, cells)
