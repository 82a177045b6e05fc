"""KEX grouping of the values of a nominal attribute.

Each value is labelled with its most frequent class if it has no other class, or if χ² of its
class counts against the priors is significant. Otherwise its label is “?”. Values with one label
form a group.
"""

import numpy as np

from dmtutor.answers.family import Family
from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work
from dmtutor.methods.common.class_counts import tally
from dmtutor.methods.preprocessing.attribute import column_and_target, data_with_column
from dmtutor.methods.preprocessing.group import show
from dmtutor.methods.preprocessing.labelling import MISTAKES, UNDECIDED, Values, label_values

words = Catalogue(__file__)


def group(work: Work, data: Dataset, alpha: Number) -> Result:
    values = work.once(values_of, data)
    names = list(map(values.name, range(len(values.counts))))
    labelling = label_values(work, values, alpha)
    by_label = values_by_label(names, labelling.labels)

    classed = [members for label, members in by_label.items() if label != UNDECIDED]
    apart = [ItemSet([v]) for v in by_label.get(UNDECIDED, ())]
    groups = work.step(
        "groups",
        GROUPS,
        list(by_label.values()),
        kind=Family(names),
        ties=[list(values_by_label(names, other).values()) for other in labelling.alternatives()],
        instead={UNDECIDED_APART: classed + apart},
        a=values.attribute,
        found=show.labels(names, labelling.labels),
    )
    show.groups(work, values.attribute, by_label)
    return {"label": dict(zip(names, labelling.labels, strict=True)), "groups": groups}


def values_by_label(names: list[str], labels: list[str]) -> dict[str, ItemSet]:
    members: dict[str, list[str]] = {}
    for name, label in zip(names, labels, strict=True):
        members.setdefault(label, []).append(name)
    return {label: ItemSet(each) for label, each in members.items()}


def values_of(data: Dataset) -> Values:
    """Those that occur, with their class counts."""
    column, target = column_and_target(data, numeric=False)
    assert target
    counts = tally(column.codes, len(column.labels), target)
    present = np.flatnonzero(counts.any(axis=1))
    names = [column.labels[i] for i in present.tolist()]
    return Values(column.name, names.__getitem__, counts[present], target.labels)


GROUPS = words.quantity("groups", Family(()))

UNDECIDED_APART = words.mistake("undecided-apart")

METHOD = Method(
    "group",
    words("title"),
    group,
    (
        data_with_column(numeric=False),
        params.option("alpha", params.level, words("options.alpha"), "0.05"),
    ),
    example="weather --column outlook",
    final=("groups",),
    trail=("priors", "chi2.*", "label.*"),
    mistakes=(*MISTAKES, UNDECIDED_APART),
)
