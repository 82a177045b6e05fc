"""Lee and Shin's early merges on a large table, where thousands of cuts wait in a heap."""

import heapq
import math

import numpy as np

from dmtutor.core.compare import TOLERANCE
from dmtutor.methods.preprocessing.discretize.scale import Scale


def remove_lowest(scale: Scale, gaps: tuple[int, ...], remaining: int) -> list[int]:
    """The gaps that remain. Interval i begins at `ends[i]`, and is linked to its neighbours."""
    ends = [0, *gaps, scale.m]
    below = scale.below[ends].tolist()
    counts = np.diff(scale.below[ends], axis=0)
    roots = np.sqrt(counts / counts.sum(axis=1, keepdims=True)).tolist()
    before, after = list(range(-1, len(ends) - 1)), list(range(1, len(ends) + 1))

    def priority(i: int) -> int:
        """The distance at the start of interval i, and then i, in one number."""
        return round(math.dist(roots[before[i]], roots[i]) / TOLERANCE) * len(ends) + i

    current = {i: priority(i) for i in range(1, len(ends) - 1)}
    heap = sorted(current.values())
    while len(current) > remaining:
        entry = heapq.heappop(heap)
        if current.get(i := entry % len(ends)) != entry:
            continue
        del current[i]
        a, b = before[i], after[i]
        after[a], before[b] = b, a
        merged = [y - x for x, y in zip(below[a], below[b], strict=True)]
        n = sum(merged)
        roots[a] = [math.sqrt(count / n) for count in merged]
        for j in (a, b):
            if j in current:
                current[j] = priority(j)
                heapq.heappush(heap, current[j])
    return [ends[i] for i in sorted(current)]
