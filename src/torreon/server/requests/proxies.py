"""Which proxies may say, by `X-Forwarded-For`, whom they pass on."""

import os
from contextlib import suppress
from ipaddress import IPv4Network

_THIS_COMPUTER = "127.0.0.1,::1"
_MAPPED_PREFIX = 96


def trusted_proxies() -> list[str]:
    """On a socket for both families, 127.0.0.1 arrives as ::ffff:127.0.0.1, so both are listed."""
    given = os.environ.get("FORWARDED_ALLOW_IPS", _THIS_COMPUTER)
    listed = [entry.strip() for entry in given.split(",")]
    mapped = []
    for entry in listed:
        with suppress(ValueError):
            network = IPv4Network(entry)
            mapped.append(f"::ffff:{network.network_address}/{_MAPPED_PREFIX + network.prefixlen}")
    return listed + mapped
