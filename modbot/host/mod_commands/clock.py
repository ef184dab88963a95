"""The commands about time: pausing, deadlines and approval."""

from datetime import timedelta

from modbot.errors import InputError
from modbot.host.flow import deadlines, lost_posts, phases
from modbot.host.game import HostedGame
from modbot.host.moves import questions, votes
from modbot.host.state import events as ev
from modbot.host.state.game_state import GameState
from parsers.times import read_duration

MAX_EXTENSION = timedelta(days=60)


def pause(game: HostedGame) -> str:
    game.log.append(ev.Paused(on=True))
    if game.state.playing and game.state.stage.opened:
        deadlines.halt(game, "paused")
    return "Paused. `resume` goes on."


def resume(game: HostedGame) -> str:
    if catch_up := game.state.catch_up:
        return _resume_restored(game, catch_up.stop)
    if not game.state.paused:
        raise InputError("The game is not paused. `status` says what it waits for.")
    game.log.append(ev.Paused(on=False))
    return "Resumed. Any time left is given back, and the new deadline is posted."


def resume_anyway(game: HostedGame) -> str:
    """Give up on the lost post that a restored game has stopped at, and on all that followed it."""
    stop = game.state.catch_up and game.state.catch_up.stop
    if not (stop and stop.url):
        raise InputError("That is for a restored game that differs from its thread. Send `resume`.")
    game.log.append(ev.CatchUpApproved(void=True))
    return f"Resumed. {stop.url} is void, with every post and vote after it."


def extend(game: HostedGame, duration: str) -> str:
    length, stage = read_duration(duration.removeprefix("by ")), game.state.stage
    if not timedelta() < length <= MAX_EXTENSION:
        raise InputError(f"An extension is more than 0, and at most {MAX_EXTENSION.days} days.")
    _require_clock(game.state)
    if game.state.engine.decided:
        raise InputError("The hammer has fallen. `void` a vote first if the day should go on.")
    deadlines.extend(game, length)
    assert stage.deadline
    if stage.halt:
        return "Extended. The new deadline is posted when the game goes on."
    return f"The deadline is now {game.messenger.renderer.when(stage.deadline)}."


def end(game: HostedGame) -> str:
    state = game.state
    _require_clock(state)
    if state.stage.expired(game.now):
        if not questions.grace_end(state):
            raise InputError("The deadline has already passed.")
        questions.end_grace(game)
        return "Dawn no longer waits for an answer."
    game.log.append(ev.DeadlineMoved(state.stage.halted or game.now))
    paused = ", and is acted on once you `resume`" if state.paused else ""
    return f"The deadline of {state.public.phase} falls now{paused}."


def approve(game: HostedGame) -> str:
    """Dismiss the unclear votes that hold up the day, or else approve the draft."""
    state, stage = game.state, game.state.stage
    if stage.halt == "doubt":
        ending = state.engine.decided or stage.expired(game.now)
        votes.dismiss(game, phases.blocking_doubts(state, game.polling.queued_posts, ending=ending))
        return "The unclear votes do not count."
    if stage.halt != "approval" or stage.draft is None:
        paused = " while the game is paused" * state.paused
        raise InputError(f"Nothing waits for approval{paused}.")
    if hammered := phases.awaits_flip(state):
        name, flip = hammered.name, "" if game.settings.deals_roles else " as FLIP"
        raise InputError(f"{name} was hammered. Send `kill {name}{flip}` or `spare {name}`.")
    game.log.append(ev.Approved())
    return "Approved." if game.settings.manual else "Approved, unless the draft has changed."


def _resume_restored(game: HostedGame, stop: ev.CatchUpStopped | None) -> str:
    if stop and stop.digest and not lost_posts.can_reach(game, stop.digest):
        raise InputError(
            f"The game still differs from what I posted at {stop.url} . Enter the orders or "
            "commands that led to that post, or send `resume anyway` to make it void."
        )
    game.log.append(ev.CatchUpApproved())
    return "The game goes on once I have read the rest of the thread. I ask if anything differs."


def _require_clock(state: GameState) -> None:
    if not state.stage.opened:
        raise InputError("The clock starts once this stage's opening post is up. Try again then.")
