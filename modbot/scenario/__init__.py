"""Plays a written list of orders through the engine and the order parser, with no forum."""

from modbot.scenario.file import Scenario, load_scenario, read_scenario
from modbot.scenario.play import Playthrough

__all__ = ["Playthrough", "Scenario", "load_scenario", "read_scenario"]
