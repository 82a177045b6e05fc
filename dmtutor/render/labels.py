"""The words that every format adds to a block."""

from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue

words = Catalogue(__file__)

LABELS = {"convention": words("labels.convention"), "erratum": words("labels.erratum")}
"""By the role of the sentence that they open."""


def gap_text(table: Table) -> str:
    assert table.gap
    return str(words("rows-left-out", n=table.gap[1]))
