import shlex
from collections.abc import Sequence
from random import Random
from typing import Annotated

import typer

from dmtutor.bank.exercise import LARGEST_SEED
from dmtutor.bank.packs import load_bank
from dmtutor.cli import studying
from dmtutor.cli.help_pages import add_command
from dmtutor.cli.options import Level, Packs, Seed
from dmtutor.cli.screen import TerminalScreen
from dmtutor.cli.studying import Course, Kind, Names, Topics
from dmtutor.core.blocks import Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.study import results
from dmtutor.study.answer_sheet import AnswerSheet, drop, unfinished
from dmtutor.study.examining import Examination
from dmtutor.study.faults import Fault, report_unposed
from dmtutor.study.mock import USUAL_MINUTES, compose

words = Catalogue(__file__)


def exam(
    what: Names = None,
    minutes: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=5,
            max=300,
            help=str(words("exam.options.minutes", default=USUAL_MINUTES)),
        ),
    ] = None,
    kind: Kind = None,
    seed: Seed = None,
    level: Level = None,
    new: Annotated[bool, typer.Option("--new", help=str(words("exam.options.new")))] = False,
    hand_in: Annotated[
        bool, typer.Option("--hand-in", help=str(words("exam.options.hand-in")))
    ] = False,
    course: Course = None,
    topics: Topics = None,
    packs: Packs = None,
) -> None:
    bank, names, screen = load_bank(packs or ()), studying.split_names(what), TerminalScreen()
    student, kind = studying.open_student(screen), studying.read_kind(kind)
    studying.apply_scope(student, course, topics, screen)
    options = {"--minutes": minutes or USUAL_MINUTES, "--kind": kind, "--level": level}
    typed = [*names, *(str(word) for pair in options.items() if pair[1] for word in pair)]
    prefix = f"{shlex.join(typed)}{student.scope.options} --seed "
    papers = unfinished(student)
    if names or any(each is not None for each in (minutes, kind, seed, level, course, topics)):
        wanted = [p for p in papers if _has_arguments(p[0].data["arguments"], prefix, seed)]
    else:
        wanted = papers
    if hand_in and (new or not wanted):
        raise InputError(words("errors.no-unfinished-paper"))
    if wanted and not new:
        sheet = AnswerSheet.resumed(student, wanted[0], bank)
    else:
        seed = Random().randrange(1000, LARGEST_SEED) if seed is None else seed
        minutes = minutes or USUAL_MINUTES
        faults: list[Fault] = []
        items = studying.pool(bank, names, kind, student)
        questions = compose(items, minutes, seed, level, faults.append)
        report_unposed(screen, faults, others=bool(questions))
        if not questions:
            raise InputError(words("errors.nothing-fits", minutes=minutes))
        for paper in papers if new else ():
            drop(student, paper)
        if papers and not new:
            screen.show(Sentence(words("exam.paper-kept")))
        sheet = AnswerSheet(student, questions, minutes, f"{prefix}{seed}")
    if hand_in or Examination(screen, sheet).sit():
        results.hand_in(screen, student, sheet)


def _has_arguments(arguments: str, prefix: str, seed: int | None) -> bool:
    return arguments.startswith(prefix) if seed is None else arguments == f"{prefix}{seed}"


def register(app: typer.Typer, arguments: Sequence[str]) -> None:
    add_command(app, "exam", exam, words("exam.help"), example="exam --minutes 30")
