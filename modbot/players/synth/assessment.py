"""Decides whom a synth wants voted out, and whom it wants kept."""

from collections.abc import Collection
from functools import cached_property
from random import Random
from statistics import median

from modbot.engine import Effect, Role, Seat
from modbot.players.alignment import is_town
from modbot.players.evidence import CONCLUSIVE
from modbot.players.synth.memory import Memory
from modbot.players.synth.role_facts import result_kinds
from modbot.players.synth.suspicion import Suspicion
from modbot.players.synth.turns import HAMMER_REGARDLESS, Turn
from modbot.setups.normal.model import NormalRole

CAUGHT = 2.5
"""With more public suspicion than this, a player is sure to be voted out."""
TRUSTED = -1.2


class Assessment:
    """Rates the other players from one seat, at one turn."""

    def __init__(
        self,
        memory: Memory,
        suspicion: Suspicion,
        seed: str,
        turn: Turn,
        people: Collection[Seat] = (),
    ) -> None:
        self.memory = memory
        self.game = memory.game
        self.seat = memory.seat
        self.suspicion = suspicion
        self.seed = seed
        self.turn = turn
        self._people = people

    @cached_property
    def random(self) -> Random:
        game = self.game
        return self.seeded_random(f"{game.phase} {len(game.stages)} {self.turn.number}")

    def seeded_random(self, topic: str) -> Random:
        """Return a generator that gives this synth the same draws for the same topic."""
        return Random(f"{self.seed} {self.seat} {topic}")

    @cached_property
    def public(self) -> dict[Seat, float]:
        return self.suspicion.public()

    @cached_property
    def private(self) -> dict[Seat, float]:
        return self.suspicion.private()

    @cached_property
    def spared(self) -> set[Seat]:
        """Return the people left alone while they learn a live game, unless they are caught."""
        if self.memory.has_had_a_vote or not self.memory.live:
            return set()
        return {seat for seat in self._people if self.private.get(seat, 0) < CONCLUSIVE}

    @cached_property
    def scores(self) -> dict[Seat, float]:
        """Return how much the synth wants each other player voted out."""
        memory, hunch = self.memory, self.seeded_random(f"hunch {self.memory.day}")
        base = self._scum_scores() if memory.stance == "scum" else self.private
        scores = {seat: base[seat] + 0.7 * hunch.random() for seat in memory.others}
        if self.lynch_target in scores:
            scores[self.lynch_target] = max(scores.values()) + 1
        return {
            seat: min(score, TRUSTED - 1) if seat in self.spared else score
            for seat, score in scores.items()
        }

    @property
    def suspect(self) -> Seat:
        return max(self.scores, key=self.scores.__getitem__)

    @property
    def lynch_target(self) -> Seat | None:
        """Return the player whose lynch wins an Executioner the game."""
        return self.game.dealt[self.seat].target if self.memory.role.needs_target else None

    @property
    def is_jester(self) -> bool:
        return self.memory.role.side == "Jester"

    @property
    def under_pressure(self) -> bool:
        """Return whether the synth is on trial, named by a result, or near the threshold."""
        named = any(challenge.kind == "guilty" for challenge in self.memory.challenges)
        return self.game.accused == self.seat or self.near_the_threshold(self.seat) or named

    def near_the_threshold(self, seat: Seat) -> bool:
        tally = self.game.tally
        return self.game.stage.voting and tally.weight_on(seat) >= max(2, tally.threshold - 2)

    def value_to_town(self, seat: Seat) -> float:
        """Return how much the Town would miss a player, and so how much scum want them dead."""
        claim = self.memory.claims.get(seat)
        claims_power = (
            claim and is_town(claim) and (result_kinds(claim) or _has_a_night_role(claim))
        )
        powerful = claims_power or (
            self.memory.stance == "scum" and seat in self.memory.known_power
        )
        return 2.5 * bool(powerful) - max(-2, min(2.5, self.public[seat]))

    def vote(self, *, may_hammer: bool) -> Seat | None:
        """Return a new vote, or None to keep the present one."""
        tally, scores = self.game.tally, self.scores
        pull = 4.5 * self.turn.at / tally.threshold
        support = dict.fromkeys(scores, 0)
        for voter, candidate in tally.votes.items():
            if voter != self.seat and candidate in support:
                support[candidate] += tally.weights[voter]
        floor = min(TRUSTED, max(scores.values()))
        appeal = {s: scores[s] + pull * support[s] for s in scores if scores[s] >= floor}
        best, standing = max(appeal, key=appeal.__getitem__), tally.votes.get(self.seat)
        if standing is not None and appeal.get(standing, -99) + 0.4 > appeal[best]:
            return None
        if scores[best] < CAUGHT and self.random.random() > 0.4 + self.turn.at:
            return None
        # A secretly Hated player is hammered one vote early.
        hammers = support[best] + tally.weights[self.seat] + self.memory.facts.hated
        if isinstance(self.memory.role, NormalRole) and best not in self.memory.claims:
            # As on MafiaScum, a player gets time to claim before the hammer.
            may_hammer = may_hammer and self.turn.at >= HAMMER_REGARDLESS
        return best if may_hammer or hammers < tally.threshold else None

    def condemns(self, accused: Seat) -> bool:
        """Return whether the synth votes guilty at the player's trial."""
        if accused in self.memory.team:
            return self.memory.stance == "scum" and self.public[accused] > CAUGHT
        if self.memory.stance == "scum":
            return self.public[accused] > TRUSTED or self._is_rival(accused)
        return self.scores[accused] >= median(self.scores.values()) - 0.1

    def _scum_scores(self) -> dict[Seat, float]:
        """Score the players as scum do: follow the Town's mistakes, and bus a caught partner."""
        scores = dict(self.public)
        for seat in self.memory.others:
            if seat in self.memory.team:
                scores[seat] -= 1 if scores[seat] > CAUGHT else 4
            elif self._is_rival(seat):
                scores[seat] += 2.5
        for (reporter, about), (guilty, _) in self.memory.reports.items():
            if about == self.seat and guilty and reporter in scores:
                scores[reporter] += 4
        return scores

    def _is_rival(self, seat: Seat) -> bool:
        """Return whether the player is other scum, or survived the synth's kill."""
        memory = self.memory
        attacks = {a.verb for a in memory.role.abilities if a.effect is Effect.KILL}
        survived = any(
            order.verb in attacks and seat in order.targets for order in memory.past_orders
        )
        return survived or any(f.about == seat and f.odds > CAUGHT for f in memory.findings)


def _has_a_night_role(role: Role) -> bool:
    return bool(role.card.parts and role.abilities)
