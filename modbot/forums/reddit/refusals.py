"""Turns Reddit's errors into forum errors. Only a code is passed on, never Reddit's text."""

import re
from http import HTTPStatus

from modbot.forums.protocol import (
    ForumError,
    LockedOut,
    NeedsHumanError,
    RejectedError,
    Throttled,
    Unreachable,
)

USUAL_PAUSE = 60
SECONDS = {"millisecond": 0.001, "second": 1, "minute": 60, "hour": 3600}

_NO_ACCOUNT = RejectedError, "Reddit has no such account"
_BLOCKED = RejectedError, "the recipient has blocked the bot"
_CODES: dict[str, tuple[type[ForumError], str]] = {
    "THREAD_LOCKED": (
        NeedsHumanError,
        "the thread is locked and the bot cannot comment: make it a moderator of the subreddit",
    ),
    "TOO_OLD": (
        NeedsHumanError,
        "the thread is archived: turn off archiving in the subreddit's settings",
    ),
    "DELETED_LINK": (NeedsHumanError, "the thread has been deleted"),
    "SUBREDDIT_NOEXIST": (NeedsHumanError, "the subreddit does not exist: check `section`"),
    "SUBREDDIT_NOTALLOWED": (
        NeedsHumanError,
        "the bot is banned from the subreddit or not approved in it: make it a moderator",
    ),
    "SUBMIT_VALIDATION_FLAIR_REQUIRED": (
        NeedsHumanError,
        "the subreddit requires post flair: turn that off in its settings",
    ),
    "RESTRICTED_TO_PM": (
        NeedsHumanError,
        "Reddit does not let the bot's account send messages yet: verify its email, and let it age",
    ),
    "BAD_CAPTCHA": (LockedOut, "Reddit wants a captcha: sign in as the bot in a browser"),
    "USER_REQUIRED": (LockedOut, "Reddit wants an account: check `username` and `password`"),
    "NOT_WHITELISTED_BY_USER_MESSAGE": (
        RejectedError,
        "the recipient's settings refuse the bot's messages: they must allow them",
    ),
    "USER_BLOCKED": _BLOCKED,
    "USER_BLOCKED_MESSAGE": _BLOCKED,
    "USER_DOESNT_EXIST": _NO_ACCOUNT,
    "INVALID_USER": _NO_ACCOUNT,
    "NO_USER": _NO_ACCOUNT,
    "DELETED_COMMENT": (RejectedError, "the comment has been deleted"),
    "TOO_LONG": (RejectedError, "the text is too long for Reddit"),
    "NO_TEXT": (RejectedError, "the text is empty"),
    "SOMETHING_IS_BROKEN": (Unreachable, "Reddit reports a fault of its own"),
    "private": (NeedsHumanError, "the subreddit is private: make the bot one of its moderators"),
    "banned": (NeedsHumanError, "Reddit has banned the subreddit"),
    "quarantined": (
        NeedsHumanError,
        "the subreddit is quarantined: opt in as the bot, in a browser",
    ),
}


class Missing(NeedsHumanError):
    """Reports that Reddit has nothing at an address."""


def from_code(code: str, message: str) -> ForumError:
    """Return the error for a code in the body of Reddit's answer."""
    if code == "RATELIMIT":
        waits = re.findall(rf"(\d+) ({'|'.join(SECONDS)})", message)
        seconds = sum(int(amount) * SECONDS[unit] for amount, unit in waits)
        return Throttled(seconds + 1 if waits else USUAL_PAUSE)
    if code in _CODES:
        kind, why = _CODES[code]
        return kind(why)
    return NeedsHumanError(
        f"Reddit refused with {code if code.isidentifier() else 'no known reason'}"
    )


def from_status(status: int, reason: str, message: str) -> ForumError:
    """Return the error for an HTTP status other than success."""
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
        return Unreachable(f"Reddit answered with HTTP {status}")
    if reason in _CODES or reason.isupper():
        return from_code(reason, message)
    if status == HTTPStatus.FORBIDDEN:
        return NeedsHumanError(
            "Reddit forbids this to the bot: check that it is not banned, that the subreddit is "
            "not private to it, and that it moderates there with the right to manage posts"
        )
    # An unknown subreddit redirects to a search.
    if status == HTTPStatus.NOT_FOUND or status < HTTPStatus.BAD_REQUEST:
        return Missing("Reddit has no such thread or subreddit: check `thread` and `section`")
    return NeedsHumanError(f"Reddit refused with HTTP {status}")
