"""Holds what a message is read against: the orders that exist, and the sender's situation."""

from dataclasses import dataclass

from parsers.names import Roster
from parsers.orders.parts import ParsedOrder


@dataclass(frozen=True, slots=True, eq=False)
class Form:
    """One order that exists in the setup, and the words for it."""

    verb: str
    pattern: str = "{player}"
    """What follows the verb: {player}, {players}, {card}, {text} and literal words."""
    keyword: str = ""
    plain_verb: str = ""
    """For a variant such as a ninja kill, the verb of the plain action."""
    other_verbs: tuple[str, ...] = ()
    """Verbs that the rules give it besides its own, such as its role's name."""
    aliases: tuple[str, ...] = ()
    slang: tuple[str, ...] = ()
    """Informal words, which are read only if the form is `held`."""
    delegable: bool = False
    held: bool = True
    """Whether the sender's role has it."""
    dormant: bool = False
    """Whether it is for another stage, so that a word that fits two means the other."""
    implied: bool = False
    """Whether a name with no verb may mean it."""

    @property
    def arity(self) -> int:
        return self.pattern.count("{player")

    @property
    def second_verbs(self) -> list[str]:
        """The verbs inside its pattern, such as the LEARN of "PREDICT Ann LEARN Bob"."""
        return [word for word in self.pattern.split() if word.isalpha() and len(word) > 3]

    def takes(self, players: int) -> bool:
        return players == self.arity or (players > 1 and "{players}" in self.pattern)

    def describes(self, order: ParsedOrder) -> bool:
        return (self.verb, self.keyword) == (order.verb, order.keyword)


@dataclass(frozen=True, slots=True)
class Context:
    """All that one sender's message is read against. It holds nothing that they may not know."""

    forms: tuple[Form, ...]
    roster: Roster
    cards: tuple[str, ...] = ()
    sender: int | None = None
    teammates: tuple[int, ...] = ()
    night: int = 1
    """The current night, or by day the coming one."""
    is_night: bool = True
    standing: tuple[ParsedOrder, ...] = ()
    last_night: tuple[ParsedOrder, ...] = ()
    asked: tuple[ParsedOrder, ...] = ()
    """The options of the bot's open question to the sender."""
    role_to_confirm: str = ""
    addressed: bool = True
    """False for bold text in a post, which may be only emphasis."""

    def form_of(self, order: ParsedOrder) -> Form | None:
        return next((form for form in self.forms if form.describes(order)), None)

    def action_of(self, order: ParsedOrder) -> str:
        """Return the verb that an order shares with those that it would replace."""
        form = self.form_of(order)
        return (form and form.plain_verb) or order.verb

    def is_whole(self, order: ParsedOrder) -> bool:
        """Return whether an order has the players, the card and the text that it needs."""
        form = self.form_of(order)
        if form is None:
            return True
        slots = {"{card}": order.card, "{text}": order.text}
        filled = all(value for slot, value in slots.items() if slot in form.pattern)
        return filled and form.takes(len(order.players))
