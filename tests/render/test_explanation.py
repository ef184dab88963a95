"""What a moderator reads when settling a dispute."""

import pytest

from modbot.scenario import Playthrough, read_scenario

PLAIN = {
    "normal": "VT",
    "jk9pp": "Vanilla Townie",
    "classic": "Vanilla Townie",
    "random-any": "Citizen",
    "ghostface": "Citizen",
}
WAGON = [f"{voter}: LYNCH Ann" for voter in ("Vic", "Wes", "Xan")]


def explained(setup, cast, orders, phase="night 1"):
    """`cast` is seated as Ann, Bob, Cal and Dee, before four plain players."""
    players = dict(zip(["Ann", "Bob", "Cal", "Dee"], cast.split(", "), strict=False))
    players |= dict.fromkeys(["Vic", "Wes", "Xan", "Yul"], PLAIN[setup])
    tables = {"setup": setup, "players": players, "orders": {phase: orders}}
    return [line.strip() for line in Playthrough(read_scenario(tables)).account().splitlines()]


@pytest.mark.parametrize(
    ("setup", "cast", "orders", "line"),
    [
        (
            "jk9pp",
            "Hider, Goon, Vigilante",
            "Ann: HIDE Vic; Bob: KILL Vic; Cal: KILL Ann",
            "Ann died: they hid behind Vic, who was killed. Flip: Town Hider.",
        ),
        (
            "jk9pp",
            "Doctor, JOAT, Jailkeeper",
            "Ann: PROTECT Vic; Bob: KILL Vic STRONGMAN; Cal: JAIL Ann",
            "Vic died: Bob's strongman kill landed. Flip: Town Vanilla Townie.",
        ),
        (
            "jk9pp",
            "Jailkeeper, JOAT",
            "Ann: JAIL Bob; Bob: KILL Vic STRONGMAN",
            "Vic died: Bob's strongman kill landed, because Ann's jail could not stop it. "
            "Flip: Town Vanilla Townie.",
        ),
        (
            "jk9pp",
            "Goon, Goon",
            "Ann: KILL Vic; Bob: KILL Wes; Bob: PASS",
            "Ann sent (later replaced by Bob): KILL Vic",
        ),
        ("jk9pp", "Goon", "Ann: KILL Vic; Ann: PASS", "Ann sent (later withdrawn): KILL Vic"),
        (
            "jk9pp",
            "Tracker, Goon",
            "Ann: TRACK Bob; Bob: KILL Ann",
            "Investigate: Ann's track on Bob went ahead, but Ann died before being told.",
        ),
        (
            "classic",
            "Cop, Goon",
            "Ann: CHECK Vic; Bob: KILL Vic",
            "Checks and watches: Ann's check on Vic gave no result, because Vic died tonight.",
        ),
        (
            "random-any",
            "Mass Murderer, Serial Killer, Sheriff",
            "Ann: SPREE Vic; Bob: KILL Vic; Cal: CHECK Vic",
            "Spree: Ann's spree on Vic struck Bob (saved by Bob's vest) and Cal.",
        ),
        (
            "random-any",
            "Electromaniac, Electromaniac",
            "Ann: CHARGE Bob; Bob: CHARGE Ann",
            "Ann's vest saved Ann from the electric charge from Bob.",
        ),
        (
            "random-any",
            "Tailor, Member",
            "Ann: TAILOR Vic AS Triad Framer; Bob: KILL Vic",
            "Vic flipped as a Tailor's suit. The true card is Town Citizen.",
        ),
        (
            "random-any",
            "Janitor, Member",
            "Ann: CLEAN Vic; Bob: KILL Vic",
            "Vic was cleaned. The true card is Town Citizen.",
        ),
        (
            "random-any",
            "Framer, Framer, Witch",
            "Ann: FRAME Vic AS Town Mayor; Bob: FRAME Wes AS Town Mason; Cal: CONTROL Bob TO Vic",
            "Frame: Bob's frame (as Town Mason), meant for Wes, was sent to Vic by Cal's control, "
            "and gave way to that of Ann, who is seated earlier.",
        ),
        (
            "random-any",
            "Sheriff, Godfather",
            "Ann: CHECK Bob",
            "Checks see Bob (Mafia Godfather) as Town Citizen.",
        ),
        (
            "ghostface",
            "Final Girl, Killer, Virgin",
            "Ann: KILL Cal; Bob: KILL Cal",
            "Cal died: Ann's shot landed. Flip: Town Virgin.",
        ),
        (
            "ghostface",
            "Final Girl, Killer",
            "Ann: STAY Bob; Bob: KILL Ann",
            "Ann died: Bob's kill landed, because Ann's stay was with the attacker. "
            "Flip: Town Final Girl.",
        ),
        (
            "ghostface",
            "Killer",
            "Ann: PLANT Vic; Ann: KILL Vic",
            "Vic died holding the costume. The true card is Town Citizen.",
        ),
        (
            "ghostface",
            "Horror Nerd, Killer",
            "Ann: PREDICT Vic LEARN Bob",
            "Watch and predict: Ann's prediction that Vic would die gave no result, "
            "because Vic did not die.",
        ),
    ],
)
def test_a_night_is_told_truly(setup, cast, orders, line):
    assert line in explained(setup, cast, orders.split("; "))


def test_a_hammer_names_the_wagon_and_a_hidden_threshold():
    assert explained("ghostface", "Prime Suspect, Killer", WAGON, "day 1")[1:4] == [
        "Ann (Town Prime Suspect) is lynched by one vote fewer.",
        "The votes for Ann (Vic, Wes, Xan) reached the threshold.",
        "Ann was lynched. Flip: Town Prime Suspect.",
    ]


def test_a_day_without_a_hammer_gives_the_standing_votes():
    lines = explained("jk9pp", "Doctor, Goon", [*WAGON, "Wes: UNVOTE", "Ann: LYNCH Bob"], "day 1")
    assert "Voting ended with votes for Ann (Vic, Xan) and Bob (Ann). Nobody was lynched." in lines


def test_a_later_will_does_not_hide_the_card_that_an_order_named():
    orders = ["Ann: FRAME Vic AS Triad Member", "Ann: WILL Not me."]
    lines = explained("random-any", "Mafia Framer", orders)
    assert "Frame: Ann's frame on Vic (as Triad Member) went ahead." in lines


@pytest.mark.parametrize(
    ("cast", "orders", "words"),
    [
        (
            "Loyal Cop, Goon",
            "Ann: CHECK Bob",
            "Ann's Cop check on Bob failed, because it is Loyal, and Bob is of another alignment.",
        ),
        ("Disloyal Doctor, Goon", "Ann: PROTECT Vic; Bob: KILL Vic", "because Ann's heal failed."),
        ("Doctor, Mafia Ascetic", "Ann: PROTECT Bob", "on Bob failed, because Bob is Ascetic."),
        (
            "Weak Visitor, Goon",
            "Ann: VISIT Bob",
            "Ann died: they are Weak, and their action reached Bob, who is not Town.",
        ),
        (
            "Bodyguard, Goon",
            "Ann: GUARD Vic; Bob: KILL Vic",
            "Ann died: they took Bob's kill in another's place.",
        ),
        (
            "Doctor, Strongman",
            "Ann: PROTECT Vic; Bob: KILL Vic",
            "Vic died: Bob's strong kill landed, because Ann's heal could not stop it.",
        ),
        (
            "Doctor, Goon, Macho",
            "Ann: PROTECT Cal; Bob: KILL Cal",
            "Cal is Macho, and so cannot be protected.",
        ),
        (
            "Personal Doctor, Goon",
            "Ann: PROTECT Vic; Bob: KILL Vic",
            "Ann's action is Personal, and so does nothing about a factional kill.",
        ),
        (
            "Rolestopper, Goon, Rolestopper, Mafia Roleblocker",
            "Ann: STOP Vic; Bob: KILL Vic; Dee: BLOCK Vic",
            "Dee's block on Vic was stopped by Ann's rolestop.",
        ),
    ],
)
def test_a_normal_night_is_explained_from_its_roles_and_modifiers(cast, orders, words):
    assert words in "\n".join(explained("normal", cast, orders.split("; ")))
