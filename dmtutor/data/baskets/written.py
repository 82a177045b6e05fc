"""Baskets as a question or a program writes them: "a b; a c", "{a, b} {a, c}" or [['a', 'b']]."""

import re
from itertools import chain

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.data.cells import Row, excerpt, filled
from dmtutor.data.files import File
from dmtutor.data.formats import splitting
from dmtutor.data.formats.records import Options, Records
from dmtutor.data.formats.separators import list_separator
from dmtutor.data.lines import Lines

words = Catalogue(__file__)

_CLOSING = {"{": "}", "[": "]", "(": ")"}
_LEAD = r"[^\w\n\0]*(?:(?:\w+ ?=|[^\W\d]{1,12}[ _#-]?\d+|\d+)[^\w\n\0]*)?"
"""What may stand before a basket: marks, its number, or the name of a variable."""
_FIRST = re.compile(rf"^(?:\[\d+\](?= +\{{))?{_LEAD}([{{\[(])(?!\s*[{{\[(])", re.M)
_LINE = re.compile(rf"(?>{_LEAD}\0)*+[^\w\0]*")


def records(file: File, lines: Lines, options: Options) -> Records | None:
    text = "\n".join(lines.pieces)
    if file.typed and re.fullmatch(r"\{[A-Z]{2,}(?:, ?[A-Z]+)+\}\s*", text):  # {ABC, AB}
        text = text.strip("{}\n ").replace(",", ";")
    if bracketed := _bracketed(file.name, text):
        return bracketed
    # In a file, a;b is one basket.
    if "\n" in text.strip() or not (file.typed or re.search(r"; *[^\s;]+[ ,]+[^\s;]", text)):
        return None
    parts = Lines([text.strip().replace(";", "\n")])
    return splitting.records(file.name, parts, options.separator or list_separator(parts, options))


def _bracketed(name: str, text: str) -> Records | None:
    """Each innermost pair of brackets is a basket, and what stands before it only names it."""
    if not (first := _FIRST.search(text[:1000])):
        return None
    opening, closing = re.escape(first[1]), re.escape(_CLOSING[first[1]])
    body = re.sub(r"(?m)(?<!\S)#(?!\w).*", "", text[first.start() :])
    parts = re.split(rf"{opening}([^{opening}{closing}]*){closing}", body)
    baskets, rest = parts[1::2], "\0".join(parts[::2]).split("\n")
    strays = [line for line in rest if not _LINE.fullmatch(line)]
    # Where every line has other text too, the brackets are parts of the items.
    among_text = sum(line.count("\0") or 1 for line in strays) if strays[1:] else len(strays)
    if among_text >= len(baskets):
        return None
    mark = "[,;]" if re.search("[,;]", "".join(baskets)) else r"\s"
    rows = [_items(basket, mark) for basket in baskets]
    above = re.sub(r"\w+ ?=\W*$", "", text[: first.start()]).strip()
    if above and not set(filled(re.split("[,;\n]", above))).isdisjoint(chain(*rows)):
        strays.append(above)
    if strays:
        stray = excerpt(strays[0].replace("\0", "…"))
        raise InputError(words("errors.outside-brackets", file=name, text=stray))
    remarks = [words("heading-left-out", text=excerpt(above))] if above else []
    return Records(name, lambda: iter(rows), unit="row", remarks=remarks, labelled=False)


def _items(basket: str, mark: str) -> Row:
    quoted = re.findall(r"""(['"]+)(.+?)\1""", basket) if re.match(r"""\s*['"]""", basket) else []
    return [item for _, item in quoted] or filled(re.split(mark, basket)) or ["∅"]
