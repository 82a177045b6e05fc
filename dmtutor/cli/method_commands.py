"""Builds `solve METHOD` and `check METHOD` from a method's declaration."""

import inspect
import sys
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from dmtutor.cli.building import example, is_at_keyboard, new_app
from dmtutor.cli.help_pages import MethodCommand
from dmtutor.core.errors import InputError, did_you_mean
from dmtutor.core.method import Given, Method
from dmtutor.core.params import Param
from dmtutor.data.inputs import all_params
from dmtutor.methods import load_method, method_topics

Action = Callable[..., None]
"""Takes the method and what was given for it, then its own options as Typer keywords."""


def add_group(app: typer.Typer, action: Action, words: Sequence[str]) -> None:
    name = action.__name__
    group = new_app(inspect.getdoc(action) or "", example(f"{name} fisher 3 1 1 3"))
    app.add_typer(group, name=name, subcommand_metavar="METHOD [ARGUMENTS]")
    if words and not words[0].startswith("-"):
        _add_method(group, action, load_method(words[0]), words[0], words[1:])
    elif "--help" in words:
        for each in method_topics():
            group.command(each, help=str(load_method(each).title))(lambda: None)
    else:
        group.callback(invoke_without_command=True)(lambda: _no_method(name))


def reads_stdin(given: Given) -> bool:
    return any(list(texts) == ["-"] for name, texts in given.items() if name != "na")


def _no_method(name: str) -> None:
    raise InputError(
        f"Name a method, as in: dmtutor {name} fisher 3 1 1 3. See them all: dmtutor list methods"
    )


def _add_method(
    group: typer.Typer, action: Action, method: Method, spelled: str, words: Sequence[str]
) -> None:
    params = all_params(method)
    positional = [param for param in params if param.positional]
    options = [param for param in params if not param.positional]
    own = list(inspect.signature(action).parameters.values())[2:]
    # Declaring an option takes time, so only those that were typed are, unless help is wanted.
    typed = {word.partition("=")[0] for word in words}
    declared = [param for param in options if typed & {param.label, "--help"}]

    def command(arguments: list[str] | None, **values: Any) -> None:
        known = [_spelling(each) for each in own] + [param.label for param in options]
        given = _placed(method, positional, arguments or [], known)
        for param in declared:
            if value := values.pop(f"given_{param.keyword}"):
                given[param.name] = ["yes"] if value is True else value
        if reads_stdin(given) and is_at_keyboard():
            keys = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            print(f"Paste the data, then press {keys} on an empty line.", file=sys.stderr)
        action(method, given, **values)

    signature = [_arguments(), *map(_option, declared), *own]
    keywords = [each.replace(kind=inspect.Parameter.KEYWORD_ONLY) for each in signature]
    command.__signature__ = inspect.Signature(keywords)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in keywords}
    described = [f"{param.label}: {param.help}" for param in positional]
    group.command(
        spelled,
        cls=MethodCommand,
        help="\n\n".join([f"{method.title}.", *described]),
        epilog=example(f"{action.__name__} {method.name} {method.example}"),
        options_metavar=" ".join([*(param.label for param in positional), "[OPTIONS]"]),
        # So that -0.5 and "-> A1" are arguments.
        context_settings={"ignore_unknown_options": True},
    )(command)


def _spelling(parameter: inspect.Parameter) -> str:
    return "--" + parameter.name.removeprefix("as_").replace("_", "-")


def _keyword(name: str, annotation: Any, default: Any) -> inspect.Parameter:
    kind = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(name, kind, default=default, annotation=annotation)


def _arguments() -> inspect.Parameter:
    return _keyword("arguments", Annotated[list[str] | None, typer.Argument(hidden=True)], None)


def _option(param: Param) -> inspect.Parameter:
    name = f"given_{param.keyword}"
    if param.read is None:
        return _keyword(
            name, Annotated[bool, typer.Option(param.label, help=str(param.help))], False
        )
    default = f" Default: {param.default}." if param.default else " Required." * param.required
    option = typer.Option(param.label, metavar="TEXT", help=f"{param.help}{default}")
    return _keyword(name, Annotated[list[str] | None, option], None)


def _placed(
    method: Method, positional: Sequence[Param], arguments: list[str], options: Sequence[str]
) -> dict[str, Sequence[str]]:
    for word in arguments:
        if word.startswith("--") and word[2:3].isalpha():
            name = word.partition("=")[0]
            raise InputError(f"{method.name} has no option {name}. {did_you_mean(name, options)}")
    given: dict[str, Sequence[str]] = {}
    for param in positional:
        count = len(arguments) if param.many else 1
        given[param.name], arguments = arguments[:count], arguments[count:]
    if arguments:
        raise InputError(
            f"“{arguments[0]}” is one argument too many. Put quotes around one that has spaces, "
            f"as in: dmtutor solve {method.name} {method.example}"
        )
    return given
