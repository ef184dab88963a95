"""Defines `modbot export`, which prints a thread as JSON Lines."""

import click


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
def export(sources: tuple[str, ...]) -> None:
    """Print a thread as JSON Lines, a post on each.

    A SOURCE is a thread's URL, a saved page, a folder of them, or a .jsonl file.

    \b
    Example:
      modbot export "https://forum.example/viewtopic.php?t=6" > thread.jsonl
    """
    import json

    from modbot.counting.json_output import posts_as_json
    from modbot.counting.sources import load_thread

    for row in posts_as_json(load_thread(sources)):
        click.echo(json.dumps(row))
