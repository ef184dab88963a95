"""Chooses the colour in which a role or a flip is written."""

import re

# Each is legible on both a light and a dark page.
COLOURS = {"town": "#1E9640", "mafia": "#E03C3C", "neutral": "#9A5FE0"}

_ALIGNMENT = re.compile(
    r"\b(?:(?P<town>town|townie|village|villager|harmony)"
    r"|(?P<mafia>mafia|scum|goon|werewolf|triad|terrorist|discord)"
    r"|(?P<neutral>neutral|serial killer|third.party|self.aligned))\b",
    re.IGNORECASE,
)


def colour_of(card: str) -> str | None:
    """Return the colour of the first alignment that the text names, if it names any.

    Only the text is looked at, so the colour of a disguised flip cannot show the true alignment.
    """
    return COLOURS.get(side_of(card) or "")


def side_of(card: str) -> str | None:
    """Return "town", "mafia" or "neutral" for the first alignment that the text names."""
    found = _ALIGNMENT.search(card)
    return found.lastgroup if found else None
