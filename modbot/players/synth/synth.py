"""Defines a synth: a computer player for one seat."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from modbot.engine import Chat, Event, Order, Seat, Setup
from modbot.orders import spell
from modbot.players.synth.acting import OrderChooser
from modbot.players.synth.assessment import Assessment
from modbot.players.synth.memory import Memory
from modbot.players.synth.post_parser import ParsedPost
from modbot.players.synth.speech import Speech
from modbot.players.synth.suspicion import Suspicion
from modbot.players.synth.turns import Turn


@dataclass(frozen=True, slots=True)
class Move:
    """Holds all that a synth does in one turn."""

    text: str = ""
    """The text of a post, which also carries the vote and the public order."""
    vote: Seat | None = None
    public_order: Order | None = None
    orders: Sequence[Order] = ()
    chats: Sequence[tuple[Chat, str]] = ()
    """A message for each of some of the seat's chats."""

    def command(self, names: Sequence[str], word: str) -> str:
        """Return the vote or public order that the post shows in bold."""
        if self.public_order:
            return spell(self.public_order, names)
        return "" if self.vote is None else f"{word.upper()} {names[self.vote]}"


class Synth:
    """Plays one seat. Its moves depend only on its seed, its turn and what the seat has seen."""

    def __init__(
        self, setup: Setup, seat: Seat, seed: str, word: str = "lynch", *, live: bool = False
    ) -> None:
        """Take the `seed` that all the synths of a game share."""
        self.memory = Memory(setup, seat, live=live)
        self._suspicion = Suspicion(self.memory)
        self._seed = seed
        self._word = word
        self._followed = 0

    def follow(self, history: Sequence[Event | ParsedPost]) -> None:
        """Read the new end of the game's history, and skip what the seat may not see.

        This is a synth's only source of information.
        """
        for item in history[self._followed :]:
            if isinstance(item, ParsedPost) and item.readers:
                if self.memory.seat in item.readers:
                    self.memory.hear_in_chat(item)
            elif isinstance(item, ParsedPost):
                self._suspicion.hear(item)
                self.memory.hear(item)
            elif item.visible_to(self.memory.seat):
                self._suspicion.see(item)
                self.memory.see(item)
        self._followed = len(history)

    def move(
        self,
        turn: Turn,
        names: Sequence[str],
        *,
        may_hammer: bool = True,
        people: Collection[Seat] = (),
    ) -> Move:
        """Return the move for a turn. The synth learns of it later, through `follow`."""
        memory, game = self.memory, self.memory.game
        in_play = memory.seat in game.living or game.stage.name == "twilight"
        if game.outcome or game.decided or not (in_play and memory.others):
            return Move()
        view = Assessment(memory, self._suspicion, self._seed, turn, people)
        speech = Speech(view, names, self._word)
        chooser = OrderChooser(view, speech)
        orders = chooser.private_orders()
        if game.phase.kind != "day":
            plans = [spell(order, names) for order in orders if order.targets and not order.text]
            return Move(orders=orders, chats=self._chats(speech, plans, turn))
        if orders and game.stage.name != "twilight":
            # A post beside a day kill would point at the killer.
            return Move(orders=orders)
        order = chooser.public_order()
        vote = view.vote(may_hammer=may_hammer) if game.stage.voting and not order else None
        return Move(speech.post(vote, order), vote, order, orders)

    def answer(self, turn: Turn, names: Sequence[str], chat: Chat, said: ParsedPost) -> Move:
        """Return the reply to a person's message in a chat, with the kill that it proposed."""
        memory = self.memory
        view = Assessment(memory, self._suspicion, self._seed, turn)
        speech = Speech(view, names, self._word)
        chooser = OrderChooser(view, speech)
        victim = chooser.victim
        if chat.id != memory.role.team or memory.stance != "scum" or victim is None:
            return Move(chats=[(chat, speech.group_answer(said, chat.members))])
        sent, order = chooser.standing_kill(), None
        standing = sent.order.targets[0] if sent else None
        wanted = [remark.about for remark in said.remarks if remark.kind == "kill"]
        if wanted and wanted[-1] != victim:
            kind, victim = "cannot kill", wanted[-1]
        elif not wanted and standing is None:
            kind = "would kill"
        elif not wanted and standing is not None and memory.proposals.get(standing, 0) >= 0:
            kind, victim = "kill is on", standing
        elif standing == victim or memory.game.stage.name != "night":
            kind = "agreed"
        else:
            order = chooser.kill_of(victim)
            kind = "kill sent" if order else "kill is yours"
        reply = speech.about_a_kill(kind, victim)
        return Move(orders=[order] if order else [], chats=[(chat, reply)])

    def _chats(self, speech: Speech, plans: list[str], turn: Turn) -> list[tuple[Chat, str]]:
        """Return the orders for the team's chat and, once a night, reads for each other chat."""
        memory, messages = self.memory, []
        for chat in memory.game.chats():
            if memory.seat in chat.members and chat.members[1:]:
                if chat.id == memory.role.team:
                    messages.append((chat, speech.team_chat(plans)))
                elif memory.game.phase.kind == "night" and turn.number == 0:
                    messages.append((chat, speech.group_chat(chat.members)))
        return [(chat, text) for chat, text in messages if text]
