# mypy: ignore-errors
# OLD
"""The binomial distribution."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import params
from dmtutor.core.blocks import Bars
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, cells, choose, known, named, sqrt, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, as_written
from dmtutor.core.params import typed
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.kernels.distributions import binomial_parts
from dmtutor.methods.probability._chances import chance, chance_step

if TYPE_CHECKING:
    from random import Random

_MOST_TRIALS = 10**9
_EXACT_TRIALS, _EXACT_BITS = 200, 20_000
_MOST_BARS = 20
_SETTINGS = (
    "A classifier errs on each case with probability {p}. X counts its errors on {n} cases.",
    "Each bit of a string mutates with probability {p}. X counts the mutations in {n} bits.",
    "Each customer uses a coupon with probability {p}. X counts those who do among {n}.",
    "Each seed sprouts with probability {p}. X counts those that do among {n}.",
    "Each tree of a forest votes wrongly with probability {p}. X counts wrong votes among {n}.",
)

PMF = Quantity(
    "P(X = {k})",
    "What is P(X = {k})?",
    "Take the chance of one sequence with that many successes, and count such sequences.",
    PROBABILITY,
)
TERMS = Quantity(
    "P(X = i)",
    "What is P(X = i) for i = {counts}?",
    "Each is the chance of one sequence with i successes, times the number of such sequences.",
    PROBABILITY,
)
CDF = Quantity(
    "P(X ≤ {k})",
    "What is P(X ≤ {k})?",
    "Different counts exclude each other, so their probabilities add up.",
    PROBABILITY,
    rule="Add up P(X = i) from i = 0 to k, or take the counts above k from 1.",
)
AT_LEAST = Quantity(
    "P(X ≥ {k})",
    "What is P(X ≥ {k})?",
    "Think of which counts are wanted, and whether the others are fewer.",
    PROBABILITY,
    rule="Add up P(X = i) from i = k to n, or take the counts below k from 1.",
)
MEAN = Quantity(
    "E(X)", "What is the mean of X?", "Each trial adds p to it on average.", NON_NEGATIVE
)
VARIANCE = Quantity(
    "Var(X)",
    "What is the variance of X?",
    "The variances of independent trials add up.",
    NON_NEGATIVE,
)
SD = Quantity(
    "σ", "What is the standard deviation of X?", "It is the root of the variance.", NON_NEGATIVE
)

NO_COEFFICIENT = Mistake(
    "no-coefficient",
    "leaving out the binomial coefficient",
    "That is one order of successes and failures. Count all the orders.",
)
NO_FAILURES = Mistake(
    "no-failures", "leaving out the failures", "The other trials have to fail, each with 1 − p."
)
SWAPPED = Mistake("p-swapped", "swapping p and 1 − p", "p is raised to the number of successes.")
ONE_TERM = Mistake(
    "one-term",
    "taking the probability of that one count",
    "Add up all the counts that the question allows.",
    takes={"cdf": "pmf", "at_least": "pmf"},
)
STRICT = Mistake(
    "boundary-left-out",
    "leaving out the count on the boundary",
    "“At most” and “at least” both include it.",
)
ROOT = Mistake(
    "variance-and-sd",
    "mixing up the variance and the standard deviation",
    "The standard deviation is the square root of the variance.",
    takes={"variance": "sd", "sd": "variance"},
)


def binomial(work: Work, n: int, k: int, p: Number) -> Result:
    if k > n:
        raise InputError(f"{k} successes cannot come from {n} trials. The order is N K P.")
    rate = Fraction(as_written(p) if isinstance(p, float) else p)
    exact = n <= _EXACT_TRIALS and n * rate.denominator.bit_length() <= _EXACT_BITS
    with work.section("The probability of exactly {k}", k=k):
        work.say(
            "X counts the successes in n = {n:independent trial|independent trials}, each with "
            "probability p = {p:short}. One sequence with k successes has probability "
            "p^k·(1 − p)^(n − k), and there are C(n, k) such sequences.",
            n=n,
            p=rate,
        )
        formula = _term(n, k, rate) if exact else known(_term(n, k, rate), _parts(n, k, rate)[1])
        slips = {mistake: _term(n, k, rate, mistake) for mistake in _TERM_MISTAKES if exact}
        pmf = chance_step(work, "pmf", PMF, formula, instead=slips, k=k)
        if n <= _MOST_BARS and work.writing:
            heights = [float(_term(n, i, rate).value()) for i in range(n + 1)]
            work.add(Bars("P(X = i) for each count i", range(n + 1), heights))
    with work.section("At most and at least {k}", k=k):
        cdf, at_least = (_sums if exact else _long_sums)(work, n, k, rate, pmf)
        work.convention(
            "both include X = {k}. SciPy's binom.sf and R's upper tail give P(X > {k}).", k=k
        )
    with work.section("Mean and variance"):
        trials, success = var("n", n), var("p", rate)
        mean = work.step("mean", MEAN, trials * success)
        slip = {NO_FAILURES: trials * success}
        variance = work.step("variance", VARIANCE, trials * success * (1 - success), instead=slip)
        sd = work.step("sd", SD, sqrt(var("Var(X)", variance)))
        work.conclude(
            "The probability of exactly {k:success|successes} is {pmf}, of at most {k} it is "
            "{cdf}, and of at least {k} it is {at_least}. The mean is {mean} and the variance "
            "{variance}.",
            k=k,
            pmf=chance(pmf),
            cdf=chance(cdf),
            at_least=chance(at_least),
            mean=mean,
            variance=variance,
        )
    moments = {"mean": mean, "variance": variance, "sd": sd}
    return {"pmf": pmf, "cdf": cdf, "at_least": at_least, **moments}


_TERM_MISTAKES = (NO_COEFFICIENT, NO_FAILURES, SWAPPED)


def _term(n: int, k: int, rate: Fraction, mistake: Mistake | None = None, index: str = "k") -> Expr:
    count, p = var(index, k), var("p", 1 - rate if mistake is SWAPPED else rate)
    orders = choose(var("n", n), count)
    successes, failures = p**count, var("1 − p", 1 - p.value()) ** var(f"n − {index}", n - k)
    if mistake is NO_COEFFICIENT:
        return successes * failures
    return orders * successes if mistake is NO_FAILURES else orders * successes * failures


def _sums(work: Work, n: int, k: int, rate: Fraction, pmf: Number) -> tuple[Number, Number]:
    """By the side of k that has fewer counts."""
    below = k <= n - k
    counts = range(k) if below else range(k + 1, n + 1)
    side = "below" if below else "above"

    def row(mistake: Mistake | None) -> Expr:
        return cells(_term(n, i, rate, mistake, "i") for i in counts)

    terms = ()
    if counts:
        work.say(
            "It is quickest to add up the counts {side} {k}, and to take the other side from 1.",
            side=side,
            k=k,
        )
        slips = {mistake: lambda mistake=mistake: row(mistake) for mistake in _TERM_MISTAKES}
        labels = [[f"i = {i}" for i in counts]]
        terms = work.step(
            "terms", TERMS, row(None), instead=slips, labels=labels, counts=list(counts)
        )
    else:
        work.say("No count lies {side} {k}.", side=side, k=k)
    beyond = named("P(X < {k})" if below else "P(X > {k})", total(terms), k=k)
    at = var("P(X = {k})", pmf, k=k)
    keys = [("cdf", CDF), ("at_least", AT_LEAST)][:: 1 if below else -1]
    near = work.step(*keys[0], beyond + at, instead={STRICT: beyond}, k=k)
    summed = var("P(X ≤ {k})" if below else "P(X ≥ {k})", near, k=k)
    far = work.step(*keys[1], 1 - summed + at, instead={STRICT: 1 - summed}, k=k)
    return (near, far) if below else (far, near)


def _parts(n: int, k: int, rate: Fraction) -> tuple[Number, ...]:
    if rate in (0, 1):
        return int(n * rate < k), int(n * rate == k), int(n * rate > k)
    return binomial_parts(n, k, rate)


def _long_sums(work: Work, n: int, k: int, rate: Fraction, pmf: Number) -> tuple[Number, Number]:
    work.say("There are too many counts to write out, so the sums are found numerically.")
    below, _, above = _parts(n, k, rate)
    at = var("P(X = {k})", pmf, k=k)

    def side(key: str, quantity: Quantity, symbol: str, beyond: Number, whole: bool) -> Number:
        formula = var(symbol, beyond, k=k) + at
        more: dict[str, Any] = {"instead": {STRICT: beyond}, "k": k}
        return chance_step(work, key, quantity, known(formula, 1) if whole else formula, **more)

    return (
        side("cdf", CDF, "P(X < {k})", below, k == n),
        side("at_least", AT_LEAST, "P(X > {k})", above, k == 0),
    )


def draw(rng: "Random", level: int) -> Draw:
    """At most three further terms on the shorter side."""
    n = rng.randint(*((4, 6), (7, 10), (10, 20))[level - 1])
    k = rng.randint(1, 2 if level == 1 else 3)
    p = Fraction(rng.choice((10, 20, 30, 40) if level == 1 else (5, 10, 15, 20, 25, 30, 40)), 100)
    story = rng.choice(_SETTINGS)
    if "seed" in story:
        k, p = n - k, 1 - p
    return Draw(
        Text("{story} The trials are independent, and k = {k}.", story=Text(story, n=n, p=p), k=k),
        {"n": str(n), "k": str(k), "p": typed(p)},
        lambda result: result["pmf"] > 0.03 and max(result["cdf"], result["at_least"]) < 0.98,
    )


METHOD = Method(
    "binomial",
    "The binomial distribution",
    binomial,
    (
        params.argument("n", params.whole(1, _MOST_TRIALS), "The number of trials."),
        params.argument("k", params.whole(0, _MOST_TRIALS), "The number of successes."),
        params.argument("p", params.probability, "The probability of success in one trial."),
    ),
    example="10 3 0.2",
    final=("pmf", "cdf"),
    trail=("terms",),
    mistakes=(*_TERM_MISTAKES, ONE_TERM, STRICT, ROOT),
    draws={"trials": draw},
)
