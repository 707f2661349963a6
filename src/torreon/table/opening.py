"""Checks what someone asks for when they open a table, and makes its first event."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from torreon.bots import LEVELS
from torreon.errors import SettingsError
from torreon.games import Game, find_game
from torreon.games.settings import by_setting_name, find_name
from torreon.language import Message
from torreon.records import Record
from torreon.records.proof import sha256
from torreon.records.record import clean_name
from torreon.table.bot_turn import PACES
from torreon.table.events import Opened, StoredPlayer


@dataclass(frozen=True)
class Opening:
    """`seats` holds `human` (at the host's device), `open` or a bot's level for each player.

    `first` says which of them starts. A `record` gives the game, the rules and the steps so far,
    and the seats and names where those are left out.
    """

    game: str = ""
    rules: Mapping[str, object] = field(default_factory=dict)
    seats: Sequence[str] = ()
    names: Sequence[str | None] = ()
    first: int = 1
    dice: str = "server"
    pace: str = "instant"
    start: str | None = None
    entropy: str | None = None
    record: Record | None = None


def open_table(opening: Opening, host: str, seed: int | None = None) -> Opened:
    """A table's first event. A seed fixes the dice, so it is never for a table that others join."""
    record = opening.record or _empty_record(opening)
    game = record.game
    return {
        "type": "opened",
        "game": game.name,
        "rules": dict(game.settings),
        "start": str(record.start),
        "steps": [str(step) for step in record.steps],
        "result": record.result.to_json() if record.result else None,
        "players": _players(opening, record, host),
        "host": host,
        "dice": find_name("dice", opening.dice, ("server", "real")),
        "pace": find_name("pace", opening.pace, PACES),
        "secret": new_secret() if seed is None else sha256(f"seed {seed}"),
        "entropy": [clean_entropy(opening.entropy)] if opening.entropy else [],
    }


def new_secret() -> str:
    return secrets.token_hex(32)


def clean_entropy(entropy: str) -> str:
    """Randomness as it goes into the proof: up to 64 hex digits as they are, all else hashed."""
    text = entropy.strip().lower()
    is_hex = 0 < len(text) <= 64 and not text.strip("0123456789abcdef")
    return text if is_hex else sha256(entropy)


def _empty_record(opening: Opening) -> Record:
    game = _game(opening)
    return Record(game.start() if opening.start is None else game.parse(opening.start))


def _game(opening: Opening) -> Game:
    kind = find_game(opening.game)
    rules = by_setting_name(kind.declared, opening.rules)
    if opening.seats:
        rules.setdefault("players", len(opening.seats))
    return kind(rules)


def _players(opening: Opening, record: Record, host: str) -> list[StoredPlayer]:
    count = record.game.players
    kinds = opening.seats or _recorded_seats(record)
    names = opening.names or [player.name for player in record.players] or [None] * count
    for listed in (kinds, names):
        if len(listed) != count:
            raise SettingsError(Message("table.error.seats", found=len(listed), players=count))
    if not 1 <= opening.first <= count:
        raise SettingsError(Message("error.no_seat", seat=opening.first, players=count))

    players = []
    for burgh, (given, name) in enumerate(zip(kinds, names, strict=True), 1):
        kind = find_name("seat", given, ("human", "open", *LEVELS))
        holder = host if kind == "human" else None
        bot = kind if kind in LEVELS else None
        players.append(
            StoredPlayer(burgh=burgh, name=clean_name(name), holder=holder, bot=bot, wins=0)
        )
    return players[opening.first - 1 :] + players[: opening.first - 1]


def _recorded_seats(record: Record) -> list[str]:
    """A bot that this version lacks, such as a user's own, leaves its seat to a person."""
    seats = [player.bot if player.bot in LEVELS else None for player in record.players]
    return [seat or "human" for seat in seats] or ["human"] * record.game.players
