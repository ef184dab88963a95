"""Thirteen people play JK9++ on a real board, with whatever deal the bot draws."""

import json
import re
import warnings
from itertools import count

import pytest

GAME_FILE = """
name = "Mini 1: Fog on the Moor"
setup = "jk9pp"
section = {section}
players = {players}

[rules]
day = "1 hour"
night = "75 seconds"
missed_order = "ignore"

[counts]
request_gap = "1 second"
"""


def test_a_game_runs_from_role_messages_to_the_winners_post(game):
    players = game.people[:13]
    game.host(GAME_FILE.format(section=game.cast.section, players=json.dumps(players)))
    cards = game.confirm_roles(players)
    town = [player for player in players if cards[player].startswith("Town")]
    mafia = [player for player in players if cards[player].startswith("Mafia")]
    scum = mafia + [player for player in players if player not in town + mafia]
    spared, victim = [player for player in town if "Vanilla" in cards[player]][:2]

    assert "With 13 alive, it takes 7 to lynch." in game.day(1).text
    misbehave(game, town, scum)
    lose_the_login(game)
    living = [player for player in players if player != scum[0]]
    game.vote(scum[0], living[:7])
    dusk = game.announced("^Night 1$")
    assert f"{scum[0]} (7)" in dusk.text
    assert cards[scum[0]] in dusk.text
    assert game.is_locked(game.thread)

    game.send(mafia[1], f"Hello!\n\n[b]kill {spared}[/b]\n\nThanks")
    assert game.stop() == 0
    game.send(mafia[1], f"Sorry, make that:\nKILL {victim}\n[quote]kill {spared}[/quote]")
    game.start()
    dawn = game.day(2)
    assert re.search(f"{re.escape(victim)}.*{cards[victim]}", dawn.text)
    living.remove(victim)
    assert f"Alive (11): {', '.join(living)}" in dawn.text
    game.told(mafia[1], f"Understood: KILL {victim}")

    for number, target in zip(count(2), scum[1:]):
        game.day(number)
        living.remove(target)
        game.vote(target, living[: (len(living) + 1) // 2 + 1])
    check_the_last_post(game, cards, town)
    game.finish()
    assert not game.is_locked(game.thread)
    assert "The game is over." in game.opening_post()


def misbehave(game, town, scum):
    """Three wagons, a vote changed by an edit that the board does not show, and an image."""
    editor, artist, quoter, *others = town
    game.vote(scum[0], others[:3])
    game.vote(others[0], scum[:2])
    game.say(artist, f"[img]{game.cast.url}/images/spacer.gif[/img]\n[b]LYNCH {scum[0]}[/b]")
    game.say(quoter, f"[quote][b]LYNCH {others[0]}[/b][/quote] Why? :roll:")
    vote = game.say(editor, f"[b]LYNCH {scum[1]}[/b]")
    game.told(artist, "holds an image or video")
    # Still the topic's last post, so the board adds no notice.
    game.crowd.edit(editor, game.thread, vote, f"[b]LYNCH {scum[0]}[/b]")
    game.told(editor, "changed after it was made")
    evidence = game.told(game.moderator, f"{editor}'s post changed")
    assert re.search(r"First seen as:\s*LYNCH (.+?)\s*Now:", evidence)[1] == scum[1]

    asked = game.say(quoter, "[b]VOTECOUNT[/b]")
    tally = game.announced("^Vote Count", after=asked)
    assert f"{scum[0]} (4)" in tally.text
    assert f"{others[0]} (2)" in tally.text
    assert f"{scum[1]} (1): {editor}" in tally.text
    assert f"{artist}'s post holds an image" in tally.text
    assert f"{editor}'s post changed" in tally.text
    assert f"{quoter}'s post" not in tally.text
    assert any(link.endswith(f"#p{vote}") for link in tally.links)


def lose_the_login(game):
    if not game.proxy.in_use:
        warnings.warn("the bot's login cannot be ended on an HTTPS board", stacklevel=1)
        return
    logins = game.proxy.forwarded.count("login")
    game.proxy.end_session()
    game.until("a new login", lambda: game.proxy.forwarded.count("login") == logins + 1)


def check_the_last_post(game, cards, town):
    last = game.announced("^Game over$").text
    for player, card in cards.items():
        assert f"• {player}: {card}{' · won' if player in town else ''}\n" in last
    command = re.search(r'modbot verify --seed (\S+) --terms "(.+)"', last) or pytest.fail(last)
    hash_line, *seats = game.modbot(
        "verify", "--seed", command[1], "--terms", command[2]
    ).splitlines()
    assert hash_line.removeprefix("hash: ") in game.opening_post()
    assert [seat.partition(": ")[2] for seat in seats] == list(cards.values())
