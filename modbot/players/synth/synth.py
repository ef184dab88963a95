"""One synth. What it does is a function of its seed, its turn, and what its seat has seen."""

from collections.abc import Sequence
from dataclasses import dataclass

from modbot.engine import Event, Order, Seat, Setup
from modbot.orders import spell
from modbot.players.synth.acting import Actor
from modbot.players.synth.assessment import Outlook
from modbot.players.synth.memory import Memory
from modbot.players.synth.post_parser import Said
from modbot.players.synth.speech import Speech
from modbot.players.synth.suspicion import Suspicion
from modbot.players.synth.turns import Turn


@dataclass(frozen=True, slots=True)
class Move:
    text: str = ""
    """A post, which carries the vote and the public order."""
    vote: Seat | None = None
    public_order: Order | None = None
    orders: Sequence[Order] = ()
    chat: str = ""

    def command(self, names: Sequence[str], word: str) -> str:
        """What the post has in bold."""
        if self.public_order:
            return spell(self.public_order, names)
        return "" if self.vote is None else f"{word.upper()} {names[self.vote]}"


class Synth:
    def __init__(self, setup: Setup, seat: Seat, seed: str, word: str = "lynch") -> None:
        """The synths of one table share a seed."""
        self.memory = Memory(setup, seat)
        self._suspicion = Suspicion(self.memory)
        self._seed = seed
        self._word = word
        self._followed = 0

    def follow(self, story: Sequence[Event | Said]) -> None:
        """Catch up on a list that only grows. This is the one way in, and it shuts out secrets."""
        for item in story[self._followed :]:
            if isinstance(item, Said):
                self._suspicion.hear(item)
                self.memory.hear(item)
            elif item.visible_to(self.memory.seat):
                self._suspicion.see(item)
                self.memory.see(item)
        self._followed = len(story)

    def move(self, turn: Turn, names: Sequence[str], *, may_hammer: bool = True) -> Move:
        """Changes nothing: the synth learns what it did as everyone does, by `follow`."""
        memory, game = self.memory, self.memory.game
        in_play = memory.seat in game.living or game.stage.name == "twilight"
        if game.outcome or game.decided or not (in_play and memory.others):
            return Move()
        outlook = Outlook(memory, self._suspicion, self._seed, turn)
        speech = Speech(outlook, names, self._word)
        actor = Actor(outlook, speech)
        orders = actor.private_orders()
        if game.phase.kind != "day":
            plans = [spell(order, names) for order in orders if order.targets and not order.text]
            return Move(orders=orders, chat=speech.chat(plans) if plans and memory.team[1:] else "")
        if orders and game.stage.name != "twilight":
            # A post beside a day kill would point at the killer.
            return Move(orders=orders)
        order = actor.public_order()
        vote = outlook.vote(may_hammer=may_hammer) if game.stage.voting and not order else None
        return Move(speech.post(vote, order), vote, order, orders)
