"""A table is its log: everything here is derived from events, applied in order."""

import copy
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple, assert_never, cast
from weakref import WeakKeyDictionary, ref

from torreon.engine import Game, find_game
from torreon.errors import IllegalStepError
from torreon.language import Message
from torreon.records import DiceProof, Record, Result, StandIn
from torreon.table.errors import CommandError
from torreon.table.events import Event, Identified, Opened, Played, Rematched
from torreon.table.offers import Offer, Offers
from torreon.table.play import Play, StandIns
from torreon.table.player import Player

_CHANGE_THE_GAME = {"played", "undone", "ended", "rematched"}

_GAMES_IN_USE: WeakKeyDictionary[Game, ref[Game]] = WeakKeyDictionary()


def _shared(game: Game) -> Game:
    """Interns a game, so that all the tables of one variant share its caches."""
    return _GAMES_IN_USE.setdefault(game, ref(game))() or game


class EarlierGame(NamedTuple):
    players: list[Player]
    play: Play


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
        self.keep_it_even: bool = opened.get("keep_it_even", False)
        self._seat([Player(**player) for player in opened["players"]])
        self.online = self.waiting
        self.offers = Offers()
        self.earlier: list[EarlierGame] = []
        # The players when the game ended, noted once a seat changes hands after that.
        self._players_at_end: list[Player] | None = None
        self.version = 1
        # The version at which the game itself last changed; offers and joins leave it alone.
        self.changed_at = 1
        # The version of each holder's latest command that left the game alone. None is anybody.
        self.acted_at: dict[str | None, int] = {}

        self.play = self._first_play(opened)
        for event in remaining:
            self.apply(event)

    def _first_play(self, opened: Opened) -> Play:
        proof = DiceProof.of(opened["secret"], tuple(opened["entropy"]))
        proof = replace(proof, from_step=len(opened["steps"]) + 1)
        play = Play(self.game.parse(opened["start"]), proof)
        play.append_stored(opened["steps"], attended=True)
        play.stand_ins = StandIns(StandIn(**span) for span in opened.get("stand_ins", []))
        play.restored = opened.get("restored", False)
        if imported := opened.get("proof"):
            play.imported_proof = DiceProof.from_json(imported)
        if result := opened["result"]:
            play.stop(Result(tuple(result["winners"]), result["reason"]))
        return play

    def apply(self, event: Event) -> None:
        """Applies an event that `decide` or `join` made for this version."""
        play, result = self.play, self.play.result
        match event["type"]:
            case "played":
                self._played(event)
            case "undone":
                self.play.rewind(event["kept"])
                self._players_at_end = None
            case "ended":
                self.play.stop(Result(tuple(event["winners"]), event["reason"]))
            case "rematched":
                self._rematch(event)
            case "coached":
                self.play.coached = True
            case "offered" | "declined":
                pass
            case "joined":
                self._change_player(
                    event["seat"],
                    name=event["name"],
                    holder=event["holder"],
                    own_bot=event.get("own_bot", False),
                    person=event.get("person"),
                )
                self._add_entropy(event["holder"], event["entropy"])
            case "identified":
                self._identify(event)
            case "stirred":
                self._add_entropy(event["holder"], event["entropy"])
            case "handed":
                self._change_hands(event["seat"], bot=event["bot"])
            case "reopened":
                self._reopen(event["seat"])
            case "paced":
                self.pace = event["pace"]
            case "opened":
                raise ValueError("A table is opened only once.")
            case unknown:
                assert_never(unknown)
        self.version += 1
        if play.result is not result:
            play.settled_at = self.version
        self.offers.follow(event, self.version, self.play.result is not None)
        if event["type"] in _CHANGE_THE_GAME:
            self.changed_at = self.version
        else:
            self.acted_at[cast(str | None, event.get("by") or event.get("holder"))] = self.version

    @property
    def offer(self) -> Offer | None:
        return self.offers.open

    @property
    def mover(self) -> Player:
        return self.players[self.play.state.seat - 1]

    @property
    def coach_allowed(self) -> bool:
        return not self.online or self.play.coached or self.play.over

    def check_under_way(self) -> None:
        if self.play.result:
            raise IllegalStepError(Message("refusal.over"))
        if self.waiting:
            raise CommandError(Message("table.error.waiting"))

    def owned_by(self, holder: str | None) -> list[int]:
        """Lists the holder's seats, including those that a bot plays for them."""
        return [seat for seat, one in enumerate(self.players, 1) if holder and one.holder == holder]

    def seats_of(self, holder: str | None) -> list[int]:
        return self._seats_by_holder.get(holder, [])

    def knows(self, holder: str | None) -> bool:
        return holder is not None and (holder == self.host or holder in self._seats_by_holder)

    def people(self) -> set[str]:
        """The holders who play a seat themselves."""
        return {player.holder for player in self.players if player.holder and not player.bot}

    def line_up(self) -> list[Player]:
        """The players of this game. A seat that changes hands after the end does not alter them."""
        if self._players_at_end is None:
            return self.players
        seats = zip(self._players_at_end, self.players, strict=True)
        # An imported game can be over before its seats are taken.
        late = [now if then.open else then for then, now in seats]
        ended = zip(late, self._players_at_end, strict=True)
        return [replace(one, bot=then.bot) if one.holder else one for one, then in ended]

    def credited_winners(self) -> list[int]:
        """A stand-in's win is nobody's, and nor is that of a game that everybody shares."""
        winners = self.play.result.winners if self.play.result else ()
        if len(winners) == len(self.players):
            return []
        return [seat for seat in winners if not self.line_up()[seat - 1].stand_in]

    def scores(self) -> list[int]:
        """The games that each seat's present player has won here, this one included."""
        winners, seats = self.credited_winners(), zip(self.players, self.line_up(), strict=True)
        return [
            now.wins + (seat in winners and now.holder == then.holder and now.open == then.open)
            for seat, (now, then) in enumerate(seats, 1)
        ]

    def at_game(self, number: int | None) -> "Table":
        """Returns a read-only table as it was after game `number`, from 1. None means this game."""
        games = len(self.earlier) + 1
        if number is None or number == games:
            return self
        if not 1 <= number < games:
            raise CommandError(Message("table.error.no_game", number=number, games=games))
        then = copy.copy(self)
        players, then.play = self.earlier[number - 1]
        then.game, then.earlier = then.play.state.game, self.earlier[: number - 1]
        then.offers, then._players_at_end = Offers(), None
        then._seat(players)
        return then

    def record(self, number: int | None = None) -> Record:
        """The record of this table's game `number`, from 1, or else of the current one."""
        then = self.at_game(number)
        players = tuple(player.participant(seat) for seat, player in enumerate(then.line_up(), 1))
        record = then.play.record(players, proven=not self.real_dice)
        return replace(record, real_dice=self.real_dice, stand_ins=tuple(then.play.stand_ins.spans))

    def _played(self, event: Played) -> None:
        holder = event["holder"]
        seat, first = self.play.state.seat, len(self.play.steps) + 1
        by_stand_in = self.mover.stand_in
        self.play.append_stored(event["steps"], attended=holder is not None)
        if not self.play.fault:
            self.play.stand_ins.note(seat, first, len(self.play.steps), by_stand_in)

    def _rematch(self, event: Rematched) -> None:
        self.play.left = True
        self.earlier.append(EarlierGame(self.line_up(), self.play))
        scored = [
            replace(player, wins=wins)
            for player, wins in zip(self.players, self.scores(), strict=True)
        ]
        # At one device, whoever gave a seat up to a bot is still in the room, and plays again.
        returning = event.get("returning", []) if self.online else [self.host]
        scored = [replace(one, bot=None) if one.holder in returning else one for one in scored]
        if "rules" in event:
            self.game = _shared(type(self.game)(event["rules"]))
        self._players_at_end = None
        head_start = event.get("head_start", [0] * len(scored))
        seats = zip(scored[1:] + scored[:1], head_start, strict=True)
        self._seat([replace(player, head_start=steps) for player, steps in seats])
        self.play = Play(
            self.game.first_position(event.get("start")), DiceProof.of(event["secret"])
        )

    def _identify(self, event: Identified) -> None:
        def known(players: list[Player]) -> list[Player]:
            return [
                replace(one, person=one.person or event["people"].get(str(one.burgh)))
                if one.holder == event["holder"]
                else one
                for one in players
            ]

        self.earlier = [game._replace(players=known(game.players)) for game in self.earlier]
        self._players_at_end = self._players_at_end and known(self._players_at_end)
        self._seat(known(self.players))

    def _reopen(self, seat: int) -> None:
        if not self.play.result:
            self.play.reopened_at[seat] = len(self.play.steps)
        nobody = dict.fromkeys(("holder", "bot", "name", "person"))
        self._change_hands(seat, **nobody, own_bot=False, wins=0)

    def _change_hands(self, seat: int, **changes: str | int | None) -> None:
        if self.play.result and self._players_at_end is None:
            self._players_at_end = self.players
        self._change_player(seat, **changes)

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
        """Sets the players, and caches the two facts about them that every view needs."""
        self.players = players
        self.waiting = any(player.open for player in players)
        self._seats_by_holder = {
            holder: [seat for seat, player in enumerate(players, 1) if player.played_by(holder)]
            for holder in {player.holder for player in players}
        }
