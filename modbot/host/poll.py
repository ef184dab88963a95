"""Processes one poll of one game: first all that was read, and then all that has fallen due."""

from modbot.forums.protocol import NewPosts
from modbot.host import restore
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
from modbot.host.incoming import arrivals
from modbot.host.incoming.arrivals import Poll
from modbot.host.mod_commands import run as mod_commands
from modbot.host.outgoing import opening_post, page_links, vote_counts
from modbot.host.reports import digest
from modbot.host.state.outbox import Lock, Priority, unpack


def process_poll(game: HostedGame, poll: Poll) -> None:
    """Bring the game up to date. The caller holds a transaction round all of it."""
    restore.find_lost_posts(game, poll)
    if game.state.catch_up:
        restore.catch_up(game, poll)
    else:
        _update(game, poll)
        digest.send_if_due(game)


def _update(game: HostedGame, poll: Poll) -> None:
    if poll.new:
        deadlines.make_up_for_downtime(game, game.store.games.health(game.id))
        game.polling.queued_posts = poll.new.queued
    # A queued command has no time of its own, and an extension must let in what follows it.
    mod_commands.run_queued(game, extensions_only=True)
    for arrival in arrivals.in_order(game, poll):
        arrivals.take(game, poll, arrival)
    mod_commands.run_queued(game)
    if not poll.new:
        return
    arrivals.move_cursors(game, poll)
    game.polling.needs_whole_thread = False
    if poll.new.removed:
        deadlines.pause_for_removed_thread(game)
    _fill_seats(game)
    if poll.absences is not None:
        profile_absences.take_absences(game, poll.absences)
    if game.state.playing and poll.inbox_read_to and not _held_up(game):
        if poll.new.locked:
            deadlines.pause_if_locked_by_others(game)
        if game.state.public.phase.kind == "night":
            # The synths' orders are due even if the bot was down all night.
            synths.take_turns(game)
        read_to = min(poll.inbox_read_to, *(new.at for new in poll.threads.values()))
        if poll.new.may_lag and phases.day_is_ending(game.state, read_to):
            game.polling.needs_whole_thread = True
            return
        phases.end_stage_if_due(game, read_to)
        if game.state.playing and not game.state.paused:
            _do_routine_work(game, poll.new)
    if game.state.dealt:
        synths.take_turns(game)
        chats.update_supplied_threads(game)
        private_topics.update(game)
    opening_post.update(game)


def _held_up(game: HostedGame) -> bool:
    """Return whether a phase's post or lock is stuck, or the thread has yet to be unlocked."""
    rows = (row for row in game.store.outbox.unsent(game.id) if row.priority == Priority.PHASE)
    return any(row.stuck or unpack(row) == Lock(locked=False) for row in rows)


def _fill_seats(game: HostedGame) -> None:
    signups.report_missing_staff(game)
    replacements.queue_listed_accounts(game)
    replacements.seat_invited_accounts(game)
    private_topics.make(game)
    # The deal waits for the private topics, so that the role PMs can link to them.
    waiting = signups.open_seats(game.state) or private_topics.missing(game.state)
    if not (game.state.seats or game.state.paused or waiting):
        signups.deal(game)


def _do_routine_work(game: HostedGame, thread: NewPosts) -> None:
    prods.prod_silent_players(game)
    replacements.fill_vacancies(game)
    vote_counts.post_if_due(game, thread)
    prods.remind(game)
    page_links.send_missing(game)
