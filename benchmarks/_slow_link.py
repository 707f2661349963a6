"""A loopback relay that behaves as a slow link, for all connections together, sockets included.

A new connection costs a round trip, as TCP's does. There is no loss, slow start or TLS.
"""

import asyncio
import threading
from contextlib import suppress

BITS_PER_SECOND = 1_600_000
ROUND_TRIP_SECONDS = 0.150
_PACKET_BYTES = 4 * 1460


class _Direction:
    """Connections take turns, a few packets at a time."""

    def __init__(self) -> None:
        self.bytes = 0
        self._free_at = 0.0

    async def carry(self, source, target, opens_at: float) -> None:
        loop = asyncio.get_running_loop()
        await asyncio.sleep(opens_at - loop.time())
        with suppress(OSError):
            while data := await source.read(_PACKET_BYTES):
                self.bytes += len(data)
                self._free_at = max(self._free_at, loop.time()) + 8 * len(data) / BITS_PER_SECOND
                loop.call_at(self._free_at + ROUND_TRIP_SECONDS / 2, _deliver, target, data)
                # Wakes early, so that the timer's lateness does not leave the link idle.
                await asyncio.sleep(self._free_at - loop.time() - 0.01)
        loop.call_at(max(self._free_at, loop.time()) + ROUND_TRIP_SECONDS / 2 + 0.001, target.close)


def _deliver(target, data: bytes) -> None:
    if not target.is_closing():
        target.write(data)


class SlowLink:
    """Use as `with SlowLink(port) as link`, and visit `link.url`."""

    def __init__(self, port: int) -> None:
        self.down, self._up = _Direction(), _Direction()
        self._port = port
        self._browser_ends = []
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *error) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def hang_up(self) -> None:
        """Closes every connection, as time does between two visits."""

        async def close_all() -> None:
            while self._browser_ends:
                self._browser_ends.pop().close()

        asyncio.run_coroutine_threadsafe(close_all(), self._loop).result()

    async def _serve(self) -> None:
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        self._ready.set()
        await self._stop.wait()
        listener.close()

    async def _connect(self, from_browser, to_browser) -> None:
        self._browser_ends.append(to_browser)
        opens_at = self._loop.time() + ROUND_TRIP_SECONDS
        with suppress(asyncio.CancelledError):
            from_host, to_host = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._up.carry(from_browser, to_host, opens_at),
                self.down.carry(from_host, to_browser, opens_at),
            )
