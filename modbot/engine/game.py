"""Runs a game: takes votes, orders and the moderator's commands, and ends phases."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import TypeVar

from msgspec.structs import replace

from modbot.engine import events as ev
from modbot.engine import legality
from modbot.engine.night import BY_THE_MODERATOR, Action
from modbot.engine.rng import Rng
from modbot.engine.roles import Ability
from modbot.engine.setup import Setup, Victory
from modbot.engine.state import CHANGES, State
from modbot.engine.tally import NO_LYNCH
from modbot.engine.types import PASS, PREGAME, Card, Draw, Order, Phase, Refused, Seat, Stage

QUIET_NOTICE = 4
QUIET_DRAW = 6
MAX_VOTES = 100
WILL = "will"

Drawn = TypeVar("Drawn", Seat, str)
Events = list[ev.EngineEvent]
_BY_ACTOR = attrgetter("actor", "ability.verb")


class Game(State):
    """Applies the rules to a game's state.

    Each command applies its events and returns them. A refused command raises `Refused` and changes
    nothing.
    """

    def __init__(self, setup: Setup, rng: Rng) -> None:
        super().__init__(setup)
        self.rng = rng
        self._events: list[ev.EngineEvent] = []

    # What players do

    def vote(self, seat: Seat, candidate: Seat | None, *, may_hammer: bool = True) -> Events:
        """Cast a vote, or unvote for None. After a hammer, nothing flips until `advance`.

        To put several votes back at once, let only the last of them hammer.
        """
        if reason := self._no_vote(seat):
            raise Refused(reason)
        if candidate == NO_LYNCH:
            if not self.setup.allows_no_lynch:
                raise Refused("in this setup a vote must name a player")
        elif candidate is not None and candidate not in self.living:
            raise Refused("a vote must be for a living player")
        self.emit(ev.Voted(seat, candidate))
        if may_hammer:
            self._test_threshold()
        return self._flush()

    def order(self, seat: Seat, order: Order) -> Events:
        """Take a player's order. It stands until the stage ends, or takes effect at once."""
        if reason := self._no_order(seat):
            raise Refused(reason)
        if order.verb == "PASS":
            self._withdraw(seat)
            return self._flush()
        ability = legality.check(self, seat, order)
        team = self.roles[seat].team if ability.team else ""
        to: ev.Audience = ev.EVERYONE if ability.public else self.team(team) if team else (seat,)
        if order.verb != ability.verb:
            order = replace(order, verb=ability.verb)
        sent = ev.Ordered(seat, to, order, team, ability.at_once, ability.key)
        self.emit(sent)
        if ability.at_once:
            self._use_at_once(seat, ability, order)
        else:
            self.setup.after_order(self, sent)
        return self._flush()

    # What the moderator and the clock do

    def start(self, deal: Sequence[Draw], at: Phase = PREGAME) -> Events:
        """Deal the cards, introduce the teams and begin the first phase."""
        if self.roles:
            raise Refused("the game has already started")
        self.emit(ev.Seated(len(deal)))
        chats: dict[str, list[Seat]] = {}
        for seat, draw in enumerate(self.setup.complete(deal, self.rng)):
            self.emit(ev.Dealt(seat, draw.card, draw.target, draw.ability))
            for chat in self.roles[seat].chats:
                chats.setdefault(chat, []).append(seat)
        for team in self.teams():
            self.introduce(team)
        for chat, members in chats.items():
            self.emit(ev.ChatJoined(chat, chat.partition(" (")[0], tuple(members)))
        self.setup.after_deal(self)
        self.setup.begin(self, at)
        return self._flush()

    def advance(self) -> Events:
        """End the current stage, by its hammer if it has one, and begin what follows."""
        self._require_play()
        if self.phase.kind == "day":
            self.setup.close_day_stage(self, NO_LYNCH if self.hammer is None else self.hammer)
            return self._flush()
        if self.phase.kind == "night":
            self.setup.resolve_night(self)
        else:
            self.use_orders()
        self.end_phase()
        return self._flush()

    def verdict(self, candidate: Seat) -> Events:
        """End the voting with this candidate, whatever the tally says."""
        self._require_voting()
        if candidate != NO_LYNCH and candidate not in self.living:
            raise Refused("the verdict must be on a living player")
        self.setup.close_day_stage(self, candidate)
        return self._flush()

    def plurality(self) -> Events:
        """End the voting with the hammer, or else the largest wagon. A draw breaks a tie."""
        self._require_voting()
        if self.hammer is not None:
            return self.advance()
        leaders = self.tally.leaders()
        if len(leaders) > 1:
            return self.verdict(self.draw(leaders, f"tied vote {len(self.stages)}"))
        return self.verdict(leaders[0] if leaders else NO_LYNCH)

    def settle(self, deaths: Mapping[Seat, str | None], causes: Mapping[Seat, str] = {}) -> Events:
        """End the phase with exactly these deaths and flips, as a human moderator resolved it.

        A cause is in the moderator's words. The lynch is a day's death without one: that of the
        hammered player or, if there was no hammer, the first.
        """
        self._require_play()
        if any(seat not in self.living for seat in deaths):
            raise Refused("only a living player can die")
        by_day = self.phase.kind == "day"
        unexplained = [seat for seat in deaths if by_day and not causes.get(seat)]
        lynched = next((seat for seat in unexplained if self.hammer in (None, seat)), None)
        if by_day and lynched is None:
            self.emit(ev.Announced("no lynch"))
        for seat in sorted(deaths, key=lambda seat: (seat != lynched, seat)):
            cause: ev.Death = "lynch" if seat == lynched else "day" if by_day else "night"
            self.emit(ev.Died(seat, deaths[seat], cause, how=causes.get(seat, "")))
        for added in self.amendments:
            if added.kind == "result" and added.seat in self.living:
                self.emit(ev.ResultGiven(added.seat, BY_THE_MODERATOR, added.text))
        self.end_phase()
        return self._flush()

    def clear_votes(self) -> Events:
        """Remove every vote, and any hammer that `advance` has not yet acted on."""
        self._require_play()
        self.emit(ev.VotesCleared())
        return self._flush()

    def remove(self, seat: Seat, flip: str | None = None, cause: str = "") -> Events:
        """Modkill a player in any phase. Standing orders by or at the player lapse."""
        self._require_play()
        if seat not in self.living:
            raise Refused("only a living player can be removed")
        flip, before = flip or self.setup.flip(self, seat), self.living
        self.emit(ev.Died(seat, flip, "removed", self.will(seat), cause))
        self.setup.after_deaths(self, [seat])
        dead = set(before).difference(self.living)
        for sent in list(self.orders.values()):
            if dead.intersection((sent.seat, sent.actor, *sent.order.targets)):
                self.lapse(sent)
        if self.stage.name != "twilight":
            self._recheck()
        return self._flush()

    def amend_night(self, kind: ev.Amendment, seat: Seat, text: str = "") -> Events:
        """Add the moderator's ruling on a seat to tonight. It takes effect at `advance`."""
        self._require_living(seat)
        if self.phase.kind != "night":
            raise Refused("that can be added only to a night")
        self.emit(ev.NightAmended(seat, kind, text))
        return self._flush()

    def give_result(self, seat: Seat, text: str) -> Events:
        """Give a player a result in the moderator's words, at once."""
        self._require_living(seat)
        self.emit(ev.ResultGiven(seat, BY_THE_MODERATOR, text))
        return self._flush()

    def set_weight(self, seat: Seat, votes: int) -> Events:
        """Give a player a public number of votes from now on."""
        self._require_living(seat)
        if not 0 <= votes <= MAX_VOTES:
            raise Refused(f"a player holds 0 to {MAX_VOTES} votes")
        self.emit(ev.Weighted(seat, votes))
        self._recheck()
        return self._flush()

    def set_threshold(self, votes: int | None) -> Events:
        """Set how many votes make a hammer today, or with None go back to the majority."""
        self._require_voting()
        if votes is not None and not 1 <= votes <= MAX_VOTES:
            raise Refused(f"a threshold is 1 to {MAX_VOTES} votes")
        self.emit(ev.ThresholdSet(votes))
        self._recheck()
        return self._flush()

    def end(self, winners: Sequence[Seat]) -> Events:
        """End the game with the winners that the moderator names."""
        self._require_play()
        self.emit(ev.GameEnded(tuple(sorted(set(winners))), None, "called"))
        return self._flush()

    # Questions

    @property
    def decided(self) -> bool:
        """Whether the stage can end before its deadline."""
        return self.outcome is None and (self.hammer is not None or self.setup.decided(self))

    def abilities(self, seat: Seat) -> list[Ability]:
        """Return the abilities that the seat can use now, given a legal target."""
        if self._no_order(seat):
            return []
        return [
            a for a in self.roles[seat].abilities if legality.why_unusable(self, seat, a) is None
        ]

    def can_use(self, seat: Seat, ability: Ability) -> bool:
        """Return whether the seat can use one of its abilities now, given a legal target."""
        return not (self._no_order(seat) or legality.why_unusable(self, seat, ability))

    def legal_orders(self, seat: Seat) -> list[Order]:
        """Return the seat's legal orders, without `BY`, and with a sample card or text."""
        abilities = self.abilities(seat)
        orders = [order for a in abilities for order in legality.orders_with(self, seat, a)]
        can_pass = any(not (ability.at_once or ability.public) for ability in abilities)
        if can_pass and not self.setup.why_no_pass(self, seat):
            orders.append(PASS)
        return orders

    def legal_votes(self, seat: Seat) -> list[Seat]:
        if self._no_vote(seat):
            return []
        return [*self.living, NO_LYNCH] if self.setup.allows_no_lynch else [*self.living]

    def owes(self, seat: Seat) -> bool:
        """Return whether the seat's silence so far tonight would be a missed action."""
        if self.phase.kind != "night" or self.acted(seat):
            return False
        return any(
            not (ability.uses or ability.optional or ability.at_once)
            and not (ability.team and (self.roles[seat].team, ability.verb) in self.orders)
            and any(legality.orders_with(self, seat, ability))
            for ability in self.abilities(seat)
        )

    # What setups and abilities call

    def emit(self, event: ev.EngineEvent) -> None:
        """Apply an event, and add it to those that the running command returns."""
        self._events.append(event)
        # As `apply` does, without the call: the simulator spends much of its time here.
        if change := CHANGES.get(type(event)):
            change(self, event)

    def emit_info(
        self, event: ev.ActionResolved | ev.ModNote | ev.Attacked | ev.ResultGiven
    ) -> None:
        """Emit an event that changes no state."""
        self._events.append(event)

    def _flush(self) -> list[ev.EngineEvent]:
        events, self._events = self._events, []
        return events

    def begin_stage(self, phase: Phase, stage: Stage, accused: Seat | None = None) -> None:
        self.emit(ev.StageBegan(phase, stage, accused))

    def draw(self, among: Sequence[Drawn], purpose: str) -> Drawn:
        """Make a random draw, and record it so that it can be checked."""
        chosen = self.rng.pick(among, purpose, self.phase)
        self.emit(ev.Drew(self.phase, purpose, tuple(among), chosen))
        return chosen

    def mark(
        self, seat: Seat, mark: str, value: ev.Mark = True, to: ev.Audience = ev.MODERATOR
    ) -> None:
        """Put a mark on a seat, or take it off with a value of None."""
        self.emit(ev.Marked(seat, to, mark, value))

    def use_up(self, seat: Seat, mark: str, stock: int) -> bool:
        """Secretly spend one of a seat's vests or the like. Return False if none is left."""
        used = self.marked(mark).get(seat, 0) if stock else 0
        if isinstance(used, int) and used < stock:
            self.mark(seat, mark, used + 1)
            return True
        return False

    def introduce(self, team: str) -> None:
        """Tell a team's living members each other's cards."""
        self.emit(ev.TeamMet(team, tuple([(seat, self.card(seat)) for seat in self.team(team)])))

    def promote(self, seat: Seat, card: Card) -> None:
        """Give a seat a new card, and tell the seat and its team."""
        self.emit(ev.Became(seat, card))
        self.emit(ev.ResultGiven(seat, "became", str(card)))
        if team := self.roles[seat].team:
            self.introduce(team)

    def lapse(self, sent: ev.Ordered) -> None:
        """Remove a standing order that its sender did not withdraw."""
        to = self.team(sent.team) if sent.team else sent.to
        self.emit(ev.Lapsed(sent.seat, to, sent.order, sent.team, sent.key))

    def will(self, seat: Seat) -> str:
        return str(self.marks[WILL].get(seat, "")) if WILL in self.marks else ""

    def record_death(self, seat: Seat, cause: ev.Death, concealed: bool = False) -> None:
        """Emit a death with its flip and will, or with neither if it is concealed."""
        if concealed:
            self.emit(ev.Died(seat, None, cause))
            self.emit_info(ev.ModNote(seat, "clean", self.card(seat)))
            return
        self.emit(ev.Died(seat, self.setup.flip(self, seat), cause, self.will(seat)))
        disguise = self.setup.disguise(self, seat)
        if disguise and disguise.card != self.card(seat):
            self.emit_info(ev.ModNote(seat, disguise.reason, self.card(seat), disguise.card))

    def kill(self, seat: Seat, cause: ev.Death) -> None:
        """Kill one player at once, whatever protects them."""
        self.record_death(seat, cause)
        self.setup.after_deaths(self, [seat])

    def use_orders(self) -> None:
        """Carry out the standing orders at the end of a stage other than the night."""
        for action in self.commit_orders():
            action.ability.use(self, action.actor, action.order)

    def end_phase(self) -> None:
        """End the game if it is won or drawn, and otherwise begin the next phase."""
        following = self.phase.next()
        if self.phase.kind != "pregame":
            self.setup.before_phase_ends(self)
            if self._test_victory():
                return
            quiet = self.phase.index - self.last_death_phase if self.setup.has_stalemate else 0
            if not self.setup.has_nights:
                following, quiet = following.next(), (quiet + 1) // 2
            if quiet >= QUIET_DRAW:
                winners = self.setup.personal_winners(self, None, stalemate=True)
                self.emit(ev.GameEnded(tuple(sorted(set(winners))), None, "stalemate"))
                return
            if quiet == QUIET_NOTICE:
                self.emit(ev.Announced("quiet"))
            self.setup.after_phase(self)
        self.setup.begin(self, following)

    def commit_orders(self) -> list[Action]:
        """Return the standing orders as actions, and spend their uses whatever comes of them."""
        actions = []
        for sent in self.orders.values():
            actor, order = sent.actor, sent.order
            actions.append(Action(actor, self.ability_of(actor, order), order))
        actions.sort(key=_BY_ACTOR)
        for action in actions:
            if action.ability.uses is not None:
                self.spend(action.actor, action.ability)
        return actions

    def ability_of(self, actor: Seat, order: Order) -> Ability:
        """Return the ability that one of the standing orders uses."""
        fitting = self.roles[actor].by_verb[order.verb]
        return legality.ability_for(self, actor, order) if len(fitting) > 1 else fitting[0]

    def spend(self, seat: Seat, ability: Ability) -> None:
        """Spend one use of a limited ability."""
        to = self.team(self.roles[seat].team) if ability.team else (seat,)
        self.emit(ev.Spent(seat, to, ability.name))

    def _use_at_once(self, seat: Seat, ability: Ability, order: Order) -> None:
        if ability.uses is not None:
            self.spend(seat, ability)
        before = (len(self.living), dict(self.weights))
        ability.use(self, seat, order)
        if before != (len(self.living), self.weights):
            self._recheck()

    def _withdraw(self, seat: Seat) -> None:
        if reason := self.setup.why_no_pass(self, seat):
            raise Refused(reason)
        own = self.orders.get(seat)
        if own is not None and own.to == ev.EVERYONE:
            raise Refused("that vote can be changed, but not withdrawn")
        team = next((s.team for s in self.orders.values() if s.team and s.seat == seat), "")
        self.emit(ev.Withdrew(seat, self.team(team) if team else (seat,)))

    def _recheck(self) -> None:
        """Test victory and the threshold, after the living or their votes change in mid-phase."""
        if not self._test_victory() and self.stage.voting and self.hammer is None:
            self._test_threshold()

    def _test_threshold(self) -> None:
        if (candidate := self.tally.hammered()) is not None:
            if candidate != NO_LYNCH and self.roles[candidate].hated > 0:
                self.emit_info(ev.ModNote(candidate, "handicap", self.card(candidate)))
            self.emit(ev.Hammered(candidate))

    def _test_victory(self) -> bool:
        victory = self.setup.victory(self) if self.living else Victory(None)
        if victory is None:
            return False
        side, winners = victory
        everyone = sorted({*winners, *self.setup.personal_winners(self, side, stalemate=False)})
        if side:
            self.emit(ev.GameEnded(tuple(everyone), side, "victory"))
        else:
            self.emit(ev.GameEnded(tuple(everyone), None, "no side" if self.living else "all dead"))
        return True

    def _require_play(self) -> None:
        if self.outcome is not None:
            raise Refused("the game is over")

    def _require_living(self, seat: Seat) -> None:
        self._require_play()
        if seat not in self.living:
            raise Refused("that player is dead")

    def _require_voting(self) -> None:
        self._require_play()
        if not self.stage.voting:
            raise Refused("voting is not open")

    def _no_vote(self, seat: Seat) -> str | None:
        if self.outcome is not None:
            return "the game is over"
        if seat not in self.living:
            return "the dead do not vote"
        if self.hammer is not None:
            return "the hammer has fallen"
        return None if self.stage.voting else "voting is not open"

    def _no_order(self, seat: Seat) -> str | None:
        if self.outcome is not None:
            return "the game is over"
        if self.stage.name == "twilight":
            return None if seat == self.accused and not self.decided else "the day is over"
        if seat not in self.living:
            return "the dead do not act"
        return None if self.hammer is None else "the hammer has fallen"
