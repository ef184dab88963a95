"""Defines `modbot count`, which counts one day's votes in any thread."""

from pathlib import Path
from typing import Literal

import click


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option(
    "--players",
    "players_file",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The living players, a slot on each line: Dan | Bob | Danny.",
)
@click.option(
    "--moderator", "moderators", metavar="NAME", multiple=True, help="Repeat it for each of them."
)
@click.option("--from", "first", metavar="ID", help="The day's first post: the id in its link.")
@click.option("--to", "last", metavar="ID", help="The last post to count.")
@click.option(
    "--style",
    type=click.Choice(["strict", "relaxed"], case_sensitive=False),
    default="relaxed",
    show_default=True,
    help="Strict takes only a bold LYNCH in capitals.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "bbcode", "markdown"], case_sensitive=False),
    default="text",
    show_default=True,
)
@click.option("--history", is_flag=True, help="Add each player's votes in order.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def count(
    sources: tuple[str, ...],
    players_file: Path,
    moderators: tuple[str, ...],
    first: str | None,
    last: str | None,
    style: Literal["strict", "relaxed"],
    form: str,
    history: bool,
    as_json: bool,
) -> None:
    """Count one day's votes in any thread, up to the hammer.

    A SOURCE is a thread's URL, a saved page, a folder of them, or a .jsonl file. A phpBB topic that
    guests cannot see is read with the login in MODBOT_USERNAME and MODBOT_PASSWORD.

    \b
    Example:
      modbot count examples/count/day1.jsonl --players examples/count/players.txt
    """
    import json

    from modbot.counting.day import Day
    from modbot.counting.json_output import count_as_json
    from modbot.counting.sources import load_players, load_thread
    from modbot.counting.warnings import warnings

    thread = load_thread(sources, last)
    players = load_players(players_file, thread)
    day = Day(players, moderators, thread.authors, style)
    day.read(thread.between(first, last))
    for warning in warnings(players, thread, day, first):
        click.echo(f"Warning: {warning}", err=True)
    if as_json:
        click.echo(json.dumps(count_as_json(day, thread, history=history), indent=2))
    else:
        from modbot.counting.text_output import CountText

        click.echo(
            CountText(day, thread, "plain" if form == "text" else form).write(history=history)
        )
