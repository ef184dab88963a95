"""Works out how to play a role from what its abilities declare."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from modbot.engine import Ability, Effect, Role, Seat
from modbot.players.abilities import (
    has_one_order,
    is_boosted,
    is_compulsive,
    is_pointless,
    main_part,
    parts_of,
    tests_alignment,
    watches,
)
from modbot.players.alignment import is_godfather, is_power, is_scum, is_town, is_traitor
from modbot.players.simulated.knowledge import telling_actions
from modbot.players.simulated.targets import Targets
from modbot.setups.normal.model import FACTIONAL, Power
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
    always_usable: bool
    """A living player can use it every night, so the engine need not be asked first."""


@dataclass(frozen=True, slots=True)
class Strategy:
    """Says how to play one role."""

    scum: bool
    power: bool
    telling: bool
    """The outcome of one of its actions can show an alignment."""
    own: list[tuple[str, list[Tactic]]]
    """The role's own abilities, with their stage. It uses one of each group."""
    shared: list[tuple[int, Tactic]]
    """The team's actions, each with the role's reluctance. The least reluctant member acts."""
    one_order: bool
    """Making a factional kill leaves it no other order that night."""


@lru_cache(maxsize=1024)
def strategy_for(role: Role, multitasking: bool) -> Strategy:
    """Return the role's strategy."""
    one_order = has_one_order(role, multitasking)
    groups: dict[tuple[str, str], list[Tactic]] = {}
    shared: list[Tactic] = []
    for ability in role.abilities:
        if is_pointless(role, ability) and not is_compulsive(ability):
            continue
        has_extras = ability.pattern.count("{") > ability.arity
        choose, condition = _chooser(role, ability), _condition(ability)
        tactic = Tactic(ability, choose, condition, has_extras, _is_unlimited(ability))
        if ability.team and not ability.keyword:
            shared.append(tactic)
        else:
            key = "" if one_order and ability.key != FACTIONAL else ability.key
            groups.setdefault((ability.when, key), []).append(tactic)
    own = [(stage, tactics) for (stage, _), tactics in groups.items()]
    reluctance = int(any(stage == "night" for stage, _ in own))
    if is_godfather(role) and not role.card.parts:
        reluctance = 2
    ranked = [(-1 if is_boosted(tactic.ability) else reluctance, tactic) for tactic in shared]
    telling = bool(telling_actions(role))
    return Strategy(is_scum(role), is_power(role), telling, own, ranked, one_order)


def kills_alone(role: Role) -> bool:
    """Return whether the role chooses victims as a Serial Killer does, even with a shared kill."""
    return role.side == "Serial Killer" or not (role.team or is_traitor(role))


def _is_unlimited(ability: Ability) -> bool:
    limits = (ability.uses, ability.variant, ability.non_consecutive, ability.first_night > 1)
    own_rules = type(ability).why_unusable not in (Ability.why_unusable, Power.why_unusable)
    return ability.when == "night" and not (
        any(limits) or own_rules or ability.modifiers or ability.joined
    )


def _chooser(role: Role, order: Ability) -> Chooser:
    ability = main_part(order)
    if isinstance(ability, Prime):
        return partial(Targets.unmarked, mark=ability.mark)
    if is_town(role):
        if any(map(tests_alignment, parts_of(order))):
            return Targets.cop
        if watches(ability):
            return Targets.watcher
        return TOWN_CHOOSERS.get(ability.effect, Targets.outsider)
    if kills_alone(role):
        return Targets.outsider
    if ability.role and ability.investigations:
        return Targets.role_hunter
    return FACTION_CHOOSERS.get(ability.effect, Targets.outsider)


def _condition(ability: Ability) -> Condition | None:
    if isinstance(ability, Power):
        # A Normal role is used at the first chance, unless its timing is a gamble.
        gamble = not ability.team and main_part(ability).effect in (Effect.KILL, Effect.EVADE)
        limited = ability.uses is not None or ability.optional
        return _coin_toss if gamble and limited and not is_compulsive(ability) else None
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
