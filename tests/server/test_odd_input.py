"""Values that JSON allows and that a fuzzer of well-formed requests seldom reaches."""

import json

import pytest

from tests.support.client import http, ok, open_table, refused

ODD_VALUES = [
    '"\\ud800"',
    '"a\\u0000b"',
    '"²٣"',
    "NaN",
    "1e999",
    "9" * 4000,
    "9" * 5000,
    "[" * 900 + "]" * 900,
    "[" * 5000 + "]" * 5000,
    '{"\\ud800": []}',
]
OPENINGS = [
    '{"game": ODD}',
    '{"game": "towers", "rules": {"markers": ODD}}',
    '{"game": "towers", "rules": ODD}',
    '{"game": "three-towers", "rules": {"swap": ODD, "zombie": ODD}}',
    '{"game": "towers", "names": [ODD, null], "entropy": ODD}',
    '{"game": "towers", "seats": [ODD, "open"]}',
    '{"game": "towers", "first": ODD}',
    '{"game": "towers", "start": ODD}',
    '{"record": {"format": 1, "game": "towers", "steps": [ODD]}}',
    '{"record": {"format": 1, "game": "towers", "steps": [], "players": [ODD, ODD]}}',
]
MESSAGES = [
    '{"type": ODD}',
    '{"type": "reaction", "reaction": ODD}',
    '{"type": "command", "id": ODD, "version": 9, "command": "roll"}',
    '{"type": "command", "version": ODD, "command": "roll"}',
    '{"type": "command", "version": 1, "command": ODD}',
]


@pytest.mark.parametrize("odd", ODD_VALUES, ids=lambda odd: f"{odd[:9]}:{len(odd)}")
def test_an_odd_value_is_taken_or_refused_with_a_reason(server, odd):
    headers = {"Content-Type": "application/json"}
    for opening in OPENINGS:
        body = opening.replace("ODD", odd)
        answer = http().post(f"{server.url}/api/tables", content=body, headers=headers)
        assert answer.status_code in (200, 400, 422), opening
        if answer.is_success:
            assert http().get(f"{server.url}/api/tables/{answer.json()['id']}").is_success
        else:
            assert answer.json()["detail"]

    with open_table(server).socket() as socket:
        for message in MESSAGES:
            socket.connection.send(message.replace("ODD", odd))
            assert socket.receive("error")["status"] in (409, 422), message


def post_json(server, path, content):
    headers = {"Content-Type": "application/json"}
    return http().post(f"{server.url}/api/{path}", content=content, headers=headers)


def test_a_lone_surrogate_is_refused_by_name_and_a_pair_is_taken(server):
    host = open_table(server, seats=["human", "open"])
    join = f"tables/{host.id}/join"
    for path in ("tables", "variant", join):
        answer = post_json(server, path, '{"name": "\\ud83c"}')
        assert "lone surrogate" in refused(answer, 422, "invalid_json")
    with host.socket() as socket:
        socket.send(type="command", version=1, command="entropy \ud83c")
        assert "lone surrogate" in socket.receive("error")["detail"]
    ok(post_json(server, join, '{"name": "\\ud83c\\udfb2"}'))
    assert host.view()["players"][1]["name"] == "🎲"


def test_a_lone_surrogate_in_a_records_file_comes_back_as_plain_text(server):
    proof = {"commitment": "\ud800", "secret": "\ud800", "entropy": ["\ud800"]}
    file = json.dumps({"format": 1, "game": "towers", "steps": [], "proof": proof})
    assert ok(post_json(server, "files", file))["record"]["proof"]["secret"] == "\\ud800"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_as_windows_saves_it_is_read(server, encoding):
    body = '{"game": "towers"}'.encode(encoding)
    assert ok(post_json(server, "variant", body))["game"] == "towers"
    assert ok(post_json(server, "tables", body))["token"]
