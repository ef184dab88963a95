"""Finds the new comments in a thread, without reading the old ones again."""

from collections.abc import Iterable
from datetime import datetime

import msgspec

from modbot.forums.protocol import NewPosts
from modbot.forums.reddit.api import LAG, SURELY_WHOLE, Api
from modbot.forums.reddit.things import Content, Listing
from modbot.forums.reddit.tree import Walk, look_up

LATE = 600
"""Seconds. Now and then a comment enters the listing this long after newer ones have."""


class Cursor(msgspec.Struct, frozen=True):
    """Remembers how far a thread has been read. It is stored, so never rename a field."""

    subreddit: str
    newest: tuple[int, int]
    """The order of the last comment seen."""
    settled: int
    """Comments from before this second have been read, the latecomers too."""
    queued: list[str] = []


class Reader:
    """Reads a thread whole once, and then follows the subreddit's newest comments."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._walks: dict[str, Walk] = {}
        """Those cut short, as by a rate limit. Always begun afresh, a long one might never end."""

    def read(self, thread: str, cursor: str | None) -> NewPosts:
        if cursor is None or thread in self._walks:
            return self._walk(thread)
        return self._catch_up(thread, msgspec.json.decode(cursor, type=Cursor))

    def _catch_up(self, thread: str, cursor: Cursor) -> NewPosts:
        """Page the subreddit's comments back to where the last reading settled."""
        listed: list[Content] = []
        began, settled = None, True
        for page in self._api.pages(f"r/{cursor.subreddit}/comments/", Listing[Content]):
            began = began or self._api.time
            listed += [child.data for child in page.children]
            if listed and listed[-1].created_utc < cursor.settled:
                break
            if page.after and all(comment.order <= cursor.newest for comment in listed):
                settled = False  # The next poll that finds something new looks further back.
                break
        else:
            if len(listed) >= SURELY_WHOLE and listed[-1].order > cursor.newest:
                return self._walk(thread)
        assert began is not None
        ours = {comment.id: comment for comment in listed if comment.link_id == f"t3_{thread}"}
        waiting = [comment for comment in cursor.queued if comment not in ours]
        ours |= {comment.id: comment for comment in look_up(self._api, waiting)}
        newest = max([cursor.newest, *(comment.order for comment in listed)])
        omitted = [comment for comment in waiting if comment not in ours]
        until = int(began.timestamp()) - LATE if settled else cursor.settled
        return _reading(ours.values(), Cursor(cursor.subreddit, newest, until, omitted), began)

    def _walk(self, thread: str) -> NewPosts:
        if thread not in self._walks:
            self._walks[thread] = Walk(self._api, thread)
        self._walks[thread].finish()
        walk = self._walks.pop(thread)
        began, opening = int(walk.began.timestamp()), walk.submission
        # Of the comments made during the walk it saw only some. The listing gives them in order.
        comments = [comment for comment in walk.comments.values() if comment.created_utc <= began]
        newest = max([(began, 0), *(comment.order for comment in comments)])
        cursor = Cursor(opening.subreddit, newest, began - LATE)
        return _reading(comments, cursor, walk.began, opening)


def _reading(
    comments: Iterable[Content], cursor: Cursor, began: datetime, opening: Content | None = None
) -> NewPosts:
    posts = [comment.as_post() for comment in sorted(comments, key=lambda comment: comment.order)]
    visible = [post for post in posts if post.state == "visible"]
    queued = [post for post in posts if post.state == "queued"]
    cursor = msgspec.structs.replace(cursor, queued=cursor.queued + [post.id for post in queued])
    stored, at = msgspec.json.encode(cursor).decode(), began - LAG
    if opening is None:
        return NewPosts(visible, stored, at, queued=queued, may_lag=True)
    removed = bool(opening.removed_by_category) or opening.state != "visible"
    shown = [opening.as_post(), *visible]
    return NewPosts(shown, stored, at, opening.locked, queued, removed=removed)
