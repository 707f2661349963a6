"""The command's options."""

import re
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.test_households import Device
from tests.support.client import http, ok, open_table
from tests.support.command_line import torreon
from tests.support.server import Server, wait_for
from torreon.server.options import DEFAULT_LIMITS, read_public_url
from torreon.server.process import listening, running
from torreon.server.process.listening import home_first
from torreon.server.storage.database import open_database


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--limit", "comands=5"], "Did you mean “commands”"),
        (["--limit", "tables=0"], "from 1 to"),
        (["--limit", "tables"], "from 1 to"),
        (["--public-url", "example.org"], "https://example.org/"),
        (["--public-url", "http://example.org:port"], "https://example.org/"),
        (["--expire-days", "0"], "--expire-days"),
        (["--database", "mysql://localhost/towers"], "postgresql://"),
        (["--database", "sqlite://"], "sqlite:///FILE"),
        (["--database", "nonsense"], "sqlite:///FILE"),
    ],
)
def test_a_bad_option_is_named(arguments, named):
    run = torreon("serve", "--port", "0", "--no-open", *arguments)
    assert (run.status, named in run.err) == (2, True), run.err


def test_a_busy_port_says_what_to_do():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = torreon("serve", "--port", str(port), "--no-open")
    assert run.status == 2
    assert f"Port {port} is in use" in run.err
    assert f"--port {port % 65535 + 1}" in run.err


def test_a_second_server_on_one_file_says_where_the_first_is_and_opens_it(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setenv("BROWSER", "any")
    (tmp_path / "alias.sqlite").symlink_to(tmp_path / "tables.sqlite")
    same_file = ("--database", f"sqlite:///{tmp_path / 'alias.sqlite'}")
    with Server(tmp_path) as first:
        for options in (["--port", "0", "--no-open"], ["--port", str(first.port)]):
            run = torreon("serve", *same_file, *options)
            assert run.status == 2
            assert f"already running with these games, at {first.url}/" in run.err
        (address,) = wait_for(lambda: opened)
        site, secret = address.split("/#/household/")
        assert site == first.url
        browser = Device(first)
        assert browser.join(secret)
        assert ok(browser.request("POST", "/sync"))["steward"]


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text("Dear Ane, " * 100)
    run = torreon("serve", "--port", "0", "--database", f"sqlite:///{file}")
    assert (run.status, "not a database" in run.err) == (2, True)
    assert file.read_text() == "Dear Ane, " * 100


def test_a_database_that_does_not_answer_is_named_without_its_password():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{deaf.getsockname()[1]}/towers"
        run = torreon("serve", "--port", "0", "--database", f"postgresql://me:hunter2@{place}")
    assert (run.status, place in run.err, "hunter2" in run.err) == (2, True, False)


def test_lan_listens_everywhere_and_prints_the_address_with_a_qr_code(monkeypatch):
    seen = {}

    def run(listener, database, options, on_ready):
        seen.update(host=listener.getsockname()[0], address=options.public_url)
        on_ready()

    monkeypatch.setattr(running, "run", run)
    monkeypatch.setattr(listening, "home_first", lambda interfaces: ["192.168.1.20", "10.0.0.2"])
    printed = torreon("--lan", "--port", "0", "--no-open").out
    assert seen["host"] == "0.0.0.0"
    assert re.fullmatch(r"http://192\.168\.1\.20:\d+/", seen["address"])
    assert f"Other devices open {seen['address']}" in printed
    assert "█ ▄▄▄▄▄ █" in printed
    assert "http://10.0.0.2:" in printed


def test_the_home_networks_address_comes_before_virtual_ones():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vmnet8", "192.168.56.1"),
        ("eth1", "169.254.3.4"),
        ("wlan0", "10.0.0.7"),
    ]
    assert home_first(interfaces) == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (" HTTPS://Example.org:443/Towers ", "https://example.org/Towers/"),
        ("http://torreón.example:8080", "http://xn--torren-fxa.example:8080/"),
    ],
)
def test_a_public_address_is_read_as_a_browser_writes_it(given, read):
    assert read_public_url(given) == read


def test_behind_a_proxy_with_a_prefix_and_with_expiry(tmp_path):
    old, kept = "a" * 20, "b" * 20
    open_database(f"sqlite:///{tmp_path / 'tables.sqlite'}").dispose()
    with closing(sqlite3.connect(tmp_path / "tables.sqlite", isolation_level=None)) as database:
        insert = "INSERT INTO tables VALUES (?, NULL, unixepoch('now', ?))"
        database.executemany(insert, [(old, "-31 days"), (kept, "-29 days")])
        public = "https://example.org/towers/"
        with Server(tmp_path, "--public-url", public, "--expire-days", 30) as server:
            wait_for(lambda: "Deleted 1 table" in server.output())
            assert database.execute("SELECT id FROM tables").fetchall() == [(kept,)]

            assert ok(open_table(server).request("GET", "/invitation"))["address"] == public
            assert http().get(f"{server.url}/towers").headers["Location"] == public
            for path in ("/api/health", "/towers/api/health"):
                for host in ("example.org", "127.0.0.1"):
                    headers = {"Host": host, "Origin": "https://example.org"}
                    assert http().get(server.url + path, headers=headers).status_code == 200


def test_the_docs_state_each_limit_as_it_is():
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    section = page.partition("\n## Limits")[2].partition("\n#")[0]
    stated = re.findall(r"^\| `([a-z-]+)` \| ([\d,]+) \|", section, re.MULTILINE)
    assert {name: int(number.replace(",", "")) for name, number in stated} == DEFAULT_LIMITS
