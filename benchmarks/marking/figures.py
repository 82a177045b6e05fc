"""The rows of the table, and what has been counted for each."""

from collections import Counter, defaultdict
from typing import NamedTuple

from benchmarks.marking.questions import Answer


class Row(NamedTuple):
    name: str
    """What `--row` calls it."""
    words: str
    target: str = ""


ROWS = (
    Row(
        "far",
        "Over 2% off, and neither a rounding nor the student's own working: marked right",
        "0",
    ),
    Row("near", "1% off, at four digits: marked right", "under 2%"),
    Row("mistake", "A known mistake, over 0.2% from the truth: marked right", "0"),
    Row("honest", "Honest rounding at two to four decimals, even or not: `wrong`", "0"),
    Row("convention", "The same: called another convention", "0"),
    Row("fine", "The same at three or four decimals: not right", "under 0.5%"),
    Row("fine-digits", "The same, of those that keep two digits and stay within 2%", "under 0.5%"),
    Row("fine-cost", "The same, of all: costs marks in an exam", "under 0.5%"),
    Row("zero", "Score for 0, “no” or the first option everywhere", "within 3 points of random"),
    Row("zero-untrue", "The same, without the steps at which that is the true answer"),
    Row("one", "Score for 1, “yes” or the last option everywhere"),
    Row("one-untrue", "The same, without the steps at which that is the true answer"),
    Row("random", "Score for random typing of the right form"),
    Row("crash", "Sittings and hand-ins that random or degenerate answers crash", "0"),
    Row("blame", "Random wrong counts: “comes from” a mistake, without “may”"),
    Row("lenient", "5 to 30% off, at four digits: called `imprecise`"),
    Row("gross", "1.5 to 6 times too large or too small, at four digits: earns marks in an exam"),
)
SCORES = ("zero", "zero-untrue", "one", "one-untrue", "random")


class Figures:
    def __init__(self) -> None:
        self.answers: Counter[str] = Counter()
        self.offenders: defaultdict[str, list[Answer]] = defaultdict(list)
        self.asked: Counter[str] = Counter()
        """By method, the asked steps whose numbers may be rounded."""
        self.covered: Counter[str] = Counter()
        """Those of them that a student works out."""
        self._weights: defaultdict[str, float] = defaultdict(float)
        self._sums: defaultdict[str, float] = defaultdict(float)

    def count(self, row: str, answer: Answer, offends: bool) -> None:
        self.score(row, answer, offends, 1, offends)

    def score(self, row: str, answer: Answer, credit: float, worth: float, offends: bool) -> None:
        self.answers[row] += 1
        self._weights[row] += worth
        self._sums[row] += worth * credit
        if offends:
            self.offenders[row].append(answer)

    def share(self, row: str) -> float:
        return self._sums[row] / self._weights[row]

    def table(self) -> str:
        lines = ["| Row | Answers | Figure | Out of | Target |", "|---|---|--:|--:|--:|"]
        for name, words, target in ROWS:
            if self.answers[name]:
                count = "" if name in SCORES else f" ({len(self.offenders[name])})"
                figure = f"{self.share(name):.2%}{count}"
                lines.append(f"| {name} | {words} | {figure} | {self.answers[name]} | {target} |")
        return "\n".join(lines)
