"""Where the student is free to choose: any of some lettered options, or any cuts of a column."""

from typing import Any

from dmtutor.answers.cuts import Cuts
from dmtutor.answers.options import OneOption
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.readings import Reading
from dmtutor.core.steps import Step
from dmtutor.core.text import Text

words = Catalogue(__file__)

MOST_CUTS = 3


class AnyOption(OneOption):
    free = True
    guessable = False

    def admits(self, answer: Any) -> bool:
        return len(answer) == 1 and answer[0] in self.texts


class AnyCuts(Cuts):
    """Few enough for the tables that follow to be worked by hand, and no interval empty."""

    free = True

    def form(self, step: Step) -> Text:
        return words("forms.any-cuts", n=MOST_CUTS)

    def agrees(self, reading: Reading, value: Any, step: Step) -> bool:
        """Only if they are the same, so that the working goes on from the very cuts typed."""
        return bool(reading.value == value)

    def critique(self, reading: Reading, step: Step) -> str:
        if not 0 < len(reading.value) <= MOST_CUTS:
            return str(words("number-of-cuts", n=MOST_CUTS))
        return str(words("empty-interval", advice=super().critique(reading, step)))

    def admits(self, answer: Any) -> bool:
        return 0 < len(answer) <= MOST_CUTS and super().admits(answer)
