"""Finds a card by name, for the setups that have a fixed set of cards."""

from modbot.engine import Card, Setup
from modbot.errors import InputError
from modbot.files import fold, nearest


class FixedCards(Setup):
    """A setup whose cards are all in `roles`, so that one can be found by its name."""

    def card_named(self, text: str) -> Card:
        """Return the card in any case or plural, with or without its usual alignment."""
        spellings: dict[str, Card] = {}
        for card, role in self.roles.items():
            for name in (card.role, *role.aliases):
                spellings.setdefault(_key(name), card)
                spellings[_key(card.alignment + name)] = card
        typed = _key(text)
        if found := spellings.get(typed) or spellings.get(typed.removesuffix("s")):
            return found
        close = nearest(typed[:60], spellings)
        hint = f'the nearest is "{spellings[close]}"' if close else f"see: modbot setups {self.id}"
        raise InputError(f'{self.title} has no card "{text[:60]}"; {hint}')


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
