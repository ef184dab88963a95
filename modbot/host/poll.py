"""Processes one poll of one game: first all that was read, and then all that has fallen due."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from heapq import merge

from modbot.forums.protocol import NewPosts
from modbot.host.flow import (
    chats,
    deadlines,
    phases,
    private_topics,
    prods,
    profile_absences,
    replacements,
    signups,
    synths,
)
from modbot.host.game import HostedGame
from modbot.host.incoming import pms, posts, topic_posts
from modbot.host.mod_commands import run as mod_commands
from modbot.host.outgoing import opening_post, vote_counts
from modbot.host.reports import digest
from modbot.host.state.outbox import Lock, Priority, unpack
from modbot.store.inbox import IncomingPM
from parsers.posts import Post


@dataclass(frozen=True, slots=True)
class Poll:
    """What the daemon has just read for a game. Its PMs are already in the store."""

    thread: str | None
    new: NewPosts | None
    """None if the game has no thread yet, or the thread could not be read."""
    inbox_read_to: datetime | None
    """How far the inbox has been read. None if some of it could not be."""
    topics: Mapping[str, NewPosts]
    """What is new in each team's private topic. If one cannot be read, `new` is None."""
    absences: Mapping[str, datetime] | None = None
    """The V/LAs in the players' profiles, if this poll read them."""


def process_poll(game: HostedGame, poll: Poll) -> None:
    """Bring the game up to date. The caller holds a transaction round all of it."""
    _update(game, poll)
    digest.send_if_due(game)


def _update(game: HostedGame, poll: Poll) -> None:
    new_posts = list(poll.new.posts) if poll.new else []
    if poll.thread and poll.new:
        posts.find_unknown_posts(game, poll.thread, new_posts)
        deadlines.make_up_for_downtime(game, game.store.games.health(game.id))
        game.polling.queued_posts = poll.new.queued
    # A queued command has no time of its own, and an extension must let in what follows it.
    mod_commands.run_queued(game, extensions_only=True)
    _take_in(game, poll, new_posts)
    mod_commands.run_queued(game)
    if not (poll.thread and poll.new):
        return
    threads = {poll.thread: poll.new, **poll.topics}
    for thread, new in threads.items():
        game.store.posts.move_cursor(game.id, thread, new.cursor)
    if game.state.maybe_out_of_date:
        return
    _fill_seats(game)
    if poll.absences is not None:
        profile_absences.take_absences(game, poll.absences)
    if game.state.playing and poll.inbox_read_to and not _held_up(game):
        if poll.new.locked:
            deadlines.pause_if_locked_by_others(game)
        if game.state.public.phase.kind == "night":
            # The synths' orders are due even if the bot was down all night.
            synths.take_turns(game)
        phases.end_stage_if_due(game, min(poll.inbox_read_to, *(n.at for n in threads.values())))
        if game.state.playing and not game.state.paused:
            _do_routine_work(game)
    if game.state.dealt:
        synths.take_turns(game)
        chats.update_supplied_threads(game)
        private_topics.update(game)
    opening_post.update(game)


def _held_up(game: HostedGame) -> bool:
    """Return whether a phase's post or lock is stuck, or the thread has yet to be unlocked."""
    rows = (row for row in game.store.outbox.unsent(game.id) if row.priority == Priority.PHASE)
    return any(row.stuck or unpack(row) == Lock(locked=False) for row in rows)


def _take_in(game: HostedGame, poll: Poll, new_posts: list[Post]) -> None:
    """Take in the new posts and PMs together, in the order in which they were sent."""
    new_pms = game.store.inbox.waiting(game.id)
    if poll.thread and not poll.new:
        # Whether a player's order was in time depends on the thread, and on how long it was down.
        new_pms = [pm for pm in new_pms if game.is_staff(pm.sender_id)]

    def time_of(arrival: Post | IncomingPM) -> datetime:
        return arrival.time or game.now

    topic_of = {post.id: topic for topic, new in poll.topics.items() for post in new.posts}
    sources: list[Iterable[Post | IncomingPM]] = [new_posts, new_pms]
    sources += (new.posts for new in poll.topics.values())
    for arrival in merge(*sources, key=time_of):
        if isinstance(arrival, IncomingPM):
            pms.take_pm(game, arrival)
        elif arrival.id in topic_of:
            topic_posts.take_post(game, topic_of[arrival.id], arrival)
        elif poll.thread:
            posts.take_post(game, poll.thread, arrival)


def _fill_seats(game: HostedGame) -> None:
    replacements.queue_listed_accounts(game)
    replacements.seat_invited_accounts(game)
    private_topics.make(game)
    # The deal waits for the private topics, so that the role PMs can link to them.
    waiting = signups.open_seats(game.state) or private_topics.missing(game.state)
    if not (game.state.seats or game.state.paused or waiting):
        signups.deal(game)


def _do_routine_work(game: HostedGame) -> None:
    prods.prod_silent_players(game)
    replacements.fill_vacancies(game)
    vote_counts.post_if_due(game)
    prods.remind(game)
