"""The support, confidence and lift of every pair in a co-occurrence table."""

from collections.abc import Sequence
from itertools import combinations, permutations
from typing import Any

from dmtutor.answers.rules import Rule
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work
from dmtutor.methods.association import _measures
from dmtutor.methods.association._listing import listing

Table = Sequence[Sequence[int]]
Pair = tuple[int, int]


def rule_of(names: Sequence[str], i: int, j: int) -> Rule:
    return Rule(ItemSet([names[i]]), ItemSet([names[j]]))


def pair_of(names: Sequence[str], i: int, j: int) -> ItemSet:
    return ItemSet([names[i], names[j]])


def _counts(table: Table, i: int, j: int) -> tuple[int, int, int]:
    return table[i][j], table[i][i], table[j][j]


def _show(work: Work, heading: str, labels: list[Any], keys: list[tuple[str, ...]]) -> None:
    """The steps just taken, as one table."""

    def row(i: int) -> list[Any]:
        return [labels[i], work.steps[keys[i]].formula]

    listing(work, ["rule" if heading == "confidence" else "pair", heading], range(len(keys)), row)


def supports_of(work: Work, names: list[str], table: Table, n: int) -> dict[Pair, Number]:
    pairs = list(combinations(range(len(names)), 2))
    keys: list[tuple[str, ...]] = [("support", names[i], names[j]) for i, j in pairs]
    sets = [pair_of(names, *each) for each in pairs]
    with work.section("Support"):
        work.say("supp = n(X ∪ Y)/n: the share of all baskets that hold both items.")
        with work.quiet():
            values = [
                _measures.support_step(work, key, each, "n(X ∪ Y)", table[i][j], n)
                for key, each, (i, j) in zip(keys, sets, pairs, strict=True)
            ]
        _show(work, "support", sets, keys)
    return dict(zip(pairs, values, strict=True))


def confidences_of(work: Work, names: list[str], table: Table, n: int) -> dict[Pair, Number | None]:
    pairs = list(permutations(range(len(names)), 2))
    keys: list[tuple[str, ...]] = [("confidence", names[i], names[j]) for i, j in pairs]
    rules = [rule_of(names, *each) for each in pairs]
    with work.section("Confidence"):
        work.say("conf(X → Y) = n(X ∪ Y)/n(X): a cell divided by the diagonal cell of its row.")
        with work.quiet():
            values = [
                _measures.confidence_step(work, key, r, _counts(table, i, j), n)
                for key, r, (i, j) in zip(keys, rules, pairs, strict=True)
            ]
        _show(work, "confidence", rules, keys)
    return dict(zip(pairs, values, strict=True))


def lifts_of(
    work: Work, names: list[str], table: Table, confidences: dict[Pair, Number | None], n: int
) -> dict[Pair, Number | None]:
    pairs = list(combinations(range(len(names)), 2))
    keys: list[tuple[str, ...]] = [("lift", names[i], names[j]) for i, j in pairs]
    with work.section("Lift"):
        work.say(
            "lift = conf(X → Y)/(n(Y)/n) = p(X ∪ Y)/(p(X)·p(Y)), the course's zlepšení. It is the "
            "same in both directions, and 1 for independent items."
        )
        with work.quiet():
            values = [
                _measures.lift_step(
                    work, key, rule_of(names, i, j), confidences[i, j], _counts(table, i, j), n
                )
                for key, (i, j) in zip(keys, pairs, strict=True)
            ]
        _show(work, "lift", [pair_of(names, *each) for each in pairs], keys)
    return dict(zip(pairs, values, strict=True))
