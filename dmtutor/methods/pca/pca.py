# mypy: ignore-errors
# OLD
"""Principal component analysis."""

from collections.abc import Sequence
from typing import Any

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params, sources
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, named, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.common.moments import Rows
from dmtutor.methods.pca._clouds import draw
from dmtutor.methods.pca._components import NOT_UNIT, SMALLEST, find_components, find_eigenvalues
from dmtutor.methods.pca._eigen import Spectrum
from dmtutor.methods.pca._projection import along_component, plane
from dmtutor.methods.pca._scores import NOT_CENTRED, find_scores

_MOST_COLUMNS = 200

MEAN = Quantity("μ_j", "What are the means of {names}?", "Average each column.")
COVARIANCE = Quantity(
    "c_ij",
    "What is the covariance matrix of {names}, dividing by {divisor}?",
    "Subtract the means first. Then average the products of the centred values, pair by pair.",
)
EXPLAINED = Quantity(
    "share_k",
    "What share of the total variance does each component explain, largest first?",
    "Each eigenvalue is the variance along its component.",
    PROBABILITY,
)

NOT_DIVIDED = Mistake(
    "not-averaged", "leaving the sums of products undivided", "A covariance is their average."
)
DIVISOR = Mistake(
    "divisor",
    "taking n − 1 and n for each other as the divisor",
    "Divide as the question says.",
    convention=True,
    options={"divisor": lambda divisor: "n" if divisor == "n-1" else "n-1"},
)


def pca(work: Work, data: Dataset, divisor: str) -> Result:
    if data.n < 2:
        raise InputError("One row has no spread. Principal components need at least two.")
    if len(data.names) > _MOST_COLUMNS:
        raise InputError(f"That is over {_MOST_COLUMNS} attributes. Choose some with --columns.")
    rows = Rows(work, data.attributes)
    with work.section("Centre the data"):
        mean = work.step("mean", MEAN, rows.means(), labels=[data.names], names=list(data.names))
        work.table(
            ["row", *(f"{name} − μ" for name in data.names)],
            range(data.n),
            lambda k: [data.row_name(k), *rows.deviations(mean, k)],
        )
    with work.section("The covariance matrix"):
        c = _covariance(work, rows, mean, divisor)
    spectrum = Spectrum(c)
    with work.section("Its eigenvalues"):
        values = find_eigenvalues(work, c, spectrum)
    with work.section("The principal components"):
        components = find_components(work, c, spectrum, values)
    with work.section("Explained variance"):
        explained = _explained(work, values)
        _conclude(work, spectrum, components[0], values[0], explained[0])
        if work.writing and len(c) == 2 and any(values):
            work.add(plane(data, mean, components[0]))
    with work.section("The scores"):
        scores = find_scores(work, data, rows, mean, components)
    tied = spectrum.multiplicity(0) > 1
    classes = along_component(work, data, mean, components[0], tied) if data.targets else {}
    return {
        "mean": mean,
        "covariance": c,
        "eigenvalues": values,
        "components": components,
        "explained": explained,
        "scores": scores,
        **classes,
    }


def _covariance(work: Work, rows: Rows, mean: Vector, divisor: str) -> Matrix:
    n, names = var("n", rows.n), [column.name for column in rows.columns]
    by = n if divisor == "n" else n - 1
    slips = {
        NOT_CENTRED: lambda: rows.products((0,) * rows.m, by),
        NOT_DIVIDED: lambda: rows.products(mean, None),
    }
    fields: dict[str, Any] = {"names": list(names), "divisor": by, "labels": [names, names]}
    fields |= _shortcut(rows, mean, by)
    c: Matrix = work.step(
        "covariance", COVARIANCE, rows.products(mean, by), instead=slips, **fields
    )
    work.convention(
        "the sums are divided by n. R and scikit-learn divide by n − 1, which multiplies the "
        "covariances and eigenvalues by {n}/{less} and leaves the components as they are."
        if divisor == "n"
        else "the sums are divided by n − 1, as in R and scikit-learn. The course divides by n.",
        n=rows.n,
        less=rows.n - 1,
    )
    return c


def _shortcut(rows: Rows, mean: Vector, by: Expr) -> dict[str, Any]:
    """`Rows.shortcut` for the whole matrix."""
    if not rows.exact:
        return {}
    each = [[rows.shortcut(i, j, mean, by) for j in range(rows.m)] for i in range(rows.m)]
    routes = [cells(cells(entry["routes"][k] for entry in row) for row in each) for k in (0, 1)]
    values = routes[0].value()
    other = any(entry["ties"] for row in each for entry in row)
    possible = all(values[i][i] >= 0 for i in range(rows.m))
    return {"routes": routes, "ties": [values] if other and possible else ()}


def _explained(work: Work, values: Vector) -> Sequence[Number | None]:
    if not any(values):
        return [None] * len(values)
    whole = named("Σ λ", total(values)) if len(values) <= 4 else var("Σ λ", sum(values))
    shares = cells(var("λ_k", value) / whole for value in values)
    labels = [[f"component {k + 1}" for k in range(len(values))]]
    explained: Vector = work.step("explained", EXPLAINED, shares, labels=labels)
    return explained


def _conclude(work: Work, spectrum: Spectrum, v: Vector, value: Number, share: Any) -> None:
    if share is None:
        work.conclude("All rows are the same, so there is no variance for a component to explain.")
    elif (tied := spectrum.multiplicity(0)) > 1:
        work.conclude(
            "The largest eigenvalue, {value:both}, occurs {tied} times, so no first component is "
            "singled out: every unit vector of that eigenspace, such as {v}, explains {share:%} "
            "of the variance.",
            value=value,
            tied=tied,
            v=v,
            share=share,
        )
    else:
        work.conclude(
            "The first principal component is {v}. The variance along it is {value:both}, which "
            "is {share:%} of the total.",
            v=v,
            value=value,
            share=share,
        )


_DATA = sources.data(target=None, numeric=True)
_TARGET = params.option("target", str, "A class to show along the first component.")

METHOD = Method(
    "pca",
    "Principal component analysis",
    pca,
    (
        _DATA._replace(source="labelled", companions=(_TARGET, *_DATA.companions)),
        params.option("divisor", params.one_of("n", "n-1"), "Divide by n or n-1.", "n"),
    ),
    example="challenger --columns temperature,pressure",
    final=("component.1", "eigenvalues"),
    trail=("mean", "covariance", "trace", "determinant", "eigenvalues"),
    mistakes=(NOT_CENTRED, NOT_DIVIDED, SMALLEST, NOT_UNIT, DIVISOR),
    draws={"plane": draw},
)
