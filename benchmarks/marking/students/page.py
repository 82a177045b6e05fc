"""The paper on which a student works."""

from collections.abc import Sequence
from random import Random
from typing import Any

from benchmarks.marking.numerals import to_decimals


class Page:
    """`page(x)` writes a number, vector or matrix down, and gives back what was written.

    With a name, as in `page(x, "gain", "wind")`, it is the answer to that step.
    Without `decimals`, nothing is rounded.
    """

    def __init__(self, decimals: Sequence[int] = (), rng: Random | None = None) -> None:
        self._decimals, self._rng = decimals, rng or Random(0)
        self.stage = ""
        self.choices: dict[str, Any] = {}
        """The right answers that cannot be rounded, such as choices and counts, by step."""
        self.names: list[str] = []
        """Of all steps."""
        self.written: dict[str, Any] = {}
        self.shown: dict[str, Any] = {}
        """What the calculator showed before the answer was written down."""

    def __call__(self, x: Any, *name: object) -> Any:
        text = _each(self._write, x)
        if name:
            key = self._key(name)
            self.written[key], self.shown[key] = text, _each(float, x)
        return _each(float, text)

    def repeat(self, name: str, earlier: str) -> None:
        """An answer that is copied from an earlier one."""
        for numbers in (self.written, self.shown):
            numbers[self.stage + name] = numbers[self.stage + earlier]

    def told(self, *name: object) -> Any:
        """A choice or a count, which the student gets right. None if there is no such step."""
        return self.choices.get(self._key(name))

    def names_under(self, *name: object) -> list[str]:
        """What the steps whose names begin so are about, such as the conditions of a rule."""
        start = f"{self._key(name)}."
        return [each.removeprefix(start) for each in self.names if each.startswith(start)]

    def _key(self, name: Sequence[object]) -> str:
        return self.stage + ".".join(map(str, name))

    def _write(self, x: Any) -> str:
        return to_decimals(x, self._rng.choice(self._decimals)) if self._decimals else str(float(x))


def _each(function: Any, x: Any) -> Any:
    return [_each(function, each) for each in x] if isinstance(x, list | tuple) else function(x)
