"""The server and the page behind a real nginx."""

from playwright.sync_api import expect

from tests.support.client import http
from tests.support.nginx import CREDENTIALS, behind_nginx
from tests.web.friends import invitation_link


def test_a_proxy_may_ask_for_a_password(visit, tmp_path):
    with behind_nginx(tmp_path, password=True) as proxy:
        assert http().get(f"{proxy.url}/").status_code == 401
        host = visit(url=proxy.url, http_credentials=CREDENTIALS)
        host.sit(game="three-towers", seats=["human", "open"]).page.reload()
        assert invitation_link(host).startswith(proxy.url)

        host.sit(game="three-towers", seats=["human", "human"]).page.reload()
        host.page.locator("[data-move='roll']").click()
        host.wait_for_version(2)
        assert "WARNING" not in proxy.server.output()


def test_the_page_and_the_log_name_a_proxy_that_passes_no_websockets(visit, tmp_path):
    with behind_nginx(tmp_path, without="Upgrade") as proxy:
        page = visit(url=proxy.url).sit(game="towers", seats=["human", "human"]).page
        expect(page.locator(".connection")).to_contain_text("does not pass WebSockets")
        assert "does not pass WebSockets" in proxy.server.output()


def test_a_proxy_that_does_not_name_its_visitors_exempts_nobody(tmp_path):
    with behind_nginx(tmp_path, without="X-Forwarded-For") as proxy:
        assert http().get(f"{proxy.server.url}/api/health").is_success
        assert "X-Forwarded-For" not in proxy.server.output()
        guesses = (http().get(f"{proxy.url}/api/codes/{number:08}") for number in range(250))
        assert any(guess.status_code == 429 for guess in guesses)
        assert proxy.server.output().count("X-Forwarded-For") == 1
