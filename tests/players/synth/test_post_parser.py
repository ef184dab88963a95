import pytest
from hypothesis import given
from hypothesis import strategies as st

from modbot.players.synth import PostParser, Remark
from modbot.players.synth.lines import LINES
from modbot.players.synth.post_parser import MAX_REMARKS
from modbot.render.phrases import WORDS
from modbot.setups import load_setup

NAMES = {"Ann": 0, "Bob": 1, "Dr. (Who?)": 2, "Bobby": 1, "Stand-in 1": 3, "Stand-in 12": 4}
PARSER = PostParser(load_setup("classic"), NAMES)


def parsed(text):
    return [(r.kind, r.role or r.about) for r in PARSER.parse(0, text).remarks]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("ok ok, I’m the cop", [("claim", "Cop")]),
        ("im just a VT lol", [("claim", "Vanilla Townie")]),
        ("Claim: Town Doctor", [("claim", "Doctor")]),
        ("I checked bobby last night. He's mafia!", [("guilty", 1)]),
        ("I have a guilty on Bob", [("guilty", 1)]),
        ("I investigated Bob and got not scum", [("clear", 1)]),
        ("I checked Bob: Bob is town, Stand-in 1 is scum", [("clear", 1), ("guilty", 3)]),
        ("Dr. (Who?) is so obviously scum", [("accuse", 2)]),
        ("Stand-in 12 isn't town", [("accuse", 4)]),
        ("I don't trust Bob", [("accuse", 1)]),
        ("I don't think Bob is scum", [("trust", 1)]),
        ("I think Bob is town", [("trust", 1)]),
        ("@Bob why did you vote me?", [("ask", 1)]),
        ("what's your role, Bob?", [("ask", 1)]),
    ],
)
def test_plain_posts_are_understood(text, meaning):
    assert parsed(text) == meaning


@pytest.mark.parametrize(
    "text",
    [
        "I'm not the Cop.",
        "If I'm the Cop, you lose.",
        "Is Bob scum?",
        "If Bob is scum, we win.",
        "Bob is suspicious of everyone.",
        "Ann is scum.",
        "Bobcats are evil.",
        "@7 is scum",
        "I have a bad feeling about Bob and this town.",
    ],
)
def test_other_talk_is_passed_over(text):
    assert parsed(text) == []


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        *(
            (text, ["kill"])
            for text in (
                *("Let's kill Bob tonight", "I think we should NK bob.", "how about Bob?", "Bob"),
                *("Bob has to go", "I want Bob dead", "Why not kill Bob?", "no, Bob instead"),
            )
        ),
        *((text, ["spare"]) for text in ("Don't kill Bob", "not Bob!", "Leave Bob alive")),
        *(
            (text, [])
            for text in ("Kill Bob tomorrow", "If we kill Bob, they'll know", "Block Bob", "Hi Bob")
        ),
    ],
)
def test_a_proposed_kill_is_heard_only_in_a_teams_chat(text, kinds):
    assert [remark.kind for remark in PARSER.parse(0, text, proposing=True).remarks] == kinds
    assert parsed(text) == []


MEANINGS = {
    "accuse": {("accuse", 1)},
    "trust": {("trust", 1)},
    "ask": {("ask", 1)},
    "answer guilty": {("accuse", 1)},
    **{kind: {("claim", "Cop")} for kind in ("claim", "forced claim", "reveal")},
    **{
        kind: {(kind.split()[1], 1)}
        for kind in LINES
        if kind.endswith((" guilty", " clear")) and kind != "answer guilty"
    },
}


@pytest.mark.parametrize("word", WORDS)
def test_every_line_is_heard_as_it_is_meant(word):
    facts = {"name": "Bob", "other": "Stand-in 1", "flip": "Mafia Goon", "day": "day 2"}
    facts |= {"role": "Cop", "a_role": "a Cop", "when": "on night 1", "value": "Goon"}
    facts |= {"votes": 3, "short": 2, "plans": "KILL Bob", **WORDS[word]}
    for kind, lines in LINES.items():
        for text in (line.format(**facts) for line in lines):
            if kind == "rather":
                assert set(parsed(text)) <= {("accuse", 1)}
            else:
                assert set(parsed(text)) == MEANINGS.get(kind, set()), text
            assert word == "lynch" or "lynch" not in text.lower()


PIECES = [*NAMES, "I'm", "i", "checked", "is", "not", "scum", "cop", "@", "9", ".", "?"]


@given(st.lists(st.sampled_from(PIECES)))
def test_remarks_are_few_and_about_real_seats(words):
    remarks = PARSER.parse(0, " ".join(words)).remarks
    assert len(remarks) <= MAX_REMARKS
    assert all(isinstance(r, Remark) and r.about in NAMES.values() for r in remarks)
