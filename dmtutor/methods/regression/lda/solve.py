"""Linear discriminant analysis: normal classes that share one covariance matrix C.

Each class then has a linear score f(x) = ⟨w, x⟩ + b, and the highest score wins.
"""

from typing import Any

import numpy as np

from dmtutor.answers.choice import CHOICE
from dmtutor.answers.number import COUNT, PROBABILITY, REAL
from dmtutor.core import budget, params, sources
from dmtutor.core.arithmetic import subtract, total
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import highest, lowest
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.formula import Expr, cells, dot, log, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows
from dmtutor.methods.regression.attributes import Attributes
from dmtutor.methods.regression.lda import show
from dmtutor.methods.regression.lda.arrays import array_step, inverse_times, times
from dmtutor.methods.regression.lda.groups import TOLERANCE, Classes, Discriminant
from dmtutor.methods.regression.linear_model import NOT_CENTRED

words = Catalogue(__file__)


def lda(work: Work, data: Dataset, query: Query | None, divisor: str) -> Result:
    attributes = Attributes(work, data, TOLERANCE)
    classes = work.once(Classes, attributes.columns, data.target)
    work = work.part(names=classes.axes)
    show.model(work, attributes, classes)

    with work.section(words.section("priors-means-and-the-pooled-covariance")):
        summaries = [summary(sheet, classes, c) for sheet, c in show.sheets(work, classes)]
        priors, means, scatters = zip(*summaries, strict=True)
        covariance = pooled(work, classes, scatters, divisor)
    with work.section(words.section("the-discriminant-functions")):
        show.how_weights_are_found(work, covariance)
        functions = [
            discriminant(sheet, classes, c, priors[c], means[c], covariance)
            for sheet, c in show.sheets(work, classes)
        ]
        show.boundary(work, classes, functions)
    with work.section(words.section("the-training-rows")):
        errors = training_errors(work, classes, functions)
        show.picture(work, classes, functions)

    result: Result = {"prediction": None, "errors": errors, "covariance": covariance}
    if query:
        with work.section(words.section("the-prediction")):
            x = subtract(attributes.case(query), classes.origin)
            result |= predict(work, classes, functions, x, attributes.case_text(query))
            attributes.warn_of_extrapolation(work, query)
    return result


def summary(work: Work, classes: Classes, c: int) -> tuple[Number, Vector, Matrix]:
    """The prior P, the mean μ and the scatter S = Σ (x − μ)(x − μ)ᵀ of one class."""
    name, axes, m = classes.names[c], classes.axes, len(classes.axes)
    rows = Rows(work, classes.columns[c], classes.exact)
    prior = work.step(("prior", name), PRIOR, var("n_c", rows.n) / var("n", classes.n))
    mean = array_step(work, ("mean", name), MEAN, rows.means("n_c"), [axes])

    sums = rows.products if m <= budget.PAIR else rows.scatter
    more = rows.matrix_shortcut(m, mean) | {"instead": {NOT_CENTRED: lambda: sums((0,) * m)}}
    with work.quiet(not work.shows(m, budget.PAIR)):
        scatter = array_step(
            work, ("scatter", name), SCATTER, sums(mean), [axes] * 2, mean=mean, **more
        )
    return prior, mean, scatter


def pooled(work: Work, classes: Classes, scatters: tuple[Matrix, ...], divisor: str) -> Matrix:
    """C = (Σ S)/n, or divided by n − K for K classes."""
    n, k, m = var("n", classes.n), var("K", len(scatters)), len(classes.axes)
    sums, by = total(*scatters), n if divisor == "n" else n - k
    formula: Expr | Matrix
    if m <= budget.PAIR:
        formula = cells(cells(var("Σ S(c)", x) / by for x in row) for row in sums)
    else:
        formula = (var("S", sums) / by).value()
    quantity, facts = COVARIANCE if m > 1 else VARIANCE, {"divisor": by, "by": by.value()}
    with show.pooling(work, classes, by, divisor):
        return array_step(
            work, "covariance", quantity, formula, [classes.axes] * 2, sums=sums, **facts
        )


def discriminant(
    work: Work, classes: Classes, c: int, prior: Number, mean: Vector, covariance: Matrix
) -> Discriminant:
    """w = C⁻¹·μ and b = ln P − ⟨w, μ⟩/2."""
    name, formula = classes.names[c], inverse_times(covariance, mean)
    slips = {NO_COVARIANCE: mean, NOT_INVERTED: lambda: times(covariance, mean)}
    more = {"instead": slips, "covariance": covariance, "mean": mean}
    w = array_step(work, ("weights", name), WEIGHTS, formula, [classes.axes], **more)

    log_prior, w_mu = log(var("P", prior), "ln"), dot(var("w", w), var("μ", mean))
    bias_slips = {NO_PRIOR: -w_mu / 2, NO_HALF: log_prior - w_mu}
    b = work.step(("bias", name), BIAS, log_prior - w_mu / 2, instead=bias_slips)
    show.function(work, classes, c, Discriminant(w, b))
    return Discriminant(w, b)


def score(w: Any, b: Any, x: Any) -> Expr:
    """f = ⟨w, x⟩ + b, for one class and one case, or for arrays of all classes and all rows."""
    inner = dot(var("w", w), var("x", x)) if type(x) is tuple else var("⟨w, x⟩", w @ x)
    return inner + var("b", b)


def predict(
    work: Work, classes: Classes, functions: list[Discriminant], x: Vector, case: Text
) -> Result:
    scores = {}
    for i, (c, (w, b)) in enumerate(zip(classes.names, functions, strict=True), 1):
        with work.quiet(not work.shows(i, budget.LINE)):
            scores[c] = work.step(("score", c), SCORE, score(w, b, x), c=c, case=case)
    slip = {LOWEST: lowest(scores)[0]}
    facts: dict[str, Any] = {"case": case, "classes": list(scores), "scores": list(scores.values())}
    prediction = work.choose("prediction", PREDICTION, highest=scores, instead=slip, **facts)
    show.prediction(work, case, highest(scores))
    return {"prediction": prediction, "score": scores}


@np.errstate(over="raise", invalid="raise")
def training_errors(work: Work, classes: Classes, functions: list[Discriminant]) -> int:
    """A row goes to the first of its best classes. Any other choice in a tie counts as right."""
    w, b = (np.array(each, float) for each in zip(*functions, strict=True))
    is_best = classes.highest(score(w, b[:, None], classes.x.T).value(), w, b)
    predicted, tied = is_best.argmax(axis=0), is_best.sum(axis=0) > 1
    may_be_right = is_best[classes.codes, np.arange(classes.n)]
    fewest, in_doubt = int((~may_be_right).sum()), int((tied & may_be_right).sum())

    show.confusion(work, classes, predicted, int(tied.sum()))
    wrong = int((predicted != classes.codes).sum())
    ties = range(fewest, fewest + in_doubt + 1) if tied.any() else ()
    errors = work.step("errors", ERRORS, wrong, ties=ties, functions=show.texts(classes, functions))
    work.conclude(words("conclusions.training-errors", errors=errors, n=classes.n))
    return errors


PRIOR = words.quantity("prior", PROBABILITY)
MEAN = words.quantity("mean", REAL.vector)
SCATTER = words.quantity("scatter", REAL.matrix)
COVARIANCE = words.quantity("covariance", REAL.matrix)
VARIANCE = words.quantity("variance", REAL.matrix)
WEIGHTS = words.quantity("weights", REAL.vector)
BIAS = words.quantity("bias", REAL)
SCORE = words.quantity("score", REAL)
PREDICTION = words.quantity("prediction", CHOICE)
ERRORS = words.quantity("errors", COUNT)

NO_COVARIANCE = words.mistake("covariance-ignored")
NOT_INVERTED = words.mistake("not-inverted")
NO_PRIOR = words.mistake("prior-left-out")
NO_HALF = words.mistake("half-left-out")
LOWEST = words.mistake("lowest-score")
DIVISOR = words.mistake(
    "divisor", convention=True, options={"divisor": lambda d: "n" if d == "n-k" else "n-k"}
)

METHOD = Method(
    "lda",
    words("title"),
    lda,
    (
        sources.data(numeric=True),
        sources.QUERY,
        params.option("divisor", params.one_of("n", "n-k"), words("options.divisor"), "n"),
    ),
    example="points --query x=5,y=5",
    final=("prediction", "errors"),
    trail=("prior.*", "mean.*", "covariance", "weights.*", "bias.*", "score.*"),
    mistakes=(NOT_CENTRED, NO_COVARIANCE, NOT_INVERTED, NO_PRIOR, NO_HALF, LOWEST, DIVISOR),
)
