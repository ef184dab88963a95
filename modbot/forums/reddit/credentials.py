"""Finds an account's keys where PRAW's users keep them: in praw.ini or in praw_* variables."""

import configparser
import logging
import os
import re
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from praw.config import Config

from modbot.errors import InputError
from modbot.files import read_text
from parsers.pages.reddit import is_reddit_url

log = logging.getLogger(__name__)

KEYS = ("client_id", "client_secret", "username", "password", "refresh_token", "user_agent")
ADDRESSES = ("oauth_url", "reddit_url")
TITLE = re.compile(r"\A\s*[^\s\[=][^=\n]*$", re.MULTILINE)


def load_credentials(account: str | None) -> dict[str, str]:
    """The account's section wins over the environment, and that over [DEFAULT].

    With no account, any keys will do, and they need not be able to sign in.
    """
    sections = _read_sections()
    environment = {
        key: value for key in KEYS + ADDRESSES if (value := os.environ.get(f"praw_{key}"))
    }
    found = sections.pop("default", {}) | environment
    for name in (account, os.environ.get("praw_site")):  # noqa: SIM112
        if name and name.casefold() in sections:
            found |= sections[name.casefold()]
            break
    if account is None and "client_id" not in found:
        found |= next(iter(sections.values()), {})
    _check(found, account)
    return {"user_agent": f"modbot, hosting Mafia as u/{found.get('username', account)}"} | found


def shield_praw() -> None:
    """PRAW would read praw.ini again, and fail on a byte order mark: give it its own defaults."""
    defaults = configparser.ConfigParser(interpolation=None)
    defaults.read_string(files("praw").joinpath("praw.ini").read_text(encoding="utf-8"))
    Config.CONFIG = defaults


def _places() -> list[Path]:
    folder = os.environ.get("APPDATA") or os.environ.get("XDG_CONFIG_HOME")
    return [(Path(folder) if folder else Path.home() / ".config") / "praw.ini", Path("praw.ini")]


def _read_sections() -> dict[str, dict[str, str]]:
    sections: dict[str, dict[str, str]] = {}
    for path in filter(Path.is_file, _places()):
        parser = _parse(path)
        for name in parser.sections():
            values = {key: value for key, value in parser[name].items() if value}
            section = sections.setdefault(name.strip().casefold(), {})
            section |= {key: values[key] for key in KEYS + ADDRESSES if key in values}
    return sections


def _parse(path: Path) -> configparser.ConfigParser:
    # A title above the first section is blanked, which keeps the lines' numbers.
    text = TITLE.sub(lambda title: "\n" * title[0].count("\n"), read_text(path))
    parser = configparser.ConfigParser(interpolation=None, default_section="")
    try:
        parser.read_string("\n".join(line.strip() for line in text.split("\n")))
    except configparser.Error as error:
        # The parser's own message quotes the line, which may hold the password.
        line = getattr(error, "lineno", None) or getattr(error, "errors", [(1,)])[0][0]
        raise InputError(
            f"{path}, line {line}: write each key once, as `key = value`, "
            "under the account's name in [brackets]."
        ) from None
    return parser


def _check(found: dict[str, str], account: str | None) -> None:
    needed = ["client_id", "client_secret"]
    if account is not None and "refresh_token" not in found:
        needed += ["username", "password"]
    if missing := [key for key in needed if key not in found]:
        raise InputError(
            f"Reddit needs {', '.join(missing)}. Put them under [{account or 'DEFAULT'}] in "
            f"{_places()[0]}, or set {', '.join(f'praw_{key}' for key in missing)}."
        )
    for key in ADDRESSES:
        if key in found and not is_reddit_url(found[key]):
            host = urlsplit(found[key]).hostname
            if host not in {"127.0.0.1", "localhost", "::1"}:
                log.warning("%s sends the Reddit credentials to %s, which is not Reddit", key, host)
