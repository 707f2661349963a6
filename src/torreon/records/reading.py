"""Reads a record, and checks every step of it against the rules."""

import json
import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, TypeVar

from torreon.engine import Game, State, Step, find_game
from torreon.engine.house.faults import replay_fault
from torreon.engine.settings import find_name
from torreon.errors import RecordError, TorreonError
from torreon.json_types import Json
from torreon.language import Message, printable, quoted
from torreon.records.proof import DiceProof
from torreon.records.record import (
    FORMAT,
    MAX_STEPS,
    REASONS,
    Participant,
    Record,
    Result,
    Resumption,
    StandIn,
    burghs_problem,
    clean_name,
    stand_ins_within,
    stopped_result,
)
from torreon.records.text import (
    MAX_RECORD_BYTES,
    STRING,
    check_nesting,
    decode,
    looks_like_variant,
    tidy_keys,
)

Kind = TypeVar("Kind")
# With one of these, a game that a house rule no longer replays is read as far as it goes.
OnBroken = Callable[[Message], object]

# Even a damaged record begins with a brace, or has its steps.
_RECORD = re.compile(r'\A\s*+\{\s*+(?!\\rtf)|"steps"')
_NEARBY = 20
_EXACT_FLOATS = 2**53


def read_record(data: bytes | str, on_broken: OnBroken | None = None) -> Record:
    return record_from_json(load_json(data), on_broken)


def load_json(data: bytes | str, pairs_hook: Callable[[Any], Json] = tidy_keys) -> object:
    # What kind of file it is comes first: a picture's bytes would break any of the later checks.
    rough = decode(data, MAX_RECORD_BYTES, errors="replace")
    if looks_like_variant(rough):
        raise RecordError(Message("error.record.is_variant"))
    if not _RECORD.search(rough):
        raise RecordError(Message("error.record.other_file"))
    text = decode(data, MAX_RECORD_BYTES)
    check_nesting(text)
    text = re.sub(STRING + r"|[A-Z]+|[^\S \n]|\u200b", _tidy_outside_strings, text)
    try:
        return json.loads(text, object_pairs_hook=pairs_hook, parse_float=_number, strict=False)
    except json.JSONDecodeError as error:
        unclosed = text.lstrip().startswith("{") and "}" not in text[error.pos :]
        cut_off = unclosed and error.msg != "Extra data"
        if cut_off:
            raise RecordError(Message("error.record.cut_off", line=error.lineno)) from None
        problem = Message("error.record.not_json", line=error.lineno, column=error.colno)
        near = " ".join(text[max(error.pos - _NEARBY, 0) : error.pos + _NEARBY].split())
        raise RecordError(
            Message("error.record.near", problem=problem, text=quoted(near))
        ) from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError(Message("error.file.huge_number")) from None


def _number(text: str) -> int | float:
    """Reads `1.0` as `1`, since some programs write every number with a point."""
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < _EXACT_FLOATS else value


def _tidy_outside_strings(match: re.Match[str]) -> str:
    """Makes `True` into `true`, and any odd space into a plain one."""
    token = match[0]
    if token.startswith('"'):
        return token
    return token.lower() if token.isalpha() else " "


def record_from_json(fields: object, on_broken: OnBroken | None = None) -> Record:
    if not isinstance(fields, dict):
        raise RecordError(Message("error.record.not_object"))
    _check_format(_required(fields, "format", int))
    _check_rules_key(fields)
    game = find_game(_required(fields, "game", str))(_optional(fields, "rules", dict) or {})
    start_text = _optional(fields, "start", str)
    start = game.start() if start_text is None else game.parse(start_text)
    steps, end = _replay(start, _required(fields, "steps", list), on_broken)
    if len(steps) < len(fields["steps"]):
        fields = {**fields, "result": None, "proof": None}
    resumption = _read_resumption(_optional(fields, "sitting", dict))
    stand_ins = [_read_stand_in(entry, game) for entry in _items(fields, "stand_ins")]
    return Record(
        start=start,
        steps=steps,
        result=_read_result(_optional(fields, "result", dict), end),
        players=_read_players(_optional(fields, "players", list), game),
        proof=_read_proof(_optional(fields, "proof", dict)),
        resumption=resumption,
        real_dice=_flag(fields, "real_dice") or bool(resumption and resumption.real_dice),
        stand_ins=stand_ins_within(stand_ins, len(steps)),
    )


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise RecordError(Message("error.record.newer", found=quoted(number), known=FORMAT))
    if number < 1:
        raise _wrong_field("format", "format", number)


def _check_rules_key(fields: Json) -> None:
    """Refuses a misspelt `rules`, which would otherwise be ignored and mean the standard game."""
    if "rules" not in fields and (close := get_close_matches("rules", fields, n=1, cutoff=0.8)):
        problem = Message("error.record.unknown_key", key=quoted(close[0]))
        raise RecordError(Message("error.did_you_mean", problem=problem, guess="rules"))


def _replay(
    state: State, texts: list[Any], on_broken: OnBroken | None
) -> tuple[tuple[Step, ...], State]:
    if len(texts) > MAX_STEPS:
        raise RecordError(Message("error.record.too_long", limit=MAX_STEPS))
    steps = []
    for number, text in enumerate(texts, 1):
        try:
            step = state.game.read_step(text)
            state = state.after(step)
            steps.append(step)
        except TorreonError as error:
            if fault := replay_fault(state.game, len(steps), text, error):
                if on_broken is None:
                    raise type(error)(fault) from None
                on_broken(fault)
                break
            problem = Message("error.record.step", number=number, problem=error.message)
            reason = Message("error.record.step", number=number, problem=error.reason)
            raise type(error)(problem, reason) from None
    return tuple(steps), state


def _read_result(fields: Json | None, end: State) -> Result | None:
    won = None if end.winner is None else Result(end.winners, "won")
    if fields is None:
        return won
    winners = sorted({_checked("winners", seat, int) for seat in _items(fields, "winners")})
    result = Result(tuple(winners), find_name("reason", _required(fields, "reason", str), REASONS))
    if won or result.reason == "won":
        possible = result == won
    elif result.reason == "counted":
        possible = result == stopped_result(end)
    else:
        seats = set(end.game.seats)
        possible = set(winners) <= seats and (result.reason == "agreed" or bool(winners))
    if not possible:
        raise RecordError(Message("error.record.result"))
    return result


def _read_players(entries: list[Any] | None, game: Game) -> tuple[Participant, ...]:
    if not entries:
        return ()
    if len(entries) != game.players:
        raise RecordError(Message("error.record.players", found=len(entries), players=game.players))
    players = tuple(_read_player(entry) for entry in entries)
    burghs = [seat if one.burgh is None else one.burgh for seat, one in enumerate(players, 1)]
    if problem := burghs_problem(burghs):
        raise RecordError(problem)
    return players


def _read_player(entry: object) -> Participant:
    fields = {"name": entry} if isinstance(entry, str) else _checked("players", entry, dict)
    bot = clean_name(_optional(fields, "bot", str))
    return Participant(
        name=clean_name(_optional(fields, "name", str)),
        bot=bot and bot.lower(),
        burgh=_optional(fields, "burgh", int),
        stand_in=_flag(fields, "stand_in") and bot is not None,
    )


def _read_stand_in(entry: object, game: Game) -> StandIn:
    fields = _checked("stand_ins", entry, dict)
    seat, first, last = (_required(fields, key, int) for key in StandIn._fields)
    if not 1 <= seat <= game.players:
        raise RecordError(Message("error.no_seat", seat=quoted(seat), players=game.players))
    if not 1 <= first <= last:
        raise RecordError(Message("people.error.steps", first=quoted(first), last=quoted(last)))
    return StandIn(seat, first, last)


def _read_proof(fields: Json | None) -> DiceProof | None:
    if fields is None:
        return None
    entropy = [_checked("entropy", part, str) for part in _items(fields, "entropy")]
    # A sound proof is all hex digits. Any other text must still be safe to show and to encode.
    return DiceProof(
        commitment=printable(_required(fields, "commitment", str).strip().lower()),
        secret=printable(_required(fields, "secret", str).strip().lower()),
        entropy=tuple(printable(part.strip().lower()) for part in entropy),
        from_step=_from_step(fields),
    )


def _read_resumption(fields: Json | None) -> Resumption | None:
    if fields is None:
        return None
    dice = find_name("dice", _required(fields, "dice", str), ("server", "real"))
    return Resumption(_required(fields, "seed", int), dice == "real", _from_step(fields))


def _from_step(fields: Json) -> int:
    return max(_optional(fields, "from_step", int) or 1, 1)


def _flag(fields: Json, key: str) -> bool:
    value = fields.get(key)
    if value is not None and not isinstance(value, bool):
        raise _wrong_field(key, "bool", value)
    return bool(value)


def _items(fields: Json, key: str) -> list[Any]:
    return _optional(fields, key, list) or []


def _required(fields: Json, key: str, kind: type[Kind]) -> Kind:
    if key not in fields:
        raise RecordError(Message("error.file.missing", key=key))
    return _checked(key, fields[key], kind)


def _optional(fields: Json, key: str, kind: type[Kind]) -> Kind | None:
    return None if fields.get(key) is None else _checked(key, fields[key], kind)


def _checked(key: str, value: object, kind: type[Kind]) -> Kind:
    if kind is int and isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,20}", value.strip()):
        value = int(value)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _wrong_field(key, kind.__name__, value)
    return value


def _wrong_field(key: str, expected: str, value: object) -> RecordError:
    wanted = Message(f"error.record.expected.{expected}")
    found = json.dumps(value) if value is None or isinstance(value, bool) else quoted(value)
    return RecordError(Message("error.record.field", key=key, expected=wanted, value=found))
