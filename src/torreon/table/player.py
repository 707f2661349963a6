"""Whoever sits in a seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from torreon.bots import LEVELS
from torreon.language import Catalogue, Message
from torreon.records import Participant


@dataclass(frozen=True)
class Player:
    """A player keeps their burgh, and so their banner, when a rematch changes the seats.

    One with both a holder and a bot is a person for whom the bot stands in.
    """

    burgh: int
    name: str | None = None
    holder: str | None = None
    bot: str | None = None
    wins: int = 0

    @property
    def open(self) -> bool:
        return self.holder is None and self.bot is None

    def played_by(self, holder: str | None) -> bool:
        return holder is not None and self.holder == holder and self.bot is None

    def participant(self) -> Participant:
        return Participant(self.name, self.bot)


def titles(players: Sequence[Participant | Player]) -> list[Message]:
    """What to call each player: their name, their bot's if no other has it, or else their burgh."""
    bots = [player.bot for player in players]
    found = []
    for seat, player in enumerate(players, 1):
        if player.name:
            found.append(Message("name", name=player.name))
        elif player.bot in LEVELS and bots.count(player.bot) == 1:
            found.append(Message(f"bot.{player.bot}"))
        else:
            found.append(Message(f"burgh.{player.burgh if isinstance(player, Player) else seat}"))
    return found


def names(players: Sequence[Participant | Player], words: Catalogue) -> list[str]:
    return [words.say(title) for title in titles(players)]
