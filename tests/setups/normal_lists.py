"""Makes random Normal role lists, from every role and modifier in the catalogue."""

from contextlib import suppress

from modbot.errors import InputError
from modbot.setups import load_setup
from modbot.setups.normal import modifiers, roles

READER = load_setup("normal")
MODIFIERS = (modifiers.x_shot(1), modifiers.x_shot(2), modifiers.on_night(2), *modifiers.MODIFIERS)


def random_part(random):
    role = random.choice(roles.ROLES)
    role = random.choice([role] * 10 + [roles.finder(role), roles.enabler(role) or role])
    fitting = [modifier.name for modifier in MODIFIERS if modifier.fits(role)]
    chosen = random.sample(fitting, min(len(fitting), random.choice([0, 0, 1, 1, 2])))
    return " ".join([*chosen, role.name])


def random_card(random, alignment):
    while True:
        parts = [random_part(random) for _ in range(random.choice([0, 1, 1, 1, 2, 3]))]
        with suppress(InputError):
            return str(READER.card_named(" ".join([*parts, alignment])))


def random_list(random, size):
    """Return a list of cards with one team at least, and a Town that has not yet lost."""
    scum = ["Mafia", *random.choices(["Mafia", "Werewolf", "Serial Killer"], k=size // 5)]
    sides = [*scum, *["Town"] * (size - len(scum) - 1)]
    return ["Mafia Goon", *(random_card(random, side) for side in sides)]


def random_options(random):
    return {
        "multitasking": random.random() < 0.7,
        "loops": random.choice(["everyone", "priority"]),
        "nights": random.random() < 0.95,
    }
