"""With --target: how well the first component separates classes that it has never seen."""

import numpy as np

from dmtutor.answers.number import COUNT, REAL
from dmtutor.core import budget
from dmtutor.core.blocks import Labels
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.compare import is_zero
from dmtutor.core.dataset import Dataset, Floats, Ints
from dmtutor.core.errors import InputError
from dmtutor.core.method import Result
from dmtutor.core.numbers import Vector
from dmtutor.core.text import Text, plain
from dmtutor.core.work import Work
from dmtutor.methods.pca.pca import show
from dmtutor.methods.pca.spectrum import Spectrum

words = Catalogue(__file__)

_MOST_CLASSES = 12


def along_component(
    work: Work, data: Dataset, mean: Vector, v: Vector, spectrum: Spectrum
) -> Result:
    target, classes = data.target, list(data.target.labels)
    if len(classes) > _MOST_CLASSES:
        raise InputError(words("errors.too-many-classes", name=target.name, most=_MOST_CLASSES))
    scores = (data.matrix - np.array(mean, float)) @ np.array(v, float)
    levels, counts = tally(scores, target.codes, len(classes))
    with work.section(words.section("the-classes-along-the-first-component")):
        if spectrum.multiplicity(0) > 1:
            work.say(words("one-of-many", v=v))
        if len(levels) <= budget.SEVERAL:
            counts = ask_counts(work, plain(levels), counts, classes, mean, v)
        show.classes_on_lines(work, data, scores)
    with work.section(words.section("how-well-the-projection-parts-the-classes")):
        return against_baseline(work, counts, classes, v, data.n)


def against_baseline(work: Work, counts: Ints, classes: list[str], v: Vector, n: int) -> Result:
    """The best cuts into as many intervals as there are classes, beside the Zero Rule."""
    sizes, k = counts.sum(axis=0).tolist(), len(classes)
    parted = work.step("parted", PARTED, most_right(counts), v=v, k=k)
    baseline = work.step("baseline", BASELINE, max(sizes), classes=classes, sizes=sizes)
    work.say(words("how-to-judge", k=k))
    if parted == baseline:
        id = "conclusions.no-better"
    else:
        id = "conclusions.fully-separated" if parted == n else "conclusions.partly-separated"
    most = classes[sizes.index(max(sizes))]
    work.conclude(words(id, v=v, k=k, parted=parted, n=n, baseline=baseline, most=most))
    return {"parted": parted, "baseline": baseline}


def most_right(counts: Ints) -> int:
    """`best[i]` is the most that the intervals so far get right among the lowest i scores."""
    below = np.pad(counts.T.cumsum(axis=1), ((0, 0), (1, 0)))
    best = below.max(axis=0)
    for _ in range(counts.shape[1] - 1):
        best = (below + np.maximum.accumulate(best - below, axis=1)).max(axis=0)
    return int(best[-1])


def tally(scores: Floats, codes: Ints, k: int) -> tuple[Floats, Ints]:
    """The different scores, rising, and the rows of each class at each."""
    order, size = np.argsort(scores), np.abs(scores).max()
    rising = scores[order]
    new = ~is_zero(np.diff(rising, prepend=-np.inf), beside=size)
    cells = np.bincount((new.cumsum() - 1) * k + codes[order], minlength=new.sum() * k)
    return np.where(is_zero(rising[new], beside=size), 0, rising[new]), cells.reshape(-1, k)


def ask_counts(
    work: Work, levels: Vector, counts: Ints, classes: list[str], mean: Vector, v: Vector
) -> Ints:
    """The counts to go on with."""
    work.step("levels", LEVELS, levels, mean=mean, v=v)
    labels: Labels = [[Text("z = {z}", z=z) for z in levels], classes]
    found = work.step(
        "class_counts", COUNTS, plain(counts), labels=labels, classes=classes, v=v, levels=levels
    )
    work.say(words("few-scores", mean=mean, v=v, n=len(levels)))
    work.table(["z", *classes], [(z, *row) for z, row in zip(levels, found, strict=True)])
    return np.array(found, np.intp)


LEVELS = words.quantity("levels", REAL.vector)
COUNTS = words.quantity("class-counts", COUNT.matrix)
BASELINE = words.quantity("baseline", COUNT)
PARTED = words.quantity("parted", COUNT)
