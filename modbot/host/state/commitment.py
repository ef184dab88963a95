"""Makes a deal that players can check: its hash is published first, and its seed last."""

import hashlib
import json
import secrets
from urllib.parse import parse_qs, urlencode

from modbot.engine import Draw, KeyedRng
from modbot.errors import InputError
from modbot.gamefile.settings import Settings
from modbot.host.state.events import GameCreated
from modbot.setups import load_setup, read_deal


def fresh_seed() -> str:
    return secrets.token_hex(32)


def terms_of(settings: Settings) -> str:
    """Return all that decides the deal but the seed, in a form safe for a forum and a shell."""
    seated = (*settings.players, *settings.synths)
    cards = {name.casefold(): card for name, card in settings.deal.items()}
    terms = {
        "setup": settings.setup,
        "size": settings.size,
        "player": settings.players,
        "synth": settings.synths,
        "roles": settings.roles,
        "options": settings.options and json.dumps(settings.options, sort_keys=True),
        "own": sorted(settings.own_roles),
        "definition": settings.setup_definition and json.dumps(settings.setup_definition),
        "deal": cards and json.dumps({name: cards[name.casefold()] for name in seated}),
    }
    return urlencode({key: value for key, value in terms.items() if value}, doseq=True)


def commitment(creation: GameCreated) -> str:
    """Return the hash that the opening post publishes."""
    return hashlib.sha256(f"{creation.seed} {creation.terms}".encode()).hexdigest()


def deal_of(creation: GameCreated) -> list[Draw]:
    """Return the deal that a seed and its terms give."""
    given = parse_qs(creation.terms)
    terms = {key: values[0] for key, values in given.items()}
    own_roles = dict.fromkeys(given.get("own", ()), "")
    try:
        tables = (json.loads(terms.get(key, "{}")) for key in ("options", "definition", "deal"))
        options, definition, by_hand = tables
        setup = load_setup(terms["setup"], options, terms.get("roles"), own_roles, definition)
        size = int(terms["size"])
    except (KeyError, ValueError, AttributeError) as error:
        raise InputError("These are not a game's terms. Copy the whole line.") from error
    rng = KeyedRng(creation.seed)
    if by_hand:
        return setup.complete(read_deal(setup, by_hand, "deal"), rng)
    return setup.deal(size, rng)
