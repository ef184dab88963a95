"""Tells a game that broke a check, for the person who has to mend it."""

from tests.stateful.game_file import as_toml

LINES = 60


def story(outcome, *, whole=False):
    """Return the game file, the last things that happened, and what went wrong."""
    lines = [f"{entry.time:%d %H:%M:%S}  {entry}" for entry in outcome.record if str(entry)]
    if not whole and len(lines) > LINES:
        lines = ["...", *lines[-LINES:]]
    return "\n".join([as_toml(outcome.settings), "", *lines, "", verdict(outcome)])


def verdict(outcome):
    broken = outcome.broken
    found = f"breaks the check of {broken.check}: {broken}" if broken else "breaks no check"
    return f"Seed {outcome.seed} ({outcome.settings['setup']}) {found}"
