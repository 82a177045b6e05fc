"""Ways into the tutor that tests share."""

import io
import json
import shlex
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from dmtutor.bank import packs
from dmtutor.cli.main import run
from dmtutor.core.language import LANGUAGE
from dmtutor.data.bundled import CONTENT
from dmtutor.data.inputs import pose
from dmtutor.marking.marker import Marker
from dmtutor.methods import load_method
from dmtutor.render.as_json import dumps
from dmtutor.study.checking import mark_all


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        """The output without its line breaks."""
        return " ".join(self.out.split())

    @property
    def json(self):
        return json.loads(self.out)


def split(line):
    """The words of a command line. A backslash stays, since Windows has it in paths."""
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters, words.escape = True, "", ""
    return list(words)


def cli(line, typed=()):
    """Runs a command line, given as one string or as words, with these lines on stdin."""
    out, err = io.StringIO(), io.StringIO()
    stdin = io.TextIOWrapper(io.BytesIO("".join(f"{each}\n" for each in typed).encode()), "utf-8")
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", stdin):
        status = run(split(line) if isinstance(line, str) else list(map(str, line)))
    return Ran(status, out.getvalue(), err.getvalue())


def bundled_exercises_kept():
    """Within it they are read once for each language, since that is most of a command's time."""
    read = packs.read_pack
    bundled = cache(lambda language: list(read(CONTENT)))

    def read_pack(folder, *others):
        return iter(bundled(LANGUAGE.code)) if folder == CONTENT else read(folder, *others)

    return patch.object(packs, "read_pack", read_pack)


def problem(method, **given):
    """`given` is as typed, with _ for - in names. A text of several lines stands for a file."""
    texts = {k.replace("_", "-"): v if isinstance(v, list) else str(v) for k, v in given.items()}
    return pose(load_method(method), texts)


def solve(method, **given):
    """The result, as `--json` prints it."""
    return json.loads(dumps(problem(method, **given).solve().result))


def concluded(method, **given):
    """The ids of the sentences with which the solution concludes."""
    sentences = problem(method, **given).solve().conclusions
    return [each.text.source.id.removeprefix("conclusions.") for each in sentences]


def marks(posed, *answers):
    """The marks of KEY=TEXT answers, by key."""
    return {".".join(mark.key): mark for mark in mark_all(Marker(posed), answers)}
