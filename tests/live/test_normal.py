"""A Newbie game and a closed Mini Normal, in the words that MafiaScum's players use."""

import json

import pytest

SHARED = """
section = {cast.section}
private_section = {cast.private_section}
release_topics = true
{game}
[rules]
word = "eliminate"
flip_role_pm = true
night = "{night} seconds"
missed_order = "ignore"
"""
NEWBIE = """
name = "Newbie 2190: The Harbour"
setup = "newd3"
players = {players}
"""
NORMAL = """
name = "Mini Normal 2402: Fog on the Moor"
setup = "normal"
deal = {deal}

[own_roles]
"Paranoid Gun Owner" = "You shoot everyone who visits you at night."
"""
CARDS = (
    *("Mafia Neighbor", "Mafia Role Cop", "Mafia Goon"),
    *("Town Neighbor", "Town Odd-Night Cop", "Town 1-Shot Jailkeeper", "Town Paranoid Gun Owner"),
    *["Vanilla Townie"] * 6,
)
NEWBIE_ACTIONS = {
    "Town Cop": "I'll investigate {killer} tonight, thanks!",
    "Town Tracker": "[b]Track: {killer}[/b]",
    "Town Doctor": "protect {bystander} please",
    "Town Jailkeeper": "Jailkeep {bystander}",
    "Town Friendly Neighbor": "Visiting {bystander}.",
}

pytestmark = pytest.mark.usefixtures("private_forum")


def eliminate(game, day, target, living):
    """Hammer a player with the site's vote tag, and return the post that flips them."""
    game.day(day)
    majority = len(living) // 2 + 1
    living.remove(target)
    votes = game.each(living[:majority], lambda voter: game.say(voter, f"[vote]{target}[/vote]"))
    return game.announced(f"{target} was eliminated", after=max(votes.values(), key=int))


def test_a_newbie_game_runs_with_whatever_cell_is_drawn(game):
    living = game.people[:9]
    newbie = NEWBIE.format(players=json.dumps(living))
    game.host(SHARED.format(cast=game.cast, game=newbie, night=75))
    cards = game.confirm_roles(living)
    print(cards)
    partner, killer = [player for player in living if cards[player].startswith("Mafia")]
    victim, bystander, *_ = [player for player in living if "Vanilla" in cards[player]]
    [mafia] = game.linked_topics(killer)
    game.day(1)
    game.unlocked(mafia)
    game.crowd.post(partner, mafia, "We have day talk. Bus me if you must.")
    assert cards[partner] in eliminate(game, 1, partner, living).text

    game.crowd.post(killer, mafia, f"On my own, then.\n\n[b]Kill: {victim}[/b]")
    actors = [player for player in living if cards[player] in NEWBIE_ACTIONS]
    for actor in actors:
        game.send(actor, NEWBIE_ACTIONS[cards[actor]].format(killer=killer, bystander=bystander))
        game.told(actor, "Understood")
    assert victim in game.day(2).text.partition("Alive")[0]
    living.remove(victim)
    for actor in actors:
        if cards[actor] in {"Town Cop", "Town Tracker"}:
            assert killer in game.told(actor, "Night 1\n")
    assert game.readable(bystander) == set()

    eliminate(game, 2, killer, living)
    assert f"{victim}: Town Vanilla Townie · won" in game.announced("^Game over$").text
    game.finish()


def test_a_normal_runs_with_a_neighborhood_and_a_role_of_the_moderators_own(game):
    living = game.people[:13]
    spy, role_cop, goon, neighbor, cop, jailkeeper, gun_owner, first, second, third, *_ = living
    deal = ", ".join(f'"{player}" = "{card}"' for player, card in zip(living, CARDS, strict=True))
    normal = NORMAL.format(deal=f"{{ {deal} }}")
    game.host(SHARED.format(cast=game.cast, game=normal, night=90))
    game.confirm_roles(living)
    [mafia], [neighborhood] = game.linked_topics(goon), game.linked_topics(neighbor)
    assert set(game.linked_topics(spy, 2)) == {mafia, neighborhood}
    assert "You shoot everyone" in game.told(gun_owner, "This is your role")
    assert not any("Gun Owner" in post.text for post in game.bot_posts())
    eliminate(game, 1, first, living)

    game.unlocked(mafia, neighborhood)
    game.crowd.post(spy, neighborhood, f"I hope that they don't [b]kill {third}[/b].")
    game.crowd.post(spy, mafia, f"{third} can wait.\n[b]{goon} kills {second}[/b]")
    game.crowd.post(role_cop, mafia, f"[b]Rolecop {gun_owner}[/b]")
    game.send(cop, f"Hi mod, I'd like to investigate {spy}.")
    game.send(jailkeeper, "No action tonight")
    game.send(gun_owner, "I sit on the porch with my shotgun.")
    draft = game.told(game.moderator, "Waiting for you: night 1")
    assert "on the porch" in draft
    assert gun_owner in draft
    game.send(game.moderator, f"kill {role_cop}")
    game.told(game.moderator, f"kill {role_cop}")
    game.send(game.moderator, "approve")
    deaths = game.day(2).text.partition("Alive")[0]
    assert {player for player in living if f"{player} " in deaths} >= {second, role_cop}
    assert third not in deaths
    assert f"{spy} is Not Town" in game.told(cop, "Night 1\n")
    living = [player for player in living if player not in (second, role_cop)]

    eliminate(game, 2, spy, living)
    game.told(game.moderator, "Waiting for you: night 2")
    assert (game.readable(spy), game.readable(third)) == ({game.titled("Dead")}, set())
    game.send(game.moderator, "approve")
    eliminate(game, 3, goon, living)
    assert f"{gun_owner}: Town Paranoid Gun Owner · won" in game.announced("^Game over$").text
    game.finish()
    assert {mafia, neighborhood} <= game.readable(None)
