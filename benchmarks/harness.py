"""Times whole processes side by side."""

import json
import os
import shlex
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

SCALING = 12
"""The target for ten times the rows."""
_SECONDS_PER_JOB = 2.5
_FEWEST_ROUNDS, _MOST_ROUNDS = 3, 9


_WRONG_ANSWER = """
import json
steps = json.load(open("stdout"))["steps"]
asked = [step for step in steps if type(step["value"]) in (int, float)] or steps
print(json.dumps(asked[-1]["key"] + "=0.123" if asked else None))
"""


class Command(NamedTuple):
    words: Sequence[str]
    stdin: str = ""
    env: Mapping[str, str] | None = None
    reports_time: bool = False
    """It prints the seconds that count, in place of its own run time."""


class Job(NamedTuple):
    name: str
    ours: Command
    peer_name: str
    peer: Command
    most: float | None = None
    """The target: our time over the peer's is at most this."""
    most_memory: float | None = None


class Timing(NamedTuple):
    seconds: float
    megabytes: float | None


def dmtutor(arguments: str, stdin: str = "", env: Mapping[str, str] | None = None) -> Command:
    return Command([sys.executable, "-m", "dmtutor", *shlex.split(arguments)], stdin, env)


def python(code: str, reports_time: bool = False) -> Command:
    return Command([sys.executable, "-c", code], reports_time=reports_time)


FLOOR = python("""
import typer
from rich.console import Console
from rich.table import Table

def main(n: int = 1):
    table = Table("n")
    table.add_row(str(n))
    Console().print(table)

typer.run(main)
""")


def over_floor(name: str, ours: Command, most: float | None) -> Job:
    return Job(name, ours, "the floor", FLOOR, most)


def _once(command: Command, folder: Path) -> Timing:
    env = {**os.environ, "DMTUTOR_HOME": str(folder / "home"), **(command.env or {})}
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # users have the bytecode
    (folder / "stdin").write_text(command.stdin, "utf-8")
    with (folder / "stdin").open() as stdin, (folder / "stdout").open("w") as stdout:
        started = time.perf_counter()
        process = subprocess.Popen(command.words, stdin=stdin, stdout=stdout, cwd=folder, env=env)
        megabytes = None
        if sys.platform == "linux":
            _, process.returncode, usage = os.wait4(process.pid, 0)
            megabytes = usage.ru_maxrss / 1024
        if process.wait():
            raise RuntimeError(f"This failed: {shlex.join(command.words)}")
        seconds = time.perf_counter() - started
    return Timing(
        float((folder / "stdout").read_text()) if command.reports_time else seconds, megabytes
    )


def measure(job: Job, folder: Path) -> list[Timing]:
    """The medians of ours and the peer's, run in turn so that both meet the same load."""
    rounds: list[list[Timing]] = []
    started = time.perf_counter()
    while len(rounds) < _FEWEST_ROUNDS or (
        len(rounds) < _MOST_ROUNDS and time.perf_counter() - started < _SECONDS_PER_JOB
    ):
        rounds.append([_once(job.ours, folder), _once(job.peer, folder)])
    return [
        Timing(median(run.seconds for run in runs), runs[-1].megabytes)
        for runs in zip(*rounds, strict=True)
    ]


def other_ways(ours: Command, folder: Path) -> list[float | None]:
    """Of a `solve`, the seconds of one run each: as JSON, as a check of a wrong number, as HTML.

    A solution may have no step, as when every answer is too long to type. Then it has no check.
    """
    start, (command, *arguments) = ours.words[:3], ours.words[3:] or [""]
    if command != "solve":
        return []
    as_json = _once(ours._replace(words=[*ours.words, "--json"]), folder)
    # Read in another process, to keep this one's peak memory low.
    found = subprocess.check_output([sys.executable, "-c", _WRONG_ANSWER], cwd=folder, text=True)
    checked = None
    if answer := json.loads(found):
        problem = [word for word in arguments if word != "--full"]
        check = [*start, "check", *problem, "--answer", answer]
        checked = _once(ours._replace(words=check), folder).seconds
    page = ours._replace(words=[*ours.words, "--output", "solution.html", "--force"])
    return [as_json.seconds, checked, _once(page, folder).seconds]
