"""The rows in order of their distance, and what a tie for the k-th place leaves open."""

from collections import Counter
from collections.abc import Callable, Mapping

import numpy as np

from dmtutor.core import budget
from dmtutor.core.compare import NOISE
from dmtutor.core.dataset import Dataset
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.text import ItemSet


class Ranking:
    def __init__(self, distances: Mapping[int, Number], k: int) -> None:
        self.order = sorted(distances, key=lambda row: (distances[row], row))
        self.k, self.nearest, self.reach = k, self.order[:k], distances[self.order[k - 1]]
        self.sure = [row for row in self.nearest if distances[row] < self.reach]
        self.tied = [row for row in self.order if distances[row] == self.reach]
        """The rows at the distance of the k-th, which compete for the places that are left."""

    def other_choices(self, rows: Mapping[str, int], answer: ItemSet) -> list[ItemSet]:
        """The answer, if it is another way to fill those places."""
        chosen = {rows[name] for name in answer}
        fills = len(chosen) == self.k and set(self.sure) <= chosen <= {*self.sure, *self.tied}
        return [answer] if fills and chosen != set(self.nearest) else []

    def possible_winners(self, classes: list[int]) -> list[int]:
        """The classes that win, alone or not, for some choice among the tied rows."""
        sure, tied = (Counter(classes[row] for row in rows) for rows in (self.sure, self.tied))
        places, candidates = self.k - len(self.sure), list(sure | tied)

        def can_win(c: int) -> bool:
            own = min(places, tied[c])
            top = sure[c] + own
            room = sum(min(tied[other], top - sure[other]) for other in candidates if other != c)
            return top >= max(sure.values(), default=0) and own + room >= places

        return list(filter(can_win, candidates))


def shortlist(
    data: Dataset, q: Vector, k: int, metric: str, exact: Callable[[int], Number]
) -> dict[int, Number]:
    """All rows of a small table. Of a large one, the k nearest and a few more, found by floats:
    those about as far as the k-th are then measured exactly.
    """
    case = np.array(q, float)
    rough = np.linalg.norm(data.matrix - case, 1 if metric == "manhattan" else 2, axis=1)
    if data.n <= budget.PAGE:
        return dict(enumerate(rough.tolist()))
    last = min(k + budget.FEW, data.n) - 1
    reach, edge = np.partition(rough, [k - 1, last])[[k - 1, last]]
    doubt = NOISE * len(q) * (reach + abs(case).max())
    rows = np.flatnonzero(rough <= max(edge, reach + doubt))
    rows = rows[np.argsort(rough[rows], kind="stable")]
    found: dict[int, Number] = dict(zip(rows.tolist(), rough[rows].tolist(), strict=True))
    alike: dict[bytes, Number] = {}
    for row in rows[abs(rough[rows] - reach) <= doubt].tolist():
        if (key := data.matrix[row].tobytes()) not in alike:
            alike[key] = exact(row)
        found[row] = alike[key]
    return found
