"""The daemon is killed around each kind of write, and the board shows no sign of it."""

import json
from collections import Counter

import pytest

from tests.live.live_game import GAME

GAME_FILE = """
setup = "classic"
roles = "Goon, Cop, 3 Vanilla Townie"
section = {section}
deal = {{ {deal} }}

[rules]
night = "1 minute"
"""
CARDS = ("Goon", "Cop", "Vanilla Townie", "Vanilla Townie", "Vanilla Townie")
WRITES = ("topic", "reply", "edit", "lock", "message", "acknowledgement")


class DaemonKiller:
    """For each kind of write in turn: kills after it lands, kills before, and lets one pass."""

    def __init__(self, game, writes=WRITES, before_kill=lambda: None):
        self.kills = Counter()
        self._game, self._writes, self._before_kill = game, writes, before_kill
        self._seen = Counter()

    def __call__(self, kind, forward):
        turn = self._seen[kind] % 3
        self._seen[kind] += 1
        if kind not in self._writes or turn == 2:
            return forward()
        if turn == 0:
            forward()
        self.kills[kind, "before" if turn else "after"] += 1
        self._before_kill()
        return self._game.crash()


def test_nothing_is_doubled_or_lost(game):
    if not game.proxy.in_use:
        pytest.skip("requests to an HTTPS board cannot be intercepted")
    goon, cop, lynched, victim, survivor = players = game.people[:5]
    deal = ", ".join(
        f'{json.dumps(player)} = "{card}"' for player, card in zip(players, CARDS, strict=True)
    )
    game.proxy.intercept = killer = DaemonKiller(game)
    game.host(GAME_FILE.format(section=game.cast.section, deal=deal))
    game.confirm_roles(players)
    game.day(1)
    game.vote(lynched, [goon, victim, survivor])
    game.announced("^Night 1$")
    game.send(goon, f"KILL {victim}")
    game.send(cop, f"CHECK {goon}")
    assert victim in game.day(2).text.partition("Alive")[0]
    assert goon in game.told(cop, "Night 1\n")
    game.vote(goon, [cop, survivor])
    assert f"{cop}: Town Cop · won" in game.announced("^Game over").text
    game.finish()

    print(sum(killer.kills.values()), "kills:", dict(killer.kills))
    assert {kind for kind, when in killer.kills if when == "after"} == set(WRITES)
    assert game.proxy.forwarded.count("topic") == 1
    assert [post.text.partition("\n")[0] for post in game.bot_posts()] == [
        *(GAME, "Rules", "Roles are out"),
        *("Day 1", "Final vote count · Day 1", "Day 2", "Final vote count · Day 2"),
    ]
    assert not game.is_locked(game.thread)
    assert "The game is over." in game.opening_post()
    for reader in (*players, game.moderator):
        texts = game.inbox(reader)
        assert len(texts) == len(set(texts))
    for player in players:
        assert "".join(game.inbox(player)).count("Understood: CONFIRM") == 1
