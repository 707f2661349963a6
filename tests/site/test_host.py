"""The Python half of the site's transport, run natively."""

import json

from tests.table.test_household import ANA, STEPS, WINNER
from torreon.site.host import Host


class Page:
    """Keeps a table's events, and sends each of them once, as the browser does."""

    def __init__(self, **opening):
        self.host = Host()
        self.sent = 0
        self.events = [self.send({"route": "tables", "given": opening})["answer"]]

    def send(self, request):
        return json.loads(self.host.answer(json.dumps(request)))

    def ask(self, route, **given):
        log = {"after": self.sent, "events": self.events[self.sent :]}
        self.sent = len(self.events)
        return self.send({"route": route, "given": given, "log": log})


def test_refusals_have_the_servers_statuses():
    page = Page(game="three-towers", seats=["human", "easy"], start="-,-,-/-,-,- 1 0,0 2")
    assert page.ask("commands", command="build 2a", version=1)["status"] == 422
    page.events.append(page.ask("commands", command="pass", version=1)["answer"])
    assert page.ask("commands", command="pass", version=1)["status"] == 409
    assert page.ask("commands", command="roll", version=2)["status"] == 403


def test_hard_takes_over_from_perfect_in_an_imported_game():
    players = [{"name": None, "bot": "perfect"}, {"name": "Ana", "bot": None}]
    page = Page(record={"format": 1, "game": "three-towers", "steps": [], "players": players})
    while turn := page.ask("bot")["answer"]:
        page.events.append(turn["event"])
    view = page.ask("view")["answer"]
    assert (view["players"][0]["bot"], view["seat"], view["turn"]) == ("hard", 2, True)


def test_a_finished_game_gives_its_result_to_the_person_who_is_named():
    page = Page(game="three-towers", rules={"towers": 1, "height": 2}, dice="real")
    for version, command in enumerate(STEPS, 1):
        page.events.append(page.ask("commands", command=command, version=version)["answer"])
    page.events.append(page.ask("identify", people={"1": ANA})["answer"])
    entries = page.ask("entries", table_id="id", since=0, now=7)["answer"]
    assert entries.pop("game.id")["over"]
    [(key, result)] = entries.items()
    assert key.startswith(f"result.{ANA}.")
    assert WINNER.items() <= result.items()
