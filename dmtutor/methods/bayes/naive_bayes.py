"""The naive Bayes classifier."""

from functools import partial
from typing import Any

from dmtutor.answers.number import NON_NEGATIVE, PROBABILITY
from dmtutor.core import params, sources
from dmtutor.core.blocks import Equation
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.errors import InputError
from dmtutor.core.formula import var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.bayes import _cases, _likelihoods, _scoring
from dmtutor.methods.bayes._likelihoods import Counted, Measured, smoothing_in_words, unreduced
from dmtutor.methods.bayes._priors import (
    EQUAL_PRIORS,
    SHOWN_CLASSES,
    SMOOTHED_PRIOR,
    class_sizes,
    priors,
)
from dmtutor.methods.bayes._scoring import Factor, Factors, factor
from dmtutor.methods.bayes._tools import compare_with_tools

_MOST_DISTRIBUTIONS = 50_000
_MOST_TABULATED = 400
_SHOWN_ATTRIBUTES, _SHOWN_NUMERIC = 12, 4
Attribute = Counted | Measured

LIKELIHOOD = Quantity(
    "P({a} = {v} | {c})",
    "What is P({a} = {v} | {c}){how}?",
    "Look only at the rows of class {c}.",
    PROBABILITY,
)
DENSITY = Quantity(
    "f({a} = {v} | {c})",
    "What is the normal density of {a} = {v} in class {c}?",
    "A number has no count to look up. Use the normal curve with the class's own μ and σ.",
    NON_NEGATIVE,
)
SMOOTHED = Mistake(
    "laplace",
    "Laplace smoothing, which adds 1 to every count",
    "Smooth only when the question says so.",
    convention=True,
    options={"laplace": lambda k: k or 1},
)


def naive_bayes(work: Work, data: Dataset, query: Query | None, laplace: Number) -> Result:
    target, sizes = work.once(class_sizes, data)
    if len(sizes) * len(data.attributes) > _MOST_DISTRIBUTIONS:
        raise InputError(
            f"Attributes times classes come to over {_MOST_DISTRIBUTIONS:,}. Use fewer --columns."
        )
    with work.section("Priors"):
        result: Result = {"prior": priors(work, data, laplace)}
    attributes = _usable(work, work.once(_likelihoods.summarised, data, target), query, laplace)
    counted = [each for each in attributes if isinstance(each, Counted)]
    if counted:
        with work.section("Conditional probabilities"):
            result |= _tables(work, data, counted, target.labels, laplace)
    if measured := [each for each in attributes if isinstance(each, Measured)]:
        with work.section("Numeric attributes"):
            result |= _normals(work, measured, target.labels)
    if query is None:
        work.conclude(
            "The classifier gives a case x the class c with the highest P(c)·Π P(x_j | c), "
            "where the priors P(c) are {priors}. Add --query or --row to classify a case.",
            priors=[Text("{p:short} for {c}", c=c, p=p) for c, p in result["prior"].items()],
        )
        return result
    given = [each for each in attributes if each.name in query]
    with work.section("Likelihoods of the case"):
        factors = _factors(work, given, query, result, laplace)
        if skipped := [each.name for each in attributes if each.name not in query]:
            work.say("The case has no {skipped:or}, so the product goes without.", skipped=skipped)
    names = [each.name for each in given]
    result["likelihood"] = {
        c: {a: each.value for a, each in zip(names, row[1:], strict=True)}
        for c, row in factors.items()
    }
    _explain_zeros(work, result["likelihood"], [each for each in counted if each.name in query])
    result |= _scoring.scored(work, factors, smoothing_in_words(laplace))
    if work.writing and len(sizes) > 1:
        compare_with_tools(work, data, query, result["prediction"], laplace)
    return result


def _label(value: str | Number) -> str:
    return value if isinstance(value, str) else f"{float(value):.15g}"


def _usable(
    work: Work, attributes: list[Attribute], query: Query | None, k: Number
) -> list[Attribute]:
    usable: list[Attribute] = []
    for each in attributes:
        if isinstance(each, Counted) and query and each.name in query:
            each = each.with_value(_label(query[each.name]))
        if all(each.sizes) or (k and isinstance(each, Counted) and any(each.sizes)):
            usable.append(each)
    kept = {each.name for each in usable}
    if left := [each.name for each in attributes if each.name not in kept]:
        work.say(
            "Some class has no known value of {left:or}, so nothing can be estimated there. "
            "{n:?That attribute is|Those attributes are} left out for every class.",
            left=left,
            n=len(left),
        )
    return usable


def _tables(
    work: Work, data: Dataset, counted: list[Counted], classes: tuple[str, ...], k: Number
) -> Result:
    work.say(
        "Of the n_c rows of class c, n_vc have the value v."
        + " Laplace smoothing adds K = {k:short} to the count of each of an attribute's m values."
        * bool(k)
        + " The last column is the marginal P(v) = n_v/n, over all classes.",
        k=k,
    )
    work.add(Equation(Text("P(v | c)"), counted[0].share(0, 0, k)))
    tabulated = [each for each in counted if each.counts.size <= _MOST_TABULATED]
    with work.quiet():
        found = {a.name: _likelihoods.distributions(work, a, classes, k) for a in tabulated}
    shown = range(len(classes) if work.full else min(len(classes), SHOWN_CLASSES))

    def row(entry: tuple[Counted, int]) -> list[Any]:
        each, v = entry
        counts, m = each.counts[v].tolist(), len(each.values)
        return [
            Text("{a} = {v}", a=each.name, v=each.values[v]),
            *(unreduced(counts[c], each.sizes[c], k, m) for c in shown),
            unreduced(sum(counts), sum(each.sizes)),
        ]

    if entries := [(each, v) for each in tabulated for v in range(len(each.values))]:
        work.table(["v", *(Text("P(v | {c})", c=classes[c]) for c in shown), "P(v)"], entries, row)
    if wide := [each.name for each in counted if each.name not in found]:
        work.aside("There are too many values of {wide} to list.", wide=wide)
    if gaps := [each.name for each in counted if sum(each.sizes) < data.n]:
        work.say("For {gaps}, only the rows that have a value are counted.", gaps=gaps)
    numeric = {column.name for column in data.attributes if column.numeric}
    if flags := [each.name for each in counted if each.name in numeric]:
        work.say(
            "The numbers in {flags} take at most two values, and count as labels.", flags=flags
        )
    return {
        "values": {each.name: list(each.values) for each in tabulated},
        "marginal": {name: pair[0] for name, pair in found.items()},
        "conditional": {name: pair[1] for name, pair in found.items()},
    }


def _normals(work: Work, measured: list[Measured], classes: tuple[str, ...]) -> Result:
    work.say(
        "Within each class, {names} {n:?is|are each} taken to be normally distributed, and the "
        "density stands in for a probability. To count values instead, add --nominal or --cut.",
        names=[each.name for each in measured],
        n=len(measured),
    )
    means: dict[str, dict[str, Number]] = {c: {} for c in classes}
    sds: dict[str, dict[str, Number]] = {c: {} for c in classes}
    for j, each in enumerate(measured):
        for i, c in enumerate(classes):
            with work.quiet(not work.within(j * len(classes) + i, _SHOWN_NUMERIC)):
                means[c][each.name], sds[c][each.name] = _likelihoods.normal(work, each, i, c)
    if not work.within(len(measured) * len(classes) - 1, _SHOWN_NUMERIC):
        work.say("Likewise for the rest:")
        rows = [(a.name, c, means[c][a.name], sds[c][a.name]) for a in measured for c in classes]
        work.table(["attribute", "class", "μ", "σ"], rows)
    work.convention("σ divides by n − 1, for the n rows of the class. scikit-learn divides by n.")
    return {"mean": means, "sd": sds}


def _factors(work: Work, given: list[Attribute], query: Query, model: Result, k: Number) -> Factors:
    work.say("The naive assumption is P(x | c) = Π P(x_j | c), one factor for each attribute.")
    work.erratum(
        "they may say that the attributes are assumed independent. The assumption is independence "
        "given the class, which is another claim."
    )
    factors = {c: [factor(p)] for c, p in model["prior"].items()}
    for i, c in enumerate(factors):
        with work.quiet(not work.within(i, SHOWN_CLASSES)), work.section("Class {c}", c=c):
            for j, each in enumerate(given):
                with work.quiet(not work.within(j, _SHOWN_ATTRIBUTES)):
                    factors[c].append(_likelihood(work, each, query[each.name], i, c, model, k))
    if not work.within(len(given) - 1, _SHOWN_ATTRIBUTES):
        template = "Only {n} of the {m} attributes are shown. --full shows all."
        work.aside(template, n=_SHOWN_ATTRIBUTES, m=len(given))
    return factors


def _likelihood(
    work: Work, attribute: Attribute, x: Any, i: int, c: str, model: Result, k: Number
) -> Factor:
    a = attribute.name
    key = ("likelihood", c, a)
    fields: dict[str, Any] = {"a": a, "v": _label(x), "c": c, "how": smoothing_in_words(k)}
    if isinstance(attribute, Measured):
        normal = x, model["mean"][c][a], model["sd"][c][a]
        log = _likelihoods.log_density(*normal)
        with work.quiet(underflows := log < -700):
            density = work.step(key, DENSITY, _likelihoods.density(*normal), **fields)
        if underflows:
            work.say("f({a} = {v} | {c}) is tiny: its natural logarithm is {x}.", x=log, **fields)
        return Factor(density, log) if underflows else factor(density)
    v = attribute.values.index(_label(x))
    share, table = attribute.share(v, i, k), model["conditional"].get(a)
    if table and table[v][i] != share.value():
        share = var("the entry of your table", table[v][i])
    slips = _likelihoods.slips(k, partial(attribute.share, v, i, k))
    return factor(work.step(key, LIKELIHOOD, share, instead=slips, **fields))


def _explain_zeros(work: Work, found: dict[str, dict[str, Number]], counted: list[Counted]) -> None:
    if vetoed := [c for c, row in found.items() if any(row[each.name] == 0 for each in counted)]:
        work.say(
            "A count of 0 wipes out the whole product for {vetoed}, whatever the other attributes "
            "say. Laplace smoothing, --laplace 1, prevents that.",
            vetoed=vetoed,
        )


METHOD = Method(
    "naive-bayes",
    "Naive Bayes",
    naive_bayes,
    (
        sources.data(missing="keep"),
        sources.QUERY,
        params.option(
            "laplace", params.non_negative, "Add this K to the count of every value.", "0"
        ),
    ),
    example="weather --query outlook=sunny,temperature=cool,humidity=high,wind=strong",
    final=("posterior.*", "prediction"),
    trail=("prior.*", "mean.*.*", "sd.*.*", "likelihood.*.*", "score.*", "evidence"),
    mistakes=(*_scoring.MISTAKES, *_likelihoods.MISTAKES, EQUAL_PRIORS, SMOOTHED, SMOOTHED_PRIOR),
    draws={"case": _cases.draw, "zero": _cases.draw_zero, "numeric": _cases.draw_numeric},
)
