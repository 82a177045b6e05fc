"""Keeps the failure of one question from ending a sitting or costing a paper."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from dmtutor import __version__
from dmtutor.bank.exercise import Paper
from dmtutor.core.blocks import Sentence
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError
from dmtutor.core.text import Text
from dmtutor.study.screen import Leaving, Screen

words = Catalogue(__file__)

_LONGEST_CAUSE = 200


class Fault(NamedTuple):
    paper: Paper
    error: Exception

    @property
    def cause(self) -> str:
        if isinstance(self.error, InputError):
            return str(self.error)
        error = f"{type(self.error).__name__}: {self.error}".strip(": ")[:_LONGEST_CAUSE]
        return str(
            words("fault.bug", version=__version__, exercise=self.paper.reference, error=error)
        )

    def tell(self, screen: Screen, outcome: Text) -> None:
        screen.show(Sentence(outcome, "conclusion"), Sentence(self.cause))


@contextmanager
def catching_faults(paper: Paper, on_fault: Callable[[Fault], None]) -> Iterator[None]:
    """Any failure ends the block alone. With DMTUTOR_DEBUG set, as in the tests, it is raised."""
    try:
        yield
    except (Leaving, OSError):  # the student's own move, or a terminal that is gone
        raise
    except Exception as error:
        if os.environ.get("DMTUTOR_DEBUG"):
            raise
        on_fault(Fault(paper, error))


def reviewing(screen: Screen, paper: Paper) -> AbstractContextManager[None]:
    """For going through a question that is already marked."""
    outcome = words("fault.cannot-show")
    return catching_faults(paper, lambda fault: fault.tell(screen, outcome))


def report_unposed(screen: Screen, faults: Iterable[Fault], others: bool) -> None:
    """Of questions that could not be put. With no `others`, a faulty pack is bad input."""
    for fault in faults:
        if not others and isinstance(fault.error, InputError):
            raise fault.error
        fault.tell(screen, words("fault.cannot-set", exercise=fault.paper.id))
