"""Settings, from CRUMBLE_* variables. None is required, and nothing else reads the environment."""

from functools import cache
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from crumble.errors import Refusal


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


def find_zone(name: str | None) -> ZoneInfo | None:
    """The IANA zone of that name. Names come from strangers, so only listed ones reach the file system."""
    listed = _zone_names().get(name.lower()) if name else None
    return ZoneInfo(listed) if listed else None


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('crumble', appauthor=False) / 'crumble.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CRUMBLE_", env_ignore_empty=True, frozen=True)

    database_url: str = Field(default_factory=_default_database_url)
    timezone: str = "UTC"
    rate_limit: Literal["on", "off"] = "on"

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
        examples = "Use sqlite:///path/to/crumble.sqlite3 or postgresql://user:password@host/crumble"
        try:
            parsed = make_url(url)
        except (ArgumentError, ValueError):
            raise ValueError(f"this is not a database URL. {examples}") from None
        if parsed.get_backend_name() not in ("sqlite", "postgresql"):
            raise ValueError(f"{parsed.get_backend_name()} is not supported. {examples}")
        if parsed.get_backend_name() == "sqlite" and parsed.database in (None, "", ":memory:"):
            raise ValueError(f"progress must be kept in a file. {examples}")
        return url


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise Refusal(
            *(
                f"CRUMBLE_{str(problem['loc'][0]).upper()}: {problem['msg'].removeprefix('Value error, ')}."
                for problem in error.errors()
            )
        ) from None
