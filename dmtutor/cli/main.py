"""The entry point. Only the command that is named gets built, which keeps start-up short."""

import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from dmtutor import __version__
from dmtutor.core.errors import InputError, find
from dmtutor.render.glyphs import ERRORS, harmless

_HELP = "A tutor for data-mining exams: it works problems, sets them, and marks your working."


def main() -> NoReturn:
    # Collecting while the libraries load, and starting threads for small matrices, only cost time.
    gc.set_threshold(100_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, ERRORS), (sys.stderr, ERRORS)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    try:
        status = run(sys.argv[1:])
        if sys.stdout:
            sys.stdout.flush()
    except OSError as error:  # a closed pipe, or a full disk
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        closed = isinstance(error, BrokenPipeError)
        status = 1 if closed else _refuse(f"Reading or writing failed: {error}")
    except KeyboardInterrupt:
        status = 130
    gc.freeze()
    sys.exit(status)


def run(words: Sequence[str]) -> int:
    """Runs one command line and returns its exit status."""
    import typer

    from dmtutor.cli.building import example, new_app
    from dmtutor.cli.help_pages import Commands

    sys.setrecursionlimit(10_000)  # for deep trees
    _forget_impossible_sizes()
    words = list(words)
    if words == ["--version"]:
        print(f"dmtutor {__version__}")
        return 0
    if words[:1] == ["help"] or "-h" in words:
        words = [*(word for word in words[words[0] == "help" :] if word != "-h"), "--help"]
    try:
        if not words:
            import_module("dmtutor.cli.home").show_home()
            return 0
        app = new_app(help=_HELP, epilog=example("practice trees"))
        app.info.cls = Commands
        names = _command_names()
        if not words[0].startswith("-"):
            words[0] = find(words[0], names, "command")
            names = words[:1]
        for name in names:
            import_module(f"dmtutor.cli.commands.{name}").register(app, words[1:])
        command = typer.main.get_command(app)
        return int(command.main(words, "dmtutor", standalone_mode=False) or 0)
    except InputError as error:
        return _refuse(str(error))
    except typer.TyperException as error:
        return _refuse(f"{error.format_message().rstrip('.')}. Add --help to see the arguments.")
    except MemoryError:
        return _refuse("The memory has run out. Try fewer rows or columns.")
    except typer.Abort:
        return 130


def _forget_impossible_sizes() -> None:
    """Rich prints nothing into 0 columns. Without the variable, the terminal itself is asked."""
    for name in ("COLUMNS", "LINES"):
        if not re.fullmatch(r"[1-9][0-9]{0,3}", os.environ.get(name, "1")):
            del os.environ[name]


def _command_names() -> list[str]:
    files = sorted(os.listdir(os.path.join(os.path.dirname(__file__), "commands")))
    return [name[:-3] for name in files if name.endswith(".py") and not name.startswith("_")]


def _refuse(message: str) -> int:
    print(harmless(message), file=sys.stderr)
    return 2
