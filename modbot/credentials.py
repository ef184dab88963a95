"""Reads secrets from the environment or a file. They never come from a game file."""

import os
import re
from pathlib import Path

from modbot.errors import InputError
from modbot.files import read_text


def secret(name: str) -> str | None:
    """Return the variable NAME, the file that NAME_FILE names, or systemd's credential NAME."""
    if value := os.environ.get(name):
        return value
    if file := os.environ.get(f"{name}_FILE"):
        return _read(Path(file), f"{name}_FILE")
    if folder := os.environ.get("CREDENTIALS_DIRECTORY"):
        path = Path(folder, name)
        return _read(path, name) if path.is_file() else None
    return None


def password(account: str) -> str:
    """Return an account's phpBB password. Raises `InputError`, saying where to put one."""
    own = "MODBOT_PASSWORD_" + re.sub(r"[^A-Z0-9]", "_", account.upper())
    if found := secret(own) or secret("MODBOT_PASSWORD"):
        return found
    raise InputError(
        f"no password for {account}: put it in the environment variable MODBOT_PASSWORD "
        f"(or {own}, with several accounts), or in a file named by MODBOT_PASSWORD_FILE"
    )


def _read(path: Path, source: str) -> str:
    try:
        text = read_text(path).strip("\n")
    except InputError as error:
        # The name is not repeated: it may be the secret itself, put in the wrong variable.
        raise InputError(f"{source}: its file is missing or cannot be read as text") from error
    if not text or "\n" in text:
        raise InputError(f"{source}: its file should hold the secret alone, on one line")
    return text
