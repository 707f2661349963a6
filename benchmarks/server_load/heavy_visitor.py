"""The costliest things that one address can ask of a server. Each goes on until it is stopped."""

import asyncio
import json
import os
import random
from collections import Counter
from contextlib import suppress
from itertools import count

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

import torreon
from torreon.server.requests.pages import WEB

ADDRESS = {"X-Forwarded-For": "198.51.100.66"}
LARGEST = {
    "players": 6,
    "towers": 6,
    "plots": 8,
    "height": 6,
    "sides": 20,
    "stone": 999,
    "swap": "any",
}
# With a six in hand, nearly any two of these 48 towers can swap: the longest kind of view.
CROWDED = "/".join([",".join(f"1.2.{top}" for top in range(3, 11))] * 6) + " 1 1,0,0,0,0,0 20"
CROWDED_TABLE = {"game": "three-towers", "rules": LARGEST, "start": CROWDED}


def long_record(steps):
    """Six players who pass often enough never to finish."""
    chance, state, texts = random.Random(1), torreon.load("three-towers", **LARGEST).start(), []
    while len(texts) < steps:
        moves = state.moves()
        if len(texts) > 500:
            moves = [move for move in moves if move.verb != "build"]
        step = chance.choice(moves) if moves else state.roll(chance)
        state = state.after(step)
        texts.append(str(step))
    return {"format": 1, "game": "three-towers", "rules": LARGEST, "steps": texts}


class Visitor:
    def __init__(self, url, record):
        self.url, self.record = url, record
        self.answers = Counter()
        headers = {**ADDRESS, "Content-Type": "application/json"}
        limits = httpx.Limits(max_connections=None)
        self._client = httpx.AsyncClient(
            base_url=url, headers=headers, limits=limits, timeout=None, trust_env=False
        )

    async def ask(self, path, body=None, patience=None):
        content = body if body is None or isinstance(body, str) else json.dumps(body)
        try:
            async with asyncio.timeout(patience):
                answer = await self._client.request(
                    "POST" if body else "GET", path, content=content
                )
        except (TimeoutError, httpx.TransportError):
            self.answers["hung up"] += 1
            return None
        self.answers[answer.status_code] += 1
        return answer

    async def repeat(self, path, body=None, connections=8, patience=None):
        content = body if body is None or isinstance(body, str) else json.dumps(body)

        async def for_ever():
            while True:
                await self.ask(path, content, patience)

        await together(for_ever() for _ in range(connections))

    async def table(self, **body):
        return (await self.ask("/api/tables", body)).json()

    async def recorded_table(self, steps):
        table = await self.table(record={**self.record, "steps": self.record["steps"][:steps]})
        return f"/api/tables/{table['id']}"

    async def at_socket(self, table, act, token=True):
        url = f"ws{self.url.removeprefix('http')}/api/tables/{table['id']}/socket"
        options = {"additional_headers": ADDRESS, "proxy": None, "max_size": None, "max_queue": 1}
        with suppress(WebSocketException, OSError):
            async with connect(url, open_timeout=None, close_timeout=0, **options) as socket:
                await socket.send(json.dumps({"token": table["token"] if token else None}))
                await act(socket)

    async def listen(self, socket):
        with suppress(WebSocketException):  # The server may drop a visitor who floods it.
            async for _ in socket:
                self.answers["messages"] += 1

    async def keep_commanding(self, socket):
        version = 1
        while True:
            await socket.send(
                json.dumps({"type": "command", "version": version, "command": "pace fast"})
            )
            while (message := json.loads(await socket.recv()))["type"] not in ("answer", "error"):
                pass
            self.answers[message["type"]] += 1
            version += message["type"] == "answer"


async def together(jobs):
    await asyncio.gather(*jobs)


def repeating(path, body=None, connections=8):
    return lambda visitor: visitor.repeat(path, body and body(), connections)


async def long_records(visitor):
    await visitor.repeat("/api/tables", {"record": visitor.record})


async def unwatched_bots(visitor, level, tables):
    for _ in range(tables):
        await visitor.table(game="three-towers", seats=[level] * 6)


async def watched_bots(visitor):
    async def watch():
        table = await visitor.table(game="towers", seats=["hard", "hard"])
        await visitor.at_socket(table, visitor.listen)

    await together(watch() for _ in range(100))


async def abandoned_reviews(visitor):
    await visitor.repeat(await visitor.recorded_table(2000) + "/review", connections=9, patience=1)


async def histories(visitor):
    await visitor.repeat(await visitor.recorded_table(2000) + "/history?start=1000")


async def exports(visitor):
    await visitor.repeat(await visitor.recorded_table(20_000) + "/record")


async def earlier_games(visitor):
    table = await visitor.table(game="three-towers", rules=LARGEST)

    async def play_games(socket):
        for version, command in enumerate(["draw", "rematch"] * 100, 1):
            await socket.send(
                json.dumps({"type": "command", "version": version, "command": command})
            )
            while json.loads(await socket.recv())["type"] not in ("answer", "error"):
                pass

    path = f"/api/tables/{table['id']}"
    await visitor.at_socket(table, play_games)
    await visitor.repeat(f"{path}/earlier")


async def every_slow_job(visitor):
    for stone in range(18, 23):
        await visitor.ask("/api/solutions", {"game": "three-towers", "rules": {"stone": stone}})
    variant = {"game": "three-towers", "rules": LARGEST}
    await asyncio.gather(
        visitor.repeat("/api/analysis", {**variant, "position": CROWDED}),
        visitor.repeat("/api/kit", variant),
        visitor.repeat("/api/rulebook", variant),
        visitor.repeat("/api/lab/test", {**variant, "games": 100_000}, connections=2),
    )


async def spectators(visitor):
    async def crowd():
        table = await visitor.table(game="towers")
        watching = [visitor.at_socket(table, visitor.listen, token=False) for _ in range(95)]
        await together([visitor.at_socket(table, visitor.keep_commanding), *watching])

    await together(crowd() for _ in range(3))


async def unread_large_views(visitor):
    table = await visitor.table(**CROWDED_TABLE)
    stalled = [visitor.at_socket(table, lambda _: asyncio.Future()) for _ in range(95)]
    await together([visitor.at_socket(table, visitor.keep_commanding), *stalled])


async def small_frames(visitor):
    """Empty pings and one-character messages, masked with zeros, as fast as they are taken."""

    async def flood(socket, frame):
        listening = asyncio.create_task(visitor.listen(socket))
        while not listening.done():
            socket.transport.write(frame * 10_000)
            await socket.drain()
            await asyncio.sleep(0.05)

    table = await visitor.table(game="towers")
    frames = (b"\x89\x80\0\0\0\0", b"\x81\x81\0\0\0\0{") * 4
    await together(visitor.at_socket(table, lambda s, f=frame: flood(s, f)) for frame in frames)


async def page_files(visitor):
    """The page's largest file, which the server compresses for each request."""
    largest = max((WEB / "assets").glob("*.js"), key=lambda file: file.stat().st_size)
    await visitor.repeat(f"/assets/{largest.name}", connections=50)


async def unknown_tables(visitor):
    async def guess():
        for number in count():
            await visitor.ask(f"/api/tables/{number:020x}")

    await together(guess() for _ in range(50))


CASES = {
    "wrong-items-8mb": repeating("/api/tables", lambda: '{"seats":[' + "1," * 3_900_000 + "1]}"),
    "wrong-items-62kb": repeating("/api/kit", lambda: '{"names":[' + "1," * 31_000 + "1]}"),
    "unknown-keys": repeating("/api/variant", lambda: {f"{key:x}": 1 for key in range(5500)}),
    "dotted-key": repeating("/api/files", lambda: "game = 1\n" + "a." * 31_000 + "a = 1"),
    "long-records": long_records,
    "random-bots": lambda visitor: unwatched_bots(visitor, "random", 400),
    "unwatched-hard-bots": lambda visitor: unwatched_bots(visitor, "hard", 400),
    "watched-hard-bots": watched_bots,
    "abandoned-reviews": abandoned_reviews,
    "solves-kits-analyses-lab": every_slow_job,
    "histories": histories,
    "exports": exports,
    "earlier-games": earlier_games,
    "page-files": page_files,
    "unknown-tables": unknown_tables,
    "spectators": spectators,
    "unread-large-views": unread_large_views,
    "small-frames": small_frames,
}


def visit(case, url, record, seconds, pipe):
    """Says on `pipe` when it begins, and then what answers it got."""
    os.nice(19)  # A real visitor's own work would be done on another computer.

    async def run():
        visitor = Visitor(url, record)
        pipe.send("begun")
        working = asyncio.ensure_future(CASES[case](visitor))
        await asyncio.sleep(seconds)
        if working.done():
            working.result()
        pipe.send(dict(visitor.answers))

    asyncio.run(run())
