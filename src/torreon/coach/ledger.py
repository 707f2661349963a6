"""Luck against skill: where one seat's chance of winning came from, and where it went."""

from dataclasses import asdict, dataclass

# The entries that lead from `start` to `end`, in the order in which they are shown.
ENTRIES = ("luck", "rivals_luck", "errors", "rivals_errors", "stopping", "unexplained")


@dataclass
class Ledger:
    """Every entry is a change in this seat's own chance, so its errors are negative."""

    start: float
    end: float = 0.0
    luck: float = 0.0
    rivals_luck: float = 0.0
    errors: float = 0.0
    rivals_errors: float = 0.0
    # What resigning, or agreeing to stop, made of the last position's chance.
    stopping: float = 0.0
    decisions: int = 0

    @property
    def unexplained(self) -> float:
        """Nothing with exact values. Estimates also drift from one step to the next."""
        dice, choices = self.luck + self.rivals_luck, self.errors + self.rivals_errors
        return self.end - (self.start + dice + choices + self.stopping)

    def note_roll(self, change: float, own: bool) -> None:
        if own:
            self.luck += change
        else:
            self.rivals_luck += change

    def note_choice(self, change: float, own: bool) -> None:
        if own:
            self.errors += change
            self.decisions += 1
        else:
            self.rivals_errors += change

    def to_json(self) -> dict[str, float]:
        return {**asdict(self), "unexplained": self.unexplained}
