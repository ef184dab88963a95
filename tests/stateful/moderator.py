"""What the moderators do: any command at any time, or the one that `status` asks for."""

from modbot.host.mod_commands.parse import MOD_COMMANDS
from modbot.host.reports.status import catch_up_question, open_items
from modbot.host.state.outbox import Priority
from tests.stateful.game_file import BOT, GAME, MOD
from tests.stateful.record import NO_LYNCH
from tests.stateful.table import BLANK

MAX_QUESTIONS = 30
# How often a command is chosen, where that is not 2. Those that cut the game short are rare.
_WEIGHTS = {"winners": 0.3, "modkill": 1.5, "undo": 4, "void": 3, "vote": 4, "replace": 3}
# The commands whose text is for one player's eyes.
_PRIVATE = ("answer", "warn", "result")


def give_any_command(table, rng):
    weights = [_WEIGHTS.get(command.verb, 2) for command in MOD_COMMANDS]
    [command] = rng.choices(MOD_COMMANDS, weights)
    # If the bot has ended a stage unannounced, the thread does not show which one these are for.
    is_behind = not table.server.game.state.stage.opened
    is_whole_phase = table.spectator.stage.name in ("day", "night")
    if not (
        is_behind and (command.verb == "weight" or (command.verb == "undo" and not is_whole_phase))
    ):
        _give(table, rng, command.usage)


def attend(table, rng):
    """Deal with one of the things that `status` lists."""
    items = list(open_items(table.server.store, table.server.game.state))
    item = next((item for item in items if item.kind in _UNBLOCKING), None)
    if item and rng.random() < 0.8:
        _UNBLOCKING[item.kind](table, rng)
    elif items:
        item = rng.choice(items)
        if item.kind == "doubt":
            table.command(_sender(table, rng), "settle POST as NAME", item.post, _seat(table, rng))
        elif item.kind in ("message", "report", "proposal", "readers"):
            table.command(_sender(table, rng), item.commands[-1])


def recover(table, rng):
    """Bring a restored game back: enter the lost orders or not, and give up on what differs."""
    server, stopped_at = table.server, None
    for _ in range(MAX_QUESTIONS):
        server.poll_until_at_rest()
        if not server.game.state.paused:
            return
        question = catch_up_question(server.game.state)
        if question and question == stopped_at and "resume anyway" in question.commands:
            table.command(None, "resume anyway")
            # The spectator cannot follow a second restore from before a void post.
            server.has_backup = False
            break
        stopped_at = question
        for seat, order in table.orders[str(table.engine.phase)] * (rng.random() < 0.7):
            table.command(None, "order NAME: TEXT", seat, order)
        resume(table, rng)
    # Each thread of the lost posts takes a poll, in which nothing is written.
    for _ in table.forum.threads * 2:
        server.poll()


def resume(table, rng):
    table.command(_sender(table, rng), "resume")


def deal_with_stuck_items(table, rng):
    """Give up on some of the stuck PMs to players, and have the rest tried again."""
    stuck = [row for row in table.server.store.outbox.unsent(GAME) if row.stuck]
    for row in stuck:
        if row.priority == Priority.PLAYER and rng.random() < 0.2:
            table.command(None, "drop NUMBER", str(row.number))
    if stuck:
        table.command(_sender(table, rng), "retry all")


def _approve(table, rng):
    if table.settings["setup"] == "manual":
        hammered = table.spectator.count().hammered
        seat = hammered if isinstance(hammered, int) else _seat(table, rng)
        if isinstance(hammered, int) or rng.random() < 0.5:
            table.command(None, "kill NAME as FLIP", seat, f"Town Baker {seat}")
    table.command(None if table.settings["setup"] == "manual" else _sender(table, rng), "approve")


_UNBLOCKING = {"paused": resume, "draft": _approve, "flip": _approve, "locked": _approve}


def _sender(table, rng):
    """Return a moderator, or None for the operator."""
    return rng.choice([None, *table.settings["moderators"] * 2])


def _seat(table, rng):
    spectator = table.spectator
    return rng.choice([*range(len(spectator.names)), *spectator.weights, *spectator.weights])


def _give(table, rng, usage):
    sender, verb, values = _sender(table, rng), usage.split()[0], []
    if "NAME" in usage and not table.spectator.names:
        return
    for blank in BLANK.findall(usage):
        values.append(
            _text(table, rng, sender, verb, values) if blank == "TEXT" else _fill(table, rng, blank)
        )
    if verb in ("vote", "settle") and rng.random() < 0.1:
        values[-1] = NO_LYNCH
    table.command(sender, usage, *values)


def _fill(table, rng, blank):
    match blank:
        case "NAME":
            return _seat(table, rng)
        case "POST":
            return rng.choice([post.id for post in table.posts[-8:]] or ["1"])
        case "ACCOUNT":
            return rng.choice([*table.people[-7:] * 2, MOD, BOT, "synth", "No Such Name"])
        case "DURATION":
            return rng.choice(("6h", "24h"))
        case "TEAM":
            return "Mafia"
        case "FLIP" | "CAUSE":
            return "Town Butcher"
        case "NICKNAME":
            return f"Nick{rng.choice('abcdef')}"
    return str(rng.randint(1, 4))


def _text(table, rng, sender, verb, values):
    if verb in _PRIVATE:
        accounts = (table.spectator.names[values[0]], *filter(None, [sender]))
        return table.secret(seats=(values[0],), accounts=accounts)
    if verb == "order":
        return rng.choice(("PASS", "CONFIRM"))
    if verb == "winners":
        return rng.choice(["nobody", *table.spectator.names])
    return "Please keep it civil."
