"""The server's options and limits, as the operator gives them on the command line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from torreon.errors import SettingsError, unknown
from torreon.language import quoted
from torreon.server.errors import refusal

MB = 1_000_000
DAY = 86_400

# docs/hosting.md explains each, and a test holds it to these numbers.
DEFAULT_LIMITS = {
    "processor-percent": 25,
    "memory-mb": 1000,
    "stored-mb": 200,
    "database-mb": 10_000,
    "household-mb": 10,
    "commands": 20,
    "requests": 100,
    "new-tables": 600,
    "uploads": 120,
    "wrong-codes": 200,
    "tables": 10_000,
    "table-events": 300_000,
    "connections": 5000,
    "address-connections": 300,
    "viewers": 100,
    "idle-seconds": 600,
    "away-seconds": 15,
    "stall-seconds": 180,
    "solve-mb": 1000,
    "solve-seconds": 120,
    "solutions-mb": 2000,
}
_HIGHEST_LIMIT = 10**9


@dataclass(frozen=True)
class Options:
    host: str = "127.0.0.1"
    # Where other people reach the server, with a final slash, if that is known.
    public_url: str | None = None
    limits: Mapping[str, int] = field(default_factory=dict)
    expire_days: int | None = None
    verbose: bool = False
    # Whether the operator gave `public_url`. Any visitor may then seem to be on this computer.
    public: bool = False
    # Secrets with which a browser joins the computer's own household, each once.
    own_passes: Sequence[str] = field(default=(), repr=False)

    def limit(self, name: str) -> int:
        return self.limits.get(name, DEFAULT_LIMITS[name])


def read_limits(given: Iterable[str]) -> dict[str, int]:
    limits = {}
    for text in given:
        name, _, value = (part.strip() for part in text.lower().partition("="))
        if name not in DEFAULT_LIMITS:
            raise SettingsError(unknown("limit", name, DEFAULT_LIMITS))
        if not (value.isdecimal() and len(value) <= 10 and 1 <= int(value) <= _HIGHEST_LIMIT):
            raise refusal(422, "limit_value", name=name, high=_HIGHEST_LIMIT, value=quoted(value))
        limits[name] = int(value)
    return limits


def read_public_url(given: str) -> str:
    """The URL as a browser would write it in `Origin`, followed by its path and a slash."""
    try:
        url = urlsplit(given.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise refusal(422, "public_url", text=quoted(given)) from None
    usual_port = {"http": 80, "https": 443}.get(url.scheme)
    if not usual_port or not host or url.query or url.fragment or url.username or " " in host:
        raise refusal(422, "public_url", text=quoted(given))
    host = f"[{host}]" if ":" in host else host
    shown_port = "" if port in (None, usual_port) else f":{port}"
    return f"{url.scheme}://{host}{shown_port}{url.path.rstrip('/')}/"
