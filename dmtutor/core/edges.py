"""An undirected network with no loops and no repeated links."""

from collections.abc import Sequence

from dmtutor.core.dataset import Ints


class Edges:
    def __init__(self, nodes: Sequence[str], ends: Ints) -> None:
        self.nodes = nodes
        """By number or by alphabet. Each has a link."""
        self.ends = ends
        """A row of two indices into `nodes` for each link."""
        self.n_links = len(ends)

    def pairs(self) -> list[tuple[str, str]]:
        return [(self.nodes[a], self.nodes[b]) for a, b in self.ends.tolist()]
