"""What the wrappers share: the step that judges sets of attributes, and its mistakes."""

from collections.abc import Sequence

from dmtutor.answers.number import COUNT
from dmtutor.answers.subset import Subset
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.numbers import Vector
from dmtutor.core.text import ItemSet, Text
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing.select import show
from dmtutor.methods.preprocessing.select.lookup import JUDGES, LookupTable

words = Catalogue(__file__)


def judge_sets(
    work: Work, number: int, model: LookupTable, sets: list[ItemSet], changes: Sequence[Text] = ()
) -> Vector:
    """The rows right with each set. `changes` names sets that are too long to write out."""
    counts = []
    for i, names in enumerate(sets):
        work.progress(words("trying"), i, len(sets))
        counts.append(model.rows_right(names))
    key, facts = ("right", number), show.group_facts(model, sets[0])
    if len(sets) > 1:
        right = work.step(key, RIGHT_EACH, tuple(counts), labels=[sets], sets=sets, **facts)
    else:
        right = (work.step(key, RIGHT, counts[0], **facts),)
    show.judged_sets(work, model, sets, changes or sets, right)
    return right


RIGHT = words.quantity("right", COUNT)
RIGHT_EACH = words.quantity("right-each", COUNT.vector)
SELECTED = words.quantity("wrapper-selected", Subset(()))

OTHER_JUDGE = words.mistake(
    "other-judge", convention=True, options={"judge": lambda judge: JUDGES[1 - JUDGES.index(judge)]}
)
TIE_GROWS = words.mistake("tie-to-larger")
