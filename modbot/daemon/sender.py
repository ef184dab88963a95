"""Sends the outbox to the forum: each post exactly once, and each PM at least once."""

import logging
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial

from msgspec.structs import replace

from modbot.daemon.worker import Worker
from modbot.forums import protocol
from modbot.forums.protocol import Forum, Member, Posted
from modbot.host import subjects
from modbot.host.flow import deadlines
from modbot.host.game import HostedGame
from modbot.host.messenger import Messenger
from modbot.host.outgoing import opening_post
from modbot.host.state import events as ev
from modbot.host.state import outbox
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import Edit, Item, Lock, OutgoingPM, PostItem, Priority, Reply, unpack
from modbot.host.state.references import hidden
from modbot.host.state.stage import deadline_after
from modbot.store.outbox import OutboxRow, State

log = logging.getLogger(__name__)

MAX_TRIES = 8
# A write that timed out may still be on its way, so it is not looked for at once.
WAIT_BEFORE_SEARCH = timedelta(seconds=10)
RETRY_OBSTRUCTED = timedelta(minutes=10)
HOUR = timedelta(hours=1)
BATCH_EVERY = timedelta(minutes=10)
LOOK_BACK = timedelta(minutes=10)

Found = Posted | bool | None


def next_row(
    games: Sequence[HostedGame], *, throttled: bool
) -> tuple[HostedGame, OutboxRow] | None:
    """Return the most urgent row that can be sent. The flood interval holds up no lock or edit."""
    heads = [
        (game, row)
        for game in games
        if (row := _first_ready(game)) and (not throttled or isinstance(unpack(row), Lock | Edit))
    ]
    return min(heads, key=lambda head: (head[1].priority, head[1].number), default=None)


def has_unsent(game: HostedGame) -> bool:
    """Return whether anything waits that could yet be sent without the moderator's help."""
    return any(
        row.state != "refused"
        if row.priority <= Priority.MODERATOR
        else not row.stuck and _reachable(game, unpack(row))
        for row in game.store.outbox.unsent(game.id)
    )


def needs_polling(game: HostedGame) -> bool:
    """Return whether the game is not over, or its last post is stuck and needs the moderator."""
    if not game.state.over:
        return True
    return any(r.stuck and r.priority == Priority.PHASE for r in game.store.outbox.unsent(game.id))


async def send(game: HostedGame, row: OutboxRow, forum: Forum, worker: Worker) -> None:
    """Send one row, unless an earlier try turns out to have worked.

    Errors of the whole account are raised: `Throttled`, `Unreachable` and `LockedOut`.
    """
    item, rows = unpack(row), game.store.outbox
    try:
        if row.tries and (found := await worker.run(_search_call(game, row, item, forum))):
            _mark_sent(game, row, item, found if isinstance(found, Posted) else None)
            return
        if row.tries >= MAX_TRIES and row.state == "in flight":
            mark_stuck(game, row, "obstructed", "the forum fails each time that it is sent")
            return
        if not isinstance(item, Lock):
            await learn_limits(game, forum, worker)
        with game.log.transaction():
            if game.messenger.split_queued(row):
                return
            item = _with_deadline(item, game.now)
            rows.rewrite(row.number, outbox.pack(item))
            rows.mark_in_flight(row.number, game.now)
        try:
            posted = await worker.run(_send_call(game, row, item, forum))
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
        reader = _recipient(game.state, item) if isinstance(item, OutgoingPM) else None
        if row.priority == Priority.COURTESY:
            game.store.outbox.drop(row.number)
            return
        game.polling.alarms.append(f"{outbox.describe(item)} is stuck; see `modbot status`")
        if row.priority != Priority.MODERATOR:
            values = {"what": outbox.describe(item), "reader": reader and reader.name, "why": why}
            game.messenger.pm_mods("stuck", number=row.number, **values)
        # Everyone is sent a role PM, so this notice alone gives nothing away.
        if reader and state == "refused" and any(isinstance(e, ev.RolePMSent) for e in item.then):
            game.messenger.post("unreachable", Priority.COUNT, name=reader.name)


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
    limits = game.messenger.limits
    plain = protocol.Limits(limits.max_length, tags=limits.tags & {"b", "i", "quote"})
    text = game.messenger.fit(item.text, plain)
    if text == game.messenger.fit(item.text):
        return False
    with game.log.transaction():
        game.store.outbox.rewrite(row.number, outbox.pack(replace(item, text=text)))
        game.store.outbox.mark(row.number, "pending")
    return True


def _first_ready(game: HostedGame) -> OutboxRow | None:
    if game.state.maybe_out_of_date:
        return None
    # A game is silent until its thread has been read, in case this database is an old one.
    blocked = game.polling.read_to is None and not game.state.over
    for row in game.store.outbox.unsent(game.id):
        if blocked and row.priority != Priority.MODERATOR:
            continue
        if _ready(game, row):
            return row
        blocked = blocked or row.priority == Priority.PHASE
    return None


def _ready(game: HostedGame, row: OutboxRow) -> bool:
    item, waited = unpack(row), game.now - (row.tried or game.now)
    if row.state == "refused" or (row.state == "in flight" and waited < WAIT_BEFORE_SEARCH):
        return False
    # An obstructed post may sit unseen in the board's approval queue, so only a person retries it.
    may_be_queued = (
        isinstance(item, PostItem) and row.tries and not game.polling.turned_away[row.number]
    )
    if row.state == "obstructed" and (may_be_queued or waited < RETRY_OBSTRUCTED):
        return False
    return _reachable(game, item) and not _over_rate_limit(game, row)


def _reachable(game: HostedGame, item: Item) -> bool:
    """Return False for a PM whose seat nobody holds, or whose reader has not written first."""
    state = game.state
    if not isinstance(item, OutgoingPM):
        return True
    if isinstance(item.to, int) and (state.seats[item.to].left or state.seats[item.to].synth):
        return False
    reader = _recipient(state, item)
    consented = reader.id in state.seating.consented or reader in state.moderators
    return consented or not game.traits.needs_consent


def _over_rate_limit(game: HostedGame, row: OutboxRow) -> bool:
    """Return whether a PM's reader has had too many lately, and now gets them in batches."""
    times = game.polling.pm_times.get(row.key, [])
    busy = len(times) > game.settings.activity.replies_per_hour and game.now - times[0] < HOUR
    return busy and game.now - times[-1] < BATCH_EVERY


def _recipient(state: GameState, pm: OutgoingPM) -> Member:
    return state.seats[pm.to].member if isinstance(pm.to, int) else pm.to


def _thread(state: GameState, item: Reply | Lock) -> str:
    thread = item.thread or state.thread
    if thread is None:
        raise protocol.NeedsHumanError("the game has no thread, since its opening post was dropped")
    return thread


def _with_deadline(item: Item, now: datetime) -> Item:
    """Fix the deadline of the stage that a post opens, since its time runs from the post."""
    if not isinstance(item, PostItem) or item.stage_length is None:
        return item
    clock = ev.ClockStarted(deadline_after(now, item.stage_length))
    others = (event for event in item.then if not isinstance(event, ev.ClockStarted))
    return replace(item, then=(*others, clock))


def _final_text(messenger: Messenger, item: PostItem | Edit, reference: str) -> str:
    """Return a post as it goes out: with its deadline, fitted to the forum, and its reference."""
    deadline = next((e.deadline for e in item.then if isinstance(e, ev.ClockStarted)), None)
    text = messenger.fit(messenger.renderer.fill_deadline(item.text, deadline))
    return f"{text} {hidden(reference)}"


def _send_call(
    game: HostedGame, row: OutboxRow, item: Item, forum: Forum
) -> Callable[[], Posted | None]:
    """Return the call that sends an item. It runs on the worker, which may not touch the game."""
    state, messenger = game.state, game.messenger
    match item:
        case outbox.NewThread():
            text = _final_text(messenger, item, row.reference)
            return partial(forum.start_thread, game.settings.section or "", item.title, text)
        case Reply():
            text = _final_text(messenger, item, row.reference)
            # The thread's title changes only after this post, so the default subject is stale.
            starts_phase = item.label and item.label.startswith("start of ")
            subject = opening_post.title(game) if starts_phase else None
            return partial(forum.reply, _thread(state, item), text, pin=item.pin, subject=subject)
        case Edit():
            post = state.bot_posts[item.label]
            text = _final_text(messenger, item, post.reference)
            return partial(forum.edit, post.thread, post.post, text, title=item.title)
        case Lock():
            return partial(forum.set_locked, _thread(state, item), item.locked)
        case OutgoingPM():
            heading = ""
            if subjects.names_game(item.subject, game.settings):
                # Some forums show no subject, and the reader may be in several games.
                shown = game.traits.shows_subjects
                heading = messenger.render("parts/letterhead", subject_shown=shown)
            text = messenger.fit(f"{heading}\n\n{item.text}".strip())
            subject = item.subject + hidden(row.reference)
            return partial(forum.send, _recipient(state, item), subject, text)


def _search_call(game: HostedGame, row: OutboxRow, item: Item, forum: Forum) -> Callable[[], Found]:
    """Return the call that looks on the forum for an item that may have been sent."""
    match item:
        case outbox.NewThread():
            section = game.settings.section or ""
            return partial(_either_form, row, partial(forum.find_thread, section))
        case Reply():
            thread, since = _thread(game.state, item), row.queued - LOOK_BACK
            return lambda: _either_form(row, lambda text: forum.find_reply(thread, text, since))
        case OutgoingPM():
            return partial(_either_form, row, forum.was_sent)
    # Locks and edits can be made twice.
    return lambda: None


def _either_form(row: OutboxRow, search: Callable[[str], Found]) -> Found:
    """Search for a row's reference as it is hidden now, and as release 1.0 wrote it."""
    return search(hidden(row.reference)) or search(row.reference)


def _mark_sent(game: HostedGame, row: OutboxRow, item: Item, posted: Posted | None) -> None:
    label = item.label if isinstance(item, PostItem) else None
    with game.log.transaction():
        game.store.outbox.mark(row.number, "sent")
        if isinstance(item, PostItem) and item.stage_length:
            log.info("%s: %s is open", game.id, game.state.public.phase)
        if posted and isinstance(item, outbox.NewThread):
            _move_to_thread(game, posted.thread)
        if posted and label:
            thread, post = posted.thread, posted.post
            url = game.link(thread, post)
            game.log.append(ev.PostRemembered(label, thread, post, url, row.reference))
        for event in item.then:
            game.log.append(event, posted.time if posted else None)
        if label:
            opening_post.update(game)
        deadlines.make_up_for_delay(game, row)
    if isinstance(item, OutgoingPM):
        recent = game.polling.pm_times.get(row.key, [])[-game.settings.activity.replies_per_hour :]
        game.polling.pm_times[row.key] = [*recent, game.now]


def _move_to_thread(game: HostedGame, thread: str) -> None:
    old, url = game.state.thread, game.link(thread, None)
    game.log.append(ev.ThreadBegan(thread, url, own=True))
    if old:
        text = game.messenger.render("posts/onward", url=url)
        game.messenger.queue(Reply(text=text, thread=old), Priority.UPKEEP)
