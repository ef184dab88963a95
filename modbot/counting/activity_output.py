"""Writes an activity report as JSON, or as text to read or to post."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from modbot.counting.activity import ActivityReport, PlayerActivity
from modbot.render.renderer import Renderer
from parsers.times import spell_duration


def activity_as_json(report: ActivityReport) -> dict[str, Any]:
    """Return what `modbot activity --json` prints."""
    players = [
        {
            "name": player.name,
            "posts": player.posts,
            "last_post": _iso(player.last_post.time if player.last_post else None),
            "absences": [
                {
                    "post": report.thread.json_id(absence.post),
                    "from": _iso(absence.start),
                    "until": _iso(absence.until),
                }
                for absence in player.absences
            ],
            "silent_hours": _hours(player),
            "prod_due": player.prod_due,
        }
        for player in report.players
    ]
    return {"as_of": _iso(report.now), "players": players}


def activity_as_text(report: ActivityReport, dialect_name: str) -> str:
    """Return a line for each player, with those who have been silent longest first."""
    renderer = Renderer(dialect_name)
    dialect = renderer.dialect
    heading = f"Activity as of {report.now:%a} {report.now.day} {report.now:%b %Y, %H:%M} UTC"
    heading += ", when the last post was made" * report.finished
    due = [player.name for player in report.players if player.prod_due]
    limit = spell_duration(report.prod_after)
    summary = f"Due a prod after {limit} of silence: {', '.join(due) or 'nobody'}."
    summary += " The day is over, so silence is counted only up to its end." * bool(report.night)
    players = sorted(
        report.players, key=lambda player: (not player.prod_due, -(_hours(player) or 0))
    )
    lines = [
        dialect.bold(dialect.escape(player.name))
        + ": "
        + "; ".join(_facts(report, player, renderer))
        for player in players
    ]
    timed = any(player.silence is not None for player in players)
    parts = [dialect.bold(heading), "\n".join(lines), dialect.escape(summary) * timed]
    return dialect.finish("\n\n".join(parts))


def _facts(report: ActivityReport, player: PlayerActivity, renderer: Renderer) -> Iterator[str]:
    dialect, last = renderer.dialect, player.last_post

    def cite(text: str, post: str) -> str:
        url = report.thread.links.get(post)
        return dialect.link(dialect.escape(text), url) if url else dialect.escape(text)

    yield f"{player.posts or 'no'} post{'s' * (player.posts != 1)}"
    if last and last.time:
        age = report.now - last.time
        yield cite(f"last {spell_duration(age)} ago" if age else "last just now", last.id)
    for absence in player.coming_absences(report.now):
        start = f" from {renderer.when(absence.start)}" if absence.start > report.now else ""
        end = f" until {renderer.when(absence.until)}" if absence.until else " with no end given"
        yield cite(f"V/LA{start}{end}", absence.post.id)
    if player.prod_due:
        yield dialect.bold("prod due")


def _hours(player: PlayerActivity) -> float | None:
    return None if player.silence is None else round(player.silence.total_seconds() / 3600, 1)


def _iso(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None
