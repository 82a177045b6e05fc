# mypy: ignore-errors
# OLD
"""The linear score of each class, from the priors, the means and the pooled covariance."""

from functools import partial
from typing import Any

from dmtutor.answers.number import PROBABILITY
from dmtutor.core.arithmetic import subtract, total
from dmtutor.core.blocks import Equation
from dmtutor.core.formula import Expr, cells, dot, log, named, var
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows, is_small
from dmtutor.methods.regression import _shortcuts
from dmtutor.methods.regression._classes import Classes
from dmtutor.methods.regression._linear import cramer, determinant, solved
from dmtutor.methods.regression._model import NOT_CENTRED, linear_text

SHOWN = 6
_WORKED = 2
Discriminant = tuple[Vector, Number]

PRIOR = Quantity(
    "P({c})", "What is the prior of class {c}?", "It is its share of the rows.", PROBABILITY
)
MEAN = Quantity(
    "μ({c})", "What is the mean of {names} in class {c}?", "Average the rows of that class alone."
)
SCATTER = Quantity(
    "S({c})",
    "What are the sums of products of the deviations of {names} in class {c}, from its own mean?",
    "Centre the rows of the class. Then multiply two columns row by row, and add up.",
    rule="S_ij = Σ (x_i − μ_i)·(x_j − μ_j), over the rows of the class",
    working="Take the deviations from {mean}.",
)
COVARIANCE = Quantity(
    "C",
    "What is the pooled {what} of {names}, dividing by {divisor}?",
    "Measure each row from the mean of its own class, and average over all rows.",
    rule="Add up the products of the deviations in all classes, and divide by {divisor}.",
    working="Divide {sums} by {by}.",
)
WEIGHTS = Quantity(
    "w({c})",
    "What is w, the weight on {names}, for class {c}?",
    "It is the mean of the class, corrected for how the attributes vary within the classes.",
    rule="w = C⁻¹·μ",
    working="Solve C·w = μ, with C = {covariance} and μ = {mean}.",
)
BIAS = Quantity(
    "b({c})",
    "What is the constant term b of class {c}, with the natural logarithm?",
    "A class is favoured by being common, and set back by half its own mean's weighted sum.",
)

NO_COVARIANCE = Mistake(
    "covariance-ignored", "taking the mean itself as the weights", "Multiply it by C⁻¹."
)
NOT_INVERTED = Mistake("not-inverted", "multiplying by C", "It is the inverse of C that is needed.")
NO_PRIOR = Mistake("prior-left-out", "leaving out the prior", "Add the logarithm of the prior.")
NO_HALF = Mistake("half-left-out", "leaving out the factor 1/2", "Only half of ⟨w, μ⟩ is taken.")
MISTAKES = (NOT_CENTRED, NO_COVARIANCE, NOT_INVERTED, NO_PRIOR, NO_HALF)


def discriminants(
    work: Work, classes: Classes, names: list[str], divisor: str
) -> tuple[Matrix, list[Discriminant]]:
    """The pooled covariance matrix, and each class's weights and constant term."""
    with work.section("Priors, means and the pooled covariance"):
        priors, means, scatters = zip(*_summaries(work, classes, names), strict=True)
        covariance = _pooled(work, scatters, len(classes.codes), divisor, names)
    with work.section("The discriminant functions"):
        work.say("Each class's weights solve C·w = μ, so that w = C⁻¹·μ.")
        if len(names) == 2:
            det = determinant("C", covariance)
            work.add(Equation(Text("det C"), det, det.value()))
        functions = []
        for i, summary in enumerate(zip(classes.names, priors, means, strict=True)):
            with work.quiet(not work.within(i, SHOWN)):
                functions.append(_function(work, *summary, covariance, names))
        if len(functions) == 2:
            _state_boundary(work, classes, functions, names)
    return covariance, functions


def _array_step(work: Work, key: Any, quantity: Quantity, formula: Any, **more: Any) -> Any:
    """With one attribute, a vector or a matrix is asked and shown as the number in it."""
    if len(more["labels"][0]) > 1:
        return work.step(key, quantity, formula, **more)
    depth = len(more.pop("labels"))
    slips = {mistake: partial(_entry, slip) for mistake, slip in more.pop("instead", {}).items()}
    fields = {name: value if name == "ties" else _entry(value) for name, value in more.items()}
    value = work.step(key, quantity, _entry(formula), instead=slips, **fields)
    return (value,) if depth == 1 else ((value,),)


def _entry(array: Any) -> Any:
    array = array() if callable(array) else array
    if isinstance(array, Expr) and array.op == "cells":
        return _entry(array.args[0])
    return _entry(array[0]) if type(array) is tuple else array


def _summaries(work: Work, classes: Classes, names: list[str]) -> list[tuple[Any, Any, Any]]:
    n, m = classes.x.shape
    found = []
    for i, (c, columns) in enumerate(zip(classes.names, classes.columns, strict=True)):
        rows = Rows(work, columns, is_small(n, m))
        fields: dict[str, Any] = {"c": c, "names": names}
        with work.quiet(not work.within(i, SHOWN)):
            prior = work.step(("prior", c), PRIOR, var("n_c", rows.n) / var("n", n), c=c)
            mean = _array_step(work, ("mean", c), MEAN, rows.means("n_c"), labels=[names], **fields)
            with work.quiet(m > _WORKED and not work.full):
                sums = rows.products if m <= _WORKED else rows.scatter
                slip = {NOT_CENTRED: lambda sums=sums: sums((0,) * m)}
                fields |= {"instead": slip, "labels": [names] * 2, "mean": mean}
                fields |= (
                    _shortcuts.for_matrix(rows, mean, m) if m > 1 else rows.shortcut(0, 0, mean)
                )
                found.append(
                    (prior, mean, _array_step(work, ("scatter", c), SCATTER, sums(mean), **fields))
                )
    if not work.within(len(found) - 1, SHOWN):
        work.aside("The working for the later classes is left out. --full shows all.")
    return found


def _pooled(
    work: Work, scatters: tuple[Matrix, ...], n: int, divisor: str, names: list[str]
) -> Any:
    by = var("n", n) if divisor == "n" else var("n", n) - var("K", len(scatters))
    sums = total(*scatters)
    work.say(
        "S(c) sums the products of the deviations from the mean of class c. Those of the "
        "K = {k} classes are added up and divided by {by}.",
        k=len(scatters),
        by=by,
    )
    formula: Any = (var("S", sums) / by).value()
    if len(names) <= _WORKED:
        formula = cells(cells(var("Σ S(c)", x) / by for x in row) for row in sums)
    fields: dict[str, Any] = {"names": names, "divisor": by, "sums": sums, "by": by.value()}
    fields["what"] = "covariance matrix" if len(names) > 1 else "variance"
    with work.quiet(not work.within(len(names) - 1, SHOWN)):
        covariance = _array_step(
            work, "covariance", COVARIANCE, formula, labels=[names] * 2, **fields
        )
    if not work.within(len(names) - 1, SHOWN):
        work.aside("C is too wide to show. --full shows it.")
    work.convention(
        "the divisor is {by}. Many books and R's lda divide by {other}. That rescales the weights, "
        "and moves a boundary only between classes with unequal priors."
        if divisor == "n"
        else "the divisor is {by}, as in R's lda. The tutor's default is n.",
        by=by,
        other="n − K",
    )
    return covariance


def _function(
    work: Work, c: str, prior: Number, mean: Vector, covariance: Matrix, names: list[str]
) -> Discriminant:
    def uninverted() -> Vector:
        return tuple(dot(var("C", row), var("μ", mean)).value() for row in covariance)

    slips: dict[Mistake, Any] = {NO_COVARIANCE: mean, NOT_INVERTED: uninverted}
    fields: dict[str, Any] = {"c": c, "covariance": covariance, "mean": mean, "labels": [names]}
    fields["names"] = names
    w = _array_step(
        work, ("weights", c), WEIGHTS, _weights(covariance, mean), instead=slips, **fields
    )
    own, favour = dot(var("w", w), var("μ", mean)), log(var("P", prior), "ln")
    slips = {NO_PRIOR: -own / 2, NO_HALF: favour - own}
    b = work.step(("bias", c), BIAS, favour - own / 2, instead=slips, c=c)
    work.say("So f({c}) = {f}.", c=c, f=linear_text(b, names, w))
    return w, b


def _weights(covariance: Matrix, mean: Vector) -> Expr | Vector:
    if len(mean) == 1:
        return cells([var("μ", mean[0]) / var("C", covariance[0][0])])
    if len(mean) == 2 and 1e-300 < (det := determinant("C", covariance).value()) < 1e300:
        return cells(named("C^−1·μ", each) for each in cramer("Cμ", covariance, mean, det))
    return solved(covariance, mean)


def _state_boundary(
    work: Work, classes: Classes, functions: list[Discriminant], names: list[str]
) -> None:
    w, b = subtract(*functions)
    work.conclude(
        "The class is {first} where {f} is above 0, and {second} where it is below."
        if any(w)
        else "Both classes have the same mean, so only the priors can decide.",
        first=classes.names[0],
        second=classes.names[1],
        f=linear_text(b, names, w),
    )
    if any(w):
        work.say("That is one linear boundary, of the kind that a perceptron has.")
