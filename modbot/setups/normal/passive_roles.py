"""Defines the Normal roles that have no night order unless a modifier gives them one."""

from functools import cache, partial

from modbot.engine import Announced, Effect
from modbot.setups.normal.deaths import UNIVERSAL_BACKUP
from modbot.setups.normal.model import BaseRole, NormalAction
from modbot.setups.normal.night import NormalNight

_fixed = partial(BaseRole, inheritable=False, has_backup=False)


def _activate(night: NormalNight, action: NormalAction) -> None:
    night.activated.add((action.actor, action.ability.label))


PASSIVE_ROLES = (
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
    _fixed(
        name="Informed",
        text="You know something about the setup, which the moderator tells you.",
        bracket="text",
    ),
)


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
