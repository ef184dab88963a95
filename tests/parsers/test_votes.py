import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.names import Roster, Slot
from parsers.votes import Doubt, NoLynch, Unvote, Void, Vote, read_vote

ALICE, ALAN, BOB, MOB, IRIS, NOBODY = range(6)
NAMES = ["Alice", "Alan", "Bob", "Lynch Mob", "Iris Stone"]
SLOTS = [Slot(seat, (name,)) for seat, name in enumerate(NAMES)]
ROSTER = Roster([*SLOTS, Slot(9, ("Carol",), alive=False)], ["Marge"])


def tag(text):
    return f'<span class="bbvote">{text}</span>'


def read(post, style="relaxed", **more):
    return read_vote(post, ROSTER, style, **more)


@pytest.mark.parametrize(
    "post",
    [
        tag("VOTE: Bob"),
        tag("VOTE: vote: bob"),
        tag("VOTE: Vote Bob"),
        tag("VOTE: Bob[\\unvote]"),
        tag("VOTE: Bob[/unvote]<br>Vote with me, all"),
        tag("UNVOTE: Alice") + tag("VOTE: Bob"),
        tag("UNVOTE: vote Bob"),
        "<b>LYNCH Bob</b>",
        "<b>eliminate bob</b>",
        "<b>vote:bob.</b>",
        "<b>Vote : Bob</b>",
        "<b>Vote - Bob</b>",
        "<b>##Vote: Bob</b>",
        "<b>/vote Bob</b>",
        "<b>VoteBob</b>",
        "<b>Vtoe: Bob</b>",
        "<b>I vote for Bob</b>",
        "<b>Confirm vote: Bob</b>",
        "<b>Vote to hammer: Bob</b>",
        "<b>Enough talk. Vote: Bob</b>",
        "<b>LYNCH Bob now</b>",
        "<b>LYNCH</b> <b>Bob</b>",
        "<b>Vote:</b> Bob, as promised",
        '<b>V<span style="color:red">OT</span>E: <a href="/u/Bob">u/Bob</a></b>',
        "<b>Unvote, vote Bob</b>",
        "<b>UNVOTE VOTE BOB</b>",
        "<b>unvotevote: Bob</b>",
        "<b>Unvote Alice; vote Bob</b>",
        "<b>UNVOTE<br>LYNCH Bob</b>",
        "<b>Vote: Alice</b> no, wait: <b>Vote: Bob</b>",
        "<b>Vote: Alice, vote: Bob</b>",
        "<b>LYNCH Alice LYNCH Bob</b>",
        "<b>vote iris stone vote bob</b>",
        "<b>Vote Alice. No wait, vote Bob</b>",
        "<b>NO LYNCH LYNCH Bob</b>",
        "<b>Fine, LYNCH Bob</b>",
        "<b>Vote: Bob, lynch him</b>",
        "<b>Vote: al</b> I mean <b>Vote: Bob</b>",
        "<b>Vote: Bob</b><br><b>Vote count, please</b><br><b>Vote Wisely</b>",
        "<b>Vote: Bob</b> <b>Vote: Carol</b>",
        "<b>Vote: Bob</b> [vote]Alice[/vote]",
        "<b>Vote: Bob</b><blockquote><b>Vote: Alice</b></blockquote>",
        "<b><del>Vote: Alice</del> Vote: Bob</b>",
        "<b>Vote: <del>Alice</del> Bob</b>",
        "[vote]Bob[/vote]",
        "So: [vote Bob[/vote]",
        "<b>Unvote</b> [v]Bob[/v[",
        "[b[Vote: Bob[/b]",
        "vote: Bob[/b]",
        "<b>Vote: Bob[/] and that is that</b>",
        "<b>x</b> " * 3000 + "<b>Vote: Bob</b>",
    ],
    ids=lambda post: post[:60],
)
def test_a_vote_for_bob(post):
    ballot = read(post)
    assert isinstance(ballot, Vote)
    assert ballot.seat == BOB


@pytest.mark.parametrize(
    ("post", "seat"),
    [("VOTE: Lynch Mob", MOB), ("lynch lynch mob", MOB), ("Vote IS", IRIS), ("Vote: myself", ALAN)],
)
def test_names_that_look_like_other_words(post, seat):
    assert read(f"<b>{post}</b>", voter=ALAN) == Vote(post, seat)


@pytest.mark.parametrize(
    "post",
    [
        tag("UNVOTE: "),
        tag("UNVOTE: whoever it was"),
        tag("VOTE: unvote"),
        tag("VOTE: Bob") + tag("UNVOTE: Bob"),
        "<b>Un-vote Bob</b>",
        "<b>vote bob unvote</b>",
        "<b>Unvtoe</b>",
        "[unvote[/unvote]",
    ],
)
def test_an_unvote(post):
    assert isinstance(read(post), Unvote)


@pytest.mark.parametrize(
    "command",
    [
        "NO LYNCH",
        "No-Lynch",
        "no elimination",
        "Vote: nolynch",
        "Vote for no lynch",
        "VOTE: No Elim",
        "VOTE: NL",
        "VOTE: no one",
        "LYNCH nobody",
        "Unvote, vote: no lynch",
        "Unvote, no lynch",
    ],
)
def test_no_lynch(command):
    assert isinstance(read(f"<b>{command}</b>"), NoLynch)


@pytest.mark.parametrize("target", ["No Exe", "No Execution", "abstain", "no lnych"])
def test_other_sites_words_for_no_elimination(target):
    assert isinstance(read(f"<b>VOTE: {target}</b>"), NoLynch)


@pytest.mark.parametrize("line", ["##Vote Bob", "/vote Bob", "[X] Lynch Bob", "!vote Bob"])
def test_other_sites_votes_count_in_bold_and_are_listed_if_plain(line):
    assert read(f"<b>{line}</b>").seat == read("<b>VOTE: Bob</b>").seat
    assert read(f"Hmm.<br>{line}").reason == read(line).reason == "not bold"


def test_nobody_is_unclear_where_a_player_is_so_called():
    roster = Roster([*SLOTS, Slot(NOBODY, ("Nobody Knows",))])
    assert read_vote("<b>VOTE: nobody</b>", roster, "relaxed") == Doubt("VOTE: nobody", (NOBODY,))


@pytest.mark.parametrize(
    "post",
    [
        "I would vote Bob. LYNCH Bob would be hasty.",
        "<b>VOTECOUNT</b>",
        "<b>Vote Count 1.2</b>",
        "<b>Mod: can we have a vote count?</b>",
        "<b>Not voting (2): Alice, Bob</b>",
        "<b>Alice votes Bob</b>",
        "<b>You should vote Bob.</b>",
        "<b>Don't lynch Bob</b>",
        "<b>I will not vote Bob</b>",
        "<b>Fake vote: Bob</b>",
        "<b>People I want to lynch: Bob</b>",
        "<b>Intent to hammer Bob</b>",
        "<b>Lynch all the liars</b>",
        "<b>Vote-hopping is bad</b>",
        "<b>Note: Bob is away</b>",
        "<b>No lynch is a poor plan</b>",
        "<b>Why did you unvote?</b>",
        "Why did you <b>unvote</b>?",
        "<b>Bob (7): (LYNCH)</b>",
        "your <b>vote</b> Bob",
        "<blockquote><b>Vote: Bob</b></blockquote>I agree",
        '<span class="md-spoiler-text"><strong>Vote: Bob</strong></span>',
        '<span style="font-size:1%"><b>Vote: Bob</b></span>',
        "<code>[vote]Bob[/vote]</code>",
    ],
)
def test_what_only_mentions_voting(post):
    assert read(post) is None


@pytest.mark.parametrize(
    ("post", "candidates"),
    [
        ("<b>VOTE: al</b>", (ALICE, ALAN)),
        ("<b>VOTE: Alice or Bob</b>", (ALICE, BOB)),
        ("<b>VOTE: the weather</b>", ()),
        ("<b>VOTE: Bob</b> <b>VOTE: al</b>", (ALICE, ALAN, BOB)),
        ("<b>VOTE: Alice</b> <b>Vote Bob if he lurks</b>", (ALICE, BOB)),
        ("<b>Vote Bob if he lurks</b>", (BOB,)),
        ("<b>Vote Bob?</b>", (BOB,)),
        ("I will not <b>vote Bob</b>", (BOB,)),
        ("<b>Second choice lynch: Bob</b>", (BOB,)),
        ("<b>Hammer: Bob</b>", (BOB,)),
        ('<span style="color:#fff"><b>VOTE: Bob</b></span>', (BOB,)),
        ("Type [vote]Bob[/vote] if you want him gone", (BOB,)),
    ],
)
def test_a_doubt_and_its_candidates(post, candidates):
    ballot = read(post)
    assert isinstance(ballot, Doubt)
    assert (ballot.candidates, ballot.unvoted) == (candidates, False)


@pytest.mark.parametrize(
    ("post", "reason"),
    [
        ("<b>VOTE: Carol</b>", "dead"),
        ("<b>VOTE: marge</b>", "bystander"),
        ("<b>VOTE: the mod</b>", "bystander"),
        (tag("VOTE: "), "no name"),
        ("<b>LYNCH</b>", "no name"),
        ("Vote: Bob", "not bold"),
        ("Hm.<br>\nLYNCH Bob", "not bold"),
        ("[b]LYNCH Bob[/b]", "not bold"),
        ("<p>**LYNCH Bob **</p>", "not bold"),
        ("<p>*<em>VOTE: Bob *</em></p>", "not bold"),
    ],
)
def test_an_attempt_that_does_not_count(post, reason):
    ballot = read(post)
    assert isinstance(ballot, Void)
    assert (ballot.reason, ballot.unvoted) == (reason, False)


def test_an_unvote_counts_though_the_vote_after_it_does_not():
    assert read("<b>Unvote, vote: al</b>") == Doubt("vote: al", (ALICE, ALAN), unvoted=True)
    assert read("<b>Unvote, vote: Carol</b>") == Void("vote: Carol", "dead", unvoted=True)


def test_strict_takes_a_bold_lynch_in_capitals():
    assert read("<b>LYNCH bob</b>", "strict") == Vote("LYNCH bob", BOB)
    assert read("<b>NO LYNCH</b>", "strict") == NoLynch("NO LYNCH")
    assert read("<b>Unvote</b>", "strict") == Unvote("Unvote")


@pytest.mark.parametrize(
    "post",
    [
        "<b>lynch Bob</b>",
        "<b>VOTE: Bob</b>",
        "<b>ELIMINATE Bob</b>",
        "<b>no lynch</b>",
        tag("VOTE: Bob"),
    ],
)
def test_strict_refuses_the_other_forms(post):
    assert read(post, "strict").reason == "style"


def test_strict_takes_the_games_own_word():
    assert read("<b>ELIMINATE Bob</b>", "strict", word="eliminate").seat == BOB
    assert isinstance(read("<b>NO ELIMINATION</b>", "strict", word="eliminate"), NoLynch)


def test_the_text_is_cut_short():
    assert len(read("<b>VOTE: " + "q" * 60_000).text) < 120


WORDS = [
    "<b>",
    "</b>",
    "<br>",
    "vote",
    "VOTE: ",
    "unvote",
    " ",
    "Bob",
    "al",
    "[v]",
    "no lynch",
    "?",
]
posts = st.lists(st.sampled_from(WORDS), max_size=12).map("".join)


@given(posts)
def test_a_quoted_post_never_votes(post):
    assert read(f"<blockquote>{post}</blockquote>") is None


@given(posts | st.text().map(html.escape))
def test_a_clear_last_vote_always_wins(post):
    assert read(f"<div>{post}</div><br><b>VOTE: Alice</b>") == Vote("VOTE: Alice", ALICE)
