"""Makes random draws. Each draw names its purpose, so that it can be checked from the seed."""

import hmac
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from modbot.engine.types import PREGAME, Phase

T = TypeVar("T")


class Rng(ABC):
    """Supplies a game's random draws."""

    @abstractmethod
    def below(self, bound: int, purpose: str, phase: Phase = PREGAME) -> int:
        """Draw evenly from 0 to `bound` - 1. No two draws of a phase may share a purpose."""

    def pick(self, among: Sequence[T], purpose: str, phase: Phase = PREGAME) -> T:
        return among[self.below(len(among), purpose, phase)]

    def shuffled(self, items: Iterable[T], purpose: str) -> list[T]:
        rest = list(items)
        return [rest.pop(self.below(len(rest), f"{purpose} {n}")) for n in range(len(rest))]


class KeyedRng(Rng):
    """Draws HMAC-SHA256(seed, "phase/purpose") modulo the bound, which anyone can check."""

    def __init__(self, seed: str) -> None:
        self._key = seed.encode()

    def below(self, bound: int, purpose: str, phase: Phase = PREGAME) -> int:
        digest = hmac.digest(self._key, f"{phase}/{purpose}".encode(), "sha256")
        return int.from_bytes(digest, "big") % bound


class FastRng(Rng):
    """Draws quickly for simulated games, which nobody needs to check."""

    def __init__(self, random: Random) -> None:
        self._random = random.random

    def below(self, bound: int, purpose: str, phase: Phase = PREGAME) -> int:
        return int(self._random() * bound)

    def shuffled(self, items: Iterable[T], purpose: str) -> list[T]:
        random = self._random
        return sorted(items, key=lambda _: random())
