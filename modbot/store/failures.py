"""Puts SQLite's errors in an operator's words, each with its fix."""

import sqlite3

_MAKE_ROOM = "Make room on it."
_LET_WRITE = (
    "Let the user who runs modbot write to the data folder and every file in it, and check that "
    "its disk is not mounted read-only. Then start modbot again."
)
_CAUSES = {
    sqlite3.SQLITE_FULL: f"cannot be written, because the disk is full. {_MAKE_ROOM}",
    # A full disk gives this too, when SQLite cannot make its side files.
    sqlite3.SQLITE_IOERR: f"cannot be used, because the disk is full or failing. {_MAKE_ROOM}",
    sqlite3.SQLITE_READONLY: f"is read-only. {_LET_WRITE}",
    sqlite3.SQLITE_CANTOPEN: f"cannot be opened. {_LET_WRITE}",
    sqlite3.SQLITE_BUSY: "is locked by another program. Close that program.",
    **dict.fromkeys(
        (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
        "is damaged. It was left as it is. Restore a backup in its place.",
    ),
}


def explain(error: sqlite3.Error, database: object = "the database") -> str:
    """Return what has gone wrong with a database, and how to fix it."""
    # Errors that Python raises by itself have no code.
    cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, f"failed: {error}.")
    return f"{database} {cause}"
