"""Compares C4.5's trees with those of Weka's J48, and Fayyad-Irani cuts with Weka's Discretize.

The tables are random, from the seeds 1 to `--tables`. The exit status is 1 if any result differs.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from tests.methods.tree_oracles import random_table
from tests.support import solve

_BRANCH = re.compile(r"((?:\|   )*)(\w+) (?:= )?([^:]+)(?:: (\w+) .*)?")
_NOT_FOUND = (
    "The comparison needs Java and Weka. Install Debian's package (apt install weka), "
    "or put java on PATH and set WEKA_JAR to the path of weka.jar."
)


def find_weka() -> list[str] | None:
    """The command that runs one of Weka's classes."""
    java, launcher = shutil.which("java"), shutil.which("weka")
    beside_launcher = launcher and Path(launcher).resolve().parent.parent / "share/java/weka.jar"
    jar = os.environ.get("WEKA_JAR") or beside_launcher
    return [java, "-cp", str(jar)] if java and jar and Path(jar).is_file() else None


def run(weka: list[str], *arguments: str) -> str:
    return subprocess.run([*weka, *arguments], capture_output=True, text=True, check=True).stdout


def j48_tree(printed: str) -> Any:
    """As our JSON has it: a class, or {attribute: {branch: tree}}."""
    drawing = printed.partition("------------------\n")[2].partition("Number of Leaves")[0].strip()
    if drawing.startswith(":"):
        return drawing.split()[1]
    open_nodes: list[dict[str, Any]] = [{}]
    for line in drawing.splitlines():
        found = _BRANCH.fullmatch(line)
        assert found, f"Weka printed {line!r}"
        indent, attribute, branch, label = found.groups()
        open_nodes[indent.count("|") + 1 :] = [{}]
        open_nodes[-2].setdefault(attribute, {})[branch] = label or open_nodes[-1]
    return open_nodes[0]


def discretize_cuts(printed: str) -> list[float]:
    """From the intervals that the filtered file declares, such as (-inf-5.55]."""
    declared = next(line for line in printed.splitlines() if line.startswith("@attribute"))
    return [float(cut) for cut in re.findall(r"-([\d.]+)\]", declared)]


def table_for_c45(seed: int) -> str:
    """Nominal and numeric attributes. Every second has missing values, and every third weights."""
    rows, weights = Random(seed).choice([15, 60, 250, 1000]), (1,) if seed % 3 else (0.3, 1, 2.5)
    return str(random_table(seed, rows, 0.15 * (seed % 2), weights).arff)


def table_for_cuts(seed: int) -> str:
    """One number, around a mean of its own in each class."""
    rng = Random(seed)
    means = {f"c{i}": rng.uniform(20, 30) for i in range(rng.randint(2, 4))}
    classes = rng.choices(list(means), k=rng.choice([30, 120, 500]))
    header = ["@relation t", "@attribute x numeric", f"@attribute class {{{','.join(means)}}}"]
    return "\n".join([*header, "@data", *(f"{rng.gauss(means[c], 2):.1f},{c}" for c in classes)])


def results(weka: list[str], seed: int, file: Path) -> Iterator[tuple[str, Any, Any]]:
    """What is compared, with our result and Weka's."""
    file.write_text(table_for_c45(seed), "utf-8")
    j48 = ("weka.classifiers.trees.J48", "-no-cv", "-t", str(file))
    yield "c45", solve("c45", data=file)["tree"], j48_tree(run(weka, *j48))
    unpruned = solve("c45", data=file, unpruned="yes")["tree"]
    yield "c45 --unpruned", unpruned, j48_tree(run(weka, *j48, "-U"))
    file.write_text(table_for_cuts(seed), "utf-8")
    cuts = [round(cut, 6) for cut in solve("discretize", data=file, by="fayyad-irani")["cuts"]]
    printed = run(
        weka, "weka.filters.supervised.attribute.Discretize", "-c", "last", "-i", str(file)
    )
    yield "discretize --by fayyad-irani", cuts, discretize_cuts(printed)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.weka", description=__doc__)
    parser.add_argument("--tables", type=int, default=100, help="how many of each kind")
    tables = parser.parse_args().tables
    if (weka := find_weka()) is None:
        print(_NOT_FOUND, file=sys.stderr)
        return 2
    print("Weka", run(weka, "weka.core.Version").split()[0])
    agreed: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(1, tables + 1):
            for name, ours, theirs in results(weka, seed, Path(folder, "table.arff")):
                agreed[name] += ours == theirs
                if ours != theirs:
                    print(f"{name} differs on seed {seed}:\n  ours {ours}\n  Weka {theirs}")
    for name, count in agreed.items():
        print(f"{name}: the same on {count} of {tables} tables")
    return int(any(count < tables for count in agreed.values()))


if __name__ == "__main__":
    sys.exit(main())
