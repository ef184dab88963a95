"""How a role is played, worked out once from what its abilities declare."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from modbot.engine import Ability, Effect, Role, Seat
from modbot.engine.abilities import Watch
from modbot.players.simulated.alignment import is_godfather, is_power, is_scum, is_town
from modbot.players.simulated.targets import Targets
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
    takes_more: bool
    """Its order holds a card or text."""


@dataclass(frozen=True, slots=True)
class Part:
    scum: bool
    power: bool
    own: list[tuple[str, list[Habit]]]
    """By the name of their stage."""
    shared: list[Habit]
    """The team's actions. A power that a member adds to its kill is their own."""
    reluctance: int
    """The least reluctant member performs a shared action."""


@lru_cache(maxsize=1024)
def part_of(role: Role) -> Part:
    own: dict[str, list[Habit]] = {}
    shared: list[Habit] = []
    for ability in role.abilities:
        habits = (
            shared if ability.team and not ability.keyword else own.setdefault(ability.when, [])
        )
        takes_more = ability.pattern.count("{") > ability.arity
        habits.append(Habit(ability, _row(role, ability), _wish(ability), takes_more))
    reluctance = 2 if is_godfather(role) else int("night" in own)
    return Part(is_scum(role), is_power(role), list(own.items()), shared, reluctance)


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
