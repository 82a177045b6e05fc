# mypy: ignore-errors
# OLD
"""EM: fill in what is missing by the tables, then count to get new tables."""

import math
from collections import Counter, defaultdict
from fractions import Fraction
from functools import reduce
from operator import mul
from random import Random
from typing import Any

import numpy as np

from dmtutor.answers.number import COUNT, PROBABILITY
from dmtutor.core.bayes_nets import Net, chance, spelled
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.dataset import Dataset
from dmtutor.core.formula import Expr, cells, total, var
from dmtutor.core.method import Result
from dmtutor.core.notation import PLAIN
from dmtutor.core.numbers import Number, decimal
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work
from dmtutor.methods.bayes import _completions, _estimates
from dmtutor.methods.bayes._completions import Array, Completions
from dmtutor.methods.bayes._estimates import Tables

_SETTLED = 1e-6
_MOST_WORKED, _MOST_SHOWN = 40, 8
_MOST_FACTORS = 3_000_000_000
"""In all the rounds together."""

WEIGHT = Quantity(
    "w",
    "In the E step, what is {asked}, for row {row}?",
    "Share the row among the ways to fill it in, by their probabilities under the present tables.",
    PROBABILITY,
    working="The ways have the probabilities {products}. Divide by their sum.",
)

ROUNDS = Quantity(
    "",
    "How many rounds of EM are run?",
    "EM goes on until the tables stop changing.",
    COUNT,
    rule="Stop when no entry moves by a millionth, or at the cap.",
    working="The cap is {most}.",
)
UNNORMALISED = Mistake(
    "not-normalised",
    "taking the joint probability for the weight",
    "The weights of one row add up to 1, so divide by their sum.",
)
HARD = Mistake(
    "likeliest-only",
    "filling in only the likeliest value",
    "EM shares the row among all the values, by their weights.",
    at=("update.*",),
)
DROPPED = Mistake(
    "rows-dropped",
    "leaving out the rows with a missing value",
    "EM counts them too, shared among the ways to fill them in.",
)


def flat(tables: Tables, exact: bool) -> Array:
    entries = [x or 0 for table in tables.values() for row in table for x in row]
    return _completions.as_array(entries, exact)


def _tables(net: Net, theta: Array) -> Tables:
    parts = np.split(theta, _completions.starts(net)[1:-1])
    return {
        v.name: list(plain(p.reshape(-1, len(v.values)))) for v, p in zip(net, parts, strict=True)
    }


def _first_tables(work: Work, net: Net) -> Tables:
    """Equal chances would be a fixed point for a hidden variable, so a start is made uneven."""
    rng, tables = Random(1), {}
    for each in net:
        drawn = [[rng.randint(2, 8) for _ in each.values] for _ in net.cases(each.parents)]
        tables[each.name] = list(
            each.table or [tuple(Fraction(x, sum(r)) for x in r) for r in drawn]
        )
    if lacking := [each.name for each in net if each.table is None]:
        work.say(
            "The network has no table for {names:or}, so the start there is arbitrary.",
            names=lacking,
        )
    work.say("EM starts from these tables.")
    show_tables(work, net, tables)
    return tables


def show_tables(work: Work, net: Net, tables: Tables) -> None:
    for place, (name, table) in enumerate(tables.items()):
        if work.writing and work.within(place, _MOST_SHOWN):
            work.add(net.table(name, table, work.full))
    if not work.within(len(tables), _MOST_SHOWN + 1):
        work.aside("--full shows the other {n:table|tables}.", n=len(tables) - _MOST_SHOWN)


def em(
    work: Work, net: Net, data: Dataset, rows: Completions, laplace: Number, rounds: int
) -> Result:
    with work.section("The start"):
        start = _first_tables(work, net)
    ways = np.bincount(rows.owner)
    exact = data.hand_sized and len(start) <= _MOST_SHOWN and ways[ways > 1].sum() <= _MOST_WORKED
    theta = flat(start, exact)
    with work.section("Round 1: expectation"):
        work.say(
            "Fill in each incomplete row in every way. The weight w of a way is its probability, a "
            "product of one entry from each table, over the sum P(row) for all the ways."
        )
        shares, logs = _completions.weights(rows, theta)
        for k in np.flatnonzero(ways > 1).tolist() if exact else ():
            shares[rows.owner == k] = _weights(work, net, data, rows, theta, k)
    if work.makes(DROPPED):
        shares = shares * (ways[rows.owner] == 1)
    with work.section("Round 1: maximisation"):
        work.say("Count as for complete data, but let a filled-in row count by its weight.")
        counted = _completions.counts(rows, shares, len(theta))
        if exact and work.writing:
            _show_counts(work, net, rows, shares, counted)
        tables = _estimates.estimated(work, "update", net, counted, laplace, start)
    with work.section("Further rounds" if rounds > 1 else "The likelihood"):
        fits = [float(logs @ rows.repeats)]
        tables = _iterated(work, net, rows, tables, laplace, rounds, fits)
    return {"tables": tables, "rounds": len(fits) - 1, "log_likelihoods": fits}


def _weights(work: Work, net: Net, data: Dataset, rows: Completions, theta: Array, k: int) -> Array:
    row, own = int(rows.firsts[k]), np.flatnonzero(rows.owner == k)
    known = {c.name: str(c.cell(row)) for c in data.attributes if c.known[row]}
    ways = net.cases([name for name in net.variables if name not in known])
    joints: list[Expr] = [reduce(mul, [var("θ", theta[p[i]]) for p in rows.places]) for i in own]
    whole = var("P(row)", total(joints).value())
    work.say(
        "Row {row}{copies} has {known}.",
        row=row + 1,
        copies=Text(", like {n:other|others},", n=int(rows.repeats[k]) - 1)
        if rows.repeats[k] > 1
        else "",
        known=spelled(known) or "no value",
    )
    work.table(
        ["way", "P(way, row)"],
        [(spelled(w), j) for w, j in zip(ways, joints, strict=True)],
        footer=["P(row)", whole.value()],
    )
    shown = 1 if len(ways) == 2 else len(ways)
    tops = [var("P(way, row)", joint.value()) for joint in joints[:shown]]
    fields: dict[str, Any] = {"row": row + 1, "asked": [chance(way, known) for way in ways[:shown]]}
    fields["products"] = list(map(PLAIN.numbers, joints))
    shares = work.step(
        ("weight", row + 1),
        WEIGHT,
        cells(top / whole for top in tops),
        instead={UNNORMALISED: cells(tops)},
        labels=[list(map(spelled, ways[:shown]))],
        **fields,
    )
    shares = (shares[0], 1 - shares[0]) if shown == 1 else shares
    if work.makes(HARD):
        shares = [i == shares.index(max(shares)) for i in range(len(ways))]
    return _completions.as_array(shares, exact=True)


def _show_counts(work: Work, net: Net, rows: Completions, shares: Array, counted: Array) -> None:
    """Each count that a filled-in row adds to: the complete rows, then the weights."""
    families = [(*each.parents, each.name) for each in net]
    states = [state for family in families for state in net.cases(family)]
    filled = np.flatnonzero(np.bincount(rows.owner)[rows.owner] > 1)
    weights: dict[int, Counter[int]] = defaultdict(Counter)
    for places in rows.places:
        for i in filled:
            weights[places[i]][rows.owner[i]] += shares[i] * int(rows.repeats[rows.owner[i]])
    sums = [
        (spelled(states[k]), total([counted[k] - parts.total(), *parts.values()]))
        for k, parts in sorted(weights.items())
        if any(part % 1 for part in parts.values())
    ]
    if sums:
        work.table(["count of", "complete rows + weights"], sums)


def _iterated(
    work: Work,
    net: Net,
    rows: Completions,
    tables: Tables,
    laplace: Number,
    rounds: int,
    fits: list[float],
) -> Tables:
    """Runs the rounds after the first, and adds each one's log-likelihood to `fits`."""
    most = min(rounds, max(2, _MOST_FACTORS // (len(rows.owner) * len(rows.places))))
    theta, edges, moved = flat(tables, False), _completions.row_edges(net), math.inf
    while True:
        shares, logs = _completions.weights(rows, theta)
        fits.append(float(logs @ rows.repeats))
        if len(fits) > most or moved < _SETTLED:
            break
        work.progress("EM", len(fits), most)
        counted = _completions.counts(rows, shares, len(theta)) + float(laplace)
        theta, old = _completions.normalised(counted, edges, theta), theta
        moved = float(np.abs(theta - old).max())
    done = len(fits) - 1
    work.step("rounds", ROUNDS, done, most=most)
    work.say(
        "With smoothing, what EM never lowers is ln L + K·Σ ln θ, so ln L itself may dip."
        if laplace
        else "No round lowers ln L, the logarithm of the probability of what was seen."
    )
    listed = [n for n in range(done + 1) if work.within(n, 6) or n == done]
    work.table(["after round", "ln L"], [(n, decimal(fits[n], 7)) for n in listed])
    if done > 2:
        work.add(
            Plot(
                "The likelihood by round",
                "round",
                "ln L",
                [Series("ln L", list(enumerate(fits)), True)],
            )
        )
    work.conclude(
        "EM settles after {n:round|rounds}, when no entry moves by {tiny}. Another start may give "
        "other tables."
        if moved < _SETTLED
        else "EM stops at the cap of {n:round|rounds}{open}.",
        n=done,
        tiny=_SETTLED,
        open=", before it has settled" * (done > 1),
    )
    return _tables(net, theta) if done > 1 else tables
