# mypy: ignore-errors
# OLD
"""The sheet on which a proof is written. It checks each formula as it is shown, and keeps count."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal, NamedTuple

from dmtutor.core.blocks import Items, Sentence
from dmtutor.core.formula import Expr, Operand
from dmtutor.core.text import Text, written
from dmtutor.core.work import Work
from dmtutor.derivations import _algebra
from dmtutor.derivations._algebra import Equality
from dmtutor.derivations._terms import Scope, as_term, defined, value
from dmtutor.derivations._typesetting import typeset

Basis = Literal["definition", "assumed", "argued", "verified", "fixed-size", "failed"]
_WEAKEST_FIRST: tuple[Basis, ...] = ("failed", "fixed-size", "verified", "argued", "assumed")
Link = str | tuple[str, Expr | Literal["assumed", "argued"]]
"""A sign, or a sign and its ground: a sum of weighted facts, a hypothesis, or the words before."""


class Line(NamedTuple):
    key: str
    step: int
    title: str
    formula: str
    latex: str
    basis: Basis


class Proof(Work):
    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.name, self.title = name, title
        self.lines: list[Line] = []
        self._sizes: dict[str, tuple[str, Sequence[int]]] = {}
        self._arguments: dict[str, list[int]] = {}
        self._step, self._step_title = 0, "The claim"
        self._refuted = False

    def vary(self, name: str, indices: str, *sizes: int) -> None:
        """The sizes at which sums over these indices are checked. Several names vary together."""
        self._sizes[name] = (indices, sizes)

    @contextmanager
    def stage(self, title: str) -> Iterator[None]:
        self._step, self._step_title = self._step + 1, title
        with self.section("{n}. {title}", n=self._step, title=title):
            yield

    def rests_on(self, argument: str) -> None:
        """Names a piece of this step's reasoning that sympy does not check."""
        self._arguments.setdefault(argument, []).append(self._step)

    def define(self, shown: str, definition: Expr) -> Expr:
        term = defined(shown, definition)
        self._write([term, definition], ["="], "definition")
        return term

    def suppose(self, left: Expr, right: Operand) -> Equality:
        self._write([left, as_term(right)], ["="], "assumed")
        return Equality(left, right)

    def show(
        self, *chain: Operand | Link, where: Sequence[Equality] = (), small: Sequence[Expr] = ()
    ) -> Expr:
        """Writes term, link, term, … and checks each link. Returns first against last as a fact.

        `where` are the conditions that the links may use. ≈ is equality to first order in `small`.
        """
        parts: Any = chain
        terms = [as_term(each) for each in parts[::2]]
        links = [(each, None) if isinstance(each, str) else each for each in parts[1::2]]
        bases = [
            self._basis(left, sign, right, ground, where, small)
            for left, (sign, ground), right in zip(terms, links, terms[1:], strict=False)
        ]
        signs = [sign for sign, _ in links]
        rising, falling = bool({"≤", "<"} & set(signs)), bool({"≥", ">"} & set(signs))
        assert not (rising and falling), "a chain that turns round says nothing of its ends"
        self._write(terms, signs, min(bases, key=_WEAKEST_FIRST.index))
        gap = terms[-1] - terms[0] if rising else terms[0] - terms[-1]
        return _algebra.fact(gap, strict=bool({"<", ">"} & set(signs)))

    def refute(self, left: Expr, right: Expr) -> None:
        """Shows the sides of the claim for one case. If they differ there, the claim is false."""
        self._refuted = bool(value(left - right).is_nonzero)
        self._write([left, right], ["≠"], "verified" if self._refuted else "failed")

    def conclude(self, template: str, /, **fields: Any) -> None:
        if self._failed():
            template, fields = "SymPy did not confirm every step, so nothing is proved.", {}
        super().conclude(template, **fields)

    def finish(self) -> None:
        self.result = {"holds": None if self._failed() else not self._refuted, **self.result}
        with self.section("What was checked"):
            self.add(Items(list(self._account())))

    def _basis(
        self,
        left: Expr,
        sign: str,
        right: Expr,
        ground: Any,
        where: Sequence[Equality],
        small: Sequence[Expr],
    ) -> Basis:
        if isinstance(ground, str):
            return "assumed" if ground == "assumed" else "argued"
        gap = right - left if sign in "≤<" else left - right
        if sign == "=":
            test = partial(_algebra.is_zero, gap, where=where)
        elif sign == "≈":
            test = partial(_algebra.is_zero_to_first_order, gap, where=where, small=small)
        else:
            strict = sign in "<>"
            test = partial(_algebra.is_above_zero, gap, where=where, reason=ground, strict=strict)
        for scope in self._scopes():
            if not all(scope.cases(test)):
                return "failed"
            if not scope.used:
                return "verified"
        return "fixed-size"

    def _scopes(self) -> Iterator[Scope]:
        groups = [indices for indices, _ in self._sizes.values()]
        for sizes in self._tried() or [()]:
            pairs = zip(groups, sizes, strict=True)
            yield Scope({index: n for indices, n in pairs for index in indices}, set())

    def _tried(self) -> list[tuple[int, ...]]:
        return list(zip(*(sizes for _, sizes in self._sizes.values()), strict=True))

    def _write(self, terms: Sequence[Expr], signs: Sequence[str], basis: Basis) -> None:
        display = typeset(terms, signs)
        place = 1 + sum(line.step == self._step for line in self.lines)
        flat = " ".join(display.text.split())
        key = f"line.{self._step}.{place}"
        self.lines.append(Line(key, self._step, self._step_title, flat, display.latex, basis))
        self.add(display)
        if basis == "failed":
            self.add(Sentence("SymPy could not confirm this line.", "aside"))

    def _failed(self) -> bool:
        return any(line.basis == "failed" for line in self.lines)

    def _account(self) -> Iterator[Text]:
        def steps(basis: Basis) -> list[int]:
            return sorted({line.step for line in self.lines if line.basis == basis})

        fixed = steps("fixed-size")
        if general := [step for step in steps("verified") if step not in fixed]:
            yield Text("SymPy verified the working of {steps} in full.", steps=_named(general))
        if fixed:
            names, tried = tuple(self._sizes), self._tried()
            yield Text(
                "SymPy verified the working of {steps} for all values of the symbols, but for "
                "fixed sizes only: {names} = {sizes}. That it goes the same way at any size is "
                "argument.",
                steps=_named(fixed),
                names=names if len(names) > 1 else names[0],
                sizes=[each if len(each) > 1 else each[0] for each in tried],
            )
        if arguments := [f"{what} ({_named(at)})" for what, at in self._arguments.items()]:
            yield Text("Argument, which SymPy does not check: {all}.", all="; ".join(arguments))


def _named(steps: list[int]) -> str:
    return f"{'step' if len(steps) == 1 else 'steps'} {written(steps)}"
