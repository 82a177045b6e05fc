"""SEQUENCES: one on each line or between semicolons, as a {b c} d or ⟨a(bc)d⟩."""

import re
from collections.abc import Sequence
from itertools import chain

import numpy as np

from dmtutor.core.blocks import Table
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.names import are_first_letters, natural_order
from dmtutor.core.params import Param
from dmtutor.core.sequences import ItemSequence, Sequences
from dmtutor.core.text import Text
from dmtutor.core.work import clipped
from dmtutor.data import limits
from dmtutor.data.files import exists, fetch
from dmtutor.data.inputs import Loaded, Request
from dmtutor.data.tables.summary import sentences

words = Catalogue(__file__)

Elements = list[list[str]]
_BRACKETS = str.maketrans("([⟨〈〈)]⟩〉〉", "{{<<<}}>>>")
_LABEL = re.compile(r"^\s*(?:\w+\s*[:=]\s|[^\W\d]\d+:|\w+\s*[:=]?\s*(?=<.*>\s*$))")
_BETWEEN = r"[;\n]|(?<=>)[ ,]*(?=(?:\w+ ?[:=] ?)?<)"
_ELEMENT = re.compile(r"\{([^{}]*)\}|([^\s,{}]+)|([{}])")
_HEADER = re.compile(r"(?i)\W*(?:(?:customer|seq(?:uence)?)[ _]?id|[sc]id|id)\b\W+\w")
_MOST_ENTRIES = 5_000_000


def load(param: Param, request: Request) -> Loaded:
    where = request.one(param.name) or ""
    is_path = exists(where, request.folder) or re.search(r"\.(txt|csv|tsv|dat|seq)$", where)
    if re.search(r"[\s;{(\[<⟨]", where) and not is_path:
        where += "\n"
    file = fetch(where, {}, request.folder, request.one("encoding"))
    text = re.sub(r"[-–—=]+>|⇒", "→", file.text()).translate(_BRACKETS)
    if _HEADER.match(text):
        raise InputError(words("errors.header"))
    lines = [_unframed(line) for line in re.split(_BETWEEN, text) if line.strip()]
    rows, remarks = _rows(list(map(_without_arrows, lines)) if "→" in text else lines)
    if not any(rows):
        raise InputError(words("errors.empty"))
    limits.check(file.name, sum(map(len, chain(*rows))), _MOST_ENTRIES, "entries")
    data = _coded(rows)
    limits.check(file.name, len(data.items), limits.MOST_ITEMS, "items")
    if data.size == data.n and all(item.isalpha() and item[1:] for item in data.items):
        remarks.append(words("one-item-each"))
    opening = words("read", n=data.n, m=len(data.items))
    return Loaded(data, sentences([opening], remarks), [_exhibit(data, request.full)])


def _unframed(line: str) -> str:
    """Without a label, and without brackets around the whole sequence."""
    line = _LABEL.sub("", line).strip()
    if line.endswith(" -2") and " -1 " in line:  # the format of the SPMF library
        return " ".join(f"{{{each}}}" for each in line[:-2].split(" -1 "))
    if re.match(r"<.*>,?$|\{[^{}]*\{.*\}$", line):
        return line.removesuffix(",")[1:-1]
    return line


def _without_arrows(line: str) -> str:
    """Where arrows separate the elements, A,B → C and AB → C have two."""
    elements = (each.strip(" \t\r,") for each in line.split("→"))
    several = re.compile(r"[^{}]*[\s,][^{}]*|[A-Z]{2,}")
    return " ".join(f"{{{each}}}" if several.fullmatch(each) else each for each in elements)


def _rows(lines: Sequence[str]) -> tuple[list[Elements], list[Text]]:
    text = "\n".join(lines)
    bracketed = set(re.findall(r"\{([^{}\n]*)\}", text))
    # {whole milk, bread} shows that names hold spaces.
    with_spaces = any("," in each and re.search(r"[^\s,] +[^\s,]", each) for each in bracketed)
    item = re.compile(r"[^\s,]+(?: [^\s,]+)*" if with_spaces else r"[^\s,]+")
    is_run_together = (
        not re.search(r"[\d_]", text)
        and not any(re.search(r"\w\W+\w", each) for each in bracketed)
        and any(len(each.strip()) > 1 for each in bracketed)
        and bool(re.search(r"\b\w\b|\w\{|\}\w", text) or are_first_letters("".join(bracketed)))
    )
    rows = []
    for number, line in enumerate(lines, 1):
        found = _ELEMENT.findall(" ".join(line) if is_run_together else line)
        if any(stray for _, _, stray in found) or re.search("^<[^=]|>$", line):
            raise InputError(words("errors.brackets", number=number))
        elements = ([bare] if bare else item.findall(held) for held, bare, _ in found)
        rows.append(list(filter(None, elements)))
    return rows, [words("letters")] if is_run_together else []


def _coded(rows: Sequence[Elements]) -> Sequences:
    """Spellings that differ only in letter case are one item."""
    elements = list(chain.from_iterable(rows))
    typed = list(chain.from_iterable(elements))
    spellings = list(dict.fromkeys(typed))
    items = sorted({x.casefold(): x for x in reversed(spellings)}.values(), key=natural_order)
    places = {name.casefold(): code for code, name in enumerate(items)}
    codes = {spelling: places[spelling.casefold()] for spelling in spellings}
    numbers = np.repeat(np.arange(len(elements), dtype=np.int64), list(map(len, elements)))
    keys = np.sort(numbers * len(items) + list(map(codes.__getitem__, typed)))
    pairs = np.divmod(keys[np.diff(keys, prepend=-1) > 0], len(items))
    lengths = np.array(list(map(len, rows)), np.intp)
    return Sequences(items, lengths, pairs[0].astype(np.intp), pairs[1].astype(np.intp))


def _exhibit(data: Sequences, full: bool) -> Table:
    ends = np.cumsum(data.lengths)

    def row(i: int) -> list[object]:
        cuts = np.searchsorted(data.elements, np.arange(ends[i] - data.lengths[i], ends[i] + 1))
        held = np.split(data.codes[: cuts[-1]], cuts[:-1])[1:] if data.lengths[i] else []
        return [i + 1, ItemSequence(tuple(data.items[x] for x in each) for each in held)]

    return clipped(words.each("columns", "number", "sequence"), range(data.n), row, full)
