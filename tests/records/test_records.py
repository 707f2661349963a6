import json
import random
from dataclasses import replace

import pytest

import torreon
from tests.records.samples import RECORDS, SPELLINGS, altered, text
from torreon import IllegalStepError, NotationError, PositionError, RecordError, SettingsError
from torreon.engine import all_games
from torreon.records import (
    MAX_RECORD_BYTES,
    MAX_STEPS,
    Participant,
    Record,
    Result,
    Resumption,
    read_record,
)

PRESETS = [(name, preset) for name, kind in all_games().items() for preset in kind.presets]


@pytest.mark.parametrize("name", RECORDS)
def test_format_1_is_read_and_written_unchanged(name):
    assert read_record(text(name)).to_bytes() == text(name).encode()


def test_an_unfinished_game_keeps_its_players_and_seed():
    record = read_record(text("unfinished.json"))
    assert record.players == (Participant("Ana"), Participant(bot="medium"))
    assert record.resumption == Resumption(seed=3)
    assert (record.result, record.proof) == (None, None)


@pytest.mark.parametrize(("name", "preset"), PRESETS)
def test_random_games_round_trip(name, preset):
    luck, steps = random.Random(1), []
    start = state = torreon.load(name, preset).start()
    while state.winner is None and len(steps) < 150:
        steps.append(state.roll(luck) if state.rolling else luck.choice(state.moves()))
        state = state.after(steps[-1])
    record = Record(start, tuple(steps), state.winner and Result((state.winner,), "won"))
    assert read_record(record.to_bytes()) == record
    assert record.end() == state


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("name", RECORDS)
def test_any_spelling_reads_as_the_clean_file(name, spelling):
    clean, read = read_record(text(name)), read_record(SPELLINGS[spelling](text(name)))
    assert replace(read, players=clean.players) == clean
    for found, wanted in zip(read.players, clean.players, strict=True):
        assert (str(found.name).lower(), found.bot) == (str(wanted.name).lower(), wanted.bot)


@pytest.mark.parametrize("spell", [float, str])
def test_whole_numbers_may_have_a_point_or_quotes(spell):
    fields = json.loads(text("three-towers.json"), parse_int=spell)
    assert read_record(json.dumps(fields)) == read_record(text("three-towers.json"))


def test_rules_may_be_left_out_and_other_keys_are_passed_over():
    record = read_record('{"format": 1, "game": "towers", "steps": [], "event": "club night"}')
    assert record == Record(torreon.load("towers").start())


def test_a_record_cut_off_anywhere_says_so():
    whole = text("three-towers.json").rstrip()
    for length in range(1, len(whole)):
        with pytest.raises(RecordError, match="cut off"):
            read_record(whole[:length])


def test_a_record_cut_inside_a_character_says_so():
    with pytest.raises(RecordError, match="cut off"):
        read_record(text("towers.json").encode("utf-16")[:101])


@pytest.mark.parametrize(
    ("changes", "error", "cause"),
    [
        ({"format": 2, "steps": 7}, RecordError, "format 2.*Update Torreón"),
        ({"format": 0}, RecordError, "“format” must hold a format number"),
        ({"format": None}, RecordError, "not “null”"),
        ({"format": 1.5}, RecordError, "not “1.5”"),
        ({"game": "tree-towers"}, SettingsError, "Did you mean “three-towers”"),
        ({"rules": {"sides": 21}}, SettingsError, "sides.*from 3 to 20"),
        ({"start": "3.2,-,-/-,-,- 1 0,0 -"}, PositionError, "impossible"),
        ({"steps": "roll 3"}, RecordError, "“steps” must hold a list"),
        ({"steps": ["roll 7"]}, IllegalStepError, "^Step 1: .*no face 7"),
        ({"steps": ["roll 3", "biuld 1a"]}, NotationError, "^Step 2: .*mean “build”"),
        ({"steps": ["roll 3", "pass", 4]}, NotationError, "^Step 3: "),
        ({"players": ["Ana"]}, RecordError, "Players listed: 1"),
        ({"players": ["x" * 41, "y"]}, RecordError, "at most 40"),
        ({"result": {"winners": [1], "reason": "won"}}, RecordError, "does not agree"),
        ({"result": {"winners": [3], "reason": "resigned"}}, RecordError, "does not agree"),
        ({"sitting": {"dice": "real"}}, RecordError, "“seed” is missing"),
    ],
)
def test_a_fault_is_named(changes, error, cause):
    with pytest.raises(error, match=cause):
        read_record(altered("unfinished.json", **changes))


def test_a_step_after_the_end_is_named():
    steps = json.loads(text("three-towers.json"))["steps"]
    with pytest.raises(IllegalStepError, match=r"^Step 13: .*The game is over"):
        read_record(altered("three-towers.json", steps=[*steps, "roll 1"]))


BROKEN = {
    "empty": b" \n",
    "Save the file as UTF-8": b'{"name": "\xf1"}',
    "not a saved game": b"[]",
    "a record is a JSON object": b'["steps"]',
    "line 2, column 1.*Look near “.*1, }”": b'{"format": 1,\n}',
    "appears twice": b'{"format": 1, "Format": 1}',
    "no key “rule”. Did you mean “rules”": b'{"format": 1, "game": "towers", "rule": {}}',
    "too long to read": b'{"format": ' + b"1" * 5000 + b"}",
    "more than 20 deep": b"{" * 1_000_000,
    "limit of 8000 kB": b" " * (MAX_RECORD_BYTES + 1),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_what_is_no_record_is_refused(cause):
    with pytest.raises(RecordError, match=cause):
        read_record(BROKEN[cause])


def test_too_many_steps_are_refused_before_any_is_read():
    with pytest.raises(RecordError, match=f"at most {MAX_STEPS} steps"):
        read_record(altered("unfinished.json", steps=[0] * (MAX_STEPS + 1)))


def test_brackets_in_a_name_are_not_nesting():
    record = read_record(altered("unfinished.json", players=["[" * 30, "\x1b[2J\ud800"]))
    assert [player.name for player in record.players] == ["[" * 30, "\\x1b[2J\\ud800"]
