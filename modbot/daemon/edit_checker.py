"""Rereads a game's older posts for edits and deletions, one request at a time."""

from datetime import datetime
from functools import partial
from itertools import takewhile
from typing import Literal, get_args

import msgspec

from modbot.daemon.worker import Worker
from modbot.forums.protocol import Forum
from modbot.host.game import HostedGame
from modbot.host.incoming.posts import take_reread_posts

BATCH = 100
RECENT = 50
CURSOR = "edits"
"""The name under which the progress is stored, among the threads' cursors."""

Group = Literal["recent", "votes", "all"]
GROUPS: tuple[Group, ...] = get_args(Group)


class Progress(msgspec.Struct):
    """How far the rereading has got. It is stored, so never rename a field."""

    last: Group = "all"
    reached: dict[Group, int] = {}
    """The position of the last post checked in each group."""


class EditChecker:
    """Takes turns among the newest posts, older ones that hold a standing vote, and all posts."""

    def __init__(self) -> None:
        self._due: datetime | None = None

    async def check_if_due(self, game: HostedGame, forum: Forum, worker: Worker) -> None:
        if self._due and game.now < self._due:
            return
        self._due = game.now + game.settings.sweep
        stored = game.store.posts.cursor(game.id, CURSOR) or "{}"
        progress = msgspec.json.decode(stored, type=Progress)
        if not (batch := _next_batch(game, progress)):
            return
        thread = batch[0][1]
        positions, _, ids = zip(*takewhile(lambda row: row[1] == thread, batch), strict=True)
        # Move on first, so that one unreadable page does not end all rereading.
        _save(game, progress, positions[0])
        reread = await worker.run(partial(forum.reread, thread, list(ids)))
        with game.log.transaction():
            _save(game, progress, positions[min(max(reread.covered, 1), len(ids)) - 1])
            take_reread_posts(game, thread, reread)


def _next_batch(game: HostedGame, progress: Progress) -> list[tuple[int, str, str]]:
    """Give the turn to the next group that has posts, and return the next of them."""
    for _ in GROUPS:
        group = progress.last = GROUPS[(GROUPS.index(progress.last) + 1) % len(GROUPS)]
        if batch := _posts(game, group, progress.reached.get(group, 0)) or _posts(game, group, 0):
            return batch
    return []


def _posts(game: HostedGame, group: Group, after: int) -> list[tuple[int, str, str]]:
    posts = game.store.posts
    older = posts.before_newest(game.id, RECENT)
    if group != "votes":
        return posts.watched(game.id, max(after, older if group == "recent" else 0), BATCH)
    standing = {ballot.seat: ballot.post for ballot in game.state.stage.ballots}
    found = posts.watched(game.id, after, BATCH, among=[*filter(None, standing.values())])
    return [row for row in found if row[0] <= older]


def _save(game: HostedGame, progress: Progress, position: int) -> None:
    progress.reached[progress.last] = position
    game.store.posts.move_cursor(game.id, CURSOR, msgspec.json.encode(progress).decode())
