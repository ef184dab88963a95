import asyncio
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from modbot.clock import FastClock
from modbot.errors import InputError
from modbot.gamefile import load_game
from modbot.gamefile.settings import Activity, Rules
from modbot.setups import SETUP_IDS, load_setup
from modbot.web.play.launcher import folder_for
from modbot.web.play.settings import people, quick_game, rehearsal
from modbot.web.play.table import Table
from tests.host.harness import CAST, START, game_settings
from tests.setup_ids import FIXED_CARD_IDS
from tests.web.site import Client, words

EXAMPLES = sorted(Path(__file__).parents[2].glob("examples/games/*.toml"))


class RunningGame:
    def __init__(self, table, clock):
        self.table, self.clock = table, clock

    @property
    def venue(self):
        return self.table.current

    @property
    def hosted(self):
        [hosted] = self.venue.daemon.games.values()
        return hosted

    def seat(self, name):
        return Client(self.venue.app, *self.venue.links[name].split("#"))

    def tick(self, times):
        for _ in range(times):
            self.clock.sleep(1)
            asyncio.run(self.table.step())


@contextmanager
def running_game(data, settings, clock, names=()):
    with closing(Table(data, settings, people(settings, names), clock, None)) as table:
        table.open(folder_for(data, settings, new=False))
        yield RunningGame(table, clock)


@pytest.mark.parametrize("away", [10, 86400])
def test_a_restart_loses_no_link_no_post_and_no_time(tmp_path, away):
    settings, clock = quick_game("synthergy", ["Ann"], 6, 1), FastClock(START)
    with running_game(tmp_path, settings, clock) as first:
        first.tick(3)
        first.seat("Ann").submit("#moves form", press="Confirm")
        first.tick(3)
        first.seat("Ann").submit("#to-thread", "Good game")
        first.tick(2)
        left = first.hosted.state.stage.deadline - clock.now()
    clock.sleep(away)
    with running_game(tmp_path, settings, clock) as second:
        second.tick(1)
        assert second.venue.links == first.venue.links
        assert "Good game" in words(second.seat("Ann").page())
        assert "The bot was away" in words(second.seat("Ann").page())
        assert second.hosted.state.public.stage.name == "greetings"
        assert abs(second.hosted.state.stage.deadline - clock.now() - left) <= timedelta(seconds=1)


def test_the_dead_skip_to_the_end_even_across_a_restart_and_then_play_again(tmp_path):
    settings, clock = quick_game("normal", ["Ann"], None, 1, "4 VT, Goon"), FastClock(START)
    cards = ["VT", "VT", "VT", "VT", "Goon"]
    settings = replace(settings, deal=dict(zip(("Ann", *settings.synths), cards, strict=True)))

    async def skip(table, steps):
        for _ in range(steps):
            if not await table.step():
                break

    with running_game(tmp_path, settings, clock) as game:
        game.tick(3)
        game.seat("Ann").submit("#moves form", press="Confirm")
        game.tick(3)
        game.venue.daemon.store.mod_commands.add("normal", "modkill Ann")
        game.tick(3)
        game.seat("Ann").submit("#skip")
        asyncio.run(skip(game.table, 20))
        reached = game.venue.clock.now()
    with running_game(tmp_path, settings, clock) as game:
        assert game.venue.clock.now() == reached > clock.now()
        game.seat("Ann").submit("#skip")
        asyncio.run(skip(game.table, 3000))
        assert game.hosted.state.over
        assert clock.now() - START < timedelta(seconds=10)
        links = game.venue.links
        game.seat("Ann").submit("#again")
        game.tick(3)
        assert (game.table.folder.name, game.venue.links) == ("normal-2", links)
        assert "Read your role" in words(game.seat("Ann").page())


def test_a_rehearsal_warns_a_silent_person_and_never_offers_their_seat(tmp_path):
    real = game_settings(activity=Activity(free_prods=0), rules=Rules(missed_order="replace"))
    real = replace(real, activity=replace(real.activity, ladder=("replacement",)))
    with running_game(tmp_path, rehearsal(real, list(CAST), 1), FastClock(START), CAST) as game:
        game.tick(3)
        for name in CAST:
            game.venue.play.board.message(name, "ModBot", "CONFIRM")
        while game.hosted.state.phase_label != "day 2":
            game.clock.sleep(30)
            game.tick(1)
        assert all(player.warnings and not player.vacancy for player in game.hosted.state.seats)


@pytest.mark.parametrize("setup", sorted({*SETUP_IDS} - {*FIXED_CARD_IDS}))
def test_a_normal_newbie_or_open_game_opens_with_a_vote_to_make(tmp_path, setup):
    with running_game(tmp_path, quick_game(setup, ["Ann"], None, 1), FastClock(START)) as game:
        game.tick(2)
        ann = game.seat("Ann")
        ann.submit("[id^=move-ready]", press="Confirm")
        game.tick(2)
        assert ann.page().select_one("#move-vote button")["value"] == "[b]ELIMINATE Ann[/b]"


def test_which_folder_a_command_plays_in(tmp_path):
    anns, bobs = (quick_game("classic", [name], None, 1) for name in ("Ann", "Bob"))

    def chosen(settings, new=False):
        return folder_for(tmp_path, settings, new=new).name

    with running_game(tmp_path, anns, FastClock(START)) as game:
        game.tick(3)
        assert [chosen(anns), chosen(bobs), chosen(anns, True)] == [
            f"classic-{n}" for n in (1, 2, 2)
        ]
        game.venue.daemon.store.mod_commands.add("classic", "winners nobody")
        game.tick(2)
    assert chosen(anns) == "classic-2"
    assert not (tmp_path / "modbot.db").exists()


@pytest.mark.parametrize("setup", FIXED_CARD_IDS)
def test_synths_fill_the_largest_game_of_any_setup(setup):
    size = load_setup(setup).sizes[-1]
    settings = quick_game(setup.upper(), ["argon"], size, 2)
    assert len({name.casefold() for name in settings.players + settings.synths}) == size
    assert (settings.rules.pace, settings.poll.seconds) == (2, 1)
    assert settings.rules.day == timedelta(minutes=10)


@pytest.mark.parametrize(
    ("setup", "names", "seats", "message"),
    [
        ("synthergie", [], None, "synthergy"),
        ("synthergy", [], 40, "6 to 16 players, not 40"),
        ("synthergy", "ABCDEFG", 6, "7 people do not fit"),
        ("synthergy", ["Ann", "ann"], None, "listed twice"),
        ("synthergy", [""], None, "a name is one line"),
    ],
)
def test_a_game_that_cannot_be_seated_is_refused(setup, names, seats, message):
    with pytest.raises(InputError, match=message):
        quick_game(setup, names, seats, 1)


def test_a_rehearsal_leaves_the_forum_and_shrinks_every_length_alike():
    real = game_settings(forum="phpbb", url="https://f.example", thread="7", activity=Activity())
    settings = rehearsal(real, ["cal"], 1)
    assert (settings.forum, settings.url, settings.thread) == ("practice", "", None)
    assert people(settings, ["cal"]) == ["Cal", "Mod"]
    assert list(settings.deal) == [*settings.players, *settings.synths]
    assert settings.deal == CAST
    lengths = settings.rules.day, settings.rules.night, settings.activity.prod_after
    assert [length.seconds for length in lengths] == [300, 150, 225]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_game_can_be_rehearsed_to_day_1(tmp_path, path):
    settings = rehearsal(load_game(path), [], 1)
    with running_game(tmp_path, settings, FastClock(START)) as game:
        for label in ("Join", "Confirm"):
            game.tick(4)
            for reader in map(game.seat, game.venue.links):
                for button in reader.page().find_all("button", string=label):
                    reader.submit(button.find_parent("form"), press=label)
        game.tick(3)
        assert game.hosted.state.phase_label == "day 1"


def test_a_rehearsal_that_its_synths_cannot_fill_is_refused():
    settings = game_settings(
        setup="classic", roles="30 VT, 10 Goon", players=(), signups=40, deal={}
    )
    with pytest.raises(InputError, match=r"--name: .* 30 synths, .* 9 more"):
        rehearsal(settings, ["Ann"], 1)
