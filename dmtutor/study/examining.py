"""Sitting a mock exam. Nothing here may tell a right answer from a wrong one."""

import re
from math import ceil

from dmtutor.answers import reader_for
from dmtutor.bank.task import Task
from dmtutor.core.blocks import Sentence, Table
from dmtutor.core.steps import Step
from dmtutor.core.text import Text
from dmtutor.marking.hints import question
from dmtutor.study.asking import is_free
from dmtutor.study.prompting import command, is_command, unreadable
from dmtutor.study.screen import EndOfInput, Leaving, Quit, Screen
from dmtutor.study.script import Script

COMMANDS = {
    ":skip": "leave this step for now",
    ":next": "leave this question for now",
    ":back": "the question before",
    ":go": "a question by its number, as :go 3",
    ":list": "the questions, and which are answered",
    ":done": "hand the paper in",
    ":quit": "stop the clock, to resume later",
    ":help": "this list",
}


class _Jump(Leaving):
    """To a question, or with None to the list at the end."""

    def __init__(self, to: int | None) -> None:
        self.to = to


class _HandIn(Leaving):
    pass


class Examination:
    def __init__(self, screen: Screen, script: Script) -> None:
        self._screen, self._script = screen, script
        self._count = len(script.questions)

    def sit(self) -> bool:
        """Whether the paper was handed in, rather than interrupted."""
        self._rubric()
        at = next((i for i in range(self._count) if not self._script.is_complete(i)), None)
        revising = False
        try:
            while True:
                self._watch_clock()
                try:
                    if at is None or at >= self._count:
                        revising = True
                        self._offer_hand_in()
                    else:
                        self._put(at)
                        at = None if revising else at + 1
                except _Jump as jump:
                    at = jump.to
        except _HandIn:
            return True
        except (Quit, KeyboardInterrupt):
            if any(self._script.drafts) and not self._script.is_safe:
                self._screen.show(Sentence("The paper cannot be saved, so it is marked now."))
                return True
            self._pause()
            return False

    def _rubric(self) -> None:
        script = self._script
        self._screen.heading("Mock exam", f"exam {script.arguments}")
        text = Text(
            "{n:question|questions}, {points:point|points}, {minutes:minute|minutes}. There are "
            "no hints, and nothing is marked until you hand in. A slip costs its own step alone.",
            n=self._count,
            points=sum(each.points for each in script.questions),
            minutes=script.minutes,
        )
        resumed = [Sentence(f"Resumed: {self._state()}")] if any(script.drafts) else []
        commands = Sentence("At any prompt: :skip, :next, :go 3, :done, :quit, :help", "aside")
        self._screen.show(Sentence(text), *resumed, commands)

    def _state(self) -> Text:
        return Text(
            "{begun} of {n:question|questions} begun, {left:minute|minutes} left.",
            begun=sum(map(bool, self._script.drafts)),
            n=self._count,
            left=ceil(self._script.minutes_left),
        )

    def _pause(self) -> None:
        self._script.pause()
        self._screen.heading("Paper interrupted")
        if not any(self._script.drafts):
            self._screen.show(Sentence("Nothing was answered."))
        else:
            advice = "“dmtutor exam” resumes it, and “dmtutor exam --hand-in” marks it as it is."
            self._screen.show(Sentence(f"{self._state()} {advice}"))

    def _watch_clock(self) -> None:
        if not self._script.minutes_left:
            self._screen.show(Sentence("Time is up.", "conclusion"))
            raise _HandIn

    def _put(self, i: int) -> None:
        if i not in self._script.left_out:
            with self._script.guarding(i):
                self._ask_question(i)
        if i in self._script.left_out:
            self._screen.show(*self._script.why_left_out(i))

    def _ask_question(self, i: int) -> None:
        asked, task = self._script.questions[i], self._script.task(i)
        # An exercise's title may give its answer away.
        title = Text(
            "Question {i} of {n} · {p:point|points}", i=i + 1, n=self._count, p=asked.points
        )
        self._screen.heading(str(title), f"{ceil(self._script.minutes_left)} min left")
        self._screen.show(*task.question)
        for step in task.prompts():
            self._ask_step(i, task, step)
            self._watch_clock()

    def _ask_step(self, i: int, task: Task, step: Step) -> None:
        self._screen.pose(question(step), reader_for(step).form(step))
        mark = task.marker.mark(step.key, self._script.drafts[i].get(step.name, ""))
        if mark.reading:
            self._screen.tell("note", f"You answered {mark.reading.echo}. Enter keeps that.")
        while (text := self._line(i, keeps=bool(mark.reading))) is not None:
            new = task.marker.mark(step.key, text)
            # A free choice earns nothing, so one that cannot be followed is turned down at once.
            if new.reading and (new.accepted or not is_free(step)):
                mark = new
                self._script.write(i, step.name, text)
                self._screen.tell("note", f"Read as {new.reading.echo}")
                break
            self._screen.tell("note", unreadable(new.feedback, text, COMMANDS))
        if mark.reading:
            task.marker.record(mark)

    def _line(self, i: int, keeps: bool) -> str | None:
        """An answer, or None to leave the step as it is."""
        while True:
            text = self._screen.read().strip()
            if text and not is_command(text):
                return text
            if (not text and keeps) or (text and self._obey(text, i) == ":skip"):
                return None
            if not text:
                self._screen.tell("note", "Type an answer, or :skip to leave it for now.")

    def _obey(self, text: str, i: int) -> str | None:
        if text.lower() in (":hint", ":show", ":dispute"):
            self._screen.tell("note", "There are no hints and no marks until you hand in.")
            return None
        name = command(self._screen, text, COMMANDS)
        if name == ":quit":
            raise Quit
        if name == ":done":
            raise _Jump(None) if self._screen.interactive and i < self._count else _HandIn()
        if name == ":next":
            raise _Jump(i + 1)
        if name == ":back":
            raise _Jump(max(0, i - 1))
        if name == ":go":
            self._go(text)
        if name == ":list":
            self._list()
        return name

    def _go(self, text: str) -> None:
        number = re.sub(r"\D", "", text)[:6]
        if number and 1 <= int(number) <= self._count:
            raise _Jump(int(number) - 1)
        self._screen.tell("note", f"Name a question from 1 to {self._count}, as :go 1.")

    def _list(self) -> None:
        script = self._script
        states = [
            "answered" if script.is_complete(i) else "in part" if drafts else "not answered"
            for i, drafts in enumerate(script.drafts)
        ]
        for i in script.left_out:
            states[i] = "left out"
        rows = [(i + 1, q.item.topic, q.points, states[i]) for i, q in enumerate(script.questions)]
        self._screen.show(Table(("no.", "topic", "pts", ""), rows))

    def _offer_hand_in(self) -> None:
        """A script that pipes its answers in has handed in when it has no more to revise."""
        self._screen.heading("Your paper", f"{ceil(self._script.minutes_left)} min left")
        self._list()
        self._screen.pose("Hand in?", ":done hands in, and a number goes back to that question")
        while True:
            try:
                text = self._screen.read().strip().lower()
            except EndOfInput:
                raise _HandIn from None
            if text.isdecimal():
                self._go(text)
            elif is_command(text) and text not in (":skip", ":next"):
                self._obey(text, self._count)
            elif text in ("y", "yes", "done") or not self._screen.interactive:
                raise _HandIn
            else:
                self._screen.tell("note", "Type :done, or the number of a question.")
