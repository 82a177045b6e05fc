"""One step as it comes out when the working before it is rounded."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice

from dmtutor.answers.number import is_measured
from dmtutor.core.steps import Key, Step
from dmtutor.marking import habits
from dmtutor.marking.habits import Habit
from dmtutor.marking.marks import Mark
from dmtutor.marking.reach import Reach, Values
from dmtutor.marking.replay import Replay, Rounding

_DRAWS = 200


class RoundedStep:
    """`earlier` are the marks of the numbers from which the run goes on.

    Each group of workings is replayed only when an answer needs it.
    """

    def __init__(self, run: Replay, key: Key, earlier: Mapping[Key, Mark]) -> None:
        self._run, self.exact = run, run.steps[key]
        self._shown = {k: mark.reading for k, mark in earlier.items() if mark.reading}
        self._imprecise = {k for k, mark in earlier.items() if mark.verdict == "imprecise"}
        self._replays: dict[tuple[Habit, frozenset[Key]], Replay] = {}
        self._reaches: dict[tuple[tuple[int, ...], int | None], list[Values]] = {}

    @cached_property
    def from_accepted(self) -> list[Step]:
        """From the student's accepted answers, with nothing else rounded."""
        accepted = self._shown.keys() - self._imprecise
        return self._worked([habits.UNROUNDED], accepted) if accepted else []

    @cached_property
    def from_imprecise(self) -> list[Step]:
        return self._worked([habits.UNROUNDED], self._shown) if self._imprecise else []

    @cached_property
    def steady(self) -> list[Step]:
        formulas = (self.exact.formula, *self.exact.routes)
        keyed_in = (x for formula in formulas for x in habits.with_rounded_inputs(formula))
        return [
            *self._worked(habits.STEADY, self._shown),
            *(self._worked(habits.STEADY, ()) if self._shown else ()),
            *(self.exact._replace(value=x, ties=()) for x in keyed_in),
        ]

    @cached_property
    def mixed(self) -> list[Step]:
        steps = self._run.steps.values()
        earlier = [s for s in steps if s.position < self.exact.position and is_measured(s)]
        return self._worked(islice(habits.mixed(earlier), self._run.affordable), self._shown)

    @cached_property
    def rough(self) -> list[Step]:
        return self._worked(habits.ROUGH, self._shown)

    def reach(self, decimals: tuple[int, ...], seed: int | None = None) -> list[Values]:
        """For each entry, all that rounding to any of these numbers of decimals can give."""
        if (decimals, seed) not in self._reaches:
            steady = habits.STEADY[-len(decimals) :]
            replays = [self._replay(habit, self._shown) for habit in steady]
            shown = {key: reading.entries for key, reading in self._shown.items()}
            reach = Reach(self._run, decimals, replays, shown, seed)
            self._reaches[decimals, seed] = reach.of(self.exact)
        return self._reaches[decimals, seed]

    def drawn(self, decimals: tuple[int, ...]) -> Iterator[list[Values]]:
        """What single workings give, always the same ones."""
        return (self.reach(decimals, seed) for seed in range(min(_DRAWS, self._run.affordable)))

    def _worked(self, tried: Iterable[Habit], shown: Iterable[Key]) -> list[Step]:
        """The step under each habit, from these answers of the student."""

        def ways(habit: Habit) -> Iterator[Step]:
            if step := self._replay(habit, shown).steps.get(self.exact.key):
                with suppress(ArithmeticError):
                    yield step._replace(value=habit.worked(step))
                    for route in step.routes:
                        yield step._replace(formula=route, value=habit.value_of(route), ties=())

        return [step for habit in tried for step in ways(habit)]

    def _replay(self, habit: Habit, shown: Iterable[Key]) -> Replay:
        keys = frozenset(shown)
        if (habit, keys) not in self._replays:
            way = Rounding(self._run, habit, {key: self._shown[key].value for key in keys})
            self._replays[habit, keys] = self._run.varied(rounding=way, until=self.exact.key)
        return self._replays[habit, keys]
