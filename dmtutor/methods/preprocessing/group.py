# mypy: ignore-errors
# OLD
"""KEX grouping of the values of a nominal attribute."""

from typing import Any

import numpy as np

from dmtutor.answers.family import Family
from dmtutor.core import params
from dmtutor.core.dataset import Dataset
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work
from dmtutor.methods.common.class_counts import tally
from dmtutor.methods.preprocessing import _labelling, _samples
from dmtutor.methods.preprocessing._column import column_and_target, data_with_column
from dmtutor.methods.preprocessing._labelling import UNDECIDED, Values, labelled, labellings

_MOST_NAMED = 10

GROUPS = Quantity(
    "",
    "Which groups do the values of {a} form? Put each group in braces.",
    "Values that say the same about the class belong together.",
    rule="Values with one label form a group, and those labelled ? form one too.",
    working="The labels are {found}.",
)
UNDECIDED_APART = Mistake(
    "undecided-apart",
    "leaving each value labelled “?” by itself",
    "“?” is a label like the others, so those values form one group.",
)


def group(work: Work, data: Dataset, alpha: Number) -> Result:
    values = work.once(_values, data)
    names = list(map(values.name, range(len(values.counts))))
    with work.section("Label each value"):
        found = labelled(work, values, alpha)
    members, *ties = (_members(names, labels) for labels in labellings(found))
    classed = [each for label, each in members.items() if label != UNDECIDED]
    fields: dict[str, Any] = {
        "a": values.attribute,
        "found": [Text("{c} for {v}", v=v, c=c) for v, c in zip(names, found.labels, strict=True)],
    }
    groups = work.step(
        "groups",
        GROUPS,
        list(members.values()),
        kind=Family(names),
        ties=[list(each.values()) for each in ties],
        instead={UNDECIDED_APART: [*classed, *(ItemSet([v]) for v in members.get(UNDECIDED, ()))]},
        **fields,
    )
    with work.section("The groups"):
        work.say(
            "Values with one label form a group, and “?” counts as a label. The values have no "
            "order, so those of a group need not be neighbours."
        )
        work.conclude(
            "The {m:value|values} of {a} {m:?forms|form} {n:group|groups}: {groups}.",
            m=len(names),
            a=values.attribute,
            n=len(members),
            groups=[
                Text("{set} with the label “{c}”", c=c, set=_abridged(each, work.full))
                for c, each in members.items()
            ],
        )
    return {"label": dict(zip(names, found.labels, strict=True)), "groups": groups}


def _values(data: Dataset) -> Values:
    column, target = column_and_target(data, numeric=False)
    assert target
    counts = tally(column.codes, len(column.labels), target)
    present = np.flatnonzero(counts.any(axis=1))
    names = [column.labels[i] for i in present.tolist()]
    return Values(column.name, names.__getitem__, counts[present], target.labels)


def _members(names: list[str], labels: list[str]) -> dict[str, ItemSet]:
    members: dict[str, list[str]] = {}
    for name, label in zip(names, labels, strict=True):
        members.setdefault(label, []).append(name)
    return {label: ItemSet(each) for label, each in members.items()}


def _abridged(values: ItemSet, full: bool) -> ItemSet:
    if full or len(values) <= _MOST_NAMED:
        return values
    return ItemSet([*values[:5], f"and {len(values) - 5} more"])


METHOD = Method(
    "group",
    "Grouping values by KEX",
    group,
    (
        data_with_column(numeric=False),
        params.option("alpha", params.level, "The level of the χ² test.", "0.05"),
    ),
    example="weather --column outlook",
    final=("groups",),
    trail=("priors", "chi2.*", "label.*"),
    mistakes=(*_labelling.MISTAKES, UNDECIDED_APART),
    draws={"nominal": _samples.nominal},
)
