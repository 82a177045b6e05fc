"""What standard input is, and whether a command takes its data from there."""

import sys
from collections.abc import Mapping, Sequence


def is_at_keyboard() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty()


def reads_stdin(given: Mapping[str, Sequence[str]]) -> bool:
    return any(list(texts) == ["-"] for name, texts in given.items() if name != "na")
