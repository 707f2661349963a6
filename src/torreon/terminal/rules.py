"""The rulebook in a terminal, with the presets and the settings."""

from rich.text import Text

from torreon.engine import Game, State
from torreon.engine.house.registry import offered
from torreon.engine.rulebook import MARKS, Example, Rule, rulebook, variant_name
from torreon.engine.settings import Number, Setting, Switch, setting_text
from torreon.language import Catalogue, Message
from torreon.records import Participant
from torreon.terminal.blocks import Block, beside, block, flow
from torreon.terminal.presenter import presenter_of
from torreon.terminal.roster import Roster
from torreon.terminal.screen import Screen

_MARK_STYLES = {"T": "green", "I": "yellow", "X": "magenta"}
_INDENT = Text(" " * 6)
_ARROW = block(["──►", "", "", ""], "bold")


def print_rules(game: Game, words: Catalogue) -> None:
    screen, book = Screen(), rulebook(game)
    roster = Roster([Participant()] * game.players, words)
    screen.write(f"{roster.say(book.title)} · {roster.say(variant_name(game))}", "bold")
    screen.write(roster.say(book.credit), "italic")
    screen.gap()
    screen.write(roster.say(book.blurb, *game.cautions()))
    screen.gap()
    for mark in MARKS:
        screen.write(words(f"mark.{mark}"), lead=_mark(mark))
    if book.house:
        _heading(screen, words("house.title"))
        screen.write(words("house.precedence"), "italic")
    for known in book.house:
        screen.gap()
        screen.write(f"{words.say(known.title)} · {words.say(known.whose)}", "bold")
        screen.write(words.say(known.text), lead=_mark("X") if known.built_in else _INDENT)
    for chapter in book.chapters:
        _heading(screen, roster.say(chapter.title))
        for rule in chapter.rules:
            _rule(screen, rule, roster)
    _presets(screen, game, words)
    _settings(screen, game, words)
    _other_house_rules(screen, game, words)


def setting_range(setting: Setting) -> str:
    if isinstance(setting, Number):
        return f"{setting.low} … {setting.high}"
    return ", ".join(("true", "false") if isinstance(setting, Switch) else setting.options)


def _rule(screen: Screen, rule: Rule, roster: Roster) -> None:
    screen.gap()
    screen.write(roster.say(rule.title), "bold")
    for clause in rule.clauses:
        screen.write(roster.say(clause.text), lead=_mark(clause.mark))
    if rule.example is None:
        screen.write(roster.say(rule.why_no_example), "italic", _INDENT)
        return
    picture = _picture(rule.example, roster, screen.width - _INDENT.cell_len)
    screen.gap()
    screen.draw(Text.assemble(_INDENT, line) for line in picture if line.plain.strip())
    screen.write(roster.say(*rule.example.story()), "italic", _INDENT)


def _picture(example: Example, roster: Roster, width: int) -> Block:
    def towers(state: State) -> Block:
        presenter = presenter_of(state.game)
        return beside([presenter.place(state, place, roster) for place in example.focus])

    before, after = towers(example.before), towers(example.after)
    return flow([before] if before == after else [before, _ARROW, after], width, gap=2)


def _presets(screen: Screen, game: Game, words: Catalogue) -> None:
    _heading(screen, words("rulebook.presets"))
    longest = max(map(len, game.presets))
    for name in game.presets:
        lead = Text(f"  {name:<{longest}}  ", "bold")
        screen.write(words(f"{game.name}.preset.{name}.help"), lead=lead)


def _settings(screen: Screen, game: Game, words: Catalogue) -> None:
    _heading(screen, words("rulebook.settings"))
    for setting in game.declared:
        chosen = setting_text(setting.name, game.settings[setting.name])
        screen.write(chosen, "bold", _mark(setting.mark))
        text = words(
            "rulebook.setting",
            help=Message(f"{game.name}.setting.{setting.name}.help"),
            range=setting_range(setting),
            default=str(setting.default).lower(),
        )
        screen.write(text, lead=_INDENT)


def _other_house_rules(screen: Screen, game: Game, words: Catalogue) -> None:
    chosen = {known.name for known in game.house_rules}
    if others := [known for name, known in offered(type(game)).items() if name not in chosen]:
        _heading(screen, words("house.to_try"))
    for known in others:
        screen.write(f"--house {known.name}", "bold", _mark("X") if known.built_in else _INDENT)
        screen.write(words.say(known.text), lead=_INDENT)


def _heading(screen: Screen, title: str) -> None:
    screen.gap()
    screen.write(f"{title}\n{'═' * len(title)}", "bold cyan")


def _mark(mark: str) -> Text:
    return Text(f"  [{mark}] ", _MARK_STYLES[mark])
