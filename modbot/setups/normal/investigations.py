"""Reads the result of each investigative role. Cards are read as they stood at dusk."""

from collections.abc import Callable

from modbot.engine import Card, ModNote, Seat
from modbot.setups.normal.model import TOWN, NormalAction
from modbot.setups.normal.night import HAS_KILLED, NormalNight
from modbot.setups.normal.spelling import role_cop_result

Question = Callable[[NormalNight, NormalAction, Seat], bool]


def alignment(night: NormalNight, _: NormalAction, target: Seat) -> str:
    role = night.roles[target]
    truth = TOWN if role.side == TOWN else "Not Town"
    if target in night.framed:
        shown = "Not Town"
    elif night.passive(target, "Godfather"):
        shown = TOWN
    else:
        shown = "Not Town" if night.passive(target, "Miller") else truth
    if shown != truth:
        reason = "frame" if target in night.framed else "looks"
        night.game.emit_info(ModNote(target, reason, role.card, Card(shown, "")))
    return shown


def is_werewolf(night: NormalNight, _: NormalAction, target: Seat) -> bool:
    return night.roles[target].side.startswith("Werewolf")


def role(night: NormalNight, _: NormalAction, target: Seat) -> str:
    return role_cop_result(night.roles[target].card)


def is_vanilla(night: NormalNight, _: NormalAction, target: Seat) -> bool:
    return not night.roles[target].card.parts


def is_vanilla_townie(night: NormalNight, action: NormalAction, target: Seat) -> bool:
    return night.roles[target].side == TOWN and is_vanilla(night, action, target)


def is_goon(night: NormalNight, action: NormalAction, target: Seat) -> bool:
    return bool(night.roles[target].team) and is_vanilla(night, action, target)


def holds(name: str) -> Question:
    """Return a Finder's question: whether the target holds the named role."""
    return lambda night, _, target: night.roles[target].holds(night.game, target, name)


def has_gun(night: NormalNight, _: NormalAction, target: Seat) -> bool:
    role = night.roles[target]
    unarmed = any(part.role in ("Traitor", "Doctor") for part in role.card.parts)
    if role.side.startswith("Mafia") and not unarmed:
        return True
    return any(power.base.has_gun for power in role.powers)


def has_killed(night: NormalNight, _: NormalAction, target: Seat) -> bool:
    return target in night.game.marked(HAS_KILLED)


def has_yet_to_kill(night: NormalNight, action: NormalAction, target: Seat) -> bool:
    role = night.roles[target]
    can_kill = role.has_factional_kill or role.holds(night.game, target, "Vigilante")
    return can_kill and not has_killed(night, action, target)


def is_in_a_chat(night: NormalNight, _: NormalAction, target: Seat) -> bool:
    return any(target in members for members in _chats_at_dawn(night))


def can_talk(night: NormalNight, _: NormalAction, target: Seat) -> bool:
    if night.roles[target].holds(night.game, target, "Messenger"):
        return True
    chats = (members for members in _chats_at_dawn(night) if target in members)
    return any(members - night.dying - {target} for members in chats)


def _chats_at_dawn(night: NormalNight) -> list[set[Seat]]:
    """Return each chat's members with tonight's newcomers, and with those who die tonight."""
    return [
        {*chat.members, *(new for owner, new in night.joining if owner == chat.owner)}
        for chat in night.game.chats()
    ]


def always(night: NormalNight, _: NormalAction, target: Seat) -> bool:
    return True


def visited(night: NormalNight, action: NormalAction, target: Seat) -> tuple[Seat, ...]:
    return tuple(sorted({v.target for v in night.visits_seen(action) if v.actor == target}))


def visitors(night: NormalNight, action: NormalAction, target: Seat) -> tuple[Seat, ...]:
    return tuple(sorted({v.actor for v in night.visits_seen(action) if v.target == target}))


def visitors_roles(night: NormalNight, action: NormalAction, target: Seat) -> tuple[str, ...]:
    return tuple(sorted(role(night, action, seat) for seat in visitors(night, action, target)))


def kinds_by(night: NormalNight, action: NormalAction, target: Seat) -> tuple[str, ...]:
    visits = night.visits_seen(action)
    return tuple(sorted({visit.ability.base.kind for visit in visits if visit.actor == target}))


def kinds_to(night: NormalNight, action: NormalAction, target: Seat) -> tuple[str, ...]:
    visits = night.visits_seen(action)
    return tuple(sorted({visit.ability.base.kind for visit in visits if visit.target == target}))


def went_out(night: NormalNight, action: NormalAction, target: Seat) -> bool:
    return bool(visited(night, action, target))


def was_visited(night: NormalNight, action: NormalAction, target: Seat) -> bool:
    return bool(visitors(night, action, target))


def saw_motion(night: NormalNight, action: NormalAction, target: Seat) -> bool:
    return went_out(night, action, target) or was_visited(night, action, target)
