"""Two processes on one PostgreSQL database, with no sticky routing."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import psycopg
import pytest

from tests.support.client import next_command, ok, open_table
from tests.support.server import Server, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shared(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def pair(shared, tmp_path_factory):
    """They start at the same moment, so both try to migrate the empty database."""
    servers = [Server(tmp_path_factory.mktemp("home"), "--database", shared) for _ in range(2)]
    try:
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.start, servers))
        yield servers
    finally:
        for server in servers:
            server.stop()


def test_each_call_may_go_to_either_process(pair):
    host = open_table(pair[0], seats=["human", "open"], rules={"towers": 1})
    seats = [host, host.at(pair[1]).join()]
    view = host.view()
    for server, other in cycle([pair, pair[::-1]]):
        view = seats[view["seat"] - 1].at(server).do(next_command(view), view["version"])
        assert host.at(other).view()["version"] == view["version"]
        if view["winner"]:
            break
    assert host.at(pair[0]).record() == host.at(pair[1]).record()


def test_a_command_sent_to_both_at_once_acts_once(pair):
    host = open_table(pair[0], "towers", rules={"markers": 30})
    with ThreadPoolExecutor() as threads:
        for version in range(1, 21):
            sent = [threads.submit(host.at(server).send, "add 1a", version) for server in pair]
            assert sorted(answer.result().status_code for answer in sent) == [200, 409]
    assert host.record()["steps"] == ["add 1a"] * 20


def test_two_who_join_at_once_do_not_get_the_same_seat(pair):
    host = open_table(pair[0], seats=["human", "open", "open"])
    with ThreadPoolExecutor() as threads:
        guests = list(threads.map(lambda server: host.at(server).join(), pair))
    assert sorted(guest.view()["yours"] for guest in guests) == [[2], [3]]


def test_moves_presence_and_reactions_cross_between_processes(pair):
    host = open_table(pair[0], seats=["human", "open"])
    guest = host.join().at(pair[1])
    with host.socket() as here:
        with guest.socket() as there:
            for socket in (here, there):
                socket.receive("presence", where=lambda message: message["seats"] == [1, 2])
            answer = here.command("roll", version=2)
            assert there.view()["position"] == answer["view"]["position"]
            there.send(type="reaction", reaction="wow")
            assert here.receive("reaction") == {"type": "reaction", "seat": 2, "reaction": "wow"}
        here.receive("presence", where=lambda message: message["seats"] == [1])


def test_a_seat_moves_between_processes(pair):
    host = open_table(pair[0])
    secret = ok(host.request("POST", "/passes"))["secret"]
    assert ok(host.at(pair[1]).request("POST", "/claim", json={"secret": secret}))["token"]
    assert host.request("POST", "/claim", json={"secret": secret}).status_code == 403


def test_bots_that_both_processes_watch_play_each_turn_once(pair):
    host = open_table(pair[0], seats=["easy", "medium", "open"], rules={"towers": 1})
    with host.socket() as here, host.at(pair[1]).socket() as there:
        here.view(), there.view()
        host.do("bot 3")
        endings = [socket.view(lambda view: view["ending"]) for socket in (here, there)]
    assert endings[0] == endings[1]
    assert endings[0]["version"] == 2 + len(host.record()["steps"])


def test_a_move_made_while_notifications_are_down_still_arrives(pair, shared):
    host = open_table(pair[0])
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
    with host.at(pair[1]).socket() as there, psycopg.connect(shared, autocommit=True) as admin:
        there.view()
        wait_for(lambda: admin.execute(f"SELECT count(*) {listeners}").fetchone() == (2,))
        admin.execute(f"SELECT pg_terminate_backend(pid, 5000) {listeners}")
        host.do("roll", version=1)
        assert there.view()["version"] == 2


def test_when_a_process_dies_in_a_bots_turn_the_other_plays_it(pair):
    host = open_table(pair[0], seats=["medium", "open"], pace="fast")
    with host.at(pair[1]).socket() as there:
        there.view()
        host.join()
        pair[0].kill()
        try:
            view = there.view(lambda view: view["seat"] == 2)
        finally:
            pair[0].start()
    assert view["version"] == 2 + view["steps"]
