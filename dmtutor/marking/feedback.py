"""The marks that can be given, each with what it tells the student."""

from collections.abc import Sequence
from typing import Any

from dmtutor.answers import Reading, reader_for
from dmtutor.answers.number import Numeric, entry_names, flat, shape
from dmtutor.answers.tolerance import stands_for
from dmtutor.core.steps import Step
from dmtutor.core.text import Text
from dmtutor.marking import diagnosis
from dmtutor.marking.diagnosis import Variant
from dmtutor.marking.marks import Mark, Verdict
from dmtutor.marking.precision import Fit, Precision
from dmtutor.marking.replay import Answers, is_measured

_MOST_NAMED = 12


def unreadable(step: Step, cause: str) -> Mark:
    return Mark(step.key, "unreadable", f"{cause} Answer with {reader_for(step).form(step)}.")


def right(step: Step, reading: Reading, value: Any) -> Mark:
    return Mark(step.key, "right", f"{reading.echo} is right.", reading, value=value)


def followed(step: Step, reading: Reading, value: Any) -> Mark:
    feedback = f"{reading.echo} follows from your earlier answer, so the step counts."
    if isinstance(step.kind, Numeric) and (bound := reader_for(step).critique(reading, step)):
        feedback += f" Yet the value should have warned you. {bound}"
    return Mark(step.key, "follow-through", feedback, reading, value=value)


def by_tie(mark: Mark, choices: Answers) -> Mark:
    feedback = f"{mark.feedback} It comes from another choice at an earlier tie."
    return mark._replace(feedback=feedback, implied=tuple(choices.items()))


def imprecise(
    step: Step, reading: Reading, precision: Precision, rivals: Sequence[Variant]
) -> Mark:
    """`rivals` are the known mistakes that give the same number as the rounding."""
    echo, named = reading.echo, diagnosis.likeliest(rivals, guessable=False)
    advice = "Keep four digits in each step, and give three."
    if precision.wrong_entries and precision.one_digit:
        feedback = f"{echo} has too few digits. Give three or four."
    elif precision.fit == Fit.NEAR:
        feedback = f"{echo} is close. {advice}"
    elif precision.fit == Fit.IN_REACH or named:
        feedback = f"{echo} may come from rounding too early. {advice}"
    else:
        feedback = f"{echo} is what rounding too early gives. {advice}"
    for variant in named:
        feedback += f" It may also come from {variant.mistake.what}. {variant.mistake.advice}"
    ids = tuple(variant.mistake.id for variant in named)
    fine = not named and precision.fit > Fit.NEAR and precision.finely_rounded
    return Mark(step.key, "imprecise", feedback, reading, ids, precision.value, finely_rounded=fine)


def too_close_to_decide(step: Step, reading: Reading) -> Mark:
    feedback = (
        "Your rounded numbers allow that answer, but the exact ones do not. "
        "Work them out to more digits, and decide again."
    )
    return Mark(step.key, "imprecise", feedback, reading)


def named(step: Step, reading: Reading, found: Sequence[Variant]) -> Mark | None:
    """The mark of an answer that a known mistake or another convention gives."""
    reader = reader_for(step)
    if not (likeliest := diagnosis.likeliest(found, reader.guessable)):
        return None
    verdict: Verdict = "convention" if likeliest[0].mistake.convention else "wrong"
    feedback = diagnosis.explanation(likeliest, reading, reader.guessable)
    if verdict == "wrong" and not isinstance(step.kind, Numeric):
        feedback = f"{feedback} {reader.critique(reading, step)}".strip()
    ids = tuple(variant.mistake.id for variant in likeliest)
    value = likeliest[0].step.value if is_measured(step) else None
    return Mark(step.key, verdict, feedback, reading, ids, value)


def unexplained(
    step: Step, reading: Reading, precisions: Sequence[Precision], all_tried: bool
) -> Mark:
    if any(_lacks_per_cent(step, reading, each.value) for each in precisions):
        feedback = f"{reading.echo} is right as a percentage. Add %, or give it as a share."
        return Mark(step.key, "convention", feedback, reading, ("per-cent",))
    wrong = min((each.wrong_entries for each in precisions), key=len, default=[])
    feedback = f"{reading.echo} is not right."
    if shape(step.value) and 0 < len(wrong) < len(reading.entries):
        names = entry_names(step)
        listed = "; ".join(names[i] for i in wrong[:_MOST_NAMED])
        more = f", and {len(wrong) - _MOST_NAMED} more" * (len(wrong) > _MOST_NAMED)
        template = "{right} of the {n} entries {right:?is|are} right. Look again at: {names}."
        right, n = len(reading.entries) - len(wrong), len(reading.entries)
        feedback = str(Text(template, right=right, n=n, names=listed + more))
    else:
        wrong = []
    feedback = f"{feedback} {reader_for(step).critique(reading, step)}".strip()
    if not all_tried:
        feedback += " On a problem this large, not every known mistake was tried."
    return Mark(step.key, "wrong", feedback, reading, wrong_entries=tuple(wrong))


def _lacks_per_cent(step: Step, reading: Reading, value: Any) -> bool:
    if not is_measured(step) or not isinstance(step.kind, Numeric) or step.kind.high != 1:
        return False
    pairs = list(zip(reading.entries, flat(value), strict=False))
    return bool(pairs) and all(x is not None and stands_for(t, 100 * x) for t, x in pairs)
