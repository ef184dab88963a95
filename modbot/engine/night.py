"""Resolves one night: the standing orders go through the setup's steps, and then dawn comes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec import Struct

from modbot.engine.events import ActionResolved, Attacked, Death, ModNote, Result, ResultGiven
from modbot.engine.roles import Ability, Effect
from modbot.engine.types import Card, Cause, Order, Seat

if TYPE_CHECKING:
    from modbot.engine.game import Game

VESTS_USED = "vests used"
BY_THE_MODERATOR = "moderator"
"""Stands for the action behind an amendment, and is the kind of a result that one gives."""

# Python 3.11 looks an enum's member up slowly, and the simulator asks for this one often.
_BLOCK = Effect.BLOCK


class Action:
    """Tracks one order through the night: where it is headed, and what stopped it."""

    __slots__ = (
        "ability",
        "actor",
        "blocked",
        "done",
        "moved",
        "order",
        "seen_as",
        "stopped_by",
        "targets",
    )

    def __init__(self, actor: Seat, ability: Ability, order: Order) -> None:
        self.actor = actor
        self.ability = ability
        self.order = order
        self.targets = order.targets[: ability.visits]
        """Where it is headed now."""
        self.done = False
        self.blocked = False
        self.stopped_by: Cause | None = None
        self.moved: Cause | None = None
        self.seen_as: str | None = None
        """What witnesses see in place of the actor's name."""

    def block(self, cause: Cause) -> None:
        self.blocked, self.stopped_by = True, cause

    @property
    def target(self) -> Seat:
        return self.targets[0]

    @property
    def cause(self) -> Cause:
        return Cause(self.actor, self.ability.action_name)


class Attack(Struct, frozen=True, gc=False):
    """Holds one attempt on a player's life, until the night's protections are known."""

    victim: Seat
    cause: Cause
    pierces_protection: bool = False
    pierces_vests: bool = False


def in_seat_order(night: Night, actions: list[Action], step: Step) -> None:
    """Perform a step's actions in their actors' seat order."""
    for action in actions:
        night.perform(action, step)


def unblocked_first(night: Night, actions: list[Action], step: Step) -> None:
    """Perform the blocks that nobody blocks first. Any that are left form rings, and all land."""
    while len(actions) > 1:
        threatened = [
            action.targets[0]
            for action in actions
            if action.ability.effect is _BLOCK and not action.blocked
        ]
        ready = [a for a in actions if a.blocked or a.actor not in threatened] or actions
        for action in ready:
            action.done = True
        in_seat_order(night, ready, step)
        actions = [action for action in actions if not action.done]
    in_seat_order(night, actions, step)


@dataclass(frozen=True, eq=False)
class Step:
    """Names one step of a setup's night, and says how its actions are ordered."""

    name: str
    resolve: Callable[[Night, list[Action], Step], None] = in_seat_order
    then: Callable[[Night], None] | None = None
    """Runs after the step's actions, even if it has none."""


class Night:
    """Holds the working state of one night's resolution.

    It is thrown away at dawn, so anything that must last is emitted as an event.

        Night(game, [Action(seat, ability, order)]).resolve()
    """

    def __init__(self, game: Game, actions: list[Action]) -> None:
        """`actions` are in their actors' seat order, which settles contradictions."""
        self.game = game
        self.actions = actions
        self.untargetable: dict[Seat, Cause] = {}
        """Every action aimed at these seats fails."""
        self.kill_proof: dict[Seat, Cause] = {}
        """Every attack on these seats fails, before anything is used up."""
        self.protections: dict[Seat, list[Cause]] = {}
        """Each stops one attack, before a vest does."""
        self.full_protections: dict[Seat, list[Cause]] = {}
        """These stop every attack that a vest did not."""
        self.frames: dict[Seat, Card] = {}
        self.concealed: set[Seat] = set()
        """These seats show neither flip nor will if they die."""
        self.attacks: list[Attack] = []
        self.dying: set[Seat] = set()
        self.recruits: list[Seat] = []
        self._told: list[ResultGiven] = []
        self._steps = {action.ability.step for action in actions}

    def add(self, action: Action) -> None:
        """Add an action that nobody ordered, for a later step."""
        self.actions.append(action)
        self._steps.add(action.ability.step)

    def resolve(self, cause: Death = "night") -> None:
        """Run every step, and then emit the deaths and the results."""
        if self.game.amendments:
            self.apply_amendments()
        for step in self.game.setup.steps:
            if step in self._steps:
                due = [a for a in self.actions if a.ability.step is step and not a.done]
                step.resolve(self, due, step)
            if step.then:
                step.then(self)
        self.dawn(cause)

    def apply_amendments(self) -> None:
        """Apply what the moderator added to the night. No role overrides it."""
        for amendment in self.game.amendments:
            seat, cause = amendment.seat, Cause(amendment.seat, BY_THE_MODERATOR)
            if seat not in self.game.living:
                continue
            if amendment.kind == "kill":
                self.attack(seat, cause)
            elif amendment.kind == "save":
                self.kill_proof[seat] = cause
            elif amendment.kind == "result":
                self.tell(seat, BY_THE_MODERATOR, amendment.text)
            else:
                for action in self.actions:
                    if action.actor == seat:
                        action.block(cause)

    def perform(self, action: Action, step: Step) -> None:
        """Carry out one action unless something has stopped it, and record how it went."""
        ability = action.ability
        action.done = True
        if self.untargetable and not action.blocked and not ability.reaches_untargetable:
            action.stopped_by = next(
                (self.untargetable[t] for t in action.targets if t in self.untargetable), None
            )
        if action.stopped_by is None:
            ability.act(self, action)
        if action.stopped_by is not None and ability.effect is Effect.INVESTIGATE:
            self.tell(action.actor, "no-result", about=action.order.targets[-1])
        self.game.emit_info(
            ActionResolved(
                action.actor,
                ability.action_name,
                str(ability.effect),
                step.name,
                action.order.targets,
                action.targets,
                action.moved,
                action.stopped_by,
            )
        )

    def block(self, seat: Seat, cause: Cause) -> bool:
        """Stop the seat's later actions. Return False if the seat cannot be blocked."""
        if self.game.roles[seat].unblockable:
            return False
        for action in self.actions:
            if action.actor == seat and not (
                action.done or action.blocked or action.ability.strongman
            ):
                action.block(cause)
        if self.game.setup.tells_of_blocks:
            self.tell_once(seat, "blocked")
        return True

    def redirect(self, moves: Mapping[Seat, Seat], cause: Cause) -> None:
        """Send the later actions that are aimed at each key of `moves` to its value."""
        for action in self.actions:
            if not action.done and any(target in moves for target in action.targets):
                action.targets = tuple(moves.get(target, target) for target in action.targets)
                action.moved = cause

    def earlier_duplicate(self, action: Action) -> Cause | None:
        """Return the same kind of action that an earlier seat did to the same target, if any."""
        for other in self.performed(type(action.ability)):
            if other is not action and other.targets == action.targets:
                return other.cause
        return None

    def performed(self, kind: type[Ability]) -> list[Action]:
        """Return the actions of one kind that have taken effect so far."""
        return [
            a for a in self.actions if isinstance(a.ability, kind) and a.done and not a.stopped_by
        ]

    def visits_to(self, seat: Seat) -> list[Action]:
        """Return every step's visits to a seat. Call it only after the blocks and redirects."""
        return [action for action in self.actions if seat in action.targets and not action.blocked]

    def appears_as(self, seat: Seat) -> Card:
        """Return the card that investigations see tonight, and note a false one."""
        role = self.game.roles[seat]
        shown = self.frames.get(seat) or role.appears_as
        if shown is None:
            return role.card
        self.game.emit_info(
            ModNote(seat, "frame" if seat in self.frames else "looks", role.card, shown)
        )
        return shown

    def resolve_attacks(self) -> None:
        """Meet each attack with its victim's protections."""
        for attack in self.attacks:
            self.attack(attack.victim, attack.cause, self._defence(attack))

    def attack(self, victim: Seat, cause: Cause, stopped_by: Cause | None = None) -> None:
        """Record an attack's outcome. Unless it was stopped, the victim dies at dawn."""
        self.game.emit_info(Attacked(victim, cause, stopped_by))
        if stopped_by is None:
            self.dying.add(victim)

    def _defence(self, attack: Attack) -> Cause | None:
        victim = attack.victim
        role = self.game.roles[victim]
        if victim in self.kill_proof:
            return self.kill_proof[victim]
        if role.bulletproof:
            return Cause(victim, "immunity")
        if not attack.pierces_protection and self.protections.get(victim):
            return self.protections[victim].pop(0)
        vests = 0 if attack.pierces_vests else role.vests
        if vests and self.game.use_up(victim, VESTS_USED, vests):
            return Cause(victim, "vest")
        return self.full_protections[victim][0] if victim in self.full_protections else None

    def tell(
        self,
        seat: Seat,
        kind: str,
        value: Result = None,
        about: Seat | None = None,
        source: str = "",
    ) -> None:
        """Give a seat a result at dawn, if the seat is then alive."""
        self._told.append(ResultGiven(seat, kind, value, about, source))

    def tell_once(
        self, seat: Seat, kind: str, value: Result = None, about: Seat | None = None
    ) -> None:
        if ResultGiven(seat, kind, value, about) not in self._told:
            self.tell(seat, kind, value, about)

    def dawn(self, cause: Death) -> None:
        """Emit the deaths, and then the results of the living."""
        game = self.game
        dead = sorted(self.dying)
        for seat in dead:
            game.record_death(seat, cause, concealed=seat in self.concealed)
        if len(self._told) > 1:
            # The order of results must not give away the seats of those who caused them.
            self._told.sort(key=lambda told: (told.seat, told.kind, str(told.value)))
        for told in self._told:
            if told.seat not in self.dying:
                game.emit_info(told)
        for seat in self.recruits:
            game.introduce(game.roles[seat].team)
        if dead:
            game.setup.after_deaths(game, dead)
