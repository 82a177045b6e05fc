"""The entry point. Only the command that is named gets built, which keeps start-up short."""

import errno
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from dmtutor import __version__
from dmtutor.cli.language import take_language
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError, find
from dmtutor.core.text import Text
from dmtutor.render.glyphs import ERRORS, harmless

words = Catalogue(__file__)


def main() -> NoReturn:
    # Collecting while the libraries load, and starting threads for small matrices, only cost time.
    gc.set_threshold(100_000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _configure(sys.stdin, "utf-8-sig", "replace")
    _configure(sys.stdout, "utf-8", ERRORS)
    _configure(sys.stderr, "utf-8", ERRORS)
    try:
        status = run(sys.argv[1:])
        if sys.stdout:
            sys.stdout.flush()
    except OSError as error:  # a closed pipe, or a full disk
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows calls a closed pipe an invalid argument.
        closed = error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None
        status = 1 if closed else _report_error(words("errors.input-output", error=error))
    except KeyboardInterrupt:
        status = 130
    gc.freeze()
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    """Runs one command line and returns its exit status."""
    import typer

    from dmtutor.cli.help_pages import Commands, list_language_option, new_app
    from dmtutor.cli.typer_words import translated

    sys.setrecursionlimit(10_000)  # for deep trees
    _ignore_invalid_terminal_size()
    try:
        arguments = take_language(list(arguments))
    except InputError as error:
        return _report_error(str(error))
    if arguments == ["--version"]:
        print(f"dmtutor {__version__}")
        return 0
    if arguments[:1] == ["help"] or "-h" in arguments:
        topic = arguments[1:] if arguments[0] == "help" else arguments
        arguments = [*(each for each in topic if each != "-h"), "--help"]
    try:
        if not arguments:
            import_module("dmtutor.cli.home").show_home()
            return 0
        app = new_app(words("help.dmtutor"), example="practice trees")
        app.info.cls = Commands
        names = _command_names()
        if not arguments[0].startswith("-"):
            arguments[0] = find(arguments[0], names, words("nouns.command"))
            names = arguments[:1]
        else:
            list_language_option(app)
        for name in names:
            import_module(f"dmtutor.cli.commands.{name}").register(app, arguments[1:])
        command = typer.main.get_command(app)
        return int(command.main(arguments, "dmtutor", standalone_mode=False) or 0)
    except InputError as error:
        return _report_error(str(error))
    except typer.TyperException as error:
        cause = translated(error.format_message().rstrip("."), "errors")
        return _report_error(words("errors.usage", cause=cause))
    except MemoryError:
        return _report_error(words("errors.out-of-memory"))
    except typer.Abort:
        return 130


def _configure(stream: object, encoding: str, errors: str) -> None:
    """A pipe or a file gets `encoding`, since a Windows code page lacks letters and symbols."""
    if isinstance(stream, io.TextIOWrapper):
        is_settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
        stream.reconfigure(encoding=None if is_settled else encoding, errors=errors)


def _ignore_invalid_terminal_size() -> None:
    """Rich prints nothing into 0 columns, and may take one off on Windows.

    Without the variable, the terminal itself is asked.
    """
    for name in ("COLUMNS", "LINES"):
        if not re.fullmatch(r"[2-9]|[1-9][0-9]{1,3}", os.environ.get(name, "2")):
            del os.environ[name]


def _command_names() -> list[str]:
    files = sorted(os.listdir(os.path.join(os.path.dirname(__file__), "commands")))
    return [name[:-3] for name in files if name.endswith(".py") and not name.startswith("_")]


def _report_error(message: Text | str) -> int:
    print(harmless(str(message)), file=sys.stderr)
    return 2
