"""Deals JK9++, in which seven random letters decide the roles."""

from collections import Counter

from modbot.engine import Card, Rng, Role
from modbot.setups.jk9pp import roles

PLAYERS = 13
LETTERS = "T" * 50 + "I" * 15 + "P" * 10 + "H" * 10 + "K" * 10 + "R" * 5

# What one of a letter brings, then two, and so on. A tuple is one of its roles, drawn evenly.
CELLS: dict[str, list[list[Role | tuple[Role, ...]]]] = {
    "I": [
        [roles.TRACKER],
        [roles.TRACKER, roles.ONE_SHOT_TRACKER],
        [roles.TRACKER, roles.TRACKER],
        [roles.TRACKER, roles.TRACKER, roles.ONE_SHOT_TRACKER],
        [roles.TRACKER, roles.TRACKER, roles.TRACKER, roles.ONE_SHOT_TRACKER],
    ],
    "P": [
        [(roles.DOCTOR, roles.JAILKEEPER)],
        [roles.JAILKEEPER, roles.DOCTOR],
        [roles.JAILKEEPER, roles.DOCTOR, roles.DOCTOR],
        [roles.JAILKEEPER, roles.DOCTOR, roles.DOCTOR, roles.DOCTOR],
    ],
    "H": [
        [roles.HIDER],
        [roles.HIDER, roles.COMMUTER],
        [roles.HIDER, roles.COMMUTER, roles.COMMUTER],
        [roles.HIDER, roles.COMMUTER, roles.COMMUTER, roles.COMMUTER],
    ],
    "K": [
        [(roles.VENGEFUL, roles.VIGILANTE)],
        [roles.VENGEFUL, roles.VIGILANTE],
        [roles.VENGEFUL, roles.VIGILANTE, roles.VIGILANTE],
        [roles.VENGEFUL, roles.VENGEFUL, roles.VIGILANTE, roles.VIGILANTE],
    ],
    "R": [
        [roles.ROLE_COP],
        [roles.GUNSMITH],
        [roles.ROLE_COP, roles.GUNSMITH],
        [roles.ROLE_COP, roles.GUNSMITH, roles.GUNSMITH],
    ],
}


def draw_letters(rng: Rng) -> Counter[str]:
    return Counter(rng.pick(LETTERS, f"letter {n}") for n in range(7))


def cards_for(letters: Counter[str], rng: Rng) -> list[Card]:
    """Return the thirteen cards that the letters give."""
    drawn = _scum(letters["T"])
    for letter, cells in CELLS.items():
        if letters[letter]:
            for entry in cells[min(letters[letter], len(cells)) - 1]:
                drawn.append(rng.pick(entry, letter) if isinstance(entry, tuple) else entry)
    drawn += [roles.VANILLA_TOWNIE] * (PLAYERS - len(drawn))
    return [role.card for role in drawn]


def _scum(ts: int) -> list[Role]:
    if ts >= 5:
        mafia = [roles.GOON, roles.BUS_DRIVER]
    elif ts >= 3:
        mafia = [roles.GOON, roles.GOON, roles.JOAT]
    else:
        mafia = [roles.GOON, roles.BUS_DRIVER, roles.JOAT]
    return mafia + [roles.SERIAL_KILLER] * (ts % 2)


def describe() -> tuple[str, ...]:
    """Return the rules of the deal, for the rules post."""
    odds = ", ".join(f"{letter} {share}%" for letter, share in Counter(LETTERS).items())
    return (
        f"Seven letters are drawn, each on its own: {odds}. How often a letter comes up decides "
        "what it adds, and Vanilla Townies take the seats that are left.",
        *(
            "; ".join(f"{letter * n}: {_listed(cell)}" for n, cell in enumerate(cells, 1))
            + f". More than {len(cells)} count as {len(cells)}."
            for letter, cells in CELLS.items()
        ),
        "With five Ts or more the Mafia are a Goon and a 1-Shot Bus Driver; with three or four, "
        "two Goons and a JOAT; with fewer, a Goon, a 1-Shot Bus Driver and a JOAT.",
        "A Serial Killer joins when the number of Ts is odd.",
    )


def _listed(cell: list[Role | tuple[Role, ...]]) -> str:
    names = Counter(
        " or ".join(role.card.role for role in (entry if isinstance(entry, tuple) else (entry,)))
        for entry in cell
    )
    return ", ".join(name if n == 1 else f"{name} x{n}" for name, n in names.items())
