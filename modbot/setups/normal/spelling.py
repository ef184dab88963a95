"""Writes a Normal card as it flips."""

from collections.abc import Iterable

from msgspec.structs import replace

from modbot.engine import Card, Part
from modbot.setups.normal.model import SERIAL_KILLER, TOWN

NEUTRAL = "Neutral"


def make_card(alignment: str, parts: Iterable[Part]) -> Card:
    """Return the card of an alignment and its parts, in the order given."""
    parts = tuple(parts)
    words = [spell_part(part) for part in parts]
    if alignment == NEUTRAL and not any(part.role == SERIAL_KILLER for part in parts):
        words.append(SERIAL_KILLER)
    vanilla = "Vanilla Townie" if alignment == TOWN else "Goon"
    return Card(alignment, " ".join(words) or vanilla, parts)


def public_card(card: Card) -> Card:
    """Return the card without what its brackets hide."""
    return make_card(card.alignment, (replace(part, detail="") for part in card.parts))


def spell_in_full(card: Card) -> str:
    """Return the card as a role list has it, with the brackets that no flip shows."""
    parts = (replace(p, role=f"{p.role} ({p.detail})") if p.detail else p for p in card.parts)
    return str(make_card(card.alignment, parts))


def spell_part(part: Part) -> str:
    trades = f" ({', '.join(part.trades)})" if part.trades else ""
    return " ".join((*part.modifiers, part.role)) + trades


def role_cop_result(card: Card) -> str:
    """Return the card without its alignment or the words Serial Killer."""
    if not card.parts:
        return "Vanilla"
    return card.role.removesuffix(f" {SERIAL_KILLER}") if card.alignment == NEUTRAL else card.role
