"""The abilities that setups share. A setup gives each its step, its limits and its words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from modbot.engine.events import Result
from modbot.engine.night import Action, Attack, Night
from modbot.engine.roles import Ability, Effect
from modbot.engine.types import Card, Cause, Seat


@dataclass(frozen=True, kw_only=True, eq=False)
class Kill(Ability):
    effect: Effect = Effect.KILL
    verb: str = "KILL"
    action_name: str = "kill"
    aliases: tuple[str, ...] = ("SHOOT", "ATTACK", "MURDER")
    pierces_vests: bool = False

    def act(self, night: Night, action: Action) -> None:
        night.attacks.append(
            Attack(action.target, action.cause, self.strongman, self.pierces_vests)
        )


@dataclass(frozen=True, kw_only=True, eq=False)
class Rampage(Kill):
    """Attacks the target's other visitors."""

    spares_host: bool = False

    def act(self, night: Night, action: Action) -> None:
        host = action.target
        visitors = {visit.actor for visit in night.visits_to(host)} - {action.actor, host}
        victims = visitors if self.spares_host else visitors | {host}
        night.attacks += [Attack(victim, action.cause) for victim in sorted(victims)]


@dataclass(frozen=True, kw_only=True, eq=False)
class Protect(Ability):
    """Stops one attack."""

    effect: Effect = Effect.PROTECT
    verb: str = "PROTECT"
    action_name: str = "heal"
    aliases: tuple[str, ...] = ("HEAL", "SAVE", "GUARD")

    def act(self, night: Night, action: Action) -> None:
        night.shields.setdefault(action.target, []).append(action.cause)


@dataclass(frozen=True, kw_only=True, eq=False)
class Ward(Protect):
    """Stops every attack."""

    def act(self, night: Night, action: Action) -> None:
        night.wards.setdefault(action.target, []).append(action.cause)


@dataclass(frozen=True, kw_only=True, eq=False)
class TakeCover(Ability):
    """Every attack on the actor fails; with `barrier`, so does all else that is aimed at them."""

    effect: Effect = Effect.EVADE
    pattern: str = ""
    barrier: bool = False

    def act(self, night: Night, action: Action) -> None:
        night.covers[action.actor] = action.cause
        if self.barrier:
            night.barriers[action.actor] = action.cause


@dataclass(frozen=True, kw_only=True, eq=False)
class Block(Ability):
    effect: Effect = Effect.BLOCK
    verb: str = "BLOCK"
    action_name: str = "block"
    aliases: tuple[str, ...] = ("ROLEBLOCK",)

    def act(self, night: Night, action: Action) -> None:
        if not night.block(action.target, action.cause):
            action.stopped_by = Cause(action.target, "immunity")


@dataclass(frozen=True, kw_only=True, eq=False)
class Jail(Block):
    """A block that also stops one attack."""

    verb: str = "JAIL"
    action_name: str = "jail"
    aliases: tuple[str, ...] = ("JAILKEEP",)

    def act(self, night: Night, action: Action) -> None:
        super().act(night, action)
        night.shields.setdefault(action.target, []).append(action.cause)


@dataclass(frozen=True, kw_only=True, eq=False)
class Frame(Ability):
    """Tonight's investigations see another card."""

    effect: Effect = Effect.DISGUISE
    verb: str = "FRAME"
    action_name: str = "frame"

    def act(self, night: Night, action: Action) -> None:
        action.stopped_by = night.rival(action)
        if action.stopped_by is None and (card := self.shown(night, action)):
            night.frames[action.target] = card

    def shown(self, night: Night, action: Action) -> Card | None:
        return action.order.card


class Investigation(NamedTuple):
    """One thing that an investigation can learn: `read(night, investigator, target)`."""

    kind: str
    read: Callable[[Night, Seat, Seat], Result]


@dataclass(frozen=True, kw_only=True, eq=False)
class Investigate(Ability):
    """Tells each of its readings. One that gives None is told as no result."""

    effect: Effect = Effect.INVESTIGATE
    verb: str = "CHECK"
    action_name: str = "check"
    aliases: tuple[str, ...] = ("INVESTIGATE", "INSPECT")
    readings: tuple[Investigation, ...]

    def act(self, night: Night, action: Action) -> None:
        asked = action.order.targets[-1]
        target = action.target if action.targets else asked
        for kind, read in self.readings:
            value = read(night, action.actor, target)
            night.tell(action.actor, "no-result" if value is None else kind, value, asked)


def _visited(night: Night, _: Seat, target: Seat) -> Result:
    seen = (a for a in night.actions if a.actor == target and not (a.blocked or a.ability.ninja))
    return tuple(sorted({host for action in seen for host in action.targets}))


def other_visitors(night: Night, watcher: Seat, target: Seat) -> tuple[Seat | str, ...]:
    """In seat order, then the disguised."""
    visits = [visit for visit in night.visits_to(target) if visit.actor != watcher]
    named = sorted({visit.actor for visit in visits if visit.seen_as is None})
    return (*named, *{visit.seen_as for visit in visits if visit.seen_as})


ROLE = Investigation("role", lambda night, _, target: night.appears_as(target).role)
VISITED = Investigation("visited", _visited)
VISITORS = Investigation("visitors", other_visitors)


@dataclass(frozen=True, kw_only=True, eq=False)
class Watch(Investigate):
    verb: str = "WATCH"
    action_name: str = "watch"
    aliases: tuple[str, ...] = ()
    readings: tuple[Investigation, ...] = (VISITORS,)
