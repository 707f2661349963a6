"""Rules are found by name, only the user's own word runs a file, and faults say where they are."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import torreon
from tests.house.rules import DESCENDING, KEEP
from torreon.engine import find_game
from torreon.engine.house import registry
from torreon.language import catalogue
from torreon.records import Record, read_record, read_variant, variant_text
from torreon.table import lobby

FIXTURES = Path(__file__).parents[1] / "records" / "fixtures"
HEAD = """from torreon.house.three_towers import Die, Roll, Rule
class Mine(Rule):
    name = "mine"
    text = "Mine."
"""


@pytest.fixture
def rule_file(tmp_path):
    def write(body, head=HEAD):
        path = tmp_path / "mine.py"
        path.write_text(head + "".join(f"    {line}\n" for line in body.splitlines()), "utf-8")
        return path

    return write


def test_a_plain_game_has_no_trace_of_house_rules():
    game = torreon.load("towers", house=[])
    assert game == torreon.load("towers")
    assert "house" not in game.settings
    assert type(game.start()).__name__ == "TowersState"


def test_order_case_and_repeats_make_no_difference():
    game = torreon.load("three-towers", house=["Two_Dice", "steal", "steal"])
    assert game == torreon.load("three-towers", house="steal,two-dice")
    assert game.settings["house"] == "steal,two-dice"
    assert game != torreon.load("three-towers")


def test_a_variant_file_lists_names():
    game = torreon.load("towers", house=["plunder", KEEP], supply=12)
    assert variant_text(game) == 'game = "towers"\nsupply = 12\nhouse = ["keep", "plunder"]\n'
    assert read_variant(variant_text(game)).game() == game


def test_the_stored_formats_open():
    record = read_record((FIXTURES / "house-rules.json").read_bytes())
    assert record.result.winners == (record.end().winner,)
    assert {"keep", "steal"} <= {str(step).split()[0] for step in record.steps}
    # A record keeps its rules, and a variant file follows the corrected standard.
    variant = read_variant((FIXTURES / "house-rules.toml").read_bytes()).game()
    assert record.game.changes() == {**variant.changes(), "dead_ends": False}


def test_nothing_stored_or_sent_runs_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("trap.py").write_text("open('sprung', 'w').close()")
    for named in ("trap", "trap.py", str(tmp_path / "trap.py"), "trap@12345678", "trap:Rule"):
        record = {"format": 1, "game": "towers", "rules": {"house": [named]}, "steps": []}
        variant = f'game = "towers"\nhouse = [{json.dumps(named)}]'
        with pytest.raises(torreon.SettingsError, match="house rule"):
            read_record(json.dumps(record))
        with pytest.raises(torreon.SettingsError, match="house rule"):
            read_variant(variant).game()
        with pytest.raises(torreon.SettingsError, match="house rule"):
            lobby.variant("towers", {"house": named})
    assert not Path("sprung").exists()


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("two-dic", "Did you mean “two-dice”"),
        ("plunder", "is for towers, not three-towers"),
        ("absent.py", "absent.py"),
        (7, "must be a list"),
        ([DESCENDING, "equal"], r"cannot be combined: each replaces fits\(\)"),
    ],
)
def test_a_wrong_name_is_explained(given, said):
    with pytest.raises(torreon.SettingsError, match=said):
        torreon.load("three-towers", house=given)


def test_a_record_notices_a_missing_or_changed_rule_but_not_a_new_comment(rule_file):
    saved = Record(torreon.load("three-towers", house=rule_file("limit = 1")).start()).to_bytes()
    registry._added.clear()
    with pytest.raises(
        torreon.SettingsError, match=r"“mine” is not loaded.*--house FILE\.py"
    ) as no:
        read_record(saved)
    assert re.search("“mine”[^-@]*$", catalogue("en").say(no.value.reason))
    registry.add_file(rule_file("limit = 2"))
    with pytest.raises(torreon.SettingsError, match="“mine” has changed") as no:
        read_record(saved)
    assert re.search("“mine”[^-@]*$", catalogue("en").say(no.value.reason))
    registry.add_file(rule_file("# A thought.\n\nlimit = 1"))
    assert read_record(saved).game.house


def test_new_wording_locks_no_game(rule_file):
    label = "def label(self, state, move):\n    return {!r}"
    first = torreon.load("three-towers", house=rule_file(label.format("Lepa")))
    registry._added.clear()
    reworded = HEAD.replace('"Mine."', '(\n        "Año tras año, "\n        "mine."\n    )')
    registry.add_file(rule_file(label.format("Leap"), head=reworded))
    assert read_record(Record(first.start()).to_bytes()).game == first


def test_a_game_under_a_worded_digest_opens_with_its_file_even_if_the_rule_counts(rule_file):
    body = (
        "def after(self, state, step):\n    self.last = step\n    return super().after(state, step)"
    )
    registry.add_file(rule_file(body))
    stored = {"format": 1, "game": "three-towers", "rules": {"house": "mine@474440f4"}}
    record = read_record(json.dumps({**stored, "steps": ["roll 1", "build 1a"]}))
    assert (len(record.steps), record.game.settings["house"]) == (2, "mine@474440f4")
    assert record.game.changes() == {"house": "mine"}


def test_a_rule_may_import_a_file_beside_it(rule_file, tmp_path):
    (tmp_path / "beside_the_rule.py").write_text("DICE = 3")
    path = rule_file(
        "def dice(self, state):\n    return DICE", f"from beside_the_rule import DICE\n{HEAD}"
    )
    assert torreon.load("three-towers", house=path).start().thrown == 3


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_file_in_another_encoding_is_explained(tmp_path, encoding):
    (tmp_path / "mine.py").write_text(HEAD.replace("Mine.", "Mía."), encoding=encoding)
    with pytest.raises(torreon.HouseRuleError, match="Save the file as UTF-8"):
        torreon.load("three-towers", house=tmp_path / "mine.py")


@pytest.mark.parametrize(
    ("body", "line", "said"),
    [
        ("def moves(self, state):\n    x = 1\n    return x / 0", 7, "ZeroDivisionError"),
        ("def moves(self, state):\n    return []", 5, "leaves no move"),
        ("def moves(self, state):\n    return ['pass']", 5, "a list of moves"),
        ("def after(self, state, step):\n    super().after(state, step)", 5, "returned “None”"),
        ("def after(self, state, step):\n    raise SystemExit", 6, "SystemExit"),
        ("def after(self, state, step):\n    return state.after(step)", 6, "RecursionError"),
        (
            "def fits(self, below, value):\n    return not below or below[9]",
            6,
            r"fits\(\(1,\), 1\)",
        ),
        ("def dice(self, state):\n    return 0", 5, "from 1 to 8"),
        ("def winner(self, state):\n    return True", 5, "a seat or None"),
        (
            "def after(self, state, step):\n"
            "    for place in state.places(1) + state.places(2):\n"
            "        state = state.with_tower(place, [Die(1), Die(2), Die(3)])\n"
            "    return state",
            5,
            "dice do not add up",
        ),
        (
            "verbs = ['leap']\ndef moves(self, state):\n    return [self.move('leap')]",
            6,
            "does not say what that does",
        ),
    ],
)
def test_a_fault_names_its_file_line_and_position(rule_file, body, line, said):
    path = rule_file(body)

    def first_turn():
        state = torreon.load("three-towers", house=path).start().after("roll 1")
        state.after(state.moves()[0])

    with pytest.raises(torreon.HouseRuleError, match=said) as caught:
        first_turn()
    assert f"({path.name}, line {line})" in str(caught.value)
    assert "Position: -,-,-/-,-,- 1 0,0" in str(caught.value)


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("def broken(:", "Line 5: It raised SyntaxError"),
        ("import no_such_module", "Line 5: It raised ModuleNotFoundError"),
        ("name = 'My Rule'", "needs a name"),
        ("name = 'steal'", "built-in"),
        ("text = None", "needs a text"),
        ("verbs = 'leap'", "must be a list"),
        ("verbs = ['undo']", "already a move or a command"),
        ("verbs = ['leap far']", "not an example of a move"),
        ("verbs = ['steal 1a']", "both add the move “steal”"),
        ("clashes = ['steal']", "“mine” and “steal” cannot be combined"),
    ],
)
def test_a_badly_declared_rule_is_explained(rule_file, body, said):
    with pytest.raises(torreon.TorreonError, match=said):
        torreon.load("three-towers", house=[rule_file(body), "steal"])


def test_a_file_without_a_rule_is_explained(rule_file):
    with pytest.raises(torreon.HouseRuleError, match="It defines 0"):
        torreon.load("three-towers", house=rule_file("", head="x = 1\n"))


def test_another_process_gets_the_rule_as_it_was_loaded(rule_file):
    import pickle

    path = rule_file("def dice(self, state):\n    return 3")
    pickled = pickle.dumps(torreon.load("three-towers", house=path).start())
    path.unlink()
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).thrown)"
    done = subprocess.run([sys.executable, "-c", code], input=pickled, capture_output=True)
    assert done.stdout.strip() == b"3", done.stderr


def test_a_request_may_give_a_list():
    assert find_game("towers")({"house": ["rebuild", "plunder"]}).changes() == {
        "house": "plunder,rebuild"
    }
