# mypy: ignore-errors
# OLD
"""Bayes' rule: from the priors and likelihoods of some hypotheses to their posteriors."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params
from dmtutor.core.blocks import Bars
from dmtutor.core.compare import close, highest
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.names import fold
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.params import typed
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, written
from dmtutor.core.work import Work

if TYPE_CHECKING:
    from random import Random

_MOST_HYPOTHESES = 1000
_MOST_BARS = 12
_TESTS = (
    ("patients have a certain illness", "A test", "ill", "healthy", "patient"),
    ("e-mails are spam", "A filter", "spam", "genuine", "e-mail"),
    ("card payments are fraudulent", "A detector", "fraudulent", "honest", "payment"),
    ("welds are cracked", "A scanner", "cracked", "sound", "weld"),
)
_SOURCES = (
    ("A factory's bolts come from three lines", ("north", "south", "east"), "faulty", "bolt"),
    ("A shop's parcels go by three carriers", ("post", "courier", "freight"), "late", "parcel"),
    ("A bank's loans are of three kinds", ("car", "home", "student"), "overdue", "loan"),
)

JOINT = Quantity(
    "P(h, D)",
    "What is P(h, D), the chance of the hypothesis together with the observation, for {names}?",
    "First the hypothesis has to hold. Then the observation has to occur, given that it holds.",
    PROBABILITY,
)
EVIDENCE = Quantity(
    "P(D)",
    "What is P(D), the overall probability of the observation?",
    "The observation can come about under each hypothesis. Add up those ways.",
    PROBABILITY,
    rule="P(D) = Σ P(h)·P(D | h), over all hypotheses h",
)
POSTERIOR = Quantity(
    "P(h | D)",
    "What is the posterior P(h | D) of {names}, in that order?",
    "Of all the ways in which the observation comes about, what share belongs to each hypothesis?",
    PROBABILITY,
    rule="P(h | D) = P(h)·P(D | h)/P(D)",
)
BEST = Quantity(
    "",
    "Which hypothesis is the most probable after the observation?",
    "Both count: how common a hypothesis is, and how well it explains the observation.",
    rule="Take the largest posterior.",
    working="The posteriors of {names} are {posterior}.",
)

NO_PRIOR = Mistake(
    "prior-left-out",
    "leaving out the priors",
    "Weight each likelihood by how common its hypothesis is.",
)
NOT_NORMALISED = Mistake(
    "not-normalised",
    "stopping at prior times likelihood",
    "Divide by P(D), so that the posteriors add up to 1.",
    takes={"posterior": "joint"},
)
REVERSED = Mistake(
    "conditional-reversed",
    "giving P(D | h) for P(h | D)",
    "The likelihood starts from the hypothesis. The question starts from the observation.",
)
LIKELIEST = Mistake(
    "largest-likelihood",
    "choosing by the likelihood alone",
    "That ignores how common each hypothesis is.",
)


def bayes_rule(work: Work, prior: Vector, likelihood: Vector, names: tuple[str, ...]) -> Result:
    with work.section("What is given"):
        if len(prior) == 1 and len(likelihood) == 2:
            prior = (prior[0], 1 - prior[0])
            work.say("The second hypothesis has the rest of the prior, {p}.", p=prior[1])
        names = _checked(prior, likelihood, names)
        work.say(
            "Exactly one of the hypotheses h holds, and D is observed. The prior P(h) is the "
            "chance of h beforehand, and the likelihood P(D | h) is the chance of D if h holds."
        )
        work.table(["h", "P(h)", "P(D | h)"], list(zip(names, prior, likelihood, strict=True)))
    fields: dict[str, Any] = {"names": list(names)}
    with work.section("The probability of the observation"):
        work.say("D can come about under each hypothesis, so these ways are added up.")
        pairs = zip(prior, likelihood, strict=True)
        products = cells(var("P(h)", p) * var("P(D | h)", q) for p, q in pairs)
        slip = {NO_PRIOR: likelihood}
        joint = work.step("joint", JOINT, products, instead=slip, labels=[names], **fields)
        evidence = work.step("evidence", EVIDENCE, total(var("P(h, D)", j) for j in joint))
    with work.section("The posteriors"):
        if not evidence:
            work.conclude("P(D) = 0: the observation is impossible, so it has no posterior.")
            undefined = POSTERIOR._replace(symbol="", working="Here P(D) = 0.")
            work.step("posterior", undefined, None, **fields)
            return {"joint": joint, "evidence": evidence, "posterior": None, "best": None}
        work.say("By Bayes' rule, each hypothesis gets its share of P(D).")
        shares, slip = _shares(joint, evidence), {REVERSED: likelihood}
        posterior = work.step(
            "posterior", POSTERIOR, shares, instead=slip, labels=[names], **fields
        )
        if len(names) <= _MOST_BARS:
            work.add(Bars("The posteriors", names, posterior))
        best = _best(work, names, prior, likelihood, posterior)
    return {"joint": joint, "evidence": evidence, "posterior": posterior, "best": best}


def _shares(joint: Vector, evidence: Number) -> Expr:
    return cells(var("P(h, D)", j) / var("P(D)", evidence) for j in joint)


def _checked(prior: Vector, likelihood: Vector, names: tuple[str, ...] | None) -> tuple[str, ...]:
    """The names of the hypotheses, once the numbers are seen to make sense."""
    n = len(prior)
    if len(likelihood) != n:
        raise InputError(
            f"--prior has {written(n, 'number|numbers')} and --likelihood has {len(likelihood)}. "
            "Give one of each for every hypothesis."
        )
    if not 2 <= n <= _MOST_HYPOTHESES:
        raise InputError(
            f"Bayes' rule compares from 2 to {_MOST_HYPOTHESES} hypotheses. For h against not h, "
            'give both likelihoods, as --prior 0.01 --likelihood "0.9 0.05".'
        )
    if not close(sum(prior), 1):
        raise InputError(
            f"The priors add up to {written(sum(prior), 'short')}, not 1. List every hypothesis, "
            "and write a third as 1/3."
        )
    if names is not None and (len(names) != n or len(set(map(fold, names))) != n):
        raise InputError(f"--names needs {n} different names, as ill,healthy.")
    return names or tuple(f"h{i + 1}" for i in range(n))


def _best(
    work: Work, names: tuple[str, ...], prior: Vector, likelihood: Vector, posterior: Vector
) -> str:
    def leaders(values: Vector) -> list[str]:
        return highest(names, dict(zip(names, values, strict=True)).__getitem__)

    first, *tied = leaders(posterior)
    likeliest = leaders(likelihood)
    best: str = work.step(
        "best",
        BEST,
        first,
        kind=Choice(names),
        ties=tied,
        instead={LIKELIEST: likeliest[0]},
        names=list(names),
        posterior=list(posterior),
    )
    if not {first, *tied} & set(likeliest):
        work.say("{h} explains D best, but its small prior outweighs that.", h=likeliest[0])
    work.conclude(
        "After the observation, {tied} tie as the most probable, each with P(h | D) = {p:both}."
        if tied
        else "After the observation, {h} is the most probable: P({h} | D) = {p:both}, where its "
        "prior was {before}.",
        tied=[first, *tied],
        h=first,
        p=max(posterior),
        before=prior[names.index(first)],
    )
    if first != names[0] and names[0] not in tied:
        template = "{h} goes from a prior of {before} to a posterior of {p:both}."
        work.conclude(template, h=names[0], before=prior[0], p=posterior[0])
    return best


def _probabilities(text: str) -> Vector:
    values = params.vector(text)
    for value in (value for value in values if not 0 <= value <= 1):
        raise InputError(f"{written(value)} is not from 0 to 1. For a percentage, add %.")
    return values


def draw_test(rng: "Random", level: int) -> Draw:
    """From level 2 the false alarms have to be worked out, and at level 3 the test says no."""
    share, tool, yes, no, thing = rng.choice(_TESTS)
    prior = Fraction(rng.choice((1, 2, 4, 5, 10, 15, 20, 30, 40)), 100)
    hits = Fraction(rng.choice((70, 75, 80, 85, 90, 95, 98)), 100)
    alarms = Fraction(rng.choice((2, 3, 4, 5, 8, 10, 15, 20)), 100)
    story = Text(
        "{prior:%} of {share}. {tool} flags {hits:%} of the {yes} ones, and {second} {other:%} of "
        "the {no} ones. D is the observation that one {thing} is {seen}.",
        prior=prior,
        share=share,
        tool=tool,
        hits=hits,
        yes=yes,
        no=no,
        second="also" if level == 1 else "rightly passes",
        other=alarms if level == 1 else 1 - alarms,
        thing=thing,
        seen="flagged" if level < 3 else "passed",
    )
    likelihood = [hits, alarms] if level < 3 else [1 - hits, 1 - alarms]
    given = {"prior": typed([prior, 1 - prior]), "likelihood": typed(likelihood)}
    return Draw(story, {**given, "names": f"{yes},{no}"})


def draw_sources(rng: "Random", level: int) -> Draw:
    opening, names, flaw, thing = rng.choice(_SOURCES)
    step = 10 if level < 3 else 5
    a, b = sorted(rng.sample(range(step, 100, step), 2))
    prior = [Fraction(share, 100) for share in (a, b - a, 100 - b)]
    likelihood = [Fraction(rate, 100) for rate in rng.sample(range(1, 13), 3)]
    story = Text(
        "{opening}, {names}, in the shares {prior:%}. Of these, {likelihood:%} are {flaw}. "
        "D is the observation that one {thing} is {flaw}.",
        opening=opening,
        names=list(names),
        prior=prior,
        likelihood=likelihood,
        flaw=flaw,
        thing=thing,
    )
    given = {"prior": typed(prior), "likelihood": typed(likelihood), "names": ",".join(names)}
    return Draw(story, given, lambda result: len(set(result["joint"])) == 3)


METHOD = Method(
    "bayes-rule",
    "Bayes' rule",
    bayes_rule,
    (
        params.option("prior", _probabilities, "P(h) for each hypothesis.", required=True),
        params.option("likelihood", _probabilities, "P(D | h) for each.", required=True),
        params.option("names", params.names, "What the hypotheses are called, as ill,healthy."),
    ),
    example='--prior "0.01 0.99" --likelihood "0.9 0.05" --names ill,healthy',
    final=("posterior",),
    trail=("joint", "evidence"),
    mistakes=(NO_PRIOR, NOT_NORMALISED, REVERSED, LIKELIEST),
    draws={"test": draw_test, "sources": draw_sources},
)
