"""How a role is played, worked out once from what its abilities declare."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from modbot.engine import Ability, Effect, Role, Seat
from modbot.engine.abilities import Watch
from modbot.players.policies.camps import is_godfather, is_town
from modbot.players.policies.targets import Targets
from modbot.setups.random_any.abilities import DOUSED, Prime

Row = Callable[[Targets, Seat, Ability], Seat | None]
Wish = Callable[[Targets, Seat], bool]

TOWN_ROWS: dict[Effect, Row] = {
    Effect.KILL: Targets.vigilante,
    Effect.PROTECT: Targets.doctor,
    Effect.INVESTIGATE: Targets.cop,
    Effect.BLOCK: Targets.jailor,
    Effect.EVADE: Targets.trusted,
    Effect.CONVERT: Targets.trusted,
}
FACTION_ROWS: dict[Effect, Row] = {
    Effect.KILL: Targets.faction_kill,
    Effect.PROTECT: Targets.faction_doctor,
    Effect.BLOCK: Targets.roleblocker,
}


@dataclass(frozen=True, slots=True)
class Habit:
    ability: Ability
    row: Row
    wish: Wish | None
    """Whether to consider the ability this time. Without one, always."""
    shared: bool
    """The team picks who does it."""
    reluctance: int
    """The least reluctant member performs a shared action."""


def habits_of(role: Role) -> list[Habit]:
    """A power that a member adds to the team's kill is their own to use."""
    own = any(not ability.team and ability.when == "night" for ability in role.abilities)
    reluctance = 2 if is_godfather(role) else int(own)
    return [
        Habit(a, _row(role, a), _wish(a), a.team and not a.keyword, reluctance)
        for a in role.abilities
    ]


def kills_alone(role: Role) -> bool:
    """Serial Killers who share a kill still choose as one does, and keep one killer."""
    return not role.team or role.side == "Serial Killer"


def _row(role: Role, ability: Ability) -> Row:
    if isinstance(ability, Prime):
        return partial(Targets.unmarked, mark=ability.mark)
    if is_town(role):
        if isinstance(ability, Watch):
            return Targets.watcher
        return TOWN_ROWS.get(ability.effect, Targets.outsider)
    if kills_alone(role):
        return Targets.outsider
    return FACTION_ROWS.get(ability.effect, Targets.outsider)


def _wish(ability: Ability) -> Wish | None:
    if ability.uses is not None or ability.optional:
        return _coin
    return {"BURN": _anyone_doused, "GUILTY": _stranger_accused, "INNOCENT": _teammate_accused}.get(
        ability.verb
    )


def _coin(targets: Targets, seat: Seat) -> bool:
    return targets.random() < 0.5


def _anyone_doused(targets: Targets, seat: Seat) -> bool:
    return not targets.game.marked(DOUSED).keys().isdisjoint(targets.outsiders(seat))


def _teammate_accused(targets: Targets, seat: Seat) -> bool:
    game = targets.game
    team = game.roles[seat].team
    return bool(team) and game.accused in game.team(team)


def _stranger_accused(targets: Targets, seat: Seat) -> bool:
    return not _teammate_accused(targets, seat)
