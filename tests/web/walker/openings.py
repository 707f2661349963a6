"""The tables that a walk sits down at."""

from random import Random

from torreon.engine import all_games
from torreon.records import Record

NAMES = (
    None,
    None,
    "Ana",
    "Ana",
    "Iñaki",
    "María de las Mercedes Goicoechea",
    "W" * 20,
    "<b>&amp;",
)
SEATS = ("human", "human", "easy", "medium")
LONGEST_GAME = 600


def _player_counts(kind):
    game = kind({})
    players = next(setting for setting in game.declared if setting.name == "players")
    domain = players.domain(game.settings)
    return range(domain["low"], domain["high"] + 1)


TABLES = [
    (name, preset, players, dice)
    for name, kind in all_games().items()
    for preset in kind.presets
    for players in _player_counts(kind)
    for dice in ("server", "real")
]
Random(0).shuffle(TABLES)


def opening(number, random):
    """Consecutive numbers go through every preset, number of players and kind of dice."""
    name, preset, players, dice = TABLES[number % len(TABLES)]
    game = all_games()[name].from_preset(preset, {"players": players})
    seats = ["human", *random.choices(SEATS, k=players - 1)]
    random.shuffle(seats)
    steps = _random_game(game, random)
    played = random.choice([0, random.randrange(len(steps)), max(0, len(steps) - 3)])
    table = {
        "record": Record(game.start(), tuple(steps[:played])).to_json(),
        "seats": seats,
        "names": [random.choice(NAMES) if seat == "human" else None for seat in seats],
        "first": random.randint(1, players),
        "dice": dice,
        "pace": random.choice(["instant", "slow"]),
    }
    return f"{name} {preset}, {' '.join(seats)}, {dice} dice, after {played} steps", table


def _random_game(game, random):
    state, steps = game.start(), []
    while state.winner is None and len(steps) < LONGEST_GAME:
        steps.append(state.roll(random) if state.rolling else random.choice(state.moves()))
        state = state.after(steps[-1])
    return steps
