"""Shows a moderator how each card of a Normal role list was read, with its role message."""

from collections.abc import Iterable
from textwrap import fill

from modbot.engine import Draw, Setup
from modbot.render.narration import Narrator
from modbot.setups.normal.role_list import Entry

WIDTH = 96


def describe_entries(setup: Setup, entries: Iterable[Entry]) -> str:
    """Return each different card once: what was typed, the card, and what its player is told."""
    by_card: dict[Draw, list[Entry]] = {}
    for entry in entries:
        by_card.setdefault(Draw(entry.card), []).append(entry)
    narrator, blocks = Narrator(setup, ()), []
    for draw, alike in by_card.items():
        sheet = narrator.role(draw)
        typed = ", ".join(dict.fromkeys(f'"{entry.typed}"' for entry in alike))
        lines = [f"{sum(entry.number for entry in alike)} {sheet.card}, from {typed}"]
        for line in (*sheet.abilities, f"Goal: {sheet.goal}"):
            lines.append(fill(line, WIDTH, initial_indent="  - ", subsequent_indent="    "))
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)
