"""One game at a table. A step costs the same however long the game has run."""

from dataclasses import replace
from typing import NamedTuple

from torreon.games import Roll, State, Step, starts_round
from torreon.games.series import continues
from torreon.records import DiceProof, Participant, Record, Result
from torreon.table.stand_ins import StandIns


class Moment(NamedTuple):
    """A state, with running counts of how play got there."""

    state: State
    rolls: int
    rounds: int
    # The steps up to and including the latest roll.
    rolled_at: int
    # The round in which a person last made a step.
    attended_in: int


class Play:
    def __init__(self, start: State, proof: DiceProof) -> None:
        self.proof = proof
        self.steps: list[Step] = []
        self.moments = [Moment(start, rolls=0, rounds=0, rolled_at=0, attended_in=0)]
        self.stopped: Result | None = None
        self.coached = False
        self.stand_ins = StandIns()
        self.entropy_from: set[str] = set()
        # For each seat, where its rolls and its real choices stand among the steps.
        self._deeds: dict[int, list[int]] = {seat: [] for seat in range(1, start.game.players + 1)}

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    @property
    def state(self) -> State:
        return self.moments[-1].state

    @property
    def result(self) -> Result | None:
        winner = self.state.winner
        return self.stopped if winner is None else Result((winner,), "won")

    @property
    def rolled_here(self) -> bool:
        """Whether any roll is this table's own, and not from an imported record."""
        return self.now.rolled_at >= self.proof.from_step

    def next_roll(self) -> Roll:
        return self.state.roll(self.proof.dice(self.now.rolls))

    def append(self, step: Step, attended: bool) -> None:
        before, index = self.now, len(self.steps)
        after = before.state.after(step)
        rolled = isinstance(step, Roll)
        if (rolled or len(before.state.moves()) > 1) and not self._continues(step):
            self._deeds[before.state.seat].append(index)
        rounds = before.rounds + starts_round(before.state, after)
        self.steps.append(step)
        self.moments.append(
            Moment(
                after,
                rolls=before.rolls + rolled,
                rounds=rounds,
                rolled_at=index + 1 if rolled else before.rolled_at,
                attended_in=rounds if attended else before.attended_in,
            )
        )

    def _continues(self, step: Step) -> bool:
        if not self.steps:
            return False
        return continues(self.moments[-2].state, self.steps[-1], self.state, step)

    def latest_deed(self, seats: list[int]) -> int | None:
        """How many steps came before the latest roll or real choice of any of these seats."""
        return max((self._deeds[seat][-1] for seat in seats if self._deeds[seat]), default=None)

    def rewind(self, kept: int) -> None:
        del self.steps[kept:]
        del self.moments[kept + 1 :]
        self.stopped = None
        self.stand_ins.rewind(kept)
        self.proof = replace(self.proof, from_step=min(self.proof.from_step, kept + 1))
        for deeds in self._deeds.values():
            while deeds and deeds[-1] >= kept:
                deeds.pop()

    def record(self, players: tuple[Participant, ...], proven: bool) -> Record:
        """The secret tells every roll to come, so only a finished game's record holds it."""
        provable = self.rolled_here or not self.now.rolls
        proof = self.proof if proven and self.result and provable else None
        return Record(self.moments[0].state, tuple(self.steps), self.result, players, proof)
