"""Defines Synthergy: Harmony against Discord, with trials and full moons."""

from collections.abc import Iterable
from itertools import count

from modbot.engine import Announced, Card, Game, Majority, Phase, Rng, Role, Seat, Victory
from modbot.setups.base import FixedCards
from modbot.setups.synthergy import roles, trial
from modbot.setups.synthergy.abilities import STEPS, TYPES, is_full_moon
from modbot.setups.synthergy.text import setup_text

# Players: Harmony, Discord, Neutral.
FACTIONS = {
    6: (4, 2, 0),
    7: (5, 2, 0),
    8: (5, 2, 1),
    9: (5, 3, 1),
    10: (6, 3, 1),
    11: (6, 3, 2),
    12: (7, 3, 2),
    13: (7, 4, 2),
    14: (8, 4, 2),
    15: (8, 4, 3),
    16: (9, 4, 3),
}


class Synthergy(FixedCards):
    """Supplies Synthergy's deal, its special rules and its victory rule."""

    id = "synthergy"
    title = "Synthergy"
    majority = Majority.OVER_HALF
    allows_no_lynch = False
    tells_of_blocks = True
    own_clock = True
    sizes = range(min(FACTIONS), max(FACTIONS) + 1)
    default_size = 10
    steps = STEPS
    text = setup_text(FACTIONS)

    def all_roles(self) -> Iterable[Role]:
        return (*roles.HARMONY, *roles.DISCORD, roles.WEREWOLF, roles.ALCHEMIST)

    def draw_cards(self, players: int, rng: Rng) -> list[Card]:
        harmony, discord, neutral = FACTIONS[players]
        drawn = [
            *_draw_faction(roles.HARMONY, harmony, roles.INVESTIGATOR, rng),
            *_draw_faction(roles.DISCORD, discord, roles.ASSASSIN, rng),
            *[roles.WEREWOLF, roles.ALCHEMIST, roles.ALCHEMIST][:neutral],
        ]
        return [role.card for role in drawn]

    def begin(self, game: Game, phase: Phase) -> None:
        if phase.kind == "day":
            game.begin_stage(phase, trial.GREETINGS if phase.number == 1 else trial.DISCUSSION)
        elif phase.kind == "night":
            game.begin_stage(phase, trial.NIGHT)
            if is_full_moon(phase):
                game.emit(Announced("full moon"))
        else:
            super().begin(game, phase)

    def decided(self, game: Game) -> bool:
        """Return whether the accused has been removed, which ends their trial."""
        return game.accused is not None and game.accused not in game.living

    def close_day_stage(self, game: Game, candidate: Seat) -> None:
        trial.close_stage(game, candidate)

    def after_phase(self, game: Game) -> None:
        discord = game.team("Discord")
        if discord and all(game.roles[seat] is not roles.ASSASSIN for seat in discord):
            game.promote(game.draw(discord, "promotion"), roles.ASSASSIN.card)

    def victory(self, game: Game) -> Victory | None:
        sides = [game.roles[seat].side for seat in game.living]
        harmony, discord = sides.count("Harmony"), sides.count("Discord")
        if "Werewolf" in sides:
            return None if harmony or discord else Victory("Werewolf", game.side("Werewolf"))
        if discord > harmony:
            return Victory("Discord", game.side("Discord"))
        if discord:
            return None
        return Victory("Harmony", game.side("Harmony")) if harmony else Victory(None)

    def personal_winners(self, game: Game, side: str | None, stalemate: bool) -> Iterable[Seat]:
        return [seat for seat in game.living if game.roles[seat] is roles.ALCHEMIST]


def _draw_faction(pool: tuple[Role, ...], size: int, certain: Role, rng: Rng) -> list[Role]:
    """Draw again until the faction has its `certain` role and a role of another type."""
    attempts = (
        [rng.pick(pool, f"{certain.side} {attempt} {n}") for n in range(size)]
        for attempt in count()
    )
    return next(
        drawn
        for drawn in attempts
        if certain in drawn and len({TYPES[role.card.role] for role in drawn}) > 1
    )
