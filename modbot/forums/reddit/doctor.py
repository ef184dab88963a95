"""Finds what would break a game on Reddit later. It only reads."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import timedelta
from functools import partial
from typing import Any

from modbot.forums.protocol import Finding, ForumError, LockedOut, Throttled, Unreachable
from modbot.forums.reddit.api import Api, converted
from modbot.forums.reddit.inbox import find_account
from modbot.forums.reddit.things import Account, InboxItem, Listing, Moderator, Subreddit, Thing
from modbot.forums.reddit.tree import Walk
from parsers.errors import ParseError
from parsers.pages.reddit import submission_id, subreddit_name

LOW_KARMA = 10
NEARLY_ARCHIVED = timedelta(days=120)
CLOSING = Finding(
    "Reddit's API",
    "warning",
    "It is reported to close in March 2027, and to unregistered apps on 12 January 2027. "
    "Check that your key will outlast the game.",
)
Check = Callable[[], Iterable[Finding]]


class Doctor:
    """Runs the checks of `modbot doctor` on Reddit."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._bot = ""

    def run(self, section: str | None, thread: str | None, players: Sequence[str]) -> list[Finding]:
        checks: list[tuple[str, Check]] = [("account", self._account), ("inbox", self._inbox)]
        if section:
            checks.append(("subreddit", partial(self._subreddit, section)))
        if thread:
            checks.append(("thread", partial(self._thread, thread, section)))
        checks += [(name, partial(self._player, name)) for name in players]
        findings: list[Finding] = []
        for subject, check in checks:
            try:
                findings.extend(check())
            except (ForumError, ParseError) as error:
                findings.append(Finding(subject, "problem", str(error)))
                if isinstance(error, LockedOut | Throttled | Unreachable):
                    break
        return [*findings, CLOSING]

    def _account(self) -> Iterator[Finding]:
        me = own_account(self._api)
        self._bot = me.name
        yield Finding("account", "ok", f"Signed in as u/{me.name}.")
        if me.link_karma + me.comment_karma < LOW_KARMA:
            detail = "Reddit makes an account with little karma wait minutes between posts and "
            detail += "messages. Verify its email and let it earn some before the game."
            yield Finding("karma", "warning", detail)

    def _inbox(self) -> Iterator[Finding]:
        self._api.get("message/unread/", Listing[InboxItem], mark="false", limit=1)
        yield Finding("inbox", "ok", "It can be read. Each player must write to the bot first.")

    def _subreddit(self, section: str) -> Iterator[Finding]:
        name = subreddit_name(section)
        about = self._api.get(f"r/{name}/about/", Thing[Subreddit]).data
        if about.user_is_banned:
            yield Finding("subreddit", "problem", f"The bot is banned from r/{name}. Unban it.")
        elif not about.user_is_moderator or not self._manages_posts(name):
            fix = 'Invite it as a moderator with "Manage Posts & Comments", and accept as the bot.'
            yield Finding("subreddit", "problem", f"The bot cannot lock or pin in r/{name}. {fix}")
        else:
            yield Finding("subreddit", "ok", f"The bot can post, lock and pin in r/{name}.")
        if about.subreddit_type == "private":
            yield Finding("subreddit", "warning", f"r/{name} is private. Approve every player.")

    def _manages_posts(self, subreddit: str) -> bool:
        listing = self._api.get(f"r/{subreddit}/about/moderators/", Thing[dict[str, Any]])
        return any(
            moderator.name == self._bot and {"all", "posts"} & set(moderator.mod_permissions)
            for moderator in converted(listing.data.get("children"), list[Moderator])
        )

    def _thread(self, thread: str, section: str | None) -> Iterator[Finding]:
        submission = Walk(self._api, submission_id(thread)).submission
        if submission.archived or submission.remover:
            state = "archived" if submission.archived else "deleted"
            yield Finding("thread", "problem", f"It is {state}. Start a new one.")
        elif self._api.time - submission.time > NEARLY_ARCHIVED:
            detail = "Reddit may archive it at 180 days. Turn off archiving in the subreddit."
            yield Finding("thread", "warning", detail)
        else:
            yield Finding("thread", "ok", f"It is in r/{submission.subreddit}.")
        if not section:
            yield from self._subreddit(submission.subreddit)

    def _player(self, name: str) -> Iterator[Finding]:
        account = find_account(self._api, name)
        if account is None:
            yield Finding(name, "problem", "Reddit has no such account. Check the spelling.")
        elif account.is_suspended:
            yield Finding(name, "problem", "The account is suspended. Seat someone else.")
        elif not account.accept_pms:
            yield Finding(name, "warning", "They refuse messages. Ask them to allow the bot's.")
        else:
            yield Finding(name, "ok", f"u/{account.name} exists.")


def own_account(api: Api) -> Account:
    """Return the bot's account. Raises `LockedOut` if it is suspended."""
    me = api.get("api/v1/me", Account)
    if me.is_suspended:
        raise LockedOut("Reddit has suspended the bot's account")
    return me
