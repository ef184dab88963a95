"""Records what one seat has seen and read."""

from typing import NamedTuple

from modbot.engine import NO_LYNCH, Event, Game, KeyedRng, Order, Phase, Role, Seat, Setup
from modbot.engine import events as ev
from modbot.players.synth.findings import Finding, findings_in, quiet_night
from modbot.players.synth.post_parser import ParsedPost, Remark
from modbot.players.synth.role_facts import Stance, role_facts_of

NEWS = (ev.Announced, ev.Died, ev.TeamMet, ev.ResultGiven)


class Death(NamedTuple):
    """Records a death, and the side that its flip showed."""

    event: ev.Died
    phase: Phase
    stance: Stance | None
    """None if the player did not flip."""


class Challenge(NamedTuple):
    """Records a vote, accusation or question that this seat has yet to answer."""

    by: Seat
    kind: str


class Memory:
    """Holds all that one seat knows. Only `see` and `hear` change it."""

    def __init__(self, setup: Setup, seat: Seat) -> None:
        self.seat = seat
        self.facts = role_facts_of(setup)
        self.game = Game(setup, KeyedRng(""))
        self.deaths: dict[Seat, Death] = {}
        self.news: list[tuple[Phase, Event]] = []
        self.findings: list[Finding] = []
        self.past_orders: list[Order] = []
        """The seat's and its team's orders of earlier nights."""
        self.claims: dict[Seat, Role] = {}
        self.reports: dict[tuple[Seat, Seat], tuple[bool, int]] = {}
        """Maps a reporter and their subject to whether the result was guilty, and its day."""
        self.counterclaims: set[tuple[Seat, Seat]] = set()
        """The reports whose subject had already reported the reporter as guilty."""
        self.past_votes: dict[tuple[Seat, Seat], int] = {}
        """Maps a voter and their candidate to the last day of such a vote."""
        self.opinions: dict[tuple[Seat, Seat], tuple[str, int]] = {}
        """Maps a speaker and their subject to "accuse" or "trust", and the day it was said."""
        self.last_spoke: dict[Seat, int] = {}
        self.challenges: list[Challenge] = []
        self.posts_this_stage = 0
        self.settled_by_team: set[str] = set()
        """The team actions that somebody has ordered tonight, even if they then withdrew them."""
        self._unread: list[ev.ResultGiven] = []

    @property
    def role(self) -> Role:
        return self.game.roles[self.seat]

    @property
    def stance(self) -> Stance:
        return self.facts.stance(self.role)

    @property
    def day(self) -> int:
        return self.game.phase.number

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.game.living if seat != self.seat]

    @property
    def team(self) -> tuple[Seat, ...]:
        """Return the living members of the seat's team, or the seat alone."""
        return self.game.team(self.role.team) if self.role.team else (self.seat,)

    def died_in(self, phase: Phase) -> list[Death]:
        return [death for death in self.deaths.values() if death.phase == phase]

    def see(self, event: Event) -> None:
        """Record an event that the seat may see."""
        game = self.game
        if isinstance(event, NEWS):
            self.news.append((game.phase, event))
        match event:
            case ev.Voted(voter, int(candidate)) if candidate != NO_LYNCH:
                if candidate == self.seat != voter and (voter, candidate) not in self.past_votes:
                    self.challenges.append(Challenge(voter, "vote"))
                self.past_votes[voter, candidate] = self.day
            case ev.StageBegan(phase):
                self._end_stage(phase)
            case ev.Died(seat, flip):
                stance = self.facts.stance_of_flip(flip) if flip else None
                self.deaths[seat] = Death(event, game.phase, stance)
            case ev.ResultGiven():
                self._unread.append(event)
                if game.phase.kind == "day":
                    self._read_results()
            case ev.Ordered(order=order, team=team) if team:
                self.settled_by_team.add(order.verb)
            case ev.Lapsed(order=order):
                self.settled_by_team.discard(order.verb)
        game.apply(event)

    def hear(self, post: ParsedPost) -> None:
        """Record a post."""
        self.last_spoke[post.seat] = self.day
        if post.seat == self.seat:
            self.posts_this_stage += 1
            self.challenges = []
        for remark in post.remarks:
            self._record(post.seat, remark)

    def _record(self, speaker: Seat, remark: Remark) -> None:
        pair = speaker, remark.about
        match remark.kind:
            case "claim":
                self.claims[speaker] = self.facts.named[remark.role.casefold()]
            case "guilty" | "clear":
                if pair not in self.reports and self.reports.get(pair[::-1], (False,))[0]:
                    self.counterclaims.add(pair)
                self.reports[pair] = remark.kind == "guilty", self.day
            case "accuse" | "trust":
                self.opinions[pair] = remark.kind, self.day
        if remark.about == self.seat and remark.kind in ("guilty", "accuse", "ask"):
            self.challenges.append(Challenge(speaker, remark.kind))

    def _end_stage(self, following: Phase) -> None:
        game = self.game
        if game.phase.kind == "night":
            self.past_orders += game.standing(self.seat)
            self._read_results()
            if not self.died_in(game.phase):
                self.findings += quiet_night(self.role, game.standing(self.seat), game.phase)
        if following != game.phase:
            self.challenges = []
        self.posts_this_stage = 0
        self.settled_by_team = set()

    def _read_results(self) -> None:
        """Turn new results into findings. Night results wait for dawn, to be read with deaths."""
        phase = self.game.phase
        dead = [death.event.seat for death in self.died_in(phase)]
        for result in self._unread:
            found = findings_in(result, phase, dead, self.facts)
            self.findings += (finding for finding in found if finding.about != self.seat)
        self._unread = []
