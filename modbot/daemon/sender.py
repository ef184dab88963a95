"""Sends the outbox to the forum: each post exactly once, and each PM at least once."""

import logging
from functools import partial

from msgspec.structs import replace

from modbot.daemon.forum_calls import lost_thread_call, recipient, search_call, send_call
from modbot.daemon.worker import Worker
from modbot.forums import protocol
from modbot.forums.protocol import Forum, Posted
from modbot.host.flow import deadlines, lost_posts, void_posts
from modbot.host.game import HostedGame
from modbot.host.outgoing import sent, vote_counts
from modbot.host.state import events as ev
from modbot.host.state import outbox
from modbot.host.state.outbox import Edit, Item, OutgoingPM, PostItem, Priority, Reply, unpack
from modbot.host.state.private_topics import is_topic_key
from modbot.host.state.references import hidden
from modbot.store.outbox import OutboxRow, State

log = logging.getLogger(__name__)

MAX_TRIES = 8


async def send(game: HostedGame, row: OutboxRow, forum: Forum, worker: Worker) -> None:
    """Send one row, unless an earlier try turns out to have worked.

    Errors of the whole account are raised: `Throttled`, `Unreachable` and `LockedOut`.
    """
    item, rows = unpack(row), game.store.outbox
    try:
        if row.tries and (found := await worker.run(search_call(game, row, item, forum))):
            _mark_sent(game, row, item, found if isinstance(found, Posted) else None)
            return
        if row.tries >= MAX_TRIES and row.state == "in flight":
            mark_stuck(game, row, "obstructed", "the forum fails each time that it is sent")
            return
        if not isinstance(item, outbox.Textless):
            await learn_limits(game, forum, worker)
        with game.log.transaction():
            if _renew_count(game, row, item) or game.messenger.split_queued(row):
                return
            item = sent.with_deadline(item, game.now)
            rows.rewrite(row.number, outbox.pack(item))
            rows.mark_in_flight(row.number, game.now)
        try:
            posted = await worker.run(send_call(game, row, item, forum))
        except (protocol.Throttled, protocol.NotSentError):
            rows.undo_try(row.number)
            raise
        _mark_sent(game, row, item, posted)
    except protocol.NotSentError as error:
        _count_turned_away(game, row, error)
    except protocol.NeedsHumanError as error:
        del game.polling.turned_away[row.number]
        mark_stuck(game, row, "obstructed", str(error))
    except protocol.RejectedError as error:
        if await learn_limits(game, forum, worker):
            rows.mark(row.number, "pending")
        elif isinstance(item, Edit) and row.priority == Priority.COUNT:
            # Someone has deleted the pinned count.
            with game.log.transaction():
                rows.drop(row.number)
                count = Reply(text=item.text, label=item.label, pin=True, then=item.then)
                game.messenger.queue(count, Priority.COUNT, row.key)
        elif not _make_plain(game, row, item):
            mark_stuck(game, row, "refused", str(error))


async def find_lost_threads(game: HostedGame, forum: Forum, worker: Worker) -> None:
    """Look for the threads that a restored game has queued, which may be on the forum already."""
    for row in lost_posts.threads_to_find(game):
        posted = await worker.run(lost_thread_call(game, row, forum))
        with game.log.transaction():
            lost_posts.take_found_thread(game, row, posted)
    if game.polling.void_link:
        link, digest = game.polling.void_link
        search = partial(forum.find_thread, game.settings.section or "", hidden(digest))
        posted = await worker.run(search)
        with game.log.transaction():
            void_posts.take_linked_thread(game, link, posted)


async def learn_limits(game: HostedGame, forum: Forum, worker: Worker) -> bool:
    """Ask the forum what it allows in a text, and return whether that has changed."""
    known, thread = game.messenger.limits, game.state.thread or game.settings.thread
    game.messenger.limits = await worker.run(partial(forum.limits, game.settings.section, thread))
    return game.messenger.limits != known


def mark_stuck(game: HostedGame, row: OutboxRow, state: State, why: str) -> None:
    """Record that a row cannot be sent, and tell the moderator the first time."""
    item = unpack(row)
    with game.log.transaction():
        game.store.outbox.mark_stuck(row.number, state, why, game.now)
        if not game.log.first_time("stuck", row.number):
            return
        log.warning("%s: stuck: %s", game.id, outbox.describe_stuck(item, why))
        reader = recipient(game.state, item) if isinstance(item, OutgoingPM) else None
        if row.priority == Priority.COURTESY:
            game.store.outbox.drop(row.number)
            return
        game.polling.alarms.append(f"{outbox.describe(item)} is stuck; see `modbot status`")
        if row.priority != Priority.MODERATOR:
            values = {"what": outbox.describe(item), "reader": reader and reader.name, "why": why}
            topic = is_topic_key(row.key)
            game.messenger.pm_mods("stuck", number=row.number, about_topic=topic, **values)
        # Everyone is sent a role PM, so this notice alone gives nothing away.
        if reader and state == "refused" and any(isinstance(e, ev.RolePMSent) for e in item.then):
            game.messenger.post("unreachable", Priority.COUNT, name=reader.name)


def _renew_count(game: HostedGame, row: OutboxRow, item: Item) -> bool:
    """Replace a vote count that has gone out of date as it waited, and return whether it had."""
    if not (row.key == vote_counts.KEY and isinstance(item, Reply)):
        return False
    count = vote_counts.as_of_now(game)
    if count and _plain(game, count.text) == _plain(game, item.text):
        return False
    game.store.outbox.drop(row.number)
    if count:
        game.messenger.queue(count, Priority.COUNT, row.key)
    return True


def _count_turned_away(game: HostedGame, row: OutboxRow, error: protocol.NotSentError) -> None:
    """Raise the error so that the account waits and tries again, unless that keeps happening.

    Then the row is marked as stuck between its tries, so that a PM can tell the moderator.
    """
    game.polling.turned_away[row.number] += 1
    if game.polling.turned_away[row.number] < MAX_TRIES:
        raise error
    mark_stuck(game, row, "obstructed", f"{error} (modbot keeps trying by itself)")


def _make_plain(game: HostedGame, row: OutboxRow, item: Item) -> bool:
    """Take the links, sizes and colours out of a refused post, and return whether it had any.

    A board can have a limit that no preview shows, such as a spam filter's on links.
    """
    if not isinstance(item, PostItem | Edit):
        return False
    text = _plain(game, item.text)
    if text == game.messenger.fit(item.text):
        return False
    with game.log.transaction():
        game.store.outbox.rewrite(row.number, outbox.pack(replace(item, text=text)))
        game.store.outbox.mark(row.number, "pending")
    return True


def _plain(game: HostedGame, text: str) -> str:
    limits = game.messenger.limits
    plain = protocol.Limits(limits.max_length, tags=limits.tags & {"b", "i", "quote"})
    return game.messenger.fit(text, plain)


def _mark_sent(game: HostedGame, row: OutboxRow, item: Item, posted: Posted | None) -> None:
    with game.log.transaction():
        sent.record(game, row, item, posted)
        if isinstance(item, PostItem) and item.stage_length:
            log.info("%s: %s is open", game.id, game.state.public.phase)
        deadlines.make_up_for_delay(game, row)
    if isinstance(item, OutgoingPM):
        recent = game.polling.pm_times.get(row.key, [])[-game.settings.activity.replies_per_hour :]
        game.polling.pm_times[row.key] = [*recent, game.now]
