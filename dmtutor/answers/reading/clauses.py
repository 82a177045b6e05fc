"""What stands around an answer on paper: labels, clauses and remarks.

Nothing here looks at the right value, so adding words to an answer never buys a second guess.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from dmtutor.core.names import fold, keyed

NEGATIONS = frozenset(
    {"not", "never", "cannot", "neither", "nor", "except", "without", "¬", "!"}
    | {"neni", "nejsou", "nelze", "nikoli", "krome", "nie", "oprocz"}
)
HEDGES = frozenset(
    {"or", "maybe", "perhaps", "possibly", "unless", "if"}
    | {"nebo", "mozna", "snad", "lub", "albo", "moze"}
)
REASON = r"\b(?:because|since|as|proto[žz]e|nebo[ťt]|poniewa[żz]|gdy[żz]|bo)\b"
SEQUEL = r"\b(?:so|thus|hence|therefore|tak[žz]e|tedy|proto|tud[íi][žz]|wi[ęe]c|zatem)\b"
QUALIFIER = r"(?:with|at|for|pro|p[řr]i|dla|przy) "
COPULA = r"\b(?:is|are|equals|je|jsou|vych[áa]z[íi]|jest|wynosi|to)\b"

GREEK = {"α": "alpha", "β": "beta", "γ": "gamma", "δ": "delta", "ε": "epsilon", "η": "eta"}
GREEK |= {"θ": "theta", "λ": "lambda", "μ": "mu", "ξ": "xi", "ρ": "rho", "σ": "sigma"}
GREEK |= {"τ": "tau", "φ": "phi"}
_SPELLED = str.maketrans({letter: f" {name} " for letter, name in (GREEK | {"χ": "chi"}).items()})
_ABOUT = r"\b(?:about|approx\w*|roughly|cca|asi|p[řr]ibli[žz]n[ěe]|zhruba|oko[łl]o|ok)\b\.?"
_THAT_IS = r",? (?:or|i\.e\.|nebo|neboli|tj\.|lub|czyli),? (?=[-+.]?\d)"
_SIGNS = (
    # The letter of a part, quotes, and dots at the end say nothing.
    (r"^\(?[a-z]\) |^~|[$\"“”„]|(?:\.+|…)(?=[ )]*$)|\.{3}(?= )|…(?= )|;$", ""),
    (r"(?<![\d)])!=|<>", "≠"),
    (r"[-=]+>|[⇒⟹⟶]", "→"),
    (r"<=|[⩽≦]", "≤"),
    (r">=|[⩾≧]", "≥"),
    (r"\+/-|\+-(?= )|^\+-", "±"),
    (r"(?<=\d) ?(?:per ?cent|procent[ay]?)\b", "%"),
    (rf"(?:(?::=|=\.(?= )|[=≈≐≃≅~]|{COPULA}|{_ABOUT}|{_THAT_IS}) ?)+", "="),
)
_BREAK = re.compile(
    r";|,(?!\d)|(?<=[^\d\s=*/+-]),|\. (?=[A-Z])|→"
    rf"|\b(?:and|oraz)\b|{SEQUEL}|(?<=[\d)\]}}%]) [ai] (?![=*/+]|- )"
    rf"| (?={REASON}|{QUALIFIER})"
)
_NO_FUNCTION = r"(?!ln|log|sqrt|exp|pi\b|e\^|C\(|x ?\d+ =)"
_NEXT_LABEL = re.compile(
    r"[=:] ?(?:[-+]?[\d.,/]+ ?%?|[(\[{]\0*[)\]}])( )"
    rf"(?={_NO_FUNCTION}(?P<label>(?:[^\W\d]|\{{)[^\s=:]*(?: \d+)?) ?[=:])"
)


class Labelled(NamedTuple):
    label: str
    body: str


def tokens(text: str) -> list[str]:
    """The words, numbers and signs by which labels are compared: χ² is chi, 2."""
    text = re.sub(r"n't\b", " not", fold(text.replace("≠", " not ")).translate(_SPELLED))
    text = re.sub(r"[ -]squared?\b", "2", text.replace("<=", "≤").replace(">=", "≥"))
    return re.findall(r"[^\W\d_]+|\d+|[<>≤≥¬]|(?<![\w)])(?:-(?=\d)|!(?=\w))", text)


def is_doubtful(text: str) -> bool:
    return not (NEGATIONS | HEDGES).isdisjoint(tokens(text))


def tidy(text: str) -> str:
    """One spelling for each sign. Every way to say "is" or "is about" becomes =."""
    text = keyed(text).translate(str.maketrans("⟨⟩", "()"))
    for pattern, sign in _SIGNS:
        text = re.sub(pattern, sign, text, flags=re.IGNORECASE)
    return text.strip()


def masked(text: str) -> str:
    """The text with what is in brackets blanked out, so that a pattern sees the top level."""
    shown, depth = [], 0
    for c in text:
        depth = max(0, depth - (c in ")]}"))
        shown.append("\0" if depth else c)
        depth += c in "([{"
    return "".join(shown)


def split_outside(pattern: str | re.Pattern[str], text: str) -> list[str]:
    """The pieces between those matches that are outside all brackets."""
    edges = [0, *(i for m in re.finditer(pattern, masked(text)) for i in m.span()), len(text)]
    return [text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)]


def unwrapped(text: str) -> str:
    """Without one pair of brackets around all of it."""
    return text[1:-1].strip() if re.fullmatch(r"[(\[{]\0+[)\]}]", masked(text)) else text


def last_bracket(text: str) -> tuple[str, str]:
    """The text before a closing pair of brackets, and the text in them, if any."""
    found = re.search(r"(?<=.)[(\[]\0+[)\]]$", masked(text))
    return (text[: found.start()].strip(), text[found.start() + 1 : -1]) if found else (text, "")


def clauses(text: str, factors: Collection[str] = ()) -> list[str]:
    """A space alone separates a=1 b=2, unless b is one of the `factors`, as in m = 2 s = 6."""
    for found in _NEXT_LABEL.finditer(masked(text)):
        if not set(tokens(found["label"])) & set(factors):
            text = f"{text[: found.start(1)]};{text[found.end(1) :]}"
    return list(filter(None, split_outside(_BREAK, text)))


def without_remark(text: str) -> str:
    """The text up to a reason for it, or a conclusion from it."""
    answer, *_ = split_outside(rf"(?<=\S),? (?:{REASON}|{SEQUEL})", text)
    return answer


def labelled(text: str) -> list[Labelled]:
    """Each label with all that follows it, up to the next. The first label may be empty."""
    found: list[Labelled] = []
    for clause in clauses(text):
        *label, body = split_outside(r":(?!\d)|(?<=[^\d]):|(?<=[^\W\d]\d):", clause)
        if not label and re.search(r"[^\W\d]|\{", (sides := split_outside("=", clause))[0]):
            label, body = (sides[:1], "=".join(sides[1:])) if sides[1:] else ([], clause)
        if label or not found:
            found.append(Labelled(" ".join(label), body))
        else:
            found[-1] = found[-1]._replace(body=f"{found[-1].body}, {body}".lstrip(", "))
    return found
