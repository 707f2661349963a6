"""A loopback relay between a browser and the server, with the faults of a real connection."""

import socket
import threading
from contextlib import suppress


class Line:
    def __init__(self, server):
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._calls = []
        self._up = True
        # While this is clear, WebSockets wait to be put through.
        self.sockets_pass = threading.Event()
        self.sockets_pass.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.drop()
        self.sockets_pass.set()
        _hang_up(self._listener)

    def drop(self):
        """Closes every connection, and lets no new one through."""
        self._up = False
        for call in list(self._calls):
            call.end()

    def restore(self):
        self._up = True

    def go_silent(self, *, to_server=True, to_browser=True):
        """The present WebSockets lose what is sent, without closing."""
        for call in self._calls:
            if call.is_socket:
                call.carries = {"to_server": not to_server, "to_browser": not to_browser}

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                threading.Thread(target=self._put_through, args=(browser,), daemon=True).start()

    def _put_through(self, browser):
        call = _Call(browser)
        self._calls.append(call)
        with suppress(OSError):
            call.is_socket = b"/socket " in browser.recv(200, socket.MSG_PEEK)
            if call.is_socket:
                self.sockets_pass.wait()
            if self._up:
                call.connect(self._server.port)
        call.end()


class _Call:
    def __init__(self, browser):
        self.is_socket = False
        self.carries = {"to_server": True, "to_browser": True}
        self._ends = [browser]

    def connect(self, port):
        self._ends.append(socket.create_connection(("127.0.0.1", port)))
        browser, server = self._ends
        threading.Thread(
            target=self._carry, args=(server, browser, "to_browser"), daemon=True
        ).start()
        self._carry(browser, server, "to_server")

    def end(self):
        for each in self._ends:
            _hang_up(each)

    def _carry(self, source, target, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.carries[direction]:
                    target.sendall(data)
        self.end()


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
