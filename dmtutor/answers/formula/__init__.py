"""A formula, compared by its meaning."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)


class Formula(Kind[str]):
    """A formula as text, compared by meaning.

    Each of `indexed`, such as p, stands for p_1 to p_size, and for p_i under `sum`.
    `where` defines symbols by the others, as {"p_2": "1 - p_1"}. A symbol takes any real value,
    unless it is in `positive`.
    """

    def __init__(
        self,
        symbols: Sequence[str] = (),
        indexed: Sequence[str] = (),
        size: int = 2,
        where: Mapping[str, str] | None = None,
        positive: Sequence[str] = (),
    ) -> None:
        self.symbols, self.indexed, self.size = symbols, indexed, size
        self.where, self.positive = where or {}, positive

    def form(self, step: Step) -> Text:
        from dmtutor.answers.formula.notations import typeset

        index = next((i for i in "kj" if any(f"{s}_{i}" in step.value for s in self.indexed)), "i")
        names = [*self.symbols, *(f"{name}_{index}" for name in self.indexed)]
        if not names:
            return words("forms.formula")
        symbols = [
            name if typeset(name) == name else words("also-typed", symbol=typeset(name), name=name)
            for name in names
        ]
        return words("forms.with-sums" if self.indexed else "forms.in-symbols", symbols=symbols)

    def read(self, text: str, step: Step) -> Reading:
        from dmtutor.answers.formula.meanings import contradicts, matching, meanings
        from dmtutor.answers.formula.notations import middle_sides

        found = meanings(text, self)
        if all(value is None for _, values in found for value in values):
            raise InputError(words("errors.no-value"))
        if any(contradicts(side, text, self) for side in middle_sides(text)):
            raise InputError(words("errors.two-formulas"))
        return Reading(text, str(matching(text, step.value, self) or found[0][0]))

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        from dmtutor.answers.formula.meanings import matching

        return matching(reading.value, value, self) is not None

    def spoiled(self, step: Step) -> Iterable[str]:
        yield f"2*({step.value}) + 1"

    def critique(self, reading: Reading, step: Step) -> str:
        negated = self.agrees(reading, f"-({step.value})", step)
        return str(words("wrong-sign")) if negated else ""

    def admits(self, answer: Any) -> bool:
        return False
