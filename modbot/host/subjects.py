"""Writes the subject of each PM, and tells which game a reply's subject is about."""

import re

from modbot.gamefile.settings import Settings

GENERAL = "from the moderator"

# Anyone may get these, whatever their role. A PM that only some roles get, such as a result or a
# teammate's chat, has the general subject, since subjects show in e-mails and in the inbox's list.
_TOPICS = {
    "role": "your role",
    "confirm_reminder": "please confirm",
    "prod": "prod",
    "violation": "about your post",
    "doubt": "your vote is unclear",
    "absence": "your V/LA",
    "absence_over": "your V/LA",
    "offer": "a seat is free",
    "offer_closed": "the seat is no longer free",
    "help": "help",
    "status": "your status",
}
_NUMBERED = re.compile(r"(.*?\d.*?)(?::| [|–—-]) .*")
_REPLY = re.compile(r"\s*(?:(?:re|aw|fwd?)\s*:\s*)*", re.IGNORECASE)
_MAX_NAME = 28
"""A forum may cut a subject in the middle, but keeps this much and the colon."""


def subject(settings: Settings, template: str = "") -> str:
    """Return the subject for a template under messages/, as in "Mini 2401: your role"."""
    return f"{_short_name(settings)}: {_TOPICS.get(template, GENERAL)}"


def names_game(subject: str, settings: Settings) -> bool:
    """Return whether a subject is one that this game writes, or a reply to one."""
    own = _REPLY.sub("", f"{_short_name(settings)}:", count=1)
    return _REPLY.sub("", subject, count=1).casefold().startswith(own.casefold())


def _short_name(settings: Settings) -> str:
    """Return "Mini 2401" for "Mini 2401: Fog on the Moor"."""
    numbered = _NUMBERED.fullmatch(settings.name)
    return (numbered[1] if numbered else settings.name)[:_MAX_NAME].strip()
