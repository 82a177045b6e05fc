"""The recursion in words, and its tree."""

from collections.abc import Mapping

from dmtutor.core import budget
from dmtutor.core.blocks import Items
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work, narration
from dmtutor.methods.association.border import MOST_NODES, search_tree
from dmtutor.methods.association.listing import listing
from dmtutor.methods.association.subsets.notation import Numbers, name, named

words = Catalogue(__file__)


def recursion(work: Work, n: int) -> None:
    work.say(words("start"))
    work.add(Items([words("print"), words("loop", n=n)], ["1.", "2."]))
    work.say(words("each-once"))


def order(work: Work, sets: list[ItemSet]) -> None:
    with work.section(words.section("the-order-and-the-tree")):
        if len(sets) <= MOST_NODES:
            work.say(words("tree"))
            work.add(search_tree(sets, str))
        else:
            headers = words.each("columns", "place", "set")
            listing(work, headers, range(len(sets)), lambda i: [i + 1, sets[i]])
        shown = sets if len(sets) <= MOST_NODES else [*sets[: budget.COLUMNS], "…", sets[-1]]
        work.conclude(words("conclusions.order", sets=", ".join(map(str, shown))))


@narration
def search(
    work: Work,
    order: list[Numbers],
    frequent: set[Numbers],
    border: list[Numbers],
    lacking: Mapping[Numbers, list[Numbers]],
) -> None:
    """`lacking` has each set at which the recursion turns back, with its infrequent subsets."""

    def label(node: ItemSet) -> Text | str:
        return words("border-node", set=node) if node in named(border) else str(node)

    work.say(words("negative-border"))
    if len(frequent) + len(border) <= MOST_NODES:
        work.add(search_tree(named(s for s in order if s in frequent or s in border), label))
    if other := next((s for s in lacking if lacking[s]), None):
        work.say(words("not-in-border", other=name(other), subset=name(lacking[other][0])))


def conclude_search(work: Work, frequent: list[ItemSet], border: list[ItemSet]) -> None:
    work.conclude(words("conclusions.frequent-order", sets=frequent))
    id = "conclusions.border" if border else "conclusions.border-empty"
    work.conclude(words(id, sets=border))
