"""Defines JK9++: thirteen players, and a deal that seven letters decide."""

from collections.abc import Iterable

from msgspec.structs import replace

from modbot.engine import Card, Game, Ordered, Rng, Role, Victory
from modbot.setups.base import FixedCards
from modbot.setups.jk9pp import deal, roles
from modbot.setups.jk9pp.abilities import STEALTH, STEPS
from modbot.setups.jk9pp.text import TEXT


class JK9(FixedCards):
    """Supplies JK9++'s deal, its special rules and its victory rule."""

    id = "jk9pp"
    title = "JK9++"
    sizes = range(deal.PLAYERS, deal.PLAYERS + 1)
    default_size = deal.PLAYERS
    steps = STEPS
    text = TEXT

    def all_roles(self) -> Iterable[Role]:
        return roles.ROLES

    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        return deal.cards_for(deal.draw_letters(rng), rng)

    def after_order(self, game: Game, sent: Ordered) -> None:
        """Keep a JOAT to one power a night: the later order replaces the earlier."""
        block, kill = game.orders.get(sent.actor), game.orders.get(("Mafia", "KILL"))
        if block and kill and kill.order.keyword and kill.actor == sent.actor:
            if sent is kill:
                game.lapse(block)
            else:
                game.emit(replace(kill, order=replace(kill.order, keyword="")))

    def victory(self, game: Game) -> Victory | None:
        living = [game.roles[seat] for seat in game.living]
        mafia = sum(role.side == "Mafia" for role in living)
        if roles.SERIAL_KILLER in living and not mafia:
            return _serial_killer_victory(game, living)
        if not mafia:
            return Victory("Town", game.side("Town"))
        if 2 * mafia > len(living) or (2 * mafia == len(living) and not _can_stop_mafia(living)):
            return Victory("Mafia", game.side("Mafia"))
        return None


def _can_stop_mafia(living: list[Role]) -> bool:
    stoppers = (roles.SERIAL_KILLER, roles.VIGILANTE, roles.JAILKEEPER)
    return any(role in stoppers for role in living) or living.count(roles.DOCTOR) > 1


def _serial_killer_victory(game: Game, living: list[Role]) -> Victory | None:
    jailable = roles.JAILKEEPER in living and not game.marked(STEALTH)
    if len(living) > 2 or roles.VIGILANTE in living or jailable:
        return None
    return Victory("Serial Killer", game.side("Serial Killer"))
