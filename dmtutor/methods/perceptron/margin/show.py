"""The sentences and tables on margins."""

from dmtutor.core import budget
from dmtutor.core.blocks import Equation
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.formula import Expr
from dmtutor.core.numbers import Number, Vector
from dmtutor.core.text import Text
from dmtutor.core.work import Work, narration
from dmtutor.methods.perceptron import plane
from dmtutor.methods.perceptron.hulls import Nearest
from dmtutor.methods.perceptron.points import Points

words = Catalogue(__file__)


@narration
def margins(
    work: Work, points: Points, w: Vector, b: Number, functional: Number, geometric: Number
) -> None:
    work.convention(words("which-margin"))
    if functional > 0:
        id = "conclusions.line-separates"
    else:
        id = "conclusions.row-on-wrong-side" if functional else "conclusions.row-on-line"
    work.conclude(words(id, line=plane.equation(points, w, b), f=functional, g=geometric))


@narration
def nearest_points(work: Work, points: Points, found: Nearest, means: tuple[Expr, Expr]) -> None:
    work.say(words("convex-hulls"))
    for symbol, shares, mean in zip("pq", (found.p, found.q), means, strict=True):
        rows = list(map(points.name, shares))
        if len(rows) == 1:
            work.say(words("is-row", symbol=symbol, x=mean.value(), row=rows[0]))
        else:
            work.say(words("is-weighted-mean", symbol=symbol, rows=rows))
            work.add(Equation(Text(symbol), mean, mean.value()))


@narration
def inseparable(work: Work, points: Points, shared: Vector) -> None:
    work.conclude(words("conclusions.inseparable", p=shared))
    plane.plot(work, points)


@narration
def widest_line(
    work: Work, points: Points, found: Nearest, best: Number, w: Vector, b: Number
) -> None:
    few = points.n <= budget.PAGE
    work.say(words("check-every-row" if few else "check-nearest-rows"))
    plane.sides(work, points, range(points.n) if few else [*found.p, *found.q], w, b)
    work.conclude(words("conclusions.separable", best=best, line=plane.equation(points, w, b)))
    plane.plot(work, points, w, b)
