# mypy: ignore-errors
# OLD
"""The steps of a proof, by their letters, in any order in which each follows what it needs."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from dmtutor.answers import Reader, Reading
from dmtutor.answers._wording import as_on_paper
from dmtutor.answers.subset import names_in
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import keyed
from dmtutor.core.steps import Step
from dmtutor.core.text import Text


class ProofOrder(Kind):
    """`needs` gives each true step the steps that it uses. The `false` ones are to be left out."""

    reader = "proof_order"

    def __init__(self, needs: Mapping[str, Collection[str]], false: Collection[str]) -> None:
        self.needs, self.false = needs, false
        self.letters = sorted([*needs, *false])

    def admits(self, answer: Any) -> bool:
        return False

    def too_early(self, order: Sequence[str]) -> list[str]:
        """The steps that stand before one that they use."""
        return [
            letter
            for i, letter in enumerate(order)
            if set(self.needs.get(letter, ())) & set(order[i + 1 :])
        ]


def _kind(step: Step) -> ProofOrder:
    assert isinstance(step.kind, ProofOrder)
    return step.kind


class _ProofOrder(Reader):
    def form(self, step: Step) -> str:
        letters = _kind(step).letters
        return f"letters from {letters[0]} to {letters[-1]}, in the order of your proof"

    @as_on_paper
    def read(self, text: str, step: Step) -> Reading:
        text = keyed(text).translate(str.maketrans("-.⇒=", "    "))
        try:
            order = tuple(names_in(text, _kind(step).letters))
        except InputError:
            order = ()
        if not order:
            raise InputError("That is not a list of these steps.")
        if twice := [letter for letter in order if order.count(letter) > 1]:
            raise InputError(f"{twice[0]} is there twice.")
        return Reading(order, self.write(order, step))

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        """A value with a false step stands for every answer whose first false step it is."""
        kind = _kind(step)
        given, wanted = ([x for x in each if x in kind.false] for each in (reading.value, value))
        if given or wanted:
            return given[:1] == wanted[:1]
        return set(reading.value) == set(value) and not kind.too_early(reading.value)

    def write(self, value: Any, step: Step) -> str:
        return ", ".join(value)

    def spoiled(self, step: Step) -> Iterable[str]:
        yield self.write(step.value[:-1], step)

    def critique(self, reading: Reading, step: Step) -> str:
        kind, remarks = _kind(step), []
        if sum(letter in kind.false for letter in reading.value) > 1:
            remarks.append(Text("It is not your only false step."))
        if missing := len(kind.needs.keys() - set(reading.value)):
            remarks.append(Text("{n:step|steps} of the proof {n:?is|are} missing.", n=missing))
        if early := kind.too_early(reading.value):
            template = "{letter} comes too early: it uses a step that you put after it."
            remarks.append(Text(template, letter=early[0]))
        return " ".join(map(str, remarks))


READER = _ProofOrder()
