"""Market baskets."""

from collections.abc import Sequence

import numpy as np

from dmtutor.core.dataset import Ints
from dmtutor.core.text import ItemSet


class Baskets:
    """Basket `rows[k]` holds the item `items[codes[k]]`.

    The pairs come in any order, and one may occur twice: it still counts once.
    """

    def __init__(self, name: str, items: Sequence[str], n: int, rows: Ints, codes: Ints) -> None:
        self.name, self.items, self.n = name, tuple(items), n
        self.rows, self.codes = rows, codes
        self.size = len(codes)

    def basket(self, row: int) -> ItemSet:
        held = np.unique(self.codes[self.rows == row])
        return ItemSet(self.items[code] for code in held.tolist())
