"""The random reference in each of the bot's posts, by which it can tell whether one was sent."""

import re

from modbot.render.dialects import Dialect

_REFERENCE = re.compile(r"\bref ([0-9a-f]{10})\b")


def with_reference(text: str, reference: str, dialect: Dialect) -> str:
    return f"{text}\n\n{dialect.small(f'ref {reference}')}"


def reference_in(html: str) -> str | None:
    """Return a post's reference. It is the last match, as a player's text may imitate one."""
    found = _REFERENCE.findall(html)
    return found[-1] if found else None
