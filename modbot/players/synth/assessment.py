"""How the table looks from one seat at one turn: whom it wants gone, and whom it needs."""

from functools import cached_property
from random import Random
from statistics import median

from modbot.engine import Effect, Seat
from modbot.players.synth.memory import Memory
from modbot.players.synth.role_facts import readings
from modbot.players.synth.suspicion import Suspicion
from modbot.players.synth.turns import Turn

CAUGHT = 2.5
"""Past this much public suspicion a player is as good as caught."""
TRUSTED = -1.2


class Outlook:
    def __init__(self, memory: Memory, suspicion: Suspicion, seed: str, turn: Turn) -> None:
        self.memory = memory
        self.game = memory.game
        self.seat = memory.seat
        self.suspicion = suspicion
        self.seed = seed
        self.turn = turn

    @cached_property
    def random(self) -> Random:
        game = self.game
        return self.habit(f"{game.phase} {len(game.stages)} {self.turn.number}")

    def habit(self, matter: str) -> Random:
        """Chance that falls the same way whenever this synth asks about this matter."""
        return Random(f"{self.seed} {self.seat} {matter}")

    @cached_property
    def public(self) -> dict[Seat, float]:
        return self.suspicion.public()

    @cached_property
    def private(self) -> dict[Seat, float]:
        return self.suspicion.private()

    @cached_property
    def enmity(self) -> dict[Seat, float]:
        """How much it wants each of the others voted out."""
        memory, hunch = self.memory, self.habit(f"hunch {self.memory.day}")
        wishes = self._schemes() if memory.stance == "scum" else self.private
        enmity = {seat: wishes[seat] + 0.7 * hunch.random() for seat in memory.others}
        if self.grudge in enmity:
            enmity[self.grudge] = max(enmity.values()) + 1
        return enmity

    @property
    def suspect(self) -> Seat:
        return max(self.enmity, key=self.enmity.__getitem__)

    @property
    def grudge(self) -> Seat | None:
        """The player whose lynch wins it the game."""
        return self.game.dealt[self.seat].target if self.memory.role.needs_target else None

    @property
    def wants_the_noose(self) -> bool:
        return self.memory.role.side == "Jester"

    @property
    def cornered(self) -> bool:
        """On trial, named by a result, or near the threshold."""
        game, tally = self.game, self.game.tally
        near = game.stage.voting and tally.weight_on(self.seat) >= max(2, tally.threshold - 2)
        named = any(challenge.kind == "guilty" for challenge in self.memory.challenges)
        return game.accused == self.seat or near or named

    def worth(self, seat: Seat) -> float:
        """How much the town would miss a player, which is also why scum would kill them."""
        claim = self.memory.claims.get(seat)
        powerful = claim and claim.side == self.memory.role_facts.town and readings(claim)
        return 2.5 * bool(powerful) - max(-2, min(2.5, self.public[seat]))

    def vote(self, *, may_hammer: bool) -> Seat | None:
        """A new vote, or None to leave things as they are."""
        tally, enmity = self.game.tally, self.enmity
        pull = 4.5 * self.turn.at / tally.threshold
        support = dict.fromkeys(enmity, 0)
        for voter, candidate in tally.votes.items():
            if voter != self.seat and candidate in support:
                support[candidate] += tally.weights[voter]
        floor = min(TRUSTED, max(enmity.values()))
        appeal = {s: enmity[s] + pull * support[s] for s in enmity if enmity[s] >= floor}
        best, standing = max(appeal, key=appeal.__getitem__), tally.votes.get(self.seat)
        if standing is not None and appeal.get(standing, -99) + 0.4 > appeal[best]:
            return None
        if enmity[best] < CAUGHT and self.random.random() > 0.4 + self.turn.at:
            return None
        # A hidden handicap could make a hammer of the vote before.
        hammers = support[best] + tally.weights[self.seat] + self.memory.role_facts.hated
        return best if may_hammer or hammers < tally.threshold else None

    def condemns(self, accused: Seat) -> bool:
        if accused in self.memory.team:
            return self.memory.stance == "scum" and self.public[accused] > CAUGHT
        if self.memory.stance == "scum":
            return self.public[accused] > TRUSTED or self._is_rival(accused)
        return self.enmity[accused] >= median(self.enmity.values()) - 0.1

    def _schemes(self) -> dict[Seat, float]:
        """Scum go along with the town's mistakes, and give up a partner who is past saving."""
        schemes = dict(self.public)
        for seat in self.memory.others:
            if seat in self.memory.team:
                schemes[seat] -= 1 if schemes[seat] > CAUGHT else 4
            elif self._is_rival(seat):
                schemes[seat] += 2.5
        for (reporter, about), (guilty, _) in self.memory.reports.items():
            if about == self.seat and guilty and reporter in schemes:
                schemes[reporter] += 4
        return schemes

    def _is_rival(self, seat: Seat) -> bool:
        """Other scum, or someone who lived through its attack and so must go by day."""
        memory = self.memory
        attacks = {a.verb for a in memory.role.abilities if a.effect is Effect.KILL}
        survived = any(
            action_name.verb in attacks and seat in action_name.targets
            for action_name in memory.deeds
        )
        return survived or any(f.about == seat and f.weight > CAUGHT for f in memory.findings)
