"""Says which bot is due. The host runs it, and submits what it answers as an ordinary command."""

from collections.abc import Callable
from dataclasses import dataclass

from torreon.bots import Bot, make_bot
from torreon.engine import ROUND_CAP, Game, Roll, State
from torreon.engine.display import Deadlock, display_of
from torreon.engine.series import series_command
from torreon.errors import HouseRuleError
from torreon.language import Message
from torreon.records import MAX_STEPS
from torreon.records.proof import sha256
from torreon.table.play import Play
from torreon.table.table import Table

# The holder under which a host submits a bot's command.
BOT = "bot"

# Seconds before a bot acts, which these factors scale by how much there is to take in.
PACES = {"instant": 0.0, "fast": 0.3, "normal": 0.8, "slow": 1.5}
_AFTER_DICE = 1.7
_AFTER_ONE_DIE = 1.2
_BEFORE_ROLL = 0.5
# The longest that a bot, or a move with no alternative, waits for an offer to be answered.
_ANSWER_SECONDS = 20
# Two players who both wait for a six go this many rounds without one about once in 9,000 waits.
_DEADLOCK_ROUNDS = 25


@dataclass(frozen=True)
class BotTurn:
    """All that a bot needs, so that it can think in another thread or process."""

    level: str
    state: State
    seed: int
    version: int
    pause: float

    def command(self, make: Callable[[str, Game, int], Bot] = make_bot) -> str:
        """Returns the bot's roll, move or series of moves, such as placing all the markers."""
        if self.state.rolling:
            return "roll"
        return series_command(self.state, make(self.level, self.state.game, self.seed).choose)


def capped(table: Table) -> bool:
    """Whether the bots have played on without a person for too long."""
    play = table.play
    too_long = play.now.rounds - play.now.attended_in >= ROUND_CAP or len(play.steps) >= MAX_STEPS
    return too_long and play.result is None


def ending(table: Table) -> Message | None:
    """Says why play has stopped, if it has."""
    if table.play.result:
        return table.play.result.message()
    if len(table.play.steps) >= MAX_STEPS:
        return Message("people.result.too_long", limit=MAX_STEPS)
    if capped(table):
        return Message("result.unfinished", rounds=ROUND_CAP)
    return Message("result.left") if table.play.left else None


def deadlock(play: Play) -> Deadlock | None:
    """Suggests a draw where nothing has changed for long, or the game sees no end to itself."""
    if play.over:
        return None
    if play.now.rounds - play.now.advanced_in >= _DEADLOCK_ROUNDS:
        return Deadlock(Message("table.deadlock", rounds=_DEADLOCK_ROUNDS))
    return display_of(play.state).deadlock(play.state)


def answer_seconds(table: Table) -> int:
    """Returns how long play waits for an answer to the open offer.

    It waits only in the position where the offer was made, so a silent rival delays it once.
    """
    return _ANSWER_SECONDS if table.offer and table.offer.version > table.changed_at else 0


def due(table: Table) -> BotTurn | None:
    play, level = table.play, table.mover.bot
    if level is None or play.fault or table.waiting or play.result or capped(table):
        return None
    # The seed follows from the step, so a bot answers alike after an undo or a restart.
    seed = int(sha256(f"{play.proof.secret}:bot:{len(play.steps)}")[:16], 16)
    pause = PACES[table.pace] * _pause_factor(table)
    return BotTurn(level, play.state, seed, table.version, answer_seconds(table) or pause)


def _pause_factor(table: Table) -> float:
    state, latest = table.play.state, table.play.steps[-1] if table.play.steps else None
    if isinstance(latest, Roll):
        if len(latest.dice) + len(latest.defence) > 1:
            return _AFTER_DICE
        return _AFTER_ONE_DIE if len(state.moves()) > 1 else 1
    # People know their own move, but need time to see one that another bot has just made.
    only_bot = sum(player.bot is not None for player in table.players) == 1
    return _BEFORE_ROLL if state.rolling and only_bot else 1


def fault_ahead(play: Play, real_dice: bool) -> list[Message]:
    """Returns a house rule's fault at the next step, so that a stuck table can say why."""
    state = play.state
    if play.fault:
        return [play.fault]
    if not state.game.reaches_any_position:
        return []
    try:
        if state.rolling and not real_dice:
            state.after(play.next_roll())
        for move in state.moves():
            state.after(move)
    except HouseRuleError as error:
        return [error.message]
    return []
