"""Unexpected errors, logged without their words: those could quote a role or an order."""

import logging
import traceback

log = logging.getLogger(__name__)


def log_fault(where: str, error: Exception) -> None:
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: unexpected %s\n%s", where, type(error).__name__, frames.rstrip())
    log.debug("%s: %r", where, error)
