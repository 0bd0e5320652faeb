"""Insisting on TLS to another machine. Left to itself, libpq meets any trouble with TLS by doing without."""

from ipaddress import ip_address
from typing import Any


def tls_options(given: dict[str, Any]) -> dict[str, str]:
    """What to add to the options of a URL. A choice made there or in the PG* variables stands."""
    from psycopg.pq import Conninfo  # an optional driver

    defaults = {each.keyword.decode(): each.val.decode() for each in Conninfo.get_defaults() if each.val}
    is_chosen = (
        defaults.get("sslmode", "prefer") != "prefer"
        or "sslmode" in given
        or "service" in given  # its file has a mode of its own, which ours would override
        or given.get("sslrootcert") == "system"  # which means verify-full
    )
    options = defaults | given
    hosts = str(options.get("hostaddr") or options.get("host", "")).split(",")
    return {} if is_chosen or all(map(_is_this_machine, hosts)) else {"sslmode": "require"}


def _is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() in ("", "localhost") or host.startswith(("/", "@"))  # the last are Unix sockets
