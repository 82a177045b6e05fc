"""Which other answers to k-means are as right: other numbers for the clusters, or other ties."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import dist
from typing import Any

from dmtutor.core.arithmetic import divide
from dmtutor.core.compare import lowest
from dmtutor.core.numbers import Matrix, Number, Vector

Labels = tuple[int, ...]
Options = Sequence[Sequence[int]]
"""For each row, the centres that tie for the nearest."""

_MOST_TRIED = 256


def square(x: Vector, c: Vector) -> Number:
    return sum((a - b) ** 2 for a, b in zip(x, c, strict=True))


def nearest(points: Matrix, centres: Matrix) -> list[list[int]]:
    squares = [[square(x, c) for c in centres] for x in points]
    return [lowest(range(len(centres)), each.__getitem__) for each in squares]


def members(points: Matrix, labels: Sequence[int], j: int) -> list[Vector]:
    return [x for x, label in zip(points, labels, strict=True) if label == j]


def successors(points: Matrix, centres: Matrix, options: Options) -> Iterator[Matrix]:
    """The next centres, for each way of breaking the ties."""
    for labels in islice(product(*options), _MOST_TRIED):
        groups = [members(points, labels, j) for j in range(len(centres))]
        yield tuple(
            tuple(divide(sum(column), len(group)) for column in zip(*group, strict=True)) or old
            for group, old in zip(groups, centres, strict=True)
        )


def endings(points: Matrix, first: Matrix) -> list[Matrix]:
    """The centres at which the run can stop, whichever way it breaks its ties."""
    found, seen, pending = [], {first}, [first]
    while pending and len(seen) < _MOST_TRIED:
        centres = pending.pop()
        for following in successors(points, centres, nearest(points, centres)):
            if following == centres:
                found.append(centres)
            elif following not in seen:
                seen.add(following)
                pending.append(following)
    return found


def renumbering(options: Options, labels: Sequence[int], k: int) -> list[int] | None:
    """The centre that each of a student's labels stands for, if their clusters are right."""
    allowed = [set(range(k)) for _ in range(k)]
    for label, each in zip(labels, options, strict=True):
        allowed[label] &= set(each)
    owner = {j: j for j in range(k) if j in allowed[j]}

    def place(label: int, tried: set[int]) -> bool:
        for centre in sorted(allowed[label]):
            if centre not in tried:
                tried.add(centre)
                if centre not in owner or place(owner[centre], tried):
                    owner[centre] = label
                    return True
        return False

    if not all(place(label, set()) for label in range(k) if label not in allowed[label]):
        return None
    return sorted(owner, key=owner.__getitem__)


def reordered(centres: Matrix, answer: Any) -> Matrix:
    """The centres in the order of the answer's rows, nearest pairs first."""
    given = [[float(x) if x and -1e99 < x < 1e99 else 0.0 for x in row] for row in answer]
    own = [list(map(float, row)) for row in centres]
    if len(given) != len(own):
        return centres
    pairs = sorted((dist(a, b), i, j) for i, a in enumerate(given) for j, b in enumerate(own))
    order: dict[int, int] = {}
    used = set()
    for _, i, j in pairs:
        if i not in order and j not in used:
            order[i] = j
            used.add(j)
    return tuple(centres[order[i]] for i in range(len(centres)))
