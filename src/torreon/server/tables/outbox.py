"""What is sent on one socket. A slow client holds up only itself, in bounded memory."""

from torreon.server.costs.account import Account, Holding
from torreon.server.costs.put_off import put_off
from torreon.server.errors import RefusalError
from torreon.server.requests.line import Line
from torreon.server.tables.live_table import LiveTable

_SERVED_AT_ONCE = 8


class Outbox:
    def __init__(
        self, line: Line, live: LiveTable, holder: str | None, account: Account, changes: bool
    ) -> None:
        self._line = line
        self._live = live
        self._holder = holder
        self._wants_changes = changes
        self._version_sent: int | None = None
        self._owes_view = False
        self._unsent = Holding(account)
        line.on_backlog = self._note_backlog

    def post(self, message: bytes) -> None:
        """For answers, which are never dropped: a congested line is not read, which bounds them."""
        self._line.write(message)

    def post_answer(self, number: int | None) -> None:
        shown = b"null" if number is None else b"%d" % number
        self._line.write(b'{"type":"answer","id":%b,"%b":%b}' % (shown, *self._news()))

    def post_view(self) -> None:
        """A crowd is served a few at a time, each at its own address's cost."""
        if self._version_sent is None or len(self._live.audience) <= _SERVED_AT_ONCE:
            self._post_latest()
        elif not self._owes_view:
            self._owes_view = True
            put_off(self._unsent.account, self._post_owed)

    def post_if_free(self, message: bytes) -> None:
        if not self._line.congested:
            self._line.write(message)

    def close(self) -> None:
        self._owes_view = False
        self._unsent.release()
        if self._line.congested:
            self._line.transport.abort()

    def _post_owed(self) -> None:
        if self._owes_view:
            self._post_latest()

    def _post_latest(self) -> None:
        """A client that has fallen behind skips to the latest view once it catches up."""
        if self._line.congested:
            self._owes_view = True
        else:
            field, news = self._news()
            self._line.write(b'{"type":"%b","%b":%b}' % (field, field, news))

    def _news(self) -> tuple[bytes, bytes]:
        live, known = self._live, self._version_sent
        self._version_sent, self._owes_view = live.table.version, False
        if self._wants_changes and (changes := live.views.changes(self._holder, known)):
            return b"changes", changes
        return b"view", live.views.of(self._holder)

    def _note_backlog(self, size: int) -> None:
        try:
            self._unsent.resize(0)
            if size:
                self._unsent.grow(size)
            else:
                self._post_owed()
        except RefusalError:
            self._line.transport.abort()
