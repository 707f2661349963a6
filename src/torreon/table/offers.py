"""A table's request for consent, and how each one ended."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from torreon.table.events import Event, Offered, Played

Why: TypeAlias = Literal[
    "accepted", "declined", "withdrawn", "replaced", "played_on", "overtaken", "seats", "over"
]

# The event by which each request is granted.
_GRANTED_BY = {
    "undo": "undone",
    "draw": "ended",
    "rematch": "rematched",
    "restart": "rematched",
    "coach": "coached",
}


@dataclass
class Offer:
    """A request for consent, made at the table's `version`.

    A `restart` has a `preset`: the name of one, or settings as in a link.
    """

    what: str
    proposer: str
    version: int
    preset: str | None = None
    agreed: set[str] = field(default_factory=set)
    bystanders: list[str] = field(default_factory=list)


class ClosedOffer(NamedTuple):
    """An offer that has ended. `closer` is the holder who ended it, if one did."""

    offer: Offer
    why: Why
    closer: str | None


class Offers:
    def __init__(self) -> None:
        self.open: Offer | None = None
        # The version at which one was last made or closed.
        self.changed_at = 0
        # For everyone who had agreed to one, how it ended. It is kept until it is outdated.
        self.closed: dict[str, ClosedOffer] = {}

    def follow(self, event: Event, version: int, game_over: bool) -> None:
        """Updates the offers for an event that has brought the table to this version."""
        self._forget_outdated(event)
        if self.open and (ending := _ending(self.open, event, game_over)):
            self.closed |= dict.fromkeys(self.open.agreed, ClosedOffer(self.open, *ending))
            self.open, self.changed_at = None, version
        if event["type"] == "offered":
            self._agree(event, version)

    def _forget_outdated(self, event: Event) -> None:
        """Drops old refusals, which would read as the answer to a later request."""
        match event["type"]:
            case "played" if not event.get("no_answer"):
                self.closed.pop(event["holder"] or "", None)
            case "declined":
                self.closed.pop(event["holder"], None)
            case "ended" if event["reason"] == "resigned":
                pass
            case "undone" | "ended" | "rematched" | "coached":
                self.closed = {}

    def _agree(self, event: Offered, version: int) -> None:
        if self.open is None:
            self.open = Offer(event["what"], event["holder"], version, event.get("preset"))
            self.changed_at = version
        self.open.agreed.add(event["holder"])
        self.open.bystanders = event.get("bystanders", [])
        self.closed.pop(event["holder"], None)


def _ending(offer: Offer, event: Event, game_over: bool) -> tuple[Why, str | None] | None:
    match event["type"]:
        case "played":
            return _ending_by_steps(offer, event, game_over)
        case "offered" if (event["what"], event.get("preset")) != (offer.what, offer.preset):
            return "replaced", event["holder"]
        case "declined":
            return "withdrawn" if event["holder"] in offer.agreed else "declined", event["holder"]
        case "handed" | "reopened":
            return "seats", None
        case "ended" if event["reason"] == "resigned":
            return "over", None
        case "undone" | "ended" | "rematched" | "coached" as outcome:
            return "accepted" if outcome == _GRANTED_BY[offer.what] else "overtaken", None
    return None


def _ending_by_steps(offer: Offer, event: Played, game_over: bool) -> tuple[Why, str | None] | None:
    holder = event["holder"]
    if game_over:
        return "over", None
    if holder is not None and holder not in offer.agreed and not event.get("no_answer"):
        return "played_on", holder
    return ("overtaken", None) if offer.what == "undo" else None
