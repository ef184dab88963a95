"""Finds a card by name, for the setups that have a fixed set of cards."""

from modbot.engine import Card, Setup
from modbot.errors import InputError
from parsers.spelling import did_you_mean, loose_key


class FixedCards(Setup):
    """A setup whose cards are all in `roles`, so that one can be found by its name."""

    def card_named(self, text: str) -> Card:
        """Return the card in any case or plural, with or without its usual alignment."""
        spellings: dict[str, Card] = {}
        for card, role in self.roles.items():
            for name in (card.role, *role.aliases):
                spellings.setdefault(loose_key(name), card)
                spellings[loose_key(card.alignment + name)] = card
        typed = loose_key(text)
        if found := spellings.get(typed) or spellings.get(typed.removesuffix("s")):
            return found
        close = did_you_mean(typed[:60], spellings)
        hint = f'the nearest is "{spellings[close]}"' if close else self._where_cards_are_listed()
        raise InputError(f'{self.title} has no card "{text[:60]}"; {hint}')

    def _where_cards_are_listed(self) -> str:
        return f"see: modbot setups {self.id}"
