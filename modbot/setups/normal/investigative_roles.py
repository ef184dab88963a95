"""Defines the Normal roles that are told a result, and what each result implies."""

from collections.abc import Callable, Mapping
from functools import cache

from modbot.engine import Effect, Evidence, Investigation, Result
from modbot.setups.normal import investigations as read
from modbot.setups.normal.model import BaseRole

_IN_A_CHAT: Mapping[Result, Evidence] = {
    True: Evidence(2.2, "claim"),
    False: Evidence(-2.2, "town"),
}


def _investigator(
    name: str,
    text: str,
    kind: str,
    reader: Callable[..., Result],
    implies: Mapping[Result, Evidence] | None = None,
    *,
    verb: str = "CHECK",
    spellings: tuple[str, ...] = (),
    has_gun: bool = False,
) -> BaseRole:
    return BaseRole(
        name=name,
        text=text,
        spellings=spellings,
        verb=verb,
        aliases=("INVESTIGATE", "INSPECT") if verb == "CHECK" else (),
        effect=Effect.INVESTIGATE,
        action_name=f"{name} check",
        kind="investigative",
        investigation=Investigation(kind, reader, implies or {}),
        has_gun=has_gun,
    )


INVESTIGATIVE_ROLES = (
    _investigator(
        "Cop",
        "Learn whether a player is Town or Not Town. A Godfather reads Town and a Miller "
        "Not Town; a framed player always reads Not Town.",
        "alignment",
        read.alignment,
        {"Town": Evidence(-4, "town"), "Not Town": Evidence(5, "scum")},
        spellings=("Sane Cop", "Alignment Cop"),
        has_gun=True,
    ),
    _investigator(
        "Seer",
        "Learn whether a player is a Werewolf.",
        "answer",
        read.is_werewolf,
        {True: Evidence(5, "scum"), False: Evidence(-1)},
        has_gun=True,
    ),
    _investigator(
        "Role Cop",
        "Learn a player's card without its alignment. A Vanilla Townie, a Goon and a plain "
        "Serial Killer all show as Vanilla.",
        "role",
        read.role,
        has_gun=True,
    ),
    _investigator(
        "Vanilla Cop",
        "Learn whether a player is vanilla, whatever their alignment.",
        "answer",
        read.is_vanilla,
        {True: Evidence(-0.5), False: Evidence(0.5, "claim")},
        has_gun=True,
    ),
    _investigator(
        "Neapolitan",
        "Learn whether a player is a Vanilla Townie.",
        "answer",
        read.is_vanilla_townie,
        {True: Evidence(-5, "town"), False: Evidence(1.2, "claim")},
        has_gun=True,
    ),
    _investigator(
        "Goon Cop",
        "Learn whether a player is a Goon: a vanilla member of a team.",
        "answer",
        read.is_goon,
        {True: Evidence(6, "scum"), False: Evidence(-0.5)},
        has_gun=True,
    ),
    _investigator(
        "Gunsmith",
        "Learn whether a player has a gun. The Mafia have one, except a Traitor or a Doctor. So "
        "has any Vigilante, Vengeful, Gunsmith, Seer, Neapolitan, Detective or kind of Cop, or a "
        "Backup of one.",
        "gun",
        read.has_gun,
        {True: Evidence(3, "claim"), False: Evidence(-3, "town")},
        has_gun=True,
    ),
    _investigator(
        "Detective",
        "Learn whether a player has ever set out to kill, tonight included, even if blocked.",
        "answer",
        read.has_killed,
        {True: Evidence(3.5, "claim"), False: Evidence(-0.5)},
        has_gun=True,
    ),
    _investigator(
        "Psychologist",
        "Learn whether a player has a factional kill or is a Vigilante, and has never yet set "
        "out to kill.",
        "answer",
        read.has_yet_to_kill,
        {True: Evidence(3.5, "claim"), False: Evidence(-1)},
    ),
    _investigator(
        "Traffic Analyst",
        "Learn whether a player is a Messenger, or at dawn shares a chat with a living player.",
        "answer",
        read.can_talk,
        _IN_A_CHAT,
    ),
    _investigator(
        "PT Cop",
        "Learn whether a player is in a chat at dawn, even alone.",
        "answer",
        read.is_in_a_chat,
        _IN_A_CHAT,
        has_gun=True,
    ),
    _investigator(
        "Checker", "Learn whether your action on a player succeeds.", "answer", read.always
    ),
    _investigator(
        "Tracker", "Learn whom a player visited tonight.", "visited", read.visited, verb="TRACK"
    ),
    _investigator(
        "Watcher", "Learn who visited a player tonight.", "visitors", read.visitors, verb="WATCH"
    ),
    _investigator(
        "Role Watcher",
        "Learn the roles of a player's visitors tonight, as a Role Cop would, but not their names.",
        "roles",
        read.visitors_roles,
        verb="WATCH",
    ),
    _investigator(
        "Follower",
        "Learn the kinds of action that a player took tonight.",
        "kinds",
        read.kinds_by,
        {
            "killing": Evidence(3.5, "claim"),
            "blocking": Evidence(0.7, "claim"),
            "protective": Evidence(-1.5, "claim"),
            "investigative": Evidence(-1, "claim"),
        },
        verb="FOLLOW",
    ),
    _investigator(
        "Voyeur",
        "Learn the kinds of action that were aimed at a player tonight.",
        "kinds",
        read.kinds_to,
        verb="WATCH",
    ),
    _investigator(
        "Reporter",
        "Learn whether a player visited anyone tonight.",
        "answer",
        read.went_out,
        {True: Evidence(0.7, "claim"), False: Evidence(-0.5)},
    ),
    _investigator(
        "Inspector", "Learn whether anyone visited a player tonight.", "answer", read.was_visited
    ),
    _investigator(
        "Motion Detector",
        "Learn whether a player visited or was visited tonight, but not which.",
        "answer",
        read.saw_motion,
        {True: Evidence(0.7), False: Evidence(-0.5)},
    ),
)


@cache
def finder(sought: BaseRole) -> BaseRole:
    """Return the role that learns whether a player holds another."""
    question = read.holds(sought.same_as or sought.name)
    text = f"Learn whether a player has the role {sought.name}."
    found = Evidence(5, "scum") if sought.usually_mafia else Evidence(-1, "claim")
    return _investigator(f"{sought.name} Finder", text, "answer", question, {True: found})
