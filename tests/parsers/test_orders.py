import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.errors import TooLarge
from parsers.names import Roster, Slot
from parsers.orders import (
    MAX_MESSAGE,
    MAX_ORDERS,
    Comment,
    Context,
    Form,
    ParsedOrder,
    Request,
    Unclear,
    read_message,
)

FORMS = (
    Form("PROTECT", aliases=("HEAL",), slang=("doc", "safe")),
    Form("KILL", aliases=("SHOOT",), delegable=True),
    *(Form("KILL", keyword=k, plain_verb="KILL", delegable=True) for k in ("NINJA", "STRONGMAN")),
    *(Form(verb) for verb in ("CHECK", "WATCH", "HIDE")),
    Form("STAY", aliases=("STAY WITH",)),
    Form("SWAP", "{player} AND {player}"),
    Form("PREDICT", "{player} LEARN {player}"),
    Form("CONTROL", "{player} TO {player}"),
    Form("TAILOR", "{player} AS {card}"),
    Form("CALL", "{player}: {text}"),
    Form("PREFER", "{players}"),
    *(Form("CHOOSE", "", keyword, "CHOOSE") for keyword in ("ARMOR", "STEALTH")),
    *(Form(verb, "") for verb in ("ALERT", "VEST", "GUILTY")),
    *(Form(verb, "{text}") for verb in ("WILL", "CHAT", "REPORT")),
)
CARDS = ["Town Doctor", "Mafia Godfather", "Triad Godfather", "Neutral Serial Killer"]
PLAIN = ["Ann", "Bob", "Cy", "Alice", "Alicia", "Margaret", "SafeHaven", "Thistle"]
ODD = [
    *("Ivan the Bold", "Mr. Flay", "Stand By Me", "-L-", "Pass", "Kill Bill", "Will", "Maybe"),
    *("Salt and Pepper", "Not_Mafia", "xX_h4x_Xx", "Who?", "Zoë", "^_^", "If I Die", "007"),
    *("Ninja", "O'Brien", "a.b.c", "[TAG] Joe", "No Lynch Pls", "N2", ".hack", "Tonight"),
]


def parts(text, names=PLAIN, subject="", **more):
    roster = Roster([Slot(seat, (name,)) for seat, name in enumerate(names)], ["Zelda"])
    return read_message(text, Context(FORMS, roster, tuple(CARDS), **more), subject)


def read(text, names=PLAIN, **more):
    return [part for part in parts(text, names, **more) if isinstance(part, ParsedOrder)]


def spelled(text, names=PLAIN, **more):
    """Return the orders in short, with "?" for a question."""

    def spell(order):
        players = [names[seat] for seat in (*order.players, order.by) if seat is not None]
        by, night = order.by is not None and "BY", order.night and f"N{order.night}"
        words = [order.verb, *players, order.keyword, by, order.card, order.text, night]
        return " ".join(filter(None, words))

    return "; ".join(
        spell(part) if isinstance(part, ParsedOrder) else "?"
        for part in parts(text, names, **more)
        if isinstance(part, ParsedOrder | Unclear)
    )


@pytest.mark.parametrize(
    "text",
    [
        "PROTECT Ann",
        "protect ann",
        "Heal: ANN",
        "**Protect: Ann**",
        "[b]protect[/b] [b]Ann[/b]",
        "__protect Ann__",
        "/protect @Ann",
        "protect u/Ann",
        "protect “Ann”",
        '"PROTECT Ann"',
        "protect 'Ann'",
        "`PROTECT Ann`",
        "Protect - Ann",
        "Protect -> Ann",
        "PROTECT:\nAnn",
        "protect\u00a0Ann\r\n",
        "Hi mod! Tonight I'll protect Ann, thanks",
        "Hi Zelda, I’d like to protect Ann tonight please :)",
        "hey mod protect ann thanks for hosting",
        "I will protect Ann",
        "I WILL PROTECT ANN",
        "Will protect Ann tonight.",
        "I'm protecting Ann",
        "I am going to protect Ann again.",
        "Night 1: protect Ann",
        "N1 action - heal Ann",
        "My night action is to protect Ann",
        "Here is my action: protect Ann",
        "Role: Doctor\nAction: protect Ann",
        "1. Protect Ann",
        "- protect Ann",
        "Dear mod,\n\nProtect Ann.\n\nCheers,\nBob",
        "Protect Ann - Bob",
        "Protect Ann because she said she isn't vanilla",
        "Protect Ann, she's the cop",
        "I don't trust Bob, so I'll protect Ann",
        "Don't protect Bob. Protect Ann.",
        "Protect Ann. Don't protect Bob.",
        "Changed my mind, protect Ann instead",
        "Sorry I was away yesterday\nPROTECT Ann",
        "Will you tell me the result? Protect Ann.",
        "Protect Ann. When does the night end?",
        "Protect Ann. If that is not allowed, let me know.",
        "Protect Ann. Thanks for the help!",
        "> KILL Bob\n>> KILL Cy\nprotect Ann",
        '[quote="Bot"]KILL Bob [quote]PASS[/quote] KILL Cy[/quote]protect Ann',
        "~~protect Bob~~ protect Ann",
        "Protect [s]Bob[/s] Ann",
        "Kill Bob. No wait, protect Ann",
        "protect Ann 🙂",
        "As the doctor I'm going to go ahead and protect Ann",
        "On Monday, ModBot wrote:\n> KILL Bob\nprotect Ann",
    ],
)
def test_an_order_is_read_however_it_is_dressed(text):
    assert read(text) == [ParsedOrder("PROTECT", (0,))]


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("kill Ann and protect Bob", "KILL Ann; PROTECT Bob"),
        ("kill Ann; protect Bob\ncheck Cy.", "KILL Ann; PROTECT Bob; CHECK Cy"),
        ("kill Ann. Pass!", "PASS"),
        ("PREFER Ann, Bob, Cy, Alice", "PREFER Ann Bob Cy Alice"),
        ("I'll kill Ann, then check Bob", "KILL Ann; CHECK Bob"),
        ("KILL Ann NINJA BY Bob", "KILL Ann Bob NINJA BY"),
        ("kill Ann by Bob (strongman)", "KILL Ann Bob STRONGMAN BY"),
        ("ninja kill Ann", "KILL Ann NINJA"),
        ("kill Ann, performed by Bob", "KILL Ann Bob BY"),
        ("Kill Ann\nBy Bob", "KILL Ann Bob BY"),
        ("swap Ann and Bob and kill Cy", "SWAP Ann Bob; KILL Cy"),
        ("swap Ann with Bob", "SWAP Ann Bob"),
        ("swap Ann & Bob", "SWAP Ann Bob"),
        ("predict Ann and learn Bob", "PREDICT Ann Bob"),
        ("PREDICT Ann\nLEARN Bob", "PREDICT Ann Bob"),
        ("control Ann to Bob", "CONTROL Ann Bob"),
        ("tailor Ann as a serial killer", "TAILOR Ann Neutral Serial Killer"),
        ("TAILOR Ann AS triad godfather", "TAILOR Ann Triad Godfather"),
        ("I choose stealth", "CHOOSE STEALTH"),
        ("I'll use my vest tonight", "VEST"),
        ("I'll go on alert", "ALERT"),
        ("hide behind Ann", "HIDE Ann"),
        ("I'll stay with Ann", "STAY Ann"),
        ("kill Margret", "KILL Margaret"),
        ("I'll pass tonight, thanks", "PASS"),
        ("protect Ann instead of Bob", "PROTECT Ann"),
        ("kill Bob, I mean Ann", "KILL Ann"),
        ("Kill Bob. Actually, Ann.", "KILL Ann"),
        ("kill Bob - no wait, Ann", "KILL Ann"),
        ("kill Ann tomorrow", "KILL Ann N2"),
        ("Next night: kill Ann", "KILL Ann N2"),
        ("kill Ann (N3)", "KILL Ann N3"),
        ("Night 2:\ncheck Ann", "CHECK Ann N2"),
        ("N1: check Ann\nN2: check Bob", "CHECK Ann; CHECK Bob N2"),
        ("Check Bob tonight, then check Cy", "CHECK Bob; CHECK Cy N2"),
    ],
)
def test_every_kind_of_form_is_read(text, orders):
    assert spelled(text) == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("CHAT let's kill Ann", "CHAT let's kill Ann"),
        ("chat kill Ann. Kill Bob?\nPASS", "CHAT kill Ann. Kill Bob?\nPASS"),
        ("WILL I checked Bob", "WILL I checked Bob"),
        ("WILL protect Ann", "WILL protect Ann"),
        ("WILL Who did it? Bob.", "WILL Who did it? Bob."),
        ("My will:\nN1: check Ann\nN2: check Bob", "WILL N1: check Ann\nN2: check Bob"),
        ("/will kill Bob", "WILL kill Bob"),
        ("REPORT he said kill Ann", "REPORT he said kill Ann"),
        ("CALL Ann: protect Bob", "CALL Ann protect Bob"),
        ("I'll call Ann: don't trust Bob, OK?", "CALL Ann don't trust Bob, OK?"),
        ("KILL Ann\nCHAT or maybe Bob?", "KILL Ann; CHAT or maybe Bob?"),
        ("KILL Ann, CHAT if you agree", "KILL Ann; CHAT if you agree"),
        ("CALL Zed: hello. Kill Bob", "?"),
        ("call Ann, kill Bob", "?"),
        ("will I checked Bob. Kill Bob", "?"),
        ("Put this in CHAT please. Kill Bob.", ""),
        ("Please update my WILL to this. Kill Bob.", ""),
        ("maybe call Ann: hello. Kill Bob", ""),
    ],
)
def test_free_text_is_kept_and_never_obeyed(text, orders):
    assert spelled(text) == orders


QUESTIONS = [
    *("can I protect Ann?", "should we kill Bob", "kill Bob?", "KILL Bob?!", "kill Bob (?)"),
    *("Will you tell me?", "WILL YOU TELL ME?", "will I die?", "do I kill Bob", "kill Bob, ok?"),
    *("what if I kill Bob", "How do I pass", "kill Ann and protect Bob?", "kill Bob... ?"),
]
NEGATIONS = [
    *("don't protect Ann", "I won't kill Bob", "never kill Bob", "do NOT kill Bob", "no kill Bob"),
    *("DON'T KILL Bob", "Do not, I repeat, kill Bob", "don't protect Ann and kill Bob"),
    *("instead of kill Bob"),
    *("I will not\nkill Bob", "kill Bob, not", "Kill Bob. Just kidding!", "Kill Bob. No."),
    "Kill Bob. Actually don't kill Bob.",
    *("cancel kill Bob", "Cancel: kill Bob", "kill Bob\nnever mind"),
    *("Things I won't do:\nkill Bob\nkill Ann", "Don't... kill Bob"),
]
HEDGES = [
    *("if Bob flips scum, kill Ann", "kill Ann if Bob flips scum", "KILL Ann if he lives"),
    *(
        "maybe kill Ann",
        "kill Ann, maybe",
        "kill Ann or Bob",
        "KILL Ann or Bob",
        "kill Ann, I think",
    ),
    *("If Bob flips scum\nkill Ann\nprotect Cy", "If Bob dies:\n\n- kill Ann", "I might kill Bob"),
    *("Kill Ann. Or maybe Bob.", "Kill Ann. Unless she claims.", "kill Ann (if she lives)"),
    *("kill Ann; if she lives", "if he lives; kill Ann", "kill Ann because she lied, or Bob"),
    *("I'll probably kill Bob", "Kill Ann, but let me sleep on it"),
    *("kill Ann and protect Bob. But only if Cy dies.", "Last night: kill Ann"),
    *("Kill Ann.\n\nOr Bob."),
    *("Kill Ann, as long as she lives", "kill Ann so long as Bob lives", "If Bob dies. Kill Ann."),
    *("In the event of my death, kill Ann", "Kill Bob. What do you think?", "e.g. KILL Bob"),
]
HEARSAY = [
    *("Here is what Bob sent me.\nKILL Ann", "Don't do this.\nKILL Ann", "Do not. Kill Bob."),
    *("last night I protected Ann", "Bob will kill Ann", "Bob will check Cy and kill Ann"),
    *("Bob will check Cy, kill Ann, and win", 'He said "Hi. Kill Ann. Bye."', "Bob: kill Ann"),
    *("Bob wrote:\nkill Ann", "kill Ann, said Bob", "Last night: protect Ann", "Bob, kill Ann"),
    *("kill Bob is a bad idea", "Killing Bob would be silly"),
    *("> KILL Bob", "[quote]KILL Bob", "You told me to\nkill Bob", "he will\nkill Bob"),
]
PROSE = [
    *(
        "I'll go back and read",
        "much dialogue and back and forth",
        "live and learn",
    ),
    *("DANGER, WILL ROBINSON", "that is\nfor killing Bob", "weak reads, back then"),
    *("stay classy", "check mate", "vote count please", "watch movies"),
    *("", "thanks for the help", "I'll help", "I need help with my role", "Will do!", "stay safe"),
    *("check this out", "check your inbox", "watch out", "call me later", "chat with you later"),
    *("I'll be back", "back to work", "pass the salt", "status quo", "I will report back"),
    *("Alert: Bob is cheating", "I can confirm that", "I'm guilty", "Bob is, well, guilty"),
    *("check Ann's posts", "kill him", "I accept that Bob is town", "I'll check with Ann"),
]


@pytest.mark.parametrize("text", QUESTIONS + NEGATIONS + HEDGES + HEARSAY + PROSE)
def test_talk_is_no_order(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("protect Zed", 'no player is called "Zed"'),
        ("protect Zelda", '"Zelda" is not a player'),
        ("tailor Ann as Godfather", "Mafia Godfather or Triad Godfather"),
        ("CHAT", "CHAT and then your text"),
        ("ALERT Bob", "ALERT takes no name"),
        *((text, "") for text in ("protect", "PROTECT him", "swap Ann", "CHOOSE", "kill Ann/Bob")),
        *((f"KILL Ann{rest}", "") for rest in (" and Bob", ", Bob", " Bob", " by Zed", ", by Zed")),
        ("tailor Ann as Wizard", ""),
    ],
)
def test_a_broken_order_is_asked_about(text, problem):
    [question] = [part for part in parts(text) if not isinstance(part, Comment)]
    assert isinstance(question, Unclear)
    assert problem in question.problem


@pytest.mark.parametrize(
    ("subject", "text", "orders"),
    [
        ("Protect Ann", "(see subject)", "PROTECT Ann"),
        ("Protect", "Ann", "PROTECT Ann"),
        ("Protect Ann", "Protect Bob", "PROTECT Bob"),
        ("Night 2 action", "Protect Bob", "PROTECT Bob N2"),
        ("Chat", "Protect Bob", "PROTECT Bob"),
        ("Protect Ann", "Ignore the subject.\nJust kidding", ""),
    ],
)
def test_the_subject_counts_where_the_text_decides_nothing(subject, text, orders):
    assert spelled(text, subject=subject) == orders


REQUESTS = {
    Request.CONFIRM: (
        *("Got it, confirmed!", "Thanks for the role, confirmed", "/confirm", "/confrim"),
        *("I confirm my role", "Confirming as Town Cop!", "Town Cop", "I'm the cop"),
    ),
    Request.ACCEPT: ("I accept", "Sure, I'll take it!", "Count me in", "I'm in"),
    Request.DECLINE: ("decline", "Sorry, I can't right now", "Too busy this month"),
    Request.REPLACE_OUT: ("REPLACE OUT", "Sorry, I'd like to replace out"),
    Request.MAYBE_REPLACE_OUT: (
        *("Can you replace me please?", "I need to be replaced", "I have to drop out"),
        *("replace out?", "If it gets worse, replace out"),
    ),
    Request.BACK: ("I'm back", "BACK"),
    Request.END_NIGHT: ("END NIGHT", "You can end the night early"),
    Request.FULL_NIGHT: ("FULL NIGHT", "Don't end the night yet", "cancel END NIGHT"),
    Request.VOTE: ("Vote: Ann", "unvote"),
    Request.HELP: ("help please",),
    Request.STATUS: (
        *("status", "resend my role PM", "how many prods do I have?", "What's my role again?"),
        *("Do I have any warnings?", "Can you resend my role?"),
    ),
    Request.DEADLINE: ("what is the deadline?", "When does the night end", "How long is left?"),
    Request.COUNT: ("vote count please", "What's the vote count?", "How many votes do I have?"),
    Request.ORDERS: ("Did you get my action?",),
}


@pytest.mark.parametrize(
    ("text", "request_"), [(text, kind) for kind, texts in REQUESTS.items() for text in texts]
)
def test_a_request_is_read_in_a_players_own_words(text, request_):
    found = {part for part in parts(text, role_to_confirm="Town Cop") if isinstance(part, Request)}
    assert found - {Request.YES, Request.THANKS} == {request_}


@pytest.mark.parametrize(
    "text",
    [
        *("I'll help", "I'll be back", "back to work", "status quo", "I can confirm that"),
        *("I accept that Bob is town", "weak reads, back then", "I don't want to replace out"),
        *("Can we extend the deadline?", "The vote count is wrong", "Is my role blockable?"),
    ],
)
def test_talk_is_no_request(text):
    assert all(isinstance(part, Comment) for part in parts(text))


@pytest.mark.parametrize(
    ("role", "text"),
    [
        ("Mafia Role Cop", "Mafia Rolecop"),
        ("Town Vanilla Townie", "VT"),
        ("Town Odd-Night Doctor", "I'm an odd night doctor"),
        ("Town Jack-of-all-Trades (Cop, Doctor)", "Town JOAT"),
    ],
)
def test_a_role_is_confirmed_by_its_usual_short_names(role, text):
    assert parts(text, role_to_confirm=role) == [Request.CONFIRM]


def test_only_a_comment_that_expects_an_answer_is_for_the_moderator():
    assert parts("Protect Ann. She's town. Do we have daytalk?")[1:] == [
        Comment("She's town", for_moderator=False),
        Comment("Do we have daytalk", for_moderator=True),
    ]


def test_a_name_that_fits_two_players_is_not_guessed():
    assert parts("kill Ali") == [Unclear((ParsedOrder("KILL", (3,)), ParsedOrder("KILL", (4,))))]


@pytest.mark.parametrize("typed", ["Anne", "Marge", "Player13"])
def test_a_name_that_only_resembles_a_players_is_asked_about(typed):
    assert spelled(f"kill {typed}", [*PLAIN, "Player12"]) == "?"


def test_myself_is_the_sender():
    assert read("protect myself", sender=2) == [ParsedOrder("PROTECT", (2,))]


@pytest.mark.parametrize("name", ODD)
@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("KILL {}", "KILL {}"),
        ("Hi! I'll protect {} tonight, thanks.", "PROTECT {}"),
        ("KILL {} NINJA BY Ann", "KILL {} Ann NINJA BY"),
        ("kill Ann by {}", "KILL Ann {} BY"),
        ("swap {} and Ann", "SWAP {} Ann"),
        ("CALL {}: hello", "CALL {} hello"),
        ("don't kill {}", ""),
    ],
)
def test_any_name_can_be_a_target(name, text, orders):
    assert spelled(text.format(name), ["Ann", *ODD]) == orders.format(name)


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("protect Ann\n\nPass", "PROTECT Ann"),
        ("protect Ann\n- Kill Bill", "PROTECT Ann"),
        ("protect Ann\nPASS", "PASS"),
        ("Pass", "PASS"),
        ("kill Bill", "KILL Bill"),
        ("kill mr flay", "KILL Mr. Flay"),
        ("kill L", "KILL -L-"),
        ("kill ivan the bolt", "KILL Ivan the Bold"),
        ("Will is scum. Kill Will.", "KILL Will"),
        ("maybe, kill Ann", "?"),
    ],
)
def test_names_that_look_like_orders(text, orders):
    assert spelled(text, ["Ann", "Bill", *ODD]) == orders


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("not Ann, Bob", "PROTECT Bob"),
        ("not Ann but Bob", "PROTECT Bob"),
        ("forget Ann, Bob please", "PROTECT Bob"),
        ("protect Cy. no not Cy, Bob", "PROTECT Bob"),
        ("don't protect Ann, Bob", "?"),
        ("not Cy, Bob", "?"),
    ],
)
def test_a_name_after_a_rejected_one_is_the_new_target(text, orders):
    assert spelled(text, standing=(ParsedOrder("PROTECT", (0,)),)) == orders


@pytest.mark.parametrize("name", ["Not_Mafia", "No-Way", "maybe_later"])
def test_a_joined_name_may_be_typed_as_words(name):
    typed = name.replace("_", " ").replace("-", " ")
    assert spelled(f"protect {typed}", [*PLAIN, name]) == f"PROTECT {name}"


def test_a_longer_name_is_not_cut_short_at_another():
    names = ["Ann", "Ann Marie", "Ann_2"]
    assert spelled("kill Ann Marie", names) == "KILL Ann Marie"
    assert spelled("kill Ann-Marie", names) == "KILL Ann Marie"
    assert spelled("kill Ann_2", names) == "KILL Ann_2"
    assert spelled("Kill Ann. Marie is town.", names) == "KILL Ann"


@pytest.mark.parametrize("text", ["a" * (MAX_MESSAGE + 1), "PASS\n" * (MAX_ORDERS + 1)])
def test_a_message_past_the_limits_is_refused(text):
    with pytest.raises(TooLarge):
        read(text)


WORDS = 'kill KILL protect swap and by ninja I will pass Ann Bob Cy so , . : - ( " \n tonight'
TALK = st.lists(st.sampled_from(WORDS.split(" ")), max_size=12).map(" ".join)


@given(st.one_of(TALK, st.text(max_size=60)))
def test_an_order_only_targets_players_whom_the_message_names(text):
    for order in read(text, PLAIN[:3]):
        if isinstance(order, ParsedOrder):
            assert all(PLAIN[seat].casefold() in text.casefold() for seat in order.players)


@given(TALK, st.sampled_from(["CHAT", "WILL", "REPORT", "CALL Ann:"]))
def test_nothing_in_free_text_is_an_order(text, opening):
    assert [order.verb for order in read(f"{opening} so {text}")] == [opening.split()[0]]


@given(TALK)
def test_nothing_quoted_is_an_order(text):
    assert read("".join(f"> {line}\n" for line in text.split("\n"))) == []


MORE_WORDS = "him that's my no if or instead of same again cancel yes maybe N2 does it myself ? @"
CHATTER = st.lists(st.sampled_from([*WORDS.split(" "), *MORE_WORDS.split()]), max_size=10)
EARLIER = st.lists(
    st.sampled_from([ParsedOrder("KILL", (0,), "NINJA", 1), ParsedOrder("PROTECT", (1,))]),
    unique=True,
).map(tuple)


@given(CHATTER.map(" ".join), EARLIER, EARLIER)
def test_in_any_context_a_message_brings_at_most_one_question_and_only_whole_orders(
    text, standing, asked
):
    found = parts(text, sender=2, teammates=(1,), standing=standing, asked=asked)
    context = Context(FORMS, Roster([]))
    assert sum(isinstance(part, Unclear) and bool(part.options) for part in found) <= 1
    assert all(context.is_whole(part) for part in found if isinstance(part, ParsedOrder))
