"""Makes posts, and finds a post again when Reddit's answer to it was lost."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from modbot.clock import Clock
from modbot.forums.protocol import ForumError, NeedsHumanError, Posted, Throttled, Unreachable
from modbot.forums.reddit.api import PAGE, Api, converted
from modbot.forums.reddit.things import Content, Listing, Thing, fullname
from modbot.forums.reddit.tree import Walk

log = logging.getLogger(__name__)

MAX_TITLE = 300
MAX_LAG = timedelta(seconds=60)
"""A write whose answer was lost has this long to show before it is taken not to have landed."""


class Writer:
    """Submits, comments, edits and pins, without ever posting the same text twice."""

    def __init__(self, api: Api, clock: Clock) -> None:
        self._api = api
        self._clock = clock
        self._unsure_until = clock.now()
        self._unseen: dict[str, str] = {}
        """By thread, the text of a comment that Reddit accepted without giving its id."""
        self._to_pin: dict[str, str] = {}
        """By thread, the text of a comment that is to be pinned once it is found."""
        self._unpinned: set[str] = set()

    def start_thread(self, subreddit: str, title: str, text: str) -> Posted:
        with self._writing():
            thread = {"sr": subreddit, "kind": "self", "title": title[:MAX_TITLE], "text": text}
            answer = self._api.post("api/submit/", **thread, sendreplies=False)
            if "id" not in answer:
                raise Unreachable("Reddit accepted a thread without saying where it is")
        return Posted(answer["id"], f"t3_{answer['id']}", self._api.time)

    def reply(self, thread: str, text: str, *, pin: bool) -> Posted:
        if pin:
            self._to_pin[thread] = text
        with self._writing():
            answer = self._api.post("api/comment/", thing_id=f"t3_{thread}", text=text)
            things = converted(answer.get("things", []), list[Thing[Content]])
            if not things:
                self._unseen[thread] = text
                raise Unreachable("Reddit accepted a comment without saying where it is")
        comment = things[0].data
        if pin:
            del self._to_pin[thread]
            self._pin(comment.id)
        return Posted(thread, comment.id, comment.time)

    def edit(self, post: str, text: str) -> None:
        self._api.post("api/editusertext/", thing_id=fullname(post), text=text)
        if post in self._unpinned:
            self._pin(post)

    def find_thread(self, bot: str, subreddit: str, reference: str) -> Posted | None:
        for path in (f"user/{bot}/submitted/", f"r/{subreddit}/new/"):
            for thread in self._api.get(path, Listing[Content], limit=PAGE, sort="new").items:
                here = thread.subreddit.casefold() == subreddit.casefold()
                if here and thread.author == bot and reference in thread.text:
                    return Posted(thread.id, thread.post_id, thread.time)
        self._wait_if_unsure()
        return None

    def find_reply(self, bot: str, thread: str, reference: str, since: datetime) -> Posted | None:
        since = since.replace(microsecond=0)
        for comment in self._candidates(bot, thread, since):
            ours = comment.author == bot and comment.link_id == f"t3_{thread}"
            if ours and comment.time >= since and reference in comment.text:
                if reference in self._to_pin.get(thread, ""):
                    del self._to_pin[thread]
                    self._pin(comment.id)
                return Posted(thread, comment.id, comment.time)
        self._wait_if_unsure()
        if reference in self._unseen.get(thread, ""):
            raise NeedsHumanError(
                "Reddit accepted a comment but does not show it. Sign in as the bot in a browser, "
                "and see whether the subreddit is quarantined or the account restricted"
            )
        return None

    def _candidates(self, bot: str, thread: str, since: datetime) -> Iterable[Content]:
        """Yield the bot's history, then the top of the thread, since either may lag."""
        for page in self._api.pages(f"user/{bot}/comments/", Listing[Content], sort="new"):
            yield from (child.data for child in page.children)
            if page.children and page.children[-1].data.time < since:
                break
        yield from Walk(self._api, thread).comments.values()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except Unreachable:
            self._unsure_until = self._clock.now() + MAX_LAG
            raise

    def _wait_if_unsure(self) -> None:
        if (wait := (self._unsure_until - self._clock.now()).total_seconds()) > 0:
            raise Throttled(wait)

    def _pin(self, comment: str) -> None:
        """Pin a comment. This never raises, since an error would have the comment sent again."""
        try:
            self._api.post("api/distinguish/", id=f"t1_{comment}", how="yes", sticky=True)
        except ForumError as error:
            log.warning("comment %s will be pinned at its next edit: %s", comment, error)
            self._unpinned.add(comment)
        else:
            self._unpinned.discard(comment)
