"""The people's side of moderating, on a real board."""

import json
import time

GAME_FILE = """
name = "Newbie 2: The Harbour"
setup = "classic"
roles = "5 Vanilla Townie, Cop, Doctor, 2 Goon"
section = {section}
signups = 9

[team_threads]
Mafia = {mafia_thread}

[rules]
day = "1 hour"
night = "90 seconds"

[counts]
request_gap = "1 second"

[activity]
prod_after = "1 minute"
newcomer_time = "2 hours"
"""

MANUAL_FILE = """
name = "Mini 3: The Lighthouse"
setup = "manual"
thread = {thread}
from_post = {first}
from_day = 2
players = {players}

[rules]
night = "1 minute"
"""


def test_a_game_runs_from_sign_ups_through_a_prod_and_a_replacement(game):
    players, (waverer, reserve) = game.people[:9], game.people[9:11]
    mafia_thread = game.crowd.start(game.moderator, game.cast.section, "Mafia", "For the Mafia.")
    game.host(GAME_FILE.format(section=game.cast.section, mafia_thread=mafia_thread))
    sign_up(game, players, waverer, reserve)
    cards = game.confirm_roles(players)
    goons, (cop,), (doctor,), (lurker, lynched, victim, *_) = (
        [player for player in players if cards[player].endswith(role)]
        for role in ("Goon", "Cop", "Doctor", "Townie")
    )
    game.told(game.moderator, "stays locked until you confirm its readers")
    game.send(game.moderator, "readers Mafia")

    game.day(1)
    prod(game, lurker, [player for player in players if player != lurker])
    correct_a_vote(game, cop, meant=lynched, written=doctor)
    assert game.is_locked(mafia_thread)
    game.vote(lynched, [*goons, doctor, lurker])
    assert f"{lynched} (5)" in game.announced("^Night 1$").text

    game.unlocked(mafia_thread)
    game.crowd.post(goons[1], mafia_thread, "Who tonight?")
    game.send(goons[0], f"KILL {victim}\nCHAT Don't kill {cop}; I have sent it.")
    game.send(cop, f"check {goons[0]}")
    assert "I have sent it." in game.told(goons[1], "to the Mafia chat")
    assert victim in game.day(2).text.partition("Alive")[0]
    game.until("the Mafia thread's lock", lambda: game.is_locked(mafia_thread))
    assert goons[0] in game.told(cop, "Night 1\n")

    replace(game, doctor, reserve)
    for goon in goons:
        game.modbot("mod", game.status()["id"], "modkill", goon)
    assert f"{reserve} (replacing {doctor}): Town Doctor · won" in game.announced("^Game over").text
    game.finish()
    outsiders = [player for player in players if player not in goons]
    assert not any("I have sent it" in text for one in outsiders for text in game.inbox(one))


def sign_up(game, players, waverer, reserve):
    game.say(waverer, "/in")
    game.each(players[:-2], lambda player: game.say(player, "/in"))
    game.say(reserve, "/in as a replacement")
    game.until("the queue", lambda: f"replace in: {reserve}" in game.opening_post())
    assert f"1 · {waverer}" in game.opening_post()
    game.say(waverer, "Sorry, exams.\n/out")
    game.each(players[-2:], lambda player: game.say(player, "[b]/in[/b], gladly"))
    game.until("the full player list", lambda: "Alive (9)" in game.opening_post())
    assert waverer not in game.opening_post()


def prod(game, lurker, talkers):
    time.sleep(30)  # So that the lurker's minute runs out well before theirs.
    game.each(talkers, lambda player: game.say(player, "Good morning."))
    game.until("the prod", lambda: f"{lurker} · prodded ×1" in game.opening_post())
    assert game.opening_post().count("prodded") == 1
    game.told(lurker, "Prod:")


def correct_a_vote(game, voter, meant, written):
    game.vote(written, [voter])
    game.send(game.moderator, f"Hi,\nvote {voter} for {meant}\nThanks")
    game.told(game.moderator, f"vote {voter} for {meant}")
    asked = game.say(meant, "[b]VOTECOUNT[/b]")
    assert game.announced("By the moderator's ruling")
    assert f"{meant} (1): {voter}" in game.announced("^Vote Count", after=asked).text


def replace(game, old, new):
    assert "no order on night 1" in game.told(old, "Replacement warning")
    game.told(game.moderator, f"I propose replacing {old}")
    game.send(game.moderator, f"replace {old}")
    game.told(new, "A seat is free")
    game.send(new, "Accept!")
    assert "order" not in game.announced(f"replaces {old}").text
    assert "Town Doctor" in game.told(new, f"You take over {old}'s seat")
    game.announced("The newcomer needs time")
    game.told(old, "You have been replaced")


def test_a_manual_game_is_adopted_in_mid_day(game):
    ann, bob, cal, dee, eve = players = game.people[:5]
    game.thread = game.crowd.start(game.moderator, game.cast.section, "Mini 3", "My rules.")
    game.vote(ann, [cal, dee])
    first = game.say(game.moderator, "[b]Day 2 begins.[/b]")
    game.each([ann, bob], lambda player: game.say(player, f"[b]VOTE: {eve}[/b]"))
    for number in range(2):
        game.each(players, lambda player, n=number: game.say(player, f"Thought {n}."))
    game.host(MANUAL_FILE.format(thread=game.thread, first=first, players=json.dumps(players)))

    tally = game.announced("^Vote Count 2").text
    assert f"{eve} (2)" in tally
    assert f"Not voting (3): {cal}, {dee}, {eve}" in tally
    game.say(cal, f"[b]VOTE: {eve}[/b]")
    assert f"The votes fall on {eve}" in game.told(game.moderator, "Waiting for you: day 2")
    assert game.is_locked(game.thread)
    game.send(game.moderator, f"kill {eve} as Town Lamplighter\napprove")
    assert "Town Lamplighter" in game.announced("^Night 2$").text

    game.send(bob, f"I ring the fog bell at {dee}.")
    assert f"fog bell at {dee}" in game.told(game.moderator, "Waiting for you: night 2")
    game.send(game.moderator, f"kill {dee} as Mafia Wrecker\napprove")
    assert "Mafia Wrecker" in game.day(3).text
    game.send(game.moderator, f"winners {ann}, {bob}, {cal}, {eve}")
    game.announced("^Game over")
    game.finish()
    assert game.crowd.title(game.moderator, game.thread) == "Mini 3"
    assert game.opening_post() == "My rules."
