"""Does `hard` finish, and hold its own against `medium`, over the whole range of the settings?

python benchmarks/hard_range.py [GAME] [--variants N]
"""

import argparse
import random
import sys
from collections import Counter
from itertools import islice
from statistics import fmean

from _matches import at_a_glance, interval, luck, play, rounds_of

import torreon
from torreon.bots import policy_for
from torreon.games import GAMES

# None of the fitting's games has this seed.
SEED = 1000
# A variant counts if `medium` finishes this many games, each within this many rounds.
MEDIUM_GAMES, MEDIUM_ROUNDS = 20, 300
# Each variant gets whole deals, one game from every seat, until either amount is reached.
LEAST_GAMES, MOST_GAMES = 8, 200
MOST_STEPS = {"three-towers": 5000, "towers": 25_000}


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
    """`hard`'s share of wins less an even one, without the luck; its interval and the games."""
    hard, medium = (policy_for(level, game) for level in ("hard", "medium"))
    leads, steps = [], 0
    while len(leads) < LEAST_GAMES or (len(leads) < MOST_GAMES and steps < MOST_STEPS[game.name]):
        for seat in range(1, game.players + 1):
            policies = [hard if each == seat else medium for each in range(1, game.players + 1)]
            states = list(play(game, policies, SEED, len(leads)))
            steps += len(states)
            score = (states[-1].winner == seat) - luck(states, seat, at_a_glance)
            leads.append(score - 1 / game.players)
    return *interval(leads), len(leads)


def survey(name, count):
    """Prints a row a variant, and tells whether `hard` finished and was never shown worse."""
    leads, tally = [], Counter()
    for game in islice(filter(medium_finishes, drawn(GAMES[name])), count):
        states = list(play(game, [policy_for("hard", game)] * game.players, SEED, 0))
        lead, margin, games = lead_over_medium(game)
        rounds = rounds_of(states) if states[-1].winner else "unfinished"
        shown = f"{100 * lead:+.1f} ± {100 * margin:.1f}"
        print(f"| {game} | {rounds} | {games} | {shown} |", flush=True)
        leads.append(lead)
        tally["better" if lead > margin else "worse" if lead < -margin else "too close"] += 1
        tally["unfinished"] += states[-1].winner is None
    shown = f"{100 * fmean(leads):+.1f} ± {100 * interval(leads)[1]:.1f}"
    print(f"| all of {name} | | | {shown}: {dict(tally)} |")
    return not (tally["worse"] or tally["unfinished"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAMES)
    parser.add_argument("--variants", type=int, default=24)
    chosen = parser.parse_args()
    print("| variant | rounds of hard against itself | games | lead over medium |")
    print("|---|---|---|---|")
    held = [survey(name, chosen.variants) for name in ([chosen.game] if chosen.game else GAMES)]
    sys.exit(0 if all(held) else "hard does not finish, or is the worse bot, in some variant.")
