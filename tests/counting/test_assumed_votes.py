import pytest

from tests.counting.threads import NAMES, OPENING, TO_DAY_2, mod, quote, vote, wagons

PLAYERS = "\n".join(NAMES)
SPARKY = vote("Ann", "Sparky")


def assumed(result):
    return [(row["voter"], row["target"], row["basis"]) for row in result["assumed"]]


@pytest.mark.parametrize(
    ("before", "after", "basis"),
    [
        ([("Cal", "I don't trust Sparky (Bob).")], [], "usage"),
        ([("Bob", "Just call me Sparky.")], [], "usage"),
        ([vote("Cal", "Bob"), ("Cal", "<b>UNVOTE: Sparky</b>")], [], "usage"),
        ([(name, quote("Bob") + "No, Sparky.") for name in NAMES[2:]], [], "usage"),
        ([], [("Ann", "I mean Bob, of course.")], "voter"),
        ([], [mod("Bob (1): Ann", "Not voting: Bob, Cal, Dee, Eve, Fay, Gus")], "moderator"),
    ],
    ids=["explained", "own word", "unvote", "replies", "next post", "count"],
)
def test_a_nickname_that_the_thread_bears_out_counts_as_assumed(counted, before, after, basis):
    result = counted([*OPENING, *before, SPARKY, *after], players=PLAYERS)
    assert (wagons(result), result["doubts"]) == ({"Bob": ["Ann"]}, [])
    assert assumed(result) == [("Ann", "Bob", basis)]


def test_a_nickname_is_remembered_from_an_earlier_days_count(counted):
    day_1 = [*OPENING, vote("Eve", "Sparky"), mod("Bob (1): Eve", "Not voting: everyone else")]
    result = counted([*day_1, *TO_DAY_2[1:], SPARKY])
    assert (result["inferred"]["day"], assumed(result)) == (2, [("Ann", "Bob", "moderator")])
    assert result["assumed"][0]["evidence"] == 3  # the count, and not Eve's vote


@pytest.mark.parametrize(
    "others",
    [
        [],
        [vote("Cal", "Bob"), vote("Dee", "Bob")],
        [("Cal", "Sparky (Bob)."), ("Dee", "Sparky (Eve).")],
        [("Cal", quote("Bob") + "No, Sparky.")],
    ],
    ids=["no clue", "only a wagon", "clues differ", "one weak clue"],
)
def test_a_nickname_that_nothing_bears_out_stays_a_doubt(counted, others):
    result = counted([*OPENING, *others, SPARKY], players=PLAYERS)
    assert (result["assumed"], len(result["doubts"])) == ([], 1)


def test_a_vote_that_the_moderator_did_not_count_is_not_assumed(counted):
    tally = mod("Dee (1): Cal", "Not voting: Ann, Bob, Dee, Eve, Fay, Gus")
    posts = [*OPENING, vote("Cal", "Dee", "Sparky (Bob) is fine."), SPARKY, tally]
    assert counted(posts, players=PLAYERS)["assumed"] == []


def test_a_faint_likeness_counts_on_a_wagon_but_makes_the_hammer_uncertain(counted, count):
    players, faint = "Ann\nBartholomew\nCal\nDee\nEve", vote("Ann", "Barnacle")
    assert counted([faint], players=players)["doubts"][0]["candidates"] == ["Bartholomew"]
    posts = [vote("Cal", "Bart"), vote("Dee", "Bart"), faint]
    result = counted(posts, players=players)
    assert assumed(result) == [("Ann", "Bartholomew", "likeness")]
    assert result["hammer"]["uncertain"] == [
        {"reason": "it rests on an assumed vote", "posts": [3]}
    ]
    assert (
        'Post 3: Ann, "VOTE: Barnacle": Bartholomew, the only'
        in count(posts, players=players).stdout
    )


def test_a_hammer_is_uncertain_if_earlier_doubts_would_have_made_another(counted, count):
    players = "Ann\nBobby\nBobbie\nCal\nDee"
    posts = [vote("Ann", "Bobby"), vote("Cal", "Bob"), vote("Dee", "Bob")]
    posts += [vote(name, "Dee") for name in ("Ann", "Bobby", "Bobbie")]
    hammer = counted(posts, players=players)["hammer"]
    reason = "unclear votes may have hammered Bobby first"
    assert hammer == {
        "target": "Dee",
        "post": 6,
        "uncertain": [{"reason": reason, "posts": [2, 3]}],
    }
    assert f"uncertain: {reason} (post 2, post 3)." in count(posts, players=players).stdout
    assert "uncertain" not in counted(posts[:2] + posts[3:], players=players)["hammer"]


def test_a_hammer_is_uncertain_if_a_doubt_may_have_left_the_wagon(counted):
    posts = [vote("Ann", "Bob"), vote("Ann", "Sparky"), vote("Cal", "Bob")]
    assert counted(posts, players="Ann\nBob\nCal")["hammer"]["uncertain"][0]["posts"] == [2]


def test_a_hammer_is_uncertain_if_the_moderator_counts_on(counted):
    posts = [*TO_DAY_2, *(vote(name, "Bob") for name in ("Ann", "Cal", "Dee"))]
    tally = mod("Bob (2): Ann, Cal", "Not voting: Bob, Dee, Eve")
    assert counted([*posts, tally])["hammer"]["uncertain"][0]["posts"] == [11]


@pytest.mark.parametrize(
    ("posts", "evidence"),
    [
        ([vote("Cal", "Bob"), SPARKY, vote("Dee", "Bob", "That's E-1.")], 3),
        ([vote("Cal", "Bob"), vote("Dee", "Bob"), vote("Ann", "Sparky", "L-1!")], 3),
        ([vote("Cal", "Bob"), vote("Dee", "Bob"), ("Ann", "<b>Voting Bob</b> (L-1)")], 3),
    ],
    ids=["next voter", "own post", "unusual words"],
)
def test_a_vote_counts_if_the_wagon_is_said_to_be_that_much_larger(counted, posts, evidence):
    result = counted(posts, players=PLAYERS)
    assert sorted(wagons(result)["Bob"]) == ["Ann", "Cal", "Dee"]
    assert (assumed(result), result["doubts"]) == ([("Ann", "Bob", "wagon")], [])
    assert result["assumed"][0]["evidence"] == evidence


@pytest.mark.parametrize("words", ["E-2.", "Hammer time.", "E-1 or E-2?", "Ann, hammer this."])
def test_a_size_that_the_doubt_does_not_explain_assumes_nothing(counted, words):
    result = counted([vote("Cal", "Bob"), SPARKY, vote("Dee", "Bob", words)], players=PLAYERS)
    assert (wagons(result), result["assumed"]) == ({"Bob": ["Cal", "Dee"]}, [])


def test_a_word_that_a_wagons_size_explained_keeps_its_meaning(counted):
    posts = [vote("Cal", "Bob"), SPARKY, vote("Dee", "Sparky", "E-1."), vote("Eve", "Sparky")]
    hammer = counted(posts, players=PLAYERS)["hammer"]
    assert (hammer["target"], hammer["post"]) == ("Bob", 4)
    assert hammer["uncertain"] == [{"reason": "it rests on an assumed vote", "posts": [2, 3, 4]}]


def test_a_faint_likeness_counts_once_the_wagon_has_formed_unless_its_voter_has_moved(counted):
    players, faint = PLAYERS.replace("Bob", "Bartholomew"), vote("Ann", "Barnacle")
    wagon = [vote("Cal", "Bart"), vote("Dee", "Bart")]
    assert assumed(counted([faint, *wagon], players=players)) == [
        ("Ann", "Bartholomew", "likeness")
    ]
    assert counted([faint, vote("Ann", "Eve"), *wagon], players=players)["assumed"] == []
