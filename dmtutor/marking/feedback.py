"""The marks that can be given, each with what it tells the student."""

from collections.abc import Sequence
from typing import Any

from dmtutor.answers.number import Numeric, entry_names, flat, is_measured, shape
from dmtutor.answers.tolerance import stands_for
from dmtutor.core.budget import LINE
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.notation import PLAIN
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Mistake, Step
from dmtutor.core.text import Text
from dmtutor.marking import diagnosis
from dmtutor.marking.diagnosis import Variant
from dmtutor.marking.marks import Mark, Verdict
from dmtutor.marking.precision import Fit, Precision
from dmtutor.marking.replay import Answers

words = Catalogue(__file__)

_LONGEST_WORKING = 110
_SURE_DIGITS = 3
"""With fewer, an answer may match a mistake's value by chance."""


def _joined(*sentences: Text | str) -> str:
    return " ".join(filter(None, map(str, sentences)))


def unreadable(step: Step, cause: Text | str) -> Mark:
    return Mark(step.key, "unreadable", _joined(cause, words("form", form=step.kind.form(step))))


def right(step: Step, reading: Reading, value: Any) -> Mark:
    said = _joined(words("right", answer=reading.echo), _unmarked(reading))
    return Mark(step.key, "right", said, reading, value=value)


def _unmarked(reading: Reading) -> Text | str:
    return words("scores-not-marked") if reading.has_scores else ""


def followed(step: Step, reading: Reading, value: Any) -> Mark:
    said: list[Text | str] = [words("followed", answer=reading.echo), _unmarked(reading)]
    if isinstance(step.kind, Numeric) and (bound := step.kind.critique(reading, step)):
        said += [words("impossible-value"), bound]
    return Mark(step.key, "follow-through", _joined(*said), reading, value=value)


def by_tie(mark: Mark, choices: Answers) -> Mark:
    feedback = _joined(mark.feedback, words("other-tie"))
    return mark._replace(feedback=feedback, implied=tuple(choices.items()))


def imprecise(
    step: Step, reading: Reading, precision: Precision, rivals: Sequence[Variant]
) -> Mark:
    """`rivals` are the known mistakes that give the same number as the rounding."""
    mistakes = [variant.mistake for variant in diagnosis.likeliest(rivals, guessable=False)]
    if precision.wrong_entries and precision.one_digit:
        cause = "few-digits"
    elif precision.fit == Fit.NEAR:
        cause = "close"
    else:
        cause = "may-be-rounding" if precision.fit == Fit.IN_REACH or mistakes else "is-rounding"
    said: list[Text | str] = [words(f"imprecise.{cause}", answer=reading.echo)]
    said += map(_other_cause, mistakes)
    ids = tuple(mistake.id for mistake in mistakes)
    fine = not mistakes and precision.fit > Fit.NEAR and precision.finely_rounded
    return Mark(
        step.key, "imprecise", _joined(*said), reading, ids, precision.value, finely_rounded=fine
    )


def too_close_to_decide(step: Step, reading: Reading) -> Mark:
    return Mark(step.key, "imprecise", str(words("too-close-to-decide")), reading)


def diagnosed(step: Step, reading: Reading, found: Sequence[Variant]) -> Mark | None:
    """The mark of an answer that a known mistake or another convention gives."""
    if not (likeliest := diagnosis.likeliest(found, step.kind.guessable)):
        return None
    verdict: Verdict = "convention" if likeliest[0].mistake.convention else "wrong"
    said = _explanation(likeliest, reading, step.kind.guessable)
    if verdict == "wrong" and not isinstance(step.kind, Numeric):
        said += [_deciding_number(step, reading), step.kind.critique(reading, step)]
    ids = tuple(variant.mistake.id for variant in likeliest)
    value = likeliest[0].step.value if is_measured(step) else None
    return Mark(step.key, verdict, _joined(*said), reading, ids, value)


def _explanation(
    likeliest: Sequence[Variant], reading: Reading, guessable: bool
) -> list[Text | str]:
    """The mistake in the student's own numbers. It does not give the answer away."""
    variant, *others = likeliest
    answer, mistake, taken = reading.echo, variant.mistake, variant.taken
    by_chance = guessable or diagnosis.certainty(reading) < _SURE_DIGITS
    working = PLAIN.numbers(variant.step.formula) if variant.step.formula and variant.here else ""
    if mistake.convention:
        cause = "convention"
    elif others or by_chance or not diagnosis.gives_precisely(variant, reading):
        cause = "possible-of-guess" if guessable else "possible"
    elif taken and taken.quantity.symbol:
        cause, working = "other-step", PLAIN.symbol(taken.text(taken.quantity.symbol))
    else:
        cause = "shown" if working != answer and 0 < len(working) <= _LONGEST_WORKING else "sure"
    first = words(f"causes.{cause}", answer=answer, what=mistake.what, working=working)
    return [first, mistake.advice, *(_other_cause(each.mistake) for each in others)]


def _other_cause(mistake: Mistake) -> Text:
    id = "also-convention" if mistake.convention else "also-mistake"
    return words(id, what=mistake.what, advice=mistake.advice)


def _deciding_number(step: Step, reading: Reading) -> Text | str:
    """For a wrong choice, the score of the option chosen."""
    score = step.ranked.get(reading.value) if step.ranked and step.quantity.rejected else None
    fields = {**step.fields, "choice": reading.echo, "score": score}
    return "" if score is None else Text(step.quantity.rejected, **fields)


def unexplained(
    step: Step, reading: Reading, precisions: Sequence[Precision], all_tried: bool
) -> Mark:
    if any(_lacks_per_cent(step, reading, each.value) for each in precisions):
        feedback = str(words("lacks-per-cent", answer=reading.echo))
        return Mark(step.key, "convention", feedback, reading, ("per-cent",))
    wrong = min((each.wrong_entries for each in precisions), key=len, default=[])
    if not shape(step.value) or len(wrong) >= len(reading.entries):
        wrong = []
    feedback = _joined(
        _partly_right(step, reading, wrong) if wrong else words("wrong", answer=reading.echo),
        _deciding_number(step, reading),
        step.kind.critique(reading, step),
        "" if all_tried else words("not-all-tried"),
    )
    return Mark(step.key, "wrong", feedback, reading, wrong_entries=tuple(wrong))


def _partly_right(step: Step, reading: Reading, wrong: Sequence[int]) -> Text:
    names, n = entry_names(step), len(reading.entries)
    return words(
        "many-wrong-entries" if len(wrong) > LINE else "wrong-entries",
        right=n - len(wrong),
        n=n,
        names="; ".join(names[i] for i in wrong[:LINE]),  # a name may hold commas
        more=len(wrong) - LINE,
    )


def _lacks_per_cent(step: Step, reading: Reading, value: Any) -> bool:
    if not is_measured(step) or not isinstance(step.kind, Numeric) or step.kind.high != 1:
        return False
    pairs = list(zip(reading.entries, flat(value), strict=False))
    # In “40, 65, 100 %” only the last entry has its sign.
    bare = [(typed, x) for typed, x in pairs if not stands_for(typed, x)]
    return bool(bare) and all(x is not None and stands_for(t, 100 * x) for t, x in bare)
