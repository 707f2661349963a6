"""Who sits in a seat, and whether they are present."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from unicodedata import normalize

from torreon.bots import LEVELS
from torreon.language import Message
from torreon.language.catalogue import translations
from torreon.records import Participant
from torreon.records.record import OWN_BOT


@dataclass(frozen=True)
class Player:
    """A player keeps their burgh, and so their banner, when a rematch changes the seats.

    One with both a holder and a bot is a person for whom the bot stands in. With `own_bot`,
    the holder is somebody's program.
    """

    burgh: int
    name: str | None = None
    holder: str | None = None
    bot: str | None = None
    wins: int = 0
    head_start: int = 0
    own_bot: bool = False
    person: str | None = None

    @property
    def open(self) -> bool:
        return self.holder is None and self.bot is None

    @property
    def stand_in(self) -> bool:
        return self.holder is not None and self.bot is not None

    def played_by(self, holder: str | None) -> bool:
        return holder is not None and self.holder == holder and self.bot is None

    def participant(self, seat: int) -> Participant:
        burgh = None if self.burgh == seat else self.burgh
        bot = self.bot or (OWN_BOT if self.own_bot else None)
        return Participant(self.name, bot, burgh, self.stand_in)


def own_titles(players: Sequence[Participant | Player], faces: bool = False) -> list[Message]:
    """Returns a title for each seat's owner: their name, their bot's, or else their burgh's.

    The burgh also tells a name from whatever else is spelt like it at the table, in any language.
    Where bots are shown with `faces`, they go by their characters' names.
    """
    unnamed = _unnamed_titles(players, faces)
    spellings = [_spelling(player.name or "") for player in players]
    found = []
    for index, player in enumerate(players):
        spelling = spellings[index]
        if not player.name:
            found.append(unnamed[index])
        elif spellings.count(spelling) > 1 or any(
            spelling in _spellings_of(title.key) for title in unnamed.values()
        ):
            found.append(Message("people.namesake", name=player.name, burgh=_burgh(player, index)))
        else:
            found.append(Message("name", name=player.name))
    return found


def _unnamed_titles(players: Sequence[Participant | Player], faces: bool) -> dict[int, Message]:
    """Titles the nameless players, by index. Two bots of one level go by their burghs."""
    bots = [None if player.stand_in else player.bot for player in players]
    return {
        index: Message(f"rival.{bot}" if faces else f"bot.{bot}")
        if bot in LEVELS and bots.count(bot) == 1
        else _burgh(player, index)
        for index, (player, bot) in enumerate(zip(players, bots, strict=True))
        if not player.name
    }


def _burgh(player: Participant | Player, index: int) -> Message:
    return Message(f"burgh.{player.burgh or index + 1}")


def _spelling(name: str) -> str:
    return normalize("NFKC", name).casefold()


@cache
def _spellings_of(key: str) -> frozenset[str]:
    return frozenset(map(_spelling, translations(key)))


def stand_in_title(owner: Message) -> Message:
    return Message("people.stand_in", who=owner)


def titles(players: Sequence[Participant | Player]) -> list[Message]:
    """Returns a title for whoever is playing each seat: its owner, or the bot that stands in."""
    owners = zip(players, own_titles(players, faces=True), strict=True)
    return [stand_in_title(title) if player.stand_in else title for player, title in owners]


class Attendance:
    """A table has no clock, so it asks its host who is there. By default nobody is absent."""

    def absent(self, holder: str) -> bool:
        """Whether they have been away, or have kept the table waiting, for long enough."""
        return False


NOBODY_ABSENT = Attendance()
