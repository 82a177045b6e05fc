# mypy: ignore-errors
# OLD
"""The tables of a Bayesian network: by counting, or by EM if values are missing."""

from random import Random

import numpy as np

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params, sources
from dmtutor.core.bayes_nets import Net, chance
from dmtutor.core.dataset import Dataset
from dmtutor.core.method import Draw, Method, Result, as_csv
from dmtutor.core.numbers import Number
from dmtutor.core.params import Param
from dmtutor.core.steps import Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.bayes import _completions, _em, _estimates, _queries, _stories
from dmtutor.methods.bayes._em import DROPPED, HARD, UNNORMALISED
from dmtutor.methods.bayes._estimates import JOINT, REVERSED, SMOOTHING, Tables

TABLE = Quantity(
    "",
    "What is the whole final table of {name}, with a row for each case of its parents?",
    "Each row is a distribution over the values of {name}.",
    PROBABILITY,
    rule="Divide each count, or expected count, by the sum of its row.",
    working="Take the last estimates for {name}, with the last parent changing fastest.",
)
LIKELIHOOD = Quantity(
    "",
    "What is the log-likelihood of the data under the final tables, in natural logarithms?",
    "It says how probable the tables make what was seen.",
    rule="ln L = Σ ln P(row), where P(row) is summed over the values that the row lacks.",
    working="Add up the logarithms for the {n:row|rows}.",
)


def bayes_learn(work: Work, net: Net, data: Dataset, laplace: Number, rounds: int) -> Result:
    rows = work.once(_completions.completions, net, data)
    size = _completions.starts(net)[-1]
    gaps = sum(int(np.count_nonzero(~column.known)) for column in data.attributes)
    with work.section("The structure"):
        work.add(*[net.graph()] * work.within(len(net.variables), 13))
        work.say(
            "The structure is known, but {n:value is|values are} missing, so we cannot just count. "
            "EM takes turns: it fills them in by the tables, then counts to get new tables."
            if gaps
            else "The structure is known and every value is seen, so each table is found by "
            "counting rows, n(…), apart from the other tables.",
            n=gaps,
        )
        work.convention(
            "Laplace smoothing adds K = {k} to every count."
            if laplace
            else "maximum likelihood, with no smoothing.",
            k=laplace,
        )
    if gaps:
        result = _em.em(work, net, data, rows, laplace, rounds)
    else:
        counted = _completions.counts(rows, np.ones(len(rows.owner), np.int64), size)
        with work.section("Counting"):
            result = {"tables": _estimates.estimated(work, "table", net, counted, laplace, None)}
    with work.section("The result"):
        logs = _completions.weights(rows, _em.flat(result["tables"], False))[1]
        fit = work.step("log_likelihood", LIKELIHOOD, float(logs @ rows.repeats), n=data.n)
        for name, table in result["tables"].items():
            work.step(("tables", name), TABLE, tuple(table), name=name)
        if gaps:
            _em.show_tables(work, net, result["tables"])
        _conclude(work, net, result["tables"], fit)
    return result | {"log_likelihood": fit}


def _conclude(work: Work, net: Net, tables: Tables, fit: float) -> None:
    entries = [
        Text("{p} = {x}", p=chance({own.name: own.values[j]}, case), x=row[j])
        for own in net
        if sum(map(len, tables.values())) <= 12
        for case, row in zip(net.cases(own.parents), tables[own.name], strict=True)
        for j in range(max(1, len(own.values) - 1))
        if row[j] is not None
    ]
    template = "The estimates are {entries}. " * bool(entries)
    work.conclude(template + "The log-likelihood of the data is {fit}.", entries=entries, fit=fit)


def _sampled(rng: Random, level: int, gaps: int) -> Draw | None:
    story = rng.choice(_stories.STORIES)
    arrows = story.arrows("pair" if level == 1 else "chain" if gaps or level == 2 else "collider")
    rows = []
    for _ in range(rng.randint(5, 6) + gaps if gaps else rng.randint(8, 10) + level):
        row: dict[str, str] = {}
        for name, parents in arrows.items():
            pull = (
                sum(row[parent] == "yes" for parent in parents) / len(parents) if parents else 0.5
            )
            row[name] = "yes" if rng.random() < 0.3 + 0.4 * pull else "no"
        rows.append(row)
    for row, name in zip(rng.sample(rows, gaps), (story.cause, story.effect), strict=False):
        row[name] = "?"
    net = _stories.as_yaml(rng if gaps else None, arrows)
    given = {"net": net, "data": as_csv([list(arrows), *(row.values() for row in rows)])}

    def is_varied(result: Result) -> bool:
        shares = [row[0] for table in result["tables"].values() for row in table]
        return None not in shares and sum(x in (0, 1) for x in shares) <= (level == 3)

    return Draw(story.text, given | {"rounds": "1"}, is_varied)


METHOD = Method(
    "bayes-learn",
    "Learning the tables of a Bayesian network",
    bayes_learn,
    (
        _queries.NET,
        Param(
            "data",
            "A table with a column for each variable, and ? for a missing value.",
            positional=True,
            required=True,
            source="cases",
            companions=sources.FILE_OPTIONS,
        ),
        params.option("laplace", params.non_negative, "Add this to every count.", "0"),
        params.option("rounds", params.whole(1, 10_000), "The most rounds of EM.", "200"),
    ),
    example="sprinkler lawn",
    final=("table.*", "update.*"),
    trail=("weight.*",),
    mistakes=(JOINT, REVERSED, SMOOTHING, UNNORMALISED, HARD, DROPPED),
    draws={
        "complete": lambda rng, level: _sampled(rng, level, 0),
        "incomplete": lambda rng, level: _sampled(rng, level, 1 + (level > 1)),
    },
)
