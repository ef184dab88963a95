"""A deal that players can check: a hash published first, and the seed revealed last."""

import hashlib
import json
from collections.abc import Iterator
from urllib.parse import parse_qs, urlencode

from modbot.engine import Draw, KeyedDice
from modbot.engine.events import Dealt, Drew
from modbot.errors import InputError
from modbot.gamefile.settings import Settings
from modbot.host import events as ev
from modbot.host.outgoing import Writing, unpack
from modbot.host.record import Record
from modbot.setups import load_setup, read_deal
from modbot.store import Store


def terms_of(settings: Settings) -> str:
    """All that decides the deal but the seed, in a form that survives a forum and a shell."""
    seated = (*settings.players, *settings.synths)
    cards = {name.casefold(): card for name, card in settings.deal.items()}
    terms = {
        "setup": settings.setup,
        "size": settings.size,
        "player": settings.players,
        "synth": settings.synths,
        "roles": settings.roles,
        "options": settings.options and json.dumps(settings.options, sort_keys=True),
        "deal": cards and json.dumps({name: cards[name.casefold()] for name in seated}),
    }
    return urlencode({key: value for key, value in terms.items() if value}, doseq=True)


def commitment(founding: ev.Founded) -> str:
    return hashlib.sha256(f"{founding.seed} {founding.terms}".encode()).hexdigest()


def deal_of(founding: ev.Founded) -> list[Draw]:
    terms = {key: values[0] for key, values in parse_qs(founding.terms).items()}
    try:
        options, by_hand = (json.loads(terms.get(key, "{}")) for key in ("options", "deal"))
        setup, size = load_setup(terms["setup"], options, terms.get("roles")), int(terms["size"])
    except (KeyError, ValueError, AttributeError) as error:
        raise InputError("These are not a game's terms. Copy the whole line.") from error
    dice = KeyedDice(founding.seed)
    if by_hand:
        return setup.complete(read_deal(setup, by_hand, "deal"), dice)
    return setup.deal(size, dice)


def discrepancies(store: Store, record: Record) -> Iterator[str]:
    """Each way in which a stored game is not what its opening post promised."""
    founding, game = record.founding, record.settings.id
    assert founding
    if terms_of(record.settings) != founding.terms:
        yield "the stored settings are not those that the game began with"
    posts = (unpack(parcel) for parcel in store.outbox.sent(game))
    opening = next((p for p in posts if isinstance(p, Writing) and p.mark == "opening"), None)
    if opening is None or commitment(founding) not in opening.text:
        yield "the seed and terms do not give the hash in the opening post"
    dealt = [Draw(e.card, e.target, e.ability) for e in record.history if isinstance(e, Dealt)]
    if dealt != deal_of(founding):
        yield "the deal is not the one that the seed gives"
    dice = KeyedDice(founding.seed)
    for draw in draws(record):
        if dice.pick(draw.among, draw.purpose, draw.phase) != draw.chosen:
            yield f"the draw for {draw.purpose} on {draw.phase} is not the one that the seed gives"


def draws(record: Record) -> list[Drew]:
    return [event for event in record.history if isinstance(event, Drew)]
