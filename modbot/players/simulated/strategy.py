"""Works out how to play a role from what its abilities declare."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from modbot.engine import Ability, Effect, Role, Seat
from modbot.engine.abilities import Watch
from modbot.players.simulated.alignment import is_godfather, is_power, is_scum, is_town
from modbot.players.simulated.targets import Targets
from modbot.setups.random_any.abilities import DOUSED, Prime

Chooser = Callable[[Targets, Seat, Ability], Seat | None]
Condition = Callable[[Targets, Seat], bool]

TOWN_CHOOSERS: dict[Effect, Chooser] = {
    Effect.KILL: Targets.vigilante,
    Effect.PROTECT: Targets.doctor,
    Effect.INVESTIGATE: Targets.cop,
    Effect.BLOCK: Targets.jailor,
    Effect.EVADE: Targets.trusted,
    Effect.CONVERT: Targets.trusted,
}
FACTION_CHOOSERS: dict[Effect, Chooser] = {
    Effect.KILL: Targets.faction_kill,
    Effect.PROTECT: Targets.faction_doctor,
    Effect.BLOCK: Targets.roleblocker,
}


@dataclass(frozen=True, slots=True)
class Tactic:
    """Says when to use one ability, and how to choose its target."""

    ability: Ability
    choose: Chooser
    condition: Condition | None
    """Whether to consider the ability this time. Without one, always."""
    has_extras: bool


@dataclass(frozen=True, slots=True)
class Strategy:
    """Says how to play one role."""

    scum: bool
    power: bool
    own: list[tuple[str, list[Tactic]]]
    """The role's own abilities, by the name of their stage."""
    shared: list[Tactic]
    """The team's actions. A power that a member adds to its kill is their own."""
    reluctance: int
    """The least reluctant member performs a shared action."""


@lru_cache(maxsize=1024)
def strategy_for(role: Role) -> Strategy:
    """Return the role's strategy."""
    own: dict[str, list[Tactic]] = {}
    shared: list[Tactic] = []
    for ability in role.abilities:
        for_team = ability.team and not ability.keyword
        tactics = shared if for_team else own.setdefault(ability.when, [])
        has_extras = ability.pattern.count("{") > ability.arity
        tactics.append(Tactic(ability, _chooser(role, ability), _condition(ability), has_extras))
    reluctance = 2 if is_godfather(role) else int("night" in own)
    return Strategy(is_scum(role), is_power(role), list(own.items()), shared, reluctance)


def kills_alone(role: Role) -> bool:
    """Return whether the role chooses victims as a Serial Killer does, even with a shared kill."""
    return not role.team or role.side == "Serial Killer"


def _chooser(role: Role, ability: Ability) -> Chooser:
    if isinstance(ability, Prime):
        return partial(Targets.unmarked, mark=ability.mark)
    if is_town(role):
        if isinstance(ability, Watch):
            return Targets.watcher
        return TOWN_CHOOSERS.get(ability.effect, Targets.outsider)
    if kills_alone(role):
        return Targets.outsider
    return FACTION_CHOOSERS.get(ability.effect, Targets.outsider)


def _condition(ability: Ability) -> Condition | None:
    if ability.uses is not None or ability.optional:
        return _coin_toss
    by_verb = {"BURN": _anyone_doused, "GUILTY": _outsider_accused, "INNOCENT": _teammate_accused}
    return by_verb.get(ability.verb)


def _coin_toss(targets: Targets, seat: Seat) -> bool:
    return targets.random() < 0.5


def _anyone_doused(targets: Targets, seat: Seat) -> bool:
    return not targets.game.marked(DOUSED).keys().isdisjoint(targets.outsiders(seat))


def _teammate_accused(targets: Targets, seat: Seat) -> bool:
    game = targets.game
    team = game.roles[seat].team
    return bool(team) and game.accused in game.team(team)


def _outsider_accused(targets: Targets, seat: Seat) -> bool:
    return not _teammate_accused(targets, seat)
