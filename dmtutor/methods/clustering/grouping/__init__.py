"""Clusters or classes as a question gives them: a label for each row, or sets of rows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError, find
from dmtutor.core.names import BRACKETED

words = Catalogue(__file__)


class Grouping(NamedTuple):
    labels: tuple[str, ...]
    members: tuple[str, ...] = ()
    """The row that has each label, if the rows were named. Sets are numbered from 1."""

    def of_rows(self, names: Sequence[str], option: str) -> tuple[str, ...]:
        """The labels in the order of these rows."""
        if not self.members:
            return self.labels
        rows = set(names)
        meant = (x if x in rows else find(x, names, words("row")) for x in self.members)
        label_of = dict(zip(meant, self.labels, strict=True))
        if not len(label_of) == len(self.members) == len(names):
            raise InputError(words("errors.not-a-partition", option=option))
        return tuple(label_of[name] for name in names)


def grouping(text: str) -> Grouping:
    """As "1 1 2", "A=1, B=1, C=2" or "{A, B} {C}"."""
    bare = re.sub(r"\b\w+(?: \w+)? ?[=:] ?(?=[{(\[])|(?<=[})\]]),? (?:and|a|i) ", "", text)
    if len(sets := re.findall(BRACKETED, bare)) > 1 and not re.search(
        r"\w", re.sub(BRACKETED, "", bare)
    ):
        pairs = [(str(j), name) for j, each in enumerate(sets, 1) for name in params.labels(each)]
        return Grouping(*zip(*pairs, strict=True))
    if named := params.named_labels(re.split("[,;]" if re.search("[,;]", text) else " +", text)):
        return Grouping(params.labels(" ".join(named.values())), tuple(named))
    return Grouping(params.labels(text))
