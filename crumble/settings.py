"""Settings, from CRUMBLE_* variables. None is required, and nothing else reads the environment."""

import os
import re
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from ipaddress import IPv4Address, ip_network
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones, reset_tzpath

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, HttpUrl, SecretStr, TypeAdapter, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from crumble.errors import Refusal

PREFIX = "CRUMBLE_"
SHORTEST_TOKEN = 16
METRICS_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
NETWORK_ADDRESS_VARIABLE = f"{PREFIX}NETWORK_ADDRESS"
_DRIVERS = {
    "sqlite": "sqlite",
    "sqlite+pysqlite": "sqlite",
    "postgres": "postgresql",
    "postgresql": "postgresql",
    "postgresql+psycopg": "postgresql",
}

# Python prefers the system's zones, which differ between machines. With no path to search it uses the
# `tzdata` package, so all servers of one release agree about midnight.
reset_tzpath([])


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}


def find_zone(name: str | None) -> ZoneInfo | None:
    """The IANA zone of that name. Names come from strangers, so only listed ones reach the file system."""
    listed = _zone_names().get(name.lower()) if name else None
    return ZoneInfo(listed) if listed else None


def read_database_url(url: str) -> str:
    """The URL in its one usual spelling, or ValueError. It may hold a password, so no error quotes it."""
    examples = "Use sqlite:///path/to/crumble.sqlite3 or postgresql://user:password@host/crumble"
    scheme, separator, rest = url.strip().partition("://")
    if separator and scheme.lower() not in _DRIVERS:
        raise ValueError(f"{scheme} is not supported. {examples}")
    try:
        url = f"{_DRIVERS[scheme.lower()]}://{rest}"
        parsed = make_url(url)
    except (KeyError, ArgumentError, ValueError):
        raise ValueError(f"this is not a database URL. {examples}") from None
    if parsed.drivername == "postgresql":
        if "@" in (parsed.host or ""):
            raise ValueError("an @ in the password must be written as %40")
        return url
    if parsed.host or parsed.database in (None, "", ":memory:"):
        raise ValueError(f"progress must be kept in a file, named after three slashes. {examples}")
    return url.replace("///~/", f"///{Path.home()}/", 1) if rest.startswith("/~/") else url


def _read_origin(typed: str) -> str:
    """An origin as a browser writes it: lower-case ASCII, with no usual port and no slash at the end."""
    advice = "Give each site's scheme and host in full, such as https://example.com,https://www.example.com"
    if "@" in typed:
        raise ValueError(f"an origin has no user name or password. {advice}")
    try:
        url = HttpUrl(typed if "://" in typed else f"https://{typed}")
    except ValidationError:
        raise ValueError(f"{typed!r} is not an origin. {advice}") from None
    # A Content-Security-Policy can name no other host, and would take a * for any site at all.
    if not re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", url.host or ""):
        raise ValueError(f"{typed!r} is not an origin. {advice}")
    origin = "/".join(str(url).split("/")[:3])
    if "://" not in typed or str(url) != f"{origin}/":
        raise ValueError(
            f"{typed!r} is not an origin, which is a scheme and a host with no path. Use {origin}"
        )
    return origin


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('crumble', appauthor=False) / 'crumble.sqlite3'}"


def _on_or_off(value: object) -> str:
    try:
        return "on" if TypeAdapter(bool).validate_python(str(value).strip()) else "off"
    except ValidationError:
        raise ValueError(f"{value!r} is not understood. Use on or off") from None


Switch = Annotated[Literal["on", "off"], BeforeValidator(_on_or_off)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, frozen=True, str_strip_whitespace=True
    )

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    timezone: str = "UTC"
    rate_limit: Switch = "on"
    trusted_proxies: str = ""
    """Addresses and networks, with commas between, or `*`."""
    access_log: Switch = "off"
    metrics_token: SecretStr | None = None
    """Without one, there is no /metrics."""
    base_path: str = ""
    """Such as `/puzzles/crumble`, with no slash at the end. Empty at the root."""
    embed_in: str = ""
    """The origins that may frame the players' pages, with spaces between."""
    network_address: str = ""
    """This computer's on the local network, for links that are handed out from a page at 127.0.0.1."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        if zone := find_zone(name):
            return zone.key
        raise ValueError(f"{name!r} is not a time zone. Use an IANA name, such as Europe/London")

    @field_validator("database_url")
    @classmethod
    def _supported_database(cls, url: str) -> str:
        return read_database_url(url)

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, listed: str) -> str:
        if listed == "*":
            return listed
        try:
            return ",".join(str(ip_network(name, strict=False)) for name in listed.replace(",", " ").split())
        except ValueError:
            raise ValueError(
                f"{listed!r} is not a list of addresses. Use numbers, such as 127.0.0.1,::1 or 10.0.0.0/8"
            ) from None

    @field_validator("base_path")
    @classmethod
    def _plain_path(cls, path: str) -> str:
        if re.fullmatch(r"(/[\w~-][\w.~-]*)*/?", path, re.ASCII):
            return path.removesuffix("/")
        raise ValueError(
            f"{path!r} is not a plain path. Begin with a slash, leave out the host, and use only letters, "
            "digits and - _ . ~ between slashes, such as /puzzles/crumble"
        )

    @field_validator("embed_in")
    @classmethod
    def _origins(cls, listed: str) -> str:
        return " ".join(dict.fromkeys(map(_read_origin, listed.replace(",", " ").split())))

    @field_validator("network_address")
    @classmethod
    def _reachable(cls, typed: str) -> str:
        with suppress(ValueError):
            if not typed or not ((address := IPv4Address(typed)).is_loopback or address.is_unspecified):
                return typed
        raise ValueError(f"{typed!r} is not an address for other devices. Use one such as 192.168.1.20")

    @field_validator("metrics_token")
    @classmethod
    def _hard_to_guess(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and len(token) < SHORTEST_TOKEN:
            raise ValueError(f"it is too easy to guess. Use {SHORTEST_TOKEN} or more random characters")
        return token


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise Refusal(
            *(
                f"{PREFIX}{str(problem['loc'][0]).upper()}: {problem['msg'].removeprefix('Value error, ')}."
                for problem in error.errors()
            )
        ) from None


def shared_metrics_folder() -> str | None:
    """Where several workers pool their counts. `crumble serve` makes it, and prometheus_client fills it."""
    return os.environ.get(METRICS_FOLDER_VARIABLE)


def misspelt_settings() -> list[str]:
    """A warning for each variable that looks like a setting and is not one."""
    known = [PREFIX + name.upper() for name in Settings.model_fields]
    return [
        f"{name} is not a setting, so it is ignored. Did you mean {get_close_matches(name, known, 1, 0)[0]}?"
        for name in sorted(map(str.upper, os.environ))
        if name.startswith(PREFIX) and name not in known
    ]
