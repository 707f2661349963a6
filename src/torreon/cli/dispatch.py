"""Finds the command that a line asks for, and loads that one alone."""

import os
import pkgutil
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from importlib import import_module
from inspect import Signature, signature
from typing import Any, cast

import typer
from typer.core import TyperGroup, TyperOption

from torreon.cli import commands
from torreon.cli.help import TranslatedCommand, overview
from torreon.cli.output import words
from torreon.cli.usage import usage_problem
from torreon.errors import SettingsError, unknown
from torreon.language import Message

DEFAULT_COMMAND = "serve"
HELP_OPTIONS = ["--help", "-h"]


def command_names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))


def dispatch(arguments: list[str]) -> int:
    first = arguments[0] if arguments else "-"
    if first in ("--install-completion", "--show-completion") or "_TORREON_COMPLETE" in os.environ:
        return _complete(arguments)
    if first == "help" and len(arguments) > 1:
        return _run(arguments[1], ["--help"])
    if first in ("help", *HELP_OPTIONS):
        print(overview(command_names()))
        return 0
    if first == "--version":
        from importlib.metadata import version

        print("torreon", version("torreon"))
        return 0
    if first.startswith("-"):
        return _run(DEFAULT_COMMAND, arguments)
    return _run(first, arguments[1:])


def _complete(arguments: list[str]) -> int:
    """Leaves shell completion to Typer, which needs every command loaded for it."""
    app, say = typer.Typer(rich_markup_mode=None), words()
    for name in command_names():
        app.command(name, help=say(f"cli.{name}.summary"))(_load(name))
    group = cast(TyperGroup, typer.main.get_command(app))
    for command in group.commands.values():
        for option in command.params:
            if isinstance(option, TyperOption) and option.help:
                option.help = say(option.help)
    try:
        group.main(arguments, prog_name="torreon")
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def _run(given: str, arguments: list[str]) -> int:
    name = given.strip().lower()
    if name not in command_names():
        raise SettingsError(unknown("command", given, command_names()))
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    register = app.command(
        name, cls=TranslatedCommand, context_settings={"help_option_names": HELP_OPTIONS}
    )
    function = register(_load(name))
    command = typer.main.get_command(app)
    try:
        with command.make_context(f"torreon {name}", arguments.copy()) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.TyperException as error:
        problem = usage_problem(error, arguments, command.params, function)
        raise SettingsError(Message("cli.usage", problem=problem, command=name)) from None
    except SettingsError as error:
        raise SettingsError(_with_flag(error.message, arguments)) from None
    return 0


def _with_flag(problem: Message, arguments: list[str]) -> Message:
    """Makes a message about an argument's value name the flag, if the user typed one."""
    flag = f"--{problem.params.get('name')}"
    if "value" in problem.params and flag in (word.partition("=")[0] for word in arguments):
        return Message(problem.key, **{**problem.params, "name": flag})
    return problem


def _load(name: str) -> Callable[..., None]:
    """Returns a command's function for Typer, with each dataclass parameter as its fields."""
    command = import_module(f"{commands.__name__}.{name}").command
    own = signature(command).parameters.values()
    groups: dict[str, Any] = {
        one.name: one.annotation for one in own if is_dataclass(one.annotation)
    }

    def flattened(**arguments: Any) -> None:
        for key, group in groups.items():
            arguments[key] = group(
                **{field.name: arguments.pop(field.name) for field in fields(group)}
            )
        command(**arguments)

    parameters = [
        part.replace(kind=part.KEYWORD_ONLY)
        for one in own
        for part in (signature(one.annotation).parameters.values() if one.name in groups else [one])
    ]
    flattened.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    flattened.__annotations__ = {one.name: one.annotation for one in parameters}
    return flattened
