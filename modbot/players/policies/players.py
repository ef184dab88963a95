"""A whole table of simulated players, who take a started game through its stages."""

from functools import lru_cache
from random import Random

from modbot.engine import Card, EngineEvent, Game, Order, Role, Seat
from modbot.engine.legality import SAMPLE_TEXT
from modbot.players.policies.camps import is_scum
from modbot.players.policies.chances import Chances
from modbot.players.policies.habits import Habit, habits_of, kills_alone
from modbot.players.policies.knowledge import Knowledge
from modbot.players.policies.targets import Targets

Turns = dict[str, list[tuple[Seat, list[Habit]]]]
"""For each stage's name, who may act in it and how."""


@lru_cache(maxsize=1024)
def _habits_by_stage(role: Role) -> list[tuple[bool, str, list[Habit]]]:
    grouped: dict[tuple[bool, str], list[Habit]] = {}
    for habit in habits_of(role):
        grouped.setdefault((habit.shared, habit.ability.when), []).append(habit)
    return [(shared, stage, habits) for (shared, stage), habits in grouped.items()]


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
            self._act_as_teams(self._shared[stage.name])
        if stage.name in self._own:
            self._act_alone(self._own[stage.name])
        if game.outcome is None:
            closing = game.verdict(self._targets.lynch()) if stage.voting else game.advance()
            self.known.learn(closing)
            events += closing
            if game.roles != self._roles:
                self._targets.read_roles()
                self._read_roles()
        return events

    def _read_roles(self) -> None:
        self._roles = self.game.roles.copy()
        self._shared: Turns = {}
        self._own: Turns = {}
        for seat, role in enumerate(self._roles):
            if role.abilities:
                for shared, stage, habits in _habits_by_stage(role):
                    turns = self._shared if shared else self._own
                    turns.setdefault(stage, []).append((seat, habits))

    def _act_as_teams(self, turns: list[tuple[Seat, list[Habit]]]) -> None:
        game = self.game
        offers: dict[tuple[str, str], list[tuple[Seat, Habit]]] = {}
        for seat, habits in turns:
            usable = game.abilities(seat)
            for habit in habits:
                if habit.ability in usable:
                    action = game.roles[seat].team, habit.ability.verb
                    rivals = offers.get(action)
                    if rivals is None or habit.reluctance < rivals[0][1].reluctance:
                        offers[action] = [(seat, habit)]
                    elif habit.reluctance == rivals[0][1].reluctance:
                        rivals.append((seat, habit))
        for willing in offers.values():
            seat, habit = willing[0]
            if len(willing) > 1 and not kills_alone(game.roles[seat]):
                seat, habit = willing[int(self._random() * len(willing))]
            if habit.wish is None or habit.wish(self._targets, seat):
                self._act(seat, habit)

    def _act_alone(self, turns: list[tuple[Seat, list[Habit]]]) -> None:
        for seat, habits in turns:
            if usable := self.game.abilities(seat):
                wanted = [
                    habit
                    for habit in habits
                    if habit.ability in usable
                    and (habit.wish is None or habit.wish(self._targets, seat))
                ]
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
        card = self._scum_card() if "{card}" in ability.pattern else None
        text = SAMPLE_TEXT if "{text}" in ability.pattern else ""
        order = Order(ability.verb, targets, ability.keyword, None, card, text)
        events = self.game.order(seat, order)
        self._events += events
        if ability.at_once:
            self.known.learn(events)

    def _scum_card(self) -> Card:
        cards = [card for card, role in self.game.setup.roles.items() if is_scum(role)]
        return cards[int(self._random() * len(cards))]
