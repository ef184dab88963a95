"""Keeps a second daemon from running on the same data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from modbot.errors import ModbotError

_FILE = "daemon.lock"
# Long enough to outwait `modbot mod`, which takes the lock for an instant to test it.
_WAIT_SECONDS = 0.5


@contextmanager
def sole_writer(data: Path) -> Iterator[None]:
    """Hold the folder's lock. Raises `ModbotError` if another daemon holds it."""
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = _lock(data).acquire(timeout=_WAIT_SECONDS)
    except Timeout:
        raise ModbotError(f"Another modbot is already running on {data}. Stop it first.") from None
    with held:
        yield


def daemon_running(data: Path) -> bool:
    # Making the file here could leave it to another user, such as root.
    if not (data / _FILE).exists():
        return False
    try:
        with _lock(data).acquire(timeout=0):
            return False
    except Timeout:
        return True


def _lock(data: Path) -> FileLock:
    return FileLock(data / _FILE, mode=0o600)
