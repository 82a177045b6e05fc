"""A Gaussian mixture, fitted by expectation maximisation (EM).

The steps of the last round are the result, so their keys have no `round.R` in front.
"""

from collections.abc import Sequence
from functools import partial
from math import pi
from typing import Any, cast

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, REAL
from dmtutor.core import budget, params, sources
from dmtutor.core.arithmetic import subtract
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset, Floats
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, exp, named, sqrt, total, var
from dmtutor.core.kinds import Kind
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Vector, rounded
from dmtutor.core.text import plain
from dmtutor.core.work import Work
from dmtutor.kernels.gaussian import log_densities
from dmtutor.methods.clustering.gmm import show
from dmtutor.methods.clustering.gmm.mixture import MOST_COMPONENTS, Mixture, first_mixture
from dmtutor.methods.clustering.gmm.sums import Bulk, Terms
from dmtutor.methods.clustering.matrices import inverted, quadratic_form

words = Catalogue(__file__)

_LARGEST_EXPONENT = 200
"""Of a density that is worked without logarithms."""


def gmm(
    work: Work,
    data: Dataset,
    weights: Vector | None,
    means: Matrix | None,
    covariance: tuple[Matrix, ...],
    k: int | None,
    steps: int,
) -> Result:
    mixture = first_mixture(data, weights, means, covariance, k)
    story = show.Story(work, data, mixture, steps, given=means is not None)
    x = work.once(columns, data)

    for r, round in story.rounds():
        if collapsed := mixture.collapsed():
            raise InputError(words("errors.collapsed", j=collapsed[0], r=r - 1))
        with round.section(words.section("e-step")):
            gammas, log_likelihood = expect(round, data, x, mixture)
        story.expected(gammas, log_likelihood)
        if steps:
            with round.section(words.section("m-step")):
                mixture = maximise(round, data, x, gammas, mixture, r)

    story.conclude(gammas, mixture)
    return {"responsibilities": gammas.T, **mixture._asdict()}


def expect(round: Work, data: Dataset, x: Floats, mixture: Mixture) -> tuple[Floats, float]:
    """The responsibilities, with a row for each component, and the log-likelihood."""
    pairs = zip(mixture.means, mixture.covariances, strict=True)
    logs = np.array([log_densities(x, np.array(mu, float), np.array(c, float)) for mu, c in pairs])
    largest = logs.max(axis=0)
    if not np.isfinite(largest).all():
        raise OverflowError
    # A factor common to a row's densities cancels. This one keeps them within the range of floats.
    joint = weighted(round, tuple(map(float, mixture.weights)), np.exp(logs - largest))
    joint = [var("w_j·p_j", each.value()) for each in joint]
    summed = total(joint).value()
    log_likelihood = float((np.log(summed) + largest).sum())

    if round.decide(show.is_small(data, mixture) and abs(largest).max() < _LARGEST_EXPONENT):
        show.inverses(round, mixture)
        rows = [expect_row(round, data, row, mixture) for row in range(data.n)]
        # As objects they stay the very numbers of the steps, by which rounding is traced.
        gammas = np.array([gamma for _, gamma in rows], object).T
        show.densities(round, data, mixture, [p for p, _ in rows])
    else:
        gammas = np.array(normalised(round, joint, var("Σ w_j·p_j", summed)).value())
        round.say(words("by-logarithms"))
    if round.tracing and gammas.size <= budget.TYPED:
        given, labels = plain(gammas.T), show.labels(data, mixture)
        tied = partial(with_zeros, given)
        given = round.step(
            "responsibilities", ALL_RESPONSIBILITIES, given, labels=labels, ties=tied
        )
        gammas = np.array(given, gammas.dtype).T
    show.responsibilities(round, data, gammas)
    return gammas, log_likelihood


def expect_row(round: Work, data: Dataset, row: int, mixture: Mixture) -> tuple[Vector, Vector]:
    """One row's densities and responsibilities."""
    x, name, labels = data.point(row), data.row_name(row), [show.components(len(mixture.means))]
    sheet = show.example(round, data, row, mixture)
    pairs = zip(mixture.means, mixture.covariances, strict=True)
    formula, *routes = map(cells, zip(*(density(round, x, mu, c) for mu, c in pairs), strict=True))
    p = sheet.step(("densities", name), DENSITIES, formula, labels=labels, routes=routes)
    joint = weighted(round, mixture.weights, p)
    summed = total(joint)
    show.mixture_density(sheet, summed)
    formula = normalised(round, joint, var("p(x)", summed.value()))
    tied = partial(with_zeros, formula.value())
    key = ("responsibilities", name)
    products = [named("w_j·p_j", each) for each in joint]  # which a student writes down, rounded
    routes = [cells(each / total(products) for each in products)]
    return p, sheet.step(key, RESPONSIBILITIES, formula, labels=labels, ties=tied, routes=routes)


def density(work: Work, x: Vector, mean: Vector, covariance: Matrix) -> list[Expr]:
    """The formula that is shown, and then the other routes to its value."""
    two_pi = 2 * var("π", pi)
    if len(x) == 1:
        variance = var("σ^2", covariance[0][0])
        variance = variance**2 if work.makes(AS_DEVIATION) else variance
        height = exp(-((var("x", x[0]) - var("μ", mean[0])) ** 2) / (2 * variance))
        ways = [(height, sqrt(two_pi * variance))]
    else:
        inverse, determinant = inverted(covariance)
        inverse = covariance if work.makes(NOT_INVERTED) else inverse
        q = quadratic_form("q", inverse, subtract(x, mean))
        m, det = var("m", len(x)), var("det C", determinant)
        ways = [
            (exp(-var("q", float(q.value())) / 2), sqrt(two_pi**m * det)),
            (exp(-q / 2), two_pi ** (m / 2) * sqrt(det)),  # from an inverse that is rounded
        ]
    return [height if work.makes(NO_CONSTANT) else height / area for height, area in ways]


def weighted(work: Work, weights: Vector, densities: Any) -> list[Expr]:
    """w·p for each component, where p is the density at one row or at each row."""
    if work.makes(NO_WEIGHTS):
        return [var("p_j", p) for p in densities]
    return [var("w_j", w) * var("p_j", p) for w, p in zip(weights, densities, strict=True)]


def normalised(work: Work, joint: Sequence[Expr], summed: Expr) -> Expr:
    return cells(joint if work.makes(NOT_NORMALISED) else (each / summed for each in joint))


def maximise(
    round: Work, data: Dataset, x: Floats, gammas: Floats, old: Mixture, r: int
) -> Mixture:
    """Each component gets the weight, mean and covariance of its weighted rows."""
    if round.makes(HARD):
        gammas = 1.0 * (gammas == gammas.max(axis=0))
    parts: Sequence[Terms | Bulk] = [Bulk(x, each) for each in np.asarray(gammas, float)]
    if small := show.is_small(data, old):
        parts = [Terms(tuple(map(data.point, range(data.n))), plain(each)) for each in gammas]
    names, n = show.components(len(parts)), var("n", data.n)

    sizes = round.step("sizes", SIZES, cells(each.size() for each in parts), labels=[names])
    if 0 in sizes:
        raise InputError(words("errors.no-rows", j=sizes.index(0) + 1, r=r))
    counts = [var("N_j", size) for size in sizes]
    weights = round.step("weights", WEIGHTS, cells(c / n for c in counts), labels=[names])

    counts = [n] * len(parts) if round.makes(ALL_ROWS) else counts
    formula = cells(each.mean(by) for each, by in zip(parts, counts, strict=True))
    means = round.step("means", MEANS, formula, labels=[names, data.names])

    def covariance(j: int) -> Matrix:
        mean = old.means[j] if round.makes(OLD_MEAN) else means[j]
        formula = parts[j].covariance(mean, n if round.makes(ALL_ROWS) else var("N_j", sizes[j]))
        sheet = round.part(shown=small or round.shows(j + 1, 1), j=j + 1)
        key = ("covariances", j + 1)
        if len(x) > 1:
            return sheet.step(key, COVARIANCE, formula, labels=[data.names] * 2)
        return ((sheet.step(key, VARIANCE, formula, instead={ROOT: sqrt(formula)}),),)

    found = tuple(map(covariance, range(len(parts))))
    if len(parts) * len(x) ** 2 <= budget.TYPED:
        quantity = ALL_VARIANCES if len(x) == 1 else ALL_COVARIANCES
        found = round.step("covariances", quantity, found, labels=[names, data.names, data.names])
    return Mixture(weights, means, found)


def with_zeros(value: Any, answer: Any) -> list[Any]:
    """A responsibility that is 0.000 to three decimals may be written so."""
    if type(value) is not tuple:
        return [0 if answer == 0 == rounded(value, 3) else value]
    if type(answer) is not tuple or len(answer) != len(value):
        return []
    return [tuple(x for pair in zip(value, answer, strict=True) for x in with_zeros(*pair))]


def columns(data: Dataset) -> Floats:
    return np.array([column.numbers for column in data.attributes])


_MATRICES = cast(Kind[tuple[Matrix, ...]], REAL)
DENSITIES = words.quantity("densities", NON_NEGATIVE.vector)
RESPONSIBILITIES = words.quantity("responsibilities", PROBABILITY.vector)
ALL_RESPONSIBILITIES = words.quantity("all-responsibilities", PROBABILITY.matrix)
SIZES = words.quantity("sizes", NON_NEGATIVE.vector)
WEIGHTS = words.quantity("weights", PROBABILITY.vector)
MEANS = words.quantity("means", REAL.matrix)
VARIANCE = words.quantity("variance", NON_NEGATIVE)
COVARIANCE = words.quantity("covariance", REAL.matrix)
ALL_VARIANCES = words.quantity("all-variances", _MATRICES)
ALL_COVARIANCES = words.quantity("all-covariances", _MATRICES)

AS_DEVIATION = words.mistake("variance-as-deviation")
NOT_INVERTED = words.mistake("not-inverted")
NO_CONSTANT = words.mistake("no-constant")
NO_WEIGHTS = words.mistake("weights-left-out")
NOT_NORMALISED = words.mistake("not-normalised")
HARD = words.mistake("hard-assignment")
ALL_ROWS = words.mistake("divided-by-all")
OLD_MEAN = words.mistake("old-mean")
ROOT = words.mistake("deviation-for-variance")

METHOD = Method(
    "gmm",
    words("title"),
    gmm,
    (
        sources.data(target=None, numeric=True),
        params.option("weights", params.vector, words("options.weights")),
        params.option("means", params.matrix, words("options.means")),
        params.option("covariance", params.matrix, words("options.covariance"), many=True),
        params.option("k", params.whole(1, MOST_COMPONENTS), words("options.k")),
        params.option("steps", params.whole(0, 1000), words("options.steps"), "1"),
    ),
    example='points --means "2 2; 6 6" --covariance "4 0; 0 4"',
    final=("weights", "means", "covariances", "responsibilities"),
    trail=(
        "round.*.responsibilities",
        "round.*.means",
        "densities.*",
        "responsibilities.*",
        "sizes",
    ),
    mistakes=(
        *(AS_DEVIATION, NOT_INVERTED, NO_CONSTANT, NO_WEIGHTS, NOT_NORMALISED),
        *(HARD, ALL_ROWS, OLD_MEAN, ROOT),
    ),
)
