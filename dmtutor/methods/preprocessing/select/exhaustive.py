"""An exhaustive search tries every set, and takes the smallest of those with most rows right."""

from itertools import combinations

from dmtutor.answers.subset import Subset
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import highest, lowest
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing.select import show
from dmtutor.methods.preprocessing.select.lookup import LookupTable
from dmtutor.methods.preprocessing.select.wrapper import SELECTED, TIE_GROWS, judge_sets

words = Catalogue(__file__)


def search(work: Work, model: LookupTable) -> tuple[ItemSet, Number]:
    names, shown = model.table.names, work.shows(len(model.table.names), show.ATTRIBUTES)
    work.say(words("exhaustive.method", n=2 ** len(names)))
    right: dict[ItemSet, Number] = {}
    for size in range(len(names) + 1):
        sets = list(map(ItemSet, combinations(names, size)))
        part = work.part(title=words.section("size-{n}", n=size), shown=shown)
        right |= zip(sets, judge_sets(part, size, model, sets), strict=True)
    if not shown:
        show.best_of_each_size(work, right)

    best = highest(right)
    first, *ties = smallest = lowest(best, len)
    if ties:
        work.say(words("exhaustive.tied", tied=smallest))
    selected = work.step(
        "selected",
        SELECTED,
        first,
        kind=Subset(names),
        ties=ties,
        instead={TIE_GROWS: best[-1]},
        ranked=right,
        rule=words("exhaustive.rule"),
        right=right[first],
    )
    return selected, right[selected]
