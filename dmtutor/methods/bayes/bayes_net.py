"""Inference in a Bayesian network.

The hidden variables are summed out one at a time until few cases of them are left, and those are
enumerated. In a small network they are few from the start.
"""

from collections.abc import Sequence
from functools import reduce
from operator import mul
from typing import Any

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params
from dmtutor.core.bayes_nets import Net, State, chance, spelled
from dmtutor.core.blocks import Equation
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, number, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.bayes import _factors, _queries, _stories
from dmtutor.methods.bayes._factors import Factor

_MOST_TERMS = 8
_MOST_WRITTEN = 12

JOINT = Quantity(
    "{p}",
    "What is {p}?",
    "A full case has the product of one entry from each table. Add up the cases that fit.",
    PROBABILITY,
)
EVIDENCE = Quantity(
    "{p}",
    "What is {p}, the probability of the evidence?",
    "The evidence occurs together with one value of {target} or another.",
    PROBABILITY,
)
POSTERIOR = Quantity(
    "{p}",
    "What is {p}?",
    "Of all the ways to get the evidence, what share has this value of {target}?",
    PROBABILITY,
)

UNNORMALISED = Mistake(
    "not-normalised",
    "stopping at the joint probability",
    "Divide by the probability of the evidence.",
    takes={"posterior.*": "joint.*"},
)
REVERSED = Mistake(
    "reversed",
    "giving the chance of the evidence given the query",
    "The question runs the other way, so divide the joint probability by that of the evidence.",
)
IGNORED = Mistake(
    "evidence-ignored",
    "leaving out the evidence",
    "Keep only the cases that agree with it.",
    at=("posterior.*",),
    options={"given": ()},
)
UNWEIGHTED = Mistake(
    "unweighted",
    "adding over a hidden variable without the chances of its values",
    "Each case takes a factor from every table, the hidden variables' too.",
)
NO_PRIOR = Mistake(
    "own-table-left-out",
    "leaving out the factor of the queried variable",
    "Each case takes a factor from every table, the queried variable's too.",
)


def bayes_net(work: Work, net: Net, query: str, given: tuple[str, ...]) -> Result:
    evidence = _queries.evidence_of(net, given)
    target = _queries.target_of(net, query, evidence)
    relevant = net.ancestry([target, *evidence])
    for each in (each for each in net if each.name in relevant and each.table is None):
        raise InputError(f"{each.name} has no table. Add it, or learn it with bayes-learn.")
    _describe(work, net, target, evidence, relevant)
    hidden = [name for name in net.variables if name in relevant - {target, *evidence}]
    left_out = {x for x in hidden if not net[x].parents} if work.makes(UNWEIGHTED) else set()
    left_out |= {target} if work.makes(NO_PRIOR) else set()
    factors, hidden = _reduced(work, net, frozenset(relevant - left_out), evidence, hidden)
    with work.section("Enumeration"):
        joint = _joint(work, net, factors, target, evidence, hidden)
    if evidence:
        with work.section("Normalising"):
            result = _normalised(work, net, target, evidence, joint)
    else:
        result = {"posterior": joint}
    each_value = [
        Text("{name} = {p}", name=chance({target: value}, evidence), p=p)
        for value, p in result["posterior"].items()
    ]
    work.conclude("{each}.", each=each_value)
    return result


def _describe(work: Work, net: Net, target: str, evidence: State, relevant: set[str]) -> None:
    small = work.within(len(net.variables), _MOST_WRITTEN + 1)
    with work.section("The network"):
        work.add(*[net.graph()] * small)
        work.say(
            "The network has {n:variable|variables}. Each has a table of its chances given its "
            "parents, and the joint distribution is the product of the tables{product}.",
            n=len(net.variables),
            product=": " + "·".join(str(chance(v.name, ", ".join(v.parents))) for v in net)
            if small
            else "",
        )
        for each in net if small and work.writing else ():
            work.add(*[net.table(each.name, each.table, work.full)] if each.table else ())
        if not small:
            work.aside("--full shows the graph, the tables and each factor.")
    with work.section("The question"):
        kind = _queries.direction(net, target, evidence)
        work.say("We want {p}. {kind}", p=chance(target, evidence), kind=kind)
        if barren := [name for name in net.variables if name not in relevant]:
            work.say(
                "We can drop {names}: {n:?it is|they are} neither asked about, nor observed, nor "
                "above such a variable, so {n:?its table sums|their tables sum} to 1.",
                names=barren if len(barren) <= _MOST_WRITTEN else f"{len(barren)} variables",
                n=len(barren),
            )


def _eliminated(
    net: Net, names: frozenset[str], evidence: tuple[tuple[str, str], ...], hidden: tuple[str, ...]
) -> tuple[list[Factor], list[tuple[list[Factor], Factor]]]:
    """The factors that are left, and those that each summing-out took and made."""
    factors, trace = _factors.tables(net, names, dict(evidence)), []
    order = _factors.elimination_order(net, factors, hidden, _MOST_TERMS)
    for k, name in enumerate(order, 1):
        taken = [factor for factor in factors if name in factor.scope]
        made = _factors.summed_out(net, taken, name, k)
        factors = [*(factor for factor in factors if name not in factor.scope), made]
        trace.append((taken, made))
    return factors, trace


def _reduced(
    work: Work, net: Net, names: frozenset[str], evidence: State, hidden: list[str]
) -> tuple[list[Factor], list[str]]:
    """The factors and the hidden variables that are left to enumerate."""
    factors, trace = work.once(_eliminated, net, names, tuple(evidence.items()), tuple(hidden))
    if trace:
        with work.section("Variable elimination"):
            work.say(
                "The {n:hidden variable has|hidden variables have} too many cases to list. So take "
                "one at a time, multiply only the factors that hold it, and sum it out. That "
                "leaves a new factor f over its neighbours.",
                n=len(hidden),
            )
            work.table(["sum out", "from", "giving"], trace, lambda s: _summary(net, evidence, *s))
            for _, made in trace if work.writing and work.within(len(trace), 4) else ():
                rows = zip(net.cases(made.scope), made.entries, strict=True)
                headers = [*made.scope, _symbol(net, made, evidence)]
                work.table(headers, [[*case.values(), _factors.as_number(x)] for case, x in rows])
    gone = {made.name for _, made in trace}
    return factors, [name for name in hidden if name not in gone]


def _summary(net: Net, evidence: State, taken: Sequence[Factor], made: Factor) -> list[str]:
    sources = [f"f{each.made}" if each.made else f"P({each.name} | …)" for each in taken]
    roots = [not each.made and not net[each.name].parents for each in taken]
    names = [
        f"P({f.name})" if root else s for f, s, root in zip(taken, sources, roots, strict=True)
    ]
    return [made.name, "·".join(names), _symbol(net, made, evidence)]


def _symbol(net: Net, factor: Factor, known: State) -> str:
    """The factor with the values that are known, and the bare names of its other variables."""

    def listed(names: Sequence[str]) -> str:
        return ", ".join(spelled({x: known[x]}) if x in known else x for x in names)

    if factor.made:
        return f"f{factor.made}({listed(factor.scope)})" if factor.scope else f"f{factor.made}"
    return str(chance(listed([factor.name]), listed(net[factor.name].parents)))


def _terms(net: Net, factors: Sequence[Factor], known: State, hidden: Sequence[str]) -> list[Expr]:
    """The product of the factors in each case of the hidden variables."""
    columns = [_factors.aligned(net, factor, hidden, known) for factor in factors]
    symbols = [_symbol(net, factor, known) for factor in factors]
    if len(factors) > _MOST_WRITTEN:
        products = [reduce(mul, entries) for entries in zip(*columns, strict=True)]
        return [var("(product of the factors)", _factors.as_number(x)) for x in products]
    return [
        reduce(
            mul, [var("{f}", _factors.as_number(x), f=f) for f, x in zip(symbols, row, strict=True)]
        )
        for row in zip(*columns, strict=True)
    ] or [number(1)]


def _joint(
    work: Work, net: Net, factors: Sequence[Factor], target: str, evidence: State, hidden: list[str]
) -> dict[str, Number]:
    work.say(
        "For each value of {x}, multiply the factors in each case of {hidden}, and add the cases."
        if hidden
        else "No variable is left to sum over, so each value of {x} takes one product.",
        x=target,
        hidden=hidden,
    )
    joint = {}
    for value in net[target].values:
        known = {target: value, **evidence}
        terms = _terms(net, factors, known, hidden)
        fields: dict[str, Any] = {"p": chance(known)}
        key = "joint" if evidence else "posterior"
        listed = len(terms) > 2
        with work.quiet(listed):
            joint[value] = work.step(
                (key, value), JOINT, total(terms) if hidden else terms[0], **fields
            )
        if listed:
            work.add(Equation(chance(known), total(terms)))
            rows = [[*case.values(), t] for case, t in zip(net.cases(hidden), terms, strict=True)]
            work.table(
                [*hidden, "product"], rows, footer=["sum", *[""] * len(hidden[1:]), joint[value]]
            )
    return joint


def _normalised(
    work: Work, net: Net, target: str, evidence: State, joint: dict[str, Number]
) -> Result:
    if not any(joint.values()):
        raise InputError(
            f"The evidence {spelled(evidence)[:200]} has probability 0 in this network, so nothing "
            "can be conditioned on it. Change --given."
        )
    work.say("Their sum is the probability of the evidence. Dividing by it makes them add up to 1.")
    if len(evidence) <= 3 and not any(net[name].parents for name in evidence):
        work.say(
            "The evidence has no parents, so its own {n:?factor cancels|factors cancel}. You may "
            "leave {n:?it|them} out of the products, and then need no division.",
            n=len(evidence),
        )
    short = evidence if len(evidence) <= 3 else {}
    given: State | str = short or "evidence"
    parts = total(
        var("{p}", p, p=chance(f"{target}, {spelled(short) or given}")) for p in joint.values()
    )
    whole = work.step("evidence", EVIDENCE, parts, p=chance(given), target=target)
    posterior = {}
    for value, p in joint.items():
        top = var("{p}", p, p=chance(f"{target}={value}, {spelled(short) or given}"))
        bottom = var("{p}", whole, p=chance(given))
        if work.makes(REVERSED):
            bottom = var("prior", bayes_net(Work(), net, target, ())["posterior"][value])
        name = chance({target: value}, given)
        posterior[value] = work.step(
            ("posterior", value), POSTERIOR, top / bottom, p=name, target=target
        )
    return {"joint": joint, "evidence": whole, "posterior": posterior}


METHOD = Method(
    "bayes-net",
    "Inference in a Bayesian network",
    bayes_net,
    (
        _queries.NET._replace(companions=(params.option("encoding", str, "The file's encoding."),)),
        params.option("query", str, "The variable to ask about.", required=True),
        params.option("given", str, "The evidence, as A=v,B=w.", many=True),
    ),
    example="sprinkler --query rain --given wet=yes",
    final=("posterior.*",),
    trail=("joint.*", "evidence"),
    mistakes=(UNNORMALISED, REVERSED, IGNORED, UNWEIGHTED, NO_PRIOR),
    draws={"causal": _stories.draw_causal, "diagnostic": _stories.draw_diagnostic},
)
