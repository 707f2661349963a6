"""Each sentence is held to what the engine does when the move and the next rolls are played."""

from functools import cache
from typing import NamedTuple

import torreon
from tests.coach.games import decisions
from torreon.engine import Place
from torreon.games.three_towers.coach.reasons import why
from torreon.language import LANGUAGES, catalogue

PREFIX = "coach.why.three-towers."
VARIANTS = (
    {},
    {"dead_ends": False, "sides": 4},
    {"zombie": True, "towers": 2},
    {"players": 3, "swap": "any", "sides": 4, "towers": 2, "plots": 3},
    {"sides": 8, "height": 4, "towers": 2},
)
RARE = (({}, "1.2.6,1.2,-/1.3.6,2,- 1 3,0 6"), ({}, "-,-,-/1.2.3,1.2.6,1.2.6 1 1,0 6"))


class Case(NamedTuple):
    state: object
    move: object
    after: object
    said: dict

    @property
    def place(self):
        """The place that the sentence names, or else the move's."""
        named = self.said.get("tower")
        if named is None and "letter" not in self.said:
            return self.move.places[0]
        seat = named.params["who"].params["number"] if named else self.state.seat
        return Place(seat, ord((named.params if named else self.said)["letter"]) - ord("A"))

    @property
    def who(self):
        return self.said["who"].params["number"]

    @property
    def values(self):
        said = self.said["values"].params
        if "first" in said:
            return set(range(said["first"], said["last"] + 1))
        return {*said.get("most", ()), said["last"]}

    @property
    def built(self):
        return self.state.after(f"build {self.place}")


def tower_takes(state, place):
    """The values that can be built on a lone copy of this tower, and still let it be finished."""
    settings = {**state.game.settings, "stone": 999, "plots": 2, "towers": 2, "players": 2}
    return sound_values(torreon.load("three-towers", **settings), str(state.tower(place)))


@cache
def sound_values(game, tower):
    rolls = game.parse(f"{tower},-/-,- 1 0,0 -").chances()
    built = [one.after("build 1a").burghs[0][0] for one in rolls if "build 1a" in texts(one)]
    return {one.top for one in built if one.finished or sound_values(game, str(one))}


def burgh_takes(state, seat):
    return set().union(*(tower_takes(state, place) for place in state.game.book.places[seat - 1]))


def texts(state):
    return [str(move) for move in state.moves()]


def builds(state):
    return [move for move in state.moves() if move.verb == "build"]


def buildable(state):
    sound = burgh_takes(state, state.seat)
    return [one.hand.value for one in state.chances() if builds(one) and one.hand.value in sound]


def finished(state, seat):
    return sum(len(tower.dice) == state.game.height for tower in state.burghs[seat - 1])


def heights(state):
    return [len(tower.dice) for burgh in state.burghs for tower in burgh]


def plain_rolls(state):
    return [rolled for rolled in state.chances() if rolled.hand.value < state.game.sides]


def completes(case):
    mover, state = case.state.seat, case.after
    while state.winner is None and state.seat != mover:
        assert all(texts(rolled) == ["pass"] for rolled in plain_rolls(state))
        state = plain_rolls(state)[0].after("pass")
    return state.winner == mover


def secures(case):
    sixes = [rolled for rolled in case.after.chances() if rolled.hand.value >= case.said["six"]]
    touching = {move.verb for six in sixes for move in six.moves() if case.place in move.places}
    secured = [state.tower(case.place).secured for state in (case.state, case.after)]
    return secured == [False, True] and touching <= {"raze"}


def most_useful(case):
    seat = case.state.seat
    others = [burgh_takes(case.state.after(move), seat) for move in builds(case.state)]
    return case.values == burgh_takes(case.after, seat) and len(case.values) == max(
        map(len, others)
    )


def top_change(case):
    return case.after.tower(case.place).top - case.state.tower(case.place).top


def blocked(state, place):
    return not state.tower(place).finished and not tower_takes(state, place)


def razes(case):
    whole = sum(heights(case.state)) - sum(heights(case.after)) == case.said["count"]
    return whole and not case.after.tower(case.place).dice


def third_six(case):
    rolls = [rolled for rolled in case.after.chances() if rolled not in plain_rolls(case.after)]
    return {rolled.runs[case.state.seat - 1] for rolled in rolls} == {3}


CLAIMS = {
    "loses": lambda case: case.after.winner == case.who != case.state.seat,
    "stops": lambda case: (
        finished(case.state, case.who) >= case.state.game.towers > finished(case.after, case.who)
    ),
    "completes": completes,
    "secures": secures,
    "finishes_secured": lambda case: secures(case) and not case.state.tower(case.place).finished,
    "last_die": lambda case: not any(map(builds, case.after.chances())),
    "finishes": lambda case: (
        case.after.tower(case.place).finished
        and finished(case.after, case.state.seat) == case.said["count"]
        and case.said["towers"] == case.state.game.towers
    ),
    "dead_end": lambda case: blocked(case.after, case.place),
    "gambles": lambda case: blocked(case.after, case.place) and case.state.game.swap != "both-own",
    "blocks": lambda case: blocked(case.after, case.place),
    "most_useful": most_useful,
    "grows": lambda case: case.values == tower_takes(case.after, case.place),
    "opens": lambda case: top_change(case) < 0 and CLAIMS["grows"](case),
    "narrows": lambda case: top_change(case) > 0 and CLAIMS["grows"](case),
    "same_heights": lambda case: heights(case.state) == heights(case.after),
    "unfinishes": lambda case: (
        finished(case.state, case.who) - 1 == finished(case.after, case.who) == case.said["count"]
    ),
    "sets_back": lambda case: (
        len(case.after.tower(case.place).dice) + case.said["count"] == case.state.game.height
        and case.said["count"] > 1
    ),
    "razes": razes,
    "razes_secured": lambda case: (
        razes(case) and [m for m in case.state.moves() if case.place in m.places] == [case.move]
    ),
    "third_six": third_six,
    "new_roll": lambda case: case.values == set(buildable(case.after)),
    "only_a_six": lambda case: not buildable(case.after),
    "wastes_six": lambda case: "again" in texts(case.state) and case.after.seat != case.state.seat,
    "waits_for_six": lambda case: (
        case.built.tower(case.place).finished and not case.built.tower(case.place).secured
    ),
    "avoids_dead_end": lambda case: blocked(case.built, case.place),
    "waits": lambda case: case.values == tower_takes(case.built, case.place),
}


def positions():
    for settings in VARIANTS:
        yield from decisions(torreon.load("three-towers", **settings), range(3), most_steps=250)
    for settings, text in RARE:
        yield torreon.load("three-towers", **settings).parse(text)


def test_every_sentence_is_true_and_every_one_is_tried():
    tried = set()
    for state in positions():
        for move in state.moves():
            said = why(state, move)
            assert all(catalogue(language).say(said).endswith(".") for language in LANGUAGES)
            if len(state.moves()) == 1:
                assert said.key.startswith("three-towers.notice.pass.")
                continue
            claim = said.key.removeprefix(PREFIX)
            assert CLAIMS[claim](Case(state, move, state.after(move), said.params)), (state, move)
            assert said.params.get("six", state.game.sides) == state.game.sides
            assert said.params.get("value", state.hand.value) == state.hand.value
            tried.add(said.key)
    assert tried == {key for key in catalogue("en").entries if key.startswith(PREFIX)}


def test_a_sentence_reads_well_in_both_languages():
    state = torreon.load("three-towers").parse("1.2.3,-,-/-,-,- 1 0,0 4")
    said = why(state, state.game.read_step("pass"))
    assert [catalogue(language).say(said) for language in ("en", "es")] == [
        "It waits for another die: on plot B, the 4 would have to be followed by 5.",
        "Espera otro dado: en el solar B, después del 4 haría falta un 5.",
    ]


def test_a_swap_that_blocks_a_tower_says_so_first():
    state = torreon.load("three-towers").parse("4.5.6,1.2.5,2/4.5,3,1.5 2 0,1 6")
    said = catalogue("en").say(why(state, state.game.read_step("swap 1c 2c")))
    assert said.startswith("It blocks ")
    assert "tower C" in said
