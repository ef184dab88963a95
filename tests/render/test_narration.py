import pytest

from modbot.engine import Card, Died, Draw, ResultGiven
from modbot.render.narration import Narrator
from modbot.scenario import Playthrough, read_scenario
from modbot.setups import SETUP_IDS, load_setup

NAMES = ["Ann", "David Lynch", "$name"]


def explained(setup, cast, *night):
    players = dict(zip(["Ann", "Bob", "Cal", "Dee"], cast, strict=False))
    plain = str(load_setup(setup).cards()[0])
    players |= dict.fromkeys(["Vic", "Wes", "Xan", "Yul"], plain)
    tables = {"setup": setup, "players": players, "orders": {"night 1": list(night)}}
    return Playthrough(read_scenario(tables)).account()


@pytest.mark.parametrize(
    ("cast", "night", "reason"),
    [
        (
            ["Doctor", "Goon", "JOAT"],
            ["Ann: PROTECT Vic", "Bob: KILL Vic", "Cal: BLOCK Ann"],
            "Vic died: Bob's kill landed, because Cal blocked Ann's heal.",
        ),
        (
            ["Doctor", "Goon"],
            ["Ann: PROTECT Vic", "Bob: KILL Vic"],
            "Kill: Bob's kill on Vic was stopped by Ann's heal.",
        ),
        (
            ["Doctor", "Goon", "Vigilante"],
            ["Ann: PROTECT Vic", "Bob: KILL Vic", "Cal: KILL Vic"],
            "Vic died: Cal's shot landed, because Ann's heal was spent on Bob's kill.",
        ),
        (
            ["Doctor", "JOAT"],
            ["Ann: PROTECT Vic", "Bob: KILL Vic STRONGMAN"],
            "Vic died: Bob's strongman kill landed, because Ann's heal could not stop it.",
        ),
        (
            ["Bus Driver", "Goon"],
            ["Ann: SWAP Vic AND Wes", "Bob: KILL Vic"],
            "Wes died: Bob's kill landed, because Ann's bus drive moved Bob's kill.",
        ),
        (["Hider", "Goon"], ["Ann: HIDE Bob"], "Ann died: they hid behind Bob, who is not Town."),
    ],
)
def test_an_outcome_comes_with_its_reason(cast, night, reason):
    assert reason in explained("jk9pp", cast, *night)


def test_the_word_changes_ours_and_never_the_players():
    narrator = Narrator(load_setup("random-any"), NAMES, "eliminate")
    assert narrator.tell(Died(1, "Town Citizen", "lynch", "lynch $name")) == (
        "David Lynch was eliminated. They were: Town Citizen. Their will reads: “lynch $name”"
    )
    assert narrator.tell(ResultGiven(0, "visitors", (2, "Ghostface"), 1)) == (
        "David Lynch was visited by $name and Ghostface."
    )


@pytest.mark.parametrize("setup_id", SETUP_IDS)
def test_rules_and_role_sheets_follow_the_word_and_name_every_order(setup_id):
    setup = load_setup(setup_id, {"collars": 1} if setup_id == "classic" else {})
    narrator = Narrator(setup, NAMES, "eliminate")
    text = [narrator.summary(), *narrator.rulings(), *narrator.deal_rules()]
    for card, role in setup.roles.items():
        sheet = narrator.role(Draw(card))
        text += [sheet.flavour, sheet.goal, *sheet.abilities]
        for ability in role.abilities:
            # An unlimited Strongman or Ninja needs no order.
            if ability.text or not ability.joined:
                assert any(line.startswith(ability.verb) for line in sheet.abilities)
    assert not [line for line in text if "lynch" in line.lower() or "$" in line]


def test_a_sheet_holds_what_the_deal_drew():
    clown = Draw(Card("Town", "Class Clown"), ability="CALL")
    lines = Narrator(load_setup("ghostface"), NAMES).role(clown).abilities
    assert [line.split()[0] for line in lines] == ["CALL", "CALL", "PASS:"]
    executioner = Draw(Card("Neutral", "Executioner"), target=0)
    assert Narrator(load_setup("random-any"), NAMES).role(executioner).goal.endswith("is Ann.")


def test_only_the_deal_rules_depend_on_a_classic_list():
    def published(roles):
        setup = load_setup("classic", roles=roles)
        narrator = Narrator(setup, NAMES)
        return narrator.summary(), narrator.rulings(), narrator.steps(), setup.cards()

    assert published("2 Cop, Goon") == published("Doctor, Triad Godfather, Serial Killer")
