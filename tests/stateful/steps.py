"""The kinds of step. In each, people act while something may go wrong, and then it is mended."""

from datetime import timedelta

from modbot.forums.protocol import (
    NeedsHumanError,
    NotSentError,
    RejectedError,
    Throttled,
    Unreachable,
)
from tests.stateful import moderator, players
from tests.stateful.forum import WRITES, Fault, Killed
from tests.stateful.game_file import changed
from tests.stateful.record import LockedByHand

READS = ("read", "read_mail", "reread", "acknowledge", "find_member")
PAUSES = (timedelta(minutes=3), timedelta(minutes=20), timedelta(hours=5), timedelta(hours=22))


def take_step(table, rng):
    """Take one random step, and leave the bot at rest."""
    table.may_vote = True
    [step] = rng.choices(list(STEPS), STEPS.values())
    step(table, rng)
    table.server.poll_until_at_rest()


def leave_alone(table):
    """Let the stage run out, with any wait for an answer at dawn."""
    pass_the_deadline(table)
    table.wait(timedelta(hours=2))
    table.server.poll_until_at_rest()


def act(table, rng):
    """Have people do one to three things, with no poll between them."""
    for _ in range(rng.choice((1, 2, 2, 3))):
        if rng.random() < 0.2:
            moderator.give_any_command(table, rng)
        else:
            rng.choices(list(players.ACTS), players.ACTS.values())[0](table, rng)


def move_the_game_on(table, rng):
    """Do what the stage calls for, so that games get beyond their first day."""
    stage = table.spectator.stage
    players.accept_a_seat(table, rng)
    if stage.halted or table.server.game.state.paused:
        moderator.attend(table, rng)
    elif stage.name == "sign-ups":
        players.sign_up(table, rng)
    elif stage.name == "pregame" and rng.random() < 0.8:
        players.confirm(table, rng)
    elif stage.voting and rng.random() < 0.8:
        players.build_a_wagon(table, rng)
    else:
        players.give_orders(table, rng)
        pass_the_deadline(table)


def pass_the_deadline(table):
    deadline, now = table.spectator.stage.deadline, table.clock.now()
    table.wait(max(deadline or now, now) - now + timedelta(seconds=5))


def let_time_pass(table, rng):
    table.wait(rng.choice(PAUSES))


def stop_for_a_while(table, rng):
    table.remark("The bot is stopped.")
    table.server.stop()
    rng.choice((act, move_the_game_on))(table, rng)
    table.wait(rng.choice((*PAUSES, timedelta(days=4))))
    act(table, rng)
    table.remark("The bot starts again.")
    table.server.start(_change_settings(table, rng) if rng.random() < 0.3 else None)


def reload_the_file(table, rng):
    if rng.random() < 0.5:
        act(table, rng)
    table.server.reload(_change_settings(table, rng))


def meet_a_fault(table, rng):
    """Have some of the bot's calls fail while people go on playing."""
    fault = table.forum.fault = _random_fault(rng)
    table.remark(f"A fault: {fault}.")
    rng.choice((act, move_the_game_on, move_the_game_on))(table, rng)
    table.server.poll()
    table.wait(rng.choice(PAUSES[:3]))
    # Whether a vote after the deadline counts depends on how much time the bot gives back.
    deadline = table.spectator.stage.deadline
    table.may_vote &= not deadline or table.clock.now() + timedelta(minutes=1) < deadline
    act(table, rng)
    table.server.poll()
    table.forum.fault = None
    table.remark("The fault is over.")
    table.server.poll_until_at_rest()
    moderator.deal_with_stuck_items(table, rng)


def back_up_or_restore(table, rng):
    if not table.server.has_backup or rng.random() < 0.2:
        table.server.back_up()
        return
    table.server.stop()
    if rng.random() < 0.5:
        rng.choice((players.chatter, players.vote, players.write_to_the_bot))(table, rng)
    table.wait(rng.choice(PAUSES))
    table.server.restore()
    moderator.recover(table, rng)


def lock_by_hand(table, rng):
    stage = table.spectator.stage
    if stage.voting and not table.board.is_locked(table.thread):
        table.board.set_locked(table.thread, True)
        table.record.add(LockedByHand())


def _change_settings(table, rng):
    old, table.settings = table.settings, changed(rng, table.settings)
    changes = {key: value for key, value in table.settings.items() if old.get(key) != value}
    table.remark(f"The game file now has {changes}.")
    return table.settings


def _random_fault(rng):
    errors = (
        *(Unreachable("timed out"), Unreachable("timed out"), NotSentError("a challenge")),
        *(Throttled(30), NeedsHumanError("no right"), RejectedError("refused"), Killed(), Killed()),
    )
    error = rng.choice(errors)
    kinds = [WRITES, ("reply", "start_thread"), ("set_locked",), ("send",)]
    if isinstance(error, RejectedError):
        kinds = kinds[1::2]
    elif not isinstance(error, NotSentError):
        kinds += [READS, READS + WRITES]
    may_have_worked = type(error) in (Unreachable, Killed)
    return Fault(
        rng.choice(kinds),
        error,
        after=may_have_worked and rng.random() < 0.5,
        spared=rng.choice((0, 0, 1, 2, 4)),
        times=rng.choice((1, 1, 2, 100)),
    )


STEPS = {
    act: 10,
    move_the_game_on: 8,
    moderator.attend: 1,
    let_time_pass: 2,
    stop_for_a_while: 2,
    reload_the_file: 1.5,
    meet_a_fault: 3,
    back_up_or_restore: 2.5,
    lock_by_hand: 0.2,
}
"""How often each kind of step is chosen."""
