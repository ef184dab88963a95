"""The random mark on all that the bot sends, by which it can tell whether a send landed."""

import re

from modbot.render.dialects import Dialect

# Players' text can hold a look-alike, but the bot's own mark comes after all of it.
_REFERENCE = re.compile(r"\bref ([0-9a-f]{10})\b")


def signed(text: str, reference: str, dialect: Dialect) -> str:
    return f"{text}\n\n{dialect.small(f'ref {reference}')}"


def reference_in(html: str) -> str | None:
    found = _REFERENCE.findall(html)
    return found[-1] if found else None
