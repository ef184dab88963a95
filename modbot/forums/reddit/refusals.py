"""Turns Reddit's errors into forum errors. Only a code is passed on, never Reddit's text."""

import re
from http import HTTPStatus

from modbot.forums import protocol
from modbot.forums.protocol import ForumError, NeedsHumanError, Throttled, Unreachable

USUAL_PAUSE = 60
SECONDS = {"millisecond": 0.001, "second": 1, "minute": 60, "hour": 3600}

_FOR_A_PERSON = {
    "THREAD_LOCKED": "the thread is locked to the bot: make it a moderator of the subreddit",
    "TOO_OLD": "the thread is archived: turn off archiving in the subreddit's settings",
    "DELETED_LINK": "the thread has been deleted",
    "SUBREDDIT_NOEXIST": "the subreddit does not exist: check `section`",
    "SUBREDDIT_NOTALLOWED": "the subreddit has banned or not approved the bot: make it a moderator",
    "SUBMIT_VALIDATION_FLAIR_REQUIRED": "the subreddit requires post flair: turn that off",
    "RESTRICTED_TO_PM": "the bot's account cannot send messages yet: verify its email, and wait",
    "private": "the subreddit is private: make the bot one of its moderators",
    "banned": "Reddit has banned the subreddit",
    "quarantined": "the subreddit is quarantined: opt in as the bot, in a browser",
}
_LOCKOUTS = {
    "BAD_CAPTCHA": "Reddit wants a captcha: sign in as the bot in a browser",
    "USER_REQUIRED": "Reddit wants an account: check `username` and `password`",
}
_REJECTIONS = {
    "NOT_WHITELISTED_BY_USER_MESSAGE": "their settings refuse the bot: they must allow its PMs",
    **dict.fromkeys(("USER_BLOCKED", "USER_BLOCKED_MESSAGE"), "the recipient has blocked the bot"),
    **dict.fromkeys(("USER_DOESNT_EXIST", "INVALID_USER", "NO_USER"), "Reddit has no such account"),
    "DELETED_COMMENT": "the comment has been deleted",
    "TOO_LONG": "the text is too long for Reddit",
    "NO_TEXT": "the text is empty",
}
_CODES: dict[type[ForumError], dict[str, str]] = {
    NeedsHumanError: _FOR_A_PERSON,
    protocol.LockedOut: _LOCKOUTS,
    protocol.RejectedError: _REJECTIONS,
    Unreachable: {"SOMETHING_IS_BROKEN": "Reddit reports a fault of its own"},
}


class Missing(NeedsHumanError):
    """Reports that Reddit has nothing at an address."""


def from_code(code: str, message: str) -> ForumError:
    """Return the error for a code in the body of Reddit's answer."""
    if code == "RATELIMIT":
        waits = re.findall(rf"(\d+) ({'|'.join(SECONDS)})", message)
        seconds = sum(int(amount) * SECONDS[unit] for amount, unit in waits)
        return Throttled(seconds + 1 if waits else USUAL_PAUSE)
    for kind, reasons in _CODES.items():
        if code in reasons:
            return kind(reasons[code])
    return NeedsHumanError(
        f"Reddit refused with {code if code.isidentifier() else 'no known reason'}"
    )


def from_status(status: int, reason: str, message: str) -> ForumError:
    """Return the error for an HTTP status other than success."""
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
        return Unreachable(f"Reddit answered with HTTP {status}")
    if reason in _FOR_A_PERSON or reason.isupper():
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
