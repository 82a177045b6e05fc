"""The sheet on which a proof is written. It checks each formula as it is shown, and keeps count."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial, reduce
from typing import Any, Literal, NamedTuple

from dmtutor.core.blocks import Items, Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr, Operand
from dmtutor.core.text import Text, Title
from dmtutor.core.work import Work
from dmtutor.derivations import sympy_checks
from dmtutor.derivations.sympy_checks import Equality
from dmtutor.derivations.terms import Scope, as_term, defined, value
from dmtutor.derivations.typesetting import typeset

words = Catalogue(__file__)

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


class _Size(NamedTuple):
    name: Text | str
    indices: str
    values: Sequence[int]


class Proof(Work):
    def __init__(self, name: str, title: Text) -> None:
        super().__init__()
        self.name, self.title = name, title
        self.lines: list[Line] = []
        self._sizes: list[_Size] = []
        self._arguments: dict[str, tuple[Text, list[int]]] = {}
        """What is not checked, and the steps that rest on it."""
        self._step, self._step_title = 0, words("checks.claim")
        self._refuted = False

    def vary(self, name: Text | str, indices: str, *sizes: int) -> None:
        """The sizes at which sums over these indices are checked. Several names vary together."""
        self._sizes.append(_Size(name, indices, sizes))

    @contextmanager
    def stage(self, title: Title) -> Iterator[None]:
        self._step, self._step_title = self._step + 1, title
        with self.section(words.section("{n}-{id}", n=self._step, id=title.id, title=title)):
            yield

    def rests_on(self, argument: Text) -> None:
        """Names a piece of this step's reasoning that sympy does not check."""
        _, steps = self._arguments.setdefault(str(argument), (argument, []))
        steps.append(self._step)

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
        return sympy_checks.fact(gap, strict=bool({"<", ">"} & set(signs)))

    def refute(self, left: Expr, right: Expr) -> None:
        """Shows the sides of the claim for one case. If they differ there, the claim is false."""
        self._refuted = bool(value(left - right).is_nonzero)
        self._write([left, right], ["≠"], "verified" if self._refuted else "failed")

    def conclude(self, text: Text) -> None:
        super().conclude(words("checks.not-proved") if self._failed() else text)

    def finish(self) -> None:
        self.result = {"holds": None if self._failed() else not self._refuted, **self.result}
        with self.section(words.section("what-was-checked")):
            self.add(Items(list(self._what_was_checked())))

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
            test = partial(sympy_checks.is_zero, gap, where=where)
        elif sign == "≈":
            test = partial(sympy_checks.is_zero_to_first_order, gap, where=where, small=small)
        else:
            strict = sign in "<>"
            test = partial(
                sympy_checks.is_above_zero, gap, where=where, reason=ground, strict=strict
            )
        for scope in self._scopes():
            if not all(scope.cases(test)):
                return "failed"
            if not scope.used:
                return "verified"
        return "fixed-size"

    def _scopes(self) -> Iterator[Scope]:
        groups = [size.indices for size in self._sizes]
        for sizes in self._tried() or [()]:
            pairs = zip(groups, sizes, strict=True)
            yield Scope({index: n for indices, n in pairs for index in indices}, set())

    def _tried(self) -> list[tuple[int, ...]]:
        return list(zip(*(size.values for size in self._sizes), strict=True))

    def _write(self, terms: Sequence[Expr], signs: Sequence[str], basis: Basis) -> None:
        display = typeset(terms, signs)
        place = 1 + sum(line.step == self._step for line in self.lines)
        flat = " ".join(display.text.split())
        key = f"line.{self._step}.{place}"
        self.lines.append(Line(key, self._step, str(self._step_title), flat, display.latex, basis))
        self.add(display)
        if basis == "failed":
            self.add(Sentence(words("checks.line-failed"), "aside"))

    def _failed(self) -> bool:
        return any(line.basis == "failed" for line in self.lines)

    def _what_was_checked(self) -> Iterator[Text]:
        def steps(basis: Basis) -> list[int]:
            return sorted({line.step for line in self.lines if line.basis == basis})

        fixed = steps("fixed-size")
        if general := [step for step in steps("verified") if step not in fixed]:
            yield words("checks.in-full", steps=_step_numbers(general))
        if fixed:
            names, tried = tuple(size.name for size in self._sizes), self._tried()
            yield words(
                "checks.fixed-sizes",
                steps=_step_numbers(fixed),
                names=names if len(names) > 1 else names[0],
                sizes=[each if len(each) > 1 else each[0] for each in tried],
            )
        if self._arguments:
            arguments = [
                words("checks.argument", argument=argument, steps=_step_numbers(steps))
                for argument, steps in self._arguments.values()
            ]
            yield words("checks.unchecked", arguments=reduce(_joined, arguments))


def _step_numbers(steps: list[int]) -> Text:
    return words("checks.steps", n=len(steps), numbers=steps)


def _joined(earlier: Text, last: Text) -> Text:
    return words("checks.arguments", earlier=earlier, last=last)
