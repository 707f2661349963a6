"""One game at a table. A step costs the same however long the game has run."""

import copy
from array import array
from collections.abc import Iterable
from dataclasses import replace

from torreon.engine import Roll, State, Step
from torreon.engine.house.faults import replay_fault
from torreon.engine.series import continues
from torreon.errors import TorreonError
from torreon.language import Message
from torreon.records import DiceProof, Participant, Record, Result
from torreon.records.record import StandIn, stand_ins_within
from torreon.table.moments import Moments


class Play:
    def __init__(self, start: State, proof: DiceProof) -> None:
        self.proof = proof
        # The proof of a finished game from a file, until any of its steps is taken back.
        self.imported_proof: DiceProof | None = None
        self.moments = Moments(start)
        # Every view reads these four dozens of times, so they are no properties.
        self.steps = self.moments.steps
        self.now = self.moments.now
        self.state = start
        self.result = _won(start)
        self.stopped = False
        # The table has gone on to another game, whether or not this one had ended.
        self.left = False
        # Why the stored steps end early, if a house rule no longer replays them.
        self.fault: Message | None = None
        self.coached = False
        # The table's version when the game last ended, or had its ending undone.
        self.settled_at = 0
        # Whether it came from a backup, and so counts although it began elsewhere.
        self.restored = False
        # For each seat that was reopened, how many steps had been made by then.
        self.reopened_at: dict[int, int] = {}
        self.stand_ins = StandIns()
        self.entropy_from: set[str] = set()
        # For each seat, where its rolls and its real choices stand among the steps.
        self._decisions = {seat: array("I") for seat in start.seats}

    @property
    def rolled_here(self) -> bool:
        """Whether any roll is this table's own, and not from an imported record."""
        return self.now.rolled_at >= self.proof.from_step

    @property
    def over(self) -> bool:
        return self.left or self.result is not None

    def next_roll(self) -> Roll:
        return self.state.roll(self.proof.dice(self.now.rolls))

    def append(self, step: Step, attended: bool) -> None:
        before, index = self.state, len(self.steps)
        is_decision = isinstance(step, Roll) or (
            len(before.moves()) > 1 and not self._continues(step)
        )
        self.moments.append(step, attended)
        if is_decision:
            self._decisions[before.seat].append(index)
        self._arrive()

    def append_stored(self, texts: Iterable[str], attended: bool) -> None:
        """Stops at a step that a house rule no longer allows, until an undo goes back past it."""
        game = self.state.game
        for text in () if self.fault else texts:
            try:
                self.append(game.read_step(text), attended)
            except TorreonError as error:
                # A game that went on had not been won.
                kept = max(len(self.steps) - (self.state.winner is not None), 0)
                if not (fault := replay_fault(game, kept, text, error)):
                    raise
                self.rewind(kept)
                self.fault = fault
                return

    def stop(self, result: Result) -> None:
        """Ends the game by other means than a step."""
        self.stopped, self.result = True, _won(self.state) or result

    def copy(self) -> "Play":
        """Returns a snapshot that can be read while play goes on."""
        twin = copy.copy(self)
        twin.moments = self.moments.copy()
        twin.steps = twin.moments.steps
        return twin

    def _arrive(self) -> None:
        self.now = self.moments.now
        self.state = self.now.state
        self.stopped, self.result = False, _won(self.state)

    def _continues(self, step: Step) -> bool:
        steps = self.steps
        if not steps:
            return False
        return continues(self.moments.at(len(steps) - 1).state, steps[-1], self.state, step)

    def latest_decision(self, seats: list[int]) -> int | None:
        """Returns how many steps came before these seats' latest roll or real choice."""
        latest = [self._decisions[seat][-1] for seat in seats if self._decisions[seat]]
        return max(latest) if latest else None

    def rewind(self, kept: int) -> None:
        if self.fault and kept > len(self.steps):
            return
        self.fault = None
        self.moments.rewind(kept)
        self._arrive()
        self.stand_ins.rewind(kept)
        self.imported_proof = None
        self.proof = replace(self.proof, from_step=min(self.proof.from_step, kept + 1))
        for decisions in self._decisions.values():
            while decisions and decisions[-1] >= kept:
                decisions.pop()

    def record(self, players: tuple[Participant, ...], proven: bool) -> Record:
        """The secret tells every roll to come, so a record holds it only once play is over."""
        provable = self.rolled_here or not self.now.rolls
        own = self.proof if proven and self.over and provable else None
        proof = self.imported_proof or own
        return Record(self.moments.start, tuple(self.steps), self.result, players, proof)


def _won(state: State) -> Result | None:
    return None if state.winner is None else Result(state.winners, "won")


class StandIns:
    def __init__(self, spans: Iterable[StandIn] = ()) -> None:
        self.spans = list(spans)
        # For each seat whose latest step was a stand-in's, the place of its span in `spans`.
        self._growing: dict[int, int] = {}

    def note(self, seat: int, first: int, last: int, by_stand_in: bool) -> None:
        """Records who made one seat's steps, which are numbered from `first` to `last`."""
        if not by_stand_in:
            self._growing.pop(seat, None)
        elif (index := self._growing.get(seat)) is not None:
            self.spans[index] = self.spans[index]._replace(to_step=last)
        else:
            self._growing[seat] = len(self.spans)
            self.spans.append(StandIn(seat, first, last))

    def rewind(self, kept: int) -> None:
        self.spans = list(stand_ins_within(self.spans, kept))
        self._growing = {}

    def made(self, seat: int, number: int) -> bool:
        return bool(self.spans) and any(span.covers(seat, number) for span in self.spans)
