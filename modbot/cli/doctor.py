"""Defines `modbot doctor`, which tests a game file against its forum."""

from __future__ import annotations

from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from modbot.forums.protocol import Finding, Forum
    from modbot.gamefile import Settings

COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


@click.command()
@click.argument("file", metavar="GAME.toml", type=click.Path(dir_okay=False, path_type=Path))
def doctor(file: Path) -> None:
    """Test a game file against its forum, without posting.

    Finds what would break the game later: the login, the right to lock, the board's style and
    limits, the inbox, and players who do not exist or take no messages. The exit status is 1 if
    there is a problem.

    \b
    Example:
      modbot doctor game.toml
    """
    from modbot.gamefile.loader import load_with_repairs
    from modbot.render.renderer import check_overrides

    settings, repairs = load_with_repairs(file)
    if settings.templates:
        check_overrides(settings.templates)
    _show_cards(settings)
    click.echo(f"Trying {settings.login}...", err=True)
    findings = _check_file(settings, repairs) + _check_forum(settings)
    _show(findings)
    if any(finding.verdict == "problem" for finding in findings):
        raise SystemExit(1)


def _show_cards(settings: Settings) -> None:
    """Print how each card of a normal game was read, with its role message."""
    from modbot.render.role_list import describe_entries
    from modbot.setups.normal import Normal

    if isinstance(setup := settings.load_setup(), Normal):
        click.echo(f"How the role list was read:\n\n{describe_entries(setup, setup.entries)}\n")


def _check_file(settings: Settings, repairs: list[str]) -> list[Finding]:
    """Report the game file as it was read, so that a misreading shows before the game."""
    from modbot.forums.protocol import Finding
    from modbot.gamefile.loader import factions

    seats = f"{settings.size} {'seats to sign up for' if settings.signups else 'players'}"
    findings = [Finding("game file", "ok", f"{settings.name} ({settings.setup}), {seats}")]
    findings += [Finding("game file", "warning", repair) for repair in repairs]
    for key in ("moderators", "staff", "spectators", "players", "synths", "replacements"):
        if names := getattr(settings, key):
            findings.append(Finding(key, "ok", ", ".join(f'"{name}"' for name in names)))
    if not settings.manual:
        findings.append(Finding("factions", "ok", ", ".join(factions(settings))))
    if not settings.moderators:
        detail = "none is listed, so nobody is told when the game waits; add your own account"
        findings.append(Finding("moderators", "warning", detail))
    return findings


def _check_forum(settings: Settings) -> list[Finding]:
    from modbot.clock import WallClock
    from modbot.forums.protocol import Finding, ForumError
    from modbot.forums.registry import FORUM_KINDS, connect
    from modbot.host.outgoing.opening_post import largest_post

    named = settings.players + settings.replacements + settings.moderators + settings.spectators
    # A practice game is tried on a board of its own, so that a test leaves nothing behind.
    local = FORUM_KINDS[settings.forum].local
    thread = None if local else settings.thread
    with TemporaryDirectory() as data, closing(connect(settings, Path(data), WallClock())) as forum:
        try:
            findings = forum.examine(
                settings.section,
                thread,
                list(dict.fromkeys(named)),
                private_section=settings.private_section,
                largest_post=partial(largest_post, settings, forum.traits),
            )
            if not local and not any(finding.verdict == "problem" for finding in findings[:1]):
                findings += _check_team_threads(settings, forum)
        except ForumError as error:
            return [Finding("forum", "problem", str(error))]
    return findings


def _check_team_threads(settings: Settings, forum: Forum) -> list[Finding]:
    from modbot.forums.protocol import Finding, ForumError

    findings = []
    for team, thread in settings.team_threads.items():
        try:
            forum.read(thread, None)
            findings.append(Finding(f"{team} thread", "ok", "the bot can read it"))
        except ForumError as error:
            findings.append(Finding(f"{team} thread", "problem", str(error)))
    return findings


def _show(findings: list[Finding]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold", max_width=30)
    table.add_column(overflow="fold")
    for finding in findings:
        verdict = Text(finding.verdict, COLOURS[finding.verdict])
        table.add_row(verdict, Text(finding.subject), Text(finding.detail))
    Console().print(table)
    verdicts = [finding.verdict for finding in findings]
    counts = {word: verdicts.count(word) for word in ("problem", "warning") if word in verdicts}
    summary = " and ".join(f"{n} {word}{'s' * (n > 1)}" for word, n in counts.items())
    ending = "Fix each problem before the game." if "problem" in counts else "Ready to run."
    click.echo(f"\n{summary}. {ending}" if summary else f"\n{ending}")
