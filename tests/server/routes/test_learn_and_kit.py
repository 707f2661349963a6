import httpx

from tests.support.server import Server

REFUSED = [
    ("rulebook", {"game": "tower"}, "“towers”"),
    ("rulebook", {"game": "towers", "rules": {"dice": [1]}}, "dice"),
    ("lesson", {"game": "towers", "commands": ["undo"]}, "follow the hand"),
    ("lesson", {"game": "towers", "commands": ["add 2a"]}, "add 2a"),
    ("lesson", {"game": "towers", "commands": ["roll"] * 101}, "commands"),
    ("kit", {"game": "towers", "paper": "a3"}, "a3"),
    ("kit", {"game": "towers", "language": "fr"}, "fr"),
    ("kit", {"game": "towers", "names": ["a", "b", "c"]}, "3 names for 2 players"),
    ("kit", {"game": "towers", "names": ["a", "b", "c"]}, "3 names"),
]


def test_bad_requests_are_refused_with_their_cause(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        for path, body, cause in REFUSED:
            answer = client.post(f"/api/{path}", json=body, timeout=30)
            assert answer.status_code == 422, body
            assert cause in answer.json()["detail"], body
