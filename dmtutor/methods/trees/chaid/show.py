"""The tables and sentences of CHAID."""

from collections.abc import Mapping, Sequence
from typing import Any

from dmtutor.core import budget
from dmtutor.core.blocks import Equation, Tree
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import SMALLEST_FLOAT
from dmtutor.core.dataset import Dataset
from dmtutor.core.formula import var
from dmtutor.core.method import Result
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work, narration
from dmtutor.methods.common.chi_square import expected_count
from dmtutor.methods.trees import naming
from dmtutor.methods.trees.chaid.groups import Grouping, Table, Tested, chi_square

words = Catalogue(__file__)

_FEW_EXPECTED = 5


@narration
def introduction(work: Work, data: Dataset, varying: Sequence[Grouping], bonferroni: bool) -> None:
    work.say(words("introduction"))
    work.say(words("letters", k=len(varying[0].classes)))
    work.convention(words("with-bonferroni" if bonferroni else "without-bonferroni"))
    if ordered := [each.attribute for each in varying if each.ordered]:
        work.convention(words("ordered", names=ordered, n=len(ordered)))
    used = {each.attribute for each in varying}
    if constant := [name for name in data.names if name not in used]:
        work.say(words("constant", names=constant, n=len(constant)))


def _expected(table: Table) -> list[tuple[Number, ...]]:
    s, n = list(map(sum, zip(*table, strict=True))), var("n", sum(map(sum, table)))
    return [tuple(expected_count(sum(row), each, n).value() for each in s) for row in table]


def _counts(work: Work, grouping: Grouping, groups: Sequence[int]) -> None:
    table = tuple(grouping.counts[i] for i in groups)
    names = [naming.clipped(grouping.name(i)) for i in groups]
    classes = f"({', '.join(grouping.classes)})" if len(table[0]) <= budget.FEW else ""
    headers = [words("columns.observed", classes=classes), Text("$r_i$"), words("columns.expected")]
    rows = list(zip(names, table, map(sum, table), _expected(table), strict=True))
    totals = tuple(map(sum, zip(*table, strict=True)))
    work.table(
        [grouping.attribute, *headers], rows, footer=[Text("$s_j$"), totals, sum(totals), ""]
    )


@narration
def table(work: Work, grouping: Grouping) -> None:
    g = len(grouping.groups)
    work.say(words("unmerged" if g == len(grouping.values) else "after-merging", g=g))
    _counts(work, grouping, range(g))


def p_of(test: Tested) -> Text:
    facts = {"letter": "p′" if test.is_corrected else "p", "p": max(test.p, SMALLEST_FLOAT)}
    return words("p-below" if test.is_tiny else "p-is", **facts)


@narration
def p_value(work: Work, test: Tested) -> None:
    work.say(words("tail", df=test.df, statistic=test.statistic, p=p_of(test)))


@narration
def pairs(
    work: Work,
    grouping: Grouping,
    merged: Mapping[ItemSet, tuple[int, int]],
    scores: Mapping[ItemSet, Number],
    m: int,
) -> None:
    def row(union: ItemSet) -> list[Any]:
        i, j = merged[union]
        table = (grouping.counts[i], grouping.counts[j])
        pair = [naming.clipped(grouping.name(each)) for each in (i, j)]
        return [pair, table, tuple(_expected(table)), scores[union]]

    work.say(words("each-pair", m=m))
    headers = [*words.each("columns", "pair", "counts", "expected"), "χ²"]
    work.table(headers, list(merged), row)
    counts = grouping.counts
    if any((0, 0) in zip(counts[i], counts[j], strict=True) for i, j in merged.values()):
        work.say(words("empty-class"))
    i, j = merged[min(scores, key=scores.__getitem__)]
    formula = chi_square((grouping.counts[i], grouping.counts[j]))
    symbol = words("pair-symbol", first=grouping.name(i), second=grouping.name(j))
    work.add(Equation(symbol, formula, formula.value()))


@narration
def merge(work: Work, grouping: Grouping, pair: tuple[int, int], is_tie: bool) -> None:
    work.say(words("pairs-tie" if is_tie else "merged", pair=list(map(grouping.name, pair))))


def _groups(test: Tested) -> list[str]:
    return [naming.clipped(str(each)) for each in test.grouping.sets]


@narration
def best_grouping(work: Work, tried: Sequence[Tested], best: Tested, is_tie: bool) -> None:
    if len(tried) == 1:
        work.say(words("two-values"))
        return
    if not work.shows(len(tried) + 1, budget.SEVERAL):
        work.aside(words("merges-left-out"))
    rows = [[len(t.grouping.groups), t.statistic, t.df, p_of(t)] for t in tried]
    work.table([words("columns.groups"), "χ²", "df", words("columns.p")], rows)
    work.say(words("groupings-tie" if is_tie else "best-grouping", groups=_groups(best)))


def listed(scores: Mapping[ItemSet, Number]) -> list[Text]:
    shown = list(scores.items())[: budget.PAGE]
    return naming.listed({str(union): x for union, x in shown})


def p_values(tried: Sequence[Tested]) -> list[Text]:
    return [words("p-of-groups", g=len(each.grouping.groups), p=p_of(each)) for each in tried]


def scores(best: Mapping[str, Tested]) -> dict[str, Any]:
    """The fields of the choice of the root."""
    ranked = {a: p_of(test) for a, test in best.items()}
    return {"ranked": ranked, "scores": [words("p-of", a=a, p=p) for a, p in ranked.items()]}


def conclude(
    work: Work, best: Mapping[str, Tested], tied: list[str], significant: bool, alpha: Number
) -> None:
    if not work.shows(len(best), budget.SEVERAL):
        work.aside(words("attributes-left-out"))
    if len(best) > 1:
        rows = [[a, len(t.grouping.groups), t.statistic, t.df, p_of(t)] for a, t in best.items()]
        headers = [*words.each("columns", "attribute", "groups"), "χ²", "df", words("columns.p")]
        work.table(headers, rows)
    if len(tied) > 1:
        work.say(words("attributes-tie", tied=tied))
    test, a = best[tied[0]], tied[0]
    if test.is_tiny:
        work.say(words("compared-by-logarithms"))
    facts = {"a": a, "groups": _groups(test), "statistic": test.statistic, "p": p_of(test)}
    work.conclude(words("conclusions.best-attribute", **facts))
    id = "conclusions.significant" if significant else "conclusions.not-significant"
    work.conclude(words(id, a=a, alpha=alpha, p=p_of(test)))
    if significant:
        work.add(_drawn(test.grouping))
        work.say(words("repeated"))
    if min(map(min, _expected(test.grouping.counts))) < _FEW_EXPECTED:
        work.aside(words("few-expected", least=_FEW_EXPECTED))


def _drawn(grouping: Grouping) -> Tree:
    def branch(i: int) -> Tree:
        pairs = zip(grouping.counts[i], grouping.classes, strict=True)
        counts = [words("class-count", n=n, label=label) for n, label in pairs if n]
        return Tree(counts, branch=naming.clipped(grouping.name(i)))

    return Tree(f"{grouping.attribute}?", list(map(branch, range(len(grouping.groups)))))


def as_result(tried: Mapping[str, Sequence[Tested]], best: Mapping[str, Tested]) -> Result:
    def facts(test: Tested) -> Result:
        return {"statistic": test.statistic, "df": test.df, "p": test.p}

    return {
        "grouping": {a: {str(len(t.grouping.groups)): facts(t) for t in tried[a]} for a in tried},
        "groups": {a: test.grouping.sets for a, test in best.items()},
        "statistic": {a: test.statistic for a, test in best.items()},
        "p": {a: test.p for a, test in best.items()},
    }
