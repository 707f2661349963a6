"""Does `hard` finish, and hold its own against `medium`, over the whole range of the settings?

python benchmarks/hard_range.py [GAME] [--variants N]
"""

import argparse
import random
import sys
from itertools import islice
from math import ceil
from statistics import fmean

from _matches import at_a_glance, interval, luck, play, rounds_of

import torreon
from torreon.bots import policy_for
from torreon.games import GAMES

# None of the fitting's games has this seed.
SEED = 1000
# A variant counts if `medium` finishes this many games, each within this many rounds.
MEDIUM_GAMES, MEDIUM_ROUNDS = 20, 300
LEAST_GAMES = 4


def drawn(kind):
    """Each setting is as likely left alone as drawn from its range, numbers on a log scale."""
    lots = random.Random(SEED)
    while True:
        values = {}
        for setting in kind.declared:
            domain = setting.domain(values)
            if domain["kind"] == "number":
                value = int(domain["low"] * ((domain["high"] + 1) / domain["low"]) ** lots.random())
            else:
                value = lots.choice(domain.get("options", [False, True]))
            values[setting.name] = lots.choice([value, setting.default_for(values)])
        yield kind(values)


def medium_finishes(game):
    [found] = torreon.simulate(game, "medium", MEDIUM_GAMES, cap=MEDIUM_ROUNDS, workers=1)
    return found["unfinished_share"] == 0


def lead_over_medium(game):
    """`hard`'s share of wins less an even one, with the luck taken out, and its interval."""
    hard, medium = (policy_for(level, game) for level in ("hard", "medium"))
    leads = []
    for number in range(ceil(LEAST_GAMES / game.players) * game.players):
        seat = 1 + number % game.players
        policies = [hard if each == seat else medium for each in range(1, game.players + 1)]
        states = list(play(game, policies, SEED, number))
        leads.append(
            (states[-1].winner == seat) - luck(states, seat, at_a_glance) - 1 / game.players
        )
    return interval(leads)


def survey(name, count):
    """Prints a row a variant, and tells whether `hard` finished and was never shown worse."""
    leads, holds = [], True
    for game in islice(filter(medium_finishes, drawn(GAMES[name])), count):
        states = list(play(game, [policy_for("hard", game)] * game.players, SEED, 0))
        lead, margin = lead_over_medium(game)
        rounds = rounds_of(states) if states[-1].winner else "unfinished"
        print(f"| {game} | {rounds} | {100 * lead:+.1f} ± {100 * margin:.1f} |", flush=True)
        leads.append(lead)
        holds &= states[-1].winner is not None and lead + margin >= 0
    print(f"| all of {name} | | {100 * fmean(leads):+.1f} ± {100 * interval(leads)[1]:.1f} |")
    return holds


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES)
    parser.add_argument("--variants", type=int, default=24)
    chosen = parser.parse_args()
    print("| variant | rounds of hard against itself | lead over medium |\n|---|---|---|")
    held = [survey(name, chosen.variants) for name in ([chosen.game] if chosen.game else GAMES)]
    sys.exit(0 if all(held) else "hard does not finish, or is the worse bot, in some variant.")
