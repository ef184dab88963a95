"""Chooses which row of the outbox goes next, and holds back those that must wait."""

from collections.abc import Sequence
from datetime import timedelta

from modbot.daemon.forum_calls import private_topic, recipient
from modbot.host.game import HostedGame
from modbot.host.state import outbox
from modbot.host.state.outbox import Edit, Item, OutgoingPM, PostItem, Priority, unpack
from modbot.store.outbox import OutboxRow

# A write that timed out may still be on its way, so it is not looked for at once.
WAIT_BEFORE_SEARCH = timedelta(seconds=10)
RETRY_OBSTRUCTED = timedelta(minutes=10)
HOUR = timedelta(hours=1)
BATCH_EVERY = timedelta(minutes=10)


def next_row(
    games: Sequence[HostedGame], *, throttled: bool
) -> tuple[HostedGame, OutboxRow] | None:
    """Return the most urgent row that can be sent. The flood interval holds up no lock or edit."""
    heads = [
        (game, row)
        for game in games
        if (row := _first_ready(game))
        and (not throttled or isinstance(unpack(row), outbox.Textless | Edit))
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
    if game.state.catch_up or not game.state.over:
        return True
    return any(r.stuck and r.priority == Priority.PHASE for r in game.store.outbox.unsent(game.id))


def _first_ready(game: HostedGame) -> OutboxRow | None:
    if game.state.catch_up:
        rows = (r for r in game.store.outbox.unsent(game.id) if r.priority == Priority.MODERATOR)
        return next(
            (r for r in rows if isinstance(unpack(r), OutgoingPM) and _ready(game, r)), None
        )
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
    held = _awaits_readers(game, item) or _over_rate_limit(game, row)
    return _reachable(game, item) and not held


def _awaits_readers(game: HostedGame, item: Item) -> bool:
    """Return whether a post is for a private topic whose readers are still to be confirmed."""
    topic = private_topic(game.state, item)
    rows = game.store.outbox.unsent(game.id) if topic else ()
    return any(topic and row.key == topic.readers_key for row in rows)


def _reachable(game: HostedGame, item: Item) -> bool:
    """Return False for a PM whose seat nobody holds, or whose reader has not written first."""
    state = game.state
    if not isinstance(item, OutgoingPM):
        return True
    if isinstance(item.to, int) and (state.seats[item.to].left or state.seats[item.to].synth):
        return False
    reader = recipient(state, item)
    consented = reader.id in state.seating.consented or reader in state.moderators
    return consented or not game.traits.needs_consent


def _over_rate_limit(game: HostedGame, row: OutboxRow) -> bool:
    """Return whether a PM's reader has had too many lately, and now gets them in batches."""
    times = game.polling.pm_times.get(row.key, [])
    busy = len(times) > game.settings.activity.replies_per_hour and game.now - times[0] < HOUR
    return busy and game.now - times[-1] < BATCH_EVERY
