import json
import random
from contextlib import suppress

import pytest

from torreon import TorreonError
from torreon.server.sockets.messages import ViewChanges
from torreon.server.tables.views import Views
from torreon.table import Opening, Table, decide, join, open_table, view

OTHER_COMMANDS = ("undo", "accept", "decline", "draw", "rematch", "coach", "pace slow", "entropy 1")


@pytest.mark.parametrize(
    ("game", "rules"), [("three-towers", {"towers": 1}), ("towers", {"markers": 3, "supply": 4})]
)
def test_a_view_made_of_remembered_parts_is_the_tables_own(game, rules, monkeypatch):
    chance = random.Random(1)
    monkeypatch.setattr("secrets.token_hex", lambda size: chance.randbytes(size).hex())
    table = Table([open_table(Opening(game, rules, ["human", "open"]), "host")])
    views, kinds, seen = Views("id", table), set(), {}
    event = join(table, "guest", "Ñuño")
    while table.version < 1500:
        table.apply(event)
        views.follow([event])
        kinds.add(event["type"])
        for holder in ("host", "guest", None):
            expected = json.loads(json.dumps({"id": "id", **view(table, holder)}))
            assert json.loads(views.encode(views.of(holder))) == expected
            if parts := views.changes(holder, table.version - 1):
                before, changes = seen[holder], json.loads(views.encode(parts))
                log = (before["log"] + changes["log"])[-4:]
                assert {**before, **changes, "log": log} == expected
                assert changes.keys() == ViewChanges.__annotations__.keys()
                kinds.add("changes")
            assert views.changes(holder, table.version - 2) is None
            seen[holder] = expected
        event = None
        while event is None:
            moves = [str(move) for move in table.play.state.moves()] or ["roll"]
            command = chance.choice(OTHER_COMMANDS if chance.random() < 0.3 else moves)
            with suppress(TorreonError):
                event = decide(table, chance.choice(["host", "guest"]), command)
    assert kinds >= {"changes", "played", "undone", "ended", "rematched", "coached", "paced"}
