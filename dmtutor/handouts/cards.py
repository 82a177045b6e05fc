"""Flash cards: one for each concept question, and one for each formula."""

from collections.abc import Iterator, Sequence

from dmtutor.bank.kinds.concept import Concept
from dmtutor.bank.lookup import Bank
from dmtutor.bank.notes import NoteFormula
from dmtutor.core.blocks import Block, Equation, Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import var
from dmtutor.core.notation import PLAIN
from dmtutor.core.topics import TOPICS
from dmtutor.handouts.formulas import stated
from dmtutor.methods import load_method
from dmtutor.render.anki import Flashcard

words = Catalogue(__file__)


def flashcards(bank: Bank, topics: Sequence[str]) -> list[Flashcard]:
    return [card for topic in topics for card in (*_concepts(bank, topic), *_formulas(topic))]


def _card(name: str, topic: str, kind: str, front: list[Block], back: list[Block]) -> Flashcard:
    deck = f"{words('deck')}::{TOPICS[topic]}"
    return Flashcard(name, deck, ["dmtutor", topic, kind], front, back)


def _concepts(bank: Bank, topic: str) -> Iterator[Flashcard]:
    """A lettered part leans on the rest of its exercise, so it makes no card."""
    for exercise in bank.values():
        if exercise.topic == topic and isinstance(part := exercise.parts.get(""), Concept):
            yield _card(exercise.id, topic, "concept", *part.card())


def _formulas(topic: str) -> Iterator[Flashcard]:
    """Formulas that would have one front share a card."""
    groups: dict[tuple[str, str], list[NoteFormula]] = {}
    for each in stated(topic):
        front = each.name.partition("/")[0], PLAIN.symbol(each.equation.symbol)
        groups.setdefault(front, []).append(each)
    names: set[str] = set()
    for (method, left), group in groups.items():
        # One step may give two formulas, as the gain does for entropy and for the Gini index.
        name = group[0].name + f" {left}" * (group[0].name in names)
        names.add(name)
        asked = words("give-formulas", title=load_method(method).title, n=len(group))
        question: list[Block] = [
            Sentence(asked),
            Equation(group[0].equation.symbol, var("?", None)),
        ]
        answer: list[Block] = [each.equation for each in group]
        yield _card(f"formula/{name}", topic, "formula", question, answer)
