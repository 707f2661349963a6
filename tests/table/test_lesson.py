import json
import random

import pytest

from tests.games.rulebook.variants import PRESETS
from torreon import TorreonError
from torreon.games import GAMES
from torreon.games.rulebook import rulebook
from torreon.language import LANGUAGES, catalogue
from torreon.table.lesson import lesson
from torreon.table.rules_page import rules_page


def follow(name, seed=0):
    """Every moment of the lesson with the command that follows it, choosing at random if free."""
    chance, commands, moments = random.Random(seed), [], []
    while True:
        moment = lesson(name, commands)
        view = moment["view"]
        if view["ending"]:
            return [*moments, (moment, None)]
        commands.append(moment["rival"] or chance.choice(view["moves"] or ["roll"]))
        moments.append((moment, commands[-1]))


@pytest.mark.parametrize("name", GAMES)
def test_the_learner_makes_every_kind_of_move_and_wins(name):
    *moments, (end, _) = follow(name)
    made = {command.split()[0] for moment, command in moments if moment["view"]["turn"]}
    assert made == {"roll", *GAMES[name].verbs}
    assert (end["view"]["winner"], end["progress"], end["rival"]) == (1, 1, None)
    assert all(moment["view"]["turn"] != bool(moment["rival"]) for moment, _ in moments)


@pytest.mark.parametrize("name", GAMES)
def test_the_guide_has_words_for_every_moment_and_uses_them_all(name):
    said = {moment["guide"]["key"] for moment, _ in follow(name)}
    for language in LANGUAGES:
        keys = catalogue(language).entries
        assert said == {key for key in keys if key.startswith(f"{name}.lesson.")}


def test_the_guide_speaks_of_what_is_on_the_board():
    boards = {}
    for moment, _ in follow("three-towers"):
        boards.setdefault(moment["guide"]["key"].rpartition(".")[2], moment["view"]["board"])
    assert boards["last_chance"]["last_chance"]
    assert boards["blast"]["borrowed"]
    assert boards["two_in_a_row"]["burghs"][0]["run"] == 2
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
    with pytest.raises(TorreonError, match="follow the guide"):
        lesson("three-towers", commands)


def test_the_learner_cannot_slip_in_a_roll_of_their_own():
    commands = [command for _, command in follow("three-towers")]
    with pytest.raises(TorreonError, match="follow the guide"):
        lesson("three-towers", [*commands[: commands.index("again")], "again; roll 6"])


def test_nothing_follows_the_end():
    commands = [command for _, command in follow("three-towers")[:-1]]
    with pytest.raises(TorreonError, match="follow the guide"):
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
