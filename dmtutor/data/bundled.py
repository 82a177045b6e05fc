"""The tables that ship with the tutor."""

import csv
from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).parent.parent
CONTENT = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent / "exercises"
"""The folder `exercises`: a wheel has it inside the package, and a clone beside it."""
_FOLDER = CONTENT / "datasets"


class Bundled(NamedTuple):
    name: str
    description: str
    credit: str


def datasets(folder: str = "") -> list[Bundled]:
    with (_FOLDER / folder / "index.txt").open(encoding="utf-8", newline="") as index:
        return [Bundled(*map(str.strip, row)) for row in csv.reader(index, delimiter="|")]


def paths() -> dict[str, Path]:
    """The file of each bundled table, by name."""
    return {path.stem: path for path in sorted(_FOLDER.glob("*.csv"))}


def net_paths() -> dict[str, Path]:
    """The file of each bundled Bayesian network, by name."""
    return {path.stem: path for path in sorted(_FOLDER.glob("nets/*.yaml"))}
