# mypy: ignore-errors
# OLD
"""The forms of a concept question: options, an order, pairs, a term and an open answer."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple

from dmtutor.answers.arrangement import Arrangement
from dmtutor.answers.checklist import MOST_POINTS, Checklist
from dmtutor.answers.options import OneOption, SomeOptions
from dmtutor.answers.term import Term, Vocabulary
from dmtutor.core.blocks import Block, Items, Sentence
from dmtutor.core.kinds import Kind
from dmtutor.data.yaml_file import Node

Fields = Mapping[str, Node]
VERDICTS = ("True", "False")


class Form(NamedTuple):
    exhibits: Sequence[Block]
    prompt: str
    kind: Kind
    value: Any
    nudge: str
    """The second hint: a piece of the answer."""
    answer: Sequence[Block]
    """In words that stand without the letters."""
    afterword: Sequence[Block] = ()


def line(node: Node) -> str:
    if not node.text().strip():
        raise node.error("This is empty. Fill it in.")
    return " ".join(node.text().split())


def _lines(node: Node, entries: Sequence[Node], least: int) -> list[str]:
    texts = list(map(line, entries))
    if not least <= len(set(texts)) == len(texts) <= MOST_POINTS:
        raise node.error(f"Give {least} to {MOST_POINTS} entries, all different.")
    return texts


def _mapped(node: Node) -> dict[str, str]:
    return {" ".join(key.split()): line(value) for key, value in node.mapping().items()}


def _lettered(texts: Sequence[str], rng: Random, muddled: bool = False) -> dict[str, str]:
    """The letter of each text, in alphabetical order. `muddled` rules out the order given."""
    shuffled = rng.sample(texts, len(texts))
    while muddled and shuffled == list(texts):
        rng.shuffle(shuffled)
    return dict(zip(shuffled, ascii_uppercase, strict=False))


def _texts(letters: Mapping[str, str]) -> dict[str, str]:
    return {letter: text for text, letter in letters.items()}


def _listed(letters: Mapping[str, str]) -> Items:
    return Items(list(letters), [f"{letter})" for letter in letters.values()])


def _numbered(texts: Sequence[str]) -> Items:
    return Items(texts, [f"{i + 1}." for i in range(len(texts))])


def verdict(option: str) -> str:
    return option.partition(",")[0]


def _options(fields: Fields, rng: Random) -> Form:
    if "wrong" not in fields:
        raise fields["right"].error("The key “wrong” is missing. Add the wrong options.")
    right, wrong = _lines(fields["right"], fields["right"].entries(), 1), _mapped(fields["wrong"])
    if not wrong or set(right) & set(wrong) or len(right) + len(wrong) > MOST_POINTS:
        raise fields["wrong"].error(f"Give 2 to {MOST_POINTS} options in all, each once.")
    if "claim" in fields and {verdict(text) for text in (*right, *wrong)} != set(VERDICTS):
        raise fields["claim"].error("Begin each option with “True,” or “False,”, and use both.")
    letters = _lettered([*right, *wrong], rng)
    texts = _texts(letters)
    faults = {letter: wrong[text] for letter, text in texts.items() if text in wrong}
    several, ruled_out = len(right) > 1, rng.choice(list(faults))
    return Form(
        [_listed(letters)],
        "Which options are right?" if several else "Which option is right?",
        SomeOptions(texts, faults) if several else OneOption(texts, faults),
        tuple(sorted(letters[text] for text in right)),
        f"It is not {ruled_out}. {faults[ruled_out]}",
        [Items(right) if several else Sentence(right[0], "conclusion")],
        [
            Sentence("Why not the others:"),
            Items(
                [f"“{texts[x]}” {fault}" for x, fault in faults.items()], [f"{x})" for x in faults]
            ),
        ],
    )


def _order(fields: Fields, rng: Random) -> Form:
    stages = _lines(fields["order"], fields["order"].entries(), 3)
    letters = _lettered(stages, rng, muddled=True)
    order = tuple(letters[stage] for stage in stages)
    kind, nudge = Arrangement(_texts(letters), matched=False), f"It begins with {order[0]}."
    return Form([_listed(letters)], "In what order?", kind, order, nudge, [_numbered(stages)])


def _pairs(fields: Fields, rng: Random) -> Form:
    pairs = _mapped(fields["pairs"])
    _lines(fields["pairs"], list(fields["pairs"].mapping().values()), 3)
    left = rng.sample(list(pairs), len(pairs))
    letters = _lettered([pairs[each] for each in left], rng, muddled=True)
    partners = tuple(letters[pairs[each]] for each in left)
    return Form(
        [_numbered(left), _listed(letters)],
        "Which letter goes with each number?",
        Arrangement(_texts(letters), matched=True),
        partners,
        f"1 goes with {partners[0]}.",
        [Items([f"{each}: {pairs[each]}" for each in left])],
    )


def _term(fields: Fields, rng: Random) -> Form:
    from dmtutor.bank.glossary import glossary, term_names, terms_named

    names = _lines(fields["term"], fields["term"].entries(), 1)
    entry = glossary().get(names[0]) or next(iter(terms_named(names[0], exactly=True)), None)
    name = entry.name if entry else names[0]
    translated = [each for n in names for e in terms_named(n, exactly=True) for each in e.names]
    wrong = _mapped(fields["wrong"]) if "wrong" in fields else {}
    right = [(each, name) for each in (*names, *translated)]
    vocabulary = Vocabulary([*right, *term_names(), *zip(wrong, wrong, strict=True)])
    faults = {each.name: f"It means: {each.meaning}" for each in glossary().values()}
    faults |= {vocabulary.meant(text) or text: fault for text, fault in wrong.items()}
    abroad = f" (Czech: {entry.shown('cs')[0]}; Polish: {entry.shown('pl')[0]})" if entry else ""
    nudge = f"In English it begins with “{name[: 1 + len(name) // 6]}”."
    answer = [Sentence(name + abroad, "conclusion")]
    return Form([], "What is the term?", Term(vocabulary, faults), name, nudge, answer)


def _points(fields: Fields, rng: Random) -> Form:
    kind = Checklist(_lines(fields["points"], fields["points"].entries(), 2))
    prompt = "Which points of the checklist does your answer make?"
    nudge = f"A full answer makes {len(kind.points)} points. The first: {kind.points[0]}"
    return Form([], prompt, kind, kind.numbers, nudge, [_numbered(kind.points)])


FORMS: dict[str, Callable[[Fields, Random], Form]] = {
    "right": _options,
    "order": _order,
    "pairs": _pairs,
    "term": _term,
    "points": _points,
}
