"""What a step costs at a table, its view included, at turn 2,000 beside turn 20.

python benchmarks/long_game.py
"""

import json
import time

from torreon.table import Opening, Table, decide, open_table, view

HOST = "host"
TURNS_MEASURED = 20
REPEATS = 15


def play_turn(table: Table) -> int:
    """A turn that brings the end no nearer: a pass, or only reinforcing. Answers its steps."""
    seat, steps = table.play.state.seat, 0
    while table.play.state.seat == seat:
        moves = table.play.state.moves()
        table.apply(decide(table, HOST, str(moves[-1]) if moves else "roll"))
        json.dumps(view(table, HOST))
        steps += 1
    return steps


def table_at(game: str, turn: int) -> Table:
    table = Table([open_table(Opening(game, seats=("human", "human")), HOST, seed=1)])
    for _ in range(turn):
        play_turn(table)
    return table


def step_cost(table: Table) -> float:
    started = time.process_time()
    steps = sum(play_turn(table) for _ in range(TURNS_MEASURED))
    return (time.process_time() - started) / steps


def main() -> None:
    for game in ("three-towers", "towers"):
        long_table = table_at(game, 2000)
        runs = [(step_cost(table_at(game, 20)), step_cost(long_table)) for _ in range(REPEATS)]
        early, late = map(min, zip(*runs, strict=True))
        costs = f"turn 20: {early * 1e6:.0f} µs  turn 2,000: {late * 1e6:.0f} µs"
        print(f"{game:13} {costs}  {late / early:.2f}x")


if __name__ == "__main__":
    main()
