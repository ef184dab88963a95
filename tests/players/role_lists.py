"""Makes random Normal games from every role and modifier."""

from contextlib import suppress

from modbot.errors import InputError
from modbot.setups import load_setup
from modbot.setups.normal.modifiers import MODIFIERS
from modbot.setups.normal.roles import ROLES

READER = load_setup("normal")
ROLE_NAMES = [
    *(role.name for role in ROLES),
    *("Cop Finder", "Doctor Enabler", "Neighbor (A)", "JOAT (Strongman, Tracker, Ninja)"),
]
MODIFIER_NAMES = [*(modifier.name for modifier in MODIFIERS), "1-Shot", "2-Shot", "Night 2"]


def random_card(random, alignment):
    while True:
        parts = (
            [*random.sample(MODIFIER_NAMES, random.choice((0, 0, 1, 1, 2))), name]
            for name in random.sample(ROLE_NAMES, random.choice((1, 1, 2, 3)))
        )
        typed = " ".join(word for part in parts for word in part)
        typed = f"{typed} Serial Killer" if alignment == "Neutral" else f"{alignment} {typed}"
        with suppress(InputError):
            READER.card_named(typed)
            return typed


def random_normal(random):
    """Return a setup of 8 to 13 players, with random cards and options."""
    rivals = random.choice(([], [], ["Neutral"], ["Werewolf"]))
    sides = ["Town"] * random.randint(3, 6) + ["Mafia"] * random.randint(1, 2) + rivals
    cards = ["3 Vanilla Townie", "Goon", *(random_card(random, side) for side in sides)]
    options = {"multitasking": random.random() < 0.6, "nights": random.random() < 0.95}
    return load_setup("normal", options, ", ".join(cards))
