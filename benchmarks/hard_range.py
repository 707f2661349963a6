"""Does `hard` finish, and hold its own against `medium`, over the whole range of the settings?

python benchmarks/hard_range.py [GAME] [--variants N] [--only finishing|strength]
"""

import argparse
import random
import sys
from collections import Counter
from itertools import islice
from math import inf

from _matches import at_a_glance, interval, luck, play, rounds_of

import torreon
from torreon.bots import policy_for
from torreon.engine import all_games

# None of the fitting's games has this seed.
SEED = 1000
# A variant counts if `medium` finishes this many games, each within this many rounds.
MEDIUM_GAMES, MEDIUM_ROUNDS = 20, 300
# Each variant gets whole deals, one game from every seat, until either amount is reached.
LEAST_GAMES, MOST_GAMES = 8, 200
MOST_STEPS = {"three-towers": 5000, "towers": 25_000}
# One in which `hard` seems behind goes on, until it is not or the doubt has had a fair test.
TIMES_IF_BEHIND = 8
# The same, against itself.
LEAST_OWN_GAMES, MOST_OWN_GAMES, MOST_OWN_STEPS = 2, 20, 3000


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
    while len(leads) < LEAST_GAMES or _deserves_more(game, leads, steps):
        for seat in range(1, game.players + 1):
            policies = [hard if each == seat else medium for each in range(1, game.players + 1)]
            states = list(play(game, policies, SEED, len(leads)))
            steps += len(states)
            score = (states[-1].winner == seat) - luck(states, seat, at_a_glance)
            leads.append(score - 1 / game.players)
    return *interval(leads), len(leads)


def _deserves_more(game, leads, steps):
    spent = max(len(leads) / MOST_GAMES, steps / MOST_STEPS[game.name])
    return spent < (TIMES_IF_BEHIND if sum(leads) < 0 else 1)


def finishing(games):
    print("| variant | games against itself | unfinished | longest, in rounds |\n|---|---|---|---|")
    all_rounds = []
    for game in games:
        policies, rounds, steps = [policy_for("hard", game)] * game.players, [], 0
        while len(rounds) < (MOST_OWN_GAMES if steps < MOST_OWN_STEPS else LEAST_OWN_GAMES):
            states = list(play(game, policies, SEED, len(rounds)))
            rounds.append(rounds_of(states) if states[-1].winner else inf)
            steps += len(states)
        print(f"| {game} | {len(rounds)} | {rounds.count(inf)} | {max(rounds)} |", flush=True)
        all_rounds += rounds
    print(f"| all | {len(all_rounds)} | {all_rounds.count(inf)} | {max(all_rounds)} |\n")
    return inf not in all_rounds


def strength(games):
    print("| variant | games | lead over medium |\n|---|---|---|")
    leads, tally = [], Counter()
    for game in games:
        lead, margin, played = lead_over_medium(game)
        print(f"| {game} | {played} | {100 * lead:+.1f} ± {100 * margin:.1f} |", flush=True)
        leads.append(lead)
        tally["better" if lead > margin else "worse" if lead < -margin else "too close"] += 1
    mean, margin = interval(leads)
    print(f"| all: {dict(tally)} | | {100 * mean:+.1f} ± {100 * margin:.1f} |\n")
    return not tally["worse"]


def main():
    parts = {"finishing": finishing, "strength": strength}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=all_games())
    parser.add_argument("--variants", type=int, default=40)
    parser.add_argument("--only", choices=parts)
    chosen, held = parser.parse_args(), []
    for name in [chosen.game] if chosen.game else all_games():
        games = list(islice(filter(medium_finishes, drawn(all_games()[name])), chosen.variants))
        held += [parts[part](games) for part in ([chosen.only] if chosen.only else parts)]
    sys.exit(0 if all(held) else "hard does not finish, or is the worse bot, in some variant.")


if __name__ == "__main__":
    main()
