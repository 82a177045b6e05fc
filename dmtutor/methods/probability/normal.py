# mypy: ignore-errors
# OLD
"""Probabilities under a normal distribution."""

import math
from fractions import Fraction
from itertools import product
from typing import TYPE_CHECKING

from dmtutor.answers.number import PROBABILITY
from dmtutor.core import params
from dmtutor.core.blocks import Plot, Series
from dmtutor.core.compare import close
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, call, known, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, magnitude, rounded
from dmtutor.core.params import typed
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.kernels.distributions import normal_cdf
from dmtutor.methods.probability._chances import chance, chance_step
from dmtutor.methods.probability._tables import areas

if TYPE_CHECKING:
    from random import Random

_PLOTTED = 4
_SETTINGS = (
    ("The height X of a student, in cm,", (168, 172, 175, 180), (5, 6, 8, 10)),
    ("The score X in an entrance test", (50, 60, 65, 100), (8, 10, 12, 15)),
    ("The weight X of a loaf, in g,", (500, 750, 800), (10, 12, 20, 25)),
    ("The response time X of a server, in ms,", (120, 200, 250), (15, 20, 25, 40)),
    ("The life X of a battery, in hours,", (40, 48, 60), (3, 4, 5, 6)),
)

Z = Quantity(
    "z{mark}",
    "What is the z-score of {x:short}?",
    "How many standard deviations does it lie above the mean? Below the mean, that is negative.",
)
CDF = Quantity(
    "P(X ≤ {x:short})",
    "What is P(X ≤ {x:short})?",
    "Standardise, and take the area to the left under the standard normal curve.",
    PROBABILITY,
    rule="P(X ≤ x) = Φ(z), where z = (x − μ)/σ and Φ(−z) = 1 − Φ(z)",
)
UPPER = Quantity(
    "P(X > {x:short})",
    "What is P(X > {x:short})?",
    "The whole area under the curve is 1, and Φ gives the part on the left.",
    PROBABILITY,
)
BETWEEN = Quantity(
    "P({a:short} < X ≤ {b:short})",
    "What is the probability that X lies between {a:short} and {b:short}?",
    "Take the area to the left of the upper end, and remove what is not wanted.",
    PROBABILITY,
)

BY_VARIANCE = Mistake(
    "divided-by-variance", "dividing by the variance", "Divide by the standard deviation."
)
UNSCALED = Mistake(
    "not-scaled",
    "leaving the distance from the mean undivided",
    "Measure it in standard deviations.",
)
SIGN = Mistake("sign-lost", "subtracting x from the mean", "Subtract the mean from x.")
WRONG_TAIL = Mistake(
    "wrong-tail",
    "taking the area on the other side",
    "Φ(z) is the area to the left of z. For a negative z, use Φ(−z) = 1 − Φ(z).",
)
NEGATIVE_Z = Mistake(
    "minus-ignored",
    "looking up a negative z as if it were positive",
    "Use Φ(−z) = 1 − Φ(z).",
    at=("between",),
)


def normal(work: Work, x: Number, mean: Number, sd: Number, to: Number | None) -> Result:
    if to is not None and to <= x:
        raise InputError("--to must lie above X. Give the lower end first.")
    points = {"": x} if to is None else {"": x, "_to": to}
    with work.section("Standardise"):
        work.say(
            "X is normal with mean μ = {mean:short} and standard deviation σ = {sd:short}. Its "
            "z-score follows the standard normal distribution, whose areas Φ are tabulated.",
            mean=mean,
            sd=sd,
        )
        zs = [_z_score(work, key, at, mean, sd) for key, at in points.items()]
    with work.section("The areas"):
        _plot(work, [z for z, _ in zs])
        lefts = [_area(work, key, at, *z) for (key, at), z in zip(points.items(), zs, strict=True)]
        result = {"z": zs[0][0], "cdf": lefts[0][0], "upper": _upper(work, x, zs[0][0], *lefts[0])}
        if to is not None:
            result["between"] = _between(work, x, to, [z for z, _ in zs], lefts)
        work.convention("Φ is exact here. What a printed table gives is marked right too.")
        work.conclude(
            "{x:short} has the z-score {z}. X is at most that with probability {cdf}, and above it "
            "with probability {upper}.",
            x=x,
            z=result["z"],
            cdf=chance(result["cdf"]),
            upper=chance(result["upper"]),
        )
        if to is not None:
            template = "X lies between {a:short} and {b:short} with probability {p}."
            work.conclude(template, a=x, b=to, p=chance(result["between"]))
    return result


def _z_score(
    work: Work, key: str, x: Number, mean: Number, sd: Number
) -> tuple[Number, list[Number]]:
    """z, and the areas that a table or a calculator may give for it."""
    distance, sigma = var("x", x) - var("μ", mean), var("σ", sd)
    formula = distance / sigma
    slips = {BY_VARIANCE: distance / sigma**2, UNSCALED: distance, SIGN: -distance / sigma}
    looked_up = [each for each in [rounded(formula.value(), 2)] if each]
    mark = "′" if key else ""
    z = work.step("z" + key, Z, formula, instead=slips, ties=looked_up, x=x, mark=mark)
    return z, areas(formula.value() if work.decide(z in looked_up) else z)


def _area(
    work: Work, key: str, x: Number, z: Number, tabled: list[Number]
) -> tuple[Number, list[Number]]:
    """The area to the left, and its other right values unless the working has left them."""
    score = var("z′" if key else "z", z)
    formula = call("Φ", normal_cdf, score)
    if z < 0 and (mirrored := normal_cdf(-z)) < 0.9999:
        template = (
            "Many tables list only positive z. By symmetry Φ({z}) = 1 − Φ({minus}) = 1 − {area}."
        )
        work.say(template, z=z, minus=-z, area=mirrored)
    if work.makes(WRONG_TAIL) or (work.makes(NEGATIVE_Z) and z < 0):
        formula, tabled = 1 - formula, [1 - area for area in tabled]
    p = chance_step(work, "cdf" + key, CDF, formula, ties=tabled, x=x)
    return p, tabled if work.decide(any(close(p, each) for each in tabled)) else []


def _upper(work: Work, x: Number, z: Number, p: Number, tabled: list[Number]) -> Number:
    formula: Expr = 1 - var("Φ(z)", p)
    if p == normal_cdf(z) > 0.99:
        formula = call("Φ", normal_cdf, -var("z", z))
    ties: list[Number] = [1 - area for area in tabled if area < 1]
    if work.makes(WRONG_TAIL):
        formula, ties = var("Φ(z)", p), tabled
    return chance_step(work, "upper", UPPER, formula, ties=ties, x=x)


def _between(
    work: Work, a: Number, b: Number, zs: list[Number], lefts: list[tuple[Number, list[Number]]]
) -> Number:
    (low, low_tabled), (high, high_tabled) = lefts
    formula = var("Φ(z′)", high) - var("Φ(z)", low)
    if low == normal_cdf(zs[0]) > 0.99 and high == normal_cdf(zs[1]):
        formula = var("Φ(−z)", normal_cdf(-zs[0])) - var("Φ(−z′)", normal_cdf(-zs[1]))
    if 0 <= formula.value() < 1e-9 * min(high, 1 - low):
        # The two areas share nearly all their digits, but so narrow a strip is a rectangle.
        formula = known(formula, _density(zs[0]) * (zs[1] - zs[0]))
    gaps: list[Number] = [q - p for p, q in product(low_tabled, high_tabled)]
    if work.makes(NEGATIVE_Z):
        formula, gaps = abs(formula), list(map(magnitude, gaps))
    ties = [gap for gap in gaps if gap > 0]
    return chance_step(work, "between", BETWEEN, formula, ties=ties, a=a, b=b)


def _density(z: Number) -> float:
    return math.exp(-float(min(z * z, 10**4)) / 2) / math.sqrt(2 * math.pi)


def _plot(work: Work, zs: list[Number]) -> None:
    if work.writing and all(-_PLOTTED < z < _PLOTTED for z in zs):
        curve = [(i / 10, _density(i / 10)) for i in range(-10 * _PLOTTED, 10 * _PLOTTED + 1)]
        marks = [
            Series(Text("z = {z}", z=z), [(float(z), 0), (float(z), _density(z))], True) for z in zs
        ]
        title = "The standard normal curve. Φ(z) is the area to the left of z"
        work.add(Plot(title, "z", "density", [Series("curve", curve, True), *marks]))


def _drawn(rng: "Random", level: int, count: int) -> Draw | None:
    """The table has other entries too, so that it gives no z away."""
    what, means, sds = rng.choice(_SETTINGS)
    mean, sd = rng.choice(means), rng.choice(sds)
    offsets = sorted(rng.sample(range(1 if level == 1 else -5 * sd // 2, 5 * sd // 2), count))
    zs = [Fraction(offset, sd) for offset in offsets]
    if min(map(abs, zs)) < 0.2 or (level < 3 and any(z != rounded(z, 2) for z in zs)):
        return None
    others = [rounded(Fraction(rng.randint(1, 5 * sd // 2), sd), 2) for _ in range(6 - count)]
    entries = sorted({*(rounded(abs(z), 2) for z in zs), *others})
    table = [f"Φ({float(z):.2f}) = {normal_cdf(z):.4f}" for z in entries]
    story = "{what} is normal with mean {mu} and {spread} {size}. Let {x}. A table gives {table}."
    spread = ("variance", sd * sd) if level == 3 else ("standard deviation", sd)
    ends = [f"{name} = {mean + offset}" for name, offset in zip(("x", "x′"), offsets, strict=False)]
    given = {"x": mean + offsets[0], "mean": mean, "sd": sd}
    given |= {"to": mean + offsets[1]} if count == 2 else {}
    return Draw(
        Text(story, what=what, mu=mean, spread=spread[0], size=spread[1], x=ends, table=table),
        {name: typed(value) for name, value in given.items()},
        lambda result: len(entries) > 3 and result.get("between", 1) > 0.1,
    )


METHOD = Method(
    "normal",
    "The normal distribution",
    normal,
    (
        params.argument("x", params.number, "The value."),
        params.option("mean", params.number, "The mean μ.", "0"),
        params.option("sd", params.positive, "The standard deviation σ, not the variance.", "1"),
        params.option("to", params.number, "Also find the probability from X up to this value."),
    ),
    example="165 --mean 175 --sd 8",
    final=("between", "cdf"),
    trail=("z", "z_to", "cdf", "cdf_to"),
    mistakes=(BY_VARIANCE, UNSCALED, SIGN, WRONG_TAIL, NEGATIVE_Z),
    draws={
        "tail": lambda rng, level: _drawn(rng, level, 1),
        "between": lambda rng, level: _drawn(rng, level, 2),
    },
)
