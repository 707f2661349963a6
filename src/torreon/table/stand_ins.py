"""Which steps of a game a bot made in a person's place."""

from collections.abc import Iterable

from torreon.records.record import StandIn, stand_ins_within


class StandIns:
    def __init__(self, spans: Iterable[StandIn] = ()) -> None:
        self.spans = list(spans)
        # For each seat whose latest step was a stand-in's, the place of its span in `spans`.
        self._growing: dict[int, int] = {}

    def note(self, seat: int, first: int, last: int, by_stand_in: bool) -> None:
        """Takes in who made one seat's steps, numbered from `first` to `last`."""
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
