"""Defines Synthergy's steps, and the abilities that no other setup has."""

from dataclasses import dataclass

from modbot.engine import Ability, Card, Cause, Effect, Evidence, Game, Investigation, Phase, Seat
from modbot.engine.abilities import Block, Frame, Kill, Protect, ProtectFromAll, Rampage
from modbot.engine.night import Action, Attack, Night, Step

TYPES = {
    "Investigator": "Investigative",
    "Lookout": "Investigative",
    "Marshal": "Investigative",
    "Bodyguard": "Killing",
    "Physician": "Support",
    "Hacker": "Offensive",
    "Assassin": "Killing",
    "Nullifier": "Offensive",
    "Spy": "Investigative",
    "Framer": "Support",
    "Werewolf": "Killing",
    "Alchemist": "Support",
}


def is_full_moon(phase: Phase) -> bool:
    return phase.kind == "night" and phase.number >= 3 and phase.number % 2 == 1


def _resolve_kills(night: Night) -> None:
    """Pair attacks with Bodyguards in seat order. Their counterattacks cannot be guarded."""
    guards = night.performed(Guard)
    unguarded, trades = [], []
    for attack in night.attacks:
        guard = next((guard for guard in guards if guard.target == attack.victim), None)
        if guard is None:
            unguarded.append(attack)
            continue
        guards.remove(guard)
        night.attack(attack.victim, attack.cause, guard.cause)
        attacker = attack.cause.seat
        if not (night.game.roles[attacker].bulletproof or attacker in night.full_protections):
            trades.append(Attack(attacker, Cause(guard.actor, "counterattack")))
            trades.append(Attack(guard.actor, Cause(attacker, "parting blow")))
    night.attacks = unguarded + trades
    night.resolve_attacks()


STEPS = HACKING, FRAMING, HEALING, GUARDING, ATTACKING, INVESTIGATING = (
    Step("Hack and nullify"),
    Step("Frame"),
    Step("Heal"),
    Step("Guard"),
    Step("Attack", then=_resolve_kills),
    Step("Investigate"),
)

TYPE = Investigation(
    "type",
    lambda night, _, target: TYPES[night.appears_as(target).role],
    {"Killing": Evidence(2.2), "Investigative": Evidence(-1)},
)
ALIGNMENT = Investigation(
    "alignment",
    lambda night, _, x: "Discord" if night.appears_as(x).alignment == "Discord" else "not Discord",
    {"Discord": Evidence(5, "scum"), "not Discord": Evidence(-3, "town")},
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Guard(Protect):
    """Takes one attack in the target's place, and strikes back."""

    def act(self, night: Night, action: Action) -> None:
        """Do nothing now: the attack step looks for the guards."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Nullify(Block):
    """Blocks every Harmony player who visits the target."""

    def act(self, night: Night, action: Action) -> None:
        for other in night.actions:
            if other.targets == action.targets and night.game.roles[other.actor].side == "Harmony":
                night.block(other.actor, action.cause)


@dataclass(frozen=True, kw_only=True, eq=False)
class RandomFrame(Frame):
    """Frames the target as a random Discord role."""

    def shown(self, night: Night, action: Action) -> Card:
        roles = [card.role for card in night.game.setup.roles if card.alignment == "Discord"]
        return Card("Discord", night.game.draw(roles, f"frame on seat {action.target + 1}"))


@dataclass(frozen=True, kw_only=True, eq=False)
class Maul(Rampage):
    """Attacks the target and their visitors, on a full moon."""

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        return None if is_full_moon(game.phase) else "the moon is not full"


@dataclass(frozen=True, kw_only=True, eq=False)
class Poison(Kill):
    """Attacks the target, on a full moon."""

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        return None if is_full_moon(game.phase) else "the moon is not full"


@dataclass(frozen=True, kw_only=True, eq=False)
class Tonic(ProtectFromAll):
    """Stops every attack on the target, except on a full moon."""

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        return "the moon is full" if is_full_moon(game.phase) else None


@dataclass(frozen=True, kw_only=True, eq=False)
class Judge(Ability):
    """Casts a public verdict at a trial."""

    effect: Effect = Effect.CHOOSE
    action_name: str = "judgement"
    pattern: str = ""
    when: str = "judgement"
    public: bool = True

    def why_unusable(self, game: Game, actor: Seat) -> str | None:
        return "the accused has no vote" if actor == game.accused else None
