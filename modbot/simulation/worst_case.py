"""Searches for the quickest way for the Town to lose, by playing games in which all goes wrong."""

from random import Random

from modbot.engine import NO_LYNCH, Ability, Effect, Game, Order, Phase, Seat
from modbot.engine.legality import SAMPLE_TEXT
from modbot.players.abilities import parts_of
from modbot.players.alignment import is_town
from modbot.simulation.dealer import Dealer


def town_lost(game: Game) -> bool:
    """Return whether another side has won the game."""
    return game.outcome is not None and game.outcome.side not in (None, "Town")


def earliest_loss(dealer: Dealer, known: Phase | None, tries: int) -> Phase | None:
    """Return the earliest phase in which the Town was made to lose, or `known` if none is earlier.

    Every try is a legal game, so the Town can lose that early. A still rarer way may be missed.
    """
    random = Random(0)
    for number in range(1, tries + 1):
        game = dealer.start(number).players.game
        winner = random.choice([role.side for role in game.roles if not is_town(role)])
        while game.outcome is None and (known is None or game.phase.index < known.index):
            _play_badly(game, winner, random)
        if town_lost(game):
            known = game.phase
    return known


def _play_badly(game: Game, winner: str, random: Random) -> None:
    """End one stage, with as many of the winner's enemies dead as its orders can bring about."""
    enemies = [seat for seat in game.living if game.roles[seat].side != winner]
    random.shuffle(enemies)
    doomed: list[Seat] = []
    turns = [(seat, a) for seat in range(len(game.roles)) for a in game.abilities(seat) if a.arity]
    for seat, ability in sorted(turns, key=lambda turn: not _kills(turn[1])):
        if ability.team and (game.roles[seat].team, ability.key) in game.orders:
            continue
        unharmed = [enemy for enemy in enemies if enemy not in doomed]
        for target in _harmful_targets(game, ability, unharmed, doomed, random):
            legal = game.can_use(seat, ability) and target in game.living
            if legal and ability.why_bad_target(game, seat, (target,)) is None:
                text = SAMPLE_TEXT if "{text}" in ability.pattern else ""
                game.order(seat, Order(ability.verb, (target,), text=text))
                doomed += [target] if _kills(ability) else []
                break
    if game.outcome is None and game.stage.voting:
        game.verdict(next((seat for seat in enemies if seat in game.living), NO_LYNCH))
    elif game.outcome is None:
        game.advance()


def _harmful_targets(
    game: Game, ability: Ability, unharmed: list[Seat], doomed: list[Seat], random: Random
) -> list[Seat]:
    if _kills(ability):
        return unharmed
    if any("Weak" in part.modifiers for part in parts_of(ability)):
        return [seat for seat in game.living if not is_town(game.roles[seat])]
    if ability.effect is Effect.EVADE:
        return doomed
    # Left to luck: a Babysitter who dies, or a block on the Doctor.
    return unharmed if random.random() < 0.5 else []


def _kills(ability: Ability) -> bool:
    return any(part.effect is Effect.KILL for part in parts_of(ability))
