"""Runs the server with dice that the walker chooses, and with bots that never pause.

`Server` puts this file before its own command, `python -m torreon ARGUMENTS`.
"""

import os
import secrets
import sys
from pathlib import Path

from torreon.cli import main
from torreon.table.bot_turn import PACES

SECRET_FILE = "secret"
SECRET_BYTES = 32
random_hex = secrets.token_hex


def chosen_hex(size):
    if size != SECRET_BYTES:
        return random_hex(size)
    return (Path(os.environ["TORREON_HOME"]) / SECRET_FILE).read_text(encoding="ascii")


if __name__ == "__main__":
    secrets.token_hex = chosen_hex
    PACES.update(dict.fromkeys(PACES, 0.0))
    del sys.argv[1:4]
    raise SystemExit(main())
