"""A table is its log: everything here is derived from events, applied in order."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, assert_never
from weakref import WeakKeyDictionary, ref

from torreon.games import Game, find_game
from torreon.language import Message
from torreon.records import DiceProof, Record, Result
from torreon.table.errors import CommandError
from torreon.table.events import Event, Opened, Played
from torreon.table.play import Play
from torreon.table.player import Player

_CHANGE_THE_GAME = {"played", "undone", "ended", "rematched"}
_CLOSE_THE_OFFER = {"undone", "ended", "rematched", "coached", "declined", "handed"}

_GAMES_IN_USE: WeakKeyDictionary[Game, ref[Game]] = WeakKeyDictionary()


def _shared(game: Game) -> Game:
    """A game remembers what it has worked out, so the tables of one variant share one."""
    return _GAMES_IN_USE.setdefault(game, ref(game))() or game


@dataclass
class Offer:
    """Something that needs everybody's consent, and the holders who have given it so far."""

    what: str
    proposer: str
    agreed: set[str] = field(default_factory=set)


class Table:
    def __init__(self, events: Iterable[Event]) -> None:
        remaining = iter(events)
        opened = next(remaining)
        if opened["type"] != "opened":
            raise ValueError("A table's log begins with its opening.")
        self.game = _shared(find_game(opened["game"])(opened["rules"]))
        self.host: str = opened["host"]
        self.real_dice: bool = opened["dice"] == "real"
        self.pace: str = opened["pace"]
        self._seat([Player(**player) for player in opened["players"]])
        self.online = self.waiting
        self.offer: Offer | None = None
        self.earlier: list[Record] = []
        self.version = 1
        # The version at which the game itself last changed; offers and joins leave it alone.
        self.changed_at = 1

        self.play = self._first_play(opened)
        for event in remaining:
            self.apply(event)

    def _first_play(self, opened: Opened) -> Play:
        proof = DiceProof.of(opened["secret"], tuple(opened["entropy"]))
        proof = replace(proof, from_step=len(opened["steps"]) + 1)
        play = Play(self.game.parse(opened["start"]), proof)
        for text in opened["steps"]:
            play.append(self.game.read_step(text), attended=True)
        if result := opened["result"]:
            play.stopped = Result(tuple(result["winners"]), result["reason"])
        return play

    def apply(self, event: Event) -> None:
        """Takes in an event that `decide` or `join` made for this version."""
        match event["type"]:
            case "played":
                self._played(event)
            case "undone":
                self.play.rewind(event["kept"])
            case "ended":
                self.play.stopped = Result(tuple(event["winners"]), event["reason"])
            case "rematched":
                self._rematch(event["secret"])
            case "coached":
                self.play.coached = True
            case "offered":
                self._agree(event["what"], event["holder"])
            case "declined":
                pass
            case "joined":
                self._change_player(event["seat"], name=event["name"], holder=event["holder"])
                self._add_entropy(event["holder"], event["entropy"])
            case "stirred":
                self._add_entropy(event["holder"], event["entropy"])
            case "handed":
                self._change_player(event["seat"], bot=event["bot"])
            case "paced":
                self.pace = event["pace"]
            case "opened":
                raise ValueError("A table is opened only once.")
            case unknown:
                assert_never(unknown)
        if event["type"] in _CLOSE_THE_OFFER:
            self.offer = None
        self.version += 1
        if event["type"] in _CHANGE_THE_GAME:
            self.changed_at = self.version

    @property
    def mover(self) -> Player:
        return self.players[self.play.state.seat - 1]

    @property
    def coach_allowed(self) -> bool:
        return not self.online or self.play.coached or self.play.result is not None

    def seats_of(self, holder: str | None) -> list[int]:
        return self._seats_by_holder.get(holder, [])

    def knows(self, holder: str | None) -> bool:
        holders = [self.host, *(player.holder for player in self.players)]
        return holder is not None and holder in holders

    def people(self) -> set[str]:
        """The holders whose consent counts."""
        return {player.holder for player in self.players if player.holder and not player.bot}

    def scores(self) -> list[int]:
        """The games that each seat's player has won here, this one included."""
        winners = self.play.result.winners if self.play.result else ()
        return [player.wins + (seat in winners) for seat, player in enumerate(self.players, 1)]

    def record(self, number: int | None = None) -> Record:
        """The record of this table's game `number`, from 1, or else of the current one."""
        games = len(self.earlier) + 1
        if number is None or number == games:
            participants = tuple(player.participant() for player in self.players)
            return self.play.record(participants, proven=not self.real_dice)
        if not 1 <= number < games:
            raise CommandError(Message("table.error.no_game", number=number, games=games))
        return self.earlier[number - 1]

    def _played(self, event: Played) -> None:
        holder = event["holder"]
        for text in event["steps"]:
            self.play.append(self.game.read_step(text), attended=holder is not None)
        offer = self.offer
        if offer is None:
            return
        plays_on_instead = holder is not None and holder not in offer.agreed
        if offer.what == "undo" or plays_on_instead or self.play.result:
            self.offer = None

    def _rematch(self, secret: str) -> None:
        self.earlier.append(self.record())
        scored = [
            replace(player, wins=wins)
            for player, wins in zip(self.players, self.scores(), strict=True)
        ]
        if not self.online:
            # Whoever gave a seat up to a bot is still in the room, and plays again.
            scored = [replace(one, bot=None) if one.holder else one for one in scored]
        self._seat(scored[1:] + scored[:1])
        self.play = Play(self.game.start(), DiceProof.of(secret))

    def _agree(self, what: str, holder: str) -> None:
        if self.offer is None or self.offer.what != what:
            self.offer = Offer(what, holder)
        self.offer.agreed.add(holder)

    def _add_entropy(self, holder: str, entropy: str | None) -> None:
        if entropy:
            proof = self.play.proof
            self.play.proof = replace(proof, entropy=(*proof.entropy, entropy))
            self.play.entropy_from.add(holder)

    def _change_player(self, seat: int, **changes: Any) -> None:
        players = self.players.copy()
        players[seat - 1] = replace(players[seat - 1], **changes)
        self._seat(players)

    def _seat(self, players: list[Player]) -> None:
        """Also notes the two things that every view asks about the players, many times over."""
        self.players = players
        self.waiting = any(player.open for player in players)
        self._seats_by_holder = {
            holder: [seat for seat, player in enumerate(players, 1) if player.played_by(holder)]
            for holder in {player.holder for player in players}
        }
