"""Help pages: the parameters that Typer has read, in the catalogue's words."""

import shutil
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from typer.core import TyperCommand

from torreon.cli.output import words
from torreon.language import LANGUAGES

Rows = Sequence[tuple[str, str]]

_WIDEST = 100
_WIDEST_TERM = 24


class TranslatedCommand(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        say = words()
        arguments = [param for param in self.params if param.param_type_name == "argument"]
        options = [param for param in self.params if param.param_type_name == "option"]
        usage = [_term(param) if param.required else f"[{_term(param)}]" for param in arguments]
        parts = [
            say("cli.help.usage", line=" ".join([f"torreon {self.name}", *usage])),
            _wrap(say(f"cli.{self.name}.summary")),
            _section(say("cli.help.arguments"), [_row(param) for param in arguments]),
            _section(say("cli.help.options"), [*map(_row, options), *_common_options()]),
        ]
        if any(param.name == "preset" for param in options):
            parts.append(_wrap(say("cli.game.settings")))
        if f"cli.{self.name}.details" in say.entries:
            parts.append(_wrap(say(f"cli.{self.name}.details")))
        return "\n\n".join(filter(None, parts))


def overview(commands: Iterable[str]) -> str:
    say = words()
    summaries = [(name, say(f"cli.{name}.summary")) for name in commands]
    options = [
        ("--version", say("cli.help.version")),
        ("--install-completion", say("cli.help.install_completion")),
        ("--show-completion", say("cli.help.show_completion")),
        *_common_options(),
    ]
    return "\n\n".join(
        [
            say("cli.help.usage", line=f"torreon [{say('cli.help.command')}]"),
            _wrap(say("cli.help.about")),
            _section(say("cli.help.commands"), summaries),
            _section(say("cli.help.options"), options),
            _wrap(say("cli.help.more")),
        ]
    )


def _common_options() -> Rows:
    say, codes = words(), "|".join(LANGUAGES)
    return [(f"--lang {codes}", say("cli.help.lang")), ("-h, --help", say("cli.help.help"))]


def _term(param: Any) -> str:
    value: str = param.metavar or param.name.upper()
    if param.param_type_name == "argument":
        return value
    flags = ", ".join([*param.opts, *param.secondary_opts])
    return flags if param.is_flag else f"{flags} {value}"


def _row(param: Any) -> tuple[str, str]:
    say = words()
    text = say(param.help) if param.help else ""
    if type(param.default) in (int, float, str) and param.default != "":
        text = say("cli.help.default", help=text, value=str(param.default))
    return _term(param), text


def _section(title: str, rows: Rows) -> str:
    if not rows:
        return ""
    column = 4 + max((len(term) for term, _ in rows if len(term) <= _WIDEST_TERM), default=0)
    lines = [f"{title}:"]
    for term, text in rows:
        start = f"  {term}  ".ljust(column)
        if len(start) > column:
            lines.append(start.rstrip())
            start = " " * column
        lines.append(_wrap(text, start, " " * column) or start.rstrip())
    return "\n".join(lines)


def _wrap(text: str, first: str = "", rest: str = "") -> str:
    width = max(min(shutil.get_terminal_size().columns - 1, _WIDEST), 50)
    wrapper = textwrap.TextWrapper(width, first, rest, break_on_hyphens=False)
    return "\n".join(wrapper.fill(line) for line in text.split("\n"))
