"""Defines `modbot mod`, which gives a game a moderator's command."""

import time
from pathlib import Path

import click

from modbot.cli._data import data_option
from modbot.errors import InputError

MAX_WAIT_SECONDS = 30


@click.command()
@click.argument("game")
@click.argument("words", nargs=-1, metavar="COMMAND...")
@data_option
def mod(game: str, words: tuple[str, ...], data: Path) -> None:
    """Give a game a moderator's command.

    The command is queued for the daemon, and its reply is printed. `modbot mod help` lists
    the commands, which are the same by private message.

    \b
    Example:
      modbot mod mini-1 extend 24h
      modbot mod mini-1 replace Bob with Dan
    """
    from contextlib import closing

    from modbot.host.mod_commands.parse import MOD_COMMANDS, parse
    from modbot.host.state.game_state import stored_settings
    from modbot.store import Store
    from modbot.store.lock import daemon_running

    text = " ".join(words)
    if (text or game).casefold() == "help":
        width = max(len(command.usage) for command in MOD_COMMANDS)
        for command in MOD_COMMANDS:
            click.echo(f"{command.usage:{width}}  {command.does}")
        return
    if not text:
        raise InputError("Give a game and then a command, as in: modbot mod mini-1 pause")
    with closing(Store.open(data)) as store:
        stored_settings(store, game)
        parse(text)
        number = store.mod_commands.add(game, text)
        running = daemon_running(data)
        give_up_at = time.monotonic() + (MAX_WAIT_SECONDS if running else 0)
        while not (answer := store.mod_commands.reply(number)) and time.monotonic() < give_up_at:
            time.sleep(0.1)
    if answer is None:
        when = "at its next poll" if running else "once you start it with `modbot run`"
        click.echo(f"Queued. The daemon carries it out {when}; `modbot log --secrets` shows how.")
    elif answer[1]:
        click.echo(answer[0])
    else:
        raise InputError(answer[0])
