import shlex
from collections.abc import Sequence
from random import Random
from typing import Annotated

import typer

from dmtutor.bank.exercise import LARGEST_SEED
from dmtutor.bank.packs import load_bank
from dmtutor.cli import studying
from dmtutor.cli.building import Level, Packs, Seed, example
from dmtutor.cli.screen import TerminalScreen
from dmtutor.cli.studying import Course, Kind, Names, Topics
from dmtutor.core.blocks import Sentence
from dmtutor.core.errors import InputError
from dmtutor.study import results
from dmtutor.study.examining import Examination
from dmtutor.study.faults import Fault, report_unposed
from dmtutor.study.mock import USUAL_MINUTES, compose
from dmtutor.study.script import Script, drop, unfinished


def exam(
    what: Names = None,
    minutes: Annotated[
        int | None,
        typer.Option(metavar="N", min=5, max=300, help=f"Its length. [default: {USUAL_MINUTES}]"),
    ] = None,
    kind: Kind = None,
    seed: Seed = None,
    level: Level = None,
    new: Annotated[bool, typer.Option("--new", help="Give up an unfinished paper.")] = False,
    hand_in: Annotated[
        bool, typer.Option("--hand-in", help="Mark an unfinished paper as it is.")
    ] = False,
    course: Course = None,
    topics: Topics = None,
    packs: Packs = None,
) -> None:
    """A timed mock paper, marked only at the end. An unfinished one resumes."""
    bank, names, screen = load_bank(packs or ()), studying.split_names(what), TerminalScreen()
    student, kind = studying.open_student(screen), studying.read_kind(kind)
    studying.apply_scope(student, course, topics, screen)
    options = {"--minutes": minutes or USUAL_MINUTES, "--kind": kind, "--level": level}
    words = [*names, *(str(word) for pair in options.items() if pair[1] for word in pair)]
    recipe = f"{shlex.join(words)}{student.scope.options} --seed "
    papers = unfinished(student)
    if names or any(each is not None for each in (minutes, kind, seed, level, course, topics)):
        wanted = [p for p in papers if _is_made_by(p[0].data["arguments"], recipe, seed)]
    else:
        wanted = papers
    if hand_in and (new or not wanted):
        raise InputError("There is no such unfinished paper. Start one with: dmtutor exam")
    if wanted and not new:
        script = Script.resumed(student, wanted[0], bank)
    else:
        seed = Random().randrange(1000, LARGEST_SEED) if seed is None else seed
        minutes = minutes or USUAL_MINUTES
        faults: list[Fault] = []
        items = studying.pool(bank, names, kind, student)
        questions = compose(items, minutes, seed, level, faults.append)
        report_unposed(screen, faults, others=bool(questions))
        if not questions:
            raise InputError(
                f"No question that the tutor can mark fits into {minutes} minutes. "
                "Give more --minutes or more topics."
            )
        for paper in papers if new else ():
            drop(student, paper)
        if papers and not new:
            screen.show(
                Sentence("Your unfinished paper is kept. A bare “dmtutor exam” resumes it.")
            )
        script = Script(student, questions, minutes, f"{recipe}{seed}")
    if hand_in or Examination(screen, script).sit():
        results.hand_in(screen, student, script)


def _is_made_by(arguments: str, recipe: str, seed: int | None) -> bool:
    return arguments.startswith(recipe) if seed is None else arguments == f"{recipe}{seed}"


def register(app: typer.Typer, words: Sequence[str]) -> None:
    app.command(epilog=example("exam --minutes 30"))(exam)
