"""One solve in a process of its own. The variant comes as JSON, and progress goes out as lines."""

import json
import sys
from contextlib import suppress

from torreon import api
from torreon.engine import find_game
from torreon.errors import TorreonError
from torreon.processes import leave_ctrl_c_to_parent, work_in_background


def report(share: float, seconds_left: float) -> None:
    with suppress(OSError):  # The server is gone, and this process is about to follow.
        print(json.dumps([share, seconds_left]), flush=True)


def main() -> None:
    leave_ctrl_c_to_parent()
    server_id, name, rules = json.loads(sys.argv[1])
    work_in_background(server_id)
    try:
        api.solve(find_game(name)(rules), report)
    except TorreonError as error:
        sys.exit(f"Could not solve {name}: {error}")


if __name__ == "__main__":
    main()
