"""Defines the catalogue of Normal roles, each in one entry of `ROLES`."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from modbot.engine import Announced, Cause, Effect, Evidence, Investigation, Result
from modbot.setups.normal import investigations as read
from modbot.setups.normal.deaths import UNIVERSAL_BACKUP
from modbot.setups.normal.model import SERIAL_KILLER, BaseRole, NormalAction
from modbot.setups.normal.night import NormalNight

JACK = "Jack-of-all-Trades"
DEFAULT_TRADES = ("Cop", "Doctor", "Roleblocker", "Vigilante")


def _babysit(night: NormalNight, action: NormalAction) -> None:
    night.kills.heals.append(action)
    night.linked.append((action.target, Cause(action.actor, "Babysitter")))


def _hide(night: NormalNight, action: NormalAction) -> None:
    night.kills.hiders.append(action)
    night.linked.append((action.actor, Cause(action.target, "death")))


def _activate(night: NormalNight, action: NormalAction) -> None:
    night.activated.add((action.actor, action.ability.label))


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


_stopper = partial(BaseRole, effect=Effect.BLOCK, kind="blocking", blocks=True)
_protector = partial(BaseRole, effect=Effect.PROTECT, kind="protective")
_killer = partial(
    BaseRole,
    effect=Effect.KILL,
    kind="killing",
    act=lambda night, action: night.kills.attempts.append(action),
)
_boost = partial(_killer, usually_mafia=True)
_fixed = partial(BaseRole, inheritable=False, has_backup=False)
_IN_A_CHAT: Mapping[Result, Evidence] = {
    True: Evidence(2.2, "claim"),
    False: Evidence(-2.2, "town"),
}

FACTIONAL_KILL = _killer(
    name=SERIAL_KILLER,
    text="Kill a player.",
    spellings=("SK",),
    verb="KILL",
    aliases=("ATTACK", "MURDER"),
    action_name="kill",
    inheritable=False,
    has_backup=False,
)
"""A team's kill, and the part of a card that takes a Serial Killer's modifiers."""

ROLES: tuple[BaseRole, ...] = (
    BaseRole(
        name="Commuter",
        text="Leave for the night: every action aimed at you fails, and your own other actions "
        "are blocked. No Roleblocker or Jailkeeper can keep you at home.",
        verb="COMMUTE",
        pattern="",
        effect=Effect.EVADE,
        action_name="commute",
        act=NormalNight.commute,
    ),
    _stopper(
        name="Roleblocker",
        text="Block a player's actions tonight.",
        spellings=("RB", "Blocker"),
        verb="BLOCK",
        aliases=("ROLEBLOCK",),
        action_name="block",
        loop_rank=2,
    ),
    _stopper(
        name="Jailkeeper",
        text="Block a player's actions tonight, and protect them from every kill.",
        spellings=("JK",),
        verb="JAIL",
        aliases=("JAILKEEP",),
        action_name="jail",
        loop_rank=1,
        act=lambda night, action: night.kills.jails.append(action),
    ),
    _protector(
        name="Rolestopper",
        text="Make every other action aimed at a player fail tonight, kills and your own too. "
        "That player still acts.",
        verb="STOP",
        aliases=("ROLESTOP",),
        action_name="rolestop",
        stops=True,
        loop_rank=3,
    ),
    _stopper(
        name="Alien",
        text="Block a player's actions tonight, and make every other action aimed at them fail.",
        verb="ABDUCT",
        action_name="abduction",
        stops=True,
        loop_rank=3,
    ),
    _protector(
        name="Doctor",
        text="Cancel one kill on a player tonight.",
        spellings=("Doc",),
        verb="PROTECT",
        aliases=("HEAL", "SAVE"),
        action_name="heal",
        act=lambda night, action: night.kills.heals.append(action),
    ),
    _protector(
        name="Babysitter",
        text="Cancel one kill on a player tonight. If a kill kills you tonight, they die too.",
        verb="BABYSIT",
        action_name="babysitting",
        act=_babysit,
    ),
    _protector(
        name="Bodyguard",
        text="Take one kill in a player's place tonight.",
        spellings=("BG",),
        verb="GUARD",
        action_name="guard",
        act=lambda night, action: night.kills.bodyguards.append(action),
    ),
    BaseRole(
        name="Shield",
        text="Take one kill that a player makes tonight, in their victim's place.",
        verb="SHIELD",
        effect=Effect.BLOCK,
        kind="protective",
        action_name="shield",
        act=lambda night, action: night.kills.shields.append(action),
    ),
    BaseRole(
        name="Hider",
        text="Hide behind a player: every kill aimed at you tonight is cancelled. "
        "If a kill kills that player tonight, you die too.",
        verb="HIDE",
        aliases=("HIDE BEHIND",),
        effect=Effect.EVADE,
        action_name="hide",
        act=_hide,
    ),
    _killer(
        name="Vigilante",
        text="Kill a player.",
        spellings=("Vig",),
        verb="SHOOT",
        other_verbs=("KILL",),
        action_name="shot",
        has_gun=True,
    ),
    *(
        _boost(
            name=name,
            text="Your kill is strong: only a commute, yours or your victim's, stops it.",
            verb=name.upper(),
            boost="strong",
        )
        for name in ("Strongman", "Juggernaut")
    ),
    _boost(name="Ninja", text="Your kill is not seen as a visit.", verb="NINJA", boost="ninja"),
    BaseRole(
        name="Framer",
        text="Make a player read as Not Town to Cops tonight.",
        verb="FRAME",
        effect=Effect.DISGUISE,
        action_name="frame",
        usually_mafia=True,
        act=lambda night, action: night.framed.add(action.target),
    ),
    BaseRole(
        name="Neighborizer",
        text="Add a player to your own chat at dawn, even if you die tonight. "
        "They are told your name.",
        spellings=("Neighbourizer", "Neighboriser", "Neighbouriser"),
        verb="NEIGHBORIZE",
        aliases=("NEIGHBOURIZE", "NEIGHBOURISE"),
        action_name="invitation",
        act=lambda night, action: night.joining.append((action.actor, action.target)),
    ),
    BaseRole(
        name="Friendly Neighbor",
        text="Visit a player, who is told that you are Town.",
        spellings=("Friendly Neighbour", "FN"),
        verb="VISIT",
        action_name="friendly visit",
        town_only=True,
        act=lambda night, action: night.tell(action.target, "confirmed", action.actor),
    ),
    BaseRole(
        name="Fruit Vendor",
        text="Give a player a piece of fruit. They are told so, but not who gave it.",
        verb="VISIT",
        action_name="gift of fruit",
        act=lambda night, action: night.tell(action.target, "fruit"),
    ),
    BaseRole(
        name="Visitor", text="Visit a player, to no effect.", verb="VISIT", action_name="visit"
    ),
    BaseRole(
        name="Messenger",
        text="Send a player a message, which arrives without your name.",
        spellings=("Mailman",),
        verb="MESSAGE",
        other_verbs=("MAILMAN",),
        pattern="{player}: {text}",
        effect=Effect.SPEAK,
        action_name="message",
        act=lambda night, action: (
            night.tell(action.target, "message", action.order.text) if action.order.text else None
        ),
    ),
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
    BaseRole(
        name="Security Guard",
        text="Have a player told who else visited them tonight. You are told nothing.",
        verb="WATCH",
        kind="investigative",
        action_name="security watch",
        act=lambda night, action: night.watched.append(action),
    ),
    BaseRole(
        name=JACK,
        text="You have one use of each of your trades, and use one of them a night: "
        "a new order replaces the last.",
        spellings=("JOAT",),
        bracket="roles",
    ),
    BaseRole(
        name="Bulletproof",
        text="You survive night kills, except strong ones. Nobody is told, not even you.",
        spellings=("BP",),
        action_name="activated vest",
        act=_activate,
    ),
    BaseRole(
        name="Ascetic",
        text="Every night action aimed at you fails, except kills.",
        action_name="activated asceticism",
        act=_activate,
    ),
    BaseRole(name="Macho", text="No Doctor, Babysitter, Bodyguard or Jailkeeper can protect you."),
    BaseRole(
        name="Godfather", text="Cops read you as Town.", spellings=("GF",), usually_mafia=True
    ),
    BaseRole(name="Investigation-Immune", text="Cops read you as Town.", same_as="Godfather"),
    BaseRole(name="Miller", text="Cops read you as Not Town.", inheritable=False),
    _fixed(
        name="Mason",
        text="You share a chat with your fellow Masons, and know that they are Town.",
        town_only=True,
        bracket="group",
        chat="Masons",
    ),
    _fixed(
        name="Neighbor",
        text="You share a chat with your Neighbors, who may be of any alignment.",
        spellings=("Neighbour",),
        bracket="group",
        chat="Neighborhood",
    ),
    BaseRole(
        name="Encryptor", text="While you live, your chats are open by day too.", usually_mafia=True
    ),
    _fixed(
        name="Innocent Child",
        text="You are announced as Town when day 1 opens.",
        spellings=("IC",),
        action_name="reveal",
        town_only=True,
        act=lambda night, action: night.game.emit(Announced("innocent child", action.actor)),
    ),
    _fixed(
        name="Traitor",
        text="You win with your team, but have neither its chat nor its kill. You know its "
        "members, who know only that you exist. You die when the last of them does.",
        usually_mafia=True,
    ),
    _fixed(
        name=UNIVERSAL_BACKUP,
        text="When the first player of your alignment with a role to inherit dies, you take their "
        "roles and the uses left, at the end of that phase.",
    ),
    _fixed(name="Lover", text="When one of your fellow Lovers dies, you die too.", bracket="group"),
    BaseRole(
        name="Vengeful",
        text="If you are $lynched, kill a player. Nothing stops it.",
        verb="SHOOT",
        other_verbs=("KILL", "AVENGE"),
        when="twilight",
        effect=Effect.KILL,
        action_name="revenge",
        has_gun=True,
    ),
    BaseRole(
        name="Doublevoter",
        text="Your vote counts twice, though vote counts show it once.",
        spellings=("Double Vote",),
        has_backup=False,
        votes=2,
    ),
    BaseRole(
        name="Hated", text="One vote fewer is enough to $lynch you.", has_backup=False, hated=1
    ),
    BaseRole(
        name="Loved", text="It takes one more vote to $lynch you.", has_backup=False, hated=-1
    ),
    _fixed(name="Informed", text="You are told something about the setup.", bracket="text"),
)


@cache
def finder(sought: BaseRole) -> BaseRole:
    """Return the role that learns whether a player holds another."""
    question = read.holds(sought.same_as or sought.name)
    text = f"Learn whether a player has the role {sought.name}."
    found = Evidence(5, "scum") if sought.usually_mafia else Evidence(-1, "claim")
    return _investigator(f"{sought.name} Finder", text, "answer", question, {True: found})


@cache
def enabler(enabled: BaseRole) -> BaseRole | None:
    """Return the role whose death switches another off, if that one can have an Enabler."""
    if not (enabled.has_night_order or enabled.name in ("Bulletproof", "Ascetic", "Encryptor")):
        return None
    return _fixed(
        name=f"{enabled.name} Enabler",
        text=f"From the end of the phase in which you die, no {enabled.name} works. "
        "Nobody is told.",
        enables=enabled.name,
    )


def own_role(name: str, message: str) -> BaseRole:
    """Return a role that the moderator defines with a role message, and resolves by hand."""
    return BaseRole(name=name, text=message.replace("$", "$$"), is_own=True)


def catalogue() -> dict[str, BaseRole]:
    """Return every role by name, with each Finder and Enabler."""
    roles = (*ROLES, *map(finder, ROLES))
    enablers = filter(None, map(enabler, roles))
    return {role.name: role for role in (*roles, *enablers, FACTIONAL_KILL)}
