"""Plays a game in this terminal, or a series of games with sliding head starts."""

from dataclasses import replace
from pathlib import Path

from torreon.bots import LEVELS
from torreon.bots.simple import strategies
from torreon.engine.head_start import as_text
from torreon.engine.settings import find_name
from torreon.language import Catalogue, Message
from torreon.own_bots import is_address
from torreon.records import load_file
from torreon.records.added_keys import AddedKeys
from torreon.records.record import OWN_BOT
from torreon.table import Opening, Table
from torreon.table.head_starts import next_head_start
from torreon.terminal.host import Host
from torreon.terminal.narrator import Narrator
from torreon.terminal.saver import same_file
from torreon.terminal.screen import Screen
from torreon.terminal.session import Session


def play(
    opening: Opening, words: Catalogue, seed: int | None, save: Path | None, resumed: Path | None
) -> None:
    """Opens a table and plays it. An empty `opening.pace` becomes one that suits the screen."""
    screen = Screen()
    pace = opening.pace or ("normal" if screen.live else "instant")
    host = Host(replace(opening, seats=_checked_seats(opening), pace=pace), seed)
    session = Session(host, screen, words)
    if resumed and resumed.is_file():
        session.saver.added_keys = load_file(resumed, AddedKeys)
    if save and not (resumed and same_file(save, resumed)):
        session.saver.claim(save)
    elif resumed and resumed.is_file():
        session.saver.adopt(resumed)
    if opening.record and not opening.seats:
        names = session.narrator.roster.names
        for player, name in zip(opening.record.players, names, strict=False):
            if player.bot == OWN_BOT:
                session.narrator.say(Message("own_bot.not_resumed", name=name), style="bold")
    session.prepare_bots(words)
    session.run()
    while host.table.keep_it_even and host.table.play.result:
        following = next_opening(host.table, session.narrator)
        if following is None:
            return
        seats = list(following.seats)
        for seat, bot in host.named_bots.items():
            seats[seat - 1] = bot.name
        host = Host(replace(following, seats=seats), None if seed is None else host.seed + 1)
        session = Session(host, screen, words)
        session.run()


def _checked_seats(opening: Opening) -> list[str]:
    """Checks the seats' names. `open` is not among them, since nobody can join a terminal."""
    one_note = strategies(opening.record.game) if opening.record else {}
    known = ("human", *LEVELS, *one_note)
    return [seat if is_address(seat) else find_name("seat", seat, known) for seat in opening.seats]


def next_opening(table: Table, narrator: Narrator) -> Opening | None:
    """Sets up the next game, if the people want one. Everyone moves along one seat."""
    head_start = next_head_start(table)
    narrator.screen.gap()
    narrator.head_start("head_start.next", head_start)
    if all(player.holder is None for player in table.players) or not _wants_another(narrator):
        narrator.say(Message("head_start.to_go_on", steps=as_text(head_start)))
        return None
    narrator.screen.gap()
    return Opening(
        game=table.game.name,
        rules=table.game.settings,
        seats=[
            player.bot if player.bot and not player.holder else "human" for player in table.players
        ],
        names=[player.name for player in table.players],
        burghs=[player.burgh for player in table.players],
        first=2,
        dice="real" if table.real_dice else "server",
        pace=table.pace,
        head_start=head_start,
        keep_it_even=True,
    )


def _wants_another(narrator: Narrator) -> bool:
    try:
        return narrator.screen.agrees(narrator.roster.words, Message("head_start.another"))
    except EOFError:
        return False
