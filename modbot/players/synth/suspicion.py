"""Scores how likely each player is to be scum, in log odds."""

from collections import defaultdict
from typing import NamedTuple

from modbot.engine import Announced, Died, Event, Role, Seat, StageBegan
from modbot.players.alignment import is_scum
from modbot.players.evidence import ANNOUNCED, CONCLUSIVE
from modbot.players.synth.memory import Memory
from modbot.players.synth.post_parser import ParsedPost
from modbot.players.synth.role_facts import base_roles, result_kinds

WEIGHTS = {
    # From how a player treated someone who has since flipped.
    "helped lynch town": 0.35,
    "hammered town": 0.4,
    "spared town": -0.5,
    "helped lynch scum": -0.7,
    "spared scum": 1.3,
    "stayed off scum": 0.5,
    "voted scum": -0.5,
    "pushed by scum": -0.6,
    "vouched for by scum": 0.3,
    "suspected by victim": 0.3,
    "false result": 3.5,
    "mistaken result": 0.8,
    "true result": -3.0,
    # From talk.
    "impossible claim": 3.5,
    "unlisted claim": 3.5,
    "counterclaimed": 1.2,
    "changed claim": 2.0,
    "confessed": 4.0,
    "silent": 0.3,
    "revealed": -9.0,
    "exposed": 9.0,
}
REPORTED = {True: 3.5, False: -2.0}
ACCUSED = 0.08
GAVE_A_RESULT = -0.7
"""Few scum risk a result that a flip can prove false."""
UNDISPUTED_CLAIM = {1: -2.0, 2: -1.0}
"""By the day. Early on, a Town leaves a claimed power role alive to prove itself."""
_DISPUTES = ("counterclaimed", "impossible claim", "unlisted claim", "changed claim", "confessed")


class Clue(NamedTuple):
    """Holds one public reason to suspect or trust a player."""

    kind: str
    weight: float
    day: int
    other: Seat | None = None
    """The other player in it."""


class Suspicion:
    """Collects clues about each player. It must get each event and post before `Memory` does."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._clues: dict[Seat, list[Clue]] = defaultdict(list)
        self._sums: dict[Seat, float] = defaultdict(float)

    def public(self) -> dict[Seat, float]:
        """Return each living player's score from public clues alone."""
        return self._weigh(self._sums)

    def private(self) -> dict[Seat, float]:
        """Return the scores with the seat's own results, teammates and alignment added."""
        memory = self._memory
        sums = defaultdict(float, self._sums)
        for finding in memory.findings:
            sums[finding.about] += finding.odds
        for (reporter, about), (guilty, _) in memory.reports.items():
            if about == memory.seat and guilty and memory.stance == "town":
                sums[reporter] += self._lie(reporter)
        for (speaker, about), odds in memory.hearsay.items():
            sums[about] += odds * (sums[speaker] < CONCLUSIVE)
        for seat in self.impostors():
            sums[seat] += WEIGHTS["impossible claim"]
        for mate in memory.team:
            sums[mate] = -9
        return self._weigh(sums, ignoring=memory.seat)

    def impostors(self) -> list[Seat]:
        """Return the players whose claims cannot be true beside this seat's own card."""
        memory = self._memory
        partners = {finding.about for finding in memory.findings if finding.kind == "mason"}
        known = [str(memory.role.card)] * (1 + len(partners))
        return [
            seat
            for seat, claim in memory.claims.items()
            if seat not in (memory.seat, *partners) and memory.facts.rules_out(claim, known)
            if not memory.facts.rules_out(claim, ())
        ]

    def clues(self, seat: Seat) -> list[Clue]:
        """Return the public clues about a player, reported results included."""
        reports = [
            Clue("reported" if guilty else "cleared", REPORTED[guilty] * credit, day, by)
            for (by, about), (guilty, day) in self._memory.reports.items()
            if about == seat and (credit := self._credit(by, seat, self._sums)) > 0
        ]
        return [*self._clues[seat], *reports]

    def see(self, event: Event) -> None:
        """Collect the clues in an event."""
        memory = self._memory
        match event:
            case Died(flip=str(flip)):
                if (stance := memory.facts.stance_of_flip(flip)) != "harmless":
                    self._learn_from_flip(event, scum=stance == "scum")
            case Announced(kind, int(seat)) if kind in ANNOUNCED:
                self._add(seat, "exposed" if ANNOUNCED[kind].odds > 0 else "revealed")
            case StageBegan(phase) if (
                phase.kind == "night" and memory.is_a_voting_day and not memory.live
            ):
                for seat in memory.game.living:
                    if memory.last_spoke.get(seat, 0) < phase.number:
                        self._add(seat, "silent")

    def hear(self, post: ParsedPost) -> None:
        """Collect the clues in a post."""
        memory, speaker = self._memory, post.seat
        for remark in post.remarks:
            if remark.kind == "claim":
                self._test_claim(speaker, remark.role)
            elif remark.kind == "accuse" and (speaker, remark.about) not in memory.opinions:
                self._sums[remark.about] += ACCUSED

    def _weigh(self, sums: dict[Seat, float], ignoring: Seat | None = None) -> dict[Seat, float]:
        scores = {seat: sums[seat] for seat in self._memory.game.living}
        for (reporter, about), (guilty, _) in self._memory.reports.items():
            if about in scores and reporter != ignoring:
                scores[about] += REPORTED[guilty] * self._credit(reporter, about, sums)
        for reporter in scores.keys() & {reporter for reporter, _ in self._memory.reports}:
            scores[reporter] += GAVE_A_RESULT
        for seat, role in self._normal_claims():
            disputed = sums[seat] > CONCLUSIVE or any(
                c.kind in _DISPUTES for c in self._clues[seat]
            )
            if (role.abilities or "Mason" in base_roles(role)) and not disputed:
                scores[seat] += UNDISPUTED_CLAIM.get(self._memory.day, 0)
        return scores

    def _credit(self, reporter: Seat, about: Seat, sums: dict[Seat, float]) -> float:
        if about in self._memory.early_millers:
            return 0
        death = self._memory.deaths.get(reporter)
        if death and death.stance:
            return 1.3 if death.stance == "town" else -0.3
        credit = max(0, min(1.2, 0.9 - sums[reporter] / 4))
        # Of two who name each other, the second had the better reason to lie.
        return credit / 3 if (reporter, about) in self._memory.counterclaims else credit

    def _lie(self, reporter: Seat) -> float:
        return WEIGHTS[self._wrong_result(reporter)]

    def _wrong_result(self, reporter: Seat) -> str:
        """Return the clue for a wrong result. A wrong alignment is rarely an honest mistake."""
        claim = self._memory.claims.get(reporter)
        exact = claim is None or "alignment" in result_kinds(claim)
        return "false result" if exact else "mistaken result"

    def _test_claim(self, speaker: Seat, name: str) -> None:
        memory, facts = self._memory, self._memory.facts
        role, earlier = facts.claimed(name), memory.claims.get(speaker)
        # To add a modifier or a second role to a claim is not to change it.
        if role is None or (earlier and base_roles(earlier) <= base_roles(role)):
            return
        if is_scum(role):
            self._add(speaker, "confessed")
        elif facts.rules_out(role, memory.flips):
            self._add(speaker, "impossible claim" if role.unique else "unlisted claim")
        elif earlier:
            self._add(speaker, "changed claim")
        else:
            for rival, claim in self._normal_claims():
                if role.card.parts and facts.rules_out(role, [*memory.flips, str(claim.card)]):
                    self._add(speaker, "counterclaimed", rival)
                    self._add(rival, "counterclaimed", speaker)

    def _test_claims_against(self, death: Died) -> None:
        """Find the earlier claims that no row of an open setup's table has room for any longer."""
        facts, flips = self._memory.facts, self._memory.flips
        for seat, claim in self._normal_claims():
            fitted = seat != death.seat and not facts.rules_out(claim, flips)
            if fitted and facts.rules_out(claim, [*flips, death.flip or ""]):
                self._add(seat, "unlisted claim")

    def _normal_claims(self) -> list[tuple[Seat, Role]]:
        claims, living = self._memory.claims, self._memory.game.living
        return [(seat, role) for seat, role in claims.items() if role.card.parts and seat in living]

    def _learn_from_flip(self, death: Died, *, scum: bool) -> None:
        memory, dead = self._memory, death.seat
        if death.cause == "lynch":
            self._learn_from_wagon(dead, scum=scum)
        self._test_claims_against(death)
        flipped = memory.facts.flipped(death.flip or "")
        miller = flipped is not None and "Miller" in base_roles(flipped)
        for (reporter, about), (guilty, _) in memory.reports.items():
            if about == dead and guilty and not miller:
                self._add(reporter, "true result" if scum else self._wrong_result(reporter), dead)
        for voter, candidate in memory.past_votes if scum else ():
            if dead in (voter, candidate):
                kind = "pushed by scum" if voter == dead else "voted scum"
                self._add(candidate if voter == dead else voter, kind, dead)
        for (speaker, about), (kind, _) in memory.opinions.items():
            if speaker == dead and scum and kind == "trust":
                self._add(about, "vouched for by scum", dead)
            elif speaker == dead and not scum and kind == "accuse" and death.cause == "night":
                self._add(about, "suspected by victim", dead)

    def _learn_from_wagon(self, dead: Seat, *, scum: bool) -> None:
        game = self._memory.game
        verdicts = {sent.seat: sent.order.verb for sent in game.orders.values() if not sent.team}
        wagon = game.tally.wagons().get(dead, [])
        for seat in game.living:
            if seat in wagon[-1:] and not scum:
                self._add(seat, "hammered town", dead)
            elif seat in wagon or verdicts.get(seat) == "GUILTY":
                self._add(seat, "helped lynch scum" if scum else "helped lynch town", dead)
            elif verdicts.get(seat) == "INNOCENT":
                self._add(seat, "spared scum" if scum else "spared town", dead)
            elif scum:
                self._add(seat, "stayed off scum", dead)

    def _add(self, seat: Seat, kind: str, other: Seat | None = None) -> None:
        self._clues[seat].append(Clue(kind, WEIGHTS[kind], self._memory.day, other))
        self._sums[seat] += WEIGHTS[kind]
