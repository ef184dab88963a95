"""A game with private topics is restored from a backup that is a night and a dawn behind."""

import shutil

import pytest

from tests.live.test_mafiascum import host

pytestmark = pytest.mark.usefixtures("private_forum")


def restore(game, backup):
    """Follow the steps in docs/operating.md."""
    assert game.stop() == 0
    for file in game.data.glob("modbot.db*"):
        file.unlink()
    shutil.copy(backup, game.data / "modbot.db")
    game.start()


def test_a_restored_game_follows_its_thread_and_repeats_nothing(game, tmp_path):
    goon, eliminated, victim, *townies = players = game.people[:7]
    host(game, dict.fromkeys(players, "Vanilla Townie") | {goon: "Goon"}, night=60)
    game.confirm_roles(players)
    [mafia], dead = game.linked_topics(goon), game.titled("Dead")
    game.day(1)
    game.vote(eliminated, townies[:2])
    game.modbot("backup", tmp_path / "backup.db")

    game.vote(eliminated, townies[2:])
    game.announced("^Night 1$")
    game.unlocked(mafia)
    game.crowd.post(goon, mafia, f"[b]Kill: {victim}[/b]")
    game.day(2)
    game.linked_topics(victim)
    game.vote(goon, townies[:2])
    game.until("a quiet outbox", lambda: game.status()["outbox"] == 0)
    inboxes = game.each(players, game.inbox)

    restore(game, tmp_path / "backup.db")
    game.told(game.moderator, "give the same deaths")
    game.send(game.moderator, "resume")
    notice = game.announced("restored from a backup")
    assert (game.status()["phase"], game.is_locked(game.thread)) == ("day 2", False)
    assert game.each(players, game.inbox) == inboxes
    assert game.each([goon, victim, townies[0]], game.readable) == {
        goon: {mafia},
        victim: {dead},
        townies[0]: set(),
    }

    game.vote(goon, townies[2:3])
    game.announced(f"{goon} \\(3\\)", after=notice.id)
    game.announced("^Game over$")
    game.finish()
    thread = "\n".join(post.text for post in game.bot_posts())
    # The summary in the last post tells of each death again, in other words.
    assert thread.count(f"{eliminated} was eliminated. They were") == 1
    assert thread.count(f"{victim} died in the night") == 1
