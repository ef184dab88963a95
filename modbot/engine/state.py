"""Holds a game's current state, which changes only by applying events.

Fed only the events that one reader may see, it holds exactly what that reader knows.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from modbot.engine import events as ev
from modbot.engine.roles import UNSEEN_ROLE, Role
from modbot.engine.tally import NO_LYNCH, Tally, threshold
from modbot.engine.types import PREGAME, STAGES, Card, Chat, Order, Seat

if TYPE_CHECKING:
    from modbot.engine.setup import Setup

OrderKey = Seat | tuple[Seat | str, str]
"""The sender's seat; or the sender or the team, with the ability's key or verb."""


def order_key(sent: ev.Ordered | ev.Lapsed) -> OrderKey:
    """Return the key that an order stands under. A later order with that key replaces it."""
    if sent.key:
        return sent.team or sent.seat, sent.key
    return (sent.team, sent.order.verb) if sent.team else sent.seat


class State:
    """Holds what is true of a game now. It makes no draw and decides nothing."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.phase = PREGAME
        self.stage = STAGES["pregame"]
        self.stages: list[str] = []
        """The names of this phase's stages so far."""
        self.accused: Seat | None = None
        self.hammer: Seat | None = None
        self.outcome: ev.GameEnded | None = None
        self.last_death_phase = 0
        """The index of the last phase with a death or a conversion."""

        self.living: list[Seat] = []
        self.recent_deaths: list[Seat] = []
        """Who has died in this phase."""
        self.roles: list[Role] = []
        self.dealt: dict[Seat, ev.Dealt] = {}
        self.weights: dict[Seat, int] = {}
        """The votes of each seat that does not hold exactly one."""
        self.marks: dict[str, dict[Seat, ev.Mark]] = {}
        self.spent: dict[tuple[Seat, str], int] = {}
        self.history: dict[tuple[Seat, str], dict[int, tuple[Seat, ...]]] = {}
        """The targets of each `AbilityUsed`, by seat and ability, and then by phase number."""
        self.group_chats: dict[str, ev.ChatJoined] = {}
        """The chats that are no team's, by id, each with everyone who has joined it."""

        self.fixed_threshold: int | None = None
        self.amendments: list[ev.NightAmended] = []
        self.orders: dict[OrderKey, ev.Ordered] = {}
        self.last_night: dict[OrderKey, ev.Ordered] = {}
        self.answered: dict[Seat, bool] = {}
        """Who has sent something in this stage: True for an order, False for a PASS."""
        self._tally: Tally | None = None

    def card(self, seat: Seat) -> Card:
        return self.roles[seat].card

    def team(self, name: str) -> tuple[Seat, ...]:
        """Return a team's living members."""
        roles = self.roles
        return tuple([seat for seat in self.living if roles[seat].team == name])

    def teams(self) -> dict[str, list[Seat]]:
        """Return the living members of each team."""
        teams: dict[str, list[Seat]] = {}
        for seat in self.living:
            if team := self.roles[seat].team:
                teams.setdefault(team, []).append(seat)
        return teams

    def chats(self) -> list[Chat]:
        """Return every chat that has a living member, the teams' first."""
        day_talk = self.setup.has_day_talk
        chats = [Chat(t, t, tuple(s), day_talk(self, s)) for t, s in self.teams().items()]
        for id, chat in self.group_chats.items():
            if seats := tuple(seat for seat in chat.members if seat in self.living):
                chats.append(Chat(id, chat.name, seats, day_talk(self, seats), chat.owner))
        return chats

    def side(self, name: str) -> list[Seat]:
        """Return everyone who wins with a side, living or dead."""
        return [seat for seat, role in enumerate(self.roles) if role.side == name]

    def marked(self, mark: str) -> Mapping[Seat, ev.Mark]:
        """Return the seats that have a mark, each with the mark's value."""
        return self.marks.get(mark, {})

    def standing(self, seat: Seat) -> list[Order]:
        """Return the seat's own standing orders and its team's."""
        return [sent.order for sent in self.orders.values() if self._concerns(sent, seat)]

    def _concerns(self, sent: ev.Ordered, seat: Seat) -> bool:
        if sent.team:
            return sent.team == self.roles[seat].team and seat in self.living
        return sent.seat == seat

    def acted(self, seat: Seat) -> bool:
        """Return whether the seat has sent an order or a PASS in this stage."""
        return seat in self.answered

    def uses_left(self, seat: Seat) -> dict[str, int]:
        """Return the uses left of each limited ability. Vests are secret even from their wearer."""
        return {
            ability.name: ability.uses - self.spent.get((seat, ability.name), 0)
            for order in self.roles[seat].abilities
            for ability in order.joined or (order,)
            if ability.uses is not None
        }

    @property
    def tally(self) -> Tally:
        if self._tally is None:
            self._tally = self.fresh_tally()
        return self._tally

    def fresh_tally(self) -> Tally:
        """Return a tally of the living players with no votes cast."""
        weights = {seat: self.weights.get(seat, 1) for seat in self.living}
        needed = self.fixed_threshold or threshold(sum(weights.values()), self.setup.majority)
        true_weights = {seat: votes * self.roles[seat].votes for seat, votes in weights.items()}
        hated = {seat: self.roles[seat].hated for seat in self.living}
        return Tally(true_weights, self.setup.majority, hated, needed)

    def apply(self, event: ev.Event) -> None:
        if change := CHANGES.get(type(event)):
            change(self, event)

    def _seated(self, event: ev.Seated) -> None:
        self.living = list(range(event.players))
        self.roles = [UNSEEN_ROLE] * event.players
        self._tally = None

    def _dealt(self, event: ev.Dealt) -> None:
        self.dealt[event.seat] = event
        self.roles[event.seat] = self.setup.role(event.card)

    def _team_met(self, event: ev.TeamMet) -> None:
        for seat, card in event.members:
            self.roles[seat] = self.setup.role(card)

    def _became(self, event: ev.Became) -> None:
        self.roles[event.seat] = self.setup.role(event.card)
        if event.converted:
            self.last_death_phase = self.phase.index

    def _stage_began(self, event: ev.StageBegan) -> None:
        if not self.stages:
            self.last_death_phase = max(0, event.phase.index - 1)
        if self.phase.kind == "night":
            self.last_night = self.orders
        if event.phase != self.phase:
            self.stages, self.recent_deaths, self.amendments = [], [], []
            self.fixed_threshold = None
        self.stages.append(event.stage.name)
        self.phase, self.stage, self.accused = event.phase, event.stage, event.accused
        self.orders, self.answered = {}, {}
        self.hammer = self._tally = None

    def _voted(self, event: ev.Voted) -> None:
        self.tally.cast(event.voter, event.candidate)

    def _votes_cleared(self, event: ev.VotesCleared) -> None:
        self.hammer = self._tally = None

    def _hammered(self, event: ev.Hammered) -> None:
        self.hammer = event.candidate

    def _weighted(self, event: ev.Weighted) -> None:
        self.weights[event.seat] = event.votes
        self._recount()

    def _died(self, event: ev.Died) -> None:
        self.living = self.living.copy()  # A caller may be walking the old list.
        self.living.remove(event.seat)
        self.recent_deaths.append(event.seat)
        self.last_death_phase = self.phase.index
        self._recount()

    def _recount(self) -> None:
        if self._tally is not None:
            votes, self._tally = self._tally.votes, self.fresh_tally()
            for voter, candidate in votes.items():
                if voter in self.living and (candidate == NO_LYNCH or candidate in self.living):
                    self._tally.cast(voter, candidate)

    def _ordered(self, event: ev.Ordered) -> None:
        if not event.at_once:
            self.orders[order_key(event)] = event
            self.answered[event.seat] = True

    def _withdrew(self, event: ev.Withdrew) -> None:
        self.orders = {key: sent for key, sent in self.orders.items() if sent.seat != event.seat}
        self.answered[event.seat] = False

    def _lapsed(self, event: ev.Lapsed) -> None:
        self.orders.pop(order_key(event), None)

    def _spent(self, event: ev.Spent) -> None:
        key = (event.seat, event.ability)
        self.spent[key] = self.spent.get(key, 0) + 1

    def _marked(self, event: ev.Marked) -> None:
        marked = self.marks.setdefault(event.mark, {})
        if event.value is None:
            marked.pop(event.seat, None)
        else:
            marked[event.seat] = event.value

    def _ability_used(self, event: ev.AbilityUsed) -> None:
        self.history.setdefault((event.seat, event.ability), {})[self.phase.number] = event.targets

    def _chat_joined(self, event: ev.ChatJoined) -> None:
        self.group_chats[event.chat] = event

    def _threshold_set(self, event: ev.ThresholdSet) -> None:
        self.fixed_threshold = event.votes
        self._recount()

    def _night_amended(self, event: ev.NightAmended) -> None:
        # Of a death and a save, the later stands.
        replaced = ("kill", "save") if event.kind in ("kill", "save") else ()
        self.amendments = [
            other
            for other in self.amendments
            if other.seat != event.seat or not (event.kind == "clear" or other.kind in replaced)
        ]
        if event.kind != "clear":
            self.amendments.append(event)

    def _game_ended(self, event: ev.GameEnded) -> None:
        self.outcome = event


CHANGES: dict[type[ev.Event], Callable[[State, Any], None]] = {
    ev.Seated: State._seated,
    ev.Dealt: State._dealt,
    ev.TeamMet: State._team_met,
    ev.Became: State._became,
    ev.StageBegan: State._stage_began,
    ev.Voted: State._voted,
    ev.VotesCleared: State._votes_cleared,
    ev.Hammered: State._hammered,
    ev.Weighted: State._weighted,
    ev.Died: State._died,
    ev.Ordered: State._ordered,
    ev.Withdrew: State._withdrew,
    ev.Lapsed: State._lapsed,
    ev.Spent: State._spent,
    ev.Marked: State._marked,
    ev.AbilityUsed: State._ability_used,
    ev.ChatJoined: State._chat_joined,
    ev.ThresholdSet: State._threshold_set,
    ev.NightAmended: State._night_amended,
    ev.GameEnded: State._game_ended,
}
