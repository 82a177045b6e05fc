"""How an answer with several members differs from the right one."""

from collections.abc import Sequence
from typing import Any, Literal

from dmtutor.core.catalogue import Catalogue

words = Catalogue(__file__)


def difference(
    stray: Sequence[Any], missing: int, of: Literal["members", "sets", "rules", "cuts"]
) -> str:
    """Names what does not belong, and only counts what is missing."""
    remarks = []
    if stray:
        remarks.append(words("stray", stray=list(stray), n=len(stray)))
    if missing:
        remarks.append(words(f"missing.{of}", n=missing))
    return " ".join(map(str, remarks))
