"""A chain of terms and signs, for a terminal and as LaTeX."""

from collections.abc import Sequence

from dmtutor.core.blocks import Display
from dmtutor.core.formula import Expr
from dmtutor.core.latex import LATEX
from dmtutor.core.notation import PLAIN

_ONE_LINE = 38
"""What fits a terminal of 40 columns. A longer chain has a line for each link."""
_SHORT_HEAD = 9
_LATEX_SIGNS = {"≤": r"\le", "≥": r"\ge", "≈": r"\approx", "≠": r"\ne"}


def typeset(terms: Sequence[Expr], signs: Sequence[str]) -> Display:
    head, *links = (PLAIN.symbols(term) for term in terms)
    links = [f"{sign} {side}" for sign, side in zip(signs, links, strict=True)]
    first, *rest = (LATEX.symbols(term).replace("½", r"\frac{1}{2}") for term in terms)
    rest = [f"{_LATEX_SIGNS.get(s, s)} {side}" for s, side in zip(signs, rest, strict=True)]
    if len(one_line := " ".join([head, *links])) <= _ONE_LINE or len(links) == 1:
        return Display(one_line, " ".join([first, *rest]))
    if len(head) <= _SHORT_HEAD:
        text = f"{head} " + f"\n{' ' * len(head)} ".join(links)
    else:
        text = "\n  ".join([head, *links])
    # latex2mathml knows split, and not aligned.
    rows = r" \\ &".join(rest)
    return Display(text, rf"\begin{{split}} {first} &{rows} \end{{split}}")
