"""Two people at one table, each in a browser of their own."""

from playwright.sync_api import expect

from tests.support.client import Seat
from tests.support.server import wait_for


def invitation_link(visitor):
    return visitor.page.locator(".link-row input").last.input_value()


def join(guest, name="Amona"):
    guest.page.get_by_label("Your name (optional)").fill(name)
    guest.button("Join the game").click()
    expect(guest.page.locator(".waiting form")).to_have_count(0)
    return guest


def seat_two(visit, guest_url=None, host_url=None, **opening):
    """A host and a guest, once both have added their randomness and seen the other's."""
    opening = {"game": "three-towers", "seats": ["human", "open"], **opening}
    host = visit(url=host_url).sit(**opening)
    guest = join(visit(f"/table/{host.table_id}", url=guest_url))
    wait_for(lambda: len(host.view()["entropy"]) == 2, "both browsers' randomness")
    for visitor in (host, guest):
        expect(visitor.page.locator("[data-presence=here]")).to_have_count(2)
        visitor.wait_for_version(host.view()["version"])
    return host, guest


def seat_of(visitor, server):
    """The browser's own seat, for a script to use as a second tab would."""
    # The table can show a guest as seated before the answer with their token has come.
    held = wait_for(lambda: visitor.recall(f"table.{visitor.table_id}"), "the seat's token")
    return Seat(server, visitor.table_id, held["token"])


def log_of(visitor):
    return visitor.page.locator(".log li").all_text_contents()
