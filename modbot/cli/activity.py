"""Defines `modbot activity`, which shows who has posted when in any thread."""

from pathlib import Path

import click


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option(
    "--players",
    "players_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The living players, as for `count`. Without it they are found in the thread.",
)
@click.option("--moderator", "moderators", metavar="NAME", multiple=True, help="As for `count`.")
@click.option("--prod-after", default="36h", show_default=True, metavar="TIME", help="Of silence.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "bbcode", "markdown"], case_sensitive=False),
    default="text",
    show_default=True,
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def activity(
    sources: tuple[str, ...],
    players_file: Path | None,
    moderators: tuple[str, ...],
    prod_after: str,
    form: str,
    as_json: bool,
) -> None:
    """Show who has posted when, who is away, and who is due a prod.

    A SOURCE is a thread's URL, a saved page, a folder of them, or a .jsonl file.

    \b
    Example:
      modbot activity examples/activity/thread.jsonl --prod-after 48h
    """
    import json

    from modbot.clock import WallClock
    from modbot.counting.activity import ActivityReport
    from modbot.counting.activity_output import activity_as_json, activity_as_text
    from modbot.counting.inference import infer_game
    from modbot.counting.sources import load_players, load_thread
    from modbot.errors import InputError
    from parsers.errors import ParseError
    from parsers.times import read_duration

    try:
        limit = read_duration(prod_after)
    except ParseError as error:
        raise InputError(f"--prod-after: {error}") from None
    thread = load_thread(sources)
    given = load_players(players_file, thread).slots if players_file else []
    day = infer_game(thread, moderators, [name for slot in given for name in slot]).days[-1]
    if not (slots := given or day.players.slots):
        raise InputError("no players were found in the thread; list them in a --players file")
    report = ActivityReport(thread, slots, day, limit, WallClock().now())
    doubts = [] if given else [f"{doubt}, so check the players." for doubt in day.doubts]
    for warning in (*doubts, *report.warnings()):
        click.echo(f"Warning: {warning}", err=True)
    if as_json:
        click.echo(json.dumps(activity_as_json(report), indent=2))
    else:
        click.echo(activity_as_text(report, "plain" if form == "text" else form))
