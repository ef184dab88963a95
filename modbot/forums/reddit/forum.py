"""Implements the `Forum` protocol for Reddit.

A thread is a submission's id, a post is a comment's id or the submission's fullname, a section is a
subreddit, and a member's id is the account's fullname.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from modbot.clock import Clock, WallClock
from modbot.errors import InputError
from modbot.forums import protocol
from modbot.forums.protocol import Finding, Mail, Member, NewPosts, Posted, RereadPosts, Throttled
from modbot.forums.reddit.api import PAGE, Api
from modbot.forums.reddit.credentials import load_credentials
from modbot.forums.reddit.doctor import Doctor, own_account
from modbot.forums.reddit.inbox import Inbox, find_account
from modbot.forums.reddit.reader import Reader
from modbot.forums.reddit.things import NOBODY
from modbot.forums.reddit.tree import look_up
from modbot.forums.reddit.writer import Writer
from parsers.errors import ParseError
from parsers.pages.reddit import submission_id, subreddit_name
from parsers.posts import Post

PAUSES = 10
"""How many of Reddit's pauses `read_url` sits out before it gives up."""
_NO_PRIVATE_TOPICS = "Reddit has no private topics; remove `private_section` from the game file"


class Reddit:
    """Acts as one Reddit account."""

    traits = protocol.Traits(
        dialect="markdown",
        longest_text=10_000,
        retitles=False,
        pins=True,
        shows_subjects=False,
        needs_consent=True,
        forgets_deleted=True,
    )

    def __init__(self, account: str, clock: Clock) -> None:
        self._api = Api(load_credentials(account), clock)
        self._reader = Reader(self._api)
        self._writer = Writer(self._api, clock)
        self._inbox = Inbox(self._api)
        self._bot: Member | None = None
        self._authors: dict[str, Member | None] = {}

    def sign_in(self) -> Member:
        if self._bot is None:
            me = own_account(self._api)
            self._bot = Member(f"t2_{me.id}", me.name)
        return self._bot

    def find_member(self, name: str) -> Member | None:
        account = find_account(self._api, name)
        return account.as_member() if account else None

    def link(self, thread: str, post: str | None = None) -> str:
        address = f"{self._api.address}/comments/{_id(thread)}/"
        return address if post is None or post.startswith("t3_") else f"{address}_/{post}/"

    def read(self, thread: str, cursor: str | None) -> NewPosts:
        reading = self._reader.read(_id(thread), cursor)
        return replace(reading, posts=[self._identified(post) for post in reading.posts])

    def reread(self, thread: str, posts: Sequence[str]) -> RereadPosts:
        batch = posts[:PAGE]
        found = {content.post_id: content for content in look_up(self._api, batch)}
        shown = [found[post] for post in batch if post in found]
        return RereadPosts(
            posts=[content.as_post() for content in shown if content.state == "visible"],
            gone={content.post_id: content.remover for content in shown if content.remover},
            covered=len(batch),
        )

    def absences(self, thread: str) -> Mapping[str, datetime]:
        return {}

    def limits(self, section: str | None, thread: str | None) -> protocol.Limits:
        return protocol.Limits(self.traits.longest_text)

    def start_thread(self, section: str, title: str, text: str) -> Posted:
        return self._writer.start_thread(_parsed(subreddit_name, section), title, text)

    def reply(
        self, thread: str, text: str, *, pin: bool = False, subject: str | None = None
    ) -> Posted:
        return self._writer.reply(_id(thread), text, pin=pin)

    def edit(self, thread: str, post: str, text: str, *, title: str | None = None) -> None:
        self._writer.edit(post, text)

    def set_locked(self, thread: str, locked: bool) -> None:
        self._api.post("api/lock/" if locked else "api/unlock/", id=f"t3_{_id(thread)}")

    def start_private_topic(self, section: str, title: str, text: str) -> Posted:
        raise protocol.NeedsHumanError(_NO_PRIVATE_TOPICS)

    def set_readers(self, topic: str, readers: Sequence[Member]) -> None:
        raise protocol.NeedsHumanError(_NO_PRIVATE_TOPICS)

    def release_topic(self, topic: str) -> None:
        raise protocol.NeedsHumanError(_NO_PRIVATE_TOPICS)

    def read_mail(self, since: datetime) -> Mail:
        return self._inbox.read(since, self.sign_in())

    def acknowledge(self, messages: Sequence[str]) -> None:
        self._inbox.acknowledge(messages)

    def send(self, recipient: Member, subject: str, text: str) -> None:
        self._inbox.send(recipient, subject, text)

    def find_thread(self, section: str, reference: str) -> Posted | None:
        subreddit = _parsed(subreddit_name, section)
        return self._writer.find_thread(self.sign_in().name, subreddit, reference)

    def find_reply(self, thread: str, reference: str, since: datetime) -> Posted | None:
        return self._writer.find_reply(self.sign_in().name, _id(thread), reference, since)

    def was_sent(self, reference: str) -> bool:
        return self._inbox.was_sent(reference)

    def examine(
        self,
        section: str | None,
        thread: str | None,
        players: Sequence[str],
        *,
        private_section: str | None = None,
        largest_post: Callable[[protocol.Limits], str] | None = None,
    ) -> list[Finding]:
        findings = Doctor(self._api).run(section, thread, players)
        if private_section:
            findings.append(Finding("private forum", "problem", _NO_PRIVATE_TOPICS))
        return findings

    def close(self) -> None:
        self._api.close()

    def _identified(self, post: Post) -> Post:
        """Look up the author's id, which some of Reddit's answers leave out."""
        if post.author_id or post.author == NOBODY:
            return post
        if post.author not in self._authors:
            self._authors[post.author] = self.find_member(post.author)
        member = self._authors[post.author]
        return replace(post, author_id=member.id) if member else post


def read_url(url: str, clock: Clock | None = None) -> list[Post]:
    """Return a whole thread, for `count` and `export`. An app's keys are enough."""
    try:
        thread = submission_id(url)
    except ParseError as error:
        raise InputError(str(error)) from None
    clock = clock or WallClock()
    api = Api(load_credentials(None), clock)
    reader = Reader(api)
    try:
        for _ in range(PAUSES):
            try:
                return list(reader.read(thread, None).posts)
            except Throttled as pause:
                clock.sleep(pause.seconds)
        return list(reader.read(thread, None).posts)
    finally:
        api.close()


def _id(thread: str) -> str:
    return _parsed(submission_id, thread)


def _parsed(parse: Callable[[str], str], text: str) -> str:
    try:
        return parse(text)
    except ParseError as error:
        raise protocol.NeedsHumanError(str(error)) from None
