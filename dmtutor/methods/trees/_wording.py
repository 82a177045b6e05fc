"""How the parts of a tree are called."""

from collections.abc import Iterable, Mapping
from typing import Any

from dmtutor.answers.threshold import digits as digits
from dmtutor.core.dataset import Column, Dataset, Floats
from dmtutor.core.numbers import Vector
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work
from dmtutor.methods.trees._grown import Test

SCORES = {"entropy": "information gain", "gini": "Gini gain", "gain-ratio": "gain ratio"}


def amounts(weights: Floats) -> Vector:
    """Counts as whole numbers where they are, so that shares stay exact."""
    return tuple(map(amount, weights.tolist()))


def amount(x: float) -> int | float:
    return round(x) if abs(x - round(x)) < 1e-9 * max(x, 1e-3) else float(x)


def branch_names(column: Column, test: Test, strict: bool = False) -> tuple[str, ...]:
    """As JSON and the keys of steps have them."""
    if column.numeric:
        t = digits(test.threshold)
        return (f"< {t}", f">= {t}") if strict else (f"<= {t}", f"> {t}")
    if test.sides is None:
        return column.labels
    groups = [group(column, (test.sides == side).nonzero()[0].tolist()) for side in (0, 1)]
    return tuple(values[0] if len(values) == 1 else str(values) for values in groups)


def group(column: Column, codes: Iterable[int]) -> ItemSet:
    return ItemSet(column.labels[code] for code in sorted(codes))


def shown(column: Column, branch: str) -> str:
    if not column.numeric:
        return branch
    return branch.replace("<=", "≤").replace(">=", "≥").replace(" -", " −")


def condition(column: Column, branch: str) -> str:
    if column.numeric:
        return f"{column.name} {shown(column, branch)}"
    grouped = branch.startswith("{") and branch not in column.labels
    return f"{column.name} {'in' if grouped else '='} {branch}"


def clipped(test: str) -> str:
    """For a table's cell. A group may have any number of values."""
    return test if len(test) <= 50 or "{" not in test else test[:44].rpartition(",")[0] + ", …}"


def class_counts(data: Dataset, counts: Vector) -> list[Text]:
    pairs = zip(counts, data.target.labels, strict=True)
    return [Text("{n} × {label}", n=n, label=label) for n, label in pairs if n]


def class_heading(data: Dataset) -> str:
    """Over a column of class counts."""
    heading = f"({', '.join(data.target.labels)})"
    return heading if len(heading) <= 30 else "classes, in order"


def listed(values: Mapping[str, Any]) -> list[Text]:
    return [Text("{name} {x}", name=name, x=x) for name, x in values.items()]


def lacking(data: Dataset) -> list[str]:
    return [column.name for column in data.attributes if not column.known.all()]


def state_missing(work: Work, data: Dataset) -> None:
    if lacking(data):
        work.convention(
            "as in C4.5, what a test gains is worked out on the rows that have a value, and "
            "multiplied by their share. A row with no value goes down every branch, weighted by "
            "the branch's share."
        )


def state_conventions(work: Work, data: Dataset, criterion: str) -> None:
    if criterion != "gini":
        work.convention("logarithms to base 2, and 0·log₂ 0 = 0.")
    state_missing(work, data)
    if criterion == "gain-ratio":
        work.erratum("the gain ratio is maximised. Some notes say that C4.5 minimises it.")
    elif criterion == "entropy" and len(data.target.labels) > 2:
        work.erratum("some notes limit ID3 to two classes. It takes any number of them.")
