"""Says what is wrong with a command line that Typer refused, in the user's language.

Typer's own sentences have no catalogue, so the line is checked again against the parameters.
"""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args, get_type_hints

import typer

from torreon.language import Message, printable, quoted


def usage_problem(
    error: typer.TyperException,
    arguments: Sequence[str],
    parameters: Sequence[Any],
    function: Callable[..., None],
) -> Message | str:
    """Explains a usage error. `parameters` are those that Typer made from `function`."""
    problem = _shape_problem(arguments, parameters)
    if problem is None and isinstance(error, typer.BadParameter) and error.param:
        problem = _value_problem(error.param, get_type_hints(function)[str(error.param.name)])
    return problem or printable(error.format_message())


def _shape_problem(arguments: Sequence[str], parameters: Sequence[Any]) -> Message | None:
    """Finds an option or an argument that is unknown, missing or one too many."""
    options = {
        flag: parameter
        for parameter in parameters
        if parameter.param_type_name == "option"
        for flag in (*parameter.opts, *parameter.secondary_opts)
    }
    positional = [parameter for parameter in parameters if parameter not in options.values()]
    given, words, remaining = [], list[str](), iter(arguments)
    for word in remaining:
        flag, equals, _ = word.partition("=")
        if word == "--":
            words += remaining
        elif word == "-" or not word.startswith("-"):
            words.append(word)
        elif flag not in options:
            if close := get_close_matches(flag, options, n=1):
                return Message("cli.usage.option_guess", name=quoted(flag), guess=close[0])
            return Message("cli.usage.option", name=quoted(flag))
        elif options[flag].is_flag and equals:
            return Message("cli.usage.takes_no_value", name=flag)
        elif not options[flag].is_flag and not equals and next(remaining, None) is None:
            return Message("cli.usage.needs_value", name=flag)
        else:
            given.append(options[flag])
    for parameter in parameters:
        if parameter.required and parameter not in (*given, *positional[: len(words)]):
            return Message("cli.usage.missing", name=_name(parameter))
    if extra := words[len(positional) :]:
        return Message("cli.usage.extra", text=quoted(" ".join(extra)))
    return None


def _value_problem(parameter: Any, annotation: object) -> Message | None:
    name, kinds = _name(parameter), (annotation, *get_args(annotation))
    if int in kinds and parameter.max is not None:
        return Message("cli.usage.range", name=name, low=parameter.min, high=parameter.max)
    if int in kinds:
        return Message("cli.usage.whole_number", name=name)
    if float in kinds:
        return Message("cli.usage.number", name=name)
    return Message("cli.usage.unreadable", name=name) if Path in kinds else None


def _name(parameter: Any) -> str:
    name: str = parameter.opts[0] if parameter.param_type_name == "option" else parameter.metavar
    return name
