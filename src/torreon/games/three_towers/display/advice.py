"""The rules allow moves that a beginner would regret. This finds them, and the ways out."""

from torreon.engine.display import Risk
from torreon.engine.steps import Die, Move
from torreon.games.three_towers.rules.moves import PASS
from torreon.games.three_towers.rules.state import ThreeTowersState
from torreon.games.three_towers.rules.tower import Tower
from torreon.games.three_towers.rules.words import say
from torreon.language import Message


def risks(state: ThreeTowersState) -> dict[Move, Risk]:
    """Finds the moves that lose at once or block the mover's own tower, unless every move does."""
    moves = state.moves()
    found = {move: risk for move in moves if (risk := _risk(state, move))}
    if len(found) < len(moves):
        return found
    # With no safe move, a dead end is still better than a loss.
    losing: dict[Move, Risk] = {move: risk for move, risk in found.items() if risk == "losing"}
    return losing if len(losing) < len(moves) else {}


def _risk(state: ThreeTowersState, move: Move) -> Risk | None:
    own_places = [place for place in move.places if place.seat == state.seat]
    if not (own_places or state.last_chance):
        return None
    after = state.after_legal(move)
    if state.last_chance and after.winner is not None:
        return "losing"
    # A house rule's move may name a blocked tower and leave it as it is.
    changed = {
        after.tower(place) for place in own_places if after.tower(place) is not state.tower(place)
    }
    return "dead_end" if any(tower.blocked for tower in changed) else None


def should_pass(state: ThreeTowersState) -> bool:
    """Whether the die could be used, but only for dead ends."""
    others = [move for move in state.moves() if move != PASS]
    if not others or PASS not in state.moves() or state.last_chance:
        return False
    return all(_risk(state, move) for move in others)


def freeing_swap(state: ThreeTowersState) -> Move | None:
    """Finds a swap that frees a tower which the mover needs, and blocks none of the others."""
    unblocked = sum(not tower.blocked for tower in state.burghs[state.seat - 1])
    if unblocked >= state.game.towers or state.last_chance:
        return None
    for move in state.moves():
        own = (state.tower(place) for place in move.places if place.seat == state.seat)
        if move.verb == "swap" and any(tower.blocked for tower in own) and not _risk(state, move):
            return move
    return None


def sound_builds(tower: Tower) -> list[int]:
    """Lists the values that can be built on a tower without blocking it."""
    return [value for value in tower.builds if not tower.raised(Die(value)).blocked]


def freeing_values(tower: Tower) -> list[int]:
    """Lists the values that would free a blocked tower, if one were swapped for its top die."""
    if not tower.blocked:
        return []
    return [value for value in tower.replaces if not tower.topped(Die(value)).blocked]


def way_out(tower: Tower, six: int) -> Message:
    """Says that a tower is blocked, and what would free it."""
    if values := freeing_values(tower):
        low, high = values[0], values[-1]
        return say("blocked.swap", top=tower.top, low=low, high=high, count=len(values), six=six)
    return say("blocked.for_good")
