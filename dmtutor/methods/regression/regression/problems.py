"""Generated exercises on linear regression."""

from random import Random

from dmtutor.core.catalogue import Catalogue
from dmtutor.core.method import Draw, Result, as_csv
from dmtutor.methods.regression.measurements import linear_table

words = Catalogue(__file__)


def line(rng: Random, level: int) -> Draw | None:
    return _to_fit(rng, 3 + level, m=1, targets=1)


def plane(rng: Random, level: int) -> Draw | None:
    return _to_fit(rng, max(5, 3 + level), m=2, targets=1)


def two_targets(rng: Random, level: int) -> Draw | None:
    return _to_fit(rng, max(4, 2 + level), m=1, targets=2)


def _to_fit(rng: Random, n: int, m: int, targets: int) -> Draw | None:
    """With a case that is no row, and is not at the mean."""
    setting, table = linear_table(rng, n, m, targets, noise=2)
    names, *rows = table
    case = [rng.randint(min(x), max(x)) for x in list(zip(*rows, strict=True))[:m]]
    if any(list(row[:m]) == case for row in rows) or n * case[0] == sum(row[0] for row in rows):
        return None
    pairs = [f"{name} = {x}" for name, x in zip(names, case, strict=False)]
    return Draw(
        words("stories.to-fit", story=setting, n=targets, ys=names[m:], xs=names[:m], pairs=pairs),
        {"data": as_csv(table), "target": ",".join(names[m:]), "query": ",".join(pairs)},
        _has_no_zero,
    )


def _has_no_zero(result: Result) -> bool:
    """No coefficient is 0 or left out, and no fit is perfect."""
    numbers = [result["intercept"], result["mse"], *result["coefficients"].values()]
    return all(all(x.values()) if isinstance(x, dict) else x for x in numbers)


GENERATORS = {"line": line, "plane": plane, "two": two_targets}
