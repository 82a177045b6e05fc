"""External validity: how well a clustering agrees with known classes."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from dmtutor.answers.number import COUNT, NON_NEGATIVE, PROBABILITY
from dmtutor.core import budget, params
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import is_zero
from dmtutor.core.errors import InputError
from dmtutor.core.formula import Expr, choose, sqrt, total, var
from dmtutor.core.method import Method, Result
from dmtutor.core.names import natural_order
from dmtutor.core.numbers import Number
from dmtutor.core.work import Work
from dmtutor.methods.clustering.agreement import show
from dmtutor.methods.clustering.grouping import Grouping, grouping
from dmtutor.methods.common.impurity import NATS, entropy

words = Catalogue(__file__)

Cells = Mapping[tuple[str, str], int]
"""The number of points by cluster and class, where it is not 0."""


def agreement(work: Work, classes: Grouping, clusters: Grouping) -> Result:
    labels = work.once(_of_each_point, classes, clusters)
    with work.section(words.section("the-counts")):
        cells = count(work, *labels)
    with work.section(words.section("purity")):
        result: Result = {"purity": purity(work, cells)}
    with work.section(words.section("pairs-of-points")):
        f11, f10, f01, f00, every = count_pairs(work, cells)
        result["rand"], result["jaccard"] = pair_indices(work, f11, f10, f01, f00, every)
    with work.section(words.section("pairwise-precision-and-recall")):
        result |= pair_scores(work, f11, f10, f01)
    with work.section(words.section("mutual-information")):
        result["nmi"] = nmi(work, cells)
    with work.section(words.section("bcubed")):
        result["bcubed_precision"], result["bcubed_recall"] = bcubed(work, cells)
    with work.section(words.section("the-result")):
        show.conclusions(work, result)
    return result


def _of_each_point(classes: Grouping, clusters: Grouping) -> tuple[Sequence[str], Sequence[str]]:
    """Beside a list of labels, the points of sets are in the order of their numbers or names."""
    points = sorted({*(classes.members or clusters.members)}, key=natural_order)
    known, found = classes.of_rows(points, "--classes"), clusters.of_rows(points, "--clusters")
    if len(known) != len(found):
        raise InputError(words("errors.lengths", classes=len(known), clusters=len(found)))
    if len(known) < 2:
        raise InputError(words("errors.one-point"))
    return known, found


def count(work: Work, classes: Sequence[str], clusters: Sequence[str]) -> Cells:
    cells = Counter(zip(clusters, classes, strict=True))
    rows, columns = show.in_order(clusters), show.in_order(classes)
    if len(rows) * len(columns) > budget.PLOTTED:
        work.say(words("large-table", n=len(classes), clusters=len(rows), classes=len(columns)))
        return cells
    table = tuple(tuple(cells[i, j] for j in columns) for i in rows)
    labels = show.counts(work, table, rows, columns)
    given = work.step("counts", COUNTS, table, labels=labels, clusters=rows, classes=columns)
    by_row = zip(rows, given, strict=True)
    return {(i, j): int(n) for i, row in by_row for j, n in zip(columns, row, strict=True) if n}


def purity(work: Work, cells: Cells) -> Number:
    def majorities(axis: int) -> Expr:
        return total(var("m_i", max(row)) for row in _lines(cells, axis)) / n

    def unweighted() -> Expr:
        rows = _lines(cells, 0)
        return total(var("m_i", max(row)) / var("n_i", sum(row)) for row in rows) / len(rows)

    n = var("n", sum(cells.values()))
    work.say(words("majorities"))
    slips = {BY_CLASS: lambda: majorities(1), UNWEIGHTED: unweighted}
    sizes = [(var("m_i", max(row)), var("n_i", sum(row))) for row in _lines(cells, 0)]
    weighted = total(size / n * (m / size) for m, size in sizes)
    return work.step("purity", PURITY, majorities(0), instead=slips, routes=[weighted])


def count_pairs(work: Work, cells: Cells) -> tuple[Expr, Expr, Expr, Expr, Expr]:
    def pairs(symbol: str, sizes: Iterable[int]) -> Expr:
        sizes = [size for size in sizes if size > 1] or [1]
        return total(choose(var(symbol, size), 2) for size in sizes)

    work.say(words("kinds-of-pair"))
    n = var("n", sum(cells.values()))
    every = var("N", work.step("pairs", PAIRS, choose(n, 2), instead={ORDERED: n * (n - 1)}))
    f11 = var("f_11", work.step("f11", F11, pairs("n_ij", cells.values())))
    f10 = var("f_10", work.step("f10", F10, pairs("c_j", _totals(cells, 1).values()) - f11))
    f01 = var("f_01", work.step("f01", F01, pairs("n_i", _totals(cells, 0).values()) - f11))
    f00 = var("f_00", work.step("f00", F00, every - f11 - f10 - f01))
    return f11, f10, f01, f00, every


def pair_indices(
    work: Work, f11: Expr, f10: Expr, f01: Expr, f00: Expr, every: Expr
) -> tuple[Number, Number | None]:
    rand = work.step("rand", RAND, (f11 + f00) / every, instead={NO_F00: f11 / every})
    return rand, work.step("jaccard", JACCARD, _share(f11, f11 + f10 + f01))


def pair_scores(work: Work, f11: Expr, f10: Expr, f01: Expr) -> Result:
    """The clustering predicts that two points share a class if they share a cluster."""
    work.say(words("pairs-as-predictions"))
    precision = work.step("pair_precision", PAIR_PRECISION, _share(f11, f11 + f01))
    recall = work.step("pair_recall", PAIR_RECALL, _share(f11, f11 + f10))
    p, r = var("P", precision), var("R", recall)
    routes = [2 * (p * r) / (p + r), 2 / (1 / p + 1 / r)] if precision and recall else []
    f1 = work.step("pair_f1", PAIR_F1, _share(2 * f11, 2 * f11 + f10 + f01), routes=routes)
    return {"pair_precision": precision, "pair_recall": recall, "pair_f1": f1}


def nmi(work: Work, cells: Cells) -> Number | None:
    def bits(key: str, symbol: str, counts: Iterable[int]) -> Expr:
        sizes, quantity = list(counts), words.quantity(f"entropy-{key}", NON_NEGATIVE)
        slips = {NATS: lambda: entropy(sizes, "ln", "t")}
        formula = entropy(sizes, index="t")
        return var(symbol, work.step(("entropy", key), quantity, formula, instead=slips))

    work.say(words("entropies"))
    of_clusters = bits("clusters", "H(K)", _totals(cells, 0).values())
    of_classes = bits("classes", "H(C)", _totals(cells, 1).values())
    joint = bits("joint", "H(K, C)", cells.values())
    mutual = var("I", work.step("mutual", MUTUAL, of_clusters + of_classes - joint))
    mean = (of_clusters + of_classes) / 2
    if is_zero(mean.value()):
        return work.step("nmi", NMI, None)
    slips = {GEOMETRIC: mutual / sqrt(of_clusters * of_classes)}
    value = work.step("nmi", NMI, mutual / mean, instead=slips)
    work.convention(words("arithmetic-mean"))
    return value


def bcubed(work: Work, cells: Cells) -> tuple[Number, Number]:
    def mean_share(symbol: str, axis: int) -> Expr:
        """The n_ij points of a cell all have the same share of their cluster, or of their class."""
        sizes = _totals(cells, axis)
        terms = [(var("n_ij", n), var(symbol, sizes[cell[axis]])) for cell, n in cells.items()]
        if work.makes(WITHOUT_ITSELF):
            return total(n * (n - 1) / (size - 1) for n, size in terms) / points
        return total(n**2 / size for n, size in terms) / points

    points = var("n", sum(cells.values()))
    work.say(words("shares"))
    precision = work.step("bcubed_precision", PRECISION, mean_share("n_i", 0))
    recall = work.step("bcubed_recall", RECALL, mean_share("c_j", 1))
    work.convention(words("counts-itself"))
    return precision, recall


def _share(part: Expr, whole: Expr) -> Expr | None:
    return part / whole if whole.value() else None


def _lines(cells: Cells, axis: int) -> list[list[int]]:
    """The counts of each cluster (axis 0), or of each class (axis 1)."""
    lines: dict[str, list[int]] = {}
    for cell, n in cells.items():
        lines.setdefault(cell[axis], []).append(n)
    return list(lines.values())


def _totals(cells: Cells, axis: int) -> dict[str, int]:
    totals = dict.fromkeys(show.in_order([cell[axis] for cell in cells]), 0)
    for cell, n in cells.items():
        totals[cell[axis]] += n
    return totals


COUNTS = words.quantity("counts", COUNT.matrix)
PURITY = words.quantity("purity", PROBABILITY)
PAIRS = words.quantity("pairs", COUNT)
F11 = words.quantity("f11", COUNT)
F10 = words.quantity("f10", COUNT)
F01 = words.quantity("f01", COUNT)
F00 = words.quantity("f00", COUNT)
RAND = words.quantity("rand", PROBABILITY)
JACCARD = words.quantity("jaccard", PROBABILITY)
PAIR_PRECISION = words.quantity("pair-precision", PROBABILITY)
PAIR_RECALL = words.quantity("pair-recall", PROBABILITY)
PAIR_F1 = words.quantity("pair-f1", PROBABILITY)
MUTUAL = words.quantity("mutual", NON_NEGATIVE)
NMI = words.quantity("nmi", PROBABILITY)
PRECISION = words.quantity("precision", PROBABILITY)
RECALL = words.quantity("recall", PROBABILITY)

BY_CLASS = words.mistake("purity-by-class")
UNWEIGHTED = words.mistake("purity-unweighted")
ORDERED = words.mistake("pairs-counted-twice")
NO_F00 = words.mistake("separated-pairs-left-out")
OTHER_INDEX = words.mistake("rand-and-jaccard", takes={"rand": "jaccard", "jaccard": "rand"})
NOT_NORMALISED = words.mistake("not-normalised", takes={"nmi": "mutual"})
GEOMETRIC = words.mistake("geometric-mean", convention=True)
WITHOUT_ITSELF = words.mistake("without-itself", convention=True)
SWAPPED = words.mistake(
    "precision-and-recall",
    takes={"bcubed_precision": "bcubed_recall", "bcubed_recall": "bcubed_precision"},
)
PAIRS_SWAPPED = words.mistake(
    "pair-precision-and-recall",
    takes={"pair_precision": "pair_recall", "pair_recall": "pair_precision"},
)

METHOD = Method(
    "agreement",
    words("title"),
    agreement,
    (
        params.option("classes", grouping, words("options.classes"), required=True),
        params.option("clusters", grouping, words("options.clusters"), required=True),
    ),
    example='--classes "a a a b b b c c c" --clusters "1 1 3 2 2 2 3 3 3"',
    final=("purity", "rand", "jaccard", "nmi", "bcubed_precision", "bcubed_recall"),
    trail=("counts", "pairs", "f11", "f10", "f01", "f00", "entropy.*", "mutual"),
    mistakes=(
        *(BY_CLASS, UNWEIGHTED, ORDERED, NO_F00, OTHER_INDEX),
        *(NATS, NOT_NORMALISED, GEOMETRIC, WITHOUT_ITSELF, SWAPPED, PAIRS_SWAPPED),
    ),
)
