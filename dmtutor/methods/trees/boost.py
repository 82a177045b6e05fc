# mypy: ignore-errors
# OLD
"""AdaBoost on stumps: the weights, errors and votes of each round."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.answers.choice import Choice
from dmtutor.answers.number import COUNT
from dmtutor.core import params, sources
from dmtutor.core.dataset import Dataset, Floats, Ints, Query
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.steps import Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.common.training_tables import training_table
from dmtutor.methods.trees import _rounds, _wording
from dmtutor.methods.trees._levels import TIE, first_best, root_level
from dmtutor.methods.trees._predicting import described
from dmtutor.methods.trees._rounds import MOST_LISTED, Round
from dmtutor.methods.trees._stumps import Stump
from dmtutor.methods.trees._thresholds import OTHER_POINT, tied_best
from dmtutor.methods.trees._two_decimals import TwoDecimals

if TYPE_CHECKING:
    from random import Random

_ROUNDS_SHOWN = 4

ERRORS = Quantity(
    "",
    "How many training rows does the weighted vote of all stumps get wrong?",
    "For each row, every stump gives its α to the class that it says.",
    COUNT,
    rule="A row gets the class with the highest sum of α, or the first of a tie.",
    working="The stumps have α = {alphas}.",
)
PREDICTION = ERRORS._replace(
    ask="Which class does the weighted vote give a case with {case}?",
    idea="Every stump gives its α to the class that it says.",
    rule="Take the class with the highest sum of α.",
    working="The sums are {votes}.",
)


def boost(work: Work, data: Dataset, rounds: int, query: Query | None) -> Result:
    root, k = root_level(data), len(np.unique(data.target.codes))
    _state_rules(work, data, k)
    weights, done = np.full(data.n, 1 / data.n), list[Round]()
    rough = TwoDecimals(data.n, k)
    shown = _ROUNDS_SHOWN if data.n <= MOST_LISTED else 2
    for t in range(1, rounds + 1):
        with work.quiet(not work.within(t - 1, shown)), work.section("Round {t}", t=t):
            stump = _rounds.best_stump(work, root.weighted(weights), t)
            wrong = stump.on_rows() != data.target.codes
            rough.advance(wrong)
            error = _rounds.weighted_error(work, data, t, stump, weights, wrong, rough)
            chance = work.decide(k > 1 and error >= 1 - 1 / k - TIE)
            if chance or work.decide(error == 0):
                done += [] if chance else [Round(stump, error, None)]
                break
            done.append(Round(stump, error, _rounds.vote_of(work, t, error, k, rough)))
            weights = _rounds.reweighted(work, data, t, done[-1], weights, wrong, rough)
        work.progress("Boosting", t, rounds)
    if t > shown and not work.full:
        work.aside("The later rounds go the same way. --full shows them.")
    return _voted(work, data, done, t if len(done) < t else None, query)


def _state_rules(work: Work, data: Dataset, k: int) -> None:
    work.say(
        "Every row starts with the weight {w:short}. Each round fits a stump, a tree of one test, "
        "with the least weighted error ε. The stump gets a vote α, and the rows that it gets "
        "wrong gain weight, so that the next stump attends to them.",
        w=Fraction(1, data.n),
    )
    work.convention(
        "α has the factor ½. Weka and scikit-learn leave it out, so for the same stump they print "
        "twice the vote; the weights and the predictions are the same."
        if k <= 2
        else "with K = {k} classes α gains ½·ln(K − 1), as in SAMME, so that a stump need only "
        "beat guessing. For the same stump scikit-learn prints twice this vote.",
        k=k,
    )
    if _wording.lacking(data):
        work.convention("a stump gives the rows with no value a branch of their own.")
    work.erratum(
        "the stumps vote together, but they are trained one after another, each on reweighted "
        "rows. Some notes call them parallel."
    )


def _voted(
    work: Work, data: Dataset, done: list[Round], halted: int | None, query: Query | None
) -> Result:
    """`halted` is the round whose stump was no better than guessing."""
    labels, perfect = data.target.labels, bool(done) and done[-1].alpha is None
    voters = done[-1:] if perfect else done
    with work.section("The vote"):
        if halted:
            template = "The stump of round {t} is no better than guessing, so boosting stops."
            work.say(
                template + " With no stump, the majority class decides." * (not done), t=halted
            )
        if perfect:
            work.say("The last stump has no error, so its vote is infinite and it decides alone.")
        if done and work.writing:
            rows = [
                [t, r.stump.text(labels), r.error, r.alpha or "∞"] for t, r in enumerate(done, 1)
            ]
            work.table(["round", "stump", "ε", "α"], rows)
        says = first_best(votes := _votes(data, voters, lambda stump: stump.on_rows(), data.n))
        if len(voters) > 1 and (data.n <= MOST_LISTED or work.full):
            _tabulate(work, data, votes, says)
        wrong, alphas = int((says != data.target.codes).sum()), [r.alpha or "∞" for r in voters]
        errors = work.step("errors", ERRORS, wrong, alphas=alphas)
        work.conclude(
            "After {t:round|rounds} the vote gets {errors} of the {n:training row|training rows} "
            "wrong.",
            t=len(done),
            errors=errors,
            n=data.n,
        )
    found = {
        str(t): {"stump": each.stump.column.name, "error": each.error, "alpha": each.alpha}
        | ({"threshold": each.stump.test.threshold} if each.stump.column.numeric else {})
        for t, each in enumerate(done, 1)
    }
    prediction = None if query is None else _classify(work, data, voters, query)
    return {"round": found, "errors": errors, "prediction": prediction}


def _votes(data: Dataset, voters: list[Round], says: Callable[[Stump], Any], n: int) -> Floats:
    """By class and case. With no stump, the classes' shares stand in."""
    votes = np.zeros((len(data.target.labels), n))
    for each in voters:
        votes[says(each.stump), np.arange(n)] += 1 if each.alpha is None else float(each.alpha)
    return votes if voters else votes + root_level(data).counts / data.n


def _tabulate(work: Work, data: Dataset, votes: Floats, says: Ints) -> None:
    def row(i: int) -> list[Any]:
        sums = votes[:, i].tolist()
        cells = sums if len(labels) <= 4 else [tuple(sums)]
        return [data.row_name(i), *cells, labels[says[i]], data.target.cell(i)]

    labels = data.target.labels
    work.say("For each row, every stump gives its α to the class that it says.")
    sums = [f"Σα {label}" for label in labels] if len(labels) <= 4 else ["Σα by class"]
    work.table(["row", *sums, "vote", data.target.name], range(data.n), row)


def _classify(work: Work, data: Dataset, voters: list[Round], query: Query) -> str:
    labels, case = data.target.labels, described(query)
    votes = _votes(data, voters, lambda stump: stump.on_case(query), 1)[:, 0]
    best, *ties = [labels[c] for c in tied_best(votes)]
    sums = _wording.listed(dict(zip(labels, votes.tolist(), strict=True)))
    name: str = work.step(
        "prediction", PREDICTION, best, kind=Choice(labels), ties=ties, case=case, votes=sums
    )
    with work.section("Classifying the case"):
        if len(voters) > 1:
            says = [labels[each.stump.on_case(query)] for each in voters]
            work.say("The stumps say {says}, so the sums of α are {sums}.", says=says, sums=sums)
        if ties:
            work.say("{tied} tie, so each is right.", tied=[best, *ties])
        work.conclude("For {case} the vote is {c} = {p}.", case=case, c=data.target.name, p=name)
    return name


def draw(rng: "Random", level: int) -> Draw | None:
    """Every stump errs, and beats guessing clearly."""

    def keep(result: Result) -> bool:
        errors = [each["error"] for each in result["round"].values()]
        return len(errors) == rounds and all(0 < error < 0.42 for error in errors)

    rounds = 3 if level == 3 else 2
    drawn = training_table(rng, rng.randint(6, 7) + level, 2 + (level == 2), numeric=level == 3)
    story = drawn and Text("{story} AdaBoost runs for {t} rounds.", story=drawn.story, t=rounds)
    return drawn and Draw(story or "", {**drawn.given, "rounds": str(rounds)}, keep)


METHOD = Method(
    "boost",
    "AdaBoost on stumps",
    boost,
    (
        sources.data(missing="keep"),
        params.option("rounds", params.whole(1, 200), "How many stumps to train.", "3"),
        sources.QUERY,
    ),
    example="weather --rounds 2",
    final=("prediction", "errors"),
    trail=("round.*.stump", "round.*.error", "round.*.alpha", "round.*.wrong", "round.*.right"),
    mistakes=(*_rounds.MISTAKES, OTHER_POINT),
    draws={"table": draw},
    iterative=True,
    forks=("**",),
)
