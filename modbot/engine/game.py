"""The game's commands. Each applies its events and returns them; a refused one changes nothing."""

from collections.abc import Mapping, Sequence
from operator import attrgetter

from modbot.engine import events as ev
from modbot.engine import legality
from modbot.engine.night import Action, Night
from modbot.engine.roles import Ability
from modbot.engine.setup import Victory
from modbot.engine.table import Table
from modbot.engine.tally import NO_LYNCH
from modbot.engine.types import PASS, PREGAME, Draw, Order, Phase, Refused, Seat

QUIET_NOTICE = 4
QUIET_DRAW = 6

Events = list[ev.EngineEvent]
_BY_ACTOR = attrgetter("actor", "ability.verb")


class Game(Table):
    # What players do

    def vote(self, seat: Seat, candidate: Seat | None) -> Events:
        """None unvotes. After a hammer nothing flips until `advance`."""
        if reason := self._no_vote(seat):
            raise Refused(reason)
        if candidate == NO_LYNCH:
            if not self.setup.allows_no_lynch:
                raise Refused("in this setup a vote must name a player")
        elif candidate is not None and candidate not in self.living:
            raise Refused("a vote must be for a living player")
        self.emit(ev.Voted(seat, candidate))
        self._test_threshold()
        return self._flush()

    def order(self, seat: Seat, order: Order) -> Events:
        if reason := self._no_order(seat):
            raise Refused(reason)
        if order.verb == "PASS":
            self._withdraw(seat)
            return self._flush()
        ability = legality.check(self, seat, order)
        team = self.roles[seat].team if ability.team else ""
        to: ev.Audience = ev.EVERYONE if ability.public else self.team(team) if team else (seat,)
        sent = ev.Ordered(seat, to, order, team, ability.at_once)
        self.emit(sent)
        if ability.at_once:
            self._use_at_once(seat, ability, order)
        else:
            self.setup.after_order(self, sent)
        return self._flush()

    # What the moderator and the clock do

    def start(self, deal: Sequence[Draw], at: Phase = PREGAME) -> Events:
        if self.roles:
            raise Refused("the game has already started")
        self.emit(ev.Seated(len(deal)))
        for seat, draw in enumerate(self.setup.complete(deal, self.rng)):
            self.emit(ev.Dealt(seat, draw.card, draw.target, draw.ability))
        for team in self.teams():
            self.introduce(team)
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
            Night(self, self._commit_orders()).resolve()
        else:
            self.use_orders()
        self.end_phase()
        return self._flush()

    def verdict(self, candidate: Seat) -> Events:
        """As `advance`, with this result in place of the tally's."""
        self._require_voting()
        if candidate != NO_LYNCH and candidate not in self.living:
            raise Refused("the verdict must be on a living player")
        self.setup.close_day_stage(self, candidate)
        return self._flush()

    def plurality(self) -> Events:
        """A verdict for the hammer, or else the heaviest wagon. A draw breaks a tie."""
        self._require_voting()
        if self.hammer is not None:
            return self.advance()
        leaders = self.tally.leaders()
        if len(leaders) > 1:
            return self.verdict(self.draw(leaders, f"tied vote {len(self.stages)}"))
        return self.verdict(leaders[0] if leaders else NO_LYNCH)

    def settle(self, deaths: Mapping[Seat, str | None]) -> Events:
        """End the phase with exactly these deaths and flips, as a human moderator resolved it."""
        self._require_play()
        if any(seat not in self.living for seat in deaths):
            raise Refused("only a living player can die")
        by_day = self.phase.kind == "day"
        for seat in sorted(deaths):
            self.emit(ev.Died(seat, deaths[seat], "lynch" if by_day else "night"))
        if by_day and not deaths:
            self.emit(ev.Announced("no lynch"))
        self.end_phase()
        return self._flush()

    def clear_votes(self) -> Events:
        """Also undoes a hammer that `advance` has not yet acted on."""
        self._require_play()
        self.emit(ev.VotesCleared())
        return self._flush()

    def remove(self, seat: Seat, flip: str | None = None) -> Events:
        """A modkill, in any phase. Standing orders by and at the player go with them."""
        self._require_play()
        if seat not in self.living:
            raise Refused("only a living player can be removed")
        self.emit(ev.Died(seat, flip or self.setup.flip(self, seat), "removed", self.will(seat)))
        for sent in list(self.orders.values()):
            if seat in (sent.seat, sent.actor, *sent.order.targets):
                self.lapse(sent)
        self.setup.after_deaths(self, [seat])
        if self.stage.name != "twilight":
            self._test_table()
        return self._flush()

    def end(self, winners: Sequence[Seat]) -> Events:
        self._require_play()
        self.emit(ev.GameEnded(tuple(sorted(set(winners))), None, "called"))
        return self._flush()

    # Questions

    @property
    def decided(self) -> bool:
        """The stage need not wait for its clock."""
        return self.outcome is None and (self.hammer is not None or self.setup.decided(self))

    def abilities(self, seat: Seat) -> list[Ability]:
        """Those that the seat can use now, given a legal target."""
        if self._no_order(seat):
            return []
        return [
            a for a in self.roles[seat].abilities if legality.why_unusable(self, seat, a) is None
        ]

    def can_use(self, seat: Seat, ability: Ability) -> bool:
        """As `abilities`, for one of the seat's own."""
        return not (self._no_order(seat) or legality.why_unusable(self, seat, ability))

    def legal_orders(self, seat: Seat) -> list[Order]:
        """With a sample where an order takes a card or text, and without `BY`."""
        abilities = self.abilities(seat)
        orders = [order for a in abilities for order in legality.orders_with(self, seat, a)]
        if any(not (ability.at_once or ability.public) for ability in abilities):
            orders.append(PASS)
        return orders

    def legal_votes(self, seat: Seat) -> list[Seat]:
        if self._no_vote(seat):
            return []
        return [*self.living, NO_LYNCH] if self.setup.allows_no_lynch else [*self.living]

    def owes(self, seat: Seat) -> bool:
        """Whether the seat's silence so far tonight would be a missed action."""
        if self.phase.kind != "night" or self.acted(seat):
            return False
        return any(
            not (ability.uses or ability.optional or ability.at_once)
            and not (ability.team and (self.roles[seat].team, ability.verb) in self.orders)
            and any(legality.orders_with(self, seat, ability))
            for ability in self.abilities(seat)
        )

    # Moves for setups and abilities

    def bury(self, seat: Seat, cause: ev.Death, concealed: bool = False) -> None:
        if concealed:
            self.emit(ev.Died(seat, None, cause))
            self.emit_info(ev.ModNote(seat, "clean", self.card(seat)))
            return
        self.emit(ev.Died(seat, self.setup.flip(self, seat), cause, self.will(seat)))
        disguise = self.setup.disguise(self, seat)
        if disguise and disguise.card != self.card(seat):
            self.emit_info(ev.ModNote(seat, disguise.reason, self.card(seat), disguise.card))

    def kill(self, seat: Seat, cause: ev.Death) -> None:
        """A death on its own, which nothing prevents."""
        self.bury(seat, cause)
        self.setup.after_deaths(self, [seat])

    def use_orders(self) -> None:
        """Carry out what stands at the end of a stage other than the night."""
        for action in self._commit_orders():
            action.ability.use(self, action.actor, action.order)

    def end_phase(self) -> None:
        if self.phase.kind != "pregame":
            if self._test_victory():
                return
            quiet = self.phase.index - self.last_death_phase if self.setup.has_stalemate else 0
            if quiet >= QUIET_DRAW:
                winners = self.setup.personal_winners(self, None, stalemate=True)
                self.emit(ev.GameEnded(tuple(sorted(set(winners))), None, "stalemate"))
                return
            if quiet == QUIET_NOTICE:
                self.emit(ev.Announced("quiet"))
            self.setup.after_phase(self)
        self.setup.begin(self, self.phase.next())

    def _commit_orders(self) -> list[Action]:
        """The standing orders as actions. They spend their uses now, whatever becomes of them."""
        actions = []
        for sent in self.orders.values():
            actor = sent.actor
            namesakes = self.roles[actor].by_verb[sent.order.verb]
            ability = namesakes[0]
            if len(namesakes) > 1:
                ability = legality.ability_for(self, actor, sent.order)
            actions.append(Action(actor, ability, sent.order))
        actions.sort(key=_BY_ACTOR)
        for action in actions:
            if action.ability.uses is not None:
                self._spend(action.actor, action.ability)
        return actions

    def _spend(self, seat: Seat, ability: Ability) -> None:
        to = self.team(self.roles[seat].team) if ability.team else (seat,)
        self.emit(ev.Spent(seat, to, ability.name))

    def _use_at_once(self, seat: Seat, ability: Ability, order: Order) -> None:
        if ability.uses is not None:
            self._spend(seat, ability)
        before = (len(self.living), dict(self.weights))
        ability.use(self, seat, order)
        if before != (len(self.living), self.weights):
            self._test_table()

    def _withdraw(self, seat: Seat) -> None:
        own = self.orders.get(seat)
        if own is not None and own.to == ev.EVERYONE:
            raise Refused("that vote can be changed, but not withdrawn")
        team = next((s.team for s in self.orders.values() if s.team and s.seat == seat), "")
        self.emit(ev.Withdrew(seat, self.team(team) if team else (seat,)))

    def _test_table(self) -> None:
        """The living or their votes have changed in mid-phase."""
        if not self._test_victory() and self.stage.voting and self.hammer is None:
            self._test_threshold()

    def _test_threshold(self) -> None:
        if (candidate := self.tally.hammered()) is not None:
            if candidate != NO_LYNCH and self.roles[candidate].hated:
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
