"""Defines the two errors that reach a user as a message instead of a traceback."""


class InputError(Exception):
    """Reports a user's mistake. The message names the file, the line or key, and the fix."""


class ModbotError(Exception):
    """Reports a failure at run time that the user's input did not cause."""
