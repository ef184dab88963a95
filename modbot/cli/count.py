"""Defines `modbot count`, which counts one day's votes in any thread."""

from pathlib import Path
from typing import Any

import click


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--day", type=click.IntRange(min=1), metavar="N", help="Count an earlier day.")
@click.option(
    "--players",
    "players_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The living players, a slot on each line: Dan | Bob | Danny.",
)
@click.option(
    "--moderator", "moderators", metavar="NAME", multiple=True, help="Repeat it for each of them."
)
@click.option("--from", "first", metavar="ID", help="The day's first post: its link or id.")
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
    help="BBCode and Markdown are ready to paste.",
)
@click.option("--history", is_flag=True, help="Add each player's votes in order.")
@click.option("--audit", is_flag=True, help="Check the counts that the moderator posted.")
@click.option("--fresh", is_flag=True, help="Fetch again the pages that were kept, to see edits.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def count(sources: tuple[str, ...], form: str, history: bool, as_json: bool, **flags: Any) -> None:
    """Count today's votes in any thread.

    The moderators, the day and the living are worked out from the thread, unless options give them.
    With --players and no --day, the count starts at --from or the first post.

    A SOURCE is a thread's URL, a saved page, a folder of them, or a .jsonl file. A phpBB topic that
    guests cannot see is read with the login in MODBOT_USERNAME and MODBOT_PASSWORD.

    \b
    Example:
      modbot count examples/count/game.jsonl
      modbot count "https://forum.example/viewtopic.php?t=123" --format bbcode
    """
    import json

    from modbot.counting.count import Options, make_count
    from modbot.counting.warnings import warnings
    from modbot.render.dialects import UNPRINTABLE

    options = Options(**flags)
    result = make_count(sources, options)
    for warning in warnings(result):
        click.echo(f"Warning: {UNPRINTABLE.sub('', warning)}", err=True)
    if kept := result.thread.from_cache:
        click.echo(f"{kept} earlier page(s) came from the cache; --fresh rereads them.", err=True)
    if as_json:
        from modbot.counting.json_output import count_as_json

        click.echo(json.dumps(count_as_json(result, history=history), indent=2))
        return

    from modbot.clock import WallClock
    from modbot.counting.audit import audit
    from modbot.counting.text_output import CountText

    text = CountText(result, "plain" if form == "text" else form)
    click.echo(text.write(WallClock().now(), history=history))
    if options.infers:
        # These stay out of what is to be pasted.
        click.echo("\n" + CountText(result, "plain").findings(), err=form != "text")
    if options.audit:
        click.echo("\n" + text.audit(audit(result)))
