"""AdaBoost on stumps: the weights, errors and votes of each round."""

from collections.abc import Callable
from typing import Any

import numpy as np

from dmtutor.answers.choice import CHOICE
from dmtutor.answers.number import COUNT, NON_NEGATIVE, PROBABILITY
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import at_least
from dmtutor.core.dataset import Dataset, Floats, Query
from dmtutor.core.formula import Expr, exp, log, number, total_over, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.work import Round, Work
from dmtutor.kernels.levels import Bools, Level, first_highest
from dmtutor.methods.trees import naming
from dmtutor.methods.trees.boost import show
from dmtutor.methods.trees.boost.stumps import Stump, Voter, as_fraction, best_stump
from dmtutor.methods.trees.routing import root_level
from dmtutor.methods.trees.splits import OTHER_POINT, tied_highest

words = Catalogue(__file__)

_MOST_ROUNDS = 200


def adaboost(work: Work, data: Dataset, rounds: int, query: Query | None) -> Result:
    rows, k = root_level(data), len(np.unique(data.target.codes))
    story = show.Story(work, data, k)
    weights, stumps = np.full(data.n, 1 / data.n), list[Voter]()
    for round in work.rounds(
        rounds, story.title, shown=story.shown, traced=rounds, doing=story.doing
    ):
        stump = best_stump(round, rows.weighted(weights))  # That with the least weighted error
        wrong = stump.on_rows() != data.target.codes
        error = weighted_error(round, data, stump, weights, wrong)
        if round.decide(k > 1 and at_least(error, 1 - 1 / k)):  # No better than guessing
            break
        if round.decide(error == 0):  # Its vote is infinite
            stumps.append(Voter(stump, error, None))
            break
        alpha = vote_of(round, error, k)
        stumps.append(Voter(stump, error, alpha))
        weights = reweighted(round, data, weights, wrong, error, alpha)
    story.rounds_ended(round.number)

    voters = [each for each in stumps if each.alpha is None] or stumps
    votes = weighted_vote(rows, voters, Stump.on_rows, data.n)
    wrong = first_highest(votes) != data.target.codes
    errors = work.step("errors", ERRORS, int(wrong.sum()), alphas=show.alphas(voters))
    story.conclude(stumps, voters, votes, errors)
    prediction = None if query is None else classify(work, rows, voters, query)
    return {"round": show.as_result(stumps), "errors": errors, "prediction": prediction}


def weighted_error(round: Round, data: Dataset, stump: Stump, weights: Floats, wrong: Bools) -> Any:
    """ε is the sum of the weights of the rows that the stump gets wrong."""
    rows = np.flatnonzero(wrong)
    show.wrong_rows(round, data, rows)
    bulk = None if len(rows) <= budget.PAGE else float(weights[rows].sum())
    error = total_over(len(rows), lambda i: var("w_wrong", as_fraction(weights[rows[i]])), bulk)
    slip = {UNWEIGHTED: var("wrong", len(rows)) / var("n", data.n)}
    return round.step("error", ERROR, error, instead=slip, stump=stump.text(data.target.labels))


def vote_of(round: Round, error: Number, k: int) -> Number:
    """α = ½·ln((1 − ε)/ε). With K > 2 classes it gains ½·ln(K − 1), as in SAMME."""

    def log_odds(odds: Expr, base: str = "ln") -> Expr:
        return log(odds, base) if k <= 2 else log(odds, base) + log(var("K", k) - 1, base)

    half, e = number(1) / 2, var("ε", error)
    odds = (1 - e) / e
    slips = {
        NO_HALF: log_odds(odds),
        LOG_2: half * log_odds(odds, "log2"),
        INVERTED: half * log_odds(e / (1 - e)),
    }
    return round.step("alpha", ALPHA, half * log_odds(odds), instead=slips)


def reweighted(
    round: Round, data: Dataset, weights: Floats, wrong: Bools, error: Number, alpha: Number
) -> Floats:
    """Wrong rows are multiplied by exp(α), right rows by exp(−α), and all divided by Z."""
    e, up, down = var("ε", error), exp(var("α", alpha)), exp(-var("α", alpha))
    round.say(words("reweighting"))
    z = var("Z", round.step("z", NORMALISER, e * up + (1 - e) * down))
    new = weights.copy()
    for key, group, factor, other in (("wrong", wrong, up, down), ("right", ~wrong, down, up)):
        # The first row of each group is a step, and the others change in its proportion.
        row = int(group.argmax())
        w, name = var("w", as_fraction(weights[row])), data.row_name(row)
        slips = {UNNORMALISED: w * factor, SWAPPED: w * other / (e * down + (1 - e) * up)}
        outcome = words(f"outcomes.{key}", r=round.number, row=name)
        value = round.step(key, WEIGHT, w * factor / z, instead=slips, row=name, outcome=outcome)
        new[group] *= float(value) / weights[row] if weights[row] else 0
    show.weights(round, data, wrong, weights, new)
    return new


def weighted_vote(
    rows: Level, voters: list[Voter], says: Callable[[Stump], Any], cases: int
) -> Floats:
    """By class and case: each stump gives its α to the class that it says."""
    votes = np.zeros((rows.k, cases))
    for each in voters:
        votes[says(each.stump), np.arange(cases)] += 1 if each.alpha is None else float(each.alpha)
    # With no stump, the shares of the classes stand in.
    return votes if voters else votes + rows.counts / rows.data.n


def classify(work: Work, rows: Level, voters: list[Voter], query: Query) -> str:
    labels, case = rows.data.target.labels, naming.case(query)
    votes = weighted_vote(rows, voters, lambda stump: stump.on_case(query), 1)[:, 0]
    tied = [labels[c] for c in tied_highest(votes)]
    by_class = dict(zip(labels, votes.tolist(), strict=True))
    sums, kind = naming.listed(by_class), CHOICE.among(labels)
    ranked = by_class if voters and voters[0].alpha else None  # Otherwise they are no sums of α.
    label = work.step(
        "prediction",
        PREDICTION,
        tied[0],
        kind=kind,
        ties=tied[1:],
        ranked=ranked,
        case=case,
        votes=sums,
    )
    show.prediction(work, rows.data, voters, query, sums, tied)
    return label


ERROR = words.quantity("error", PROBABILITY)
ALPHA = words.quantity("alpha", NON_NEGATIVE)
NORMALISER = words.quantity("normaliser", NON_NEGATIVE)
WEIGHT = words.quantity("weight", PROBABILITY)
ERRORS = words.quantity("errors", COUNT)
PREDICTION = words.quantity("prediction", CHOICE)

UNWEIGHTED = words.mistake("error-unweighted")
NO_HALF = words.mistake("alpha-unhalved", convention=True, at=("round.*.alpha",))
LOG_2 = words.mistake("alpha-log2")
INVERTED = words.mistake("alpha-inverted")
SWAPPED = words.mistake("update-swapped")
UNNORMALISED = words.mistake("not-normalised")

METHOD = Method(
    "boost",
    words("title"),
    adaboost,
    (
        sources.data(missing="keep"),
        params.option("rounds", params.whole(1, _MOST_ROUNDS), words("options.rounds"), "3"),
        sources.QUERY,
    ),
    example="weather --rounds 3",
    final=("prediction", "errors"),
    trail=("round.*.stump", "round.*.error", "round.*.alpha", "round.*.wrong", "round.*.right"),
    mistakes=(UNWEIGHTED, NO_HALF, LOG_2, INVERTED, SWAPPED, UNNORMALISED, OTHER_POINT),
    iterative=True,
    forks=("**",),
)
