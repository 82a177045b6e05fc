"""Principal components: the unit eigenvectors of the covariance matrix, by falling eigenvalue."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY, REAL, Real
from dmtutor.core import budget, params, sources
from dmtutor.core.arithmetic import subtract
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close, is_noise
from dmtutor.core.dataset import Dataset, Floats
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, dot, named, norm, sqrt, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.text import plain
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows
from dmtutor.methods.pca.pca import show, ties
from dmtutor.methods.pca.pca.separation import along_component
from dmtutor.methods.pca.spectrum import Spectrum, is_diagonal, suits_hand

words = Catalogue(__file__)

_MOST_COLUMNS = 200
_TERMS_OF_TOTAL = 4
"""The total variance is repeated in every proportion, so only a short sum is written out."""


def pca(work: Work, data: Dataset, divisor: str) -> Result:
    check_table(data)
    rows, names = Rows(work, data.attributes), list(data.names)
    with work.section(words.section("centre-the-data")):
        work.say(words("notation"))
        mean = work.step("mean", MEAN, rows.means(), labels=[names], names=names)
        show.centred(work, data, rows, mean)
    with work.section(words.section("the-covariance-matrix")):
        c = covariance(work, rows, mean, divisor, names)
    spectrum = Spectrum(c)
    with work.section(words.section("its-eigenvalues")):
        values = eigenvalues(work, c, spectrum)
    with work.section(words.section("the-principal-components")):
        vectors = components(work, c, spectrum, values)
    with work.section(words.section("explained-variance")):
        shares = explained(work, values)
        show.first_component(work, spectrum, vectors[0], values[0], shares[0])
        show.dominant_scale(work, names, c)
        show.plane(work, data, mean, vectors[0], values)
    with work.section(words.section("the-scores")):
        work.say(words("scores-are"))
        z = scores(work, data, rows, mean, vectors)
    return {
        "mean": mean,
        "covariance": c,
        "eigenvalues": values,
        "components": vectors,
        "explained": shares,
        "scores": z,
        **(along_component(work, data, mean, vectors[0], spectrum) if data.targets else {}),
    }


def covariance(work: Work, rows: Rows, mean: Vector, divisor: str, names: list[str]) -> Matrix:
    """c_ij = Σ (x_i − μ_i)·(x_j − μ_j) / n, or divided by n − 1."""
    by = var("n", rows.n) if divisor == "n" else var("n", rows.n) - 1
    slips = {
        NOT_CENTRED: lambda: rows.products((0,) * rows.m, by),
        NOT_DIVIDED: lambda: rows.products(mean),
    }
    formula, shortcut = rows.products(mean, by), rows.matrix_shortcut(rows.m, mean, by)
    line = work.part(names=names, divisor=by)
    c = line.step("covariance", COVARIANCE, formula, instead=slips, labels=[names] * 2, **shortcut)
    show.divisor(work, divisor, rows.n)
    return c


def eigenvalues(work: Work, c: Matrix, spectrum: Spectrum) -> Vector:
    """The roots of det(C − λI) = 0, which for two attributes is λ² − tr C·λ + det C = 0."""
    rising = {SMALLEST: spectrum.values[::-1]}
    if not work.decide(suits_hand(c)):
        work.say(words("diagonal" if is_diagonal(c) else "found-numerically"))
        return work.step("eigenvalues", FOUND_EIGENVALUES, spectrum.values, instead=rising, c=c)
    work.say(words("characteristic-equation"))
    c11, c12, c21, c22 = (var(f"c_{i + 1}{j + 1}", c[i][j]) for i in (0, 1) for j in (0, 1))
    trace = var("tr C", work.step("trace", TRACE, c11 + c22))
    det = var("det C", work.step("determinant", DETERMINANT, c11 * c22 - c12 * c21))
    root = sqrt(trace**2 - 4 * det)
    roots = named(
        "(tr C ± √((tr C)² − 4·det C))/2", cells([(trace + root) / 2, (trace - root) / 2])
    )
    return work.step("eigenvalues", EIGENVALUES, roots, instead=rising)


def components(work: Work, c: Matrix, spectrum: Spectrum, values: Vector) -> Matrix:
    """Each solves (C − λI)·v = 0 and has length 1. Its sign is arbitrary.

    Where an eigenvalue is repeated, any orthogonal unit vectors of its eigenspace will do.
    """
    by_hand = work.decide(suits_hand(c) and not is_diagonal(c))
    work.say(words("from-first-row" if by_hand else "unit-solutions"))
    ranks = range(len(c))[::-1] if work.makes(SMALLEST) else range(len(c))
    basis = ties.Basis(work, spectrum, ranks, unit=not work.makes(NOT_UNIT))
    not_unit = (2,) * len(c)  # it only marks the mistake: its ties are eigenvectors of any length
    for k, value in enumerate(values):
        line = work.part(shown=work.shows(k + 1, budget.SEVERAL), k=k + 1, c=c, value=value)
        v: Expr | Vector = basis.next_vector()
        own = None
        if by_hand and ranks[k] == k:
            v = from_first_row(line, c, value, k)
            own = None if close(value, spectrum.values[k]) else v.value()
        slip, others = {NOT_UNIT: not_unit}, basis.as_good_as_next(own)
        basis.add(line.step(("component", k + 1), COMPONENT, v, instead=slip, ties=others))
    show.after_components(work, len(c))
    slips, others = {NOT_UNIT: (not_unit,) * len(c)}, basis.as_good_as_all
    return work.step(
        "components", COMPONENTS, basis.vectors(), instead=slips, ties=others, c=c, values=values
    )


def from_first_row(work: Work, c: Matrix, value: Number, k: int) -> Expr:
    """With two attributes, u = ±(c₁₂, λ − c₁₁) is an eigenvector, and v = u/‖u‖."""
    entries = cells([var("c_12", c[0][1]), var("λ", value) - var("c_11", c[0][0])])
    solution = named("(c_12, λ_{k} − c_11)", entries, k=k + 1)
    u = show.stated(work, "u", -solution if c[0][1] < 0 else solution)
    return u / norm(u)


def explained(work: Work, values: Vector) -> Sequence[Number | None]:
    """Each component explains the proportion λ_k / Σ λ of the variance."""
    if not any(values):
        return [None] * len(values)
    is_short = len(values) <= _TERMS_OF_TOTAL
    whole = named("Σ λ", total(values)) if is_short else var("Σ λ", sum(values))
    shares = cells(var("λ_k", value) / whole for value in values)
    labels = [[words("columns.component", k=k + 1) for k in range(len(values))]]
    return work.step("explained", EXPLAINED, shares, labels=labels)


def scores(work: Work, data: Dataset, rows: Rows, mean: Vector, vectors: Matrix) -> Matrix | Floats:
    """z = ⟨x − μ, v⟩, for each row x and each component v."""
    v, sign_is_open = var("v_1", vectors[0]), ties.open_signs(work, len(vectors))
    for k in range(data.n if rows.exact and data.n <= budget.PAGE else 1):
        x, name = data.point(k), data.row_name(k)
        score = dot(var("x − μ", subtract(x, mean)), v)
        slip = {NOT_CENTRED: dot(var("x", x), v)}
        flipped = [-score.value()] if sign_is_open[0] else []
        with work.quiet(k > 0):
            work.step(("score", name), SCORE, score, instead=slip, ties=flipped, row=name)

    centred = rows.centred(mean)
    z: Floats = centred @ np.array(vectors, float).T
    z[is_noise(z, beside=np.abs(centred).max(axis=1, keepdims=True))] = 0
    show.scores(work, data, z)
    if not rows.exact:
        return z
    signs = partial(ties.with_signs_of, z, sign_is_open)
    return work.step("scores", SCORES, plain(z), ties=signs, mean=mean, components=vectors)


def check_table(data: Dataset) -> None:
    if data.n < 2:
        raise InputError(words("errors.one-row"))
    if len(data.names) > _MOST_COLUMNS:
        raise InputError(words("errors.too-wide", most=_MOST_COLUMNS))


MEAN = words.quantity("mean", REAL.vector)
COVARIANCE = words.quantity("covariance", REAL.matrix)
TRACE = words.quantity("trace", REAL)
DETERMINANT = words.quantity("determinant", REAL)
EIGENVALUES = words.quantity("eigenvalues", NON_NEGATIVE.vector)
FOUND_EIGENVALUES = words.quantity("found-eigenvalues", NON_NEGATIVE.vector)
COMPONENT = words.quantity("component", Real(-1, 1).vector)
COMPONENTS = words.quantity("components", Real(-1, 1).matrix)
EXPLAINED = words.quantity("explained", PROBABILITY.vector)
SCORE = words.quantity("score", REAL)
SCORES = words.quantity("scores", REAL.matrix)

NOT_CENTRED = words.mistake("not-centred")
NOT_DIVIDED = words.mistake("not-averaged")
SMALLEST = words.mistake("smallest-first")
NOT_UNIT = words.mistake("not-unit", at=("component.*", "components"))
DIVISOR = words.mistake(
    "divisor", convention=True, options={"divisor": lambda d: "n" if d == "n-1" else "n-1"}
)

_DATA = sources.data(target=None, numeric=True)
_TARGET = params.option("target", str, words("options.target"))

METHOD = Method(
    "pca",
    words("title"),
    pca,
    (
        _DATA._replace(source="labelled", companions=(_TARGET, *_DATA.companions)),
        params.option("divisor", params.one_of("n", "n-1"), words("options.divisor"), "n"),
    ),
    example="revision --columns hours,lectures",
    final=("component.1", "eigenvalues"),
    trail=("mean", "covariance", "trace", "determinant", "eigenvalues"),
    mistakes=(NOT_CENTRED, NOT_DIVIDED, SMALLEST, NOT_UNIT, DIVISOR),
)
