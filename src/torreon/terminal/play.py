"""Opens a table and plays it in this terminal."""

from dataclasses import replace
from pathlib import Path

from torreon.bots import LEVELS
from torreon.games.settings import find_name
from torreon.language import Catalogue
from torreon.table import Opening
from torreon.terminal.even_series import next_opening
from torreon.terminal.host import Host
from torreon.terminal.saver import same_file
from torreon.terminal.screen import Screen
from torreon.terminal.session import Session


def play(
    opening: Opening, words: Catalogue, seed: int | None, save: Path | None, resumed: Path | None
) -> None:
    """An `opening` with an empty pace gets one that suits the screen."""
    screen = Screen()
    # Nobody can join a terminal, so a seat cannot be left open.
    seats = [find_name("seat", seat, ("human", *LEVELS)) for seat in opening.seats]
    pace = opening.pace or ("normal" if screen.live else "instant")
    host = Host(replace(opening, seats=seats, pace=pace), seed)
    session = Session(host, screen, words)
    if save and not (resumed and same_file(save, resumed)):
        session.saver.claim(save)
    elif resumed and resumed.is_file():
        session.saver.adopt(resumed)
    session.prepare_bots(words)
    session.run()
    while host.table.keep_it_even and host.table.play.result:
        following = next_opening(host.table, session.narrator)
        if following is None:
            return
        host = Host(following, None if seed is None else host.seed + 1)
        session = Session(host, screen, words)
        session.run()
