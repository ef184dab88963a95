"""Defines `modbot init`, which writes a game file to fill in."""

import shlex
from pathlib import Path

import click


@click.command()
@click.argument("file", default="game.toml", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--forum",
    metavar="KIND",
    default="phpbb",
    show_default=True,
    help="Such as reddit, or practice for the built-in board, which needs no account.",
)
@click.option(
    "--setup", metavar="ID", default="jk9pp", show_default=True, help="A setup's id or file."
)
@click.option("--roles", help="The role list of a normal or classic game.")
@click.option(
    "--own-role",
    "own_roles",
    metavar="NAME",
    multiple=True,
    help="A role in a normal list that you will resolve yourself. Repeat it for each.",
)
@click.option("--from", "url", metavar="URL", help="A running game's thread, to take it over.")
def init(
    file: Path,
    forum: str,
    setup: str,
    roles: str | None,
    own_roles: tuple[str, ...],
    url: str | None,
) -> None:
    """Write a commented game file to fill in.

    FILE is game.toml unless given, and is never overwritten. `modbot setups` lists the setups, and
    the setup `manual` is for a game that you resolve by hand. With --from, the file is that of a
    manual game, and its players and day are worked out from the thread as `modbot count` does.

    \b
    Example:
      modbot init mini-12.toml --forum phpbb --setup jk9pp
      modbot init --setup normal --roles "6 VT, Odd-Night Cop, 2 Goon"
    """
    from modbot.errors import InputError
    from modbot.files import choose
    from modbot.forums.registry import HOSTING_KINDS
    from modbot.gamefile.starter import starter
    from modbot.setups import setup_id
    from modbot.setups.classic import misleading_names

    forum = choose(forum, HOSTING_KINDS, "--forum")
    if url:
        text = _take_over(url, file)
    else:
        text = starter(forum, setup_id(setup, "--setup"), file, roles, own_roles)
    try:
        with file.open("x", encoding="utf-8") as written:
            written.write(text)
    except FileExistsError:
        raise InputError(f"{file} exists already; give another name") from None
    except FileNotFoundError:
        raise InputError(f"there is no folder {file.parent}; create it first") from None
    for warning in misleading_names(setup.casefold(), roles or ""):
        click.echo(f"Warning: {warning}", err=True)
    step = "Name the bot's account in it" if url else "Fill it in"
    click.echo(f"Wrote {file}. {step}, then run: modbot doctor {shlex.quote(str(file))}")


def _take_over(url: str, file: Path) -> str:
    """Return the game file of a running game, and print what was worked out."""
    from modbot.clock import WallClock
    from modbot.counting.adoption import reminders, running_game
    from modbot.counting.count import Options, make_count
    from modbot.counting.text_output import CountText
    from modbot.errors import InputError
    from modbot.gamefile.starter import starter
    from modbot.render.dialects import UNPRINTABLE

    context = click.get_current_context()
    setup_given = context.get_parameter_source("setup") is click.core.ParameterSource.COMMANDLINE
    if context.params["roles"] or (setup_given and context.params["setup"].lower() != "manual"):
        raise InputError("--from writes a manual game, so leave out --setup and --roles")
    if file.exists():
        raise InputError(f"{file} exists already; give another name")
    count = make_count([url], Options(fresh=True))
    running = running_game(count, url)
    notes = UNPRINTABLE.sub("", "\n".join(reminders(count, WallClock().now())))
    click.echo(f"{CountText(count, 'plain').findings()}\n\n{notes}\n")
    return starter(running.forum, "manual", file, running=running)
