"""The events of a table's log.

Hosts store them, so each must go on meaning what it means today. New behaviour takes a new event,
or a new field that is `NotRequired`. Seats count from 1, and steps and positions are texts.
`by` is the holder who sent the command.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from torreon.engine.settings import Rules
from torreon.records.proof import DiceProofJson
from torreon.records.record import ResultJson, StandInJson


class StoredPlayer(TypedDict):
    """`person` is the id under which the holder's household keeps this player's results."""

    burgh: int
    name: str | None
    holder: str | None
    bot: str | None
    wins: int
    head_start: NotRequired[int]
    person: NotRequired[str]


class Opened(TypedDict):
    """The first event. `steps`, `result`, `stand_ins` and `proof` come from an imported record.

    A `restored` game is a household's own, from its backup, so it counts as if it had begun here.
    """

    type: Literal["opened"]
    game: str
    rules: Rules
    start: str
    steps: list[str]
    result: ResultJson | None
    players: list[StoredPlayer]
    host: str
    dice: str
    pace: str
    secret: str
    entropy: list[str]
    stand_ins: NotRequired[list[StandInJson]]
    proof: NotRequired[DiceProofJson]
    keep_it_even: NotRequired[bool]
    restored: NotRequired[bool]


class Joined(TypedDict):
    """With `own_bot`, the guest says that it is a program. It holds its seat as a person does."""

    type: Literal["joined"]
    seat: int
    holder: str
    name: str | None
    entropy: str | None
    own_bot: NotRequired[bool]
    person: NotRequired[str]


class Identified(TypedDict):
    """Gives the holder's players their people, by burgh, in every game that the table has had."""

    type: Literal["identified"]
    holder: str
    people: dict[str, str]


class EntropyAdded(TypedDict):
    type: Literal["stirred"]
    holder: str
    entropy: str


class Played(TypedDict):
    """One seat's steps. A bot's have no holder.

    With `no_answer` they turn no offer down: there was no choice, or the player had not seen it.
    """

    type: Literal["played"]
    steps: list[str]
    holder: str | None
    no_answer: NotRequired[bool]


class Undone(TypedDict):
    """`kept` is the number of steps that remain."""

    type: Literal["undone"]
    kept: int


class Ended(ResultJson):
    """Play stops before the rules end it."""

    type: Literal["ended"]


class Rematched(TypedDict):
    """`head_start` is by the new seats, and gives `start`. Without them the game starts even.

    `rules` take the place of the table's. The holders in `returning` get their seats back.
    """

    type: Literal["rematched"]
    secret: str
    head_start: NotRequired[list[int]]
    start: NotRequired[str]
    rules: NotRequired[Rules]
    returning: NotRequired[list[str]]


class Coached(TypedDict):
    """Everybody has agreed to hints, for this game."""

    type: Literal["coached"]


class Offered(TypedDict):
    """The holder proposes something, or agrees to it while others have yet to.

    `bystanders` are the holders who are out, or have a stand-in, and were present to be asked.
    """

    type: Literal["offered"]
    what: str
    holder: str
    preset: NotRequired[str]
    bystanders: NotRequired[list[str]]


class Declined(TypedDict):
    type: Literal["declined"]
    holder: str


class Handed(TypedDict):
    """A seat goes to the bot of that level or, with None, back to its holder."""

    type: Literal["handed"]
    seat: int
    bot: str | None
    by: NotRequired[str]


class Reopened(TypedDict):
    """A seat loses its holder, its bot, its name, its person and its score."""

    type: Literal["reopened"]
    seat: int
    by: str


class Paced(TypedDict):
    type: Literal["paced"]
    pace: str
    by: NotRequired[str]


Event: TypeAlias = (
    Opened
    | Joined
    | Identified
    | EntropyAdded
    | Played
    | Undone
    | Ended
    | Rematched
    | Coached
    | Offered
    | Declined
    | Handed
    | Reopened
    | Paced
)
