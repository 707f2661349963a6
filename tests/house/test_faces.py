"""House rules at the command line, at a table and on paper."""

import io
import json

import pytest
from pypdf import PdfReader

import torreon
from tests.house.rules import DESCENDING, KEEP
from torreon.bots.hard.learnt import UNLEARNT
from torreon.cli import main
from torreon.engine.house import registry
from torreon.house import three_towers
from torreon.kit import Order, make_kit
from torreon.records import read_record, verify
from torreon.table import BOT, Opening, Table, decide, due, open_table, view

pytestmark = pytest.mark.slow

LATE_FAULT = """from torreon.house.three_towers import Rule
class Late(Rule):
    name = "late"
    text = "Fails once a tower is finished."
    def after(self, state, step):
        after = super().after(state, step)
        assert not any(after.tower(place).finished for place in after.places(1))
        return after
"""
SALLY = """from torreon.house.three_towers import Rule
class Sally(Rule):
    name, text, verbs = "sally", "Any die may be spent on a sortie.", ("salir",)
    def moves(self, state):
        return [*super().moves(state), self.move("salir")]
    def after(self, state, step):
        return super().after(state, self.move("pass") if str(step) == "salir" else step)
    def narration(self, state, step):
        return "They sally out." if str(step) == "salir" else None
"""


@pytest.fixture
def run(capsys, monkeypatch):
    def command(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main([*map(str, words), "--lang", "en"])
        said = capsys.readouterr()
        return status, " ".join((said.out + said.err).split())

    return command


def table_of(game, house, seats, **opening):
    opened = open_table(Opening(game, {"house": house}, seats, **opening), "me", seed=1)
    return Table([opened])


def test_a_game_with_a_rule_from_a_file_replays_only_with_that_file(run, tmp_path, monkeypatch):
    monkeypatch.setenv("TORREON_HOME", str(tmp_path))
    saved = tmp_path / "game.json"
    rules = "--house", KEEP, "--house", "plunder"
    status, said = run("play", "towers", *rules, "--seats", "easy,medium", "--save", saved)
    assert status == 0
    assert "A player whose keep falls is out." in said
    assert "--house" in said.partition("torreon replay")[2]
    registry._added.clear()
    status, said = run("replay", saved)
    assert status == 2
    assert "“keep” is not loaded" in said
    assert run("replay", saved, "--house", KEEP)[0] == run("verify", saved, "--house", KEEP)[0] == 0
    monkeypatch.setattr("torreon.learning.self_play.train", lambda *_: UNLEARNT)
    assert run("review", saved, "--house", KEEP)[0] == 0
    assert "not played with" in run("replay", saved, "--house", "rebuild")[1]


def test_two_real_dice_are_typed_and_one_is_kept(run):
    game = "three-towers", "--house", "two-dice", "--seats", "human,human", "--real-dice"
    status, said = run("play", *game, typed="5 2\nhint\n2\na\n")
    assert status == 0
    assert "2 keep 2 Keep the 2 5 keep 5 Keep the 5" in said
    assert "%" in said.partition("Keep the 5")[2]
    assert "builds the 2 on plot A" in said


def test_a_verb_that_is_also_a_spanish_command_is_played(run, tmp_path):
    rule = tmp_path / "sally.py"
    rule.write_text(SALLY)
    game = "three-towers", "--house", rule, "--seats", "human,human", "--real-dice"
    assert "They sally out." in run("play", *game, typed="2\nsalir\n")[1]


def test_a_report_in_the_terminal_begins_with_its_doubts(run):
    _, said = run("simulate", "towers", "--house", "plunder", "--seats", "medium", "--games", 30)
    assert "have not learnt the house rules" in said.partition("Seat 1")[0]


def test_help_states_the_rules_that_overrule_it(run):
    _, said = run("play", "three-towers", "--house", DESCENDING, typed="help\n")
    assert "Towers run from high to low" in said.partition("rise from bottom to top")[2]


def test_a_fault_in_the_terminal_keeps_the_game_so_far(run, tmp_path, monkeypatch):
    monkeypatch.setenv("TORREON_HOME", str(tmp_path))
    rule = tmp_path / "late.py"
    rule.write_text(LATE_FAULT)
    game = "three-towers", "--house", rule, "--seats", "medium,medium", "--seed", 1
    status, said = run("play", *game)
    [saved] = tmp_path.glob("games/*.json")
    assert status == 2
    assert "line 7). It raised AssertionError. Position:" in said
    assert len(read_record(saved.read_bytes()).steps) >= 9


def test_the_flag_adds_to_a_variant_files_rules(run, tmp_path):
    variant = tmp_path / "mine.toml"
    variant.write_text('game = "three-towers"\nhouse = ["descending"]\n')
    status, said = run(
        "rules", "three-towers", "--variant", variant, "--house", DESCENDING, "--house", "steal"
    )
    assert status == 0
    assert "Descending · Home-made Towers run from high to low" in said
    assert "Steal · Our extension" in said


def test_a_table_never_stores_a_roll_at_which_a_rule_fails_and_says_why():
    class Broken(three_towers.Rule):
        name, text = "broken", "It fails."

        def after(self, state, step):
            return 1 / 0

    table = table_of("three-towers", registry.add_all(Broken), ["human", "human"])
    with pytest.raises(torreon.HouseRuleError):
        decide(table, "me", "roll")
    assert [notice["key"] for notice in view(table, "me")["notices"]] == ["house.fault"]
    assert view(table, "me")["stuck"]


def test_the_dice_of_a_table_with_two_zombie_dice_can_be_checked():
    rules = {"house": "two-dice", "zombie": True, "towers": 1}
    table = Table([open_table(Opening("three-towers", rules, ["easy", "medium"]), "me", seed=1)])
    while turn := due(table):
        table.apply(decide(table, BOT, turn.command()))
    assert verify(read_record(json.dumps(table.record().to_json()))) > 3


def test_the_kit_states_the_rules():
    game = torreon.load("three-towers", house=[DESCENDING, "steal"])
    pages = PdfReader(io.BytesIO(make_kit(Order(game)))).pages
    assert "Towers run from high to low" in pages[1].extract_text()


def test_the_lab_plays_a_files_rule_beside_the_plain_game():
    game = torreon.load("towers", house=[KEEP, "rebuild"], markers=4, supply=8)
    with_rule, plain = torreon.simulate(game, "medium", games=8, workers=1)
    assert with_rule["house"].startswith("keep@")
    assert plain["house"] is None
    assert with_rule["steps"] < plain["steps"]
    assert "rule_move_rebuild_share" in with_rule
