"""Runs the moderator's commands, each in a transaction of its own, and gathers the replies."""

from contextlib import suppress
from datetime import timedelta

from modbot.engine import Refused
from modbot.errors import InputError
from modbot.forums.protocol import Member
from modbot.host.bugs import survive
from modbot.host.game import HostedGame
from modbot.host.mod_commands.names import means_synth, spellings
from modbot.host.mod_commands.parse import (
    MOD_COMMANDS,
    Reading,
    arguments_for,
    commands_in,
    lines_after_commands,
    parse,
)
from modbot.host.state import events as ev
from modbot.host.state.outbox import Priority
from parsers.errors import ParseError

MAX_COMMANDS = 30
NOT_TWICE = ("end", "undo")
REPEAT_WAIT = timedelta(minutes=5)


def accounts_to_look_up(game: HostedGame) -> list[str]:
    """Return the accounts that waiting commands name, so that each command's reply is final."""
    moderators = {mod.id for mod in game.state.moderators}
    pms = (pm for pm in game.store.inbox.waiting(game.id) if pm.sender_id in moderators)
    commands = [text for pm in pms for text in commands_in(pm.text)[:MAX_COMMANDS]]
    commands += [text for _, text in game.store.mod_commands.waiting(game.id)]
    names = dict.fromkeys(name for text in commands for name in _accounts_in(game, text))
    # One that was missing is asked for again, since it may have registered meanwhile.
    return [name for name in names if not game.state.seating.accounts([name])]


def run_queued(game: HostedGame, *, extensions_only: bool = False) -> None:
    """Run the commands that `modbot mod` and the web pages have queued."""
    for number, text in game.store.mod_commands.waiting(game.id):
        if extensions_only and not text.casefold().startswith("extend "):
            return
        if game.not_looked_up(_accounts_in(game, text)):
            return
        reply, done = _run(game, None, text)
        game.store.mod_commands.answer(number, reply, obeyed=done)


def run_pm(game: HostedGame, sender: Member, pm: str) -> None:
    """Run a PM's commands until one fails, since `approve` must not follow a failed correction."""
    replies, done = [], True
    for number, text in enumerate(commands_in(pm)):
        if not done:
            answer = "A command before it failed."
        elif number == MAX_COMMANDS:
            answer, done = f"A message holds at most {MAX_COMMANDS} commands.", False
        else:
            answer, done = _run(game, sender, text)
        replies.append((text.splitlines()[0][:80], answer, done))
    shown, unread = replies[: MAX_COMMANDS + 1], lines_after_commands(pm) if replies else []
    text = game.messenger.render(
        "moderator/replies", replies=shown, unread=unread, rulings=MOD_COMMANDS
    )
    game.messenger.pm_text(sender, text, Priority.MODERATOR)
    # The limit on PMs to one reader must not hold up an answer that a moderator waits for.
    game.polling.pm_times.pop(f"member {sender.id}", None)


def _run(game: HostedGame, sender: Member | None, text: str) -> tuple[str, bool]:
    """Return a command's reply, and whether it was carried out. A refused one changes nothing."""
    by = sender.name if sender else "the operator"
    try:
        with game.log.transaction():
            command, arguments = _parse(game, text)
            if not (command.any_time or game.state.playing):
                raise InputError("That needs a game that is under way.")
            _refuse_repeat(game, command.verb, by)
            game.log.append(ev.ModCommandGiven(by, text.strip()))
            if command.personal:
                return command.run(game, sender, *arguments), True
            return command.run(game, *arguments), True
    except (InputError, ParseError) as error:
        return str(error), False
    except Refused as refusal:
        return f"The rules refuse that: {refusal}.", False
    except Exception as error:
        survive(f"{game.id}: a moderator's command", error)
        return "A fault in modbot stopped that command, and nothing changed.", False


def _parse(game: HostedGame, text: str) -> Reading:
    # Someone who has been replaced since they wrote can still be answered.
    writers = (item.member.name for item in game.state.mod_inbox.items.values())
    return parse(text, [*writers, *game.state.seating.names])


def _accounts_in(game: HostedGame, text: str) -> list[str]:
    with suppress(InputError):
        accounts = arguments_for("ACCOUNT", _parse(game, text))
        return [name for one in accounts if not means_synth(one) for name in spellings(one)]
    return []


def _refuse_repeat(game: HostedGame, verb: str, by: str) -> None:
    """Refuse what another moderator has just done. Two who end the day would end the night too."""
    last = game.state.last_commands.get(verb)
    if verb in NOT_TWICE and last and last[0] != by and game.now - last[1] < REPEAT_WAIT:
        raise InputError(f"{last[0]} has just done that. To do it again, wait five minutes.")
