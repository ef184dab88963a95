"""Picks an account's keys from PRAW's configuration: praw.ini and the praw_* variables."""

import configparser
import logging
import os
from urllib.parse import urlsplit

from praw.config import Config

from modbot.errors import InputError
from parsers.pages.reddit import is_reddit_url

log = logging.getLogger(__name__)

ADDRESSES = ("oauth_url", "reddit_url")
KEYS = ("client_id", "client_secret", "username", "password", "refresh_token", "user_agent")


def load_credentials(account: str | None) -> dict[str, str]:
    """Return the keys in the account's section, else in the environment, else in [DEFAULT].

    With no account, any keys will do, and they need not be able to sign in.
    """
    ini = _praw_ini()
    defaults, names = ini.defaults(), KEYS + ADDRESSES
    found = {key: text for key in names if (text := os.getenv(f"praw_{key}") or defaults.get(key))}
    sections = {name.strip().casefold(): ini[name] for name in ini.sections()}
    wanted = [name.casefold() for name in (account, os.getenv("praw_site")) if name]  # noqa: SIM112
    if account is None and "client_id" not in found:
        wanted += sections
    if own := next((sections[name] for name in wanted if name in sections), None):
        found |= {key: own[key] for key in names if own.get(key) not in ("", defaults.get(key))}
    _check(found, account)
    return {"user_agent": f"modbot, hosting Mafia as u/{found.get('username', account)}"} | found


def _praw_ini() -> configparser.ConfigParser:
    Config.CONFIG = None  # PRAW reads praw.ini once, and a reload must see a corrected password.
    try:
        Config("DEFAULT")
    except (configparser.Error, ValueError) as error:
        # The parser's own message quotes the line, which may hold the password.
        line = getattr(error, "lineno", None) or getattr(error, "errors", [(1,)])[0][0]
        raise InputError(
            f"{getattr(error, 'source', 'praw.ini')}, line {line}: PRAW cannot read this. Save it "
            "as UTF-8 with no byte order mark, start with the account's name in [brackets], and "
            "write each key once, as `key = value`."
        ) from None
    assert Config.CONFIG is not None
    return Config.CONFIG


def _check(found: dict[str, str], account: str | None) -> None:
    needed = ["client_id", "client_secret"]
    if account is not None and "refresh_token" not in found:
        needed += ["username", "password"]
    if missing := [key for key in needed if key not in found]:
        raise InputError(
            f"Reddit needs {', '.join(missing)}. Put them, unindented, under "
            f"[{account or 'DEFAULT'}] in ~/.config/praw.ini (%APPDATA%\\praw.ini on Windows), "
            f"or set {', '.join(f'praw_{key}' for key in missing)}."
        )
    for key in ADDRESSES:
        host = urlsplit(found[key]).hostname
        if not is_reddit_url(found[key]) and host not in {"127.0.0.1", "localhost", "::1"}:
            log.warning("%s sends the Reddit credentials to %s, which is not Reddit", key, host)
