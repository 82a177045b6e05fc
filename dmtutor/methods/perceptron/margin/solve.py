"""Linear separability, the margin of a line, and the largest margin that any line has."""

from collections.abc import Sequence

import numpy as np

from dmtutor.answers.number import NON_NEGATIVE, REAL
from dmtutor.answers.yes_no import YesNo
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.dataset import Dataset
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, dot, minimum, named, norm, sqrt, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.work import Work
from dmtutor.methods.perceptron import hulls, plane
from dmtutor.methods.perceptron.margin import show
from dmtutor.methods.perceptron.points import POSITIVE, Points, Weights

words = Catalogue(__file__)


def margin_of_line(work: Work, points: Points, w: Vector, b: Number) -> Result:
    """The functional margin is the least d·(⟨w, x⟩ + b), and the geometric one is that over ‖w‖."""
    work.say(words("the-line", line=plane.equation(points, w, b)))
    rows = rows_to_try(work, points, w, b)
    sides = [side_of(work, points, row, w, b) for row in rows]
    plane.sides(work, points, rows, w, b)
    functional = work.step("functional", FUNCTIONAL, minimum(var(plane.SIDE, s) for s in sides))
    squares = total(var("w_i", x) ** 2 for x in w)
    slips = {B_IN_NORM: sqrt(squares + var("b", b) ** 2), NO_ROOT: squares}
    length = work.step("norm", LENGTH, sqrt(squares), instead=slips)
    if not any(w):
        work.part(shown=False).step("geometric", NO_GEOMETRIC, None)
        work.conclude(words("conclusions.no-line", f=functional))
        return {"functional": functional, "geometric": None}
    distance = var(str(FUNCTIONAL.symbol), functional) / var("‖w‖", length)
    geometric = work.step("geometric", GEOMETRIC, distance)
    show.margins(work, points, w, b, functional, geometric)
    return {"functional": functional, "geometric": geometric}


def separate(work: Work, points: Points) -> Result:
    """A line separates the classes if their convex hulls are apart: the nearest points differ."""
    found = work.once(hulls.nearest, points)
    means = weighted_mean(points, found.p), weighted_mean(points, found.q)
    p, q = (mean.value() for mean in means)
    with work.section(words.section("can-a-line-separate-the-classes")):
        show.nearest_points(work, points, found, means)
        work.step("separable", SEPARABLE, found.separable, p=p, q=q)
        if not found.separable:
            work.part(shown=False).step("best", NO_BEST, None, p=p)
            show.inseparable(work, points, p)
            return {"separable": False, "best": None}
        work.say(words("hulls-apart"))
    with work.section(words.section("the-largest-margin")):
        best, w, b = widest_line(work, points, var("p", p), var("q", q))
        show.widest_line(work, points, found, best, w, b)
    return {"separable": True, "best": best, "best_w": w, "best_b": b}


def widest_line(work: Work, points: Points, p: Expr, q: Expr) -> tuple[Number, Vector, Number]:
    """It bisects pq at right angles, so its margin is ‖p − q‖/2. It is scaled to sides of ±1."""
    work.say(words("bisector"))
    link, middle = var("p − q", (p - q).value()), var("(p + q)/2", ((p + q) / 2).value())
    slips = {NEAREST_ROWS: lambda: between_nearest_rows(points)} if points.data.hand_sized else {}
    gap = work.step("gap", GAP, norm(link), instead=slips, p=p.value(), q=q.value())
    best = work.step("best", BEST, var(str(GAP.symbol), gap) / 2)
    w = work.step("best_w", BEST_W, 2 * link / var("‖p − q‖^2", dot(link, link).value()))
    b = work.step("best_b", BEST_B, -dot(var("w", w), middle))
    return best, w, b


def margin(
    work: Work, data: Dataset, w: Vector | None, b: Number | None, positive: tuple[str, ...] | None
) -> Result:
    points = work.once(Points, data, positive)
    if points.one_class:
        raise InputError(words("errors.one-class", d=str(points.d[0])))
    if w is None and b is not None:
        raise InputError(words("errors.bias-alone"))
    plane.classes(work, points)
    result: Result = {}
    if w is not None:
        with work.section(words.section("the-margin-of-the-given-line")):
            result = margin_of_line(work, points, points.checked(w), b or 0)
    return result | separate(work, points)


def rows_to_try(work: Work, points: Points, w: Vector, b: Number) -> Sequence[int]:
    """All rows, or of many the one that decides the margin."""
    if points.n <= budget.PAGE:
        return range(points.n)
    work.say(words("least-row", n=points.n))
    return [points.lowest(Weights.of(w, b), np.arange(points.n))]


def side_of(work: Work, points: Points, row: int, w: Vector, b: Number) -> Number:
    side, name = points.side(row, w, b), points.name(row)
    _, without_class = side.args
    slips = {NO_CLASS: without_class, UNSIGNED: abs(without_class)}
    return work.step(("side", name), SIDE, side, instead=slips, row=name)


def weighted_mean(points: Points, shares: dict[int, Number]) -> Expr:
    return total(var("λ_i", share) * var("x_i", points.x(row)) for row, share in shares.items())


def between_nearest_rows(points: Points) -> Expr:
    x = points.data.matrix
    first, second = x[points.d > 0], x[points.d < 0]
    least = min(float(((second - row) ** 2).sum(axis=1).min()) for row in first)
    return named("‖x − x′‖", sqrt(least))


SIDE = words.quantity("side", REAL)
FUNCTIONAL = words.quantity("functional", REAL)
LENGTH = words.quantity("length", NON_NEGATIVE)
GEOMETRIC = words.quantity("geometric", REAL)
NO_GEOMETRIC = words.quantity("no-geometric", REAL)
SEPARABLE = words.quantity(
    "separable", YesNo(yes=("separable", "separabil", "separowal"), no=("inseparable",))
)
GAP = words.quantity("gap", NON_NEGATIVE)
BEST = words.quantity("best", NON_NEGATIVE)
NO_BEST = words.quantity("no-best", NON_NEGATIVE)
BEST_W = words.quantity("best-w", REAL.vector)
BEST_B = words.quantity("best-b", REAL)

B_IN_NORM = words.mistake("bias-in-norm")
NO_ROOT = words.mistake("no-root")
NO_CLASS = words.mistake("class-left-out")
UNSIGNED = words.mistake("unsigned")
NEAREST_ROWS = words.mistake("nearest-rows", at=("gap", "best"))
OTHER_MARGIN = words.mistake(
    "other-margin", convention=True, takes={"functional": "geometric", "geometric": "functional"}
)
WIDTH = words.mistake("whole-width", convention=True, takes={"best": "gap"})

METHOD = Method(
    "margin",
    words("title"),
    margin,
    (
        sources.data(numeric=True),
        params.option("w", params.vector, words("options.w")),
        params.option("b", params.number, words("options.b")),
        POSITIVE,
    ),
    example='and --w "2 3" --b -4',
    final=("functional", "geometric", "separable", "best"),
    trail=("side.*", "norm", "gap"),
    mistakes=(B_IN_NORM, NO_ROOT, NO_CLASS, UNSIGNED, NEAREST_ROWS, OTHER_MARGIN, WIDTH),
)
