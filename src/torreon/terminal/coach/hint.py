"""Shows what a position is worth, and each move or roll in it."""

from rich.text import Text

from torreon.coach import Hint, Judge, hint
from torreon.coach.hints import Figure
from torreon.engine import State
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
    narrator.screen.gap()
    if not found.too_rough:
        _show_standings(narrator, found)
    if found.advice and len(found.advice.moves) > 1:
        narrator.say(Message("coach.advice", label=found.advice.label, why=found.advice.why))
    if found.options:
        _show_options(narrator, found)
    if found.outcomes:
        _show_outcomes(narrator, found)
    narrator.screen.gap()
    if found.caveat:
        narrator.say(found.caveat)
    tell_basis(narrator, judge, judge.basis_in(state), found.too_rough)
    narrator.screen.gap()


def _show_standings(narrator: Narrator, found: Hint) -> None:
    standings = tuple(
        Message("coach.standing", who=seat_name(seat), chance=figure_text(figure))
        for seat, figure in enumerate(found.seats, 1)
    )
    narrator.say(Message("coach.standings", standings=standings), style="bold")


def _show_options(narrator: Narrator, found: Hint) -> None:
    roster = narrator.roster
    heading = "coach.moves_in_order" if found.too_rough else "coach.moves_for"
    narrator.say(Message(heading, who=seat_name(found.state.seat)))
    chances = _column(narrator, found, [option.figure for option in found.options])
    width = max(len(str(option.move)) for option in found.options)
    for rank, (option, chance) in enumerate(zip(found.options, chances, strict=True)):
        lead = Text.assemble(
            (f"{' ' if rank else '►'} {chance}", "" if rank else "bold"),
            (f"{option.move!s:<{width}}  ", "color(37)"),
        )
        narrator.screen.write(roster.say(option.why) if rank < _MOST_EXPLAINED else "", lead=lead)


def _show_outcomes(narrator: Narrator, found: Hint) -> None:
    roster = narrator.roster
    heading = "coach.rolls_possible" if found.too_rough else "coach.rolls_for"
    narrator.say(Message(heading, who=seat_name(found.state.seat)))
    chances = _column(narrator, found, [outcome.figure for outcome in found.outcomes])
    for outcome, chance in zip(found.outcomes, chances, strict=True):
        line = roster("coach.odds", label=outcome.label, odds=percent(outcome.odds))
        narrator.screen.write(line, lead=Text(f"  {chance}"))


def _column(narrator: Narrator, found: Hint, figures: list[Figure]) -> list[str]:
    """The figures, lined up and with a gap after them, or nothing if they are too rough."""
    if found.too_rough:
        return [""] * len(figures)
    texts = [narrator.roster.say(figure_text(figure)) for figure in figures]
    width = max(map(len, texts))
    return [f"{text:>{width}}  " for text in texts]
