"""Orders are spelled so that they read back as themselves."""

import pytest

from modbot.engine import Order
from modbot.orders import card_spellings, forms_of, is_public, spell, to_order
from modbot.setups import SETUP_IDS, load_setup
from parsers.names import Roster, Slot
from parsers.orders import read_orders

NAMES = ["Ann", "Big Bob", "Cal_99"]
ROSTER = Roster(Slot(seat, (name,)) for seat, name in enumerate(NAMES))


def every_order(setup):
    for ability in {ability for role in setup.roles.values() for ability in role.abilities}:
        card = setup.cards()[-1] if "{card}" in ability.pattern else None
        text = "Trust {nobody}; kill Ann." if "{text}" in ability.pattern else ""
        for by in (None, 2) if ability.delegable else (None,):
            yield Order(ability.verb, (1, 0)[: ability.arity], ability.keyword, by, card, text)


@pytest.mark.parametrize("setup", list(map(load_setup, SETUP_IDS)), ids=SETUP_IDS)
def test_a_spelled_order_reads_back_as_itself(setup):
    for order in (*every_order(setup), Order("PASS")):
        [command] = read_orders(spell(order, NAMES), forms_of(setup), ROSTER, card_spellings(setup))
        assert to_order(command, setup) == order


def test_only_reveals_and_judgements_belong_in_the_thread():
    public = {
        order.verb
        for setup in map(load_setup, SETUP_IDS)
        for order in every_order(setup)
        if is_public(order, setup)
    }
    assert public == {"REVEAL", "GUILTY", "INNOCENT"}
