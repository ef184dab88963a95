"""Logs unexpected exceptions without their messages, which could quote a role or an order."""

import logging
import sqlite3
import traceback

log = logging.getLogger(__name__)


def log_bug(where: str, error: Exception) -> None:
    """Log the exception's type and traceback. Its message is logged only at debug level."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: unexpected %s\n%s", where, type(error).__name__, frames.rstrip())
    log.debug("%s: %r", where, error)


def survive(where: str, error: Exception) -> None:
    """Log a bug so that the caller can go on. A database error is raised again, to end the poll."""
    if isinstance(error, sqlite3.Error):
        raise error
    log_bug(where, error)
