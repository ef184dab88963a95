"""Works out what each result implies. Simulated players and synths both reason from this alone.

An investigation with a few possible answers declares their meaning itself, in
`Investigation.implies`. This module reads those declarations, and holds the rest: results that name
a player or a role, announcements, Masons, and what an action's outcome shows.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from modbot.engine import PREGAME, Ability, Effect, Evidence, Phase, Result, Role, Seat, Setup
from modbot.engine import events as ev
from modbot.errors import InputError
from modbot.players.abilities import powers_of
from modbot.players.alignment import is_scum, is_town
from modbot.setups.jk9pp.abilities import Hide
from modbot.setups.normal import NormalRules

Outcome = Literal["worked", "failed", "unknown", "died"]
"""What an actor can tell of their action. With "died", the actor did not see the dawn."""

CONCLUSIVE = 2.0
"""Evidence with these odds, either way, is worth posting."""

NOTHING = Evidence(0)
SURELY_TOWN = Evidence(-9, "town")
SURELY_SCUM = Evidence(9, "scum")

NAMED_PLAYER = {"attacker": Evidence(8, "claim"), "confirmed": SURELY_TOWN}
"""By the kind of a result whose value is a seat."""
ANNOUNCED = {
    "reveal": Evidence(-9, "claim"),
    "collar": Evidence(9, "claim"),
    "innocent child": SURELY_TOWN,
}
OUTCOMES: dict[tuple[str, Outcome], Evidence] = {
    ("Loyal", "worked"): SURELY_TOWN,
    ("Loyal", "failed"): Evidence(3, "scum"),
    ("Disloyal", "worked"): SURELY_SCUM,
    ("Disloyal", "failed"): Evidence(-2.5, "town"),
    ("Weak", "worked"): SURELY_TOWN,
    ("Weak", "unknown"): Evidence(-3, "town"),
    ("Weak", "died"): Evidence(3, "scum"),
    ("Complex", "worked"): Evidence(0.4, "claim"),
    ("Simple", "worked"): Evidence(-0.4),
    ("Simple", "failed"): Evidence(0.4),
    ("JK9++ Hider", "worked"): SURELY_TOWN,
}
"""What a Town player's action shows about its target, by its modifier and its outcome."""
QUIET_NIGHT = {Effect.BLOCK: Evidence(1.3, "claim"), Effect.PROTECT: Evidence(-1, "town")}
"""When nobody dies, a blocked player may be the killer, and a protected player the victim."""
NOT_THE_KILLER = Evidence(-3, "town")
"""When the last scum makes a kill, the player who was blocked is somebody else."""

_CAN_FAIL = frozenset(("Loyal", "Disloyal", "Simple", "Complex", "Lazy"))
_ANSWERS: dict[Result, str] = {True: "a yes", False: "a no"}


class Finding(NamedTuple):
    """Holds one piece of evidence about a player, and what it takes to put it in words."""

    kind: str
    about: Seat
    evidence: Evidence
    value: str = ""
    victim: Seat | None = None
    shows_power: bool = False
    """If the player is Town, they are a power role."""
    when: Phase = PREGAME

    @property
    def odds(self) -> float:
        return self.evidence.odds


def from_result(
    result: ev.ResultGiven, role: Role, setup: Setup, dead: Collection[Seat]
) -> list[Finding]:
    """Return the evidence in a result that `role` got. `dead` holds who died in the same night."""
    kind, value, about = result.kind, result.value, result.about
    if kind in NAMED_PLAYER and isinstance(value, int):
        return [Finding(kind, value, NAMED_PLAYER[kind])]
    if about is None:
        return []
    if not result.source:
        return _read(result, about, _declared(setup).get(kind, {}), setup, dead)
    ability = next((one for one in powers_of(role) if one.name == result.source), None)
    if ability is None:
        return []
    found = _read(result, about, ability.investigations[0].implies, setup, dead)
    if ability.modifiers and is_town(role):
        shown = from_action(ability, about, "failed" if kind == "no-result" else "worked")
        # The stronger one decides, so a Loyal Cop sees through a Miller.
        if shown and all(abs(shown.odds) > abs(f.odds) for f in found if f.about == about):
            return [*(finding for finding in found if finding.about != about), shown]
    return found


def from_action(ability: Ability, target: Seat, outcome: Outcome) -> Finding | None:
    """Return what the outcome of a Town player's action shows about its target, if anything."""
    traits = ("JK9++ Hider",) if isinstance(ability, Hide) else ability.modifiers
    if outcome == "failed" and len(_CAN_FAIL.intersection(traits)) > 1:
        return None
    shown = [OUTCOMES[trait, outcome] for trait in traits if (trait, outcome) in OUTCOMES]
    return Finding("action", target, max(shown, key=_strength)) if shown else None


def from_chat(chat: ev.ChatJoined) -> list[Finding]:
    """Return what a chat's members know of each other: Masons are Town."""
    masons = chat.members if chat.name == "Masons" and chat.members[1:] else ()
    return [Finding("mason", seat, SURELY_TOWN) for seat in masons]


def from_dawn(ability: Ability, target: Seat, *, deaths: int, one_scum: bool) -> Finding | None:
    """Return what the night's deaths show about a player who was blocked or protected."""
    if not deaths and ability.effect in QUIET_NIGHT:
        return Finding(ability.action_name, target, QUIET_NIGHT[ability.effect])
    if deaths and one_scum and ability.effect is Effect.BLOCK:
        return Finding("action", target, NOT_THE_KILLER)
    return None


def _read(
    result: ev.ResultGiven,
    about: Seat,
    implies: Mapping[Result, Evidence],
    setup: Setup,
    dead: Collection[Seat],
) -> list[Finding]:
    kind, value = result.kind, result.value
    if kind == "no-result":
        return []
    if kind == "saved":
        return [Finding(kind, about, Evidence(-1))]
    if kind == "role":
        evidence, power = _role_evidence(setup, str(value))
        return [Finding(kind, about, evidence, str(value), shows_power=power)]
    if not isinstance(value, tuple):
        evidence = implies.get(value, NOTHING)
        words = _ANSWERS.get(value) or str(value)
    elif kind in ("visited", "visitors"):
        return _sightings(kind, about, value, dead)
    else:
        evidence = max((implies.get(one, NOTHING) for one in value), key=_strength, default=NOTHING)
        words = " and ".join(map(str, value)) or "nothing"
    kind = "result" if kind == "answer" else kind
    return [Finding(kind, about, evidence, words, shows_power=evidence.settles == "claim")]


def _sightings(
    kind: str, about: Seat, seen: tuple[Seat | str, ...], dead: Collection[Seat]
) -> list[Finding]:
    """Read a Tracker's or a Watcher's list. A player who is seen alone must explain the visit."""
    seats = [one for one in seen if isinstance(one, int)]
    if kind == "visited":
        victim = next((seat for seat in seats if seat in dead), None)
        evidence = Evidence(-0.5 if victim is None else 3.5, "claim" if seen else None)
        return [Finding(kind, about, evidence, victim=victim, shows_power=bool(seen))]
    odds = 4.5 / len(seats) if seats and about in dead else 0
    evidence = Evidence(odds, None if seen[1:] else "claim")
    return [Finding(kind, seat, evidence, victim=about, shows_power=True) for seat in seats]


@lru_cache(maxsize=1024)
def _role_evidence(setup: Setup, name: str) -> tuple[Evidence, bool]:
    """Return what a role's name implies, and whether it is a power role's."""
    if not isinstance(setup, NormalRules):
        alike = [r for r in setup.roles.values() if (r.appears_as or r.card).role == name]
        return _shared_by(alike), False
    if name == "Vanilla":
        return Evidence(-0.3), False
    alike = [role for role in setup.roles.values() if role.card.role == name]
    evidence = _usual_side(setup, name) if setup.takes_role_list else _shared_by(alike)
    return Evidence(evidence.odds, evidence.settles or "claim"), True


def _shared_by(alike: list[Role]) -> Evidence:
    """Return the evidence that a player has one of these roles."""
    scum, town = sum(map(is_scum, alike)), sum(map(is_town, alike))
    if not alike:
        return NOTHING
    settles: Literal["town", "scum"] = "scum" if scum else "town"
    return Evidence(5 * ((scum - town) / len(alike)), None if 0 < scum < len(alike) else settles)


def _usual_side(setup: NormalRules, name: str) -> Evidence:
    """Judge a role in a game whose list may be secret, where most roles can have any alignment."""
    try:
        role = setup.role(setup.card_named(name))
    except InputError:
        # Modifiers with no role after them are a Serial Killer's.
        return SURELY_SCUM
    if is_scum(role):
        return Evidence(5, "scum")
    return SURELY_TOWN if any(power.base.town_only for power in role.powers) else NOTHING


@lru_cache(maxsize=16)
def _declared(setup: Setup) -> dict[str, Mapping[Result, Evidence]]:
    """Return each kind of result's meaning, for a setup whose results do not name their source."""
    return {one.kind: one.implies for a in setup.all_abilities() for one in a.investigations}


def _strength(evidence: Evidence) -> float:
    return abs(evidence.odds)
