"""Each figure in a sentence is worked out again, by playing the rolls through the engine."""

import re
from fractions import Fraction

import torreon
from tests.coach.games import decisions
from torreon.engine import Place
from torreon.games.towers.coach.reasons import describe_series, why
from torreon.language import LANGUAGES, catalogue

PREFIX = "coach.why.towers."
VARIANTS = (
    {},
    {"supply": 10},
    {"players": 3, "markers": 4, "supply": 6},
    {"dice": 5, "defence": 1, "towers": 2},
    {"dice": 1, "markers": 3, "towers": 1},
)


def says_chance(said, chance):
    percent = int(re.search(r"\d+", catalogue().say(said))[0])
    return {
        "format.percent": abs(chance * 100 - percent) <= 0.5
        and (percent in (0, 100)) == (chance in (0, 1)),
        "coach.percent.under": 0 < chance * 100 < percent,
        "coach.percent.over": percent < chance * 100 < 100,
    }[said.key]


def says_amount(said, amount):
    return abs(Fraction(catalogue().say(said)) - amount) <= 0.05


def expected(state, measure):
    return sum(odds * measure(after) for after, odds in state.chances().items())


def attack_on(game, markers, dice=None):
    """The chances that an attack does damage and that it topples, and the markers that it takes."""
    duel = torreon.load("towers", towers=1, dice=game.dice, defence=game.defence)
    state = duel.parse(f"1/{markers} 1 attack:{dice or game.dice}:2a")
    lost = lambda after: markers - after.markers(Place(2, 0))  # noqa: E731
    hits, topples = (expected(state, lambda after, n=n: lost(after) >= n) for n in (1, markers))
    return {"hit": hits, "fall": topples, "damage": expected(state, lost)}


def standing(state, own):
    places = [place for row in state.game.places for place in row if state.markers(place)]
    return [state.markers(place) for place in places if (place.seat == state.seat) == own]


def check_split(state, move, claim, said):
    game, after = state.game, state.after(move)
    rivals, own = standing(state, own=False), standing(state, own=True)
    if "gain" in said:
        assert says_amount(said["gain"], expected(after, lambda gained: gained.left))
    if claim in ("no_room", "full"):
        assert not expected(state.after("reinforce 1"), lambda gained: gained.left)
    if claim in ("splits", "full", "all_out"):
        assert says_chance(said["chance"], attack_on(game, 1, game.dice - move.number)["hit"])
    if claim in ("rebuilds", "in_danger"):
        assert all(gained.left and not gained.dice for gained in after.chances())
    if claim == "in_danger":
        (last,) = own
        assert says_chance(said["chance"], attack_on(game, last)["fall"])
    if claim == "all_out":
        assert says_amount(said["damage"], attack_on(game, max(rivals))["damage"])
    if claim == "may_win":
        (target,) = after.moves()
        winning = expected(after.after(target), lambda end: end.winner == state.seat)
        assert says_chance(said["chance"], winning)


def check_add(state, move, claim, said):
    place, after = move.places[0], state.after(move)
    falls = [attack_on(state.game, when.markers(place))["fall"] for when in (state, after)]
    assert said["letter"] == place.letter.upper()
    if claim == "keeps_decoy":
        assert 1 in after.armies[state.seat - 1]
    elif claim == "out_of_reach":
        assert (said["count"], falls[1]) == (after.markers(place), 0)
    else:
        assert says_chance(said["before"], falls[0])
        assert says_chance(said["after"], falls[1])


def check_attack(state, move, claim, said):
    def damage(attack):
        place = attack.places[0]
        return state.markers(place) - expected(state.after(attack), lambda end: end.markers(place))

    place, after = move.places[0], state.after(move)
    falling = expected(after, lambda end: not end.markers(place))
    if "damage" in said:
        assert says_amount(said["damage"], damage(move))
    if "chance" in said:
        assert says_chance(said["chance"], falling)
    if claim == "knocks_out":
        out = said["who"].params["number"]
        assert expected(after, lambda end: end.is_out(out)) == falling > 0
    if claim == "wastes_least":
        assert damage(move) == max(map(damage, state.moves()))
    if claim == "wears_down":
        assert falling == 0


CHECKS = {"reinforce": check_split, "add": check_add, "attack": check_attack}


def test_every_sentence_is_true_and_every_one_is_tried():
    tried = set()
    for settings in VARIANTS:
        for state in decisions(torreon.load("towers", **settings), range(2), most_steps=120):
            for move in state.moves():
                said = why(state, move)
                assert all(catalogue(language).say(said).endswith(".") for language in LANGUAGES)
                CHECKS[move.verb](state, move, said.key.removeprefix(PREFIX), said.params)
                tried.add(said.key)
    tried.add(f"{PREFIX}fullest")  # It is said of a whole series, in the next test.
    assert tried == {key for key in catalogue("en").entries if key.startswith(PREFIX)}


def test_a_series_is_explained_by_its_fullest_tower():
    state = torreon.load("towers").parse("3,4,0/4,4,2 1 place:2:0")
    moves = [state.game.read_step("add 1b")] * 2
    _, said = describe_series(state, moves, state.after(moves[0]).after(moves[1]))
    assert (said.key, said.params["letter"], said.params["count"]) == (f"{PREFIX}fullest", "B", 6)
    assert says_chance(said.params["chance"], attack_on(state.game, 6)["fall"])


def test_figures_follow_the_language():
    state = torreon.load("towers").parse("8,1,1/4,3,3 1 choose")
    said = why(state, state.game.read_step("reinforce 1"))
    english, spanish = (catalogue(language).say(said) for language in ("en", "es"))
    assert "1.5 markers" in english
    assert "44%" in english
    assert "1,5 fichas" in spanish


def test_a_near_certainty_reads_as_spanish():
    game = torreon.load("towers", dice=5, defence=1)
    state = game.parse("2,2,2/2,2,2 1 place:1:0")
    _, fact = describe_series(state, state.moves()[:1], state.after("add 1a"))
    assert catalogue("es").say(fact).endswith("(probabilidad: más del 99\u00a0%).")
