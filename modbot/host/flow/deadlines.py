"""Stops, restarts and moves the current stage's deadline."""

from datetime import datetime, timedelta

from modbot.gamefile.settings import Settings
from modbot.host.game import HostedGame
from modbot.host.state import events as ev
from modbot.host.state.outbox import Lock, Priority, unpack
from modbot.host.state.stage import deadline_after
from modbot.store.games import Health
from modbot.store.outbox import OutboxRow

MIN_DOWNTIME = timedelta(minutes=10)
MIN_OUTAGE = timedelta(minutes=5)
MIN_STOP = timedelta(seconds=3)
"""A shorter stop is not worth a post."""
LATE = timedelta(minutes=10)
NEAR_DEADLINE = timedelta(hours=6)


def halt(game: HostedGame, reason: ev.HaltReason) -> None:
    """Stop the clock and lock the thread, to wait for the moderator."""
    earlier = game.state.stage.halt
    if earlier == reason:
        return
    game.log.append(ev.Halted(reason))
    if earlier is None:
        game.messenger.queue(Lock(locked=True))
    if earlier is None or "paused" in (earlier, reason):
        game.messenger.post("halt", reason=reason, phase=game.state.public.phase)


def restart(game: HostedGame) -> None:
    """Go on after a halt, giving back the time that it took."""
    stage = game.state.stage
    assert stage.halted
    assert stage.deadline
    deadline = deadline_after(game.now, stage.deadline - stage.halted)
    game.log.append(ev.Resumed())
    move(game, deadline, "resumed")
    game.messenger.queue(Lock(locked=game.state.stage_is_locked))


def extend(game: HostedGame, by: timedelta) -> None:
    """Add to the time that is left, even if the deadline has passed."""
    stage = game.state.stage
    assert stage.deadline
    start = stage.halted or game.now
    left = max(stage.deadline - start, timedelta())
    move(game, deadline_after(start, left + by), "moderator")


def move(game: HostedGame, deadline: datetime, why: str) -> None:
    """Set a new deadline, and post it unless the clock is stopped."""
    game.log.append(ev.DeadlineMoved(deadline))
    if not game.state.stage.halt:
        game.messenger.post("deadline", why=why, phase=game.state.public.phase, deadline=deadline)


def pause_if_locked_by_others(game: HostedGame) -> None:
    """Pause the game if somebody else has locked the thread, so the day cannot run out unseen."""
    state = game.state
    ours = state.stage_is_locked or state.stage.halt or state.paused or state.engine.decided
    if state.stage.runs_at(game.now) and state.public.phase.kind == "day" and not ours:
        game.log.append(ev.Paused(on=True))
        game.messenger.pm_mods("locked")
        game.polling.alarms.append("somebody has locked the thread, so the game is paused")


def pause_for_removed_thread(game: HostedGame) -> None:
    """Pause the game, once for each thread that the site hides, so that no time runs out unseen."""
    if not game.state.over and game.log.first_time("removed", game.state.thread):
        game.log.append(ev.Paused(on=True))
        game.messenger.pm_mods("removed", url=game.state.threads[-1].url)
        game.polling.alarms.append("the site has removed the thread, so the game is paused")


def make_up_for_delay(game: HostedGame, row: OutboxRow) -> None:
    """Give back the time for which a phase's post or lock, now sent or dropped, held up play."""
    stage = game.state.stage
    if not (row.priority == Priority.PHASE and game.state.playing):
        return
    if not (stage.opened and stage.deadline):
        return
    since = max(row.queued, stage.opened)
    if game.now - since <= LATE:
        return
    game.log.append(ev.BotWasDown(since))
    if unpack(row) == Lock(locked=False) and not stage.halt:
        move(game, deadline_after(stage.deadline, game.now - since), "locked")


def make_up_for_stop(game: HostedGame, stopped: datetime) -> None:
    """Give back the time since the bot stopped, for a game whose forum stopped with it."""
    stage = game.state.stage
    if not (stage.deadline and game.state.playing) or stage.halt:
        return
    lost = min(game.now, stage.deadline) - stopped
    if lost >= MIN_STOP and game.log.first_time("stop", stopped.timestamp()):
        deadline = deadline_after(game.now, stage.deadline - stopped)
        game.log.append(ev.DeadlineMoved(deadline))
        game.messenger.post("away", deadline=deadline)


def max_poll_gap(settings: Settings) -> timedelta:
    """Return the longest time between two good polls that does not count as downtime."""
    return max(MIN_DOWNTIME, 5 * settings.poll)


def make_up_for_downtime(game: HostedGame, health: Health) -> None:
    """Excuse silence while the bot was down, and extend a deadline that an outage came near."""
    if not health.polled:
        return
    if game.now - health.polled > max_poll_gap(game.settings):
        game.log.append(ev.BotWasDown(health.polled))
    stage, error = game.state.stage, health.error
    if not (error and error.outage and game.state.playing and stage.opened):
        return
    assert stage.deadline
    length = stage.deadline - stage.opened
    # If the bot stopped too, the forum is known to have been down only while it was polled.
    until = min(game.now, error.until + max(MIN_DOWNTIME, game.settings.poll))
    down = until - error.since
    lasting = error.until > error.since and down >= min(MIN_OUTAGE, length / 4)
    near = error.since < stage.deadline < until + min(NEAR_DEADLINE, length / 2)
    if lasting and near and not stage.halt:
        move(game, deadline_after(stage.deadline, down), "outage")
