"""Both games as research environments, and a yardstick for the policies learnt in them."""

# ruff: noqa: E402
from torreon.installation import require_extra

require_extra("envs")

from torreon.encodings import encoding
from torreon.envs.aec import pettingzoo_env
from torreon.envs.solo import gymnasium_env, register
from torreon.envs.yardstick import grade

__all__ = ["encoding", "grade", "gymnasium_env", "pettingzoo_env"]

register()
