"""Reads the arguments of `svm`, and refuses those that do not fit together."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Query, case_of
from dmtutor.core.errors import InputError
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.methods.perceptron.svm.machine import Machine

words = Catalogue(__file__)

_LARGEST = 1e100


def two_points(text: str) -> Matrix:
    """As "1 2; 3 4" or "(1, 2) (3, 4)"."""
    rows = params.matrix(text)
    if len(rows) != 2:
        raise InputError(words("errors.two-points"))
    return rows


def pair(points: Matrix | None, others: Sequence[object]) -> Matrix:
    if points is None or any(each is not None for each in others):
        raise InputError(words("errors.data-or-pair"))
    return points


def problem(machine: Machine, alphas: Vector | None, b: Number | None) -> None:
    points = machine.points
    _check_size(machine, points.data.matrix)
    if points.one_class and b is None:
        raise InputError(words("errors.one-class", d=points.classes[0]))
    if alphas is None:
        if b is not None:
            raise InputError(words("errors.bias-alone"))
    elif len(alphas) != points.n:
        raise InputError(words("errors.count-of-alphas", n=points.n, given=len(alphas)))
    elif min(alphas) < 0 or not any(alphas):
        raise InputError(words("errors.negative-alpha"))
    elif machine.array(alphas).max() > machine.c:
        raise InputError(words("errors.alpha-above-c", alpha=max(alphas), c=machine.c))
    elif b is None and len({d for d, a in zip(points.classes, alphas, strict=True) if a}) < 2:
        raise InputError(words("errors.alphas-of-one-class"))


def case(machine: Machine, query: Query) -> Any:
    z = machine.array(case_of(query, machine.points.data.names))
    _check_size(machine, z[None].astype(float))
    return z


def _check_size(machine: Machine, x: Any) -> None:
    with np.errstate(over="ignore"):
        largest = np.full((1, x.shape[1]), abs(x).max())
        if not max(largest.max(), machine.kernel.with_rows(largest, largest[0])[0]) < _LARGEST:
            raise OverflowError
