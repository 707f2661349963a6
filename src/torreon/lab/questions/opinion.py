"""A second opinion on a variant from `hard`, which is too slow to be asked first."""

from collections.abc import Sequence
from dataclasses import replace

from torreon.bots.simple import strategies
from torreon.engine import Game
from torreon.engine.settings import find_name
from torreon.lab.planning.match import Match
from torreon.lab.planning.plan import BETTER, MAIN, SKILL, Plan
from torreon.lab.planning.players import Player

HARD = Player("hard")

_MAIN_GAMES, _DUEL_GAMES, _FIRST_GAMES = 600, 200, 4000
# One game that does not end must not use up the whole budget.
_MOST_ROUNDS = 300


def opinion_matches(plan: Plan, game: Game, habits: Sequence[str]) -> list[dict[str, Match]]:
    """Those of `hard`, against itself, `medium` and the `habits`; and then the plan's own bots."""
    first = replace(plan.main_match(game), games=_FIRST_GAMES, cap=min(plan.cap, _MOST_ROUNDS))

    def one_among(one: Player, rest: Player) -> Match:
        players = (one, *[rest] * (game.players - 1))
        games = _DUEL_GAMES + -_DUEL_GAMES % game.players
        return replace(first, players=players, games=games, rotated=True)

    names = [find_name("bot", habit, strategies(game)) for habit in habits]
    second = {
        MAIN: replace(first, players=(HARD,) * game.players, games=_MAIN_GAMES),
        SKILL: one_among(HARD, BETTER),
        **{name: one_among(Player(name), HARD) for name in names},
    }
    # A study needs a test of skill. Sharing this one costs no further games.
    return [second, {MAIN: first, SKILL: second[SKILL]}]
