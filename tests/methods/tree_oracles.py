"""Random tables, and tree learners written plainly: recursive, on lists of weighted rows."""

from collections import Counter
from itertools import combinations, pairwise
from math import log2
from random import Random
from typing import NamedTuple


class Row(NamedTuple):
    x: tuple
    y: str
    w: float = 1


class Table(NamedTuple):
    kinds: list
    """Each attribute's values, or None if it is numeric."""
    classes: list
    rows: list

    @property
    def arff(self):
        def declared(values):
            return "numeric" if values is None else "{" + ",".join(values) + "}"

        lines = [f"@attribute a{j} {declared(values)}" for j, values in enumerate(self.kinds)]
        lines += [f"@attribute class {declared(self.classes)}", "@data"]
        for x, y, w in self.rows:
            cells = ["?" if v is None else str(v) for v in (*x, y)]
            lines.append(",".join(cells + [f"{{{w}}}"] * (w != 1)))
        return "\n".join(["@relation t", *lines]) + "\n"


def random_table(seed, n=None, missing=0.0, weights=(1,), arities=(0, 0, 2, 3, 4), k=None):
    rng = Random(seed)
    sizes = [rng.choice(arities) for _ in range(rng.randint(2, 4))]
    kinds = [[f"v{i}" for i in range(size)] or None for size in sizes]
    classes = [f"c{i}" for i in range(k or rng.randint(2, 3))]
    pulls, rows = [rng.random() for _ in sizes], []
    for _ in range(n or rng.choice([9, 25, 120])):
        x = [rng.randrange(size or 12) for size in sizes]
        score = sum(p * v / (1 if size else 3) for p, v, size in zip(pulls, x, sizes, strict=True))
        y = classes[int(score) % len(classes)] if rng.random() > 0.25 else rng.choice(classes)
        cells = [values[v] if values else v / 2 for v, values in zip(x, kinds, strict=True)]
        cells = [None if rng.random() < missing else cell for cell in cells]
        rows.append(Row(tuple(cells), y, rng.choice(weights)))
    return Table(kinds, classes, rows)


def weight(rows):
    return sum(row.w for row in rows)


def counts(rows):
    found = Counter()
    for row in rows:
        found[row.y] += row.w
    return found


def errors(rows):
    return weight(rows) - max(counts(rows).values(), default=0)


def first_best(options, score, tie=1e-9):
    top = max(map(score, options))
    return next(option for option in options if score(option) >= top - tie)


def majority(table, rows, otherwise=None):
    return first_best(table.classes, counts(rows).__getitem__) if rows else otherwise


def entropy_of(amounts):
    n = sum(amounts)
    return -sum(a / n * log2(a / n) for a in amounts if a > 1e-12)


def entropy(rows):
    return entropy_of(counts(rows).values())


def gini(rows):
    n = weight(rows)
    return 1 - sum((a / n) ** 2 for a in counts(rows).values())


class Split(NamedTuple):
    j: int
    branches: dict
    """Each name with its test of a value."""

    def known(self, rows):
        rows = [row for row in rows if row.x[self.j] is not None]
        return [[row for row in rows if test(row.x[self.j])] for test in self.branches.values()]

    def parts(self, rows):
        """Rows with no value go everywhere, in shares."""
        known, lost = self.known(rows), [row for row in rows if row.x[self.j] is None]
        n = sum(map(weight, known))
        shares = [weight(part) / n if n else 1 / len(known) for part in known]
        return [
            part + [row._replace(w=row.w * share) for row in lost if share]
            for part, share in zip(known, shares, strict=True)
        ]

    def gain(self, rows, impurity=entropy):
        parts = self.known(rows)
        known = [row for part in parts for row in part]
        after = sum(weight(part) * impurity(part) for part in parts)
        return (weight(known) * impurity(known) - after) / weight(rows)

    def info(self, rows):
        sizes = list(map(weight, self.known(rows)))
        return entropy_of([*sizes, weight(rows) - sum(sizes)])


def by_value(table, j):
    return Split(j, {value: value.__eq__ for value in table.kinds[j]})


def at_most(j, t):
    return Split(j, {f"<= {t:g}": lambda x: x <= t, f"> {t:g}": lambda x: x > t})


def values_of(rows, j):
    return sorted({row.x[j] for row in rows} - {None})


def midpoints(rows, j):
    return [(a + b) / 2 for a, b in pairwise(values_of(rows, j))]


def in_two(table, rows, j):
    """Every way to part the values that occur into two groups."""

    def name(group):
        return group[0] if len(group) == 1 else "{" + ", ".join(group) + "}"

    first, *others = [v for v in table.kinds[j] if v in values_of(rows, j)] or [None]
    lefts = [(first, *more) for r in range(len(others)) for more in combinations(others, r)]
    lefts.sort(key=lambda left: sum(2 ** others.index(v) for v in left[1:]))
    pairs = [(left, tuple(v for v in others if v not in left)) for left in lefts]
    return [Split(j, {name(group): group.__contains__ for group in pair}) for pair in pairs]


class Node(NamedTuple):
    label: str
    rows: list
    split: Split | None = None
    children: tuple = ()

    @property
    def leaf(self):
        return Node(self.label, self.rows)

    @property
    def nested(self):
        if not self.split:
            return self.label
        below = zip(self.split.branches, self.children, strict=True)
        return {f"a{self.split.j}": {name: child.nested for name, child in below}}


def grow(table, choose, rows=None, above=(), label=None):
    """`choose(rows, attributes tested above)` gives a split, or None for a leaf."""
    rows = table.rows if rows is None else rows
    label = majority(table, rows, label)
    if not rows or (split := choose(rows, above)) is None:
        return Node(label, rows)
    below = [grow(table, choose, part, (*above, split.j), label) for part in split.parts(rows)]
    return Node(label, rows, split, tuple(below))


def id3(table, criterion="entropy"):
    impurity = gini if criterion == "gini" else entropy

    def choose(rows, above):
        def gain(split):
            return split.gain(rows, impurity)

        def ratio(split):
            return gain(split) / info if (info := split.info(rows)) > 1e-9 else -1

        splits = []
        for j, values in enumerate(table.kinds):
            if values is None and midpoints(rows, j):
                splits.append(first_best([at_most(j, t) for t in midpoints(rows, j)], gain))
            elif values and len(values_of(rows, j)) > 1:
                splits.append(by_value(table, j))
        if errors(rows) < 1 - 1e-9 or not splits:
            return None
        return first_best(splits, ratio if criterion == "gain-ratio" else gain)

    return grow(table, choose)


def binary(table, numeric_splits, score, depth=None):
    """`score(split, rows)` is maximised."""

    def choose(rows, above):
        splits = [
            split
            for j, values in enumerate(table.kinds)
            for split in (in_two(table, rows, j) if values else numeric_splits(rows, j))
        ]
        if errors(rows) < 1 - 1e-9 or not splits or len(above) == depth:
            return None
        return first_best(splits, lambda split: score(split, rows))

    return grow(table, choose)


def verdicts(found):
    return {key: (mark.verdict, *mark.diagnoses[:1]) for key, mark in found.items()}
