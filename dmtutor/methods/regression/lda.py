# mypy: ignore-errors
# OLD
"""Linear discriminant analysis."""

from typing import Any

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import COUNT
from dmtutor.core import params, sources
from dmtutor.core.arithmetic import subtract
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.compare import highest, lowest
from dmtutor.core.dataset import Dataset, Floats, Query
from dmtutor.core.formula import dot, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.regression import _pairs
from dmtutor.methods.regression._classes import TOLERANCE, Classes
from dmtutor.methods.regression._discriminants import MISTAKES, SHOWN, Discriminant, discriminants
from dmtutor.methods.regression._model import Attributes, linear_text, points

SCORE = Quantity(
    "f({c})",
    "What is the score of class {c} for {case}?",
    "Put the case into that class's linear function.",
)
PREDICTION = Quantity(
    "",
    "Which class is predicted for {case}?",
    "A score is the logarithm of the posterior, but for a term that all classes share.",
    rule="Take the class with the highest score.",
    working="The scores of {names} are {scores}.",
)
ERRORS = Quantity(
    "",
    "How many of the training rows are misclassified?",
    "Classify each row as if it were new, and compare with its class.",
    COUNT,
    rule="Count the rows whose own class is not the one with the highest score.",
    working="Score each row by {functions}.",
)

LOWEST = Mistake("lowest-score", "choosing the lowest score", "A higher score is a likelier class.")
DIVISOR = Mistake(
    "divisor",
    "taking n − K and n for each other as the divisor, for K classes",
    "Divide as the question says.",
    convention=True,
    options={"divisor": lambda divisor: "n" if divisor == "n-k" else "n-k"},
)


def lda(work: Work, data: Dataset, query: Query | None, divisor: str) -> Result:
    attributes = Attributes(work, data, TOLERANCE)
    classes = work.once(Classes, attributes.columns, data.target)
    names = list(attributes.names)
    with work.section("The model"):
        work.say(
            "Each class is taken to be normal, with its own mean μ and one covariance matrix C for "
            "all. The quadratic terms of the log-posteriors then cancel, which leaves each class a "
            "linear score f = ⟨w, x⟩ + b. The highest score wins."
        )
        attributes.explain()
        if any(classes.origin):
            pairs = zip(names, classes.origin, strict=True)
            names = [
                f"({name} − {x:.15g})".replace("− -", "+ ") if x else name for name, x in pairs
            ]
            work.say("To keep the digits that matter, the attributes are taken as {x}.", x=names)
    covariance, functions = discriminants(work, classes, names, divisor)
    with work.section("The training rows"):
        errors = _errors(work, classes, functions, names)
        if len(names) == 2 and len(functions) <= SHOWN and work.writing:
            work.add(_picture(classes, functions, names))
    result: Result = {"prediction": None, "errors": errors, "covariance": covariance}
    if query:
        with work.section("The prediction"):
            x = subtract(attributes.case(query), classes.origin)
            result |= _predict(work, classes, functions, x, attributes.written(query))
            attributes.warn_of_extrapolation(query)
    return result


@np.errstate(over="raise", invalid="raise")
def _errors(work: Work, classes: Classes, functions: list[Discriminant], names: list[str]) -> int:
    k = len(functions)
    weights, biases = (np.array(each, float) for each in zip(*functions, strict=True))
    scores = weights @ classes.x.T + biases[:, None]
    noise = 1e-13 * (np.abs(weights).max(axis=0) @ np.abs(classes.x.T) + np.abs(biases).max())
    best = scores >= scores.max(axis=0) - noise
    confusion = np.bincount(classes.codes * k + best.argmax(axis=0), minlength=k * k).reshape(k, k)
    n, errors = len(classes.codes), len(classes.codes) - int(confusion.trace())
    tied, own = best.sum(axis=0) > 1, best[classes.codes, np.arange(n)]
    fewest = n - int(own.sum())
    if k <= SHOWN:
        rows = [[c, *row] for c, row in zip(classes.names, confusion.tolist(), strict=True)]
        work.say("Each row is given the class with its highest score.")
        work.table(["class", *(f"→ {c}" for c in classes.names)], rows)
    if tied.any():
        template = "In {n:row|rows} the highest score is tied, and the first class is taken."
        work.say(template, n=int(tied.sum()))
    texts = [linear_text(b, names, w) for w, b in functions[:SHOWN]]
    ties = range(fewest, fewest + int((tied & own).sum()) + 1) if tied.any() else ()
    count: int = work.step("errors", ERRORS, errors, ties=ties, functions=texts)
    work.conclude(
        "{errors} of the {n} training rows {errors:?is|are} misclassified.", errors=count, n=n
    )
    return count


def _picture(classes: Classes, functions: list[Discriminant], names: list[str]) -> Plot:
    series = [
        Series(c, points(x.numbers, y.numbers))
        for c, (x, y) in zip(classes.names, classes.columns, strict=True)
    ]
    if len(functions) == 2 and (ends := _crossings(classes.x, *subtract(*functions))):
        series.insert(0, Series("boundary", ends, True))
    return Plot("The classes", names[0], names[1], series)


def _crossings(x: Floats, w: Vector, b: Number) -> list[tuple[float, float]]:
    """Where the line ⟨w, x⟩ + b = 0 meets the box around the rows."""
    box = list(zip(x.min(axis=0).tolist(), x.max(axis=0).tolist(), strict=True))
    ends = set()
    for fixed, free in ((0, 1), (1, 0)):
        for side in box[fixed] if w[free] else ():
            other = float(-(b + w[fixed] * side) / w[free])
            if box[free][0] <= other <= box[free][1]:
                ends.add((side, other) if free else (other, side))
    return sorted(ends)


def _predict(
    work: Work, classes: Classes, functions: list[Discriminant], x: Vector, case: Any
) -> Result:
    scores = {}
    for i, (c, (w, b)) in enumerate(zip(classes.names, functions, strict=True)):
        with work.quiet(not work.within(i, 2 * SHOWN)):
            formula = dot(var("w", w), var("x", x)) + var("b", b)
            scores[c] = work.step(("score", c), SCORE, formula, c=c, case=case)
    first, *tied = highest(scores, scores.__getitem__)
    prediction: str = work.step(
        "prediction",
        PREDICTION,
        first,
        kind=Choice(classes.names),
        ties=tied,
        instead={LOWEST: lowest(scores, scores.__getitem__)[0]},
        case=case,
        names=list(scores),
        scores=list(scores.values()),
    )
    work.conclude(
        "For {case}, the classes {tied} tie for the highest score."
        if tied
        else "For {case}, the highest score is that of {c}, which is the prediction.",
        case=case,
        c=first,
        tied=[first, *tied],
    )
    return {"prediction": prediction, "score": scores}


METHOD = Method(
    "lda",
    "Linear discriminant analysis",
    lda,
    (
        sources.data(numeric=True),
        sources.QUERY,
        params.option(
            "divisor",
            params.one_of("n", "n-k"),
            "Divide the pooled sums by n, or by n-k for k classes.",
            "n",
        ),
    ),
    example="points --query x=5,y=5",
    final=("prediction", "errors"),
    trail=("prior.*", "mean.*", "covariance", "weights.*", "bias.*", "score.*"),
    mistakes=(*MISTAKES, LOWEST, DIVISOR),
    draws={"two-classes": _pairs.draw_classes},
)
