"""Records what one seat has seen and read."""

from collections.abc import Iterable
from typing import NamedTuple

from modbot.engine import (
    NO_LYNCH,
    Ability,
    Effect,
    Event,
    Game,
    KeyedRng,
    Order,
    Phase,
    Role,
    Seat,
    Setup,
)
from modbot.engine import events as ev
from modbot.players import evidence
from modbot.players.abilities import parts_of
from modbot.players.alignment import Stance, stance_of
from modbot.players.evidence import Finding
from modbot.players.synth.post_parser import ParsedPost, Remark
from modbot.players.synth.role_facts import base_roles, role_facts_of

NEWS = (ev.Announced, ev.ChatJoined, ev.Died, ev.TeamMet, ev.ResultGiven)
IN_A_CHAT = {"guilty": 1.9, "clear": -1.5, "accuse": 0.3, "trust": -0.3}
"""The odds of each remark from a Neighbor. They stay below those that a synth passes on."""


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
    """Holds all that one seat knows. Only `see` and the `hear` methods change it."""

    def __init__(self, setup: Setup, seat: Seat, *, live: bool = False) -> None:
        self.seat = seat
        self.live = live
        """The game is so quick that a silent player may just be reading."""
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
        self.defended = False
        """The player on trial has posted since the trial began."""
        self.has_had_a_vote = False
        """A day with a vote in it has ended."""
        self.settled_by_team: set[str] = set()
        """The team actions that somebody has ordered tonight, even if they then withdrew them."""
        self.proposals: dict[Seat, int] = {}
        """Ranks the players whom teammates want killed (above 0) or spared in the coming night."""
        self.hearsay: dict[tuple[Seat, Seat], float] = {}
        """Maps a speaker in a chat and their subject to the odds of what was said."""
        self.known_power: set[Seat] = set()
        """The players who are power roles, by a result or by their own word in a chat."""
        self.early_millers: set[Seat] = set()
        """The players who claimed Miller on day 1, before any Cop could have checked them."""
        self._traitors_team: tuple[Seat, ...] = ()
        self._unread: list[ev.ResultGiven] = []

    @property
    def role(self) -> Role:
        return self.game.roles[self.seat]

    @property
    def stance(self) -> Stance:
        return stance_of(self.role)

    @property
    def day(self) -> int:
        return self.game.phase.number

    @property
    def is_a_voting_day(self) -> bool:
        return self.game.phase.kind == "day" and self.game.stage.name != "greetings"

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.game.living if seat != self.seat]

    @property
    def team(self) -> tuple[Seat, ...]:
        """Return the living players whom the seat knows to be on its team, itself included."""
        if self.role.team:
            return self.game.team(self.role.team)
        return (self.seat, *(seat for seat in self._traitors_team if seat in self.game.living))

    @property
    def flips(self) -> list[str]:
        return [death.event.flip for death in self.deaths.values() if death.event.flip]

    def is_surely_town(self, seat: Seat) -> bool:
        return any(f.about == seat and f.evidence == evidence.SURELY_TOWN for f in self.findings)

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
            case ev.ChatJoined():
                self._add(evidence.from_chat(event))
            case ev.ResultGiven(kind="teammates", value=tuple(seats)):
                self._traitors_team = tuple(seat for seat in seats if isinstance(seat, int))
            case ev.ResultGiven():
                self._unread.append(event)
                if game.phase.kind == "day":
                    self._read_results()
            case ev.Ordered(order=order, team=team, key=key) if team:
                self.settled_by_team.add(key or order.verb)
            case ev.Lapsed(order=order, key=key):
                self.settled_by_team.discard(key or order.verb)
        game.apply(event)

    def hear(self, post: ParsedPost) -> None:
        """Record a post."""
        self.last_spoke[post.seat] = self.day
        self.defended |= post.seat == self.game.accused
        if post.seat == self.seat:
            self.posts_this_stage += 1
            self.challenges = []
        for remark in post.remarks:
            self._record(post.seat, remark)

    def hear_in_chat(self, post: ParsedPost) -> None:
        """Record a chat message. A Mason's word counts for more than a Neighbor's."""
        trust = 2.5 if self.is_surely_town(post.seat) else 1
        for remark in post.remarks if post.seat != self.seat else ():
            if remark.kind in IN_A_CHAT:
                self.hearsay[post.seat, remark.about] = trust * IN_A_CHAT[remark.kind]
            elif remark.kind in ("kill", "spare"):
                latest = max([0, *self.proposals.values()]) + 1
                self.proposals[remark.about] = latest if remark.kind == "kill" else -1
            elif (role := self.facts.claimed(remark.role)) and role.abilities:
                self.known_power.add(post.seat)

    def _record(self, speaker: Seat, remark: Remark) -> None:
        pair = speaker, remark.about
        match remark.kind:
            case "claim" if role := self.facts.claimed(remark.role):
                self.claims[speaker] = role
                if self.day == 1 and "Miller" in base_roles(role):
                    self.early_millers.add(speaker)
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
            self._read_actions()
            self.proposals = {}
        if following != game.phase:
            self.challenges = []
            self.has_had_a_vote |= self.is_a_voting_day
        self.defended &= game.accused is not None and game.stage.floor == "accused"
        self.posts_this_stage = 0
        self.settled_by_team = set()

    def _read_results(self) -> None:
        """Turn new results into findings. Night results wait for dawn, to be read with deaths."""
        dead = [death.event.seat for death in self.died_in(self.game.phase)]
        for result in self._unread:
            self._add(evidence.from_result(result, self.role, self.game.setup, dead))
        self._unread = []

    def _read_actions(self) -> None:
        """Turn the night's own actions into findings, where no result says how they went."""
        game, dead = self.game, self.died_in(self.game.phase)
        actions = [
            (part, order.targets[0])
            for order in game.standing(self.seat)
            for ability in self.role.by_verb.get(order.verb, ())[:1]
            for part in (parts_of(ability) if order.targets else ())
        ]
        town = self.stance == "town" and self.seat in game.living
        one_scum = town and self.facts.scum_left(self.flips) == 1
        for ability, target in actions:
            found = [evidence.from_dawn(ability, target, deaths=len(dead), one_scum=one_scum)]
            if town and not ability.investigations and target in game.living:
                found.append(evidence.from_action(ability, target, self._outcome(ability, target)))
            self._add(filter(None, found))

    def _outcome(self, ability: Ability, target: Seat) -> evidence.Outcome:
        """Return what the seat can tell of an action whose target is still alive."""
        if ability.effect is Effect.KILL:
            return "failed"
        if ability.role != "Neighborizer":
            return "unknown"
        chats = (chat for chat in self.game.chats() if chat.owner == self.seat)
        return "worked" if any(target in chat.members for chat in chats) else "failed"

    def _add(self, found: Iterable[Finding]) -> None:
        fresh = [f._replace(when=self.game.phase) for f in found if f.about != self.seat]
        self.findings += fresh
        if self.role.card.parts:
            self.known_power.update(finding.about for finding in fresh if finding.shows_power)
