import pytest

import torreon
from benchmarks._matches import interval, match
from tests.bots.hard.variants import VARIANTS, positions, three_towers, towers
from torreon.bots import considered, policy_for
from torreon.bots.hard import evaluator_for, search
from torreon.bots.hard.odds import ONE
from torreon.games.three_towers.bots.solitaire import Solitaire
from torreon.games.towers.bots.army_limit import army_limit, judged_limit


def choice(game, text):
    return str(torreon.bot("hard", game).choose(game.parse(text)))


@pytest.mark.parametrize("game", VARIANTS, ids=repr)
def test_a_choice_is_legal_and_depends_on_the_position_alone(game):
    states = [state for state in positions(game, "random", 200) if state.moves()][::7]
    first = [torreon.bot("hard", game, seed=1).choose(state) for state in states]
    evaluator_for.cache_clear()
    again = [torreon.bot("hard", game, seed=2).choose(state) for state in reversed(states)]

    assert states
    assert first == again[::-1]
    for state, move in zip(states, first, strict=True):
        assert move in considered(state)
        assert set(considered(state)) <= set(state.moves())


@pytest.mark.parametrize("game", [three_towers(), three_towers(zombie=True, stone=40)], ids=repr)
@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("1.2.6,1.3.6,2.3/1.2.6,1.2.6,1.2 1 0,0 4", "build 1c"),
        ("1.2.6,2.3.6,1/1.2.6,1.3,2 1 0,0 5", "pass"),
        ("1.2,-,-/1.2.6,1.3.6,1.4.5 1 1,0 6", "blast 2c"),
        ("1.2,-,-/1.2.6,1.3.6,1.4.6 1 2,0 6", "again"),
        ("1.2,-,-/1.2.6,1.3.6,1.4.6 1 3,0 6", "raze 2a"),
    ],
)
def test_plain_tactics(game, text, best):
    assert choice(game, text) == best


def test_it_stops_the_rival_who_is_about_to_win():
    text = "1,-,-/1.2,1.3,1.2/1.2.6,1.3.6,1.2.4 1 1,0,0 6"
    assert choice(three_towers(players=3), text) == "blast 3c"


def test_it_builds_no_dead_end():
    assert choice(three_towers(dead_ends=True), "-,-,-/-,-,- 1 0,0 5") == "pass"


def test_it_frees_stone_from_a_deadlock():
    game = three_towers(stone=9)
    assert choice(game, "1.2,1.2,1/1.2,1.2,- 1 1,0 6").startswith("blast")


def test_it_finishes_where_the_quarry_keeps_running_out():
    game = three_towers(players=4, sides=3, towers=4, plots=6)
    assert all(positions(game, "hard", 1500, number)[-1].winner for number in range(12))


@pytest.mark.parametrize(("rival", "may_hoard"), [("1,1,-,-,-", False), ("1,1,1,1,-", True)])
def test_it_ties_up_scarce_stone_only_behind_a_rival_who_does(rival, may_hoard):
    game = three_towers(towers=1, plots=5, stone=10)
    state = game.parse(f"1.2,1,-,-,-/{rival} 1 0,0 1")
    choices = evaluator_for(game).finisher().choices(state)
    assert any(move.verb == "build" for move in choices) == may_hoard


@pytest.mark.parametrize("game", [towers(), towers(supply=500), towers(dice=2)], ids=repr)
def test_a_large_army_only_attacks(game):
    assert choice(game, "12,1,1/300,1,1 1 choose") == "reinforce 0"


@pytest.mark.parametrize(
    ("game", "own", "judged"),
    [
        (towers(), 11, 11),
        (towers(supply=20), 20, 20),
        (towers(supply=20, players=3), 11, 11),
        (towers(supply=31), 11, 11),
        (towers(dice=2, markers=8, supply=8), 8, 8),
        (towers(dice=2, supply=14), 4, 14),
    ],
    ids=repr,
)
def test_it_fills_a_supply_only_where_the_game_still_ends(game, own, judged):
    assert (army_limit(game), judged_limit(game)) == (own, judged)


def test_it_finishes_where_perfect_play_takes_thousands_of_rounds():
    assert positions(towers(dice=2, supply=20), "hard", 1500)[-1].winner


def test_a_last_tower_is_rebuilt():
    assert choice(towers(), "1,0,0/8,1,1 1 choose") == "reinforce 3"


def test_a_lone_die_aims_where_it_can_topple_a_tower():
    assert choice(towers(), "8,1,1/8,1,1 1 aim:1") == "attack 2b"


def test_the_search_stops_at_its_count_of_nodes(monkeypatch):
    game = towers(players=3, towers=2)
    state = game.parse("5,1/8,1/8,1 1 choose")

    def nodes():
        looking = search.Search(evaluator_for(game))
        assert looking.best(state, 1) in state.moves()
        return looking.nodes

    budget, counted = search.NODE_BUDGET // game.players, nodes()
    monkeypatch.setattr(search, "NODE_BUDGET", 10**9)
    assert counted < 1.3 * budget < nodes()


def test_on_a_full_table_only_the_most_promising_swaps_are_judged():
    game = three_towers(players=6, swap="any")
    state = game.parse("/".join(["4,2,2", *["3,2,3"] * 4, "3,2,1"]) + " 1 1,0,0,0,0,0 6")
    assert len(considered(state)) < len(state.moves()) / 2
    assert str(torreon.bot("hard", game).choose(state)) == "swap 1a 6c"


def test_rolls_needed_for_a_last_die():
    game = three_towers()
    needs_a_six, *_ = game.parse("1.5,-,-/-,-,- 1 0,0 -").burghs[0]
    assert Solitaire(game).rolls((needs_a_six,)) == 6 * ONE


@pytest.mark.parametrize("rival", ["easy", "medium", "hard"])
def test_published_towers_ends(rival):
    game = towers()
    result = match(game, policy_for("hard", game), policy_for(rival, game), 8, judge=None)
    assert result.wins + result.losses == 16


@pytest.mark.parametrize(
    ("game", "deals"), [(towers(), 25), (towers(players=3), 6), (three_towers(), 50)], ids=repr
)
def test_it_beats_medium(game, deals):
    result = match(game, policy_for("hard", game), policy_for("medium", game), deals)
    score, margin = interval(result.scores)
    assert score - margin > 1 / game.players
