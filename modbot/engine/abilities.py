"""Defines the abilities that setups share. A setup gives each its step, limits and text."""

from dataclasses import dataclass

from modbot.engine.events import Result
from modbot.engine.night import Action, Attack, Night
from modbot.engine.roles import Ability, Effect, Investigation
from modbot.engine.types import Card, Cause, Seat


@dataclass(frozen=True, kw_only=True, eq=False)
class Kill(Ability):
    """Attacks the target."""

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
    """Stops one attack on the target."""

    effect: Effect = Effect.PROTECT
    verb: str = "PROTECT"
    action_name: str = "heal"
    aliases: tuple[str, ...] = ("HEAL", "SAVE", "GUARD")

    def act(self, night: Night, action: Action) -> None:
        night.protections.setdefault(action.target, []).append(action.cause)


@dataclass(frozen=True, kw_only=True, eq=False)
class ProtectFromAll(Protect):
    """Stops every attack on the target."""

    def act(self, night: Night, action: Action) -> None:
        night.full_protections.setdefault(action.target, []).append(action.cause)


@dataclass(frozen=True, kw_only=True, eq=False)
class Evade(Ability):
    """Stops every attack on the actor and, with `untargetable`, every other action too."""

    effect: Effect = Effect.EVADE
    pattern: str = ""
    untargetable: bool = False

    def act(self, night: Night, action: Action) -> None:
        night.kill_proof[action.actor] = action.cause
        if self.untargetable:
            night.untargetable[action.actor] = action.cause


@dataclass(frozen=True, kw_only=True, eq=False)
class Block(Ability):
    """Stops the target's later actions."""

    effect: Effect = Effect.BLOCK
    verb: str = "BLOCK"
    action_name: str = "block"
    aliases: tuple[str, ...] = ("ROLEBLOCK",)

    def act(self, night: Night, action: Action) -> None:
        if not night.block(action.target, action.cause):
            action.stopped_by = Cause(action.target, "immunity")


@dataclass(frozen=True, kw_only=True, eq=False)
class Jail(Block):
    """Blocks the target, and stops one attack on them."""

    verb: str = "JAIL"
    action_name: str = "jail"
    aliases: tuple[str, ...] = ("JAILKEEP",)

    def act(self, night: Night, action: Action) -> None:
        super().act(night, action)
        night.protections.setdefault(action.target, []).append(action.cause)


@dataclass(frozen=True, kw_only=True, eq=False)
class Frame(Ability):
    """Makes tonight's investigations see another card."""

    effect: Effect = Effect.DISGUISE
    verb: str = "FRAME"
    action_name: str = "frame"

    def act(self, night: Night, action: Action) -> None:
        action.stopped_by = night.earlier_duplicate(action)
        if action.stopped_by is None and (card := self.shown(night, action)):
            night.frames[action.target] = card

    def shown(self, night: Night, action: Action) -> Card | None:
        return action.order.card


@dataclass(frozen=True, kw_only=True, eq=False)
class Investigate(Ability):
    """Tells the actor the result of each investigation. None is told as no result."""

    effect: Effect = Effect.INVESTIGATE
    verb: str = "CHECK"
    action_name: str = "check"
    aliases: tuple[str, ...] = ("INVESTIGATE", "INSPECT")

    def act(self, night: Night, action: Action) -> None:
        asked = action.order.targets[-1]
        target = action.target if action.targets else asked
        for kind, read, _ in self.investigations:
            value = read(night, action, target)
            night.tell(action.actor, "no-result" if value is None else kind, value, asked)


def _visited(night: Night, _: Action, target: Seat) -> Result:
    seen = (a for a in night.actions if a.actor == target and not (a.blocked or a.ability.ninja))
    return tuple(sorted({host for action in seen for host in action.targets}))


def other_visitors(night: Night, watch: Action, target: Seat) -> tuple[Seat | str, ...]:
    """Return the target's visitors but the watcher: in seat order, then the disguised."""
    visits = [visit for visit in night.visits_to(target) if visit.actor != watch.actor]
    named = sorted({visit.actor for visit in visits if visit.seen_as is None})
    return (*named, *{visit.seen_as for visit in visits if visit.seen_as})


ROLE = Investigation("role", lambda night, _, target: night.appears_as(target).role)
VISITED = Investigation("visited", _visited)
VISITORS = Investigation("visitors", other_visitors)


@dataclass(frozen=True, kw_only=True, eq=False)
class Watch(Investigate):
    """Tells the actor who visited the target."""

    verb: str = "WATCH"
    action_name: str = "watch"
    aliases: tuple[str, ...] = ()
    investigations: tuple[Investigation, ...] = (VISITORS,)
