"""A progress bar that appears only when work turns out to be long."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from dmtutor.core.text import Text
from dmtutor.core.work import Progress

_SECONDS_BEFORE_SHOWN = 0.5


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    started = time.monotonic()
    bar: Any = None

    def advance(label: Text, done: float, total: float) -> None:
        nonlocal bar
        if bar is None and time.monotonic() - started > _SECONDS_BEFORE_SHOWN:
            from rich import console, progress

            columns = progress.TextColumn("{task.description}", markup=False), progress.BarColumn()
            screen = console.Console(stderr=True)
            bar = stack.enter_context(progress.Progress(*columns, console=screen, transient=True))
            bar.add_task(str(label))
        if bar is not None:
            bar.update(bar.task_ids[0], description=str(label), completed=done, total=total)

    with ExitStack() as stack:
        yield advance
