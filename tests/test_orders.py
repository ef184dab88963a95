"""Orders are spelled so that they read back as themselves."""

import pytest

from modbot.engine import Game, KeyedRng, Order
from modbot.engine.events import Dealt, Seated
from modbot.orders import context_of, is_public, spell, to_order
from modbot.setups import SETUP_IDS, load_setup
from modbot.setups.slang import slang_for
from parsers.names import Roster, Slot
from parsers.orders import read_message

NAMES = ["Ann", "Big Bob", "Cal_99", "Dee"]
ROSTER = Roster(Slot(seat, (name,)) for seat, name in enumerate(NAMES))


def orders_of(role, setup):
    for ability in role.abilities:
        card = setup.cards()[-1] if "{card}" in ability.pattern else None
        text = "Trust {nobody}; kill Ann." if "{text}" in ability.pattern else ""
        for by in (None, 2) if ability.delegable else (None,):
            yield Order(ability.verb, (1, 0)[: ability.arity], ability.keyword, by, card, text)


def read_as(role, setup, text):
    """Return the orders that Dee, who has the role, gives with this text."""
    game = Game(setup, KeyedRng(""))
    game.apply(Seated(len(NAMES)))
    game.apply(Dealt(3, role.card, None, None))
    return [to_order(part, game) for part in read_message(text, context_of(game, 3, ROSTER))]


@pytest.mark.parametrize("setup", list(map(load_setup, SETUP_IDS)), ids=SETUP_IDS)
def test_a_spelled_order_reads_back_as_itself(setup):
    for role in setup.roles.values():
        for order in (*orders_of(role, setup), Order("PASS")):
            assert read_as(role, setup, spell(order, NAMES)) == [order]


def test_every_word_for_an_ability_gives_its_order():
    setup = load_setup("normal")
    for role in setup.roles.values():
        for ability in role.abilities if len(role.abilities) == 1 else ():
            for word in (*ability.other_verbs, *ability.aliases, *slang_for(ability)):
                if ability.pattern == "{player}" and word != "die":
                    assert read_as(role, setup, f"{word.lower()} Ann") == [
                        Order(ability.verb, (0,))
                    ]


def test_only_reveals_and_judgements_belong_in_the_thread():
    public = {
        order.verb
        for setup in map(load_setup, SETUP_IDS)
        for role in setup.roles.values()
        for order in orders_of(role, setup)
        if is_public(order, setup)
    }
    assert public == {"REVEAL", "GUILTY", "INNOCENT"}
