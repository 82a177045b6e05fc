"""Puts one step to the student until it is settled, and says what it earned."""

from typing import NamedTuple, Protocol

from dmtutor.answers.checklist import Checklist
from dmtutor.answers.choice import Choice
from dmtutor.answers.number import entry_names, is_whole, read_number, shape
from dmtutor.answers.yes_no import YesNo
from dmtutor.core.blocks import Items
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.steps import Step
from dmtutor.core.text import Text
from dmtutor.marking.hints import RUNGS, hints, question, worked
from dmtutor.marking.marker import Marker
from dmtutor.marking.marks import Mark, Verdict
from dmtutor.study.prompting import command, is_command, unreadable
from dmtutor.study.screen import Leaving, Quit, Screen, Tone

words = Catalogue(__file__)

HINT_COST, RETRY_COST = 0.2, 0.25
TONES: dict[Verdict, Tone] = {
    "right": "right",
    "follow-through": "right",
    "convention": "almost",
    "imprecise": "almost",
    "unreadable": "note",
    "wrong": "wrong",
}
COMMANDS = {
    f":{name}": words(f"commands.{name}")
    for name in ("hint", "show", "skip", "next", "dispute", "quit", "help")
}


class NextExercise(Leaving):
    """The student leaves the rest of the exercise."""


class Record(Protocol):
    """Where each mark goes the moment it is given."""

    def note(self, step: Step, typed: str, mark: Mark | str, hints: int, score: float) -> None: ...

    def dispute(self) -> tuple[bool, Text]: ...


class Outcome(NamedTuple):
    step: Step
    marks: tuple[Mark, ...]
    """Of every readable answer, in order."""
    shown: bool = False

    @property
    def accepted(self) -> bool:
        return bool(self.marks) and self.marks[-1].accepted


class Dialogue:
    """With `optional`, an empty line passes the step over. Without `reveals`, :show is silent."""

    def __init__(
        self,
        screen: Screen,
        marker: Marker,
        step: Step,
        attempts: int,
        optional: bool = False,
        record: Record | None = None,
        reveals: bool = True,
    ) -> None:
        self._screen, self._marker, self._step = screen, marker, step
        self._attempts = min(attempts, _most_attempts(step))
        self._optional, self._record, self._reveals = optional, record, reveals
        self._commands = {k: does for k, does in COMMANDS.items() if record or k != ":dispute"}
        self._marks: list[Mark] = []
        self._hints = 0
        self._shown = False

    def run(self) -> Outcome:
        """Asks until the answer is accepted, the attempts are spent or the student passes."""
        if isinstance(kind := self._step.kind, Checklist):
            if not self._drafts():
                return Outcome(self._step, (), self._shown)
            self._screen.show(Items(kind.points, [f"{n}." for n in kind.numbers]))
        self._screen.pose(question(self._step), str(self._step.kind.form(self._step)))
        while self._attempts_used < self._attempts and (text := self._answer()) is not None:
            mark = self._marker.mark(self._step.key, text)
            if mark.verdict == "unreadable":
                self._screen.tell("note", unreadable(mark.feedback, text, self._commands))
                continue
            self._marks.append(mark)
            self._note(text, mark)
            self._screen.tell(*_reply(self._step, mark))
            if mark.accepted or is_self_marked(self._step):
                break
            if mark.verdict == "wrong" and (left := self._attempts - self._attempts_used):
                self._screen.tell("note", words("prompt.tries-left", left=left))
        return Outcome(self._step, tuple(self._marks), self._shown)

    def _drafts(self) -> bool:
        """The checklist comes after the student's own answer. False if they pass instead."""
        if not self._screen.interactive:
            return True  # piped input has one line for each prompt that `show` lists
        self._screen.pose(words("prompt.write-answer"), words("prompt.write-answer-form"))
        while text := self._screen.read().strip():
            if is_command(text) and self._passes(command(self._screen, text, self._commands)):
                return False
        return True

    @property
    def _attempts_used(self) -> int:
        """The first imprecise answer is free, and so is another convention."""
        verdicts = [mark.verdict for mark in self._marks]
        return verdicts.count("wrong") + max(0, verdicts.count("imprecise") - 1)

    def _score(self) -> float:
        if not self._marks or self._shown:
            return 0.0
        if isinstance(kind := self._step.kind, Checklist) and (ticked := self._marks[-1].reading):
            return max(0.0, kind.share(ticked.value) - HINT_COST * self._hints)
        if self._marks[-1].verdict == "wrong":
            return 0.0
        full = 1 - HINT_COST * self._hints - RETRY_COST * self._attempts_used
        return max(0.1, full if self._marks[-1].accepted else min(full, 0.5))

    def _note(self, typed: str, mark: Mark | str) -> None:
        if self._record:
            self._record.note(self._step, typed, mark, self._hints, self._score())

    def _answer(self) -> str | None:
        """The next answer, or None if the student passes. Of a table, only the wrong cells."""
        last = self._marks[-1] if self._marks else None
        if not (last and last.reading and last.wrong_entries and shape(self._step.value)[1:]):
            return self._line("")
        texts = [entry.text for entry in last.reading.entries]
        for i in last.wrong_entries:
            while (text := self._line(entry_names(self._step)[i])) is not None:
                if self._marker.mark(self._step.key, text).verdict != "unreadable":
                    return text  # the whole table again
                try:
                    texts[i] = read_number(text, is_whole(self._step)).text
                    break
                except InputError as error:
                    self._screen.tell("note", words("prompt.one-number", error=error))
            else:
                return None
        return "; ".join(text.replace(" ", "") for text in texts)

    def _line(self, label: str) -> str | None:
        while True:
            text = self._screen.read(label).strip()
            if text and not is_command(text):
                return text
            if not text and not self._optional:
                self._screen.tell("note", words("prompt.empty-line"))
            elif not text or self._passes(command(self._screen, text, self._commands)):
                return None

    def _passes(self, command: str | None) -> bool:
        """Carries out a command."""
        if command in (":skip", ":next") and not self._marks:
            self._note("", "skipped")
        if command == ":quit":
            raise Quit
        if command == ":next":
            raise NextExercise
        if command == ":hint":
            self._hint()
        elif command == ":show":
            self._shown = True
            self._note("", "shown")
            if self._reveals:
                reveal(self._screen, self._marker, self._step)
        elif command == ":dispute" and self._record:
            taken, report = self._record.dispute()
            self._marks = self._marks[:-1] if taken else self._marks
            self._screen.tell("note", report)
        elif command == ":skip":
            self._screen.tell("note", words("prompt.skipped"))
        return command in (":show", ":skip")

    def _hint(self) -> None:
        if self._hints == RUNGS:
            self._screen.tell("note", words("prompt.no-more-hints"))
            return
        hint = hints(self._step)[self._hints]
        self._hints += 1
        self._screen.tell("hint", words("prompt.hint", i=self._hints, n=RUNGS, hint=hint))


def reveal(screen: Screen, marker: Marker, step: Step) -> None:
    """Shows a step worked out, and says so if it rests on an earlier slip."""
    true = marker.truth.steps.get(step.key)
    if true is None or true.value != step.value:
        screen.tell("note", words("prompt.from-earlier-answer"))
    screen.tell("note", worked(step))


def is_self_marked(step: Step) -> bool:
    return step.kind.self_marked


def is_free(step: Step) -> bool:
    """A choice that is left to the student. It steers what follows, and tests nothing."""
    return step.kind.free


def _reply(step: Step, mark: Mark) -> tuple[Tone, Text | str]:
    """A tick or a cross, and "right" or "not right", are the examiner's alone."""
    if is_self_marked(step) and mark.reading:
        return "note", step.kind.critique(mark.reading, step)
    return TONES[mark.verdict], mark.feedback


def _most_attempts(step: Step) -> float:
    """No retry where it could only name the one answer that is left."""
    if isinstance(step.kind, Choice):
        return max(1, len(step.kind.names) - 2)
    return 1 if isinstance(step.kind, YesNo) else float("inf")
