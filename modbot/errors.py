"""The two errors that reach a user as a message instead of a traceback."""


class InputError(Exception):
    """A user's mistake. The message names the file, the line or key, and the mend."""


class ModbotError(Exception):
    """Something outside the user's input went wrong at run time."""
