"""Reads what is asked of a Bayesian network."""

from collections.abc import Sequence

from dmtutor.core.bayes_nets import Net, State, value_of
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError, find
from dmtutor.core.params import names

words = Catalogue(__file__)


def read(net: Net, query: str, given: Sequence[str]) -> tuple[str, State]:
    """The variable that is asked about, and the evidence."""
    evidence = _evidence(net, given)
    target = _target(net, query, evidence)
    relevant = net.ancestry([target, *evidence])
    for each in net:
        if each.name in relevant and each.table is None:
            raise InputError(words("errors.no-table", name=each.name))
    return target, evidence


def _evidence(net: Net, texts: Sequence[str]) -> State:
    evidence: dict[str, str] = {}
    for part in (part for text in texts for part in names(text)):
        name, equals, rest = _partition(net, part)
        if not equals:
            raise InputError(words("errors.no-value", name=name, value=net[name].values[0]))
        value = value_of(net[name], rest)
        if evidence.setdefault(name, value) != value:
            raise InputError(words("errors.two-values", name=name))
    return evidence


def _target(net: Net, query: str, evidence: State) -> str:
    if len(names(query)) > 1:
        raise InputError(words("errors.several-queries"))
    name, equals, value = _partition(net, query)
    if equals:
        value_of(net[name], value)
    if name in evidence:
        raise InputError(words("errors.query-observed", name=name))
    return name


def _partition(net: Net, text: str) -> tuple[str, str, str]:
    """The variable, the = sign and the value. A name may itself hold an =."""
    ends = (i for i, c in enumerate(f"{text}=") if c == "=" and text[:i] in net.variables)
    end = max(ends, default=len(text.partition("=")[0]))
    name = find(text[:end], net.variables, words("variable"))
    return name, text[end : end + 1], text[end + 1 :]
