"""`torreon join`: a bot on this machine takes an open seat at any server."""

from typing import Annotated

import typer

from torreon.cli.output import words
from torreon.engine.settings import whole_number
from torreon.language import Message


def command(
    link: Annotated[str, typer.Argument(metavar="LINK", help="cli.join.link")],
    bot: Annotated[str, typer.Option("--bot", metavar="BOT", help="cli.join.bot")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="cli.join.name")
    ] = None,
    games: Annotated[int | None, typer.Option(metavar="N", help="cli.join.games")] = None,
    house: Annotated[
        list[str] | None, typer.Option("--house", metavar="FILE.py", help="cli.join.house")
    ] = None,
) -> None:
    from torreon.engine.house.registry import add_all
    from torreon.guest.remote_table import RemoteTable
    from torreon.guest.visit import Visit
    from torreon.own_bots import current_folder_first, short_name
    from torreon.records.record import clean_name

    if games is not None:
        whole_number("games", games, 1)
    add_all(house)
    title = clean_name(name) or short_name(bot)
    with current_folder_first([bot]):
        Visit(RemoteTable(link), bot, games, _tell).run(title)


def _tell(message: Message) -> None:
    print(words().say(message), flush=True)
