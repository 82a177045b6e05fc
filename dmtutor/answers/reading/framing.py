"""An answer made of names may come with a label before it, and with scores or a remark after."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from dmtutor.answers.reading.clauses import (
    COPULA,
    is_doubtful,
    last_bracket,
    masked,
    tokens,
    without_remark,
)
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.language import LANGUAGE
from dmtutor.core.names import fold, keyed
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step

words = Catalogue(__file__)

_FILLERS = frozenset(
    {"the", "we", "i", "it", "is", "are", "on", "choose", "pick", "take", "predict", "answer"}
    | {"option", "options", "class", "attribute", "row", "rows", "best", "wins", "only"}
    | {"trida", "atribut", "radek", "moznost", "odpoved", "klasa", "atrybut", "wiersz", "odpowiedz"}
    | {"point", "points", "node", "jen", "pouze", "bod", "body", "uzel", "tylko", "punkt", "punkty"}
)
# These turn an answer into its opposite, unless the question has them too.
_TURNING = (
    r"\b(?:false|wrong|incorrect|worst|least|last|ascending|increasing|revers|drop|remov|exclud"
    r"|reject|nepravd|spatn|chybn|nejhor|nejmen|vzestup|obracen|vyraz|odstran"
    r"|falsz|bledn|najgor|najmniej|rosnac|odwrot|odrzuc|usun)\w*"
)
_NUMBER = r"-?\d+(?:[.,/]\d+)?(?: ?%)?"
_SCORE = rf"(?:[^\W\d][\w.]*(?:\([^()]*\))?(?: ?[=:≈] ?| ))?{_NUMBER}"
_SCORES = rf"{_SCORE}(?:[,;] {_SCORE})*"
_SCORED = re.compile(
    rf"(?<=[\w}})]) ?[(\[]({_SCORES})[)\]]|(?<=\}}) ?: ?({_SCORE})"
    rf"|,? ((?:with |s |z )?[^\W\d]\S* ?[=≈] ?{_NUMBER})(?=[,;]|$)"
)


def read_framed(
    read: Callable[[str, Step], Reading], text: str, names: Sequence[str], step: Step
) -> Reading:
    """Tries the text as it stands, and then with less and less around the answer."""
    if (plainer := _with_ampersands(text, names)) != text:
        with suppress(InputError):
            return read_framed(read, plainer, names, step)
    try:
        return read(text, step)
    except InputError:
        for barer in _barer(keyed(text), names, step):
            with suppress(InputError):
                if barer.strip():
                    return read(barer, step)
        raise


def _with_ampersands(text: str, names: Sequence[str]) -> str:
    """Where the names are letters, they could spell the “and” of “B and C” or of Czech “B a C”."""

    def sign(word: re.Match[str]) -> str:
        return "&" if word[0] not in names and {*word[0]} <= {*map(fold, names)} else word[0]

    return re.sub(r"(?<=[A-Z})] )[ai](?= [A-Z{(])|(?<=\S )and(?= \S)", sign, text)


def refuse_name_or_conjunction(text: str, names: Sequence[str], is_set: bool) -> None:
    """In Czech, “b a c” may list two names or three, and so may the paths “b:3 a c:2”."""
    word = LANGUAGE.listed(["1", "2"], "standard").split()[1]
    if word not in map(fold, names):
        return
    said = re.findall(r"\w+|[,;{}]", _with_ampersands(text, names))
    once = is_set and [*map(fold, said)].count(word) == 1
    before_last = said[2:] and said[-2] == word and said[-3].isalnum() and said[-1].isalnum()
    if (once and before_last) or re.search(rf": ?\d+ {word} [^\W\d]", text):
        raise InputError(words("errors.name-or-conjunction", word=word))


def refuse_left_arrow(text: str, names: Sequence[str]) -> None:
    """It reverses an order, a path or a rule."""
    if re.search(r"<-(?!\d)|←", text) and not any("←" in name or "<-" in name for name in names):
        raise InputError(words("errors.left-arrow"))


def _is_idle(text: str, names: Sequence[str]) -> bool:
    """Whether these words can be left out: they deny nothing and give no second answer."""
    said = re.findall(r"[\w+-]+(?:[.,/]\d+)*", fold(text))
    spaced = f" {' '.join(said)} "
    return not is_doubtful(text) and not any(f" {fold(name)} " in spaced for name in names)


def without_scores(text: str, names: Sequence[str], counts: bool = True) -> str:
    """Without the support or the score that follows each name: {a, b} (3), a → b (conf. 75%).

    Without `counts`, a whole number after a name stays. It may be a rank.
    """

    def kept(found: re.Match[str]) -> str:
        scores = found[1] or found[2] or found[3]
        if scores.isdigit():  # a count, unless it may be a set in round brackets
            idle = text[found.start() - 1] == "}" or (
                counts and not re.search(r"\d", "".join(names))
            )
        else:
            listed = re.fullmatch(r"(?!0,)[\d,; ]+", scores)
            item = re.match(r"\w+ ?=", fold(scores))  # as age=30 is
            named = item and any(fold(name).startswith(item[0]) for name in names)
            idle = not listed and not named and _is_idle(scores, names)
        return "" if idle and not any(found[0].strip() in name for name in names) else found[0]

    return _SCORED.sub(kept, text)


def is_scored(text: str, names: Sequence[str]) -> bool:
    counts = re.findall(r"(\w*) ?(?:: ?\d|(?<=[>⟩]) ?\(\d+\)|(?<=\}) \d+[,;] ?\{)", text)
    is_counted = any(not re.fullmatch(r"\D?\d+", x) or x in names for x in counts)  # not L1: 2
    return (is_counted and ":" not in "".join(names)) or without_scores(text, names) != text


def _barer(text: str, names: Sequence[str], step: Step) -> Iterator[str]:
    def is_idle(said: str) -> bool:
        turning = set(re.findall(_TURNING, fold(said))) - set(tokens(str(step.question)))
        return _is_idle(said, names) and not turning

    yield (text := without_remark(text).strip(" .!").removesuffix("?"))
    yield (text := without_scores(text, names, counts=False))
    head, aside = last_bracket(text)
    if re.search(r"[^\W\d]{3}", aside) and not re.search(r"[=:]$", head) and is_idle(aside):
        yield (text := head)
    if sign := re.search(rf" ?(?:[=:](?!>)|{COPULA}) ?", masked(text)):
        label, rest = text[: sign.start()], text[sign.end() :]
        label = re.sub(r"\((\w+)\)", lambda of: "" if of[1] in step.key else of[0], label)  # N(A)
        if is_idle(label) and not re.search("[<>!]$", label):
            yield (text := rest)
    text = re.sub(r"(?<=[\w})?]) (?:a|i|oraz) (?=[\w{(?])", " and ", text)
    yield (text := _with_ampersands(text, names))
    # The question's own words may frame the answer: "split on outlook".
    framing = _FILLERS | set(tokens(str(step.question)))
    said = text.split()
    for end in (0, -1):
        while said[1:] and said[end].isalpha() and fold(said[end]) in framing:
            if not _is_idle(said[end], names) or fold(said[end]) == "no":
                break
            del said[end]
    yield " ".join(said)
