"""Gives an answer its verdict, by the rules of docs/marking.md."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from dmtutor.answers import agreeing, right_values
from dmtutor.answers.number import Numeric, is_measured
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.method import Problem
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Key, Mistake, Step
from dmtutor.core.unworkable import Undecided
from dmtutor.core.work import Progress
from dmtutor.marking import diagnosis, feedback
from dmtutor.marking.diagnosis import Variant
from dmtutor.marking.forks import other_ways
from dmtutor.marking.hints import same_question
from dmtutor.marking.marks import Mark
from dmtutor.marking.precision import Fit, Precision
from dmtutor.marking.replay import Answers, Replay
from dmtutor.marking.rounded import RoundedStep
from dmtutor.marking.workings import Workings

words = Catalogue(__file__)

_LONGEST_ANSWER = 4000
_MOST_ROUNDED_FORKS = 4
_NEARLY_0 = 0.00005


class Marker(Workings):
    """`mark` judges an answer and changes nothing. `record` makes it part of the working."""

    def __init__(self, problem: Problem, on_progress: Progress | None = None) -> None:
        super().__init__(problem, on_progress)
        # A second attempt at a step needs the same replays as the first.
        self._tried: dict[tuple[Replay, Key, Mistake], list[Variant]] = {}
        self._roundings: dict[tuple[Replay, Key], RoundedStep] = {}

    def record(self, mark: Mark) -> None:
        super().record(mark)
        self._tried, self._roundings = {}, {}

    def mark(self, key: Key, text: str) -> Mark:
        step = self.step(key)
        if len(text) > _LONGEST_ANSWER or not text.strip():
            cause = words("too-long" if text.strip() else "nothing-typed")
            return feedback.unreadable(step, cause)
        runs = list(self._runs_to(key))
        try:
            reading = step.kind.read(text, step)
        except InputError as error:
            return self._other_shape_after_tie(step, text, runs) or feedback.unreadable(
                step, str(error)
            )
        try:
            mark = self._judge(step, reading, runs)
            return mark if mark.accepted else self._after_tie(step, reading, runs, mark)
        except Undecided:
            return Mark(key, "unreadable", str(words("too-many-ties")))

    def _judge(self, step: Step, reading: Reading, runs: Sequence[Replay]) -> Mark:
        if isinstance(step.kind, Numeric):
            return self._judge_number(step, reading, runs)
        for run in runs:
            own = run.steps[step.key]
            if (values := agreeing(reading, own)) and not self._earns_nothing(run, own, values[0]):
                return self._accepted(run, step, reading, values[0])
        if self._rounding_decides(step, reading, runs):
            return feedback.too_close_to_decide(step, reading)
        found, all_tried = self._variants_giving(step.key, reading, runs)
        diagnosed = self._diagnosis(step, reading, found)
        return diagnosed or feedback.unexplained(step, reading, [], all_tried)

    def _judge_number(self, step: Step, reading: Reading, runs: Sequence[Replay]) -> Mark:
        """Right, then rounded, then a known mistake, then merely near."""
        fits: dict[Replay, Precision] = {}
        for run in runs:
            if not self._earns_nothing(run, run.steps[step.key], reading.value):
                fits[run] = Precision(reading, self.rounded(run, step.key))
                if fits[run].is_value:
                    return self._accepted(run, step, reading, fits[run].value)
        run, best = max(fits.items(), key=lambda each: each[1].fit, default=(runs[0], None))
        if best and best.fit == Fit.RIGHT:
            return self._accepted(run, step, reading, best.value)
        if not is_measured(step) and self._rounding_decides(step, reading, runs):
            return feedback.too_close_to_decide(step, reading)
        found, all_tried = self._variants_giving(step.key, reading, runs)
        if reading.value == 0 and is_measured(step) and 0 < abs(step.value or 0) < _NEARLY_0:
            found = []  # 0 is a rounding here, whatever mistake gives it too
        if best and (rounded := self._as_rounded(run, step, reading, best, found)):
            return rounded
        if diagnosed := self._diagnosis(step, reading, found):
            return diagnosed
        if best and best.fit == Fit.NEAR:
            return feedback.imprecise(step, reading, best, [])
        return feedback.unexplained(step, reading, list(fits.values()), all_tried)

    def _as_rounded(
        self, run: Replay, step: Step, reading: Reading, best: Precision, found: list[Variant]
    ) -> Mark | None:
        """The mark of an answer that rounding explains at least as well as any mistake."""
        if best.fit < Fit.IN_REACH:
            return None
        precise = [each for each in found if diagnosis.gives_precisely(each, reading)]
        rivals = [each for each in precise if diagnosis.is_telling(each, best.value)]
        if best.fit == Fit.ROUNDED and not rivals:
            return self._accepted(run, step, reading, best.value)
        # Many digits of a mistake's value are likelier from it than from a mix of roundings.
        sure = rivals and diagnosis.certainty(reading) >= (3 if best.is_far else 4)
        if sure and best.fit == Fit.IN_REACH:
            return None
        return feedback.imprecise(step, reading, best, rivals)

    def _diagnosis(self, step: Step, reading: Reading, found: list[Variant]) -> Mark | None:
        kept = self._after_convention(step, reading, found)
        return kept or feedback.diagnosed(step, reading, found)

    def _accepted(self, run: Replay, step: Step, reading: Reading, value: Any) -> Mark:
        return (feedback.right if self._is_true(run) else feedback.followed)(step, reading, value)

    def _rounding_decides(self, step: Step, reading: Reading, runs: Sequence[Replay]) -> bool:
        return any(self._rounding_allows(run, step, reading) for run in runs)

    def _rounding_allows(self, run: Replay, step: Step, reading: Reading) -> bool:
        """Whether the student's rounded numbers, such as two gains of 0.15, allow this choice."""
        numbers = self._numbers_in(run, step.key).values()
        typed = {m.key: m.reading.value for m in numbers if m.reading and m.verdict != "wrong"}
        if all(value == self.marks[key].value for key, value in typed.items()):
            return False
        moved = run.varied({**run.answers, **typed}, until=step.key).steps.get(step.key)
        if moved is None or not same_question(moved, step):
            return False
        return bool(agreeing(reading, moved)) and self._is_true(run)

    def _variants_giving(
        self, key: Key, reading: Reading, runs: Sequence[Replay]
    ) -> tuple[list[Variant], bool]:
        """The known mistakes and conventions that give this answer, and whether all were tried."""
        mistakes = sorted(self.problem.method.mistakes, key=lambda each: not each.convention)
        trials = [(r, m) for r in runs for m in mistakes if diagnosis.can_touch(m, r, key)]
        found = [
            variant
            for run, mistake in trials[: runs[0].affordable]
            for variant in self.variants_of(run, key, mistake)
            if diagnosis.gives(variant, reading)
            and not self._earns_nothing(run, variant.step, reading.value)
        ]
        return found, len(trials) <= runs[0].affordable

    def variants_of(self, run: Replay, key: Key, mistake: Mistake) -> list[Variant]:
        if (run, key, mistake) not in self._tried:
            # No mistake is put where the student has shown that they made none.
            shown = {k: m.value for k, m in self.marks.items() if m.verdict == "right" and k != key}
            found = diagnosis.variants(run, {**shown, **run.answers}, key, mistake)
            self._tried[run, key, mistake] = list(found)
        return self._tried[run, key, mistake]

    def rounded(self, run: Replay, key: Key) -> RoundedStep:
        if (run, key) not in self._roundings:
            self._roundings[run, key] = RoundedStep(run, key, self._numbers_in(run, key))
        return self._roundings[run, key]

    def _after_convention(self, step: Step, reading: Reading, found: list[Variant]) -> Mark | None:
        """An answer that keeps to the convention of an earlier one, or follows from that one."""
        earlier = self._diagnosed_values("convention", (k for k in self.marks if k != step.key))
        held = {self.marks[key].diagnosis for key in earlier}
        if kept := [variant for variant in found if variant.mistake.id in held]:
            return feedback.diagnosed(step, reading, kept)
        run = self._run({**self._following(self._live_slips()), **earlier}) if earlier else None
        moved = run.steps.get(step.key) if run else None
        values = agreeing(reading, moved) if moved else []
        return feedback.followed(step, reading, values[0]) if values else None

    def _after_tie(self, step: Step, reading: Reading, runs: Sequence[Replay], mark: Mark) -> Mark:
        """A better mark, if an earlier tie that was not asked went another way."""
        seen = [run.steps[step.key].value for run in runs]
        for choices, run in self._forks(step, runs):
            other = run.steps[step.key]
            is_new = is_measured(other) and other.value not in seen
            if is_new and len(seen) < len(runs) + _MOST_ROUNDED_FORKS:
                seen.append(other.value)
            elif not agreeing(reading, other):
                continue
            better = self._judge(step, reading, [run])
            if better.accepted:
                return feedback.by_tie(better, choices)
            if better.verdict == "imprecise" and mark.verdict == "wrong" and not mark.diagnoses:
                mark = better._replace(implied=tuple(choices.items()))
        return mark

    def _other_shape_after_tie(self, step: Step, text: str, runs: Sequence[Replay]) -> Mark | None:
        """An answer with another number of entries, which another tied choice makes right."""
        for choices, run in self._forks(step, runs) if isinstance(step.kind, Numeric) else ():
            other = run.steps[step.key]
            with suppress(InputError):
                better = self._judge(other, other.kind.read(text, other), [run])
                if better.accepted:
                    return feedback.by_tie(better, choices)
        return None

    def _forks(self, step: Step, runs: Sequence[Replay]) -> Iterator[tuple[Answers, Replay]]:
        """The runs through other tied choices that fit the question and the right answers."""
        right = {k: m.value for k, m in self.marks.items() if m.verdict == "right"}
        settled = {*self.marks, *self._corrected, *self._ties}
        for start in runs[:2]:
            kept = {k: x for k, x in right.items() if k != step.key and k in start.steps}
            for choices, run in other_ways(start, step.key, settled):
                other = run.steps.get(step.key)
                if other is None or not same_question(other, step):
                    continue
                if not self._is_true(run) or all(
                    k in run.steps and x in right_values(run.steps[k]) for k, x in kept.items()
                ):
                    yield choices, run
