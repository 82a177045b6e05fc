from collections.abc import Sequence
from typing import Annotated

import typer

from dmtutor.cli.building import Force, Full, Json, Output
from dmtutor.cli.method_commands import add_group
from dmtutor.cli.presenting import file_target, present
from dmtutor.cli.progress_bar import progress_bar
from dmtutor.core.method import Given, Method
from dmtutor.data.inputs import pose


def solve(
    method: Method,
    given: Given,
    brief: Annotated[bool, typer.Option("--brief", help="The result alone.")] = False,
    step: Annotated[bool, typer.Option("--step", help="Pause after each step.")] = False,
    full: Full = False,
    as_json: Json = False,
    output: Output = None,
    force: Force = False,
) -> None:
    """Work a problem step by step, on any numbers."""
    target = file_target(output, force, as_json, step)
    with progress_bar() as advance:
        problem = pose(method, given, full=full, progress=advance)
        work = problem.solve(full, advance)
    if as_json:
        from dmtutor.render.as_json import dumps, solution

        print(dumps(solution(method.name, work)))
    elif target:
        target.write(
            str(method.title), work.conclusions if brief else [*problem.summary, *work.blocks]
        )
    elif brief:
        present("", work.conclusions)
    else:
        present(str(method.title), [*problem.summary, *work.blocks], pausing=step)


def register(app: typer.Typer, words: Sequence[str]) -> None:
    add_group(app, solve, words)
