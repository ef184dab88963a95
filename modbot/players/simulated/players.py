"""Takes a simulated game through its stages."""

from bisect import insort
from operator import itemgetter
from random import Random

from msgspec.structs import replace

from modbot.engine import EngineEvent, Game, Order, Seat
from modbot.engine.legality import SAMPLE_TEXT
from modbot.players.alignment import scum_cards
from modbot.players.simulated.chances import Chances
from modbot.players.simulated.knowledge import Knowledge
from modbot.players.simulated.strategy import Tactic, kills_alone, strategy_for
from modbot.players.simulated.targets import Targets

Turn = tuple[Seat, list[Tactic], bool]
"""A seat, the abilities of which it uses one, and whether an earlier order rules them out."""
Performer = tuple[int, Seat, Tactic]
"""The reluctance, seat and tactic of a member who could perform a team's action."""

_RELUCTANCE = itemgetter(0)


class SimulatedPlayers:
    """Plays all the seats of one started game."""

    def __init__(self, game: Game, chances: Chances, random: Random) -> None:
        self.game = game
        self.known = Knowledge(game)
        self._random = random.random
        self._targets = Targets(game, self.known, chances, random)
        self._events: list[EngineEvent] = []
        self._read_roles()
        self.known.learn_chats()

    def play_stage(self) -> list[EngineEvent]:
        """Give the stage's orders, end it, and return its events.

        A day's lynch is a single choice, and no votes are cast.
        """
        game = self.game
        stage = game.stage
        self._events = events = []
        if stage.name in self._shared:
            for performers in self._shared[stage.name].values():
                self._act_as_a_team(performers)
        if stage.name in self._own:
            self._act_alone(self._own[stage.name])
        if game.outcome is None:
            closing = game.verdict(self._targets.lynch()) if stage.voting else game.advance()
            if game.roles != self._roles:
                self._read_roles()
            self.known.learn(closing)
            events += closing
        return events

    def _read_roles(self) -> None:
        """Index the seats by the stages in which they act, so that most stages skip them."""
        self._roles = self.game.roles.copy()
        self._own: dict[str, list[Turn]] = {}
        self._shared: dict[str, dict[tuple[str, str], list[Performer]]] = {}
        scum, power, testers = self._targets.scum, self._targets.power, self.known.testers
        scum.clear()
        power.clear()
        multitasking = self.game.setup.options.get("multitasking", True)
        for seat, role in enumerate(self._roles):
            strategy = strategy_for(role, multitasking)
            if strategy.scum:
                scum.add(seat)
            elif strategy.power:
                power.add(seat)
            elif not role.abilities:
                continue
            if strategy.telling:
                testers.add(seat)
            for stage, tactics in strategy.own:
                self._own.setdefault(stage, []).append((seat, tactics, strategy.one_order))
            for reluctance, tactic in strategy.shared:
                ability = tactic.ability
                actions = self._shared.setdefault(ability.when, {})
                performers = actions.setdefault((role.team, ability.key or ability.verb), [])
                insort(performers, (reluctance, seat, tactic), key=_RELUCTANCE)

    def _act_as_a_team(self, performers: list[Performer]) -> None:
        game = self.game
        willing: list[Performer] = []
        for performer in performers:
            reluctance, seat, tactic = performer
            if willing and reluctance > willing[0][0]:
                break
            if seat in game.living if tactic.always_usable else game.can_use(seat, tactic.ability):
                willing.append(performer)
        if not willing:
            return
        _, seat, tactic = willing[0]
        if len(willing) > 1 and not kills_alone(game.roles[seat]):
            _, seat, tactic = willing[int(self._random() * len(willing))]
        if tactic.condition is None or tactic.condition(self._targets, seat):
            self._act(seat, tactic)

    def _act_alone(self, turns: list[Turn]) -> None:
        game, targets = self.game, self._targets
        for seat, tactics, one_order in turns:
            if (seat not in game.living and seat != game.accused) or (
                one_order and game.acted(seat)
            ):
                continue
            wanted = []
            for tactic in tactics:
                usable = tactic.always_usable or game.can_use(seat, tactic.ability)
                if usable and (tactic.condition is None or tactic.condition(targets, seat)):
                    wanted.append(tactic)
            if wanted:
                self._act(seat, wanted[int(self._random() * len(wanted))])

    def _act(self, seat: Seat, tactic: Tactic) -> None:
        """Send the order, unless no target is eligible."""
        ability = tactic.ability
        targets: tuple[Seat, ...] | None = ()
        if ability.arity == 1:
            target = tactic.choose(self._targets, seat, ability)
            targets = None if target is None else (target,)
        elif ability.arity == 2:
            targets = self._targets.pair(seat, ability)
        if targets is None:
            return
        order = Order(ability.verb, targets, ability.keyword)
        if tactic.has_extras:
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
