"""The links of a network, typed or in a file. A parameter may need them `directed`."""

import re

import numpy as np

from dmtutor.core.blocks import Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import MISSING, Ints
from dmtutor.core.edges import Edges
from dmtutor.core.errors import InputError
from dmtutor.core.links import Links
from dmtutor.core.names import natural_order
from dmtutor.core.params import Param
from dmtutor.core.text import Text
from dmtutor.data import limits
from dmtutor.data.cells import merged, spelling_remarks
from dmtutor.data.files import File
from dmtutor.data.formats.opening import records_of
from dmtutor.data.inputs import Loaded, Request
from dmtutor.data.sources.links import arrows, listed, matrix, undirected
from dmtutor.data.tables.reading import file_of, options_of
from dmtutor.data.tables.summary import sentences

words = Catalogue(__file__)

_MOST_LISTED = 60
# What commas leave of a node with its neighbours, as in "A: B, C".
_LINK_AS_NODE = r"\w\d*(?:(?: ?(?:-+>|→) ?|: | [-–] )\w\d*|:)"
_NO_TYPED_NODE = r"and|none|null|nothing|[^\w\s]+|.*[:=](?!//).*"


def load(param: Param, request: Request) -> Loaded:
    directed, options = param.needs["directed"], options_of(request)
    if typed := (arrows.typed if directed else undirected.typed)(param, request):
        file = File(str(words("typed")), typed.encode(errors="replace"), "utf-8", inline=True)
        options = options if directed else options._replace(header=False, separator=None)
    else:
        file = file_of(request, param.name)
    written = arrows.written if directed else listed.written
    records = records_of(file, options._replace(transpose=False), listed.separator, written)
    rows = list(records.rows())
    remarks: list[Text] = []
    network: Links | Edges | None = None
    if directed and records.declared is None:
        network = matrix.read(rows, options.transpose, remarks)
    if network is None:
        ends = listed.ends(records, rows, options.header, directed, remarks)
        if typed or file.typed:
            _refuse(_NO_TYPED_NODE, file.name, ends[1])
        nodes, given = _numbered(file.name, *ends, remarks)
        given = given if directed else undirected.without_loops(file.name, given, remarks)
        keys = np.sort(given[:, 0] * len(nodes) + given[:, 1])
        pairs = np.array(np.divmod(keys[np.diff(keys, prepend=-1) > 0], len(nodes)))
        if repeats := len(given) - len(pairs.T):
            remarks.append(words("repeats" if directed else "repeated-links-left-out", n=repeats))
        pairs = pairs[::-1] if options.transpose else pairs
        network = Links(nodes, *pairs) if directed else undirected.edges(nodes, pairs.T)
    shown = network.pairs() if network.n_links <= _MOST_LISTED else []
    sentence = words("links", links=", ".join(map((" → " if directed else "–").join, shown)))
    return Loaded(network, sentences([], remarks), [Sentence(sentence)] * bool(shown))


def _refuse(pattern: str, name: str, spellings: list[str]) -> None:
    if found := re.search(rf"(?m)^ *({pattern}) *$", "\n".join(spellings)):
        raise InputError(words("errors.link-for-a-node", file=name, text=found[1]))


def _numbered(
    name: str, codes: Ints, spellings: list[str], remarks: list[Text]
) -> tuple[list[str], Ints]:
    """The nodes by number or alphabet, and a row of two indices for each link."""
    if not spellings:
        raise InputError(words("errors.no-link", file=name))
    limits.check(name, len(spellings), limits.MOST_LABELS, "nodes")
    if re.fullmatch(r"(?:[0-9]{1,18}\n)+", "\n".join([*spellings, ""])):
        numbers, ranks = np.unique(np.array(list(map(int, spellings))), return_inverse=True)
        return list(map(str, numbers.tolist())), ranks[codes].reshape(-1, 2)
    _refuse(_LINK_AS_NODE, name, spellings)
    codes, labels, others = merged(codes, spellings)
    remarks += [words("spellings-of-nodes", notes=spelling_remarks(others))] * bool(others)
    if MISSING in codes:
        raise InputError(words("errors.end-missing", file=name))
    order = sorted(range(len(labels)), key=lambda i: natural_order(labels[i]))
    return [labels[i] for i in order], np.argsort(order)[codes].reshape(-1, 2)
