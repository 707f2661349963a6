"""Shows what a position is worth, and each move or roll in it."""

from collections.abc import Sequence

from rich.text import Text

from torreon.coach import HintJson, Judge, hint
from torreon.coach.hints import CoachFigure
from torreon.engine import State
from torreon.language import Catalogue, Message, seat_name
from torreon.terminal.coach.figures import figure_text, percent, tell_basis
from torreon.terminal.narrator import Narrator

# More sentences than this would push the advice off the screen.
_MOST_EXPLAINED = 6


def analyse(state: State, judge: Judge, words: Catalogue) -> None:
    narrator = Narrator(state.game, words)
    narrator.heading()
    narrator.board(state, playing=state.winner is None)
    narrator.position(state)
    show_hint(narrator, state, judge)


def show_hint(narrator: Narrator, state: State, judge: Judge) -> None:
    found = hint(state, judge)
    narrator.screen.gap()
    if not found["too_rough"]:
        _show_standings(narrator, found)
    advice = found["advice"]
    if advice and advice["command"] != found["moves"][0]["move"]:  # It is a series of moves.
        label, why = Message.from_json(advice["label"]), Message.from_json(advice["why"])
        narrator.say(Message("coach.advice", label=label, why=why))
    if found["moves"]:
        _show_options(narrator, found)
    if found["rolls"]:
        _show_outcomes(narrator, found)
    narrator.screen.gap()
    if found["caveat"]:
        narrator.say(Message.from_json(found["caveat"]))
    tell_basis(narrator, judge, state, found["too_rough"])
    narrator.screen.gap()


def _show_standings(narrator: Narrator, found: HintJson) -> None:
    standings = tuple(
        Message("coach.standing", who=seat_name(seat), chance=figure_text(figure))
        for seat, figure in enumerate(found["seats"], 1)
    )
    narrator.say(Message("coach.standings", standings=standings), style="bold")


def _show_options(narrator: Narrator, found: HintJson) -> None:
    roster = narrator.roster
    heading = "coach.moves_in_order" if found["too_rough"] else "coach.moves_for"
    narrator.say(Message(heading, who=seat_name(found["seat"])))
    chances = _column(narrator, found, found["moves"])
    width = max(len(option["move"]) for option in found["moves"])
    for rank, (option, chance) in enumerate(zip(found["moves"], chances, strict=True)):
        lead = Text.assemble(
            (f"{' ' if rank else '►'} {chance}", "" if rank else "bold"),
            (f"{option['move']:<{width}}  ", "color(37)"),
        )
        why = roster.say(Message.from_json(option["why"]))
        narrator.screen.write(why if rank < _MOST_EXPLAINED else "", lead=lead)


def _show_outcomes(narrator: Narrator, found: HintJson) -> None:
    roster = narrator.roster
    heading = "coach.rolls_possible" if found["too_rough"] else "coach.rolls_for"
    narrator.say(Message(heading, who=seat_name(found["seat"])))
    chances = _column(narrator, found, found["rolls"])
    for outcome, chance in zip(found["rolls"], chances, strict=True):
        line = roster(
            "coach.odds", label=Message.from_json(outcome["label"]), odds=percent(outcome["odds"])
        )
        narrator.screen.write(line, lead=Text(f"  {chance}"))


def _column(narrator: Narrator, found: HintJson, figures: Sequence[CoachFigure]) -> list[str]:
    """Lines the figures up, with a gap after them. Figures that are too rough are blank."""
    if found["too_rough"]:
        return [""] * len(figures)
    texts = [narrator.roster.say(figure_text(figure)) for figure in figures]
    width = max(map(len, texts))
    return [f"{text:>{width}}  " for text in texts]
