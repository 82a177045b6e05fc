"""Generated samples of one attribute and a class."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import TYPE_CHECKING, Any

from dmtutor.core.method import Draw, as_csv
from dmtutor.core.text import Text
from dmtutor.kernels.distributions import chi2_critical

if TYPE_CHECKING:
    from random import Random

    from dmtutor.methods.common.training_tables import Setting

_MIXES = ((9, 1), (8, 1), (10, 2), (7, 0), (5, 0), (3, 0))
_EVEN = ((4, 4), (5, 3), (3, 2), (6, 4), (5, 5), (4, 3))


def _setting(rng: "Random", m: int) -> tuple["Setting", list[int]]:
    """With m rising values of its numeric attribute."""
    from dmtutor.methods.common.training_tables import SETTINGS

    setting = rng.choice(SETTINGS)
    _, low, high, step = setting.numeric
    return setting, sorted(rng.sample(range(low, high + 1, step), m))


def _draw(setting: "Setting", rows: Sequence[tuple[int, str]], task: Any, **given: Any) -> Draw:
    name = setting.numeric[0]
    story = Text("{story} {task}", story=setting.story(len(rows)), task=task)
    options = {option: str(value) for option, value in given.items()}
    return Draw(story, {"data": as_csv([(name, setting.target), *rows]), "column": name, **options})


def _into(setting: "Setting", k: int) -> Text:
    return Text("Cut {a} into {intervals} intervals.", a=setting.numeric[0], intervals=k)


def unlabelled(rng: "Random", level: int) -> Draw | None:
    """Shuffled rows with some equal values, and a range that k divides well."""
    k = 3 + (level > 1) * rng.randint(0, 1)
    setting, values = _setting(rng, 5 + level)
    if 2 * (values[-1] - values[0]) % k:
        return None
    n = k * rng.randint(3, 4) if level < 3 else rng.randint(11, 15)
    numbers = rng.sample(values + rng.choices(values, k=n - len(values)), n)
    rows = [(x, rng.choice(setting.classes)) for x in numbers]
    return _draw(setting, rows, _into(setting, k), intervals=k)


def runs(rng: "Random", level: int) -> Draw | None:
    """Few changes of class, so that few cuts have to be tried."""
    setting, values = _setting(rng, 6 + level)
    classes = rng.choices(setting.classes, k=len(values))
    if len(list(groupby(classes))) != 3 + (level > 1) or classes == classes[::-1]:
        return None
    k = 2 + (level == 3)
    rows = list(zip(values, classes, strict=True))
    return _draw(setting, rng.sample(rows, len(rows)), _into(setting, k), intervals=k)


def one_border(rng: "Random", level: int) -> Draw | None:
    """Two classes that overlap a little, so that the first cut may or may not pay."""
    setting, values = _setting(rng, 7 + level)
    numbers = sorted(values + rng.choices(values, k=rng.randint(0, 3 * level)))
    border, sides = rng.choice(values[2:-2]), rng.sample(setting.classes, 2)
    odd = rng.sample(range(len(numbers)), rng.randint(1, 2))
    rows = [(x, sides[(x > border) ^ (i in odd)]) for i, x in enumerate(numbers)]
    return _draw(setting, rows, Text("The attribute is {a}.", a=setting.numeric[0]))


def _counted(values: Sequence[Any], counts: Sequence[Sequence[int]], classes: Any) -> list[Any]:
    pairs = zip(values, counts, strict=True)
    return [(x, c) for x, row in pairs for c, n in zip(classes, row, strict=True) for _ in range(n)]


def mixtures(rng: "Random", level: int) -> Draw | None:
    """A few values with several rows each."""
    setting, values = _setting(rng, 4 + (level > 1))
    counts = [(a := rng.randint(0, n), n - a) for n in rng.choices((4, 5, 8, 9, 10), k=len(values))]
    rows = _counted(values, counts, setting.classes)
    if len(rows) < 25 or len({Fraction(a, a + b) for a, b in counts}) < len(counts):
        return None
    k = 2 + (level == 2)
    return _draw(setting, rows, _into(setting, k), intervals=k)


def critical_value(classes: int) -> Text:
    template, df = "The critical value of χ² at α = {alpha}, for df = {df}, is {x}.", classes - 1
    return Text("{alpha}", alpha=lambda a: Text(template, alpha=a, df=df, x=chi2_critical(a, df)))


def clear_labels(counts: Sequence[Sequence[int]]) -> str | None:
    """Each value's class by its number, or ?, unless a χ² is near the critical value."""
    from dmtutor.methods.preprocessing._labelling import misfit

    sizes = list(map(sum, zip(*counts, strict=True)))
    priors = tuple(size / sum(sizes) for size in sizes)
    if sum(sizes) < 25 or not all(sizes) or max(priors) - min(priors) < 0.06:
        return None
    critical, labels = chi2_critical(Fraction(1, 20), len(sizes) - 1), ""
    for row in counts:
        statistic, pure = misfit(row, priors).value(), max(row) == sum(row)
        if not pure and (abs(statistic - critical) < 0.4 or statistic < 0.1):
            return None
        labels += str(row.index(max(row))) if pure or statistic > critical else "?"
    return labels


def labelled(rng: "Random", level: int) -> Draw | None:
    """A “?” between different classes and, from level 2, one within a class. `at` is on a slope."""
    patterns = (("0?11", "00?1"), ("0?0?1", "0?1?1"), ("?0?0?1", "0?1?10", "0?0?1?"))[level - 1]
    pattern, flip = rng.choice(patterns), rng.choice((1, -1))
    counts = [rng.choice(_EVEN if c == "?" else _MIXES)[:: -1 if c == "1" else 1] for c in pattern]
    if clear_labels(counts) != pattern:
        return None
    setting, values = _setting(rng, len(pattern))
    rows = _counted(values, counts, setting.classes[::flip])
    i = pattern.index("0?1")
    if 2 * (at := rng.randrange(values[i] + 1, values[i + 2])) == values[i] + values[i + 2]:
        return None
    return _draw(setting, rows, critical_value(2), at=at)


_NOMINAL = (
    ("A bank made {n} loans.", "purpose car house study travel repairs", "loan repaid lost late"),
    ("A shop had {n} visitors.", "source search advert email blog friend", "act buys leaves asks"),
    ("A farm checked {n} plots.", "soil clay sand loam peat chalk", "crop good poor fair"),
    ("A firm sent {n} parcels.", "route north south east west centre", "parcel early late lost"),
)


def nominal(rng: "Random", level: int) -> Draw | None:
    """Values with no order, of which some point to a class and some do not."""
    story, attribute, target = rng.choice(_NOMINAL)
    (name, *values), (target, *classes) = attribute.split(), target.split()
    values, classes = rng.sample(values, 4 + (level > 1)), classes[: 2 + (level == 3)]
    kinds: list[tuple[int, ...]] = [(3, 0), rng.choice(_MIXES[:3]), rng.choice(_EVEN[1:4])]
    kinds += rng.choices(_MIXES + _EVEN, k=len(values) - 3)
    if level == 3:
        kinds = [(a, b, rng.randint(1, b) if b else 0) for a, b in kinds]
    counts = [rng.sample(kind, len(kind)) for kind in rng.sample(kinds, len(kinds))]
    labels = clear_labels(counts) or ""
    mixed = [label for label, row in zip(labels, counts, strict=False) if max(row) < sum(row)]
    if len(set(labels)) < 3 or set(mixed) == {"?"} or "?" not in labels:
        return None
    rows = _counted(values, counts, classes)
    return Draw(
        Text("{a} {b}", a=Text(story, n=len(rows)), b=critical_value(len(classes))),
        {"data": as_csv([(name, target), *rows]), "column": name},
    )
