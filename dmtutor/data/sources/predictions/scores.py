"""A `Ranking`, from scores and actual classes. None if they are optional and not given."""

import numpy as np

from dmtutor.core import params
from dmtutor.core.blocks import Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Column
from dmtutor.core.errors import InputError, find
from dmtutor.core.names import POSITIVE_CLASSES, class_key
from dmtutor.core.params import Param
from dmtutor.core.ranking import Ranking
from dmtutor.data.inputs import Loaded, Request, blaming
from dmtutor.data.sources.predictions import columns
from dmtutor.data.tables.summary import some

words = Catalogue(__file__)

_POSITIVE = (*POSITIVE_CLASSES, "1", "y")


def load(param: Param, request: Request) -> Loaded:
    file, lists = request.all(param.name), [request.all("scores"), request.all("actual")]
    if not file:
        columns.refuse_table_options(param, request)
    if param.needs["optional"] and not (file or any(lists) or request.all("positive")):
        return Loaded(None)
    if bool(file) == any(lists) or any(lists) != all(lists):
        raise InputError(words("errors.one-form-of-scores"))
    scores, actual, loaded = _from_table(param, request) if file else _from_lists(request)

    positive = _positive(actual, request.one("positive"))
    is_positive = np.isin(actual.codes, [actual.labels.index(label) for label in positive])
    if is_positive.all() or not is_positive.any():
        raise InputError(words("errors.one-side"))
    order = np.argsort(-scores.numbers, kind="stable")
    said = Sentence(words("positive-class", names=positive))
    ranking = Ranking(scores.numbers[order], is_positive[order])
    return Loaded(ranking, [*loaded.summary, said], loaded.exhibits)


def _from_lists(request: Request) -> tuple[Column, Column, Loaded]:
    with blaming("--scores"):
        numbers = np.array(params.vector(request.one("scores") or ""), float)
    scores = Column(str(words("columns.score")), numbers)
    actual = columns.typed_labels(request, "actual", str(words("columns.actual")))
    exhibits = columns.side_by_side(request, actual, scores, "--scores")
    return scores, actual, Loaded(None, exhibits=exhibits)


def _from_table(param: Param, request: Request) -> tuple[Column, Column, Loaded]:
    """The class is --target, or else last, unless only the first column looks like a class."""
    (scores, actual), loaded = columns.two_columns(param, request)
    if request.one("target") is None and _is_class(scores) and not _is_class(actual):
        scores, actual = actual, scores
    if not scores.numeric:
        raise InputError(words("errors.scores-not-numbers", name=scores.name))
    roles = Sentence(words("score-columns", scores=scores.name, actual=actual.name))
    return scores, actual, loaded._replace(summary=[*loaded.summary, roles])


def _is_class(column: Column) -> bool:
    if not column.numeric:
        return True
    x = column.numbers
    return bool(((x == x.min()) | (x == x.max())).all())


def _positive(actual: Column, typed: str | None) -> list[str]:
    if len(actual.labels) < 2:
        raise InputError(words("errors.one-side"))
    if actual.labels[2:] and actual.numeric and (actual.numbers % 1).any():
        raise InputError(words("errors.no-classes", name=actual.name))
    if named := params.names(typed or ""):
        keyed, noun = {class_key(label): label for label in actual.labels}, words("nouns.class")
        return [keyed.get(class_key(name)) or find(name, actual.labels, noun) for name in named]
    usual = [label for label in actual.labels if class_key(label) in _POSITIVE]
    if len(usual) != 1:
        raise InputError(words("errors.which-positive", names=some(actual.labels)))
    return usual
