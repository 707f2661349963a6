"""Host, Origin, the policy on content, and the page's files."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import http, open_table, refused


def health(server, **headers):
    return http().get(f"{server.url}/api/health", headers=headers)


@pytest.mark.parametrize("host", ["localhost:1", "LOCALHOST.", "192.168.1.20:8423", "[::1]:8423"])
def test_this_computers_names_and_any_bare_address_are_served(server, host):
    assert health(server, Host=host).status_code == 200


@pytest.mark.parametrize("host", ["rebound.example", "127.0.0.1.example", "localhost.example", "["])
def test_another_name_is_refused_with_the_remedy(server, host):
    assert "--public-url" in refused(health(server, Host=host), 400, "host")


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null"])
def test_another_origins_page_can_neither_call_nor_connect(server, origin):
    refused(health(server, Origin=origin), 403, "origin")
    seat = open_table(server)
    with pytest.raises(InvalidStatus, match="403"), seat.socket(origin=origin):
        pass
    with seat.socket(origin=server.url) as socket:
        assert socket.view()["version"] == 1


@pytest.mark.parametrize("path", ["/", "/data/games.json", "/api/health", "/missing"])
def test_every_answer_has_a_strict_policy(server, path):
    headers = http().get(server.url + path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    "path",
    ["%2e%2e/api.py", "assets/%2e%2e/%2e%2e/api.py", "assets/%00", "assets/" + "x" * 5000],
    ids=len,
)
def test_nothing_outside_the_pages_folder_is_served(server, path):
    refused(http().get(f"{server.url}/{path}"), 404, "no_page")
