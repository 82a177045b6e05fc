"""`python -m benchmarks.marking`: the table, or a part of it with the answers that offend."""

import argparse
from collections.abc import Sequence

from benchmarks.marking.figures import ROWS, SCORES, Figures
from benchmarks.marking.questions import questions
from benchmarks.marking.sweep import sweep


def _coverage(figures: Figures) -> str:
    lacking = ", ".join(f"{name} {n}" for name, n in (figures.asked - figures.covered).items())
    return (
        f"The students work out {figures.covered.total()} of the {figures.asked.total()} asked "
        f"steps whose numbers may be rounded. Left out: {lacking or 'none'}."
    )


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.marking")
    add = parser.add_argument
    add("--seeds", type=int, default=1, metavar="N", help="how many seeds of each exercise")
    add("--first", type=int, default=1, metavar="SEED", help="the first of them")
    add("--only", default="", metavar="METHOD", help="a method, or an id such as sheet/4")
    add("--row", action="append", default=[], choices=[row.name for row in ROWS])
    add("--list", action="store_true", help="print each answer that offends")
    options = parser.parse_args(words)
    seeds = range(options.first, options.first + options.seeds)
    figures = sweep((q for seed in seeds for q in questions(seed, options.only)), options.row)
    if not figures.answers:
        parser.error("No answer was tried. Check --only, --row and --seeds.")
    usual = [row.name for row in ROWS if row.name not in SCORES or row.name == "zero-untrue"]
    for name in dict.fromkeys([*(options.row or usual), "crash"]) if options.list else ():
        for answer in figures.offenders[name]:
            print(f"{name}: {answer}")
    print(f"\nMarking, seeds {seeds[0]} to {seeds[-1]}\n\n{figures.table()}")
    if figures.asked:
        print(f"\n{_coverage(figures)}")


if __name__ == "__main__":
    main()
