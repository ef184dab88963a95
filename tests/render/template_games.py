"""Hosted games that, between them, use every template of the first release."""

from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

from msgspec.structs import replace as replace_settings

from modbot.forums.practice import Practice
from modbot.forums.protocol import RejectedError
from modbot.gamefile.settings import Activity, Rules
from tests.host.faulty_forum import Faults
from tests.host.harness import CAST, NAMES, Harness, game_settings


def play_all(templates):
    """Play every game with this folder of overrides."""

    def host(*others, forum=None, **changes):
        games = [game_settings(templates=templates, **keys) for keys in (changes, *others)]
        return closing(Harness(*games, forum=forum or Faults()))

    for play in (whole_game, replacements, forum_errors, sign_ups, trial, last_will, manual):
        play(host)


def whole_game(host):
    with host(team_threads={"Mafia": "1"}, sweep=timedelta(minutes=5)) as game:
        game.board.start_thread("Mod", "Mafia", "Mafia only")
        game.begin()
        game.mod("hello")
        game.mod("announce Have fun")
        game.mod("vote Hal for Gus")
        game.send("Ann", "HELP\nV/LA for 3 days")
        game.send("Ann", "REPORT Bob wrote to me")
        game.say("Fay", "[b]@mod[/b] a question")
        game.say("Pat", "[b]LYNCH Bob[/b]")
        game.board.register("Admin", staff=True)
        game.board.edit("Admin", game.say("Gus", "rude"), "polite", silent=False)
        game.board.edit("Gus", game.say("Gus", "first"), "second")
        game.say("Eve", "[b]LYNCH Zebedee[/b]")
        game.count()
        game.vote("Ivy", "Ann", "Bob", "Cal", "Dee")
        game.mod("end")
        game.mod("approve")
        game.mod("undo")
        game.mod("resume\nextend 1 hour")
        game.lynch("Ivy")
        game.mod("readers Mafia")
        game.send("Bob", "kill Eve")
        game.send("Bob", "CHAT Eve it is")
        game.send("Cal", "good evening")
        game.mod("order Cal: check Bob")
        game.send("Cal", "STATUS")
        game.deadline()
        game.mod("warn Cal: be kind")
        for name in ("Bob", "Cal"):
            game.send(name, "STATUS")
        game.mod("replace Fay with Ned")
        game.mod("modkill Dee")
        game.lynch("Bob")


def replacements(host):
    hurried = Activity(prod_after=timedelta(hours=3), replies_per_hour=3)
    with host(activity=hurried, forum=Faults(needs_consent=True)) as game:
        game.poll(3)
        for name in (*CAST, "Mod"):
            game.board.message(name, "ModBot", "hello")
        game.poll()
        for name in NAMES[:8]:
            game.send(name, "confirm")
        game.wait(hours=43)
        game.send("Ivy", "confirm")
        game.wait(hours=4)
        game.count()
        game.mod("replace Gus")
        game.reload(replacements=("Nobody",))
        game.mod("pardon Gus")
        game.say("Ned", "/in")
        game.send("Ned", "hello")
        game.send("Eve", "REPLACE OUT")
        game.send("Ned", "DECLINE")
        game.mod("replace Eve with synth")
        game.mod("replace Fay with Olga")
        game.send("Olga", "STATUS")
        for _ in range(5):
            game.send("Ann", "STATUS")
        game.wait(hours=8)


def forum_errors(host):
    forum = Faults()
    forum.refuses["Ivy"] = RejectedError("Ivy takes no messages")
    with host({"id": "mini-2"}, forum=forum, thread_per_phase=True) as game:
        game.begin().deadline()
        game.send("Ann", "STATUS")
        game.send("Pat", "hello")
        game.send("Ann", "kill Bob\n" * 6500, subject="mini-1")
        forum.down = True
        game.wait(hours=5)
        forum.down = False
        game.wait(hours=1)
        game.board.set_locked(game.thread, True)
        game.poll()
        game.mod("mini-1: resume")
        game.games[0] = replace_settings(game.games[0], rules=Rules(plurality=True))
        game.restart()
        post_as(game, "Ann", "Annie")


def post_as(game, name, new_name):
    """Post from an account that the forum has renamed."""
    read = Practice.read

    def renamed(*arguments):
        page = read(*arguments)
        posts = [replace(p, author=new_name) if p.author == name else p for p in page.posts]
        return replace(page, posts=posts)

    with patch.object(Practice, "read", renamed):
        game.say(name, "New name, same me")


def sign_ups(host):
    with host(
        setup="classic", roles="5 Vanilla Townie, 2 Goon", players=("Ann",), signups=7
    ) as game:
        game.poll(3)
        game.say("Ned", "/in")
        game.mod("fill")
        game.begin()
        game.mod("winners nobody")


def trial(host):
    deal = dict.fromkeys(NAMES[:7], "Lookout") | {"Bob": "Assassin"}
    with host(setup="synthergy", deal=deal, rules=Rules(pace=120)) as game:
        game.begin()
        while not game.state.public.stage.voting:
            game.deadline()
        game.lynch("Bob")
        game.deadline()
        game.say("Ann", "[b]GUILTY[/b]")
        game.deadline()


def last_will(host):
    deal = dict.fromkeys(NAMES[:8], "Citizen") | {"Bob": "Mafia Member", "Cal": "Cultist"}
    with host(setup="random-any", deal=deal | {"Ann": "Veteran"}, trust="approve") as game:
        game.begin()
        game.send("Hal", "WILL Trust Ann.")
        game.lynch("Hal")
        game.mod("approve")
        game.send("Cal", "recruit Dee")
        game.send("Ann", "alert")
        game.deadline()
        game.mod("approve")


def manual(host):
    with host(setup="manual", players=tuple(CAST)) as game:
        game.begin().lynch("Bob")
        game.mod("kill Bob as Mafia Goon\napprove")
        game.send("Ann", "I protect Eve")
        game.deadline()
        game.mod("winners Ann")
