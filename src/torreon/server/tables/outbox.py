"""What is sent on one socket. A slow client holds up only itself, in bounded memory."""

from torreon.server.costs.account import Account, Holding
from torreon.server.errors import RefusalError
from torreon.server.requests.line import Line
from torreon.server.tables.live_table import LiveTable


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

    def post(self, text: str) -> None:
        """For answers, which are never dropped: a congested line is not read, which bounds them."""
        self._line.write(text)

    def post_answer(self, number: int | None) -> None:
        field, news = self._news()
        shown = "null" if number is None else number
        self.post(f'{{"type":"answer","id":{shown},"{field}":{news}}}')

    def post_view(self) -> None:
        """A client that has fallen behind skips to the latest view once it catches up."""
        self._owes_view = self._line.congested
        if not self._owes_view:
            field, news = self._news()
            self.post(f'{{"type":"{field}","{field}":{news}}}')

    def post_if_free(self, text: str) -> None:
        if not self._line.congested:
            self.post(text)

    def close(self) -> None:
        self._owes_view = False
        self._unsent.release()
        if self._line.congested:
            self._line.transport.abort()

    def _news(self) -> tuple[str, str]:
        live, known = self._live, self._version_sent
        self._version_sent = live.table.version
        if self._wants_changes and (changes := live.views.changes(self._holder, known)):
            return "changes", changes
        return "view", live.views.of(self._holder)

    def _note_backlog(self, size: int) -> None:
        try:
            self._unsent.resize(0)
            if size:
                self._unsent.grow(size)
            elif self._owes_view:
                self.post_view()
        except RefusalError:
            self._line.transport.abort()
