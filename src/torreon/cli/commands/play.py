"""`torreon play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from torreon.cli.game_options import GameOptions, HeadStart, Start, opened_record
from torreon.cli.output import warn, words
from torreon.errors import SettingsError
from torreon.language import Message, printable
from torreon.records import Record

DEFAULT_RIVAL = "medium"


def command(
    seats: Annotated[str | None, typer.Option(metavar="A,B", help="cli.play.seats")] = None,
    names: Annotated[str | None, typer.Option(metavar="A,B", help="cli.play.names")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="cli.play.seed")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="cli.play.save")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="cli.play.resume")] = None,
    real_dice: Annotated[bool | None, typer.Option(help="cli.play.real_dice")] = None,
    pace: Annotated[str, typer.Option("--pace", metavar="PACE", help="cli.play.pace")] = "",
    start: Start = None,
    head_start: HeadStart = None,
    keep_it_even: Annotated[
        bool, typer.Option("--keep-it-even", help="cli.play.keep_it_even")
    ] = False,
    *,
    game_options: GameOptions,
) -> None:
    from torreon.own_bots import current_folder_first
    from torreon.table import Opening
    from torreon.terminal.narrator import replay
    from torreon.terminal.play import play

    kinds, titles = _listed(seats), _listed(names)
    if resume:
        fixed = {
            "--preset": game_options.preset,
            "--variant": game_options.variant,
            "--set": game_options.settings,
            "--start": start,
            "--head-start": head_start,
        }
        if clashing := tuple(flag for flag, given in fixed.items() if given):
            raise SettingsError(Message("cli.play.fixed", options=clashing))
        record, resume = _resumed(resume, game_options)
        if record.result:
            replay(record, words(), boards=False)
            warn(Message("cli.play.over"))
            return
    elif game_options.game is None and game_options.variant is None:
        raise SettingsError(Message("cli.play.no_game"))
    else:
        rules = game_options.load(players=len(kinds) or None)
        record = Record(rules.first_position(start, head_start))

    players = record.game.players
    if not kinds and not record.players:
        # Whoever is named is a person.
        people = min(max(len(titles), 1), players)
        kinds = ["human"] * people + [DEFAULT_RIVAL] * (players - people)
    if real_dice is None:
        real_dice = record.real_dice
    opening = Opening(
        seats=kinds,
        names=titles and titles + [""] * (players - len(titles)),
        dice="real" if real_dice else "server",
        pace=pace,
        record=record,
        keep_it_even=keep_it_even,
    )
    with current_folder_first(kinds):
        play(opening, words(), seed, save, resume)


def _listed(text: str | None) -> list[str]:
    return [] if text is None else text.split(",")


def _resumed(path: Path, options: GameOptions) -> tuple[Record, Path | None]:
    """Returns a saved game, and the file to save back into unless it opened only in part."""
    faults: list[Message] = []
    record = opened_record(path, options.house, faults.append)
    for fault in faults:
        warn(fault)
    if options.game is not None and options.kind is not type(record.game):
        problem = Message("cli.play.other_game", found=record.game.name)
        raise SettingsError(Message("error.file.in", file=printable(str(path)), problem=problem))
    return record, None if faults else path
