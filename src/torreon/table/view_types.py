"""What a table shows. The OpenAPI description and, by `make types`, the page's types follow it."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict

from torreon.engine.settings import Rules
from torreon.language.message import MessageJson
from torreon.records.record import ResultJson
from torreon.table.offers import Why


class PerGame(NamedTuple):
    """Marks a field that also holds whatever this function of the game's `Display` returns."""

    function: Literal["board", "choices", "throw"]


class Frame(TypedDict):
    """All that is needed to draw a position."""

    position: str
    seat: int
    board: Annotated[Mapping[str, object], PerGame("board")]
    # What house rules say about a tower, by its place.
    tower_labels: dict[str, list[MessageJson]]


class ToldStep(TypedDict):
    seat: int
    step: str
    says: list[MessageJson]
    throw: NotRequired[Annotated[Mapping[str, object], PerGame("throw")]]


class LogEntry(ToldStep):
    """With `stand_in`, a bot made the step in a person's place."""

    number: int
    stand_in: bool


class PlayerJson(TypedDict):
    """`title` is that of whoever plays the seat, and `owner` that of the one whose seat it is."""

    name: str | None
    title: MessageJson
    owner: MessageJson
    burgh: int
    bot: str | None
    own_bot: bool
    stand_in: bool
    open: bool
    wins: int
    head_start: int
    next_head_start: int


class DeadlockJson(TypedDict):
    """Why the game shows no sign of ending, and perhaps a preset whose games do end."""

    why: MessageJson
    preset: str | None


class OfferJson(TypedDict):
    """What is proposed, by which seat (0 for a host without one), and the seats that have agreed.

    `version` is the one that made it. For `seconds`, a move with no alternative waits for it.
    """

    what: str
    by: int
    agreed: list[int]
    awaited: list[int]
    # Those of the awaited who are out or have a stand-in: the others may go on without them.
    bystanders: list[int]
    preset: str | None
    # The name of the variant that a restart would lead to.
    variant: MessageJson | None
    version: int
    seconds: int


class ClosedOfferJson(TypedDict):
    """How an offer that the caller made or agreed to ended, and at whose seat if anybody's."""

    what: str
    why: Why
    seat: int | None
    version: int


class Choices(TypedDict):
    """A label for each move, the command if there is no choice, and why a place is refused.

    `house` lists the moves that house rules add, and for which the page has no picture.
    `routine` is the only move worth making, which Keep rolling makes as if it were `forced`.
    """

    labels: dict[str, MessageJson]
    forced: str | None
    routine: NotRequired[str]
    house: NotRequired[list[str]]
    refusals: NotRequired[dict[str, MessageJson]]


class SetupView(TypedDict):
    """The part of a view that a step does not change, unless it ends the game."""

    game: str
    rules: Rules
    variant: MessageJson
    number: int
    players: list[PlayerJson]
    waiting: bool
    online: bool
    dice: Literal["server", "real"]
    pace: str
    keep_it_even: bool
    coach: bool
    commitment: str
    entropy: list[str]
    winner: int | None
    result: ResultJson | None


class HolderView(TypedDict):
    """The part of a view that depends on who is looking, and that a step does not change."""

    yours: list[int]
    host: bool
    # The id of the person in each seat that is the caller's.
    people: list[str | None]


class PositionView(Frame):
    version: int
    changed_at: int
    rolling: bool
    moves: list[str]
    ending: MessageJson | None
    deadlock: DeadlockJson | None
    offer: OfferJson | None
    notices: list[MessageJson]
    reminders: list[MessageJson]
    # A house rule's fault stops play here, and `notices` describes it.
    stuck: bool
    # The latest steps told as one, if they are a series.
    series: list[MessageJson]
    tally: tuple[int, ...] | None
    steps: int


class OwnView(TypedDict):
    """The part of a view that depends on who is looking, and that a step can change."""

    turn: bool
    can: list[str]
    may_resign: list[int]
    closed_offer: ClosedOfferJson | None
    choices: Annotated[Choices, PerGame("choices")] | None


class TableView(SetupView, HolderView, PositionView, OwnView):
    log: list[LogEntry]


class View(TableView):
    """A table as the caller may see it. Fields that the manual does not list may change."""

    id: str


class HistoryFrame(Frame):
    entry: LogEntry | None


class HistoryPage(TypedDict):
    """Frame n is the position after n steps, with what led to it."""

    changed_at: int
    steps: int
    frames: list[HistoryFrame]


class PlayedGame(TypedDict):
    number: int
    players: list[PlayerJson]
    ending: MessageJson | None


class EarlierGames(TypedDict):
    """A table's earlier games, the latest first."""

    games: list[PlayedGame]
