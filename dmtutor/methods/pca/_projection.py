# mypy: ignore-errors
# OLD
"""Pictures of the first component, and how well it parts classes that it has never seen."""

import numpy as np

from dmtutor.answers.number import COUNT
from dmtutor.core.blocks import Labels, Plot, Series
from dmtutor.core.dataset import Dataset, Floats, Ints
from dmtutor.core.errors import InputError
from dmtutor.core.method import Result
from dmtutor.core.numbers import Vector
from dmtutor.core.steps import Quantity
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work

_MOST_CLASSES, _FEW_SCORES, _MOST_DRAWN = 12, 6, 2000
_NOISE = 1e-9

LEVELS = Quantity(
    "",
    "Project the centred rows on v₁ = {v}. Which different scores occur, lowest first?",
    "Rows that differ only where v₁ has a 0 get the same score.",
    rule="z = ⟨x − μ, v₁⟩ for each row x.",
    working="Subtract μ = {mean:short} from each row, and multiply by {v}.",
)
CLASS_COUNTS = Quantity(
    "",
    "Count the rows by class and by score on v₁ = {v}. Give a row for each score, lowest first, "
    "and a column for each of {classes}.",
    "Rows with the same score fall on one point of the axis.",
    COUNT,
    rule="Find each row's score z = ⟨x − μ, v₁⟩, and tally it under its class.",
    working="With v₁ = {v} the scores are {levels}.",
)
BASELINE = Quantity(
    "",
    "How many rows does the Zero Rule get right, which always says the most frequent class?",
    "It looks at no attribute.",
    COUNT,
    rule="It is right on the rows of the largest class.",
    working="The classes {classes} have {sizes} rows.",
)
PARTED = Quantity(
    "",
    "Project the rows on v₁ = {v}. Cut that axis into at most {k} intervals, and predict one class "
    "in each. How many rows can be right at best?",
    "No cut can part rows that have the same score.",
    COUNT,
    rule="In each interval predict its most frequent class, and add up the rows of those classes.",
    working="Sort the rows by z = ⟨x − μ, v₁⟩ for v₁ = {v}, and try cuts where the class changes.",
)


def plane(data: Dataset, mean: Vector, v: Vector) -> Plot:
    """Points with two attributes, and the first component through their mean."""
    centre, direction = np.array(mean, float), np.array(v, float)
    scores = (data.matrix - centre) @ direction
    ends = centre + np.outer([scores.min(), scores.max()], direction)
    if data.targets and len(data.target.labels) <= _MOST_CLASSES:
        points = _by_class(data, data.matrix, numbered=False)
    else:
        points = [Series("rows", _thinned(data.matrix))]
    line = Series("first component", plain(ends), joined=True)
    x, y = data.names
    return Plot("The rows and the first component", x, y, [*points, line])


def along_component(work: Work, data: Dataset, mean: Vector, v: Vector, tied: bool) -> Result:
    target, classes = data.target, list(data.target.labels)
    if len(classes) > _MOST_CLASSES:
        raise InputError(
            f"Column {target.name} has over {_MOST_CLASSES} values, too many to show as classes. "
            "Group them with --cut, or choose another --target."
        )
    scores = (data.matrix - np.array(mean, float)) @ np.array(v, float)
    levels, counts = _tally(scores, target.codes, len(classes))
    with work.section("The classes along the first component"):
        if tied:
            work.say(
                "v₁ = {v} is only one of the first components, since the largest eigenvalue is "
                "repeated. Another would give another picture.",
                v=v,
            )
        if len(levels) <= _FEW_SCORES:
            counts = _few_scores(work, levels, counts, classes, mean, v)
        if work.writing:
            series = _by_class(data, np.column_stack([scores, target.codes + 1]), numbered=True)
            title = Text("A line for each class of {name}", name=target.name)
            work.add(Plot(title, "score on v1", "line", series))
    with work.section("How well the projection parts the classes"):
        return _judgement(work, counts, classes, v, data.n)


def _few_scores(
    work: Work, levels: Floats, counts: Ints, classes: list[str], mean: Vector, v: Vector
) -> Ints:
    zs = plain(levels)
    work.step("levels", LEVELS, zs, mean=mean, v=v)
    labels: Labels = [[Text("z = {z}", z=z) for z in zs], classes]
    found = work.step(
        "class_counts", CLASS_COUNTS, plain(counts), labels=labels, classes=classes, v=v, levels=zs
    )
    work.say(
        "With μ = {mean:short} and v₁ = {v}, the score z = ⟨x − μ, v₁⟩ takes only "
        "{n:value|values}. These are the rows of each class there.",
        mean=mean,
        v=v,
        n=len(zs),
    )
    work.table(["z", *classes], [(z, *row) for z, row in zip(zs, found, strict=True)])
    return np.array(found, np.intp)


def _judgement(work: Work, counts: Ints, classes: list[str], v: Vector, n: int) -> Result:
    sizes, k = counts.sum(axis=0).tolist(), len(classes)
    parted = work.step("parted", PARTED, _most_right(counts), v=v, k=k)
    baseline = work.step("baseline", BASELINE, max(sizes), classes=classes, sizes=sizes)
    work.say(
        "The class took no part in finding v₁. To judge the projection, cut its axis into at most "
        "{k:interval|intervals}, as many as there are classes, and predict in each its most "
        "frequent class.",
        k=k,
    )
    if parted == baseline:
        verdict = "That is no better than always saying {most}."
    elif parted == n:
        verdict = "So the projection parts the classes of these rows completely."
    else:
        verdict = "Always saying {most} gets {baseline} right."
    work.conclude(
        "Along v₁ = {v}, the best cuts into at most {k:interval|intervals} get {parted} of the "
        "{n} rows right. " + verdict,
        v=v,
        k=k,
        parted=parted,
        n=n,
        baseline=baseline,
        most=classes[sizes.index(max(sizes))],
    )
    return {"parted": parted, "baseline": baseline}


def _tally(scores: Floats, codes: Ints, k: int) -> tuple[Floats, Ints]:
    """The different scores, rising, and the rows of each class at each."""
    order, noise = np.argsort(scores), _NOISE * np.abs(scores).max()
    rising = scores[order]
    new = np.diff(rising, prepend=-np.inf) > noise
    cells = np.bincount((new.cumsum() - 1) * k + codes[order], minlength=new.sum() * k)
    return np.where(np.abs(rising[new]) > noise, rising[new], 0), cells.reshape(-1, k)


def _most_right(counts: Ints) -> int:
    """`best[i]` is the most that the intervals so far get right among the lowest i scores."""
    below = np.pad(counts.T.cumsum(axis=1), ((0, 0), (1, 0)))
    best = below.max(axis=0)
    for _ in range(counts.shape[1] - 1):
        best = (below + np.maximum.accumulate(best - below, axis=1)).max(axis=0)
    return int(best[-1])


def _by_class(data: Dataset, points: Floats, numbered: bool) -> list[Series]:
    return [
        Series(Text("{c} (line {i})", i=i + 1, c=label) if numbered else label, _thinned(own))
        for i, label in enumerate(data.target.labels)
        if len(own := points[data.target.codes == i])
    ]


def _thinned(points: Floats) -> list[tuple[float, float]]:
    """Of many points, one for each cell of a grid finer than a terminal's."""
    if len(points) > _MOST_DRAWN:
        low, span = points.min(axis=0), np.ptp(points, axis=0)
        x, y = ((points - low) / (span + (span == 0)) * (119, 39)).astype(np.intp).T
        owner = np.full(120 * 40, -1)
        owner[x * 40 + y] = np.arange(len(points))
        points = points[owner[owner >= 0]]
    return [(x, y) for x, y in points.tolist()]
