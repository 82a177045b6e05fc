"""What parts the cells of a text file, judged from its first lines."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, islice

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.data.cells import Row, filled, numeral, tidy
from dmtutor.data.formats import splitting
from dmtutor.data.formats.records import Options
from dmtutor.data.formats.splitting import ALIGNED, BARS, GAPS, SPACE, WHOLE

words = Catalogue(__file__)

NAMES = {"comma": ",", "semicolon": ";", "tab": "\t", "space": SPACE, "bar": "|"}
_SAMPLE_LINES, _SAMPLE_LETTERS = 60, 200_000
_LIST_LINES = 1000
# Decimal commas, and commas inside quotes or the brackets of an interval.
_INNER = re.compile(r'(?<![^\s+−$€£-])\d[\d.]*(?:,\d{3})*,\d+(?![\d,])|"[^"]*"|[(\[].{1,30}?[)\]]')


def table_separator(lines: Sequence[str], options: Options) -> str:
    """The separator that gives the longest run of equal rows under a row of names."""
    sample = _sample(lines)
    if not sample:
        return list_separator(lines, options)
    if options.header is not False and _one_column(sample):
        return WHOLE
    ranks = {each: _rank(sample, each) for each in ("\t", ";", "|", GAPS, SPACE, ",")}
    best = max(ranks, key=ranks.__getitem__)
    if best in (GAPS, SPACE) and _aligned(sample, best):
        return ALIGNED
    if ranks[best][0]:
        return best
    # Too uneven for a table: the likeliest separator lets the message name the line at fault.
    likeliest = list_separator(lines, options)
    holding = sum(likeliest in line.strip() for line in sample)
    return likeliest if 2 * holding > len(sample) else WHOLE


def list_separator(lines: Sequence[str], options: Options) -> str:
    """For lines of any length: the mark that most lines hold, or else spaces."""
    texts = _without_quotes_and_comments(lines[:_LIST_LINES])
    if any(text.startswith(tuple(BARS)) for text in texts.values()):
        return "|"
    holding = {mark: _holding(mark, texts) for mark in "\t;,|"}
    best = max(holding, key=lambda mark: len(holding[mark]))
    spaced = 2 * len(_holding(" ", texts)) > len(texts)
    if not holding[best]:
        return "," if not spaced and any("," in line for line in lines[_LIST_LINES:]) else SPACE
    if not spaced or 5 * len(holding[best]) > len(texts):
        return best
    _check_stray(best, holding[best], texts)
    return SPACE


def _without_quotes_and_comments(lines: Sequence[str]) -> dict[int, str]:
    """By line number."""
    return {
        n: re.sub(r'"[^"]*"', "", line).strip() if '"' in line else line.strip()
        for n, line in enumerate(lines, 1)
        if line.strip() and not line.startswith(("#", "%", "@"))
    }


def _holding(mark: str, texts: Mapping[int, str]) -> list[int]:
    return [n for n, text in texts.items() if mark in text]


def _check_stray(mark: str, holding: list[int], texts: Mapping[int, str]) -> None:
    """A few marks among spaces leave the separator in doubt, unless they are tabs or in a title."""
    only_in_title = holding == [min(texts)] and min(texts) + 1 not in texts
    if mark != "\t" and not only_in_title:
        name = next(name for name in NAMES if NAMES[name] == mark)
        raise InputError(words(f"errors.stray.{name}", line=holding[0]))


def _sample(lines: Sequence[str]) -> list[str]:
    held = (line for line in lines if line.strip(" \t\n,;") and not splitting.rule(line))
    sample = list(islice(held, _SAMPLE_LINES))
    longest = max(map(len, sample), default=1)
    return sample[: max(3, _SAMPLE_LETTERS // longest)]


def _one_column(sample: Sequence[str]) -> bool:
    """Whether this is a name above numbers such as 2,5."""
    names = [line for line in sample if not numeral(tidy(line))]
    numbers = sample[len(names) :]
    return (
        0 < len(names) <= min(2, len(numbers))
        and not re.search(r"[,;\t|]", names[-1])
        and all(re.fullmatch(r"[-+−]?\d+(?:[.,]\d+)?", tidy(line)) for line in numbers)
    )


def _split(sample: Sequence[str], separator: str) -> list[Row]:
    if separator in ",;\t":
        # Line by line, so that a stray quote spoils only its own.
        return [row for line in sample for row in _alone(line, separator)]
    return list(splitting.rows(sample, separator, ""))


def _alone(line: str, separator: str) -> list[Row]:
    try:
        return list(splitting.rows([line], separator, ""))
    except InputError:
        return []


def _rank(sample: Sequence[str], separator: str) -> tuple[bool, bool, int]:
    """Whether half the rows are equally long, whether the first has names, and their run."""
    rows = _split(sample, separator)
    lengths = Counter(len(row) for row in reversed(rows) if len(row) > 1)
    if not lengths or (separator in (GAPS, SPACE) and _punctuated(sample, rows, separator)):
        return False, False, 0
    width, count = lengths.most_common(1)[0]
    first = next(row for row in rows if len(row) == width)
    named = 2 * sum(map(numeral, filled(first))) < width
    run = _longest_run(rows, width)
    enough = 2 * count >= len(rows) or (separator not in (GAPS, SPACE) and 2 < run > len(rows) / 5)
    return enough, enough and named, run


def _longest_run(rows: Sequence[Row], width: int) -> int:
    return max(len(list(run)) for length, run in groupby(map(len, rows)) if length == width)


def _punctuated(sample: Sequence[str], rows: Sequence[Row], separator: str) -> bool:
    """Whether the spaces are only padding, or part of names, between some other separator."""
    if separator == GAPS:
        edges = f",;{BARS}"
        marked = [any(c and (c[0] in edges or c[-1] in edges) for c in row) for row in rows]
    else:
        marked = [bool(re.search(f"[,;{BARS}]", _INNER.sub("", line))) for line in sample]
    tabbed = sum("\t" in line for line in sample)
    return 2 * sum(marked) >= len(sample) or (separator == SPACE and _tabs_suffice(sample, tabbed))


def _tabs_suffice(sample: Sequence[str], tabbed: int) -> bool:
    """One tab to a gap makes a tab-separated file, whose cells may hold spaces."""
    padded = any("\t\t" in line.strip() for line in sample)
    return not padded and len({line.count("\t") for line in sample[-tabbed:]}) == 1 < tabbed


def _aligned(sample: Sequence[str], separator: str) -> bool:
    """Whether uneven rows line up in columns, as with empty cells or names of two words."""
    lengths = [len(row) for row in _split(sample, separator)]
    if len(set(lengths[1:])) < 2 or not any("  " in line.strip() for line in sample):
        return False
    rows = [row for row in _split(sample, ALIGNED) if len(row) > 1]
    usual = Counter(lengths).most_common(1)[0][0]
    return (
        bool(rows) and all(rows[0][1:]) and len(rows[0]) in (usual, lengths[0] + (not rows[0][0]))
    )
