"""Checks a stored game against the hash in its opening post, for `modbot verify`."""

from collections.abc import Iterator

from modbot.engine import Draw, KeyedRng
from modbot.engine.events import Dealt, Drew
from modbot.host.state.commitment import commitment, deal_of, terms_of
from modbot.host.state.game_state import GameState
from modbot.host.state.outbox import PostItem, unpack
from modbot.store import Store


def discrepancies(store: Store, state: GameState) -> Iterator[str]:
    """Yield each way in which a stored game is not what its opening post promised."""
    creation = state.creation
    assert creation
    if terms_of(state.settings) != creation.terms:
        yield "the stored settings are not those that the game began with"
    posts = (unpack(row) for row in store.outbox.sent(state.settings.id))
    opening = next((p for p in posts if isinstance(p, PostItem) and p.label == "opening"), None)
    if opening is None or commitment(creation) not in opening.text:
        yield "the seed and terms do not give the hash in the opening post"
    dealt = [Draw(e.card, e.target, e.ability) for e in state.history if isinstance(e, Dealt)]
    if dealt != deal_of(creation):
        yield "the deal is not the one that the seed gives"
    rng = KeyedRng(creation.seed)
    for draw in draws(state):
        if rng.pick(draw.among, draw.purpose, draw.phase) != draw.chosen:
            yield f"the draw for {draw.purpose} on {draw.phase} is not the one that the seed gives"


def draws(state: GameState) -> list[Drew]:
    """Return the random draws that were made after the deal."""
    return [event for event in state.history if isinstance(event, Drew)]
