"""Defines Random Any's steps, and the abilities that no other setup has."""

from collections.abc import Callable
from dataclasses import dataclass

from modbot.engine import (
    WILL,
    Ability,
    Announced,
    Became,
    Card,
    Cause,
    Effect,
    Evidence,
    Game,
    Investigation,
    Order,
    Seat,
    Weighted,
)
from modbot.engine.abilities import Evade, ProtectFromAll
from modbot.engine.night import Action, Attack, Night, Step, in_seat_order, unblocked_first

SUIT = "suit"
ACT = "act"
DOUSED = "doused"
CHARGED = "charged"
REVEALED = "revealed"


def _shoot_visitors(night: Night) -> None:
    """Attack each Veteran's visitors, who are known only once the blocks are in."""
    for alert in night.performed(Evade):
        if alert.actor in night.untargetable:
            night.attacks += [Attack(v.actor, alert.cause) for v in night.visits_to(alert.actor)]


def _douses_first(night: Night, actions: list[Action], step: Step) -> None:
    in_seat_order(night, sorted(actions, key=lambda action: not action.targets), step)


def _discharge(night: Night) -> None:
    charged = night.game.marked(CHARGED)
    shocks: dict[Seat, Seat] = {}
    for host in charged:
        for visit in night.visits_to(host):
            if visit.actor in charged and visit.actor != host:
                shocks.setdefault(host, visit.actor)
                shocks.setdefault(visit.actor, host)
    for victim in sorted(shocks):
        night.attacks.append(Attack(victim, Cause(shocks[victim], "electric charge")))
        night.game.mark(victim, CHARGED, None)


STEPS = (
    ALERTING := Step("Alert"),
    VESTING := Step("Manual vest"),
    CONTROLLING := Step("Control"),
    BLOCKING := Step("Block", unblocked_first, then=_shoot_visitors),
    TAILORING := Step("Tailor"),
    ACTING := Step("Actress"),
    RAMPAGING := Step("Spree"),
    BURNING := Step("Douse and burn", _douses_first),
    CHARGING := Step("Charge", then=_discharge),
    KILLING := Step("Serial Killer, family and Vigilante kills"),
    HEALING := Step("Heal", then=Night.resolve_attacks),
    CLEANING := Step("Clean"),
    FRAMING := Step("Frame"),
    VISITING := Step("Plain visits"),
    CULT_RECRUITING := Step("Cult recruit"),
    MASON_RECRUITING := Step("Mason recruit"),
    INVESTIGATING := Step("Investigate"),
)

ALIGNMENT = Investigation(
    "alignment",
    lambda night, _, target: night.appears_as(target).alignment,
    {
        "Town": Evidence(-4, "town"),
        "Neutral": Evidence(2, "claim"),
        **dict.fromkeys(("Mafia", "Triad", "Terrorist"), Evidence(5, "scum")),
    },
)

VISIT = Ability(
    verb="VISIT",
    action_name="visit",
    effect=Effect.VISIT,
    step=VISITING,
    optional=True,
    text="Visit a player, to no effect of your own.",
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Control(Ability):
    """Sends one player's action to another player, or makes them visit that player."""

    effect: Effect = Effect.REDIRECT

    def why_bad_target(self, game: Game, actor: Seat, targets: tuple[Seat, ...]) -> str | None:
        return super().why_bad_target(game, actor, targets[:1])

    def act(self, night: Night, action: Action) -> None:
        puppet, destination = action.order.targets
        if night.game.card(puppet).role == "Witch":
            action.stopped_by = Cause(puppet, "immunity")
            return
        action.stopped_by = night.earlier_duplicate(action)
        if action.stopped_by:
            return
        visit = next((a for a in night.actions if a.actor == puppet and a.targets), None)
        if visit is None:
            visit = Action(puppet, VISIT, Order(VISIT.verb))
            night.add(visit)
        visit.targets, visit.moved = (destination,), action.cause


@dataclass(frozen=True, kw_only=True, eq=False)
class Tailor(Ability):
    """Chooses the card that the target will flip as."""

    effect: Effect = Effect.DISGUISE

    def act(self, night: Night, action: Action) -> None:
        action.stopped_by = night.earlier_duplicate(action)
        if action.stopped_by is None:
            night.game.mark(action.target, SUIT, action.order.card)


@dataclass(frozen=True, kw_only=True, eq=False)
class Impersonate(Ability):
    """Makes the actor flip as the target's card."""

    effect: Effect = Effect.DISGUISE

    def act(self, night: Night, action: Action) -> None:
        night.game.mark(action.actor, ACT, night.game.card(action.target))


@dataclass(frozen=True, kw_only=True, eq=False)
class Clean(Ability):
    """Conceals the target's flip and will if they die tonight."""

    effect: Effect = Effect.DISGUISE

    def act(self, night: Night, action: Action) -> None:
        night.concealed.add(action.target)


@dataclass(frozen=True, kw_only=True, eq=False)
class Prime(Ability):
    """Marks the target for a later kill, as a douse does."""

    effect: Effect = Effect.PRIME
    mark: str

    def act(self, night: Night, action: Action) -> None:
        night.game.mark(action.target, self.mark)


@dataclass(frozen=True, kw_only=True, eq=False)
class Burn(Ability):
    """Attacks every doused player."""

    effect: Effect = Effect.KILL

    def act(self, night: Night, action: Action) -> None:
        for victim in sorted(night.game.marked(DOUSED).keys() & night.game.living):
            night.attacks.append(Attack(victim, action.cause))
            night.game.mark(victim, DOUSED, None)


@dataclass(frozen=True, kw_only=True, eq=False)
class Heal(ProtectFromAll):
    """Stops every attack on the target, and tells the actor if there was one."""

    def act(self, night: Night, action: Action) -> None:
        if action.target in night.game.marked(REVEALED):
            action.stopped_by = Cause(action.target, "reveal")
            return
        super().act(night, action)
        if any(attack.victim == action.target for attack in night.attacks):
            night.tell(action.actor, "saved", "attack", action.order.targets[0])


@dataclass(frozen=True, kw_only=True, eq=False)
class Recruit(Ability):
    """Converts the target to the actor's team, if their card allows it."""

    effect: Effect = Effect.CONVERT
    verb: str = "RECRUIT"
    action_name: str = "recruit"
    aliases: tuple[str, ...] = ("CONVERT",)
    team: bool = True
    delegable: bool = True
    card: Card
    takes: Callable[[Card], bool]

    def act(self, night: Night, action: Action) -> None:
        game, target = night.game, action.target
        if not self.takes(game.card(target)):
            action.stopped_by = Cause(target, "role")
        elif target in game.marked(REVEALED):
            action.stopped_by = Cause(target, "reveal")
        elif heals := [heal for heal in night.performed(Heal) if heal.target == target]:
            action.stopped_by = heals[0].cause
            for heal in heals:
                night.tell_once(heal.actor, "saved", "conversion", heal.order.targets[0])
        elif target in night.dying:
            action.stopped_by = Cause(target, "death")
        else:
            game.emit(Became(target, self.card, converted=True))
            night.tell(target, "became", str(self.card))
            night.recruits.append(target)


@dataclass(frozen=True, kw_only=True, eq=False)
class Reveal(Ability):
    """Reveals the Mayor, who then holds more votes."""

    effect: Effect = Effect.CHOOSE
    votes: int

    def use(self, game: Game, actor: Seat, order: Order) -> None:
        game.emit(Announced("reveal", actor))
        game.mark(actor, REVEALED)
        game.emit(Weighted(actor, self.votes))


@dataclass(frozen=True, kw_only=True, eq=False)
class Will(Ability):
    """Sets the text that is posted when the actor dies."""

    effect: Effect = Effect.SPEAK

    def use(self, game: Game, actor: Seat, order: Order) -> None:
        game.mark(actor, WILL, order.text, to=(actor,))
