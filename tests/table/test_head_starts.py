"""Head starts at a table: they follow the player, and slide when it is kept even."""

import json

import pytest

import torreon
from torreon.records import Record
from torreon.site.host import Host
from torreon.table import Opening, Table, decide, lobby, open_table, view
from torreon.table.head_starts import evened

HOST = "host"


class Log:
    def __init__(self, **fields):
        self.events = [open_table(Opening(**fields), HOST)]
        self.table = Table(self.events)

    def send(self, *commands):
        for command in commands:
            self.events.append(decide(self.table, HOST, command))
            self.table.apply(self.events[-1])

    def steps(self, field="head_start"):
        return {player["name"]: player[field] for player in view(self.table)["players"]}

    @property
    def position(self):
        return view(self.table)["position"]


def test_a_head_start_follows_its_player_to_any_seat():
    log = Log(game="three-towers", names=["Ana", "Iker"], head_start=[2, 0], first=2)
    assert (log.steps(), log.position) == ({"Iker": 0, "Ana": 2}, "-,-,-/1,-,- 1 0,0 -")
    log.send("resign 1", "rematch")
    assert (log.steps(), log.position) == ({"Ana": 2, "Iker": 0}, "1,-,-/-,-,- 1 0,0 -")


def test_keeping_it_even_says_the_next_head_start_and_then_gives_it():
    log = Log(game="towers", names=["Ana", "Iker"], head_start=[1, 0], keep_it_even=True)
    log.send("resign 2")
    assert (log.steps()["Ana"], log.steps("next_head_start")) == (1, {"Ana": 0, "Iker": 0})
    log.send("rematch", "resign 1")
    assert log.steps("next_head_start") == {"Ana": 0, "Iker": 1}
    log.send("rematch")
    assert (log.steps(), log.position) == ({"Ana": 0, "Iker": 1}, "1,1,1/1,1,1 1 setup:5")
    assert view(Table(json.loads(json.dumps(log.events)))) == view(log.table)


@pytest.mark.parametrize(
    ("before", "winners", "after"),
    [
        ((0, 0, 0), [1], (0, 1, 1)),
        ((0, 1, 1), [2], (0, 0, 1)),
        ((0, 2, 1), [1, 2], (0, 2, 2)),
        ((0, 6, 2), [1], (0, 6, 3)),
        ((0, 2, 1), [1, 2, 3], (0, 2, 1)),
        ((0, 2, 1), [], (0, 2, 1)),
    ],
)
def test_the_slide_among_three(before, winners, after):
    assert evened(torreon.load("towers", players=3), before, winners) == after


def test_the_slide_stops_where_the_quarry_does():
    game, head_start = torreon.load("three-towers", players=4, stone=13), (0, 0, 0, 0)
    for _ in range(game.most_head_start):
        head_start = evened(game, head_start, [1])
    assert 0 < head_start[1] < game.most_head_start
    game.start(head_start)


def test_a_record_that_began_with_a_head_start_passes_it_on():
    log = Log(record=Record(torreon.load("towers").start((0, 4))), names=["Ana", "Iker"])
    log.send("resign", "rematch")
    assert (log.steps(), log.position) == ({"Iker": 4, "Ana": 0}, "1,1,1/1,1,0 1 setup:7:2")


def test_a_head_start_and_another_start_exclude_each_other():
    start = torreon.load("towers").start()
    for other in ({"start": str(start)}, {"record": Record(start)}):
        with pytest.raises(torreon.SettingsError, match="not both"):
            Log(game="towers", head_start=[1, 0], **other)


def test_the_lobby_reads_a_link_and_pictures_the_start():
    found = lobby.variant("towers", {"supply": "10", "head_start": "2,0"})
    assert (found["head_start"], found["most_head_start"]) == ([2, 0], 6)
    assert found["start"]["position"] == "8,1,1/4,1,1 1 choose"
    fitted = lobby.variant("towers", {"players": 3, "head_start": [9, 1]}, fit=True)
    assert fitted["head_start"] == [6, 1, 0]
    with pytest.raises(torreon.SettingsError, match="room for 6 steps"):
        lobby.variant("towers", {"head_start": "9,0"})


def test_the_static_site_opens_a_table_with_a_head_start():
    given = {"game": "three-towers", "head_start": [0, 1], "keep_it_even": True}
    opened = json.loads(Host().answer(json.dumps({"route": "tables", "given": given})))["answer"]
    assert (opened["start"], opened["keep_it_even"]) == ("-,-,-/3,-,- 1 0,0 -", True)
