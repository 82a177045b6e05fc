# mypy: ignore-errors
# OLD
"""The steps from a covariance matrix to its eigenvalues and principal components."""

from functools import partial
from typing import Any

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, Real
from dmtutor.core.blocks import Equation
from dmtutor.core.compare import close
from dmtutor.core.formula import Expr, cells, named, norm, sqrt, var
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.pca._eigen import Spectrum, is_about_unit, is_diagonal, suits_hand

SHOWN = 6

TRACE = Quantity("tr C", "What is the trace of the covariance matrix?", "Add up its diagonal.")
DETERMINANT = Quantity(
    "det C", "What is the determinant of the covariance matrix?", "Multiply crosswise and subtract."
)
EIGENVALUES = Quantity(
    "λ",
    "What are the eigenvalues of the covariance matrix, largest first?",
    "They are the variances along the principal directions.",
    NON_NEGATIVE,
    rule="Solve det(C − λI) = 0. For two attributes that is λ² − tr C·λ + det C = 0.",
)
FOUND_EIGENVALUES = EIGENVALUES._replace(working="Solve det(C − λI) = 0 for C = {c:short}.")
COMPONENT = Quantity(
    "v_{k}",
    "What is principal component {k}, as a vector of length 1? Either sign is right.",
    "It is an eigenvector of the covariance matrix. The first has the largest eigenvalue, "
    "and each is orthogonal to the others.",
    Real(-1, 1),
    rule="Solve (C − λI)·v = 0, then divide v by its length.",
    working="Solve (C − λI)·v = 0 for C = {c:short} and λ = {value}.",
)
COMPONENTS = Quantity(
    "",
    "What are the principal components, as rows of length 1, largest eigenvalue first?",
    COMPONENT.idea,
    COMPONENT.kind,
    COMPONENT.rule,
    "Solve (C − λI)·v = 0 for C = {c:short} and each λ of {values}.",
)

SMALLEST = Mistake(
    "smallest-first",
    "beginning with the smallest eigenvalue",
    "The first component has the most variance, and so the largest eigenvalue.",
)
NOT_UNIT = Mistake(
    "not-unit",
    "leaving an eigenvector at another length than 1",
    "The direction is right. Divide it by its length.",
    at=("component.*", "components"),
)


def find_eigenvalues(work: Work, c: Matrix, spectrum: Spectrum) -> Vector:
    formula: Any = spectrum.values
    if by_hand := work.decide(suits_hand(c)):
        (c11, c12), (c21, c22) = (
            [var(f"c_{i + 1}{j + 1}", c[i][j]) for j in (0, 1)] for i in (0, 1)
        )
        work.say("They solve det(C − λI) = 0, which is λ² − tr C·λ + det C = 0.")
        trace = var("tr C", work.step("trace", TRACE, c11 + c22))
        det = var("det C", work.step("determinant", DETERMINANT, c11 * c22 - c12 * c21))
        root = sqrt(trace**2 - 4 * det)
        solved = "(tr C ± √((tr C)² − 4·det C))/2"
        formula = named(solved, cells([(trace + root) / 2, (trace - root) / 2]))
    elif is_diagonal(c):
        work.say("The matrix is diagonal, so its eigenvalues are the entries on the diagonal.")
    else:
        work.say("They solve det(C − λI) = 0. Here they are found numerically.")
    quantity = EIGENVALUES if by_hand else FOUND_EIGENVALUES
    rising = {SMALLEST: spectrum.values[::-1]}
    values: Vector = work.step("eigenvalues", quantity, formula, instead=rising, c=c)
    return values


def find_components(work: Work, c: Matrix, spectrum: Spectrum, values: Vector) -> Matrix:
    by_hand = work.decide(suits_hand(c) and not is_diagonal(c))
    work.say(
        "Each is a solution v of (C − λI)·v = 0, scaled to length 1. The first row of that "
        "system is solved by u = (c₁₂, λ − c₁₁), or by −u."
        if by_hand
        else "Each is a solution v of (C − λI)·v = 0, scaled to length 1."
    )
    found: list[Vector] = []
    order: list[int] = []
    for k, value in enumerate(values):
        order.append(index := len(c) - 1 - k if work.makes(SMALLEST) else k)
        tied = [j for j in range(k) if spectrum.are_tied(index, order[j])]
        formula: Any = spectrum.vector(index, [found[j] for j in tied])
        # Until the student has settled a tied component, any vector can still be the next.
        taken = [found[j] for j in tied if _is_given(work, j)]
        ties = partial(spectrum.nearest, index, taken=taken)
        with work.quiet(not work.within(k, SHOWN)):
            if by_hand and index == k:
                formula = _from_first_row(work, c, value, k)
                if not close(value, spectrum.values[k]):
                    ties = partial(_opposite, formula.value())
            if work.makes(NOT_UNIT):
                formula, ties = (2,) * len(c), partial(_stretched, spectrum, index)
            fields: dict[str, Any] = {"k": k + 1, "c": c, "value": value}
            found.append(work.step(("component", k + 1), COMPONENT, formula, ties=ties, **fields))
    _make_room(work, spectrum, found)
    if not work.within(len(c) - 1, SHOWN):
        work.aside("The later components are left out. --full shows all.")
    work.convention("a component's sign is arbitrary. Here its first non-zero entry is positive.")
    unit = not work.makes(NOT_UNIT)
    each = partial(_nearest_rows, spectrum, unit)
    rows = tuple(found) if unit else ((2,) * len(c),) * len(c)
    components: Matrix = work.step("components", COMPONENTS, rows, ties=each, c=c, values=values)
    return components


def _is_given(work: Work, k: int) -> bool:
    return work.is_given("component", str(k + 1))


def _make_room(work: Work, spectrum: Spectrum, found: list[Vector]) -> None:
    """A tied component that was not asked turns away from those that the student gave later."""
    given = [k for k in range(len(found)) if _is_given(work, k)]
    for k in range(len(found)):
        if k not in given and any(j > k and spectrum.are_tied(k, j) for j in given):
            others = [j for j in sorted({*range(k), *given}) if spectrum.are_tied(k, j)]
            found[k] = spectrum.vector(k, [found[j] for j in others])


def _from_first_row(work: Work, c: Matrix, value: Number, k: int) -> Expr:
    solution = cells([var("c_12", c[0][1]), var("λ", value) - var("c_11", c[0][0])])
    shown = named("(c_12, λ_{k} − c_11)", solution, k=k + 1)
    u = -shown if c[0][1] < 0 else shown
    work.add(Equation(Text("u"), u, u.value()))
    return var("u", u.value()) / norm(var("u", u.value()))


def _opposite(v: Vector, answer: Any) -> list[Vector]:
    return [tuple(-x for x in v)]


def _stretched(spectrum: Spectrum, k: int, answer: Vector) -> list[Vector]:
    return [] if is_about_unit(answer) else spectrum.nearest(k, answer, unit=False)


def _nearest_rows(spectrum: Spectrum, unit: bool, answer: Matrix) -> list[Matrix]:
    rows = tuple(v for k, row in enumerate(answer) for v in spectrum.nearest(k, row, unit))
    if len(rows) != len(answer) or (not unit and all(map(is_about_unit, answer))):
        return []
    products = np.array(rows, float) @ np.array(rows, float).T
    return [rows] if not unit or abs(products - np.eye(len(rows))).max() < 0.03 else []
