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
        ("votecount", False),
        (bold("that vote count is wrong"), False),
    ],
)
def test_asking_for_a_count(html, asked):
    requests = read_requests(html)
    assert (requests.count, requests.for_moderator) == (asked, None)


@pytest.mark.parametrize(
    ("html", "end"),
    [
        (bold("V/LA until Monday"), "Monday"),
        ("I'll be V/LA for 3 days, sorry all", "3 days"),
        (bold("@mod: vla till Friday."), "Friday"),
        ("Bob is V/LA until Monday", None),
        ("V/LA again, Bob?", None),
        ("V/LA is no excuse for lurking", None),
    ],
)
def test_absences(html, end):
    assert read_requests(html).absence == end


def test_a_line_for_the_moderator_needs_bold():
    assert read_requests("Hi.<br>" + bold("@Mod") + " prod Bob").for_moderator == "@Mod prod Bob"
    assert read_requests("@mod prod Bob").for_moderator is None
