"""Links with no direction: a few may be typed as "A-B A-C", and loops are left out."""

import re
from itertools import compress

import numpy as np

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Ints
from dmtutor.core.edges import Edges
from dmtutor.core.errors import InputError
from dmtutor.core.params import Param
from dmtutor.core.text import Text
from dmtutor.data.files import exists
from dmtutor.data.inputs import Request
from dmtutor.data.sources.links import arrows
from dmtutor.data.sources.links.listed import LINK

words = Catalogue(__file__)

_PAIR = re.compile(r"[({] ?(\w++), ?(\w++) ?[)}]")
_LINKS = re.compile(rf"(?:{LINK.pattern}(?:[\s,;]+|$))+")
_DASH = r"<?-+>?|[–—→↔]"
# As in A-B-C, or in "A - B, C". A dash inside a longer word may be part of a name.
_DRAWN = re.compile(rf"^\w\d*(?:{_DASH})\w\d*(?![\w.])|\w (?:{_DASH}) \w++(?!\.\w)")


def typed(param: Param, request: Request) -> str | None:
    """The links, one on each line, or None for a file."""
    given = request.all(param.name)
    text = _PAIR.sub(r"\1-\2", " ".join(given).strip()).strip("{}[]")
    # A lone my-edges is more likely a file that is not there than a link.
    lone = len(text) > 5 and LINK.fullmatch(text)
    if _LINKS.fullmatch(text) and not lone and not exists(text, request.folder):
        return "\n".join(map(",".join, LINK.findall(text)))
    refusal = InputError(words("errors.file-or-links", option=param.label))
    if _DRAWN.search(text) and "\n" not in text and not exists(text, request.folder):
        try:
            return "\n".join(map(",".join, arrows.pairs(re.sub(_DASH, "->", text))))
        except InputError:
            raise refusal from None
    if len(given) > 1:
        raise refusal
    return None


def without_loops(name: str, pairs: Ints, remarks: list[Text]) -> Ints:
    """Each link has its lower node first."""
    proper = np.sort(pairs[pairs[:, 0] != pairs[:, 1]], axis=1)
    if not len(proper):
        raise InputError(words("errors.only-loops", file=name))
    if loops := len(pairs) - len(proper):
        remarks.append(words("loops-left-out", n=loops))
    return proper


def edges(nodes: list[str], pairs: Ints) -> Edges:
    """Without the nodes that had only loops."""
    linked = np.bincount(pairs.ravel(), minlength=len(nodes)) > 0
    return Edges(list(compress(nodes, linked.tolist())), (np.cumsum(linked) - 1)[pairs])
