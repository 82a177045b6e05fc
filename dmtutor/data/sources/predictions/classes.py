"""A confusion matrix: typed, or counted from actual and predicted classes."""

import re
from collections.abc import Iterable

import numpy as np

from dmtutor.core import params
from dmtutor.core.blocks import Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.counts import Counts
from dmtutor.core.dataset import Column
from dmtutor.core.errors import InputError
from dmtutor.core.names import class_key
from dmtutor.core.params import Param
from dmtutor.data.inputs import Loaded, Request
from dmtutor.data.sources import counts
from dmtutor.data.sources.predictions import columns

words = Catalogue(__file__)

_MOST_CLASSES = 200


def load(param: Param, request: Request) -> Loaded:
    typed, file = request.all(param.name), request.all("data")
    lists = [request.all("actual"), request.all("predicted")]
    if bool(typed) + bool(file) + any(lists) != 1 or any(lists) != all(lists):
        raise InputError(words("errors.one-form-of-classes"))
    if file:
        return _from_table(param, request)
    columns.refuse_table_options(param, request)
    if typed:
        return _from_counts(param, request)
    actual = columns.typed_labels(request, "actual", str(words("columns.actual")))
    predicted = columns.typed_labels(request, "predicted", str(words("columns.predicted")))
    exhibits = columns.side_by_side(request, actual, predicted, "--predicted")
    return Loaded(_counted(actual, predicted, request), exhibits=exhibits)


def _from_counts(param: Param, request: Request) -> Loaded:
    typed = request.all(param.name)
    if re.search(r"\.[A-Za-z]{3,4}$", typed[0]):
        raise InputError(words("errors.file-for-counts"))
    names = params.names(request.one("names") or "")
    cells, remarks = counts.without_totals(counts.cells_of(typed), len(names))
    if (k := len(cells)) != len(cells[0]):
        raise InputError(words("errors.not-square", rows=k, columns=len(cells[0])))
    _check_number(k)
    names = names or tuple(str(i + 1) for i in range(k))
    if not len(names) == len(set(map(str.casefold, names))) == k:
        raise InputError(words("errors.number-of-names", n=k))
    matrix = Counts(cells, names, names, _axes())
    return Loaded(matrix, remarks, [matrix.table()])


def _from_table(param: Param, request: Request) -> Loaded:
    """The actual class is --target, or else first, unless the other column's name says so."""
    (actual, predicted), loaded = columns.two_columns(param, request)
    says_predicted = ["pred" in column.name.casefold() for column in (actual, predicted)]
    if request.one("target") is not None or says_predicted == [True, False]:
        actual, predicted = predicted, actual
    roles = Sentence(words("class-columns", actual=actual.name, predicted=predicted.name))
    return Loaded(_counted(actual, predicted, request), [*loaded.summary, roles], loaded.exhibits)


def _counted(actual: Column, predicted: Column, request: Request) -> Counts:
    first, second = (set(map(class_key, c.labels)) for c in (actual, predicted))
    _check_number(len(first | second))
    if first.isdisjoint(second) and min(len(first), len(second)) > 1:
        raise InputError(words("errors.no-common-class", a=actual.labels[0], b=predicted.labels[0]))
    names = params.names(request.one("names") or "") or _sorted(predicted.labels + actual.labels)
    place = {class_key(name): i for i, name in enumerate(names)}
    if len(place) < len(names) or not first | second <= place.keys():
        raise InputError(words("errors.names-of-classes", names=sorted(first | second)))
    _check_number(k := len(names))
    if k < 2:
        raise InputError(words("errors.one-class", name=names[0]))
    i, j = (np.array([place[class_key(x)] for x in c.labels])[c.codes] for c in (actual, predicted))
    cells = np.bincount(i * k + j, minlength=k * k).reshape(k, k)
    return Counts(tuple(map(tuple, cells.tolist())), names, names, _axes())


def _sorted(labels: Iterable[str]) -> tuple[str, ...]:
    """Each class once. Numbers are in rising order."""
    distinct = {class_key(label): label for label in labels}.values()
    try:
        return tuple(sorted(distinct, key=float))
    except ValueError:
        return tuple(sorted(distinct, key=str.casefold))


def _check_number(classes: int) -> None:
    if classes > _MOST_CLASSES:
        raise InputError(words("errors.too-many-classes", n=classes, most=_MOST_CLASSES))


def _axes() -> tuple[str, str]:
    return str(words("columns.actual")), str(words("columns.predicted"))
