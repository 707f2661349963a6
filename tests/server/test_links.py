"""What a chat program, and then a browser, gets for a link."""

import html
import re
from urllib.parse import urljoin

import pytest

from tests.support.client import http, refused

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("/%23/table/abc", "/#/table/abc"),
        ("/new/towers?supply=10", "/#/new/towers?supply=10"),
        ("/api/nothing", "/#/api/nothing"),
        ('/"><b>', "/#/%22%3E%3Cb%3E"),
    ],
)
def test_a_wrong_address_leads_a_browser_to_the_page_and_a_program_to_an_error(server, sent, meant):
    answer = http().get(server.url + sent, headers=BROWSER)
    assert (answer.status_code, answer.headers["content-type"][:9]) == (404, "text/html")
    target = html.unescape(re.search(r'url=(.*)">', answer.text)[1])
    assert urljoin(server.url + sent, target) == server.url + meant
    refused(http().get(server.url + sent), 404, "no_page")


def test_a_link_has_a_title_and_a_picture_for_its_preview(server):
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*)"', http().get(server.url).text))
    assert (tags["title"], tags["image"]) == ("Torreón", f"{server.url}/icons/512.png")
    assert http().get(tags["image"]).content.startswith(b"\x89PNG")
