"""The words of an exercise's author, in which mathematics stands between dollar signs."""

from dmtutor.core.blocks import Sentence
from dmtutor.core.text import Text
from dmtutor.data.yaml_file import Node


def authored(text: str) -> Text:
    """To be shown. It has no fields: a brace is a brace."""
    return Text(text.strip().replace("{", "{{").replace("}", "}}"))


def unmarked(text: str) -> str:
    """Without the dollar signs of its mathematics: to be searched, or compared with an answer."""
    return str(authored(text)) if "$" in text else text


def paragraphs(node: Node | None) -> list[Sentence]:
    """One, or a list of them."""
    return [Sentence(authored(text)) for text in node.texts()] if node else []
