"""The measures of a classifier that follow from its confusion matrix."""

from fractions import Fraction
from typing import Any

from dmtutor.answers.number import COUNT, PROBABILITY, REAL, Real
from dmtutor.core import budget, params, sources
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.counts import Counts
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, known, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.numbers import Matrix, Number
from dmtutor.core.params import Param
from dmtutor.core.steps import Instead, Quantity
from dmtutor.core.work import Work
from dmtutor.methods.evaluation.confusion import show

words = Catalogue(__file__)

_OUTCOMES = ("TP", "FN", "FP", "TN")


def confusion(work: Work, counts: Counts, costs: Matrix | None) -> Result:
    """Rows are the actual classes. Each class in turn is taken as the positive one."""
    with work.section(words.section("the-confusion-matrix")):
        counts = matrix(work, counts)
        n = var("n", counts.n)
        right = total(var("n_ii", row[i]) for i, row in enumerate(counts.cells))
        accuracy = work.step("accuracy", ACCURACY, right / n)
        error = work.step("error", ERROR, 1 - var("A", accuracy))
        show.accuracy(work, counts, accuracy)

    classes: dict[str, Result] = {}
    margins = zip(counts.row_names, counts.row_totals, counts.column_totals, strict=True)
    for i, (name, actual, predicted) in enumerate(margins):
        part = show.one_class(work, i + 1, name)
        classes[name] = against_the_rest(
            part, name, counts.cells[i][i], actual, predicted, n.value()
        )
    result: Result = {key: {c: classes[c][key] for c in classes} for key in show.MEASURES}

    with work.section(words.section("all-classes-together")):
        show.overview(work, classes)
        result |= {
            "macro_f1": macro_f1(work, result, counts),
            "kappa": kappa(work, counts, accuracy),
        }
        show.together(work, result["macro_f1"], result["kappa"])
    if costs:
        with work.section(words.section("the-cost")):
            result |= cost(work, counts, costs)
    return {"accuracy": accuracy, "error": error, **result}


def matrix(work: Work, counts: Counts) -> Counts:
    if counts.shape[0] ** 2 <= budget.TYPED:
        names, slip = list(counts.row_names), {TRANSPOSED: _transposed(counts.cells)}
        asked = work.part(names=names, first=names[0], second=names[1], count=counts.cells[0][1])
        cells = asked.step("counts", MATRIX, counts.cells, instead=slip, labels=counts.labels)
        counts = counts._replace(cells=tuple(tuple(map(int, row)) for row in cells))
    show.matrix(work, counts)
    return counts


def against_the_rest(
    work: Work, name: str, hits: int, actual: int, predicted: int, n: int
) -> Result:
    missed, alarms, rest = actual - hits, predicted - hits, n - actual - predicted + hits
    work = work.part(tp=hits, actual=actual, predicted=predicted, n=n)
    four, slip = (hits, missed, alarms, rest), {ERRORS_SWAPPED: (hits, alarms, missed, rest)}
    outcomes = work.step(("outcomes", name), OUTCOMES, four, instead=slip, labels=[_OUTCOMES])
    show.outcomes(work, four)
    tp, fn, fp, tn = map(var, _OUTCOMES, outcomes)

    def ratio(key: str, quantity: Quantity[Number], top: Expr, bottom: Expr, slips: Instead) -> Any:
        if work.decide(bool(bottom.value())):
            return work.step((key, name), quantity, top / bottom, instead=slips)
        with work.quiet():
            work.step((key, name), quantity, known(top / bottom, None), instead={ZERO: 0})
        show.undefined(work, quantity, top / bottom)
        return None

    precision = ratio("precision", PRECISION, tp, tp + fp, {OF_ALL: tp / n})
    recall = ratio("recall", RECALL, tp, tp + fn, {OF_ALL: tp / n})
    slips = {FALSE_POSITIVE_RATE: fp / (tn + fp), OF_PREDICTED: tn / (tn + fn)}
    specificity = ratio("specificity", SPECIFICITY, tn, tn + fp, slips)
    if work.decide(bool(outcomes[0])):
        p, r = var("P", precision), var("R", recall)
        f1 = ratio("f1", F1, 2 * p * r, p + r, {ARITHMETIC: (p + r) / 2, NO_TWO: p * r / (p + r)})
    else:
        work.say(words("f1-from-counts"))
        f1 = ratio("f1", F1, 2 * tp, 2 * tp + fp + fn, {NO_F1: None})
    return dict(zip(show.MEASURES, (precision, recall, specificity, f1), strict=True))


def macro_f1(work: Work, measures: Result, counts: Counts) -> Number:
    """The mean over the classes that occur."""
    f1 = {name: value for name, value in measures["f1"].items() if value is not None}
    sizes = dict(zip(counts.row_names, counts.row_totals, strict=True))
    show.macro(work, [name for name in sizes if name not in f1])
    p, r = (sum(measures[key][c] or 0 for c in f1) for key in ("precision", "recall"))
    slips = {
        F1_OF_MEANS: lambda: 2 * p * r / (p + r or 1) / Fraction(len(f1)),
        WEIGHTED: lambda: sum(sizes[c] * f1[c] for c in f1) / Fraction(counts.n),
    }
    mean = total(var("F₁", value) for value in f1.values()) / var("k", len(f1))
    return work.step("macro_f1", MACRO_F1, mean, instead=slips)


def kappa(work: Work, counts: Counts, accuracy: Number) -> Number | None:
    """Cohen's κ: how much of the way from chance to a perfect result the accuracy has come."""
    work.say(words("kappa"))
    totals, n = zip(counts.row_totals, counts.column_totals, strict=True), var("n", counts.n)
    margins = [(var("r_i", r), var("s_i", s)) for r, s in totals]
    by_chance = total(r * s for r, s in margins) / n**2
    by_shares = total((r / n) * (s / n) for r, s in margins)
    slip = {EQUAL_CLASSES: Fraction(1, counts.shape[0])}
    chance = work.step("chance", CHANCE, by_chance, instead=slip, routes=[by_shares])
    a, e = var("A", accuracy), var("E", chance)
    if work.decide(e.value() == 1):
        with work.quiet():
            return work.step("kappa", KAPPA, known((a - e) / (1 - e), None))
    return work.step("kappa", KAPPA, (a - e) / (1 - e), instead={NOT_SCALED: a - e})


def cost(work: Work, counts: Counts, costs: Matrix) -> Result:
    if (len(costs), len(costs[0])) != counts.shape:
        raise InputError(words("errors.size-of-costs", k=counts.shape[0]))
    show.costs(work, counts, costs)

    def of(prices: Matrix) -> Expr:
        rows = zip(counts.cells, prices, strict=True)
        pairs = [pair for row in rows for pair in zip(*row, strict=True)]
        charged = [pair for pair in pairs if pair[1]] or pairs[:1]
        return total(var("n_ij", count) * var("c_ij", price) for count, price in charged)

    whole = work.step(
        "cost", COST, of(costs), instead={COSTS_SWAPPED: lambda: of(_transposed(costs))}
    )
    mean = work.step("mean_cost", MEAN_COST, var("C", whole) / var("n", counts.n))
    work.conclude(words("conclusions.cost", cost=whole, mean=mean))
    return {"cost": whole, "mean_cost": mean}


def _transposed(rows: Matrix) -> Matrix:
    return tuple(zip(*rows, strict=True))


MATRIX = words.quantity("counts", COUNT.matrix)
ACCURACY = words.quantity("accuracy", PROBABILITY)
ERROR = words.quantity("error", PROBABILITY)
OUTCOMES = words.quantity("outcomes", COUNT.integers)
PRECISION = words.quantity("precision", PROBABILITY)
RECALL = words.quantity("recall", PROBABILITY)
SPECIFICITY = words.quantity("specificity", PROBABILITY)
F1 = words.quantity("f1", PROBABILITY)
MACRO_F1 = words.quantity("macro-f1", PROBABILITY)
CHANCE = words.quantity("chance", PROBABILITY)
KAPPA = words.quantity("kappa", Real(-1, 1))
COST = words.quantity("cost", REAL)
MEAN_COST = words.quantity("mean-cost", REAL)

ERROR_RATE = words.mistake("accuracy-and-error", takes={"accuracy": "error", "error": "accuracy"})
ERRORS_SWAPPED = words.mistake("errors-swapped", at=("outcomes.*",))
SWAPPED = words.mistake(
    "precision-and-recall", takes={"precision.*": "recall.*", "recall.*": "precision.*"}
)
OF_ALL = words.mistake("of-all-cases", at=("precision.*", "recall.*"))
FALSE_POSITIVE_RATE = words.mistake("false-positive-rate")
OF_PREDICTED = words.mistake("of-predicted-negatives")
ARITHMETIC = words.mistake("arithmetic-mean")
NO_TWO = words.mistake("no-factor-two")
EQUAL_CLASSES = words.mistake("equal-classes")
NOT_SCALED = words.mistake("not-scaled")
COSTS_SWAPPED = words.mistake("costs-swapped")
# Anywhere else, a transposed matrix cannot be told from recall given for precision.
TRANSPOSED = words.mistake("transposed", convention=True, at=("counts",))
F1_OF_MEANS = words.mistake("f1-of-means", convention=True)
WEIGHTED = words.mistake("weighted-f1", convention=True)
ZERO = words.mistake("zero-for-undefined", convention=True)
NO_F1 = words.mistake("undefined-f1", convention=True, at=("f1.*",))

METHOD = Method(
    "confusion",
    words("title"),
    confusion,
    (
        Param(
            "counts",
            words("options.counts"),
            positional=True,
            many=True,
            source="predictions.classes",
            companions=(
                params.option("actual", str, words("options.actual")),
                params.option("predicted", str, words("options.predicted")),
                params.option("names", str, words("options.names")),
                params.option("data", str, words("options.data")),
                *sources.data().companions,
            ),
        ),
        params.option("costs", params.matrix, words("options.costs")),
    ),
    example='"180 20; 320 480"',
    final=("cost", "accuracy", "f1.*"),
    trail=("outcomes.*", "precision.*", "recall.*"),
    mistakes=(
        *(ERROR_RATE, ERRORS_SWAPPED, SWAPPED, OF_ALL, FALSE_POSITIVE_RATE, OF_PREDICTED),
        *(ARITHMETIC, NO_TWO, EQUAL_CLASSES, NOT_SCALED, COSTS_SWAPPED),
        *(TRANSPOSED, F1_OF_MEANS, WEIGHTED, ZERO, NO_F1),
    ),
)
