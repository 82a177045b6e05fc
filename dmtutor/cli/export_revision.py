"""`export formulas` and `export anki`."""

from pathlib import Path
from typing import Annotated

import typer

from dmtutor.bank.glossary import topic_named
from dmtutor.bank.packs import load_bank
from dmtutor.cli import studying
from dmtutor.cli.options import Force, Packs
from dmtutor.cli.saving import check_target, document, save
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import find
from dmtutor.core.topics import TOPICS

words = Catalogue(__file__)

_Topics = Annotated[
    list[str] | None, typer.Argument(metavar="TOPIC", help=str(words("revision.options.topics")))
]


def formulas(
    what: _Topics = None,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=str(words("formulas.options.output"))),
    ] = None,
    mine: Annotated[bool, typer.Option("--mine", help=str(words("formulas.options.mine")))] = False,
    force: Force = False,
) -> None:
    from dmtutor.handouts.formulas import formula_sheet, mistake_sheet

    path = check_target(output or Path("mistakes.html" if mine else "formulas.html"), force)
    topics = _topics(what)
    sheet = mistake_sheet(studying.open_student(), topics) if mine else formula_sheet(topics)
    save({path: document(path, [sheet])}, force)


def anki(
    what: _Topics = None,
    output: Annotated[
        Path, typer.Option(metavar="FILE", help=str(words("anki.options.output")))
    ] = Path("dmtutor.apkg"),
    packs: Packs = None,
    force: Force = False,
) -> None:
    from dmtutor.handouts.cards import flashcards
    from dmtutor.render.anki import as_apkg

    path = check_target(output, force, [".apkg"])
    cards = flashcards(load_bank(packs or ()), _topics(what))
    save({path: as_apkg(cards)}, force)
    print(words("anki.written", n=len(cards)))


def _topics(names: list[str] | None) -> list[str]:
    named = {
        name if name in TOPICS else topic_named(name) or find(name, TOPICS, words("nouns.topic"))
        for name in studying.split_names(names)
    }
    return [topic for topic in TOPICS if topic in named or not named]
