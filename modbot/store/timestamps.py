"""Converts stored times, which are seconds since 1970 in UTC."""

from datetime import UTC, datetime


def from_timestamp(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def optional_time(seconds: float | None) -> datetime | None:
    return None if seconds is None else from_timestamp(seconds)
