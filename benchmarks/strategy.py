"""Counts what perfect play does in the situations that the strategy guides speak of.

python benchmarks/strategy.py three-towers|towers [--supply N]
"""

import argparse
from collections import Counter, defaultdict
from statistics import median

from _matches import play, rounds_of

import torreon
from torreon.bots import policy_for
from torreon.engine import ROUND_CAP
from torreon.games.three_towers.display.advice import risks
from torreon.games.three_towers.rules.moves import RAZING_RUN

GAMES = {"three-towers": 4000, "towers": 400}


def three_towers(state, best):
    """Each situation that this decision is an example of, with what was best in it."""
    value, verbs = state.hand.value, {move.verb for move in state.moves()}
    if value == state.game.sides:
        if "raze" in verbs:
            yield "six, third of a run", best.verb
        elif state.last_chance:
            yield "six, last chance", best.verb
            yield from last_blast(state, best)
        else:
            yield from ordinary_six(state, best, verbs)
        return

    dead_ends = risks(state)
    if dead_ends:
        yield "1-5 can block an own plot", "blocks it" if best in dead_ends else "does not"
    builds = [move for move in state.moves() if move.places and move not in dead_ends]
    if not (towers := [state.tower(move.places[0]) for move in builds]):
        return
    finished = sum(tower.finished for tower in state.burghs[state.seat - 1])
    if not any(tower.dice for tower in towers):
        yield f"{value} fits only an empty plot", best.verb
        if len(towers) == 1:
            yield f"{value} fits only the last empty plot", best.verb
    elif value == 5 and all(len(tower.dice) == 1 for tower in towers):
        yield f"5 fits only on a single {max(tower.top for tower in towers)}", best.verb
    elif any(len(tower.dice) == 2 for tower in towers) and finished < 2:
        yield "1-5 can finish a tower", best.verb
    if len(tops := {tower.top for tower in towers if tower.dice}) > 1 and best.places:
        snug = state.tower(best.places[0]).top == max(tops)
        yield "1-5 fits on two different tops", "the higher" if snug else "elsewhere"


def ordinary_six(state, best, verbs):
    yield "six", best.verb
    finished = sum(tower.finished for tower in state.burghs[state.seat - 1])
    if "build" in verbs:
        yield (
            f"six can finish the {'last' if finished == 2 else 'first or second'} tower",
            best.verb,
        )
    if "cap" in verbs:
        yield "six can cap", best.verb
    if state.runs[state.seat - 1] == RAZING_RUN - 1:
        yield "six, second of a run", best.verb
    blocking = [move for move in state.moves() if blocks_rival(state, move)]
    if blocking:
        yield "six can block a rival", "blocks" if best in blocking else best.verb
    if any(tower.blocked for tower in state.burghs[state.seat - 1]):
        still = any(tower.blocked for tower in state.after(best).burghs[state.seat - 1])
        yield "six with a blocked tower", "stays blocked" if still else "frees it"
    if best.verb == "swap":
        own, other = sorted(best.places, key=lambda place: place.seat != state.seat)
        lower = other.seat != state.seat and state.tower(other).top < state.tower(own).top
        yield "swap", "takes a rival's lower top" if lower else "another kind"


def blocks_rival(state, move):
    places = [place for place in move.places if place.seat != state.seat]
    return any(state.after(move).tower(one).blocked > state.tower(one).blocked for one in places)


def last_blast(state, best):
    """A stump is the top that a blast leaves on a finished tower."""
    targets = {move: state.tower(move.places[0]) for move in state.moves() if move.verb == "blast"}
    stumps = {move: tower.lowered.top for move, tower in targets.items()}
    if best in stumps and len(set(stumps.values())) > 1:
        highest = stumps[best] == max(stumps.values())
        yield "last chance, stumps differ", "the highest" if highest else "another"


def towers(state, best):
    own = state.armies[state.seat - 1]
    if state.phase == "choose":
        split = {0: "all attack", state.game.dice: "all reinforce"}.get(best.number, "split")
        yield "choose", split
        standing = sum(map(bool, own)), sum(map(bool, state.armies[2 - state.seat]))
        yield "choose, own towers {}, rival's {}".format(*standing), split
        if state.room < state.game.dice:
            yield "choose, room for under 3 markers", split
        return
    sizes = [state.markers(move.places[0]) for move in state.moves()]
    if len(set(sizes)) > 1:
        chosen = state.markers(best.places[0])
        kind = {min(sizes): "smallest", max(sizes): "fullest"}.get(chosen, "between")
        yield f"aim {state.dice} dice" if state.phase == "aim" else state.phase, kind


SITUATIONS = {"three-towers": three_towers, "towers": towers}


def count(game, games):
    """What was best in each situation, and each game's rounds."""
    perfect = policy_for("perfect", game, torreon.solve(game))
    counts, rounds = defaultdict(Counter), []

    def watched(state, generator):
        best = perfect(state, generator)
        for situation, choice in SITUATIONS[game.name](state, best):
            counts[situation][choice] += 1
        return best

    for number in range(games):
        states = list(play(game, [watched, watched], 1, number))
        rounds.append(rounds_of(states))
    return counts, rounds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--supply", type=int, default=10, help="for Towers; 10 if not given")
    options = parser.parse_args()
    settings = {"towers": {"supply": options.supply}}.get(options.game, {})
    counts, rounds = count(torreon.load(options.game, **settings), GAMES[options.game])

    print(f"{len(rounds)} games of perfect play, with a median of {median(rounds):g} rounds")
    print(f"{sum(one >= ROUND_CAP for one in rounds)} had not ended after {ROUND_CAP} rounds")
    for situation, choices in sorted(counts.items()):
        total = choices.total()
        shares = ", ".join(f"{name} {times / total:.0%}" for name, times in choices.most_common())
        print(f"{situation} ({total} times): {shares}")


if __name__ == "__main__":
    main()
