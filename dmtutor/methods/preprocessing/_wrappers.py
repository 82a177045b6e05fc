# mypy: ignore-errors
# OLD
"""A wrapper builds a model on each set of attributes that it tries, and keeps the best set."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import COUNT, PROBABILITY
from dmtutor.answers.subset import Subset
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import var
from dmtutor.core.method import Result
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import ItemSet, Text, written
from dmtutor.core.work import Work
from dmtutor.methods.preprocessing._cells import Cells
from dmtutor.methods.preprocessing._lookup import RULES, explain, first_groups, hits, rows_right
from dmtutor.methods.preprocessing._scale import reachable

STOP = "stop"
_MOST_EXHAUSTIVE, _MOST_STEPWISE, _MOST_EFFORT = 12, 100, 500_000_000
_SHOWN_ROUNDS, _MOST_SHOWN_GROUPS, _MOST_LISTED_GROUPS, _MOST_NAMED = 6, 30, 12, 5

START = Quantity(
    "",
    "Does a {direction} search start with all the attributes, or with none?",
    "Picture the sets stacked by size, with the largest on top.",
    Choice(("all", "none")),
    rule="Bottom-up is a forward search, and top-down is a backward search.",
    working="It starts at the end from which it can only {move}.",
)
RIGHT = Quantity(
    "",
    "How many rows does the model get right with {sets}{order}?",
    "Group the rows by their values of the attributes in the set, and count each group by class.",
    COUNT,
    rule="{rule}",
    working="With {first}, the groups have the class counts {counts}.",
)
MOVE = Quantity(
    "",
    "Which attribute do you {move} now? Answer “stop” if the search ends here.",
    "Compare the best of the new sets with the present one.",
    rule="Add an attribute only if more rows come out right. Remove one unless fewer do.",
    working="Now {now} are right, and the new sets get {counts}.",
)
SELECTED = Quantity(
    "",
    "Which set of attributes does the search select?",
    "A wrapper goes by how well the model does on a whole set.",
    rule="{rule}",
    working="The best set that the search meets gets {right} rows right.",
)
ACCURACY = Quantity(
    "accuracy",
    "What is the accuracy of the model on the selected set?",
    "Divide the rows that it gets right by all the rows.",
    PROBABILITY,
)

DIRECTION = Mistake(
    "direction-reversed",
    "swapping bottom-up and top-down, as some notes do",
    "Bottom-up (forward) adds attributes, and top-down (backward) removes them.",
)
OTHER_JUDGE = Mistake(
    "other-judge",
    "the other way of testing: on the training rows, or leaving one out",
    "Test the model as the question says.",
    convention=True,
    options={"judge": lambda judge: "training" if judge != "training" else "leave-one-out"},
)
TIE_GROWS = Mistake(
    "tie-to-larger",
    "preferring the larger set at equal accuracy",
    "An attribute that gains nothing is not worth having.",
)
MISTAKES = (DIRECTION, OTHER_JUDGE, TIE_GROWS)


class Wrapper:
    def __init__(self, work: Work, cells: Cells, judge: str) -> None:
        self.work, self.cells, self.judge = work, cells, judge

    def run(self, by: str) -> Result:
        work, cells = self.work, self.cells
        with work.section("The model"):
            explain(work, cells, self.judge)
        selected, right = self._exhaustive() if by == "exhaustive" else self._stepwise(by)
        with work.section("The selected set"):
            if selected:
                self._show_groups(selected)
            share = var("right", right) / var("n", cells.n)
            accuracy = work.step("accuracy", ACCURACY, share)
            work.conclude(
                "The {by} search selects {names}, with {right} of the {n:row|rows} right {how}.",
                by=by,
                names=list(selected) or "no attribute",
                right=right,
                n=cells.n,
                how="in training" if self.judge == "training" else "when each is left out",
            )
            if not right:
                work.aside("The groups are too small to leave a row out. Try --judge training.")
            if by != "exhaustive":
                work.say(
                    "The search is greedy. It looks one attribute ahead, so on some tables it "
                    "misses a better set that an exhaustive search finds."
                )
        return {"selected": selected, "accuracy": accuracy}

    def right(self, names: ItemSet) -> int:
        return self.work.once(rows_right, self.cells, names, self.judge)

    def _counted(
        self, key: tuple[str, int], sets: list[ItemSet], briefly: Sequence[Text] = ()
    ) -> Any:
        """`briefly` names the sets in the table, where they are too long to write out."""
        counts = []
        for i, names in enumerate(sets):
            self.work.progress("Trying sets", i, len(sets))
            counts.append(self.right(names))
        groups = self.work.once(first_groups, self.cells, sets[0])
        found = self.work.step(
            key,
            RIGHT,
            tuple(counts) if len(sets) > 1 else counts[0],
            labels=[sets] if len(sets) > 1 else (),
            sets=Text("each of {sets}", sets=sets) if len(sets) > 1 else sets[0] or "no attribute",
            order=", in that order" * (len(sets) > 1),
            rule=RULES[self.judge],
            first=sets[0] or "no attribute",
            counts=groups,
        )
        found = found if len(sets) > 1 else (found,)

        def row(i: int) -> list[Any]:
            groups = self.work.once(first_groups, self.cells, sets[i])
            few = len(groups) <= _MOST_LISTED_GROUPS
            return [(briefly or sets)[i], " ".join(map(written, groups)) if few else "…", found[i]]

        self.work.table(["set", "class counts of its groups", "right"], range(len(sets)), row)
        return found

    def _show_groups(self, names: ItemSet) -> None:
        if not self.work.writing or len(counts := self.cells.counts(names)) > _MOST_SHOWN_GROUPS:
            return
        self.work.say("With {names}, the groups are counted like this.", names=names)
        parts = self.cells.combinations(names), counts.tolist(), hits(counts, self.judge).tolist()
        rows = [[*values, *row, n] for values, row, n in zip(*parts, strict=True)]
        self.work.table([*names, *self.cells.target.labels, "right"], rows)

    def _exhaustive(self) -> tuple[ItemSet, int]:
        work, names = self.work, self.cells.names
        found: dict[ItemSet, int] = {}
        work.say("An exhaustive search tries all {n} sets.", n=2 ** len(names))
        for size in range(len(names) + 1):
            sets = list(map(ItemSet, combinations(names, size)))
            with work.quiet(len(names) > 5 and not work.full), work.section("Size {n}", n=size):
                found |= zip(sets, self._counted(("right", size), sets), strict=True)
        if len(names) > 5 and not work.full:
            by_size = [[each for each in found if len(each) == n] for n in range(len(names) + 1)]
            tops = [max(sets, key=found.__getitem__) for sets in by_size]
            work.table(["size", "best set", "rows right"], [(len(s), s, found[s]) for s in tops])
        right = max(found.values())
        best = [each for each, count in found.items() if count == right]
        first, *ties = [each for each in best if len(each) == len(best[0])]
        if ties:
            work.say("{tied} tie, and each is a right answer.", tied=[first, *ties])
        rule = "Take the set with the most rows right and, of several, the smallest."
        fields: dict[str, Any] = {"kind": Subset(names), "rule": rule, "right": right}
        slip = {TIE_GROWS: best[-1]}
        selected = work.step("selected", SELECTED, first, ties=ties, instead=slip, **fields)
        return selected, found[selected]

    def _neighbours(self, names: ItemSet, forward: bool) -> dict[str, ItemSet]:
        movable = [a for a in self.cells.names if (a in names) != forward]
        return {a: self.cells.set_of({a} ^ set(names)) for a in movable}

    def _stepwise(self, by: str) -> tuple[ItemSet, int]:
        work, cells, forward = self.work, self.cells, by == "forward"
        first = ItemSet(() if forward else cells.names)
        move, direction = ("add", "bottom-up") if forward else ("remove", "top-down")
        with work.section("The start"):
            start, other = ("none", "all") if forward else ("all", "none")
            work.step(
                "start", START, start, instead={DIRECTION: other}, direction=direction, move=move
            )
            work.say(
                "A forward, or bottom-up, search starts with no attribute. It adds the best one "
                "for as long as more rows come out right."
                if forward
                else "A backward, or top-down, search starts with all attributes. It removes the "
                "least useful for as long as no fewer rows come out right."
            )
            work.erratum("they may swap the two names. Bottom-up adds, and top-down removes.")
            now, (right,) = first, self._counted(("right", 0), [first])
        for r in range(1, len(cells.names) + 1):
            with work.quiet(not work.within(r - 1, _SHOWN_ROUNDS)), work.section("Round {r}", r=r):
                sets = self._neighbours(now, forward)
                briefly = [
                    Text("{move} {a}", move=move, a=a) for a in sets if len(now) > _MOST_NAMED
                ]
                found = self._counted(("right", r), [*sets.values()], briefly)
                counts = dict(zip(sets, found, strict=True))
                if (chosen := self._move(r, counts, right, forward)) is None:
                    break
                now, right = sets[chosen], counts[chosen]
        if not work.within(r - 1, _SHOWN_ROUNDS):
            work.aside("The search takes {r} rounds in all. --full shows them.", r=r)
        rule = f"Keep on with the best attribute to {move}, until the search stops."
        selected = work.step(
            "selected",
            SELECTED,
            now,
            kind=Subset(cells.names),
            ties=lambda answer: [answer] * self._may_end_at(first, answer, forward),
            rule=rule,
            right=right,
        )
        return selected, right if selected == now else self.right(selected)

    def _move(self, r: int, counts: dict[str, int], right: int, forward: bool) -> str | None:
        """The attribute to add or remove, or None to stop."""
        stop = STOP if STOP not in self.cells.names else "stop here"
        first, *ties = _best_moves(counts, right, forward) or [stop]
        chosen: str = self.work.step(
            ("move", r),
            MOVE._replace(ask=MOVE.ask.replace(STOP, stop)),
            first,
            # After another choice at an earlier tie, other attributes are left to move.
            kind=Choice([*self.cells.names, stop]),
            ties=ties,
            instead={TIE_GROWS: (*_best_moves(counts, right, not forward), stop)[0]},
            move="add" if forward else "remove",
            now=right,
            counts=list(counts.values()),
        )
        if chosen == stop:
            self.work.say(
                "No new set gets more than {right} right, so the search stops."
                if forward
                else "Every new set gets fewer than {right} right, so the search stops.",
                right=right,
            )
            return None
        self.work.say(
            "{verb} {a}: the new set gets {count} right, against {right} before."
            + " It ties with {ties}." * bool(ties),
            verb="Add" if forward else "Remove",
            a=chosen,
            count=counts[chosen],
            right=right,
            ties=ties,
        )
        return chosen

    def _may_end_at(self, start: ItemSet, end: ItemSet, forward: bool) -> bool:
        """Whether some choice at the ties leads the search to this set, and stops it there."""

        def steps(names: ItemSet) -> list[ItemSet]:
            sets = self._neighbours(names, forward)
            counts = {a: self.right(each) for a, each in sets.items()}
            return [sets[a] for a in _best_moves(counts, self.right(names), forward)]

        def towards(names: ItemSet) -> Iterator[ItemSet]:
            distance = len(set(names) ^ set(end))
            return (each for each in steps(names) if len(set(each) ^ set(end)) < distance)

        end = self.cells.set_of(end)
        return not steps(end) and reachable(start, end, towards)


def _best_moves(counts: dict[str, int], right: int, strictly: bool) -> list[str]:
    top = max(counts.values(), default=-1)
    return [a for a, count in counts.items() if count == top >= right + strictly]


def check_size(data: Dataset, by: str) -> None:
    a = len(data.names)
    most, sets = (_MOST_EXHAUSTIVE, 2 ** min(a, 60)) if by == "exhaustive" else (_MOST_STEPWISE, a)
    sets = a * a // 2 if by == "backward" else sets
    if a > most:
        raise InputError(
            f"There are {a} attributes, and --by {by} takes at most {most}. "
            "Choose some with --columns, perhaps after a filter."
        )
    if sets * data.n > _MOST_EFFORT:
        raise InputError(
            f"That tries up to {sets:,} sets on {data.n:,} rows, which takes too long. "
            "Choose fewer --columns, or search --by forward."
        )
