import json
import random

import pytest

from tests.games.rulebook.variants import PRESETS
from torreon import TorreonError
from torreon.engine import all_games
from torreon.engine.rulebook import rulebook
from torreon.language import LANGUAGES, catalogue
from torreon.table.lesson import lesson, lesson_for
from torreon.table.rules_page import rules_page

CHAPTERS = [
    (name, chapter.name) for name, kind in all_games().items() for chapter in lesson_for(kind)
]


def follow_all(name):
    return [pair for game, chapter in CHAPTERS if game == name for pair in follow(name, chapter)]


def follow(name, chapter=None, seed=0):
    """Every moment of the lesson with the command that follows it, choosing at random if free."""
    chance, commands, moments = random.Random(seed), [], []
    while True:
        moment = lesson(name, commands, chapter)
        view = moment["view"]
        if view["ending"]:
            return [*moments, (moment, None)]
        commands.append(moment["rival"] or chance.choice(view["moves"] or ["roll"]))
        moments.append((moment, commands[-1]))


@pytest.mark.parametrize("name", all_games())
def test_the_learner_makes_every_kind_of_move_and_wins(name):
    *moments, (end, _) = follow_all(name)
    made = {command.split()[0] for moment, command in moments if moment["view"]["turn"]}
    assert made == {"roll", *all_games()[name].verbs}
    assert (end["view"]["winner"], end["progress"], end["rival"]) == (1, 1, None)
    assert all(moment["view"]["turn"] != bool(moment["rival"]) for moment, sent in moments if sent)


def test_the_three_towers_begins_with_one_tower_built_from_empty_plots_in_eight_taps():
    moments = [moment for moment, _ in follow("three-towers")]
    assert moments[0]["view"]["position"] == "-,-,-/-,-,- 1 0,0 -"
    assert sum(moment["view"]["turn"] for moment in moments) == 8
    assert moments[-1]["view"]["position"].startswith("1.3.5,2,-/")
    assert [chapter["name"] for chapter in moments[0]["chapters"]][:2] == ["build", "sixes"]


@pytest.mark.parametrize(("name", "chapter"), CHAPTERS)
def test_what_is_wanted_is_on_offer_and_its_towers_are_not_refused(name, chapter):
    for moment, _ in follow(name, chapter):
        view, wanted = moment["view"], moment["wanted"]
        assert bool(wanted) == view["turn"]
        if wanted and wanted != "roll":
            assert view["moves"]
            assert all(move.startswith(wanted) for move in view["moves"])
            assert not set(" ".join(view["moves"]).split()) & set(view["choices"]["refusals"])


def test_an_unknown_chapter_is_refused_with_the_known_ones():
    with pytest.raises(TorreonError, match=r"“seven”\. It has: build, sixes, dead_ends, rare"):
        lesson("three-towers", [], "seven")


@pytest.mark.parametrize("name", all_games())
def test_the_guide_has_words_for_every_moment_and_uses_them_all(name):
    said = {moment["guide"]["key"] for moment, sent in follow_all(name) if sent}
    for language in LANGUAGES:
        keys = catalogue(language).entries
        assert said == {key for key in keys if key.startswith(f"{name}.lesson.")}


def test_the_guide_speaks_of_what_is_on_the_board():
    boards = {}
    for moment, _ in follow("three-towers", "rare"):
        boards.setdefault(moment["guide"]["key"].rpartition(".")[2], moment["view"]["board"])
    assert boards["last_chance"]["last_chance"]
    assert boards["borrowed"]["borrowed"]
    assert boards["again"]["burghs"][0]["run"] == 2
    assert boards["raze"]["burghs"][0]["run"] == 3
    assert boards["raze"]["burghs"][1]["plots"][0]["secured"]
    assert boards["their_chance"]["burghs"][0]["complete"]


@pytest.mark.parametrize("tower", "abc")
def test_towers_can_be_won_with_every_marker_in_one_tower(tower):
    commands = []
    while not (moment := lesson("towers", commands))["view"]["ending"]:
        view = moment["view"]
        adds = "; ".join([f"add 1{tower}"] * view["board"]["left"])
        commands.append(moment["rival"] or adds or (view["moves"] or ["roll"])[0])
    assert moment["view"]["winner"] == 1


@pytest.mark.parametrize(
    "commands",
    [["build 1a"], ["roll 6"], ["roll", "pass"], ["roll", "roll"], ["roll", "resign"], ["", ""]],
)
def test_a_command_off_the_script_is_refused(commands):
    with pytest.raises(TorreonError, match="follow the hand"):
        lesson("three-towers", commands)


def test_the_learner_cannot_slip_in_a_roll_of_their_own():
    commands = [command for _, command in follow("three-towers", "rare")]
    with pytest.raises(TorreonError, match="follow the hand"):
        lesson("three-towers", [*commands[: commands.index("again")], "again; roll 6"], "rare")


def test_nothing_follows_the_end():
    commands = [command for _, command in follow("three-towers")[:-1]]
    with pytest.raises(TorreonError, match="follow the hand"):
        lesson("three-towers", [*commands, "roll"])


@pytest.mark.parametrize("game", PRESETS, ids=repr)
def test_the_rules_page_is_the_rulebook_in_json(game):
    page = json.loads(json.dumps(rules_page(game.name, game.changes())))
    shown = {rule["name"]: rule for chapter in page["chapters"] for rule in chapter["rules"]}
    book = rulebook(game).rules
    assert list(shown) == list(book)
    for name, rule in book.items():
        example = shown[name]["example"]
        assert example["after"]["position"] == str(rule.example.after)
        assert 1 <= len(example["focus"]) <= 3
