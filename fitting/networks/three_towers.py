"""Self-play in The Three Towers, on the rules of the compiled playouts."""

import numpy as np

from fitting.networks.burghs import facts_of, seat_inputs
from fitting.networks.judging import (
    JUDGE,
    MOST_SEATS,
    compiled,
    hashed,
    knows,
    learn_seat,
    log_seat,
    put,
    seat_at,
    share_out,
)
from torreon.bots import Generator
from torreon.bots.base import at_random
from torreon.games.three_towers.bots.inputs import Inputs, shared
from torreon.games.three_towers.playout import rules
from torreon.games.three_towers.playout.bots import choose, frees_stone
from torreon.games.three_towers.playout.tower import (
    EMPTY,
    GREEN,
    colour_of,
    level_of,
    lowered,
    make_die,
    top_die,
)
from torreon.games.three_towers.playout.town import prepare
from torreon.playout import compiled_bots
from torreon.playout.outcome import WATCH, blank
from torreon.playout.watching import pick

# Of each hundred moves in a game, how many are `medium`'s and how many random. The rest are the
# network's. Untidy positions must be learnt too.
_STYLES = ((0, 0), (0, 3), (50, 5), (100, 0), (30, 30))
_MOST_ROUNDS = 300

_SESSION = np.dtype(
    [
        ("turns", np.int64),
        ("style", np.int64, 2),
        ("quarry", np.int64, 3),
        ("best", np.float32, MOST_SEATS),
    ]
)


class Player:
    """Plays one variant, and takes its game up again where the last log was full."""

    def __init__(self, game, random):
        self._town, self._facts, self._session = (
            prepare(game.start()),
            facts_of(game),
            blank(_SESSION),
        )
        self._watch = watch = blank(WATCH)
        watch["players"], watch["bots"] = game.players, compiled_bots(game).index("medium")
        watch["streams"] = random.integers(1 << 62, size=len(watch["streams"]))
        _check_inputs(game, self._facts)

    @staticmethod
    def widths(game):
        return len(Inputs(game).seat(game.start().burghs[0], 0, 0)), len(shared(0, 0, 0, False))

    def play(self, judge, log):
        return _play(judge, self._town, self._facts, self._watch, self._session, log)


def _check_inputs(game, facts):
    """Holds the compiled inputs to those of `bots`, in one position of a random game."""
    state, generator = game.start(), Generator(game.stone)
    for _ in range(40 * game.towers):
        if state.winner is None:
            step = state.roll(generator) if state.rolling else at_random(state, generator)
            state = state.after(step)
    town, judge = prepare(state), blank(JUDGE)
    town["towers"] = town["first_towers"]
    width = seat_inputs(judge["inputs"], town, facts, 0, 1, 2)
    if tuple(judge["inputs"][:width]) != Inputs(game).seat(state.burghs[0], 1, 2):
        raise AssertionError(f"The compiled inputs differ in {game}, at {state}.")


@compiled
def _play(judge, town, facts, watch, session, log):
    players, used, followed = town.players, 0, False
    while used + players <= len(log):
        won = town.finished[town.seat] >= town.goal
        if won or session.turns % (_MOST_ROUNDS * players) == 0:
            rules.start(town)
            put(session.style, 0, _STYLES[pick(watch, 0, len(_STYLES))])
            session.turns, followed = 0, False
        _log_turn(judge, town, facts, session, log[used : used + players])
        for row in range(used, used + players * followed):
            log[row - players].next = row
        used += players
        session.turns += 1

        rules.roll(town, watch)
        move = best = _best_move(judge, town, facts, session)
        lot = pick(watch, 0, 100)
        if lot < session.style[0]:
            move = choose(town, watch)
        elif lot < session.style[0] + session.style[1]:
            move = town.moves[pick(watch, 0, town.move_count)]
        rules.make_move(town, move)
        followed = move == best
    return used


@compiled
def _log_turn(judge, town, facts, session, rows):
    mover, players, run = town.seat, town.players, town.runs[town.seat]
    common = _judge(judge, town, facts, session, mover)
    for seat in range(players):
        wait = (seat - mover) % players
        width = seat_inputs(judge.inputs, town, facts, seat, wait, town.runs[seat])
        log_seat(rows[seat], judge, width, common, players)
        rows[seat].chance, rows[seat].ahead = judge.chances[seat], 0

    stone = town.quarry[0] + town.quarry[1] + town.quarry[2]
    for colour in range(3):
        share = 1.0 * (colour == GREEN) if rules.borrowing(town) else town.quarry[colour] / stone
        for face in range(1, town.sides + 1 if share else 0):
            value = face + colour - GREEN
            town.hand = make_die(value, colour)
            town.runs[mover] = run + 1 if value >= town.sides else 0
            _best_move(judge, town, facts, session)
            for seat in range(players):
                rows[seat].ahead += session.best[seat] * share / town.sides
    town.runs[mover] = run


@compiled
def _best_move(judge, town, facts, session):
    """Lists the moves, and leaves the chances after the best one in `session.best`."""
    rules.list_moves(town)
    must_free = False
    if rules.borrowing(town) and not town.complete:
        for move in town.moves[: town.move_count]:
            must_free |= frees_stone(town, move)
    best = -1
    for move in town.moves[: town.move_count]:
        if not must_free or frees_stone(town, move):
            _judge_after(judge, town, facts, session, move)
            if best < 0 or judge.chances[town.seat] > session.best[town.seat]:
                best = move
                put(session.best, 0, judge.chances)
    return best


@compiled
def _judge_after(judge, town, facts, session, move):
    mover, run = town.seat, town.runs[town.seat]
    plot, other = rules.plots_of(move)
    before = town.towers[plot], town.towers[other]
    town.towers[plot], town.towers[other] = rules.towers_after(town, move)
    town.runs[mover] = run % rules.RAZING_RUN
    following = mover if move == rules.AGAIN else (mover + 1) % town.players
    _judge(judge, town, facts, session, following)
    town.towers[plot], town.towers[other] = before
    town.runs[mover] = run


@compiled
def _judge(judge, town, facts, session, mover):
    """Sets `judge.chances` from the town's towers and runs alone. Returns the shared inputs."""
    put(session.quarry, 0, town.bag)
    last_chance = won = False
    for seat in range(town.players):
        wait = (seat - mover) % town.players
        key, finished = hashed(1 + wait, town.runs[seat] << 8), 0
        for tower in town.towers[seat * town.plots : (seat + 1) * town.plots]:
            key = hashed(key, tower)
            finished += level_of(tower) == town.height
            while tower != EMPTY:
                session.quarry[colour_of(top_die(tower))] -= 1
                tower = lowered(tower)
        last_chance |= finished >= town.goal
        won |= finished >= town.goal and seat == mover
        if not knows(judge, key):
            width = seat_inputs(judge.inputs, town, facts, seat, wait, town.runs[seat])
            learn_seat(judge, key, width)
        seat_at(judge, seat, key)
    common = shared(session.quarry[0], session.quarry[1], session.quarry[2], last_chance)
    if won:
        judge.chances[:] = 0
        judge.chances[mover] = 1
    else:
        share_out(judge, town.players, common)
    return common
