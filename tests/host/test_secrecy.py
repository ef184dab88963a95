"""Two games that differ only in secrets, and give a reader the same events, read the same."""

import random
import re
from itertools import takewhile

import pytest

from modbot.engine import KeyedRng
from modbot.orders import is_public, spell
from modbot.setups import load_setup
from tests.host.harness import NAMES, plain
from tests.setup_ids import FIXED_CARD_IDS
from tests.setups.normal_lists import random_list

SEEDS = range(4)
STAGES = 7
MAX_PLAYERS = len(NAMES)


def twin_deals(setup, rng):
    """Return two deals of the same cards, with those of the last seats dealt differently."""
    size = min(setup.default_size, MAX_PLAYERS)
    cards = [str(draw.card) for draw in setup.deal(size, KeyedRng(str(rng.random())))]
    kept = rng.randrange(1, size - 2)
    other = cards[:kept] + rng.sample(cards[kept:], size - kept)
    return [dict(zip(NAMES, deal, strict=False)) for deal in (cards, other)]


def act(game, shared, secret):
    """Make the same public moves in both twins, and different night orders in each."""
    state = game.state
    engine, names = state.engine, state.seating.names
    if engine.stage.voting:
        target = shared.choice(game.living)
        game.vote(target, *shared.sample(game.living, shared.randrange(len(game.living) + 1)))
        return
    for seat in engine.living if engine.phase.kind == "night" else ():
        orders = [o for o in engine.legal_orders(seat) if not is_public(o, state.setup)]
        # Kills are rare, or the twins would part at the first dawn.
        orders = [o for o in orders if o.verb != "KILL" or secret.random() < 0.02]
        if orders and seat >= 1 and secret.random() < 0.7:
            game.board.message(names[seat], "ModBot", spell(secret.choice(orders), names))
    for name in game.living[:1]:
        game.board.message(name, "ModBot", f"status\npass\ncheck {shared.choice(game.living)}")


def topics_seen(game, seat):
    """Yield what a forum shows of every private topic, and the posts of those that a seat reads."""
    board, name = game.board, None if seat is None else NAMES[seat]
    topics = [thread for thread in board.threads() if thread.id != game.thread]
    yield [topic.title for topic in topics], sum(len(board.posts(topic.id)) for topic in topics)
    readable = (topic for topic in topics if board.can_read(name, topic.id))
    yield sorted([post.text for post in board.posts(topic.id)[1:]] for topic in readable)


def view(game, seat):
    """Return the events that a reader was given, and the text."""
    state = game.state
    events = [event for event in state.history if event.visible_to(seat)]
    posts = [(p.author, p.time, p.text) for p in game.board.posts(game.thread)]
    pms = [] if seat is None else game.board.received(NAMES[seat])
    texts = [*posts, *((m.time, m.subject, m.text) for m in pms), *topics_seen(game, seat)]
    # The hash and the references are random, and the links count nothing but public posts.
    masked = re.sub(r"[0-9a-f]{64}|(\\u20[06][0bcd]){20}(?!\\u20)", "#", repr(texts))
    return events, plain(masked), game.board.title(game.thread), game.locked


def play(harness, seed, secret, **settings):
    private_section = "90" if seed % 2 else None
    game = harness(seed=f"{seed:064}", private_section=private_section, **settings).begin()
    shared, views = random.Random(seed), []
    while len(views) < STAGES and not game.state.over:
        views.append({reader: view(game, reader) for reader in (None, 0)})
        stage = game.state.stage
        act(game, shared, secret)
        game.poll()
        if game.state.stage is stage and not game.state.over:
            game.deadline()
    return views


def assert_twins_read_alike(harness, twins_of, seeds):
    """`twins_of` gives the settings of both games for a seed."""
    compared = {None: 0, 0: 0}
    for seed in seeds:
        twins = [play(harness, seed, random.Random(n), **s) for n, s in enumerate(twins_of(seed))]
        for reader in compared:
            pairs = ((a[reader], b[reader]) for a, b in zip(*twins, strict=False))
            for one, other in takewhile(lambda pair: pair[0][0] == pair[1][0], pairs):
                assert one == other, f"seed {seed}, reader {reader}"
                compared[reader] += 1
    assert min(compared.values()) >= len(seeds), "the twins parted too soon to prove anything"


@pytest.mark.parametrize("setup_id", FIXED_CARD_IDS)
def test_twins_read_alike_for_as_long_as_their_events_do(harness, setup_id):
    def twins_of(seed):
        deals = twin_deals(load_setup(setup_id), random.Random(seed))
        return [{"setup": setup_id, "deal": deal} for deal in deals]

    assert_twins_read_alike(harness, twins_of, SEEDS)


def test_closed_normals_with_different_lists_read_alike(harness):
    """One seed seats both lists alike, so the twins share their Vanilla Townies."""

    def twins_of(seed):
        rng = random.Random(seed)
        lists = ("\n".join(["7 VT", *random_list(rng, 4)]) for _ in range(2))
        return [
            {"setup": "normal", "roles": r, "closed": True, "players": NAMES[:11]} for r in lists
        ]

    # The reader in seat 0 must hold the same card in both.
    seeds = [n for n in range(20) if KeyedRng(f"{n:064}").shuffled(range(11), "seat")[0] < 7]
    assert_twins_read_alike(harness, twins_of, seeds[:4])
