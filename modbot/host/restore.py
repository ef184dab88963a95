"""Brings a game whose database is behind the forum, as after a restore, back in step with it.

The posts since the backup are taken in order, each in the stage that the bot's own lost posts show
it to belong to. Nobody is blamed for anything in that time, and only the moderators are written to
until one of them resumes the game.
"""

import logging
from contextlib import nullcontext

from modbot.host.flow import lost_posts, private_topics, void_posts
from modbot.host.game import HostedGame
from modbot.host.incoming import arrivals, pms, posts
from modbot.host.incoming.arrivals import Arrival, Poll
from modbot.host.mod_commands import run as mod_commands
from modbot.host.outgoing import opening_post, role_pms
from modbot.host.reports import status
from modbot.host.state import events as ev
from modbot.host.state.catch_up import CatchUp
from modbot.host.state.outbox import Lock, PostItem, Priority, unpack
from modbot.host.state.references import reference_in
from modbot.host.state.stage import deadline_after
from modbot.store.inbox import IncomingPM
from parsers.posts import Post

log = logging.getLogger(__name__)


def find_lost_posts(game: HostedGame, poll: Poll) -> None:
    """Pause the game if the thread has posts of the bot's that this database never sent."""
    urls = []
    for post in poll.new.posts if poll.new else ():
        if poll.thread and _is_new_and_the_bots(game, post) and not _was_sent(game, post):
            urls.append(game.link(poll.thread, post.id))
    if urls := [url for url in urls if url not in game.state.reported_posts]:
        if not game.state.catch_up:
            game.polling.alarms.append(
                "paused over posts that the database lacks; see `modbot status`"
            )
        game.log.append(ev.UnknownPostsFound(tuple(urls), game.store.games.health(game.id).polled))
        log.warning("%s: paused, as this database never sent %s", game.id, " ".join(urls))


def catch_up(game: HostedGame, poll: Poll) -> None:
    """Go as far as the game can, run the moderator's commands, and say where it stands."""
    approval = _progress(game).approval
    done = not (approval and approval.void) and _replay(game, poll)
    for pm in () if done else game.store.inbox.waiting(game.id):
        # A command from before the restore was meant for a stage that is still to come.
        if game.is_staff(pm.sender_id) and pm.time >= _progress(game).began.replace(microsecond=0):
            pms.take_pm(game, pm)
    mod_commands.run_queued(game)
    approval, stop = _progress(game).approval, _progress(game).stop
    if approval and approval.void and stop:
        if poll.new and poll.thread == game.state.thread:
            _void_the_rest(game, poll, stop)
        return
    if done := done or _replay(game, poll):
        arrivals.move_cursors(game, poll)
        lost_posts.stop(game, ev.CatchUpStopped("day") if _day_is_over(game) else None)
    if done or _progress(game).stop:
        _tell_moderators(game)
    if done and _progress(game).approval:
        _go_on(game)


def _progress(game: HostedGame) -> CatchUp:
    assert game.state.catch_up
    return game.state.catch_up


def _is_new_and_the_bots(game: HostedGame, post: Post) -> bool:
    is_bots = post.author_id == game.messenger.bot.id and reference_in(post.html) is not None
    return is_bots and not game.store.posts.get(game.id, post.id)


def _was_sent(game: HostedGame, post: Post) -> bool:
    """Return whether this database sent the post, though it may never have read it back."""
    row = game.store.outbox.by_reference(reference_in(post.html) or "")
    return bool(row and row.tries)


def _replay(game: HostedGame, poll: Poll) -> bool:
    """Take the poll's posts and PMs in order, and return whether all of them were taken."""
    if poll.thread and not poll.new:
        return False
    if poll.thread:
        private_topics.make(game)
    if _needs_another_reading(game, poll):
        return False
    waiting = list(arrivals.in_order(game, poll))
    lost = [arrival for arrival in waiting if _may_be_lost(game, poll, arrival)]
    for arrival in waiting:
        # The bot was running then, so the players have had its replies and their results.
        answered = lost and arrival.time <= lost[-1].time
        with game.messenger.muted() if answered else nullcontext():
            if isinstance(post := arrival.content, Post) and arrival in lost:
                if not lost_posts.follow(game, arrival.thread, post):
                    return False
                arrivals.take(game, poll, arrival)
                if _needs_another_reading(game, poll):
                    return False
            else:
                arrivals.take(game, poll, arrival)
    return True


def _may_be_lost(game: HostedGame, poll: Poll, arrival: Arrival) -> bool:
    post = arrival.content
    return (
        isinstance(post, Post)
        and arrival.thread == poll.thread
        and _is_new_and_the_bots(game, post)
    )


def _needs_another_reading(game: HostedGame, poll: Poll) -> bool:
    """Return whether the game has, or may have, a thread that this poll did not read."""
    state = game.state
    unread = state.thread != poll.thread or state.team_topics().keys() - poll.topics
    return bool(unread or lost_posts.threads_to_find(game))


def _day_is_over(game: HostedGame) -> bool:
    """Return whether resuming would end the vote, which a lost correction may have changed."""
    state = game.state
    voting = state.playing and state.public.stage.voting
    return voting and (state.engine.decided or state.stage.expired(game.now))


def _tell_moderators(game: HostedGame) -> None:
    """Say what was lost and what the game stops at, once for each thing that it stops at."""
    state, progress = game.state, _progress(game)
    stop, first = progress.stop, game.log.first_time("restored", progress.number)
    at = (stop.why, stop.url) if stop else ("the end",)
    is_news = game.log.first_time("restored", progress.number, *at) and not progress.approval
    if not (first or is_news):
        return
    game.messenger.pm_mods(
        "restored",
        first=first,
        since=progress.since,
        until=progress.began,
        phase=state.phase_label,
        posts=len(state.unknown_posts),
        question=status.catch_up_question(state),
        resumed=bool(progress.approval),
    )
    if stop and state.playing and state.public.phase.kind == "night" and game.settings.spoilers:
        orders = [(p.name, role_pms.standing_orders(state, p.seat)) for p in state.living]
        game.messenger.pm_mods("restored_orders", phase=state.public.phase, orders=orders)


def _void_the_rest(game: HostedGame, poll: Poll, stop: ev.CatchUpStopped) -> None:
    """Pass over the post that the game stopped at and all that came after it, and go on."""
    stage = game.state.stage
    for arrival in arrivals.in_order(game, poll):
        if isinstance(arrival.content, IncomingPM):
            pms.pass_over(game, arrival.content)
        elif arrival.thread == poll.thread:
            is_new = posts.pass_over(game, arrival.thread, arrival.content)
            if is_new and not _was_sent(game, arrival.content):
                void_posts.take(game, arrival.content)
            if is_new and game.state.playing and stage.opened and not stage.halt:
                # The time since then is given back.
                game.log.append(ev.Halted("paused"), arrival.time)
    if poll.new and not void_posts.follow_link(game, poll.new.posts):
        arrivals.move_cursors(game, poll)
        _go_on(game, void_from=stop.url)


def _go_on(game: HostedGame, void_from: str | None = None) -> None:
    """Resume the game: tell the players, give back lost time, and put the locks right."""
    state, stage, progress = game.state, game.state.stage, _progress(game)
    since = progress.since
    game.log.append(ev.Paused(on=False))
    if not (since and state.thread):
        return
    if state.playing:
        game.log.append(ev.BotWasDown(since))
        game.log.append(ev.TopicsUnconfirmed())
        private_topics.update(game)
    by_pm = state.playing and state.public.phase.kind != "day"
    if by_pm and stage.opened and stage.deadline:
        # All that was sent for this stage since the backup must be sent again.
        left = stage.deadline - max(since, stage.opened)
        deadline = deadline_after(stage.halted or game.now, left)
        game.log.append(ev.DeadlineMoved(max(deadline, stage.deadline)))
    if void_from or not state.over:
        game.messenger.post(
            "restored",
            since=since,
            until=game.now if void_from else progress.began,
            void_from=void_from,
            phase=state.phase_label,
            deadline=None if stage.halt or stage.expired(game.now) else stage.deadline,
        )
    _set_lock(game)
    # The forum's copy is newer than the one that the database knows of.
    game.log.append(ev.PostTextSet(opening_post.LABEL, ""))
    opening_post.update(game)


def _set_lock(game: HostedGame) -> None:
    """Queue the lock that the thread should have, unless a stage's opening post brings its own."""
    state = game.state
    rows = [row for row in game.store.outbox.unsent(game.id) if row.priority == Priority.PHASE]
    items = [unpack(row) for row in rows]
    if any(isinstance(item, PostItem) and item.stage_length for item in items):
        return
    for row, item in zip(rows, items, strict=True):
        if isinstance(item, Lock):
            game.store.outbox.drop(row.number)
    if state.playing:
        locked = state.stage_is_locked or state.stage.halt or state.engine.decided
        game.messenger.queue(Lock(locked=bool(locked)))
    else:
        game.messenger.queue(Lock(locked=False))
