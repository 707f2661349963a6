"""Random legal play through PettingZoo's loop, beside its `connect_four_v3` and `tictactoe_v3`.

python benchmarks/environments.py    (the peers need `pip install pygame`)
"""

import random
import time

from pettingzoo import AECEnv
from pettingzoo.classic.connect_four import connect_four
from pettingzoo.classic.tictactoe import tictactoe

from torreon.envs import pettingzoo_env

STEPS = 5_000
REPEATS = 7


def rate(env: AECEnv) -> float:
    """Actions a second. Observing, rolling, retiring agents and resetting all count as cost."""
    luck, steps = random.Random(1), 0
    env.reset(seed=1)
    started = time.process_time()
    while steps < STEPS:
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(int(luck.choice(observation["action_mask"].nonzero()[0])))
                steps += 1
        env.reset()
    return steps / (time.process_time() - started)


def main() -> None:
    peers = {
        "connect_four_v3": connect_four.env(),
        "tictactoe_v3": tictactoe.env(),
        "connect_four_v3, unwrapped": connect_four.raw_env(),
        "tictactoe_v3, unwrapped": tictactoe.raw_env(),
    }
    ours = {
        "three-towers": pettingzoo_env("three-towers"),
        "towers": pettingzoo_env("towers"),
    }
    envs = peers | ours
    # Taking turns spreads any change in the machine's load over them all.
    runs = [{name: rate(env) for name, env in envs.items()} for _ in range(REPEATS)]
    best = {name: max(run[name] for run in runs) for name in envs}
    for name, steps in best.items():
        print(f"{name:27} {steps:7,.0f} steps/s")
    for name in ours:
        print(f"{name}:", "; ".join(f"{best[name] / best[peer]:.1f}x {peer}" for peer in peers))
    print("target: above 1x connect_four_v3 and tictactoe_v3")


if __name__ == "__main__":
    main()
