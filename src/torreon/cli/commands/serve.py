from typing import Annotated

import typer

from torreon.cli.speech import words

# Browsers keep tokens by origin, so a port that changed would hide the games under way.
DEFAULT_PORT = 8423


def command(
    host: Annotated[str, typer.Option(metavar="HOST", help="cli.serve.host")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="PORT", min=0, max=65535, help="cli.serve.port")
    ] = DEFAULT_PORT,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", envvar="TORREON_DATABASE", help="cli.serve.database"),
    ] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="cli.serve.no_open")] = False,
) -> None:
    from torreon.server.listening import listen, local_address
    from torreon.server.running import run

    with listen(host, port) as listener:
        address = local_address(listener)

        def announce() -> None:
            print(words()("server.ready", address=address), flush=True)
            if not no_open:
                _open_browser(address)

        run(listener, database, announce)


def _open_browser(address: str) -> None:
    import os
    import sys
    import threading
    import webbrowser

    # Without a desktop, `webbrowser` would start a text browser on top of the server.
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform in ("darwin", "win32") or any(map(os.environ.get, desktop)):
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
