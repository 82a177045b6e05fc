"""Finds the mathematics in a sentence. Only its template is searched: a name stays text."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from dmtutor.core.formula import Expr
from dmtutor.core.latex import FIELD, FUNCTIONS, LATEX, markup, place
from dmtutor.core.messages import Message
from dmtutor.core.text import Text, written


class Maths(NamedTuple):
    latex: str
    plain: str


class _Field(NamedTuple):
    value: Any
    text: str


_SIGNS = "=≈≠≤≥<>+−±·×/|→←⇒∪∩∧∨∝∈⊆"
_SCRIPT = re.compile(rf"(?<![A-Za-z]{{2}})(?<=\S)_[^\W_]+(?!\w)|(?<=\S)[_^][{FIELD}]|\^[\w(−]+")
_FUNCTION = re.compile(
    rf"(?<![A-Za-z])(?:{'|'.join(FUNCTIONS)})(?=[_₀-₉(]|$)"
    r"|\b[A-Z]\([a-z]+\)|[A-Za-z]+\((?!s\))"
)
_VARIABLE = re.compile(r"[A-Za-zα-ωΓΔΘΛΞΠΣΦΨΩāȳŷℓ∂]")
_WORDLIKE = re.compile(
    r"[A-Za-z][A-Za-z\d]|[A-Za-z]\.[A-Za-z]|\d[A-Za-z]|-[^\W\d]|[_'’“”\"°À-ÖØ-ÿ]"
)
_EVERYDAY = re.compile(r"a|\(?[ABCIR]\)?[.,;:?]?|\([a-z]\)[.,;:]?|[a-z]\)")
"""A letter that may as well be an article, a label or a name."""
_TYPED = re.compile(r"[A-Za-z]{2}_(?!\d)|_\w*_|\*[\w(]|[`$&#@]|\\\S|\{\{|</?[a-z]+>")
"""As it is typed at a keyboard: split_info, p*q, `x`, $5 or <b>."""
_NO_ARTICLE = re.compile(r"a (?:and|or|is|has|says|takes)\b")
_GOES_ON = re.compile(rf"(?:[{_SIGNS}ΣΠ]|[ΣΠ]_\w+|\b(?:{'|'.join(FUNCTIONS)})(?:_\d+|[₀-₉]+)?)$")
_HOLDER = re.compile(f"([{FIELD}])")
_NAME = "\uf8ff"


def runs(value: Any) -> list[str | Maths]:
    """Any value as stretches of text and of mathematics."""
    if not isinstance(value, Text):
        return list(_field_runs(_Field(value, written(value))))
    if isinstance(value.source, Message) or "$" in value.template:
        return [run for stretch in value.stretches() for run in _marked(*stretch)]
    template, fields = "", list[_Field]()
    for literal, each, text in value.pieces():
        template += _HOLDER.sub("\ufffd", literal) + (place(len(fields)) if text else "")
        fields += [_Field(each, text)] if text else []
    names = frozenset(place(i) for i, each in enumerate(fields) if not _is_number(each))
    result: list[str | Maths] = []
    for stretch, is_maths in _stretches(template, names):
        if is_maths:
            held = [_field(holder, fields) for holder in _HOLDER.findall(stretch)]
            result.append(_maths(stretch, *((each.text, LATEX.field(*each)) for each in held)))
            continue
        for i, piece in enumerate(_HOLDER.split(stretch)):
            result += _field_runs(_field(piece, fields)) if i % 2 else [piece]
    return result


def _marked(text: Text, is_maths: bool) -> Iterator[str | Maths]:
    if is_maths:
        yield Maths(LATEX.symbol(text), str(text))
        return
    for literal, value, field in text.pieces():
        yield literal
        if field:
            yield from _field_runs(_Field(value, field))


@lru_cache(maxsize=4096)
def _maths(stretch: str, *fields: tuple[str, str]) -> Maths:
    """From the text and the LaTeX of each field that the stretch holds, in order."""
    places, texts = map(place, count()), (text for text, _ in fields)
    latex = markup(_HOLDER.sub(lambda _: next(places), stretch), tuple(each for _, each in fields))
    return Maths(latex, _HOLDER.sub(lambda _: next(texts), stretch))


def _field(holder: str, fields: list[_Field]) -> _Field:
    return fields[ord(holder) - ord(place(0))]


def _is_number(field: _Field) -> bool:
    numeric = type(field.value) in (int, float, Fraction, tuple) or hasattr(field.value, "tolist")
    return numeric and not re.search(r"[^\W\de]", field.text)


def _field_runs(field: _Field) -> Iterator[str | Maths]:
    if isinstance(field.value, Text):
        yield from runs(field.value)
    elif isinstance(field.value, Expr) or ("e" in field.text and _is_number(field)):
        yield Maths(LATEX.field(*field), field.text)
    else:
        yield field.text


@lru_cache(maxsize=4096)
def _stretches(template: str, names: frozenset[str]) -> list[tuple[str, bool]]:
    """The template in pieces, each with whether it is mathematics."""
    masked = "".join(_NAME if c in names else c for c in template)
    result, end = [], 0
    for start, stop in _formulas(masked):
        result += [(template[end:start], False), (template[start:stop], True)]
        end = stop
    return [*result, (template[end:], False)]


def _formulas(text: str) -> Iterator[tuple[int, int]]:
    """Words hang together while a sign or an open bracket joins them."""
    groups: list[list[re.Match[str]]] = [[]]
    for word in re.finditer(r'[^\s“”"]+|[“”"]', text):
        group = groups[-1]
        so_far = text[group[0].start() : group[-1].end()] if group else ""
        if not _may_be_maths(word[0], so_far):
            groups.append([])
        elif group and _joins(so_far, word[0]):
            group.append(word)
        else:
            groups.append([word])
    for group in filter(None, groups):
        words = [word[0] for word in group]
        is_related = len(words) > 2 and any(map(_EVERYDAY.fullmatch, words))
        if any(map(_is_maths, words)) or is_related or _NO_ARTICLE.match(text, group[0].start()):
            yield _trimmed(text, group[0].start(), group[-1].end())


def _open_brackets(text: str) -> int:
    return sum(map(text.count, "(⟨{[")) - sum(map(text.count, ")⟩}]"))


def _joins(so_far: str, word: str) -> bool:
    if so_far[-1] in ",;":
        return _open_brackets(so_far) > 0
    return bool(_GOES_ON.search(so_far)) or (word in _SIGNS and so_far[-1] not in ".:?")


def _may_be_maths(word: str, so_far: str) -> bool:
    word = word.replace("___", "0")
    if _TYPED.search(word):
        return False
    if _SCRIPT.search(word):
        return True
    bare = _FUNCTION.sub("(", word)
    if _NAME in word and not _is_maths(word):
        return _open_brackets(so_far) > 0 and not _WORDLIKE.search(bare)
    return not _WORDLIKE.search(bare)


def _is_maths(word: str) -> bool:
    if _SCRIPT.search(word):
        return True
    is_suffix = re.search(rf"[{FIELD}][a-z]", word)
    is_word = _EVERYDAY.fullmatch(word) or word in FUNCTIONS or is_suffix
    return bool(_VARIABLE.search(word)) and not is_word


def _trimmed(text: str, start: int, stop: int) -> tuple[int, int]:
    """Without the punctuation and the brackets that belong to the sentence."""
    while True:
        unclosed = _open_brackets(text[start:stop])
        if text[stop - 1] in f".,;:? {_SIGNS.replace('|', '')}" or (
            unclosed < 0 and text[stop - 1] == ")"
        ):
            stop -= 1
        elif unclosed > 0 and text[start] == "(":
            start += 1
        else:
            return start, stop
