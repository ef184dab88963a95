"""Gathers the catalogue of Normal roles, and defines those that act on a player."""

from functools import partial

from modbot.engine import Cause, Effect
from modbot.setups.normal.investigative_roles import INVESTIGATIVE_ROLES, finder
from modbot.setups.normal.model import SERIAL_KILLER, BaseRole, NormalAction
from modbot.setups.normal.night import NormalNight
from modbot.setups.normal.passive_roles import PASSIVE_ROLES, enabler

JACK = "Jack-of-all-Trades"
DEFAULT_TRADES = ("Cop", "Doctor", "Roleblocker", "Vigilante")


def _babysit(night: NormalNight, action: NormalAction) -> None:
    night.kills.heals.append(action)
    night.linked.append((action.target, Cause(action.actor, "Babysitter")))


def _hide(night: NormalNight, action: NormalAction) -> None:
    night.kills.hiders.append(action)
    night.linked.append((action.actor, Cause(action.target, "death")))


_stopper = partial(BaseRole, effect=Effect.BLOCK, kind="blocking", blocks=True)
_protector = partial(BaseRole, effect=Effect.PROTECT, kind="protective")
_killer = partial(
    BaseRole,
    effect=Effect.KILL,
    kind="killing",
    act=lambda night, action: night.kills.attempts.append(action),
)
_boost = partial(_killer, usually_mafia=True)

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
    *INVESTIGATIVE_ROLES,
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
    *PASSIVE_ROLES,
)


def own_role(name: str, message: str) -> BaseRole:
    """Return a role that the moderator defines with a role message, and resolves by hand."""
    return BaseRole(name=name, text=message.replace("$", "$$"), is_own=True)


def catalogue() -> dict[str, BaseRole]:
    """Return every role by name, with each Finder and Enabler."""
    roles = (*ROLES, *map(finder, ROLES))
    enablers = filter(None, map(enabler, roles))
    return {role.name: role for role in (*roles, *enablers, FACTIONAL_KILL)}
