import pytest

from parsers.requests import read_requests


def bold(text):
    return f'<strong class="text-strong">{text}</strong>'


@pytest.mark.parametrize(
    ("html", "wish"),
    [
        ("/in", "in"),
        ("Sounds fun!<br>" + bold("/IN"), "in"),
        ("Sounds fun, /in please", "in"),
        ("/in as a replacement", "reserve"),
        ("/in<br>Actually no.<br>/out", "out"),
        *((text, "in") for text in ("/join", "\\in", "in", "/pre-in", "/innnn", "/ in", "In!")),
        *((text, "in") for text in ("I'm in, thanks", "Count me in", "Sure, sign me up!")),
        *((text, "out") for text in ("out", "Sorry, I'm out.", "\\out")),
        ("I'm in as a backup", "reserve"),
        ("In fact I am too busy", None),
        ("I'm in two games already", None),
        ("Is Bob in?", None),
        ("I'm not in", None),
        ("/inform me later", None),
        ("see example.org/in/x", None),
        ("do I post /in here?", None),
        ("Sorry, I can't /in this time.", None),
        ("type /in to join", None),
        ("I'm not going to /out", None),
        ("<blockquote>/in</blockquote>welcome", None),
    ],
)
def test_sign_ups(html, wish):
    assert read_requests(html).signup == wish


@pytest.mark.parametrize(
    ("html", "asked"),
    [
        (bold("VOTECOUNT"), True),
        (bold("@mod: vote count please"), True),
        (bold("Mod: Could we have a vote count?"), True),
        ("@mod VC pls", True),
        ("votecount", False),
        (bold("that vote count is wrong"), False),
    ],
)
def test_asking_for_a_count(html, asked):
    requests = read_requests(html)
    assert (requests.count, requests.for_moderator) == (asked, None)


@pytest.mark.parametrize(
    ("html", "note"),
    [
        ("Hi.<br>" + bold("@Mod") + " fix my tags<br>Bob is lurking.", "@Mod fix my tags"),
        ("@mod prod or replace Bob", "@mod prod or replace Bob"),
        ("@mod prod Bob. And is there daytalk?", "@mod prod Bob. And is there daytalk?"),
        ("Anyway. " + bold("Mod: is there daytalk?"), "Mod: is there daytalk?"),
        (bold("@mod:") + "<br>Can we have more time?", "@mod: Can we have more time?"),
        ("The mod said so.", None),
        ("Mod-confirmed town is rare.", None),
        ("<blockquote>@mod prod Bob</blockquote>Agreed.", None),
    ],
)
def test_lines_for_the_moderator(html, note):
    assert read_requests(html).for_moderator == note


@pytest.mark.parametrize(
    "text", ["@mod prod Bob", "@Mod, can we get Bob prodded please?", "Mod: has Bob been prodded?"]
)
def test_asking_for_a_prod(text):
    requests = read_requests(text)
    assert (requests.prod, requests.for_moderator) == (True, None)


@pytest.mark.parametrize(
    ("html", "leaves"),
    [
        (bold("Replace out"), True),
        ("No time for this.<br>" + bold("Replacing out, sorry"), True),
        (bold("@Mod: I need to replace out"), True),
        ("@mod please replace me", True),
        (bold("Mod: requesting replacement"), True),
        ("Replace out", False),
        ("Bob should " + bold("replace out") + " if he cannot post.", False),
        (bold("@mod: requesting replacement for Bob"), False),
        (bold("@mod: don't replace me"), False),
        (bold("@mod: did Bob replace out?"), False),
    ],
)
def test_asking_to_replace_out(html, leaves):
    assert read_requests(html).replace_out == leaves
