"""The support of an itemset X: supp(X) = n(X)/n.

n(X) counts the baskets that hold every item of X, and lack each item that X has as !A.
n is the number of all baskets.
"""

from typing import Any

from dmtutor.core import params, sources
from dmtutor.core.baskets import Baskets
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import var
from dmtutor.core.method import Method, Result
from dmtutor.core.work import Work
from dmtutor.methods.association import measures
from dmtutor.methods.association.conditions import named, read_itemset
from dmtutor.methods.association.preparing import STEPS_AS_WINDOWS, basket_options, prepared

words = Catalogue(__file__)


def support(work: Work, baskets: Baskets, itemset: tuple[str, ...], **options: Any) -> Result:
    data = prepared(work, baskets, **options)
    conditions = read_itemset(" ".join(itemset), data.baskets)
    items = named(conditions, data.baskets.items)
    with work.section(words.section("the-support-of-x-{items}", items=items)):
        work.say(words("definition"))
        if any(each.absent for each in conditions):
            work.say(words("absence"))
        count = measures.count(work, "count", data, conditions)
        share = measures.support(work, "support", items, var("n(X)", count), data.n)
        work.convention(words("count-as-support"))
        work.conclude(words("conclusions.support", items=items, count=count, n=data.n, share=share))
    return {"count": count, "support": share}


METHOD = Method(
    "support",
    words("title"),
    support,
    (
        sources.BASKETS,
        params.argument("itemset", str, words("options.itemset"), many=True),
        *basket_options(climb="all"),
    ),
    example="table3 A1,A2",
    final=("support",),
    trail=("n", "count"),
    mistakes=(*measures.COUNTING_MISTAKES, STEPS_AS_WINDOWS),
)
