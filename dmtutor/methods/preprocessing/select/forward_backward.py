"""Greedy searches, which change the set of attributes by one at a time.

Forward: start with none, and add the best attribute while more rows come out right.
Backward: start with all, and remove the least useful while no fewer rows come out right.
"""

from collections.abc import Iterator, Mapping

from dmtutor.answers.choice import CHOICE, Choice
from dmtutor.answers.subset import Subset
from dmtutor.core import budget
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import highest
from dmtutor.core.numbers import Number
from dmtutor.core.text import ItemSet
from dmtutor.core.unworkable import Unworkable
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing.select import show
from dmtutor.methods.preprocessing.select.lookup import LookupTable
from dmtutor.methods.preprocessing.select.table import NominalTable
from dmtutor.methods.preprocessing.select.wrapper import SELECTED, TIE_GROWS, judge_sets
from dmtutor.methods.preprocessing.ties import reachable

words = Catalogue(__file__)


def search(work: Work, model: LookupTable, direction: str) -> tuple[ItemSet, Number]:
    table, forward = model.table, direction == "forward"
    now = start = ItemSet(() if forward else table.names)
    with work.section(words.section("the-start")):
        ask_start(work, direction)
        (right,) = judge_sets(work, 0, model, [start])

    for r in range(1, len(table.names) + 1):
        round = work.part(
            title=words.section("round-{r}", r=r), shown=work.shows(r, budget.SEVERAL)
        )
        sets = neighbours(table, now, forward)
        judged = judge_sets(round, r, model, [*sets.values()], show.changes(direction, now, sets))
        scores = dict(zip(sets, judged, strict=True))
        if (a := next_move(round, r, table, scores, right, direction)) is None:
            break
        now, right = sets[a], scores[a]
    if not work.shows(r, budget.SEVERAL):
        work.aside(words("rounds-left-out", r=r))

    selected = work.step(
        "selected",
        SELECTED,
        now,
        kind=Subset(table.names),
        ties=lambda answer: [answer] if may_end_at(model, start, answer, forward) else [],
        rule=words(f"rule.{direction}"),
        right=right,
    )
    return selected, right if selected == now else model.rows_right(selected)


def neighbours(table: NominalTable, now: ItemSet, forward: bool) -> dict[str, ItemSet]:
    """Each attribute that can be added, or removed, with the set that this gives."""
    return {a: table.set_of({a} ^ set(now)) for a in table.names if (a in now) != forward}


def best_moves(scores: Mapping[str, Number], right: Number, must_gain: bool) -> list[str]:
    """None if the search stops. At equal accuracy the smaller set wins."""
    worthwhile = {a: x for a, x in scores.items() if (x > right if must_gain else x >= right)}
    return highest(worthwhile) if worthwhile else []


def next_move(
    work: Work,
    r: int,
    table: NominalTable,
    scores: dict[str, Number],
    right: Number,
    direction: str,
) -> str | None:
    """The attribute to add or remove, or None to stop."""
    forward, stop = direction == "forward", "stop here" if "stop" in table.names else "stop"
    first, *ties = best_moves(scores, right, must_gain=forward) or [stop]
    a = work.step(
        ("move", r),
        MOVE[direction],
        first,
        # After another choice at an earlier tie, other attributes are left to move.
        kind=Choice([*table.names, stop]),
        ties=ties,
        instead={TIE_GROWS: (best_moves(scores, right, must_gain=not forward) or [stop])[0]},
        ranked={**scores, stop: right},
        stop=stop,
        now=right,
        counts=list(scores.values()),
    )
    if a == stop:
        work.say(words(f"stops.{direction}", right=right))
        return None
    if a not in scores:
        raise Unworkable  # it has been moved already
    id = f"tied-move.{direction}" if ties else f"move.{direction}"
    work.say(words(id, a=a, count=scores[a], right=right, ties=ties))
    return a


def ask_start(work: Work, direction: str) -> None:
    start, other = ("none", "all") if direction == "forward" else ("all", "none")
    work.step("start", START[direction], start, instead={REVERSED: other})
    work.say(words(f"method.{direction}"))
    work.erratum(words("names-swapped"))


def may_end_at(model: LookupTable, start: ItemSet, answer: ItemSet, forward: bool) -> bool:
    """Whether some choice at the ties leads the search to this set, and stops it there."""
    end = model.table.set_of(answer)

    def successors(now: ItemSet) -> list[ItemSet]:
        sets = neighbours(model.table, now, forward)
        scores = {a: model.rows_right(each) for a, each in sets.items()}
        return [sets[a] for a in best_moves(scores, model.rows_right(now), must_gain=forward)]

    def towards_end(now: ItemSet) -> Iterator[ItemSet]:
        distance = len(set(now) ^ set(end))
        return (each for each in successors(now) if len(set(each) ^ set(end)) < distance)

    return not successors(end) and reachable(start, end, towards_end)


_DIRECTIONS = ("forward", "backward")
START = {way: words.quantity(f"start-{way}", Choice(("all", "none"))) for way in _DIRECTIONS}
MOVE = {way: words.quantity(f"move-{way}", CHOICE) for way in _DIRECTIONS}

REVERSED = words.mistake("direction-reversed")
