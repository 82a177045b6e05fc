"""The best decision with nothing measured, and rules that guess at random."""

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import PROBABILITY
from dmtutor.core import budget, params, sources
from dmtutor.core.blocks import Bars
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import at_least, close, highest
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, maximum, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector, short
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.bayes.priors import EQUAL_PRIORS, priors

words = Catalogue(__file__)

Distribution = dict[str, Number]


def zero_rule(work: Work, data: Dataset, guess: Vector | None) -> Result:
    with work.section(words.section("the-classes")):
        p = priors(work, data)
        if 1 < len(p) <= budget.COLUMNS:
            work.add(Bars(words("figures.shares"), list(p), list(p.values())))
    q = distribution(guess, list(p)) if guess else None
    with work.section(words.section("the-zero-rule")):
        best, baseline = most_frequent(work, p, "baseline" if q else "accuracy")
        if not q and not close(matched := matching(p).value(), baseline):
            work.aside(words("matching-is-worse", x=matched))
    if not q:
        return {"prior": p, "prediction": best, "accuracy": baseline}
    with work.section(words.section("the-guessing-rule")):
        accuracy = guessing(work, p, q, best, baseline)
    return {"prior": p, "prediction": best, "baseline": baseline, "accuracy": accuracy}


def most_frequent(work: Work, p: Distribution, key: str) -> tuple[str, Number]:
    """The Zero Rule predicts the class with the highest P(c), and is right that often."""
    work.say(words("zero-rule"))
    shares = [words("share-for", c=c, x=x) for c, x in p.items()]
    best = work.choose("prediction", PREDICTION, highest=p, shares=shares)
    share = maximum(var("P(c)", x) for x in p.values())
    if p[best] != share.value():
        share = var("P({c})", p[best], c=best)
    baseline = work.step(
        key, BASELINE, share, instead={ERROR_RATE: 1 - share, MATCHING: matching(p)}
    )
    ties = highest(p)[1:]
    id = "conclusions.tied-classes" if ties else "conclusions.most-frequent"
    work.conclude(words(id, best=[best, *ties], x=baseline))
    return best, baseline


def guessing(work: Work, p: Distribution, q: Distribution, best: str, baseline: Number) -> Number:
    """A rule that says class i with probability q_i is right with probability Σ p_i·q_i."""
    work.say(words("class-and-guess"))
    headers = [words("columns.class"), Text("$p_i$"), Text("$q_i$")]
    work.table(headers, [(c, short(p[c]), short(q[c])) for c in p])
    work.say(words("independent-guess"))
    terms = {c: var("p_i", p[c]) * var("q_i", q[c]) for c in p}
    right = total(terms.values())
    slips = {ERROR_RATE: 1 - right, MATCHING: matching(p), ONE_TERM: terms[best]}
    accuracy = work.step("accuracy", GUESSING, right, instead=slips)
    work.say(words("weighted-mean"))
    id = "conclusions.as-good" if at_least(accuracy, baseline) else "conclusions.worse"
    work.conclude(words(id, x=accuracy))
    return accuracy


def matching(p: Distribution) -> Expr:
    """The accuracy of guessing each class as often as it occurs."""
    return total(var("p_i", share) ** 2 for share in p.values())


def distribution(guess: Vector, classes: list[str]) -> Distribution:
    if len(guess) != len(classes):
        raise InputError(words("errors.length", given=len(guess), n=len(classes), classes=classes))
    if min(guess) < 0:
        raise InputError(words("errors.negative"))
    if not close(sum(guess), 1):
        raise InputError(words("errors.sum", sum=sum(guess)))
    return dict(zip(classes, guess, strict=True))


PREDICTION = words.quantity("prediction", Choice(()))
BASELINE = words.quantity("baseline", PROBABILITY)
GUESSING = words.quantity("guessing", PROBABILITY)

ERROR_RATE = words.mistake("error-rate")
MATCHING = words.mistake("probability-matching")
ONE_TERM = words.mistake("one-class-only")

METHOD = Method(
    "zero-rule",
    words("title"),
    zero_rule,
    (
        sources.data(missing="keep", attributes=False),
        params.option("guess", params.vector, words("options.guess")),
    ),
    example="contact-lenses",
    final=("prediction", "accuracy"),
    trail=("prior.*",),
    mistakes=(EQUAL_PRIORS, ERROR_RATE, MATCHING, ONE_TERM),
)
