"""A directed network. It may have loops, but no link is repeated."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dmtutor.core.dataset import Floats, Ints


class Links:
    def __init__(self, nodes: Sequence[str], sources: Ints, targets: Ints) -> None:
        self.nodes, self.sources, self.targets = nodes, sources, targets
        self.n, self.n_links, self.size = len(nodes), len(sources), 2 * len(sources)
        self.out_degrees = np.bincount(sources, minlength=self.n)

    def reversed(self) -> "Links":
        return Links(self.nodes, self.targets, self.sources)

    def pairs(self) -> list[tuple[str, str]]:
        ends = zip(self.sources.tolist(), self.targets.tolist(), strict=True)
        return [(self.nodes[a], self.nodes[b]) for a, b in ends]

    def into(self, node: int) -> list[int]:
        """The nodes that link to this one."""
        return sorted(self.sources[self.targets == node].tolist())

    def received(self, sent: Floats) -> Any:
        """For each node, the sum of these values over the nodes that link to it."""
        return np.bincount(self.targets, sent[self.sources], self.n)

    def matrix(self) -> Ints:
        """1 in row i and column j for a link from i to j."""
        matrix = np.zeros((self.n, self.n), np.intp)
        matrix[self.sources, self.targets] = 1
        return matrix
