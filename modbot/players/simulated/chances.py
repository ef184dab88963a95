"""Defines the settings of simulated play."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Chances:
    """Holds the Smart chances, in percent. The defaults are Base mode."""

    lynch_scum: float = 0
    kill_power: float = 0
    doctor_self: float = 0
    doctor_power: float = 0
    vigilante_scum: float = 0
    cop_scum: float = 0
    jailor_scum: float = 0
    jailor_power: float = 0
    watcher_scum: float = 0
    watcher_power: float = 0
    roleblocker_power: float = 0
    prefer_self: bool = False
    known_town_weight: float = 1.5
    """How much likelier a faction is to kill a known Town player than another. In both modes."""
