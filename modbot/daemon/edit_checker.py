"""Rereads a game's older posts for edits and deletions, one request at a time."""

from datetime import datetime
from functools import partial
from itertools import takewhile

from modbot.daemon.worker import Worker
from modbot.forums.protocol import Forum
from modbot.host.game import HostedGame
from modbot.host.incoming.posts import take_reread_posts

BATCH = 100
RECENT = 50


class EditChecker:
    """Works through a game's posts. Half of its requests go to the newest, as most edits do."""

    def __init__(self) -> None:
        self._due: datetime | None = None
        self._recent = False
        self._reached = {True: 0, False: 0}
        """The position of the last post checked, among the recent posts and among all."""

    async def check_if_due(self, game: HostedGame, forum: Forum, worker: Worker) -> None:
        if self._due and game.now < self._due:
            return
        self._due, self._recent = game.now + game.settings.sweep, not self._recent
        posts = game.store.posts
        floor = posts.before_newest(game.id, RECENT) if self._recent else 0
        batch = posts.watched(game.id, max(floor, self._reached[self._recent]), BATCH)
        batch = batch or posts.watched(game.id, floor, BATCH)
        if not batch:
            return
        thread = batch[0][1]
        positions, _, ids = zip(*takewhile(lambda row: row[1] == thread, batch), strict=True)
        # Move on first, so that one unreadable page does not end all rereading.
        self._reached[self._recent] = positions[0]
        reread = await worker.run(partial(forum.reread, thread, list(ids)))
        self._reached[self._recent] = positions[min(max(reread.covered, 1), len(ids)) - 1]
        with game.log.transaction():
            take_reread_posts(game, thread, reread)
