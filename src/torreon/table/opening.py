"""Checks what someone asks for when they open a table, and makes its first event."""

import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from torreon.bots import LEVELS
from torreon.engine import Game, find_game
from torreon.engine.head_start import GivenHeadStart, HeadStart
from torreon.engine.settings import by_setting_name, find_name
from torreon.errors import SettingsError
from torreon.json_types import Json
from torreon.language import Message, quoted
from torreon.records import DiceProof, Participant, Record, record_from_json
from torreon.records.proof import sha256
from torreon.records.record import MAX_STEPS, burghs_of, burghs_problem, clean_name
from torreon.table.bot_turn import PACES
from torreon.table.events import Opened, StoredPlayer

_Entry = TypeVar("_Entry")
_MOST_ENTROPY = 64


@dataclass(frozen=True)
class Opening:
    """`seats` holds `human` (at the host's device), `open` or a bot's level for each player.

    `head_start` and the ids in `people` are in the same order. `first` says which seat starts.

    A `record` gives the game, the rules and the steps so far, and the seats, names, burghs and kind
    of dice where those are left out.
    """

    game: str = ""
    rules: Mapping[str, object] = field(default_factory=dict)
    seats: Sequence[str] = ()
    names: Sequence[str | None] = ()
    first: int = 1
    dice: str | None = None
    pace: str = "instant"
    start: str | None = None
    entropy: str | None = None
    record: Record | None = None
    burghs: Sequence[int] = ()
    head_start: GivenHeadStart = None
    keep_it_even: bool = False
    people: Sequence[str | None] = ()
    restored: bool = False


def opening_from_json(fields: Json) -> Opening:
    given = fields.get("record")
    return Opening(**{**fields, "record": None if given is None else record_from_json(given)})


def open_table(opening: Opening, host: str, seed: int | None = None) -> Opened:
    """Makes a table's first event. A seed fixes the dice, so online tables never have one."""
    record = opening.record or _empty_record(opening)
    game = record.game
    recorded_dice = "real" if record.real_dice else "server"
    dice = recorded_dice if opening.dice is None else opening.dice
    opened: Opened = {
        "type": "opened",
        "game": game.name,
        "rules": dict(game.settings),
        "start": str(record.start),
        "steps": [str(step) for step in record.steps],
        "result": record.result.to_json() if record.result else None,
        "players": _players(opening, record, host),
        "host": host,
        "dice": find_name("dice", dice, ("server", "real")),
        "pace": find_name("pace", opening.pace, PACES),
        "secret": new_secret() if seed is None else sha256(f"seed {seed}"),
        "entropy": [clean_entropy(opening.entropy)] if opening.entropy else [],
    }
    if record.stand_ins:
        opened["stand_ins"] = [stand_in.to_json() for stand_in in record.stand_ins]
    # Online, guests would check the file's proof against this table's commitment.
    at_one_device = all(player["holder"] or player["bot"] for player in opened["players"])
    if record.result and record.proof and at_one_device and _could_be_ours(record.proof):
        opened["proof"] = record.proof.to_json()
    if opening.keep_it_even:
        opened["keep_it_even"] = True
    # A finished game has been counted already.
    if opening.restored and not record.result:
        opened["restored"] = True
    return opened


def new_secret() -> str:
    return secrets.token_hex(32)


def clean_entropy(entropy: str) -> str:
    """Returns a player's randomness for the proof: up to 64 hex digits, or else its hash."""
    text = entropy.strip().lower()
    is_hex = 0 < len(text) <= 64 and not text.strip("0123456789abcdef")
    return text if is_hex else sha256(entropy)


def checked_person(person: str) -> str:
    if not re.fullmatch("[0-9a-f]{16}", person):
        raise SettingsError(Message("people.error.person", person=quoted(person)))
    return person


def _could_be_ours(proof: DiceProof) -> bool:
    """Whether a table could have made the proof. Any other could be huge, and is not stored."""
    parts = (proof.commitment, proof.secret, *proof.entropy)
    short = len(proof.entropy) <= _MOST_ENTROPY and proof.from_step <= MAX_STEPS + 1
    return short and all(clean_entropy(part) == part for part in parts)


def _empty_record(opening: Opening) -> Record:
    game = _game(opening)
    head_start = _in_seat_order(opening, game.read_head_start(opening.head_start))
    return Record(game.first_position(opening.start, head_start))


def _in_seat_order(opening: Opening, listed: Sequence[_Entry]) -> list[_Entry]:
    return [*listed[opening.first - 1 :], *listed[: opening.first - 1]]


def _head_start(opening: Opening, record: Record) -> HeadStart:
    """Returns each seat's head start, which a record's first position may imply."""
    given = record.game.read_head_start(opening.head_start)
    if not any(given):
        return record.game.head_start_of(record.start)
    if opening.record:
        raise SettingsError(Message("head_start.error.and_position"))
    return tuple(_in_seat_order(opening, given))


def _game(opening: Opening) -> Game:
    kind = find_game(opening.game)
    rules = by_setting_name(kind.declared, opening.rules)
    if opening.seats:
        rules.setdefault("players", len(opening.seats))
    return kind(rules)


def _players(opening: Opening, record: Record, host: str) -> list[StoredPlayer]:
    count = record.game.players
    recorded = record.players or (Participant(),) * count
    kinds = opening.seats or [_recorded_kind(player) for player in recorded]
    names = opening.names or [player.name for player in recorded]
    burghs = opening.burghs or burghs_of(recorded)
    people = opening.people or [None] * count
    for listed in (kinds, names, people):
        if len(listed) != count:
            raise SettingsError(Message("table.error.seats", found=len(listed), players=count))
    if len(burghs) != count:
        raise SettingsError(Message("people.error.burghs", found=len(burghs), players=count))
    if problem := burghs_problem(burghs):
        raise SettingsError(problem)
    if not 1 <= opening.first <= count:
        raise SettingsError(Message("error.no_seat", seat=opening.first, players=count))

    players = []
    for given, name, burgh, earlier in zip(kinds, names, burghs, recorded, strict=True):
        kind = find_name("seat", given, ("human", "open", *LEVELS))
        stood_in_for = earlier.stand_in and not opening.seats
        holder = host if kind == "human" or stood_in_for else None
        bot = kind if kind in LEVELS else None
        players.append(
            StoredPlayer(burgh=burgh, name=clean_name(name), holder=holder, bot=bot, wins=0)
        )
    for player, person in zip(players, people, strict=True):
        if person and player["holder"]:
            player["person"] = checked_person(person)
    seated = _in_seat_order(opening, players)
    for player, steps in zip(seated, _head_start(opening, record), strict=True):
        if steps:
            player["head_start"] = steps
    return seated


def _recorded_kind(player: Participant) -> str:
    """A bot that this version lacks, such as a user's own, leaves its seat to a person."""
    return player.bot if player.bot and player.bot in LEVELS else "human"
