import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Seat, open_table


def test_a_move_is_answered_and_pushed_to_everybody_else(server):
    host = open_table(server, seats=["human", "open"])
    guest = host.join()
    with host.socket() as mine, guest.socket() as theirs, host.spectator().socket() as watching:
        version = mine.view()["version"]
        assert (theirs.view()["yours"], watching.view()["yours"]) == ([2], [])
        answer = mine.command("roll", version, number=7)
        assert (answer["id"], answer["view"]) == (7, host.view())
        assert theirs.view() == guest.view()
        assert watching.view() == host.spectator().view()
        assert mine.command("roll", version)["status"] == 409
        assert watching.command("pass", version + 1)["status"] == 403


def test_a_client_that_asks_gets_changes_for_steps_and_requests_and_whole_views_for_all_else(
    server,
):
    host = open_table(server, seats=["human", "open"])
    guest = host.join()
    with host.socket(changes=True) as mine, guest.socket(changes=True) as theirs:
        version, _ = mine.view()["version"], theirs.view()
        answer, news = mine.command("roll", version), theirs.receive("changes", "view")
        assert "players" not in answer["changes"] | news["changes"]
        assert (answer["view"], news["view"]) == (host.view(), guest.view())
        assert mine.command("draw", version + 1)["changes"]["offer"]["what"] == "draw"
        assert "changes" not in mine.command("pace slow", version + 2)
        assert theirs.view() == guest.view()


@pytest.mark.parametrize(
    "text",
    ["", "[]", "{", "[" * 5000, '{"type":"dance"}', '{"type":[]}', '{"type":"command"}', b"\xff"],
    ids=lambda text: repr(text[:20]),
)
def test_an_unreadable_message_is_refused_and_the_socket_lives_on(server, text):
    with open_table(server).socket() as socket:
        socket.connection.send(text)
        assert socket.receive("error")["status"] == 422
        socket.send(type="ping")
        assert socket.receive("pong") == {"type": "pong"}


def test_an_unknown_table_is_refused_and_closed(server):
    with Seat(server, "0" * 20).socket() as socket:
        error = socket.receive("error")
        assert (error["id"], error["status"]) == (None, 404)
        with pytest.raises(ConnectionClosed):
            socket.receive("view")
