"""Bayes' rule: from the priors and likelihoods of some hypotheses to their posteriors."""

from dmtutor.answers.choice import CHOICE
from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close, highest
from dmtutor.core.errors import InputError
from dmtutor.core.formula import cells, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.names import fold
from dmtutor.core.numbers import Vector
from dmtutor.core.work import Work
from dmtutor.methods.probability.bayes_rule import show

words = Catalogue(__file__)

_MOST_HYPOTHESES = 1000


def bayes_rule(
    work: Work, prior: Vector, likelihood: Vector, names: tuple[str, ...] | None
) -> Result:
    """P(h | D) = P(h)·P(D | h)/P(D), for each hypothesis h and the observation D."""
    with work.section(words.section("what-is-given")):
        if len(prior) == 1 and len(likelihood) == 2:
            prior = (prior[0], 1 - prior[0])
            work.say(words("rest-of-the-prior", p=prior[1]))
        _check(prior, likelihood, names)
        names = names or tuple(f"h{i + 1}" for i in range(len(prior)))
        show.given(work, names, prior, likelihood)
    work = work.part(names=list(names))

    with work.section(words.section("the-probability-of-the-observation")):
        work.say(words("total-probability"))
        pairs = zip(prior, likelihood, strict=True)
        products = cells(var("P(h)", p) * var("P(D | h)", q) for p, q in pairs)
        joint = work.step("joint", JOINT, products, instead={NO_PRIOR: likelihood}, labels=[names])
        evidence = work.step("evidence", EVIDENCE, total(var("P(h, D)", p) for p in joint))

    with work.section(words.section("the-posteriors")):
        if not evidence:
            work.conclude(words("conclusions.impossible-observation"))
            work.step("posterior", UNDEFINED_POSTERIOR, None)
            return {"joint": joint, "evidence": evidence, "posterior": None, "best": None}
        work.say(words("shares-of-the-evidence"))
        shares = cells(var("P(h, D)", p) / var("P(D)", evidence) for p in joint)
        slip = {REVERSED: likelihood}
        posterior = work.step("posterior", POSTERIOR, shares, instead=slip, labels=[names])

        after = dict(zip(names, posterior, strict=True))
        likeliest = highest(dict(zip(names, likelihood, strict=True)))
        slips = {LIKELIEST: likeliest[0]}
        best = work.choose("best", BEST, highest=after, instead=slips, posterior=list(posterior))
        show.outcome(work, dict(zip(names, prior, strict=True)), after, likeliest)
    return {"joint": joint, "evidence": evidence, "posterior": posterior, "best": best}


def _check(prior: Vector, likelihood: Vector, names: tuple[str, ...] | None) -> None:
    n = len(prior)
    if len(likelihood) != n:
        raise InputError(words("errors.unequal-lists", n=n, likelihoods=len(likelihood)))
    if not 2 <= n <= _MOST_HYPOTHESES:
        raise InputError(words("errors.number-of-hypotheses", most=_MOST_HYPOTHESES))
    if not close(sum(prior), 1):
        raise InputError(words("errors.sum-of-priors", sum=sum(prior)))
    if names is not None and (len(names) != n or len(set(map(fold, names))) != n):
        raise InputError(words("errors.names", n=n))


def _probabilities(text: str) -> Vector:
    values = params.vector(text)
    for value in values:
        if not 0 <= value <= 1:
            raise InputError(words("errors.no-probability", value=value))
    return values


JOINT = words.quantity("joint", PROBABILITY.vector)
EVIDENCE = words.quantity("evidence", PROBABILITY)
POSTERIOR = words.quantity("posterior", PROBABILITY.vector)
UNDEFINED_POSTERIOR = words.quantity("undefined-posterior", PROBABILITY)
BEST = words.quantity("best", CHOICE)

NO_PRIOR = words.mistake("prior-left-out")
NOT_NORMALISED = words.mistake("not-normalised", takes={"posterior": "joint"})
REVERSED = words.mistake("conditional-reversed")
LIKELIEST = words.mistake("largest-likelihood")

METHOD = Method(
    "bayes-rule",
    words("title"),
    bayes_rule,
    (
        params.option("prior", _probabilities, words("options.prior"), required=True),
        params.option("likelihood", _probabilities, words("options.likelihood"), required=True),
        params.option("names", params.names, words("options.names")),
    ),
    example='--prior "0.01 0.99" --likelihood "0.9 0.05" --names ill,healthy',
    final=("posterior",),
    trail=("joint", "evidence"),
    mistakes=(NO_PRIOR, NOT_NORMALISED, REVERSED, LIKELIEST),
)
