import re
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from modbot.errors import InputError
from modbot.gamefile import load_game
from modbot.gamefile.reference import MARKER, with_reference
from modbot.gamefile.values import every_key
from modbot.setups import SETUP_IDS

ROOT = Path(__file__).parents[2]
BASE = {
    "setup": '"classic"',
    "roles": '"Cop, Vanilla Townie, Goon"',
    "forum": '"phpbb"',
    "url": '"https://example.org/forum"',
    "section": "2",
    "players": '["Ann", "Bob", "Cy"]',
}
MANUAL = {"setup": '"manual"', "roles": None}
REDDIT = {"forum": '"reddit"', "url": None, "section": '"r/mafia"'}


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    """Loads the base file with some keys changed, and more text below them."""
    path = tmp_path_factory.mktemp("games") / "My Game_1.toml"
    (path.parent / "wording").mkdir()

    def load(more="", **keys):
        lines = [f"{key} = {value}" for key, value in (BASE | keys).items() if value is not None]
        path.write_text("\n".join([*lines, more]), encoding="utf-8")
        return load_game(path)

    return load


def test_the_id_and_name_come_from_the_files_name(load):
    assert (load().id, load().name) == ("my-game-1", "my-game-1")


def test_keys_and_values_are_read_as_people_write_them(load):
    game = load(
        'Trust = "Approve"\n[Rules]\nDAY = "3 days"\nallow-media = "yes"\nextra = "Be kind, all."\n'
        '[activity]\n"prod after" = "1d 6h"\nladder = "Warning, final_warning"\nremind = "2h"',
        setup='"Classic"',
        roles='["Cop", "Vanilla Townie", "Goon"]',
        players='"Ann, Bob, 007"',
        moderators='"Zelda"',
        timezone='"europe/london"',
    )
    assert (game.setup, game.trust, game.timezone) == ("classic", "approve", "Europe/London")
    assert (game.players, game.moderators, game.section) == (("Ann", "Bob", "007"), ("Zelda",), "2")
    assert (game.rules.day, game.rules.allow_media) == (timedelta(days=3), True)
    assert game.rules.extra == ("Be kind, all.",)
    assert game.activity.prod_after == timedelta(hours=30)
    assert game.activity.ladder == ("warning", "final warning")
    assert game.activity.remind == (timedelta(hours=2),)


def test_players_can_be_pasted_from_an_opening_post(load):
    pasted = '"""\nPlayers:\n1. [b]Ann[/b] (she/her)\n\n2. -L-\n3. Dan (replaces Bob)\n"""'
    game = load('[nicknames]\ndan = "Danny"', players=pasted)
    assert game.players == ("Ann", "-L-", "Dan")
    assert set(game.nicknames["Dan"]) == {"Bob", "Danny"}


def test_a_deal_is_put_in_seat_order_or_gives_it(load):
    deal = '[deal]\ncy = "Goon"\nAnn = "Cop"\nBob = "Vanilla Townie"'
    assert list(load(deal).deal) == ["Ann", "Bob", "Cy"]
    assert load(deal, players=None).players == ("cy", "Ann", "Bob")


def test_a_classic_deal_needs_no_list_and_its_factions_may_have_threads(load):
    deal = "[deal]\nAnn = 'Cop'\nBob = 'Werewolf Goon'\nCy = 'VT'\n"
    threads = "[team_threads]\nWerewolf = 5"
    assert load(deal, roles=None).roles == "Town Cop, Werewolf Goon, Town Vanilla Townie"
    assert load(deal + threads).team_threads == {"Werewolf": "5"}
    assert load(threads, roles="'2 VT, Werewolf Goon'").team_threads == {"Werewolf": "5"}


def test_a_player_may_be_named_like_a_secret_or_a_key(load):
    game = load('[nicknames]\nToken = "T"\nNight = "N"', players='["Token", "Night", "Cy"]')
    assert game.nicknames == {"Token": ("T",), "Night": ("N",)}


def test_the_templates_folder_is_found_beside_the_file(load):
    folder = Path(load(templates='"wording"').templates)
    assert folder.is_absolute()
    assert folder.is_dir()


def test_pasted_phpbb_addresses_give_the_board_and_the_ids(load):
    game = load(
        **MANUAL,
        url=None,
        section='"https://example.org/forum/viewforum.php?f=7&sid=abc"',
        thread='"https://www.example.org/forum/viewtopic.php?f=7&t=12&start=25"',
        from_post='"https://example.org/forum/viewtopic.php?t=12#p345"',
    )
    assert game.url == "https://example.org/forum"
    assert (game.section, game.thread, game.from_post) == ("7", "12", "345")
    assert load(url='"Example.org/forum/index.php"').url == "https://example.org/forum"


def test_pasted_reddit_addresses_and_names(load):
    thread = "https://www.reddit.com/r/mafia/comments/abc123/day_2/"
    game = load(
        **MANUAL | REDDIT,
        thread=f'"{thread}"',
        from_post=f'"{thread}xyz9/?context=3"',
        players='["u/Ann", "/u/Bob", "Cy"]',
    )
    assert (game.section, game.thread, game.from_post) == ("mafia", "abc123", "xyz9")
    assert game.players == ("Ann", "Bob", "Cy")


@pytest.mark.parametrize(
    ("more", "keys", "complaint"),
    [
        ("modertors = []", {}, '"modertors" is unknown; did you mean "moderators"'),
        ("[rules]\nnite = '1h'", {}, '[rules]: "nite" is unknown; did you mean "night"'),
        ("[rules]\nword = 'linch'", {}, 'rules.word: "linch" is unknown; did you mean "lynch"'),
        ("day = '48h'", {}, "day is in the wrong place; move it under [rules]"),
        ("[rules]\nmoderators = []", {}, "move it above the file's first [table]"),
        ("[nicknames]\ntrust = 'approve'", {}, "move it above the file's first [table]"),
        ("[options]\ntrust = 'approve'", {}, "move it above the file's first [table]"),
        ("Section = 3", {}, "section is given twice"),
        ("[rules]\nday = 48", {}, 'rules.day: "48" is not a length of time'),
        ("[rules]\nday = '0h'", {}, "rules.day must be more than zero"),
        ("[rules]\npace = nan", {}, "rules.pace: expected a number > 0"),
        ("[rules]\nplurality = 'perhaps'", {}, "rules.plurality: expected true or false"),
        ("[activity]\nladder = ['replacement', 'warning']", {}, "only be the last step"),
        ("[counts]\nevery_posts = 0", {}, "counts.every_posts: expected a whole number >= 1"),
        ("[activity]\nfree_prods = 1.5", {}, "activity.free_prods: expected a whole number"),
        ("staff = [true]", {}, "staff[0]: expected text between quotes"),
        ("", {"forum": "'phpb'"}, 'did you mean "phpbb"'),
        ("rules = 3", {}, "rules: expected a [table]"),
        ("[model]\nname = 'm'", {}, "model.url is missing"),
        ("poll = '1s'", {}, "at least 5 seconds"),
        ("", {"forum": None}, "forum is missing; add it as one of phpbb, reddit, practice"),
        ("", {"setup": None}, "setup is missing; add it as one of"),
        ("", {"setup": "'ghostfase'"}, 'did you mean "ghostface"'),
        ("", {"id": "'../x'"}, "id is up to 40 letters"),
        ("", {"timezone": "'new york'"}, '"America/New_York"'),
        ("", {"templates": "'missing'"}, "templates: there is no folder"),
        ("", {"url": None}, "url is missing"),
        ("", {"url": "'ftp://example.org'"}, "url: this is not a web address"),
        ("", {"section": None}, "add section"),
        ("", {"section": "'Mafia games'"}, "section: no f= number"),
        ("", {"thread": "'https://example.org/forum/viewtopic.php?p=5#p5'"}, "no t= number"),
        ("", {"thread": "'https://example.com/viewtopic.php?t=5'"}, "on another board"),
        ("", {"section": None, "thread": "5", "thread_per_phase": "true"}, "needs section"),
        ("", {"forum": "'reddit'"}, "url is the address of a phpBB board"),
        ("", REDDIT | {"players": "['Ann Lee']"}, "cannot be a Reddit account"),
        ("", {"players": None}, "add players"),
        ("", {"players": "['Ann', 'Bob']"}, "is for 3 players, and this game has 2"),
        ("", {"setup": "'JK9++'", "roles": None}, "jk9pp is for 13 players"),
        ("", {"players": "['Ann', 'ann', 'Cy']"}, '"ann" is listed twice'),
        ("", {"players": "['Zoë', 'Zoe_', 'Cy']"}, '"Zoe_" looks like "Zoë"'),
        ("", {"players": "['Ann', 'ModBot', 'Cy']"}, "under account too"),
        ("replacements = ['Bob']", {}, '"Bob" is under players too'),
        ("moderators = ['ann']", {}, "set spoilers = false"),
        ("signups = 2", {}, "3 are seated already"),
        ("[nicknames]\nAnne = ['A']", {}, 'did you mean "Ann"'),
        ("[nicknames]\nAnn = ['bob']", {}, '"bob" already means Bob'),
        ("[deal]\nAnn = 'Cop'", {}, "no card for Bob, Cy"),
        ("signups = 3\n[deal]\nAnn = 'Cop'", {}, "cannot go with signups"),
        ("[deal]\nAnn = 'Copp'\nBob = 'Doctor'\nCy = 'Goon'", {}, "Copp"),
        ("", {"roles": None}, "this game has 3; give roles a card for each seat"),
        ("", {"roles": "'Cop, Wizard, Goon'"}, "Wizard"),
        ("[team_threads]\nMaffia = 5", {}, 'did you mean "Mafia"'),
        ("thread = 5\n[team_threads]\nmafia = 5", {}, "a private thread of its own"),
        ("[options]\nvets = 1", {}, "vests"),
        ("from_post = 5", {}, 'needs setup = "manual"'),
        ("from_post = 5", MANUAL, "from_post needs thread"),
        ("from_deadline = 2027-03-10T18:00:00", MANUAL, "needs from_post, and a zone"),
        ('from_deadline = "Friday"', MANUAL, "from_deadline: write a date and time"),
        ("from_day = 2", MANUAL, "from_day needs from_post"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_fix(load, more, keys, complaint):
    with pytest.raises(InputError, match=f"My Game_1.toml: .*{re.escape(complaint)}"):
        load(more, **keys)


@pytest.mark.parametrize(
    ("more", "keys"),
    [
        ("Password = 'hunter2'", {}),
        ("[login]\nclient_secret = 'hunter2'", {}),
        ("[model]\napi-key = 'hunter2'", {}),
        ("[nicknames]\npassword = 'hunter2'", {}),
        ("[team_threads]\npassword = 'hunter2'", {}),
        ("", {"url": "'https://bot:hunter2@example.org'"}),
    ],
)
def test_a_secret_is_refused_and_not_repeated(load, more, keys):
    with pytest.raises(InputError, match="holds no secrets") as refusal:
        load(more, **keys)
    assert "hunter2" not in str(refusal.value)


VALUES = ["-1", "0", "1.5", "inf", "true", "''", "'x'", "'~x'", "[]", "[[1]]", "{}", "{a = [1]}"]


@given(st.sampled_from(list(every_key())), st.sampled_from([*VALUES, "2027-01-01", '"\\u0000"']))
def test_any_value_under_any_key_loads_or_is_wrong_input(load, place, value):
    try:
        game = load(**{".".join(filter(None, place)): value})
    except InputError as error:
        assert "My Game_1.toml" in str(error)  # noqa: PT017
    else:
        assert game.size == 3


def test_the_examples_load_and_cover_every_setup_and_forum():
    games = [load_game(path) for path in (ROOT / "examples" / "games").glob("*.toml")]
    assert {game.setup for game in games} == {*SETUP_IDS[:7], "manual"}
    assert {game.forum for game in games} == {"phpbb", "reddit", "practice"}


def documented():
    """Each key of the manual by its table, with the default shown."""
    rows, table = {}, ""
    for line in (ROOT / "docs" / "game-file.md").read_text(encoding="utf-8").splitlines():
        if heading := re.fullmatch(r"## `\[(\w+)\]`", line):
            table = heading[1]
            rows["", table] = ""
        elif row := re.match(r"\| `(\w+)` \| (.*?) \|", line):
            rows[table, row[1]] = row[2]
    return rows


def test_the_manuals_reference_is_made_from_the_settings():
    page = (ROOT / "docs" / "game-file.md").read_text(encoding="utf-8")
    assert page == with_reference(page), MARKER


@pytest.mark.parametrize("line", ["Closed: true", "closed true", "Allow edits yes", '"Trust": 1'])
def test_a_mistyped_setting_on_the_first_line_is_not_taken_for_a_title(tmp_path, line):
    path = tmp_path / "game.toml"
    path.write_text("\n".join([line, *(f"{key} = {value}" for key, value in BASE.items())]))
    with pytest.raises(InputError, match="line 1"):
        load_game(path)


def test_the_manual_has_every_key_and_no_other():
    assert set(documented()) == set(every_key())


def test_the_manuals_defaults_are_the_real_ones(load):
    model = {"model.url": "'http://localhost/v1'", "model.name": "'m'"}
    defaults = {
        ".".join(filter(None, place)): default.strip("`")
        for place, default in documented().items()
        if default.startswith("`") and place[1] not in BASE
    }
    assert len(defaults) > 30
    assert load(**model, **defaults) == load(**model)
