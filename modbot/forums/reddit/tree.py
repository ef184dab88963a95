"""Reads a whole thread, however deep."""

from collections.abc import Iterable, Sequence
from typing import Any

from modbot.forums.reddit.api import PAGE, Api, converted
from modbot.forums.reddit.refusals import Missing
from modbot.forums.reddit.things import Branches, Content, Listing, More, Thing, Tree, fullname


def look_up(api: Api, posts: Sequence[str]) -> list[Content]:
    """Fetch posts by id. Reddit may leave some out of its answer, and gives no reason."""
    names = [fullname(post) for post in posts]
    found: list[Content] = []
    for start in range(0, len(names), PAGE):
        batch = ",".join(names[start : start + PAGE])
        found += api.get("api/info/", Listing[Content], id=batch).items
    return found


class Walk:
    """Collects every comment of a thread. If a request fails, call `finish` again."""

    def __init__(self, api: Api, thread: str) -> None:
        self._api = api
        self._thread = thread
        self.comments: dict[str, Content] = {}
        self._folded: dict[str, None] = {}
        """Ids behind `more` stubs, in the order met."""
        self._asked: set[str] = set()
        self._too_deep: list[str] = []
        self._continued: set[str] = set()
        self.submission = self._fetch(f"comments/{thread}/")
        self.began = api.time

    def finish(self) -> None:
        while self._folded or self._too_deep:
            if self._folded:
                self._unfold(list(self._folded)[:PAGE])
            else:
                self._fetch(f"comments/{self._thread}/_/{self._too_deep[0]}")
                del self._too_deep[0]
        withheld = sorted(self._asked - self.comments.keys())
        self.comments |= {comment.id: comment for comment in look_up(self._api, withheld)}

    def _fetch(self, path: str) -> Content:
        tree = self._api.get(path, Tree, limit=2048, sort="new")
        if not tree.submission.items:
            raise Missing("Reddit has no such thread: check `thread`")
        self._gather(tree.comments.data.children)
        return tree.submission.items[0]

    def _unfold(self, ids: list[str]) -> None:
        # One request serves many stubs, where PRAW's replace_more spends one on each.
        answer = self._api.post(
            "api/morechildren/", children=",".join(ids), link_id=f"t3_{self._thread}", sort="new"
        )
        things = converted(answer.get("things", []), list[Thing[dict[str, Any]]])
        known = len(self.comments)
        for comment in ids:
            del self._folded[comment]
        self._asked.update(ids)
        self._gather(things)
        if len(self.comments) == known:  # Asking again for what came back folded would never end.
            for comment in ids:
                self._folded.pop(comment, None)

    def _gather(self, things: Iterable[Thing[dict[str, Any]]]) -> None:
        for thing in things:
            if thing.kind == "more":
                self._note(converted(thing.data, More))
                continue
            comment = converted(thing.data, Content)
            self.comments[comment.id] = comment
            self._folded.pop(comment.id, None)
            if replies := thing.data.get("replies"):
                self._gather(converted(replies, Branches).data.children)

    def _note(self, stub: More) -> None:
        parent = stub.parent_id.removeprefix("t1_")
        if stub.children:
            self._folded |= {child: None for child in stub.children if child not in self.comments}
        elif parent != stub.parent_id and parent not in self._continued:
            self._continued.add(parent)
            self._too_deep.append(parent)
