# mypy: ignore-errors
# OLD
"""The best decision with nothing measured, and rules that guess at random."""

from fractions import Fraction
from typing import TYPE_CHECKING

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params, sources
from dmtutor.core.blocks import Bars
from dmtutor.core.compare import at_least, close, highest
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import maximum, total, var
from dmtutor.core.method import Draw, Method, Result, as_csv
from dmtutor.core.numbers import Number, Vector, short
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, written
from dmtutor.core.work import Work
from dmtutor.methods.bayes._priors import EQUAL_PRIORS, SHOWN_CLASSES, priors

if TYPE_CHECKING:
    from random import Random

PREDICTION = Quantity(
    "",
    "With nothing measured, which class is the best to predict?",
    "You must give every case the same answer. Which answer is right most often?",
    rule="The Zero Rule predicts the most frequent class.",
    working="Compare the shares {shares}.",
)
BASELINE = Quantity(
    "accuracy",
    "What share of the rows does the Zero Rule get right?",
    "It is right on exactly those rows that belong to the class that it predicts.",
    PROBABILITY,
)
GUESSING = Quantity(
    "Pr(p, q)",
    "What is the probability that the guessing rule is right?",
    "It is right when the class and the guess agree, and the two are independent.",
    PROBABILITY,
)

ERROR_RATE = Mistake("error-rate", "giving the error rate", "Count the decisions that are right.")
MATCHING = Mistake(
    "probability-matching",
    "guessing each class as often as it occurs",
    "That is another rule. Use the one that the question names.",
)
ONE_TERM = Mistake(
    "one-class-only",
    "counting only the right guesses of the most frequent class",
    "A guess of any class can be right, so each class adds a term.",
)


def zero_rule(work: Work, data: Dataset, guess: Vector | None) -> Result:
    with work.section("The classes"):
        p = priors(work, data)
        if 1 < len(p) <= SHOWN_CLASSES:
            work.add(Bars("The share of each class", list(p), list(p.values())))
    q = guess and _checked(guess, list(p))
    matching = total(var("p_i", share) ** 2 for share in p.values())
    with work.section("The Zero Rule"):
        work.say(
            "With no attribute to go by, a rule that always says class c is right with "
            "probability P(c). The Zero Rule says the class for which that is highest."
        )
        best, *ties = highest(p, p.__getitem__)
        shares = [Text("{x:short} for {c}", c=c, x=x) for c, x in p.items()]
        best = work.step("prediction", PREDICTION, best, kind=Choice(p), ties=ties, shares=shares)
        share = var("P({c})", p[best], c=best)
        if p[best] == max(p.values()):
            share = maximum(var("P(c)", x) for x in p.values())
        slips = {ERROR_RATE: 1 - share, MATCHING: matching}
        baseline = work.step("baseline" if q else "accuracy", BASELINE, share, instead=slips)
        work.conclude(
            "With nothing measured, predict {best:or}, {which}. That is right with probability "
            "{x:both}, the baseline that any classifier has to beat.",
            best=[best, *ties],
            which="which tie as the most frequent classes" if ties else "the most frequent class",
            x=baseline,
        )
        if not q and not close(matching.value(), baseline):
            work.aside(
                "Guessing each class as often as it occurs does worse: Σ P(c)² = {x:both}.",
                x=matching.value(),
            )
    result = {"prior": p, "prediction": best}
    if not q:
        return {**result, "accuracy": baseline}
    with work.section("The guessing rule"):
        work.say("The class is i with probability p_i, and the rule says i with probability q_i.")
        work.table(["class", Text("p_i"), Text("q_i")], [(c, short(p[c]), short(q[c])) for c in p])
        work.say("The guess does not depend on the class, so both are i with probability p_i·q_i.")
        terms = {c: var("p_i", p[c]) * var("q_i", q[c]) for c in p}
        right = total(terms.values())
        slips = {ERROR_RATE: 1 - right, MATCHING: matching, ONE_TERM: terms[best]}
        accuracy = work.step("accuracy", GUESSING, right, instead=slips)
        work.say("This is a weighted mean of the p_i, so no q can take it above the largest.")
        work.conclude(
            "The guessing rule is right with probability {x:both}, {compared} the Zero Rule.",
            x=accuracy,
            compared="as often as" if at_least(accuracy, baseline) else "less often than",
        )
    return {**result, "baseline": baseline, "accuracy": accuracy}


def _checked(guess: Vector, classes: list[str]) -> dict[str, Number]:
    if len(guess) != len(classes):
        raise InputError(
            f"--guess needs one probability for each class, but has {len(guess)} for "
            f"{len(classes)}. Give them in the order {written(classes)}."
        )
    if min(guess) < 0:
        raise InputError("--guess has a negative entry. Give probabilities from 0 to 1.")
    if not close(sum(guess), 1):
        raise InputError(
            f"The probabilities of --guess add up to {short(sum(guess))}, not to 1. "
            "Fractions such as 1/3 are read exactly."
        )
    return dict(zip(classes, guess, strict=True))


_SETTINGS = (
    ("A help desk logged {n} calls.", "shift day night", "matter billing fault order other"),
    ("A café noted {n} orders.", "seat inside outside", "drink coffee tea juice cocoa"),
    ("A survey asked {n} commuters.", "home town village", "travel car bus train bicycle"),
    ("A library lent {n} books.", "reader adult child", "genre crime fantasy history science"),
)


def _classes(rng: "Random", level: int) -> tuple[Draw, list[str]] | None:
    story, attribute, target = rng.choice(_SETTINGS)
    (name, *values), (target, *classes) = attribute.split(), target.split()
    classes = rng.sample(classes, level + 1)
    column = rng.choices(classes, range(2, level + 3), k=rng.choice((10, 12, 15, 16, 20)))
    *_, second, first = sizes = sorted(map(column.count, classes))
    if first == second or not sizes[0]:
        return None
    table = as_csv([(name, target), *((rng.choice(values), c) for c in column)])
    return Draw(Text(story, n=len(column)), {"data": table}), list(dict.fromkeys(column))


def draw(rng: "Random", level: int) -> Draw | None:
    drawn = _classes(rng, level)
    return drawn[0] if drawn else None


def draw_guess(rng: "Random", level: int) -> Draw | None:
    if (found := _classes(rng, level)) is None:
        return None
    drawn, classes = found
    ends = sorted(rng.sample(range(1, 10), len(classes) - 1))
    q = [Fraction(high - low, 10) for low, high in zip([0, *ends], [*ends, 10], strict=True)]
    if len(set(q)) == 1:
        return None
    odds = [Text("{c} with probability {x}", c=c, x=x) for c, x in zip(classes, q, strict=True)]
    story = "{story} A guessing rule ignores the attributes, and says {odds}."
    given = {**drawn.given, "guess": params.typed(q)}
    return Draw(Text(story, story=drawn.story, odds=odds), given)


METHOD = Method(
    "zero-rule",
    "The Zero Rule",
    zero_rule,
    (
        sources.data(missing="keep", attributes=False),
        params.option(
            "guess",
            params.vector,
            "A rule that guesses: its probability of each class, in the order of the data.",
        ),
    ),
    example="contact-lenses",
    final=("prediction", "accuracy"),
    trail=("prior.*",),
    mistakes=(EQUAL_PRIORS, ERROR_RATE, MATCHING, ONE_TERM),
    draws={"classes": draw, "guess": draw_guess},
)
