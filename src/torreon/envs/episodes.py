"""What an episode is in every library: where it starts, how long it may last, what it pays."""

from collections.abc import Mapping
from typing import Any

from gymnasium import spaces

from torreon.encodings import Encoding
from torreon.engine import ROUND_CAP, Chance, Game, State
from torreon.engine.settings import find_name, whole_number
from torreon.errors import PositionError, TorreonError
from torreon.language import Message

RENDER_MODES = ["ansi", "human"]


def step_cap(max_steps: int | None, agents: int) -> int:
    """Returns the most actions in an episode. Rounds would not do, since a turn can be endless."""
    return ROUND_CAP * agents if max_steps is None else whole_number("max_steps", max_steps, 1)


def opening(game: Game, options: Mapping[str, Any] | None) -> State:
    """Returns the position that a reset asks for. Other options must be ignored."""
    position = (options or {}).get("position")
    if position is None:
        return game.start()
    state = game.parse(str(position))
    if state.winner is not None:
        raise PositionError(Message("envs.error.finished", position=str(state)))
    return state


def after_rolls(state: State, dice: Chance) -> State:
    """Returns the state once every roll that is due has been made."""
    while state.rolling:
        state = state.after(state.roll(dice))
    return state


def payoff(state: State, seat: int) -> float | None:
    """Returns a seat's reward once it has won or lost."""
    if state.winner == seat:
        return 1.0
    if state.winner is not None or state.is_out(seat):
        return losing_reward(state.game.players)
    return None


def losing_reward(players: int) -> float:
    """The losers share what the winner gains, so that a game's rewards sum to zero."""
    return -1 / (players - 1)


def registered_name(name: str) -> str:
    return f"torreon_{name.replace('-', '_')}"


def no_episode() -> TorreonError:
    return TorreonError(Message("envs.error.reset"))


def observation_box(encoding: Encoding) -> spaces.Space[Any]:
    return spaces.Box(0, encoding.highest())


def checked_render_mode(mode: str | None) -> str | None:
    return None if mode is None else find_name("option", mode, RENDER_MODES)


def rendered(state: State, mode: str | None) -> str | None:
    if mode == "human":
        print(state)
    return str(state) if mode == "ansi" else None
