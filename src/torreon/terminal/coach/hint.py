"""Shows what a position is worth, and each move or roll in it."""

from rich.text import Text

from torreon.coach import Hint, Judge, hint
from torreon.games import State
from torreon.language import Catalogue, Message, seat_name
from torreon.records import Participant
from torreon.terminal.coach.figures import figure_text, percent, tell_basis
from torreon.terminal.narrator import Narrator
from torreon.terminal.roster import Roster
from torreon.terminal.screen import Screen

# More sentences than this would push the advice off the screen.
_MOST_EXPLAINED = 6


def analyse(state: State, judge: Judge, words: Catalogue) -> None:
    game = state.game
    narrator = Narrator(Screen(), Roster((Participant(),) * game.players, words), game)
    narrator.heading()
    narrator.board(state, playing=state.winner is None)
    narrator.screen.write_whole(words("terminal.position", position=str(state)))
    show_hint(narrator, state, judge)


def show_hint(narrator: Narrator, state: State, judge: Judge) -> None:
    found = hint(state, judge)
    standings = tuple(
        Message("coach.standing", who=seat_name(seat), chance=figure_text(figure, judge))
        for seat, figure in enumerate(found.seats, 1)
    )
    narrator.screen.gap()
    narrator.say(Message("coach.standings", standings=standings), style="bold")
    if found.advice and len(found.advice.moves) > 1:
        narrator.say(Message("coach.advice", label=found.advice.label, why=found.advice.why))
    if found.options:
        _show_options(narrator, found, judge)
    if found.outcomes:
        _show_outcomes(narrator, found, judge)
    narrator.screen.gap()
    if found.caveat:
        narrator.say(found.caveat)
    tell_basis(narrator, judge)
    narrator.screen.gap()


def _show_options(narrator: Narrator, found: Hint, judge: Judge) -> None:
    roster = narrator.roster
    narrator.say(Message("coach.moves_for", who=seat_name(found.state.seat)))
    chances = _aligned([roster.say(figure_text(option.figure, judge)) for option in found.options])
    width = max(len(str(option.move)) for option in found.options)
    for rank, (option, chance) in enumerate(zip(found.options, chances, strict=True)):
        lead = Text.assemble(
            (f"{' ' if rank else '►'} {chance}  ", "" if rank else "bold"),
            (f"{option.move!s:<{width}}  ", "color(37)"),
        )
        narrator.screen.write(roster.say(option.why) if rank < _MOST_EXPLAINED else "", lead=lead)


def _show_outcomes(narrator: Narrator, found: Hint, judge: Judge) -> None:
    roster = narrator.roster
    narrator.say(Message("coach.rolls_for", who=seat_name(found.state.seat)))
    chances = _aligned(
        [roster.say(figure_text(outcome.figure, judge)) for outcome in found.outcomes]
    )
    for outcome, chance in zip(found.outcomes, chances, strict=True):
        line = roster("coach.odds", label=outcome.label, odds=percent(outcome.odds))
        narrator.screen.write(line, lead=Text(f"  {chance}  "))


def _aligned(texts: list[str]) -> list[str]:
    width = max(map(len, texts))
    return [text.rjust(width) for text in texts]
