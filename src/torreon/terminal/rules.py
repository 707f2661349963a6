"""The rulebook in a terminal, with the presets and the settings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from torreon.games import Game
from torreon.games.rulebook import MARKS, Example, Rule, rulebook, setting_text, variant_name
from torreon.games.settings import Number, Setting, Switch
from torreon.language import Catalogue, Message

# Prose is hard to read in longer lines.
_WIDEST = 100
_MARK_STYLES = {"T": "green", "I": "yellow", "X": "magenta"}


def print_rules(game: Game, words: Catalogue) -> None:
    console = Console(highlight=False, markup=False, emoji=False)
    for part in (*_rules(game, words), *_presets(game, words), *_settings(game, words)):
        for line in console.render_lines(
            part, console.options.update_width(min(console.width, _WIDEST)), pad=False
        ):
            text = Text.assemble(*((piece.text, piece.style or "") for piece in line))
            text.rstrip()
            console.print(text)


def setting_range(setting: Setting) -> str:
    if isinstance(setting, Number):
        return f"{setting.low} … {setting.high}"
    return ", ".join(("true", "false") if isinstance(setting, Switch) else setting.options)


def _rules(game: Game, words: Catalogue) -> Iterator[RenderableType]:
    book = rulebook(game)
    yield Text(f"{words.say(book.title)} · {words.say(variant_name(game))}", style="bold")
    yield Text(words.say(book.credit), style="italic")
    yield Text(f"\n{words.say(book.blurb)}\n")
    yield _columns((_mark(mark), words(f"mark.{mark}")) for mark in MARKS)
    for caution in game.cautions():
        yield Text("\n" + words("cli.note", note=caution))
    for chapter in book.chapters:
        yield _heading(words.say(chapter.title))
        for rule in chapter.rules:
            yield from _rule(rule, words)


def _rule(rule: Rule, words: Catalogue) -> Iterator[RenderableType]:
    yield Text("\n" + words.say(rule.title), style="bold")
    yield _columns((_mark(clause.mark), words.say(clause.text)) for clause in rule.clauses)
    if rule.example is None:
        yield Padding(Text(words("rulebook.no_example"), style="dim"), (0, 0, 0, 7))
    else:
        yield Padding(_example(rule.example, words), (0, 0, 0, 5), style="dim")


def _example(example: Example, words: Catalogue) -> RenderableType:
    rows = [
        (words("rulebook.before"), str(example.before)),
        ("", " ".join(map(words.say, example.story()))),
    ]
    if example.after != example.before:
        rows.append((words("rulebook.after"), str(example.after)))
    return _columns(rows)


def _presets(game: Game, words: Catalogue) -> Iterator[RenderableType]:
    yield _heading(words("rulebook.presets"))
    yield _columns(
        (Text(name, style="bold"), words(f"{game.name}.preset.{name}.help"))
        for name in game.presets
    )


def _settings(game: Game, words: Catalogue) -> Iterator[RenderableType]:
    yield _heading(words("rulebook.settings"))
    rows = []
    for setting in game.declared:
        text = words(
            "rulebook.setting",
            help=Message(f"{game.name}.setting.{setting.name}.help"),
            range=setting_range(setting),
            default=setting_text(setting.default),
        )
        chosen = f"{setting.name}={setting_text(game.settings[setting.name])}"
        rows.append((_mark(setting.mark), Text(chosen, style="bold"), text))
    yield _columns(rows)


def _heading(title: str) -> Text:
    return Text(f"\n{title}\n{'=' * len(title)}", style="bold cyan")


def _mark(mark: str) -> Text:
    return Text(f"[{mark}]", style=_MARK_STYLES[mark])


def _columns(rows: Iterable[Iterable[Text | str]]) -> RenderableType:
    grid = Table.grid(padding=(0, 2))
    for row in rows:
        grid.add_row(*row)
    for column in grid.columns:
        column.overflow = "fold"
    return Padding(grid, (0, 0, 0, 2))
