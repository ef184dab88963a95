"""Which player a typed name means."""

from collections.abc import Iterable
from dataclasses import dataclass

from parsers.likeness import Name, Tier, likeness

LONGEST_NAME = 80


@dataclass(frozen=True, slots=True)
class Slot:
    seat: int
    names: tuple[str, ...]
    """The first holds the seat now, and the others held it earlier."""
    nicknames: tuple[str, ...] = ()
    alive: bool = True


@dataclass(frozen=True, slots=True)
class Match:
    seats: tuple[int, ...] = ()
    """One seat, living or dead, if the match is sure. Otherwise the candidates."""
    sure: bool = False
    bystander: bool = False


class Roster:
    def __init__(self, slots: Iterable[Slot], bystanders: Iterable[str] = ()) -> None:
        self.slots = {slot.seat: slot for slot in slots}
        self._names: list[tuple[Name, int | None]] = [
            (Name(name), s.seat) for s in self.slots.values() for name in s.names + s.nicknames
        ]
        self._names += [(Name(name), None) for name in bystanders]

    def match(self, text: str) -> Match:
        typed = Name(text.strip()[:LONGEST_NAME])
        found = [
            (t, seat) for name, seat in self._names if (t := likeness(typed, name)) is not None
        ]
        if not found:
            return Match()
        best = min(tier for tier, _ in found)
        seats = sorted({seat for tier, seat in found if tier == best and seat is not None})
        seats = [seat for seat in seats if self.slots[seat].alive] or seats
        return Match(tuple(seats), len(seats) <= 1 and best < Tier.FAINT, not seats)
