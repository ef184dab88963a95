"""Rereading older posts for edits and deletions, a request at a time."""

from datetime import datetime
from functools import partial
from itertools import takewhile

from modbot.daemon.worker import Worker
from modbot.forums.protocol import Forum
from modbot.host import thread
from modbot.host.table import Table

BATCH = 100
RECENT = 50


class Sweep:
    """Every other request goes to the newest posts, where nearly all edits are."""

    def __init__(self) -> None:
        self._due: datetime | None = None
        self._recent = False
        self._reached = {True: 0, False: 0}

    async def go_on(self, table: Table, forum: Forum, worker: Worker) -> None:
        if self._due and table.now < self._due:
            return
        self._due, self._recent = table.now + table.settings.sweep, not self._recent
        posts = table.store.posts
        floor = posts.before_newest(table.id, RECENT) if self._recent else 0
        batch = posts.watched(table.id, max(floor, self._reached[self._recent]), BATCH)
        batch = batch or posts.watched(table.id, floor, BATCH)
        if not batch:
            return
        batch = list(takewhile(lambda row: row[1] == batch[0][1], batch))
        # Moved on first, so that a page that cannot be read does not end all rereading.
        self._reached[self._recent] = batch[0][0]
        rereading = await worker.run(partial(forum.reread, batch[0][1], [row[2] for row in batch]))
        self._reached[self._recent] = batch[min(max(rereading.covered, 1), len(batch)) - 1][0]
        with table.transaction():
            thread.take_rereading(table, batch[0][1], rereading)
