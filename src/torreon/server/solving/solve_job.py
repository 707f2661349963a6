"""One solve, in a process of its own: the variant comes in as JSON, and progress goes out as lines.

If the server dies, the next line finds the pipe broken, and so this process ends too.
"""

import json
import os
import sys

from torreon import api
from torreon.errors import TorreonError
from torreon.games import find_game

# Below the server, so that play gets the cores first.
_NICENESS = 5


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    name, rules = json.loads(sys.argv[1])
    try:
        api.solve(find_game(name)(rules), lambda *progress: print(json.dumps(progress), flush=True))
    except BrokenPipeError:
        os._exit(1)
    except TorreonError as error:
        sys.exit(f"Could not solve {name}: {error}")


if __name__ == "__main__":
    main()
