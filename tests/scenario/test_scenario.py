import pytest

from modbot.errors import InputError
from modbot.scenario import Playthrough, read_scenario

PLAYERS = {"Ann": "Doctor", "Bob": "Triad Godfather", "Dee": "Sheriff", "Eve": "Citizen"}


def scenario(**changes):
    return read_scenario({"setup": "random-any", "players": PLAYERS} | changes)


def test_the_summary_has_the_documented_shape():
    orders = {
        "night 1": ["Bob: KILL Dee", "Ann: PROTECT Dee", "Dee: CHECK Bob", "Eve: KILL Bob"],
        "Day 2": ["Ann: LYNCH Bob", "dee : vote: bob", "Eve: LYNCH Bob"],
        "night 9": [],
    }
    assert Playthrough(scenario(orders=orders)).summary() == {
        "phases": {
            "day 1": {"deaths": {}, "told": {}, "standing": [], "refused": []},
            "night 1": {
                "deaths": {},
                "told": {
                    "Ann": [{"kind": "saved", "value": "attack"}],
                    "Dee": [{"kind": "alignment", "value": "Town"}],
                },
                "standing": ["Ann: PROTECT Dee", "Bob: KILL Dee", "Dee: CHECK Bob"],
                "refused": [{"order": "Eve: KILL Bob", "reason": "your role has no such order"}],
            },
            "day 2": {
                "deaths": {"Bob": "Triad Godfather"},
                "told": {},
                "standing": [],
                "refused": [],
            },
        },
        "alive": {"Ann": "Town Doctor", "Dee": "Town Sheriff", "Eve": "Town Citizen"},
        "winners": ["Ann", "Dee", "Eve"],
    }


def test_pregame_is_listed_only_if_named():
    assert list(Playthrough(scenario(orders={"pregame": []})).summary()["phases"]) == ["pregame"]


ODD_NAMES = (
    "Will|No|No Lynch|Nobody|me|By|And|To|As|Kill Bill|Pass|Time|If|Don't|Mod|Dr. Who?|a: b|Zoë|"
    "李雷|007|x|^_^|<b>|[b]|**|~~x~~|> y|Ann2|Ann Lee|Town Doctor|Ninja|Ghostface|tonight"
)


@pytest.mark.parametrize("name", ODD_NAMES.split("|"))
def test_an_exact_name_is_understood_however_odd(name):
    players = PLAYERS | {name: "Triad Member", "Fay": "Witch", "Gus": "Tailor", "Hal": "Escort"}
    night = [
        f"{name}: KILL Ann",
        f"Bob: KILL Ann BY {name}",
        f"Fay: CONTROL {name} TO Eve",
        f"Gus: TAILOR {name} AS Town Mayor",
        f"Dee: CHECK {name}",
    ]
    day = [f"{voter}: LYNCH {name}" for voter in ("Ann", "Bob", "Dee", "Fay")]
    played = Playthrough(scenario(players=players, orders={"night 1": night, "day 2": day}))
    phases = played.summary()["phases"]
    del phases["night 1"]["standing"]
    assert phases["night 1"] == {
        "deaths": {"Eve": "Town Citizen"},
        "told": {"Dee": [{"kind": "alignment", "value": "Triad"}]},
        "refused": [],
    }
    assert phases["day 2"]["deaths"] == {name: "Town Mayor"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"setup": "random-ayn"}, 'setup: "random-ayn" is unknown; did you mean "random-any"?'),
        ({"setup": 3}, "setup: name one of jk9pp"),
        ({"order": {}}, 'did you mean "orders"?'),
        ({"seed": 1.5}, "seed: write a whole number"),
        ({"players": ["Ann"]}, "players: write it as a table"),
        ({"players": {}}, "players: seat two or more"),
        ({"players": {f"P{n}": "Citizen" for n in range(101)}}, "100 players at most"),
        (
            {"players": PLAYERS | {"Cy": "Sherif"}},
            'players.Cy: Random Any has no card "Sherif"; the nearest is "Town Sheriff"',
        ),
        ({"players": PLAYERS | {"Cy": 3}}, "players.Cy: write a card in quotes"),
        ({"players": PLAYERS | {"ann": "Citizen"}}, 'players.ann: "Ann" is already seated'),
        (
            {"players": PLAYERS | {"Cy": {"card": "Executioner", "target": "Anne"}}},
            'players.Cy.target: "Anne" is unknown; did you mean "Ann"?',
        ),
        ({"players": PLAYERS | {"Cy": {"card": "Executioner", "target": "Cy"}}}, "own target"),
        ({"players": PLAYERS | {"Cy": {"card": "Jester", "ability": "CALL"}}}, "remove the key"),
        ({"setup": "jk9pp", "players": {"Ann": "Hider", "Bob": "Hider"}}, "one Hider at most"),
        ({"options": {"mayor_vote": 2}}, 'did you mean "mayor_votes"?'),
        ({"options": {"mayor_votes": 0}}, "options.mayor_votes: write a whole number from 1"),
        ({"orders": {"nigth 2": []}}, 'did you mean "night 2"?'),
        ({"orders": {"day 0": []}}, 'did you mean "day 1"?'),
        ({"orders": {"day 1": [], "D1": []}}, "day 1 is listed twice"),
        ({"orders": {"day 1": "Ann: PASS"}}, 'orders."day 1": write a list'),
        ({"orders": {"day 1": ["LYNCH Bob"]}}, "put the sender first"),
        (
            {"orders": {"day 9": ["Anne: PASS"]}},
            '"Anne: PASS": "Anne" is unknown; did you mean "Ann"?',
        ),
        ({"orders": {"day 1": ["Ann: PASS"] * 5001}}, "5,000 orders at most"),
    ],
)
def test_a_wrong_file_names_the_place_and_the_mend(changes, message):
    with pytest.raises(InputError) as error:
        scenario(**changes)
    assert message in str(error.value)


def test_myself_is_the_sender_as_in_a_hosted_game():
    players = {"Ann": "Doctor", "Bob": "Goon", "Dee": "VT", "Eve": "VT"}
    orders = {"night 1": ["Ann: protect myself", "Bob: KILL Ann"]}
    played = Playthrough(scenario(setup="classic", players=players, orders=orders))
    night = played.summary()["phases"]["night 1"]
    assert (night["deaths"], night["standing"]) == ({}, ["Ann: PROTECT Ann", "Bob: KILL Ann"])


def test_a_key_that_is_typed_twice_in_two_ways_is_refused():
    with pytest.raises(InputError, match="seed is given twice"):
        read_scenario({"setup": "classic", "seed": 1, "Seed": 2})
