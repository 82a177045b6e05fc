# mypy: ignore-errors
# OLD
"""Linear separability, the margin of a line, and the largest margin that any line has."""

from typing import TYPE_CHECKING, Any

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE
from dmtutor.answers.yes_no import YesNo
from dmtutor.core import params, sources
from dmtutor.core.blocks import Equation
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, dot, minimum, named, norm, sqrt, total, var
from dmtutor.core.method import Draw, Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.steps import Mistake, Quantity
from dmtutor.core.text import Text
from dmtutor.core.work import Work
from dmtutor.methods.perceptron._draws import random_points
from dmtutor.methods.perceptron._hulls import Nearest, nearest
from dmtutor.methods.perceptron._plane import POSITIVE, Points, Scaled

if TYPE_CHECKING:
    from random import Random

_MOST_WORKED = 30

SIDE = Quantity(
    "",
    "What is d·(⟨w, x⟩ + b) for row {row}?",
    "Put the row into the line's equation, and multiply by its class.",
)
FUNCTIONAL = Quantity(
    "functional margin",
    "What is the functional margin of the line, with w and b as given?",
    "The row that does worst decides it.",
)
LENGTH = Quantity(
    "‖w‖",
    "What is ‖w‖, by which a functional margin is divided?",
    "It is the length of the vector that stands at right angles to the line.",
    NON_NEGATIVE,
    rule="‖w‖ = √(Σ w_i²)",
)
GEOMETRIC = Quantity(
    "geometric margin",
    "What is the geometric margin of the line? It is negative if a row is on the wrong side.",
    "It is a distance, so it must not change when w and b are doubled.",
)
NO_GEOMETRIC = GEOMETRIC._replace(
    rule="It is the functional margin divided by ‖w‖.", working="Here ‖w‖ = 0."
)
SEPARABLE = Quantity(
    "",
    "Are the two classes linearly separable?",
    "Sketch the points, and stretch a rubber band round each class.",
    YesNo(yes=("separable", "separabil", "separowal"), no=("inseparable",)),
    rule="They are separable exactly when their convex hulls have no point in common.",
    working="The hulls come nearest at p = {p:short} and q = {q:short}.",
)
GAP = Quantity(
    "gap",
    "How far apart are the convex hulls of the two classes?",
    "The nearest point of a hull may lie on an edge, between two rows.",
    NON_NEGATIVE,
    "It is ‖p − q‖, for the nearest points p and q of the two hulls.",
    "The hulls come nearest at p = {p:short} and q = {q:short}.",
)
BEST = Quantity(
    "largest margin",
    "What is the largest geometric margin of any line: its distance from the nearest row?",
    "The best line runs down the middle of the widest empty strip between the classes.",
    NON_NEGATIVE,
)
NO_BEST = BEST._replace(
    rule="It is half the distance between the convex hulls, and undefined if they meet.",
    working="Both hulls hold the point {p:short}.",
)
BEST_W = Quantity(
    "best w",
    "What is w of the line with the largest margin, scaled to a functional margin of 1?",
    "It points along the shortest link between the hulls, towards the class d = 1.",
)
BEST_B = Quantity(
    "best b",
    "What is b of the line with the largest margin, scaled to a functional margin of 1?",
    "The line passes through the middle of the shortest link between the hulls.",
)

B_IN_NORM = Mistake(
    "bias-in-norm", "counting b in the length of w", "b only shifts the line. Leave it out of ‖w‖."
)
NO_ROOT = Mistake("no-root", "using ‖w‖² for ‖w‖", "Take the square root of the sum of squares.")
NO_CLASS = Mistake(
    "class-left-out",
    "leaving out the factor d",
    "Multiply by the class, so that every row on its own side counts as positive.",
)
UNSIGNED = Mistake(
    "unsigned",
    "taking absolute values in place of the factor d",
    "Multiply by the class, so that a row on the wrong side counts as negative.",
)
NEAREST_ROWS = Mistake(
    "nearest-rows",
    "measuring between the two nearest rows",
    "Measure between the hulls: an edge of one can come nearer than its ends.",
    at=("gap", "best"),
)
OTHER_MARGIN = Mistake(
    "other-margin",
    "taking the functional and the geometric margin for each other",
    "Only the geometric margin is divided by ‖w‖.",
    convention=True,
    takes={"functional": "geometric", "geometric": "functional"},
)
WIDTH = Mistake(
    "whole-width",
    "measuring the whole strip between the classes",
    "Here the margin is measured from the line to one side.",
    convention=True,
    takes={"best": "gap"},
)


def margin(
    work: Work, data: Dataset, w: Vector | None, b: Number | None, positive: tuple[str, ...] | None
) -> Result:
    points = work.once(Points, data, positive)
    if (points.d == points.d[0]).all():
        raise InputError(
            f"Every row has d = {points.d[0]}, so there is nothing to separate. "
            "Give rows of two classes, and name only one side in --positive."
        )
    if w is None and b is not None:
        raise InputError('--b alone is no line. Give --w too, as in --w "2 3" --b -4.')
    points.state_classes(work)
    result: Result = {}
    if w is not None:
        with work.section("The margin of the given line"):
            result = _of_line(work, points, points.weights(w), b or 0)
    return result | _of_classes(work, points, work.once(nearest, points))


def _of_line(work: Work, points: Points, w: Vector, b: Number) -> Result:
    work.say(
        "The line is {line}. A row is on its own side when d·(⟨w, x⟩ + b) > 0.",
        line=points.equation(w, b),
    )
    functional = work.step("functional", FUNCTIONAL, _least_side(work, points, w, b))
    squares = [var("w_i", x) ** 2 for x in w]
    slips = {
        B_IN_NORM: lambda: sqrt(total(squares) + var("b", b) ** 2),
        NO_ROOT: lambda: total(squares),
    }
    length = work.step("norm", LENGTH, sqrt(total(squares)), instead=slips)
    if not any(w):
        with work.quiet():
            work.step("geometric", NO_GEOMETRIC, None)
        work.conclude(
            "With w = 0 there is no line: the functional margin is {f:both}, and the geometric "
            "one is undefined.",
            f=functional,
        )
        return {"functional": functional, "geometric": None}
    distance = var("functional margin", functional) / var("‖w‖", length)
    geometric = work.step("geometric", GEOMETRIC, distance)
    work.convention(
        "the problem sheet's margin is the functional one, which grows if w and b are scaled up. "
        "The geometric one is a distance."
    )
    if functional > 0:
        verdict = "separates the classes"
    else:
        verdict = "has a row on the wrong side" if functional else "passes through a row"
    work.conclude(
        "The line {line} {verdict}: its functional margin is {f:both}, and its geometric margin "
        "is {g:both}.",
        line=points.equation(w, b),
        verdict=verdict,
        f=functional,
        g=geometric,
    )
    return {"functional": functional, "geometric": geometric}


def _least_side(work: Work, points: Points, w: Vector, b: Number) -> Expr:
    rows = list(range(points.n))
    if points.n > _MOST_WORKED:
        rows = [points.lowest(Scaled.of(w, b), np.arange(points.n))]
        work.say("Of the {n} rows, this one has the least value.", n=points.n)
    sides = []
    for row in rows:
        name, side = points.data.row_name(row), points.side(row, w, b)
        slips = {NO_CLASS: side.args[1], UNSIGNED: abs(side.args[1])}
        sides.append(work.step(("side", name), SIDE, side, instead=slips, row=name))
    _list_sides(work, points, rows, w, b)
    return minimum(var("d·(⟨w, x⟩ + b)", side) for side in sides)


def _list_sides(work: Work, points: Points, rows: list[int], w: Vector, b: Number) -> None:
    work.table(
        ["row", "d·(⟨w, x⟩ + b)"],
        rows,
        lambda row: [points.data.row_name(row), points.side(row, w, b)],
    )


def _of_classes(work: Work, points: Points, found: Nearest) -> Result:
    with work.section("Can a line separate the classes?"):
        work.say(
            "If a line has a class on one side, it has all weighted means of that class there "
            "too: its convex hull. So look for the nearest points of the two hulls, p for d = 1 "
            "and q for d = −1."
        )
        p = _hull_point(work, points, "p", found.p)
        q = _hull_point(work, points, "q", found.q)
        work.step("separable", SEPARABLE, found.separable, p=p, q=q)
        if not found.separable:
            with work.quiet():
                work.step("best", NO_BEST, None, p=p)
            work.conclude(
                "The classes are not linearly separable: the point {p:short} lies in both convex "
                "hulls, so a separating line would have it on both sides. No line has a positive "
                "margin.",
                p=p,
            )
            points.plot(work)
            return {"separable": False, "best": None}
        work.say("They differ, so the hulls are apart and a line fits between them.")
    with work.section("The largest margin"):
        return {"separable": True} | _widest(work, points, found, var("p", p), var("q", q))


def _hull_point(work: Work, points: Points, symbol: str, weights: dict[int, Number]) -> Vector:
    names = [points.data.row_name(row) for row in weights]
    mean = total(var("λ_i", share) * var("x_i", points.x(row)) for row, share in weights.items())
    point: Vector = mean.value()
    if len(weights) == 1:
        work.say("{symbol} = {x:short} is row {row}.", symbol=symbol, x=point, row=names[0])
    else:
        work.say("{symbol} is a weighted mean of rows {rows}.", symbol=symbol, rows=names)
        work.add(Equation(Text(symbol), mean, point))
    return point


def _widest(work: Work, points: Points, found: Nearest, p: Expr, q: Expr) -> Result:
    work.say(
        "A separating line passes between p and q, so it is within half their distance of one "
        "hull. The line that bisects pq at right angles keeps that far from both."
    )
    link = var("p − q", (p - q).value())
    slips = {NEAREST_ROWS: lambda: _nearest_rows(points)} if points.data.hand_sized else {}
    gap = work.step("gap", GAP, norm(link), instead=slips, p=p.how, q=q.how)
    best = work.step("best", BEST, var("gap", gap) / 2)
    squared = var("‖p − q‖^2", dot(link, link).value())
    w = work.step("best_w", BEST_W, 2 * link / squared)
    middle = var("(p + q)/2", ((p + q) / 2).value())
    b = work.step("best_b", BEST_B, -dot(var("w", w), middle))
    if work.writing:
        few = points.n <= _MOST_WORKED
        work.say(
            "As a check, {rows} d·(⟨w, x⟩ + b) {sign} 1.",
            rows="every row has" if few else "the rows that make up p and q have",
            sign="≥" if few else "=",
        )
        _list_sides(work, points, list(range(points.n)) if few else [*found.p, *found.q], w, b)
    work.conclude(
        "The classes are linearly separable. The largest geometric margin is {best:both}, and the "
        "line that has it is {line}.",
        best=best,
        line=points.equation(w, b),
    )
    points.plot(work, w, b)
    return {"best": best, "best_w": w, "best_b": b}


def _nearest_rows(points: Points) -> Expr:
    x = points.data.matrix
    first, second = x[points.d > 0], x[points.d < 0]
    least = min(float(((second - row) ** 2).sum(axis=1).min()) for row in first)
    return named("‖x − x′‖", sqrt(least))


def draw_line(rng: "Random", level: int) -> Draw | None:
    """From level 2 on, the line may have a row on the wrong side."""
    drawn = random_points(rng, 3 + min(level, 2))
    if drawn is None or not all(drawn.w) or not drawn.b:
        return None
    b = drawn.b + (rng.choice((-4, -3, 0, 3, 4)) if level > 1 else 0)
    story = Text("{story} A line has w = {w} and b = {b}.", story=drawn.story, w=drawn.w, b=b)
    given: dict[str, Any] = {"data": drawn.table, "w": params.typed(drawn.w), "b": str(b)}
    return Draw(story, given, lambda result: result["functional"] != 0)


def draw_classes(rng: "Random", level: int) -> Draw | None:
    drawn = random_points(rng, 3 + level, separable=rng.random() < 0.1)
    return drawn and Draw(drawn.story, {"data": drawn.table})


def draw_apart(rng: "Random", level: int) -> Draw | None:
    drawn = random_points(rng, 1 + level)
    return drawn and Draw(drawn.story, {"data": drawn.table})


METHOD = Method(
    "margin",
    "Linear separability and the margin",
    margin,
    (
        sources.data(numeric=True),
        params.option("w", params.vector, 'The weights of a line to measure, as "2 3".'),
        params.option("b", params.number, "Its bias. Default: 0."),
        POSITIVE,
    ),
    example='and --w "2 3" --b -4',
    final=("functional", "geometric", "separable", "best"),
    trail=("side.*", "norm", "gap"),
    mistakes=(B_IN_NORM, NO_ROOT, NO_CLASS, UNSIGNED, NEAREST_ROWS, OTHER_MARGIN, WIDTH),
    draws={"line": draw_line, "classes": draw_classes, "apart": draw_apart},
)
