"""A whole table of simulated players, who take a started game through its stages."""

from bisect import insort
from random import Random

from msgspec.structs import replace

from modbot.engine import EngineEvent, Game, Order, Seat
from modbot.engine.legality import SAMPLE_TEXT
from modbot.players.simulated.alignment import scum_cards
from modbot.players.simulated.chances import Chances
from modbot.players.simulated.knowledge import Knowledge
from modbot.players.simulated.strategy import Habit, kills_alone, part_of
from modbot.players.simulated.targets import Targets

Turn = tuple[Seat, list[Habit]]
Offer = tuple[int, Seat, Habit]
"""A member who could perform a team's action, after their reluctance."""


class Players:
    def __init__(self, game: Game, chances: Chances, random: Random) -> None:
        self.game = game
        self.known = Knowledge(game)
        self._random = random.random
        self._targets = Targets(game, self.known, chances, random)
        self._events: list[EngineEvent] = []
        self._read_roles()

    def play_stage(self) -> list[EngineEvent]:
        """Give the stage's orders and end it. A day is one choice, not a vote."""
        game = self.game
        stage = game.stage
        self._events = events = []
        if stage.name in self._shared:
            for offers in self._shared[stage.name].values():
                self._act_as_a_team(offers)
        if stage.name in self._own:
            self._act_alone(self._own[stage.name])
        if game.outcome is None:
            closing = game.verdict(self._targets.lynch()) if stage.voting else game.advance()
            self.known.learn(closing)
            events += closing
            if game.roles != self._roles:
                self._read_roles()
        return events

    def _read_roles(self) -> None:
        """Who might act in each stage, so that most stages need no look at anybody."""
        self._roles = self.game.roles.copy()
        self._own: dict[str, list[Turn]] = {}
        self._shared: dict[str, dict[tuple[str, str], list[Offer]]] = {}
        scum, power = self._targets.scum, self._targets.power
        scum.clear()
        power.clear()
        for seat, role in enumerate(self._roles):
            part = part_of(role)
            if part.scum:
                scum.add(seat)
            elif part.power:
                power.add(seat)
            for stage, habits in part.own:
                self._own.setdefault(stage, []).append((seat, habits))
            for habit in part.shared:
                actions = self._shared.setdefault(habit.ability.when, {})
                offers = actions.setdefault((role.team, habit.ability.verb), [])
                insort(offers, (part.reluctance, seat, habit))

    def _act_as_a_team(self, offers: list[Offer]) -> None:
        game = self.game
        willing: list[Offer] = []
        for offer in offers:
            reluctance, seat, habit = offer
            if willing and reluctance > willing[0][0]:
                break
            if game.can_use(seat, habit.ability):
                willing.append(offer)
        if not willing:
            return
        _, seat, habit = willing[0]
        if len(willing) > 1 and not kills_alone(game.roles[seat]):
            _, seat, habit = willing[int(self._random() * len(willing))]
        if habit.wish is None or habit.wish(self._targets, seat):
            self._act(seat, habit)

    def _act_alone(self, turns: list[Turn]) -> None:
        game = self.game
        for seat, habits in turns:
            if seat in game.living or seat == game.accused:
                wanted = []
                for habit in habits:
                    if game.can_use(seat, habit.ability) and (
                        habit.wish is None or habit.wish(self._targets, seat)
                    ):
                        wanted.append(habit)
                if wanted:
                    self._act(seat, wanted[int(self._random() * len(wanted))])

    def _act(self, seat: Seat, habit: Habit) -> None:
        """With nobody eligible the player sends nothing."""
        ability = habit.ability
        targets: tuple[Seat, ...] | None = ()
        if ability.arity == 1:
            target = habit.row(self._targets, seat, ability)
            targets = None if target is None else (target,)
        elif ability.arity == 2:
            targets = self._targets.pair(seat, ability)
        if targets is None:
            return
        order = Order(ability.verb, targets, ability.keyword)
        if habit.takes_more:
            order = self._completed(order, ability.pattern)
        events = self.game.order(seat, order)
        self._events += events
        if ability.at_once:
            self.known.learn(events)

    def _completed(self, order: Order, pattern: str) -> Order:
        if "{text}" in pattern:
            return replace(order, text=SAMPLE_TEXT)
        cards = scum_cards(self.game.setup)
        return replace(order, card=cards[int(self._random() * len(cards))])
