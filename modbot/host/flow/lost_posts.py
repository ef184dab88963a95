"""Makes a restored game do what the bot's lost posts did, without posting them again.

A lost post is one that the bot made after the backup. Its stamp is compared with the restored game,
and then with that game at the end of its stage. If neither agrees, the game stops there for the
moderator.
"""

from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from modbot.engine import Refused
from modbot.forums.protocol import Posted
from modbot.host.flow import phases, private_topics, signups, synths
from modbot.host.game import HostedGame
from modbot.host.outgoing import opening_post, sent
from modbot.host.state import events as ev
from modbot.host.state import stamps
from modbot.host.state.outbox import (
    Lock,
    NewPrivateTopic,
    NewThread,
    PostItem,
    Priority,
    Reply,
    pack,
    unpack,
)
from modbot.host.state.references import Stamp, reference_in, stamp_in, without_marks
from modbot.store.outbox import OutboxRow
from parsers.body import full_text
from parsers.posts import Post

MAX_QUOTED = 1500


class _TakeBackError(Exception):
    """Rolls back the end of a stage that was only being tried."""


def follow(game: HostedGame, thread: str, post: Post) -> bool:
    """Do what a new post of the bot's did, and return whether the game can go past it."""
    assert post.time
    catch_up, stamp = game.state.catch_up, stamp_in(post.html)
    assert catch_up
    posted = Posted(thread, post.id, post.time)
    row = game.store.outbox.by_reference(reference_in(post.html) or "")
    if not catch_up.since or (row and row.state in ("sent", "dropped")):
        return True
    with game.log.as_of(post.time):
        if row:
            _count_as_sent(game, row, posted)
        elif stamp is None or stamps.speaker_of(game.state, stamp) is not None:
            return True
        elif _reach(game, post, stamp, game.link(thread, post.id)):
            _count_own_version_as_sent(game, stamp, posted)
        else:
            return False
        if stamp and not stamp.move:
            _follow_clock(game, stamp, posted)
    return True


def can_reach(game: HostedGame, digest: str) -> bool:
    """Return whether the game agrees with a digest, now or at the end of its stage."""
    return _has_reached(game, digest) or _end_stage(game, digest, keep=False)


def stop(game: HostedGame, event: ev.CatchUpStopped | None) -> None:
    """Record what the game must stop at, or that nothing stops it."""
    assert game.state.catch_up
    if game.state.catch_up.stop != event:
        game.log.append(event or ev.CatchUpWentOn())


def threads_to_find(game: HostedGame) -> list[OutboxRow]:
    """Return the queued threads and private topics that may have been made after the backup."""
    catch_up = game.state.catch_up
    return [
        row
        for row in (game.store.outbox.unsent(game.id) if catch_up else ())
        if isinstance(unpack(row), NewThread | NewPrivateTopic)
        and not game.state.has_done("look for", row.number, catch_up and catch_up.number)
    ]


def take_found_thread(game: HostedGame, row: OutboxRow, posted: Posted | None) -> None:
    """Record the result of looking on the forum for one of `threads_to_find`."""
    assert game.state.catch_up
    game.log.first_time("look for", row.number, game.state.catch_up.number)
    # After an `undo`, an earlier thread of the game has the same stamp.
    if posted and all(posted.thread != known.thread for known in game.state.threads):
        _count_as_sent(game, row, posted)


def _reach(game: HostedGame, post: Post, stamp: Stamp, url: str) -> bool:
    """End the stage if the post did. Otherwise, unless the game agrees with it, stop."""
    catch_up, digest = game.state.catch_up, stamp.digest
    assert catch_up
    text = full_text(without_marks(post.html))[:MAX_QUOTED]
    differs, night = (ev.CatchUpStopped(why, url, text, digest) for why in ("differs", "night"))
    # A lost order may have changed only a private result, which no stamp shows.
    at_night = game.state.playing and game.state.public.phase.kind == "night"
    ask = at_night and not (catch_up.approval and catch_up.stop and catch_up.stop.url == url)
    if _has_reached(game, digest):
        stop(game, None)
    elif not _end_stage(game, digest, keep=not ask):
        stop(game, differs)
    else:
        stop(game, night if ask else None)
    assert game.state.catch_up
    return game.state.catch_up.stop is None


def _has_reached(game: HostedGame, digest: str) -> bool:
    queued = (item.shows for _, item in _stamped_posts(game))
    return digest in (stamps.game_digest(game.state), *queued)


def _end_stage(game: HostedGame, digest: str, *, keep: bool) -> bool:
    """End the stage, and return whether that gives the digest. If not, it is taken back."""
    catch_up, agrees = game.state.catch_up, False
    assert catch_up
    with suppress(_TakeBackError, Refused), game.log.transaction():
        if game.state.playing:
            # An order or vote that is missing now may have been sent.
            game.log.append(ev.BotWasDown(catch_up.since or game.now))
            synths.give_night_orders(game)
            phases.end_stage_now(game)
        elif not (game.state.dealt or signups.open_seats(game.state)):
            signups.deal(game)
        agrees = stamps.game_digest(game.state) == digest
        if not (agrees and keep):
            raise _TakeBackError
        private_topics.update(game)
    return agrees


def _stamped_posts(game: HostedGame) -> list[tuple[OutboxRow, PostItem]]:
    rows = sorted(game.store.outbox.unsent(game.id), key=lambda row: row.number)
    items = ((row, unpack(row)) for row in rows)
    return [(row, item) for row, item in items if isinstance(item, PostItem) and item.shows]


def _count_own_version_as_sent(game: HostedGame, stamp: Stamp, posted: Posted) -> None:
    """Take the posts that the restored game has queued, up to this stamp, for the lost post."""
    if stamp.move or stamp.deadline:
        _move_as_the_post_did(game, stamp)
    queued = _stamped_posts(game)
    while queued and queued[-1][1].shows != stamp.digest:
        queued.pop()
    for row, item in queued:
        # A stage's opening post has its deadline, so one without is an earlier part of it.
        opens_later = isinstance(item, NewThread) or (item.stage_length and not stamp.deadline)
        if opens_later or (stamps.move_of(item) == "back" and stamp.move != "back"):
            return
        _count_as_sent(game, row, posted)


def _move_as_the_post_did(game: HostedGame, stamp: Stamp) -> None:
    """Make the queued posts change threads as the lost ones did, whatever the game file says."""
    own = [(row, item) for row, item in _stamped_posts(game) if item.shows == stamp.digest]
    back = [row for row, item in own if stamps.move_of(item) == "back"]
    if stamp.move == "back" and not back:
        game.log.append(game.state.threads[0])
    for row in back if stamp.move != "back" else ():
        game.store.outbox.drop(row.number)
    starts_thread = any(isinstance(item, NewThread) for _, item in own)
    for row, item in own:
        common = {key: getattr(item, key) for key in PostItem.__struct_fields__}
        if isinstance(item, NewThread) and stamp.move != "new":
            game.store.outbox.rewrite(row.number, pack(Reply(**common)))
        elif item.stage_length and stamp.move == "new" and not starts_thread:
            thread = NewThread(title=opening_post.title(game), **common)
            game.store.outbox.rewrite(row.number, pack(thread))


def _count_as_sent(game: HostedGame, row: OutboxRow, posted: Posted) -> None:
    item = sent.with_deadline(unpack(row), posted.time)
    if isinstance(item, PostItem) and item.shows:
        # The stamp has the true deadline.
        item = replace(item, then=tuple(e for e in item.then if not isinstance(e, ev.ClockStarted)))
    for earlier in game.store.outbox.unsent(game.id) if row.priority == Priority.PHASE else ():
        is_lock = earlier.priority == Priority.PHASE and isinstance(unpack(earlier), Lock)
        if is_lock and earlier.number < row.number:
            game.store.outbox.drop(earlier.number)
    sent.record(game, row, item, posted)


def _follow_clock(game: HostedGame, stamp: Stamp, posted: Posted) -> None:
    """Start, stop or move the stage's clock, as it stood when the post was made."""
    state, stage, deadline = game.state, game.state.stage, stamp.deadline
    opens_later = any(item.stage_length for _, item in _stamped_posts(game))
    if not state.playing or opens_later or stamp.digest != stamps.game_digest(state):
        return
    if deadline is None:
        if stage.opened and not stage.halt:
            game.log.append(ev.Halted("paused"), posted.time)
    elif stage.deadline is None:
        game.log.append(ev.ClockStarted(deadline), posted.time)
    else:
        if stage.halt:
            game.log.append(ev.Resumed(), posted.time)
        if abs(stage.deadline - deadline) >= timedelta(seconds=1):
            game.log.append(ev.DeadlineMoved(deadline), posted.time)
