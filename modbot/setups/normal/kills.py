"""Decides whom the night's kills kill: step 4 of Natural Action Resolution."""

from __future__ import annotations

from typing import TYPE_CHECKING

from modbot.engine import Cause, Seat
from modbot.setups.normal.model import FACTIONAL, NormalAction

if TYPE_CHECKING:
    from modbot.setups.normal.night import NormalNight

TAKEN_KILL = "kill taken for another"


class Kills:
    """Holds the kills and the protections that succeeded, each list in seat order."""

    def __init__(self, night: NormalNight) -> None:
        self._night = night
        self.attempts: list[NormalAction] = []
        self.shields: list[NormalAction] = []
        self.hiders: list[NormalAction] = []
        self.jails: list[NormalAction] = []
        self.heals: list[NormalAction] = []
        self.bodyguards: list[NormalAction] = []
        self.factional_victims: set[Seat] = set()

    def resolve(self) -> None:
        """Record each kill's outcome on the night."""
        night, left = self._night, []
        for kill in sorted(self.attempts, key=lambda kill: kill.ability.key != FACTIONAL):
            if saved := night.kill_proof.get(kill.target):
                night.attack(kill.target, kill.cause, saved)
            elif kill.ability.strongman or night.by_day:
                self._land(kill, kill.target, kill.cause)
            else:
                left.append(kill)
        for shield in self.shields:
            self._take(shield, [kill for kill in left if kill.actor == shield.target], left)
        for hider in self.hiders:
            self._cancel(hider, [kill for kill in left if kill.target == hider.actor], left)
        for jail in self.jails:
            self._cancel(jail, self._on_charge(jail, left), left)
        for heal in sorted(self.heals, key=lambda heal: not heal.ability.personal):
            self._cancel(heal, self._on_charge(heal, left)[:1], left)
        for bodyguard in self.bodyguards:
            self._take(bodyguard, self._on_charge(bodyguard, left), left)
        for kill in left:
            self._land(kill, kill.target, kill.cause, night.absorb(kill.target))

    def _on_charge(self, protection: NormalAction, left: list[NormalAction]) -> list[NormalAction]:
        """Return the kills on a protection's target that the protection may meet."""
        target = protection.target
        kills = [kill for kill in left if kill.target == target and protection.affects(kill)]
        if kills and self._night.passive(target, "Macho"):
            self._night.explain(target, "macho")
            return []
        return kills

    def _cancel(
        self, protection: NormalAction, kills: list[NormalAction], left: list[NormalAction]
    ) -> None:
        for kill in filter(protection.affects, kills):
            left.remove(kill)
            self._night.attack(kill.target, kill.cause, protection.cause)

    def _take(
        self, taker: NormalAction, kills: list[NormalAction], left: list[NormalAction]
    ) -> None:
        """Move the first of the kills to a Bodyguard or Shield, whom only a vest saves."""
        if kill := next(filter(taker.affects, kills), None):
            self._cancel(taker, [kill], left)
            saved = self._night.kill_proof.get(taker.actor) or self._night.absorb(taker.actor)
            self._land(kill, taker.actor, Cause(kill.actor, TAKEN_KILL), saved)

    def _land(
        self, kill: NormalAction, victim: Seat, cause: Cause, saved: Cause | None = None
    ) -> None:
        self._night.attack(victim, cause, saved)
        if saved is None and kill.ability.key == FACTIONAL:
            self.factional_victims.add(victim)
