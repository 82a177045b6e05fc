"""Yes and no, or a decision in words, in English, Czech and Polish."""

import re
from collections.abc import Iterable, Iterator, Sequence

from dmtutor.answers import Reader, Reading
from dmtutor.answers._paper import HEDGES, NEGATIONS, REASON, SEQUEL, words
from dmtutor.core.errors import InputError
from dmtutor.core.kinds import Kind
from dmtutor.core.names import fold, keyed
from dmtutor.core.steps import Step
from dmtutor.core.text import written

YES = ("yes", "y", "true", "ano", "jo", "tak", "pravda", "prawda")
NO = ("no", "n", "false", "ne", "nie", "nepravda", "falsz")
_PADDING = frozenset(
    """we i it they there the a an is are was be been do does did can should must will has have
    to of at on by enough sufficient evidence reason grounds null hypothesis independence level
    significance statistically attributes variables in favour favor alpha
    je jsou se lze muzeme na hladine vyznamnosti nulovou nulova hypotezu hypoteza o nezavislost
    nezavislosti rozdil statisticky veliciny atributy tridy linearne
    jest sa sie ma mozna mozemy nalezy podstaw podstawy hipoteze hipotezy hipoteza zerowa zerowej
    niezaleznosc niezaleznosci poziomie istotnosci roznica statystycznie zmienne klasy liniowo
    """.split()  # noqa: SIM905
)
_NOT = r"\b(?:fail\w* to|unable to|insufficient|brak|nemuzeme|no(?= (?:ev|rea|gr|sig|stat)))\w*?\b"
_BREAK = rf"[,;:()]|\.(?!\d)|[-=]*>(?= ?[^\W\d]{{2}})|[=→⇒]| - |\b(?:and|but|ale)\b|{SEQUEL}"
_RUN_ON = "…"
"""Marks words that follow a yes or no with no comma. They must be known: "no idea" is no no."""
_HEADING = "answer|decision|result|conclusion|odpo|zaver|rozhodnuti|decyzja|wniosek"
_REWORDINGS = (
    (r"\bh_?[0o]\b", "null"),
    (r"\bh_?[1a]\b|\balternat\w+", "alternative"),
    (r"\bnie mozna\b", "not"),
    (_NOT, "not"),
    # In "independent: no" the answer is to the student's own question.
    (rf"^(?!{_HEADING})([\w ]+?) ?[:=?] ?(?:{'|'.join(YES)})\.?$", r"\1"),
    (rf"^(?!{_HEADING})([\w ]+?) ?[:=?] ?(?:{'|'.join(NO)})\.?$", r"not \1"),
)


class YesNo(Kind[bool]):
    """`yes` and `no` list the stems of further words for each, such as "reject"."""

    reader = "yes_no"

    def __init__(self, yes: Sequence[str] = (), no: Sequence[str] = ()) -> None:
        self.yes, self.no = yes, no


YES_NO = YesNo()


def _clauses(text: str) -> Iterator[list[str]]:
    text = fold(keyed(text)).replace("can't", "cannot").replace("won't", "will not")
    for pattern, word in _REWORDINGS:
        text = re.sub(pattern, word, text)
    # A reason is no decision, and may hold a "not" of its own.
    text = re.sub(rf"{REASON}.*?(?=,\s|{SEQUEL}|$)", ",", text)
    for clause in re.split(_BREAK, text):
        said = [word for word in words(clause) if word.isalpha()]
        if said in (["y"], ["n"]) and said != [text.strip(" .!")]:
            continue  # a symbol, as in n = 20
        if said[1:] and said[0] in (*YES, *NO) and said[0] not in (*NEGATIONS, "y", "n"):
            yield [said.pop(0)]
            said.append(_RUN_ON)
        if said:
            yield said


def _meaning(word: str, kind: YesNo) -> bool | None:
    """What a word says by its stem. Czech and Polish deny it with a prefix."""
    for prefix in ("", "ne", "nie"):
        for meaning, stems in ((True, kind.yes), (False, kind.no)):
            if any(word.startswith(prefix + fold(stem)) for stem in stems):
                return meaning != bool(prefix)
    return None


def _decision(said: list[str], kind: YesNo, asked: set[str]) -> tuple[bool | None, bool]:
    """What a clause decides, and whether every word of it was understood."""
    if len(said) == 1 and said[0] in (*YES, *NO):
        return said[0] in YES, True
    meanings = {word: _meaning(word, kind) for word in said if word not in _PADDING}
    verbs = [meaning for meaning in meanings.values() if meaning is not None]
    denials = sum(word in NEGATIONS for word in said)
    turned = "alternative" in said and "null" not in said
    known = asked | NEGATIONS | {"alternative", _RUN_ON}
    strange = [word for word, meaning in meanings.items() if meaning is None and word not in known]
    if not verbs:
        return None, not (strange and _RUN_ON in said)
    mixed = "alternative" in said and "null" in said[said.index("alternative") :]
    plain = len(verbs) == 1 and denials < 2 and not strange and not mixed
    return verbs[0] ^ (denials % 2 == 1) ^ turned, plain


class _YesNo(Reader):
    guessable = True

    def form(self, step: Step) -> str:
        return "yes or no"

    def read(self, text: str, step: Step) -> Reading:
        """One clause must be plain, and no other may say the opposite."""
        assert isinstance(step.kind, YesNo)
        asked, clauses = set(words(str(step.text(step.quantity.ask)))), list(_clauses(text))
        found = [_decision(said, step.kind, asked) for said in clauses]
        decisions = {decision for decision, _ in found} - {None}
        plain = any(understood for decision, understood in found if decision is not None)
        unsure = (None, False) in found or any((HEDGES - _PADDING) & set(said) for said in clauses)
        if len(decisions) != 1 or not plain or unsure:
            raise InputError("That cannot be read as a decision.")
        decision = decisions.pop()
        return Reading(decision, written(decision))

    def spoiled(self, step: Step) -> Iterable[str]:
        yield written(not step.value)


READER = _YesNo()
