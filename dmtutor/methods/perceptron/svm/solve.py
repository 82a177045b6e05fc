"""The support vector machine: the support vectors, their equations, α, w, b and the margin."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import compress
from typing import Any

from dmtutor.answers.number import NON_NEGATIVE, REAL, SIGN
from dmtutor.answers.subset import Subset
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import close, is_zero
from dmtutor.core.dataset import Dataset, Query
from dmtutor.core.formula import Expr, call, cells, dot, norm, total_over, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number, Vector
from dmtutor.core.text import ItemSet, plain
from dmtutor.core.unworkable import Unworkable
from dmtutor.core.work import Work
from dmtutor.kernels.systems import solution
from dmtutor.methods.common.equations import eliminations
from dmtutor.methods.perceptron.points import POSITIVE, Points
from dmtutor.methods.perceptron.svm import checks, show
from dmtutor.methods.perceptron.svm.kernel import NO_OFFSET, NOT_SQUARED, SETTINGS, Kernel
from dmtutor.methods.perceptron.svm.machine import Machine, Optimum
from dmtutor.methods.perceptron.svm.rows import RowsOf

words = Catalogue(__file__)


def svm(
    work: Work,
    data: Dataset | None,
    query: Query | None,
    c: Number | None,
    kernel: str,
    alphas: Vector | None,
    b: Number | None,
    pair: Matrix | None,
    positive: tuple[str, ...] | None,
    **settings: Number | None,
) -> Result:
    k = Kernel.of(kernel, **settings)
    if data is None or pair:
        x, z = checks.pair(pair, others=(data, c, alphas, b, positive))
        return kernel_value(work, k, x, z)
    machine = work.once(Machine, work.once(Points, data, positive), k, c)
    checks.problem(machine, alphas, b)
    trained = alphas is None
    show.problem(work, machine, trained)

    with work.section(words.section("the-support-vectors")):
        support, alphas = given_multipliers(work, machine, alphas) if alphas else fit(work, machine)
    with work.section(words.section("the-classifier")):
        model = Model(machine, alphas, work.decide(machine.support(alphas)))
        result: Result = {"support": support, "alphas": alphas}
        if k.linear:
            result["w"] = model.w = weights(work, model)
        result["b"] = b = bias(work, model, b, trained)
        if k.linear:
            result["width"] = width(work, model.w)
        sides = machine.sides(model.array, model.sums + b)
        if machine.soft:
            result["slack"] = slack(work, machine, sides)
    show.outcome(work, machine, result, sides, trained)
    if query:
        with work.section(words.section("the-new-case")):
            result |= classify(work, model, b, checks.case(machine, query))
    return result


class Model:
    """The sum Σ α_i·d_i·K(x_i, x) over the support vectors."""

    def __init__(self, machine: Machine, alphas: Vector, rows: list[int]) -> None:
        self.machine, self.points, self.alphas, self.rows = machine, machine.points, alphas, rows
        self.array, self.few = machine.array(alphas), len(rows) <= budget.PAGE
        self.w: Vector = ()

    @property
    def sums(self) -> Any:
        machine = self.machine
        return machine.x @ machine.array(self.w) if self.w else machine.sums(self.array)

    def weighted(self, factor: Any, bulk: Any, signed: bool = True) -> Expr:
        """Σ α_i·d_i·factor(i). Of many support vectors, `bulk()` gives the sum."""

        def term(k: int) -> Expr:
            row = self.rows[k]
            alpha, d = var("α_i", self.alphas[row]), var("d_i", self.points.classes[row])
            product: Expr = (alpha * d if signed else alpha) * factor(row)
            return product

        return total_over(len(self.rows), term, None if self.few else plain(bulk()))

    def at(self, z: Any, symbol: str, known: dict[int, Number], signed: bool = True) -> Expr:
        """f(z) − b. `known` has the kernel values that were steps."""
        machine, point = self.machine, tuple(z.tolist())
        if self.w:
            return dot(var("w", self.w), var(symbol, point))

        def kernel(row: int) -> Expr:
            value = machine.kernel.between(self.points.x(row), point).value()
            return var("K(x_i, {z})", known.get(row, value), z=var(symbol, point))

        return self.weighted(kernel, lambda: machine.sums(self.array, z[None])[0], signed)


def fit(work: Work, machine: Machine) -> tuple[ItemSet, Vector]:
    """Each support vector with α < C has f(x) = d. With Σ α_i·d_i = 0, that fixes α and b."""
    best, name = work.once(Optimum, machine), machine.points.name
    candidates = {name(row): row for row in [*best.support, *best.idle]}

    def just_as_right(names: Sequence[str]) -> list[Sequence[str]]:
        is_near = set(names) <= set(candidates)
        return [names] if is_near and best.with_only([candidates[x] for x in names]) else []

    show.search(work, machine)
    ties = just_as_right if best.may_vary else ()
    support, rows = support_vectors(work, machine, best.support, ties)
    alphas: Vector = best.with_only(rows) or ()
    slips: dict[Any, Any] = {}
    routes = []
    if 0 < len(rows) <= budget.COLUMNS:
        gram = kernel_matrix(work, machine, rows)
        if not alphas or gram != work.once(true_gram, machine, tuple(rows)):
            alphas = machine.solved(rows, gram, alphas or tuple(best.alphas.tolist()))
        routes = on_paper(machine, rows, gram, alphas)
        show.equations(work, best, rows, gram)
        slips[EXTENDED] = lambda: with_constant_input(machine, rows)
    if not alphas:
        raise Unworkable
    slips[SIGNED] = lambda: tuple((machine.array(alphas) * machine.d).tolist())
    if not machine.soft:
        slips[NO_HALF] = lambda: tuple(each * Fraction(1, 2) for each in alphas)
    if machine.points.n > budget.TYPED:
        return support, alphas
    labels = [[name(row) for row in range(machine.points.n)]]
    with work.quiet(machine.points.n > budget.PAGE):
        found = work.step(
            "alphas",
            ALPHAS,
            alphas,
            instead=slips,
            ties=best.valid_near,
            routes=routes,
            labels=labels,
        )
    return support, found


def on_paper(machine: Machine, rows: list[int], gram: Matrix, alphas: Vector) -> list[Expr]:
    """The α as elimination gives them, if the equations have one solution."""
    if machine.points.n > budget.TYPED:
        return []
    free, left, right = machine.equations(rows, gram, alphas)
    d, routes = machine.points.classes, []
    for *signed, _ in eliminations(left.tolist(), right.tolist()):
        found = {i: d[i] * x for i, x in zip(compress(rows, free), signed, strict=True)}
        routes.append(cells(found.get(i, alpha) for i, alpha in enumerate(alphas)))
    return routes


def given_multipliers(work: Work, machine: Machine, alphas: Vector) -> tuple[ItemSet, Vector]:
    show.given(work, machine, alphas)
    return support_vectors(work, machine, machine.support(alphas), given=True)[0], alphas


def support_vectors(
    work: Work, machine: Machine, rows: list[int], ties: Any = (), given: bool = False
) -> tuple[ItemSet, list[int]]:
    points = machine.points
    found = ItemSet(map(points.name, rows))
    if points.n > budget.TYPED:
        return found, rows
    kind, quantity = RowsOf(points), GIVEN_SUPPORT if given else SUPPORT
    with work.quiet(len(rows) > budget.PAGE):
        support = work.step("support", quantity, found, kind=kind, ties=ties, n=len(rows))
    if support != found:
        rows = [row for row, name in enumerate(kind.names) if name in support]
    return support, rows


def true_gram(machine: Machine, rows: tuple[int, ...]) -> Matrix:
    x = list(map(machine.points.x, rows))
    return tuple(tuple(machine.kernel.between(u, v).value() for v in x) for u in x)


def kernel_matrix(work: Work, machine: Machine, rows: list[int]) -> Matrix:
    names, gram = list(map(machine.points.name, rows)), work.once(true_gram, machine, tuple(rows))
    show.one_entry(work, machine, rows)
    formula = machine.kernel.between(machine.points.x(0), machine.points.x(0))
    return work.step("gram", GRAM, gram, labels=[names, names], formula=formula)


def with_constant_input(machine: Machine, rows: list[int]) -> Vector:
    """Some tutorials add the attribute 1 in place of b, and keep the sign of the class in α."""
    found, _ = solution(machine.gram(rows) + 1, machine.d[rows])
    if found is None:
        raise Unworkable
    return machine.spread(rows, found)


def weights(work: Work, model: Model) -> Vector:
    def row(i: int) -> Expr:
        return var("x_i", model.points.x(i))

    if not model.rows:
        raise Unworkable
    x, d = model.machine.x, model.machine.d
    slips = {NO_CLASS: lambda: model.weighted(row, lambda: model.array @ x, signed=False)}
    return work.step("w", W, model.weighted(row, lambda: (model.array * d) @ x), instead=slips)


def bias(work: Work, model: Model, given: Number | None, trained: bool) -> Number:
    """A support vector with α < C has f(x) = d. If there is none, b may lie in an interval."""
    machine, points = model.machine, model.points
    if given is not None:
        return work.step("b", GIVEN_B, given, b=given)
    if not (free := work.decide([row for row in model.rows if model.alphas[row] < machine.c])):
        low, high = machine.bias_range(model.array, model.sums)
        show.no_free_row(work, low, high)
        middle = (var("b_min", low) + var("b_max", high)) / 2
        return work.step("b", MIDDLE_B, middle, ties=lambda b: [min(max(b or 0, low), high)])

    first, *others = [
        var("d_s", points.classes[s]) - model.at(machine.x[s], "x_s", {})
        for s in free[: budget.LINE]
    ]
    # After a slip, or with rounded α, each support vector gives a b of its own.
    values = [each.value() for each in (first, *others)]
    values.append(sum(values) * Fraction(1, len(values)))
    ties = [x for x in values if not (close(x, values[0]) or is_zero(x - values[0]))]
    work.say(words("bias-from-row", row=points.name(free[0]), x=points.x(free[0])))
    if ties and not trained:
        work.convention(words("biases-differ"))
    slips = {THRESHOLD: -first, NO_MARGIN: -first.args[1]}
    return work.step("b", B, first, instead=slips, routes=others, ties=ties)


def width(work: Work, w: Vector) -> Number | None:
    if not work.decide(any(w)):
        work.part(shown=False).step("width", NO_WIDTH, None)
        return None
    vector = var("w", w)
    slips = {HALF_WIDTH: 1 / norm(vector), NO_ROOT: 2 / dot(vector, vector)}
    return work.step("width", WIDTH, 2 / norm(vector), instead=slips)


def slack(work: Work, machine: Machine, sides: Any) -> Vector:
    """How far each row falls short of d·f(x) = 1."""

    def hinge(zero: int, shortfall: Number) -> Number:
        return zero if is_zero(shortfall) else max(zero, shortfall)

    def formula(goal: int) -> Expr:
        each = (var("d_i·f(x_i)", side) for side in sides.tolist())
        return cells(call("max", hinge, 0, goal - side) for side in each)

    if machine.points.n > budget.TYPED:
        return tuple(hinge(0, 1 - side) for side in sides.tolist())
    labels = [list(map(machine.points.name, range(len(sides))))]
    with work.quiet(len(sides) > budget.PAGE):
        work.say(words("slack"))
        slips = {ERRORS_ONLY: lambda: formula(0)}
        return work.step("slack", SLACK, formula(1), instead=slips, labels=labels)


def classify(work: Work, model: Model, b: Number, z: Any) -> Result:
    points, kernel, point = model.points, model.machine.kernel, tuple(z.tolist())
    work.say(words("new-case", z=point))
    known: dict[int, Number] = {}
    for row in model.rows if model.few and not kernel.linear else ():
        x, name = points.x(row), points.name(row)
        formula, slips = kernel.between(x, point), kernel.slips(x, point)
        known[row] = work.step(("kernel", name), TO_CASE, formula, instead=slips, row=name)
    reach = model.at(z, "z", known)
    slips = {NO_BIAS: reach}
    if known:
        slips[NO_CLASS] = model.at(z, "z", known, signed=False) + var("b", b)
    decision = work.step("decision", DECISION, reach + var("b", b), instead=slips, z=point)
    d, ties = -1 if decision < 0 else 1, [] if decision else [-1]
    prediction = work.step("prediction", PREDICTION, d, ties=ties, f=decision)
    id = "conclusions.classified" if decision else "conclusions.on-boundary"
    work.conclude(words(id, z=point, f=decision, d=prediction))
    return {"decision": decision, "prediction": prediction}


def kernel_value(work: Work, kernel: Kernel, x: Vector, z: Vector) -> Result:
    with work.section(words.section("the-kernel")):
        show.kernel(work, kernel, x, z)
        work.say(words("two-points", x=x, z=z))
        formula, slips = kernel.between(x, z), kernel.slips(x, z)
        value = work.step("kernel", KERNEL, formula, instead=slips, x=x, z=z)
        work.conclude(words("conclusions.kernel", x=x, z=z, value=value))
    return {"kernel": value}


SUPPORT = words.quantity("support", Subset(()))
GIVEN_SUPPORT = words.quantity("given-support", Subset(()))
GRAM = words.quantity("gram", REAL.matrix)
ALPHAS = words.quantity("alphas", NON_NEGATIVE.vector)
W = words.quantity("w", REAL.vector)
B = words.quantity("b", REAL)
GIVEN_B = words.quantity("given-b", REAL)
MIDDLE_B = words.quantity("middle-b", REAL)
WIDTH = words.quantity("width", NON_NEGATIVE)
NO_WIDTH = words.quantity("no-width", NON_NEGATIVE)
SLACK = words.quantity("slack", NON_NEGATIVE.vector)
KERNEL = words.quantity("kernel", REAL)
TO_CASE = words.quantity("to-case", REAL)
DECISION = words.quantity("decision", REAL)
PREDICTION = words.quantity("prediction", SIGN)

SIGNED = words.mistake("signed-multipliers", convention=True, at=("alphas",))
EXTENDED = words.mistake("constant-input", convention=True, at=("alphas",))
NO_HALF = words.mistake("half-left-out", at=("alphas",))
NO_CLASS = words.mistake("class-left-out")
THRESHOLD = words.mistake("threshold", convention=True, at=("b",))
NO_MARGIN = words.mistake("row-on-boundary")
HALF_WIDTH = words.mistake("half-width", convention=True)
NO_ROOT = words.mistake("no-root")
ERRORS_ONLY = words.mistake("slack-from-boundary")
NO_BIAS = words.mistake("bias-left-out")

METHOD = Method(
    "svm",
    words("title"),
    svm,
    (
        sources.data(numeric=True)._replace(required=False),
        sources.QUERY,
        params.option("c", params.positive, words("options.c")),
        params.option("kernel", params.one_of(*SETTINGS), words("options.kernel"), "linear"),
        params.option("degree", params.whole(1, 10), words("options.degree")),
        params.option("offset", params.non_negative, words("options.offset")),
        params.option("gamma", params.positive, words("options.gamma")),
        params.option("alphas", params.vector, words("options.alphas")),
        params.option("b", params.number, words("options.b")),
        params.option("pair", checks.two_points, words("options.pair")),
        POSITIVE,
    ),
    example='"3 1 1; 3 -1 1; 6 1 1; 1 0 -1; 0 1 -1"',
    final=("decision", "w", "b", "width", "kernel"),
    trail=("support", "gram", "alphas", "kernel.*"),
    mistakes=(
        *(SIGNED, EXTENDED, NO_HALF, NO_CLASS, THRESHOLD, NO_MARGIN, HALF_WIDTH, NO_ROOT),
        *(ERRORS_ONLY, NO_BIAS, NOT_SQUARED, NO_OFFSET),
    ),
    forks=("b",),
)
