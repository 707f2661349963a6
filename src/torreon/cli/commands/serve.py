import sys
from functools import partial
from typing import Annotated

import typer

from torreon.cli.output import warn, words
from torreon.language import Message

# Browsers keep tokens by origin, so a port that changed would hide the games under way.
DEFAULT_PORT = 8423
LOOPBACK = "127.0.0.1"


def command(
    lan: Annotated[bool, typer.Option("--lan", help="cli.serve.lan")] = False,
    host: Annotated[
        str | None, typer.Option("--host", metavar="HOST", help="cli.serve.host")
    ] = None,
    port: Annotated[
        int, typer.Option("--port", metavar="PORT", min=0, max=65535, help="cli.serve.port")
    ] = DEFAULT_PORT,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="TORREON_DATABASE", help="cli.serve.database"),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="cli.serve.public_url")
    ] = None,
    limits: Annotated[
        list[str] | None, typer.Option("--limit", metavar="NAME=N", help="cli.serve.limit")
    ] = None,
    expire_days: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=100_000, help="cli.serve.expire_days")
    ] = None,
    house: Annotated[
        list[str] | None, typer.Option("--house", metavar="NAME|FILE.py", help="cli.serve.house")
    ] = None,
    verbose: Annotated[bool, typer.Option("--verbose", help="cli.serve.verbose")] = False,
    no_open: Annotated[bool, typer.Option("--no-open", help="cli.serve.no_open")] = False,
) -> None:
    from urllib.parse import quote

    from torreon.engine.house.registry import by_game
    from torreon.server.options import Options, read_limits, read_public_url
    from torreon.server.process.database_lock import database_lock
    from torreon.server.process.listening import listen, local_address, network_addresses
    from torreon.server.process.running import run
    from torreon.server.tables.keys import new_token

    house_forms = [
        f"#/new/{game}?house={','.join(names)}" for game, names in by_game(house).items()
    ]
    chosen_limits = read_limits(limits or ())
    public = None if public_url is None else read_public_url(public_url)
    host = host or ("0.0.0.0" if lan else LOOPBACK)
    open_first = None if no_open else partial(_open_browser, before_exit=True)
    with database_lock(database, open_first) as note_address, listen(host, port) as listener:
        here = local_address(listener)
        note_address(here)
        elsewhere = [public] if public else network_addresses(listener)

        to_print, to_open = own_passes = new_token(), new_token()

        def announce() -> None:
            print(words()("server.ready", address=here), flush=True)
            # Anywhere else, the link would end up in a log.
            if sys.stdout.isatty():
                print(
                    words()("household.own_link", address=f"{here}#/household/{to_print}"),
                    flush=True,
                )
            links = [f"{here.rstrip('/')}/{form}" for form in house_forms]
            for link in links:
                print(words()("house.serve.link", address=link), flush=True)
            if elsewhere or lan:
                _invite(elsewhere, with_qr=lan)
            if not no_open:
                then = f"?then={quote(house_forms[0][1:], safe='')}" if house_forms else ""
                _open_browser(f"{here}#/household/{to_open}{then}")

        address = next(iter(elsewhere), None)
        options = Options(
            host, address, chosen_limits, expire_days, verbose, bool(public), own_passes
        )
        run(listener, database, options, announce)


def _invite(addresses: list[str], with_qr: bool) -> None:
    if not addresses:
        warn(Message("server.no_network"))
        return
    print(words()("server.elsewhere", address=addresses[0]))
    if with_qr:
        _print_qr(addresses[0])
    if addresses[1:]:
        print(words()("server.other_addresses", addresses=tuple(addresses[1:])))
    print(end="", flush=True)


def _print_qr(address: str) -> None:
    """Prints a QR code. Its light squares are the drawn ones, so it is forced white on black."""
    import io

    import segno
    from rich.console import Console

    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, border=2, compact=True)
    # Rich also colours the old Windows console, which would print escapes as text.
    Console().out(drawing.getvalue().rstrip("\n"), style="bright_white on black", highlight=False)


def _open_browser(address: str, before_exit: bool = False) -> None:
    import os
    import threading
    import webbrowser

    # Without a desktop, `webbrowser` would start a text browser on top of the server.
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform in ("darwin", "win32") or any(map(os.environ.get, desktop)):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=not before_exit).start()
