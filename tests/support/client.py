"""Plays at a running server, as a script would."""

import json
from contextlib import contextmanager, suppress
from functools import cache

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import PATIENCE


@cache
def http():
    # Without keep-alive, a connection never outlives the server that it was made to.
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(timeout=PATIENCE, trust_env=False, limits=limits)


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response, status, key):
    assert response.status_code == status, response.text
    assert response.json()["message"]["key"].endswith(key)
    return response.json()["detail"]


def open_table(server, game="three-towers", seats=("human", "human"), headers=None, **more):
    body = {"game": game, "seats": list(seats), **more}
    seated = ok(http().post(f"{server.url}/api/tables", json=body, headers=headers))
    return Seat(server, seated["id"], seated["token"], headers)


def next_command(view):
    """Something legal that brings the end of either game nearer."""
    risks = (view["choices"] or {}).get("risks", ())
    moves = [move for move in view["moves"] if move not in risks]
    eager = [move for move in moves if move.startswith(("build", "reinforce 0"))]
    return (eager or moves or ["roll"])[0]


class Seat:
    """One token at one table. Without a token, a spectator."""

    def __init__(self, server, table_id, token=None, headers=None):
        self.server, self.id, self.token = server, table_id, token
        self.headers = headers or {}

    def at(self, server):
        return Seat(server, self.id, self.token, self.headers)

    def spectator(self):
        return Seat(self.server, self.id, None, self.headers)

    def request(self, method, path="", **more):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"{self.server.url}/api/tables/{self.id}{path}"
        return http().request(method, url, headers=self.headers | headers, **more)

    def view(self):
        return ok(self.request("GET"))

    def record(self):
        return ok(self.request("GET", "/record"))

    def join(self, name="Guest", **more):
        seated = ok(self.request("POST", "/join", json={"name": name, **more}))
        return Seat(self.server, self.id, seated["token"], self.headers)

    def send(self, command, version=None):
        version = self.view()["version"] if version is None else version
        return self.request("POST", "/commands", json={"version": version, "command": command})

    def do(self, command, version=None):
        return ok(self.send(command, version))

    @property
    def socket_url(self):
        return f"ws{self.server.url.removeprefix('http')}/api/tables/{self.id}/socket"

    @contextmanager
    def socket(self, changes=False, **options):
        options |= {"additional_headers": self.headers, "proxy": None, "max_queue": None}
        with connect(self.socket_url, open_timeout=PATIENCE, **options) as connection:
            socket = Socket(connection)
            with suppress(ConnectionClosed):  # The reason is then waiting to be received.
                socket.send(token=self.token, **({"changes": True} if changes else {}))
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self._view = None

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self, *kinds, where=lambda message: True):
        """The next message of one of these types that meets the condition.

        One that holds `changes` is given the `view` that they lead to.
        """
        while True:
            message = json.loads(self.connection.recv(PATIENCE))
            if changes := message.get("changes"):
                log = (self._view["log"] + changes["log"])[-4:]
                message["view"] = {**self._view, **changes, "log": log}
            self._view = message.get("view", self._view)
            if message["type"] in kinds and where(message):
                return message

    def view(self, where=lambda view: True):
        return self.receive("view", where=lambda message: where(message["view"]))["view"]

    def command(self, command, version, number=1):
        self.send(type="command", id=number, version=version, command=command)
        return self.receive("answer", "error")
