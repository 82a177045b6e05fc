"""The sentences and tables of a run of the perceptron rule."""

from collections.abc import Iterator, Mapping
from typing import Any

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.numbers import Number
from dmtutor.core.text import Text, exact
from dmtutor.core.work import Work, narration
from dmtutor.methods.perceptron import plane
from dmtutor.methods.perceptron.hulls import is_separable
from dmtutor.methods.perceptron.perceptron.run import Run, Update
from dmtutor.methods.perceptron.points import Points, Weights
from dmtutor.methods.perceptron.rule import Rule, explain

words = Catalogue(__file__)


class Sides(Mapping[str, Number]):
    """d·(⟨w, x⟩ + b) by the row's name. Only that of a wrongly chosen row is ever calculated."""

    def __init__(self, points: Points, names: list[str], line: Weights) -> None:
        self._points, self._names, self._line = points, names, line

    def __getitem__(self, name: str) -> Number:
        if name not in self._names:
            raise KeyError(name)
        side: Number = self._points.side(
            self._names.index(name), self._line.w, self._line.b
        ).value()
        return side

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


@narration
def the_rule(work: Work, rule: Rule) -> None:
    with work.section(words.section("the-rule")):
        explain(work, rule)
        work.erratum(words("strict-test"))


@narration
def error(work: Work, rule: Rule, k: int, line: Weights, row: int) -> None:
    """Why this row needs an update."""
    side = rule.points.side(row, line.w, line.b)
    work.say(words("error", k=k, formula=side, side=side.value(), **rule.facts(line, row)))


@narration
def updates(work: Work, points: Points, run: Run) -> None:
    def cells(update: Update) -> list[Any]:
        k, before, row, after = update
        side = points.side(row, before.w, before.b).value()
        numbers = points.x(row), points.classes[row], side, after.w, after.b
        return [k, points.name(row), *map(exact, numbers)]

    work.say(words("one-line-each" if run.updates else "no-update"))
    if run.updates:
        update, row, new_w, new_b = words.each("columns", "update", "row", "new-w", "new-b")
        work.table([update, row, "x", "d", plane.SIDE, new_w, new_b], run.updates, cells)


def facts(points: Points, run: Run) -> dict[str, Any]:
    """For the questions on the end of the run."""
    last = words("no-update")
    if run.updates:
        _, before, row, _ = run.updates[-1]
        last = words("last-update", row=points.name(row), w=before.w, b=before.b)
    return {"last": last, "w": run.line.w, "b": run.line.b, "updates": len(run.updates)}


@narration
def outcome(work: Work, rule: Rule, run: Run, separates: bool) -> None:
    points, w, b = rule.points, run.line.w, run.line.b
    with work.section(words.section("the-outcome")):
        if run.halts:
            plane.sides(work, points, range(points.n), w, b)
            work.conclude(_stops(points, run, separates))
        elif run.repeats is not None:
            work.conclude(_repeats(points, run, run.repeats))
        else:
            work.conclude(_cut_off(rule, run, work.once(is_separable, points)))
        plane.plot(work, points, w if run.halts else (), b)


def _stops(points: Points, run: Run, separates: bool) -> Text:
    w, b = run.line.w, run.line.b
    if separates:
        id = "conclusions.separates" if any(w) else "conclusions.one-class"
    else:
        id = "conclusions.stops-unseparated"
    return words(id, k=len(run.updates), w=w, b=b, line=plane.equation(points, w, b))


def _repeats(points: Points, run: Run, earlier: int) -> Text:
    id = "conclusions.repeats" if earlier else "conclusions.repeats-from-start"
    k, w, b, row = len(run.updates), run.line.w, run.line.b, points.name(run.next_row)
    return words(id, k=k, w=w, b=b, row=row, earlier=earlier, period=k - earlier)


def _cut_off(rule: Rule, run: Run, separable: bool) -> Text:
    if separable:
        id = "conclusions.would-stop"
    else:
        id = "conclusions.never-separates" if rule.strict else "conclusions.would-never-stop"
    return words(id, k=len(run.updates), w=run.line.w, b=run.line.b)
