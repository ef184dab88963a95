"""Checks a database file without writing to it, and creates one atomically."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkstemp

from modbot.errors import ModbotError
from modbot.store.failures import explain
from modbot.store.schema import APPLICATION_ID, VERSION

BUSY_SECONDS = 30
PARTIAL = ".modbot-partial"


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=BUSY_SECONDS)


def check_database(path: Path, *, thorough: bool) -> None:
    """Raise `ModbotError` if the file is damaged, foreign or from a newer release."""
    restore = "It was left as it is. Restore a backup in its place."
    # SQLite takes an empty file for a new database, and every game would be dealt again.
    if not path.stat().st_size:
        raise ModbotError(f"{path} is damaged (it is empty). {restore}")
    try:
        with closing(read_only(path)) as db:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (version,) = db.execute("PRAGMA user_version").fetchone()
            (health,) = db.execute("PRAGMA integrity_check(1)").fetchone() if thorough else ("ok",)
    except sqlite3.DatabaseError as error:
        raise ModbotError(explain(error, path)) from error
    if application != APPLICATION_ID:
        raise ModbotError(f"{path} is some other program's database. It was left as it is.")
    if version > VERSION:
        problem = f"is in format {version}, and this modbot reads up to {VERSION}"
        raise ModbotError(f"{path} {problem}. It was left as it is. Upgrade modbot.")
    if health != "ok":
        raise ModbotError(f"{path} is damaged ({health.splitlines()[-1]}). {restore}")


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yield a private temporary file, which replaces `path` once it is written to disk."""
    handle, name = mkstemp(PARTIAL, dir=path.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
