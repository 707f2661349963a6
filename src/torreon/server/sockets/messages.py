"""What passes over a table's WebSocket. `make types` writes the same for the page."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from torreon.server.errors import Problem
from torreon.server.requests.models import Body, Command
from torreon.table.view_types import LogEntry, OwnView, PositionView, View

ReactionName: TypeAlias = Literal["hello", "good_move", "wow", "oops", "thanks", "good_game"]


class Greeting(Body):
    token: str | None
    changes: bool = False


class SocketCommand(Command):
    type: Literal["command"]
    id: int | None = None


class SocketReaction(Body):
    type: Literal["reaction"]
    reaction: ReactionName


class SocketPing(TypedDict):
    type: Literal["ping"]


class ViewChanges(PositionView, OwnView):
    """The fields that steps can change. `log` holds only the new entries."""

    log: list[LogEntry]


class ViewMessage(TypedDict):
    type: Literal["view"]
    view: View


class ChangesMessage(TypedDict):
    type: Literal["changes"]
    changes: ViewChanges


class AnswerMessage(TypedDict):
    """The answer to a command, with a whole `view` or else its `changes`."""

    type: Literal["answer"]
    id: int | None
    view: NotRequired[View]
    changes: NotRequired[ViewChanges]


class ErrorMessage(Problem):
    type: Literal["error"]
    id: int | None
    status: int


class PongMessage(TypedDict):
    type: Literal["pong"]


class ReactionMessage(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: ReactionName


class PresenceMessage(TypedDict):
    type: Literal["presence"]
    seats: list[int]
    spectators: int


ClientMessage: TypeAlias = Greeting | SocketCommand | SocketReaction | SocketPing
ServerMessage: TypeAlias = (
    ViewMessage
    | ChangesMessage
    | AnswerMessage
    | ErrorMessage
    | PongMessage
    | ReactionMessage
    | PresenceMessage
)
