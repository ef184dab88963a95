"""Turns a synth's private results into evidence about other players."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from modbot.engine import Effect, Order, Phase, ResultGiven, Role, Seat
from modbot.players.synth.role_facts import RoleFacts

CONCLUSIVE = 2.0
"""A finding of this weight, either way, is worth posting."""

_WEIGHTS: dict[tuple[str, object], float] = {
    ("alignment", "Town"): -4,
    ("alignment", "not Discord"): -3,
    ("alignment", "Neutral"): 2,
    ("gun", True): 3,
    ("gun", False): -5,
    ("costume", True): 3.5,
    ("costume", False): -0.7,
    ("type", "Killing"): 2.2,
    ("type", "Investigative"): -1,
}
_QUIET = {Effect.BLOCK: 1.3, Effect.PROTECT: -1.0}


class Finding(NamedTuple):
    """Holds one piece of private evidence about a player."""

    kind: str
    about: Seat
    weight: float
    """The log odds that the player is scum."""
    when: Phase
    value: str = ""
    victim: Seat | None = None


def findings_in(
    result: ResultGiven, when: Phase, dead: Collection[Seat], facts: RoleFacts
) -> Iterator[Finding]:
    """Yield the evidence in one result. `dead` holds the players who died that night."""
    kind, value, about = result.kind, result.value, result.about
    if kind == "attacker" and isinstance(value, int):
        yield Finding(kind, value, 8, when)
    if about is None:
        return
    if isinstance(value, tuple):
        yield from _sightings(kind, about, [s for s in value if isinstance(s, int)], when, dead)
    elif kind == "role":
        yield Finding(kind, about, 5 * facts.guilt_of(str(value)), when, str(value))
    elif kind == "saved":
        yield Finding(kind, about, -1, when)
    elif kind != "no-result":
        otherwise = 5 if kind == "alignment" else 0
        yield Finding(kind, about, _WEIGHTS.get((kind, value), otherwise), when, str(value))


def quiet_night(role: Role, orders: Iterable[Order], when: Phase) -> Iterator[Finding]:
    """Yield the evidence of a night with no death.

    A blocked player may be the killer, and a protected player may be the victim.
    """
    for order in orders:
        for ability in role.by_verb.get(order.verb, ())[:1]:
            if weight := _QUIET.get(ability.effect):
                yield Finding(ability.action_name, order.targets[0], weight, when)


def _sightings(
    kind: str, about: Seat, seen: list[Seat], when: Phase, dead: Collection[Seat]
) -> Iterator[Finding]:
    if kind == "visited":
        victim = next((seat for seat in seen if seat in dead), None)
        yield Finding(kind, about, -0.5 if victim is None else 3.5, when, victim=victim)
    elif about in dead:
        for visitor in seen:
            yield Finding(kind, visitor, 4.5 / len(seen), when, victim=about)
