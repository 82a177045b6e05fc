"""The two ways in which a method takes a network: EDGES have no direction, and LINKS have one."""

from dmtutor.core import params, sources
from dmtutor.core.catalogue import Catalogue

words = Catalogue(__file__)

_READING = ("encoding", "sheet", "no-header", "header", "separator")

EDGES = params.Param(
    "edges",
    words("options.edges"),
    positional=True,
    required=True,
    many=True,
    source="links",
    needs={"directed": False},
    companions=tuple(each for each in sources.FILE_OPTIONS if each.name in _READING),
)
LINKS = EDGES._replace(
    name="links",
    help=words("options.links"),
    needs={"directed": True},
    companions=(*EDGES.companions, params.flag("transpose", words("options.transpose"))),
)
