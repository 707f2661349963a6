from tests.support.client import open_table
from tests.support.server import Server, wait_for


def test_after_a_kill_nothing_is_lost_and_the_bot_moves_but_never_for_a_person(tmp_path):
    with Server(tmp_path) as server:
        people = open_table(server)
        acknowledged = people.do("roll")
        against_bot = open_table(server, seats=["medium", "human"], pace="slow")
        server.restart()

        assert people.view() == acknowledged
        against_bot.do("pace instant")
        view = wait_for(lambda: (view := against_bot.view())["turn"] and view)
        assert (view["seat"], view["rolling"]) == (2, True)
        assert {entry["seat"] for entry in view["log"]} == {1}
        assert people.view() == acknowledged
