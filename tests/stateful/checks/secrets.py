"""No secret reaches a reader who may not know it."""

import re
from collections import defaultdict

from modbot.engine.events import Became, Dealt, Ordered, ResultGiven
from modbot.orders import spell
from tests.stateful.checks.check import Check
from tests.stateful.game_file import MOD
from tests.stateful.record import BotMessage, Secret, Writing

_COLOUR = re.compile(r"\[/?color[^\]]*\]|\u200b")


class Secrets(Check):
    name = "secrets"

    def __init__(self, table, tally):
        super().__init__(table, tally)
        self._readers = defaultdict(set)
        """Each secret's words, and the seats and accounts that may read them."""
        self._role_pms = defaultdict(set)
        """The heading of each card's role PM, and the seats that have held the card."""
        self._events = set()
        self._seats_held = defaultdict(set)

    def learn(self, state):
        """Add the secrets of the deal and the nights, as the engine has them."""
        names = state.seating.names
        for event in state.history:
            if isinstance(event, Dealt | Became):
                self._role_pms[f"[b]{event.card}[/b]\n[i]"].add(event.seat)
                team = state.setup.role(event.card).team
                knowers = {
                    event.seat,
                    *(s for s, r in enumerate(state.engine.roles) if team and r.team == team),
                }
                for form in ("{} ({})", "• {}: {}\n"):
                    self._readers[form.format(names[event.seat], event.card)] |= knowers
            elif isinstance(event, ResultGiven) and event.about is not None:
                self._readers[state.narrator.tell(event)].add(event.seat)
            elif isinstance(event, Ordered) and event.order.targets and event.to != "everyone":
                self._readers[f"[b]{spell(event.order, names)}[/b]"].update(event.to)
        self._readers[state.creation.seed] |= set()

    def see(self, entry):
        if isinstance(entry, Secret):
            self._readers[entry.text].update(entry.seats, entry.accounts)
        elif isinstance(entry, Writing) and not self._game_is_over(entry):
            readers = (entry.to,) if isinstance(entry, BotMessage) else entry.readers
            for reader in [None] if readers is None else readers:
                if reader != MOD:
                    self._check(entry, reader)

    def at_rest(self):
        for seat, name in enumerate(self.spectator.names):
            self._seats_held[name].add(seat)
            self.require(len(self._seats_held[name]) == 1, f"{name} has held two seats")

    def _game_is_over(self, writing):
        return self.spectator.over or "[b]Game over[/b]" in writing.bbcode

    def _check(self, writing, reader):
        text, seat = _COLOUR.sub("", writing.bbcode), self.spectator.seat_of(reader)
        # The rules post and a flip may show any card's role PM.
        secrets = [*self._readers.items(), *(self._role_pms.items() if reader else ())]
        leaked = [words for words, may in secrets if words in text and not may & {seat, reader}]
        self.require(not leaked, f"{reader or 'everyone'} can read {leaked}")
