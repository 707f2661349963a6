"""Values that JSON allows and that a fuzzer of well-formed requests seldom reaches."""

import pytest

from tests.support.client import http, open_table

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
