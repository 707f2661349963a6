"""Who is playing: each seat's name and colour, and the language in which they are spoken of."""

from collections.abc import Collection, Sequence

from rich.text import Text

from torreon.bots import LEVELS
from torreon.language import Catalogue, Message
from torreon.language.message import Param
from torreon.records import Participant
from torreon.records.record import OWN_BOT
from torreon.table.player import Player, own_titles, stand_in_title
from torreon.terminal.blocks import Block, centred, width_of

# Middle tones, legible on both black and white.
_COLOURS = tuple(f"color({number})" for number in (167, 32, 35, 136, 134, 37, 166, 168))
_NARROWEST_BURGH = 16


def stand_in_seats(players: Sequence[Participant | Player]) -> list[int]:
    return [seat for seat, player in enumerate(players, 1) if player.stand_in]


class Roster:
    def __init__(self, players: Sequence[Participant | Player], words: Catalogue) -> None:
        self.words = words
        self._owners = own_titles(players)
        self._bots = [player.bot for player in players]
        self._burghs = [player.burgh or seat for seat, player in enumerate(players, 1)]
        self.mark_stand_ins(stand_in_seats(players))

    def mark_stand_ins(self, seats: Collection[int]) -> None:
        """Names these seats, and no others, as played by a bot that stands in for a person."""
        self.names = [
            self.words.say(stand_in_title(owner) if seat in seats else owner)
            for seat, owner in enumerate(self._owners, 1)
        ]

    def mark_shared(self, seats: Collection[int]) -> None:
        """Names these seats as shared by a person and a stand-in, for a whole game's totals."""
        self.names = [
            self.words.say(Message("people.shared", who=owner) if seat in seats else owner)
            for seat, owner in enumerate(self._owners, 1)
        ]

    def __call__(self, key: str, /, **params: Param) -> str:
        return self.say(Message(key, **params))

    def say(self, *messages: Message) -> str:
        return " ".join(self.words.say(message, self.names) for message in messages)

    def line_up(self) -> Message:
        """Lists the seats in order, with a bot's level wherever its name does not give it."""
        seats = []
        for name, bot in zip(self.names, self._bots, strict=True):
            level = self(f"bot.{bot}") if bot in LEVELS else bot
            level = self("own_bot.kind") if bot == OWN_BOT else level
            seats.append(name if level in (None, name) else f"{name} ({level})")
        return Message("terminal.line_up", players=tuple(seats))

    def colour(self, seat: int) -> str:
        return _COLOURS[(self._burghs[seat - 1] - 1) % len(_COLOURS)]

    def burgh(self, seat: int, towers: Block, status: str, to_move: bool) -> Block:
        """Draws a seat's towers over its name and its status."""
        title = f"{'► ' if to_move else ''}{self.names[seat - 1]}"
        lines = [*towers, Text(title, f"bold {self.colour(seat)}"), Text(status)]
        return centred(lines, max(width_of(towers), _NARROWEST_BURGH))
