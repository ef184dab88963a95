import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from modbot.forums.practice.markup import to_html
from parsers.body import bold_runs, has_media, own_text


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("[B]LYNCH Ann[/B]", ["LYNCH Ann"]),
        ("[b]LYNCH Ann", ["LYNCH Ann"]),
        ("[color=red][b]LYNCH Ann[/b][/color]", ["LYNCH Ann"]),
        ("[vote]Ann[/vote]", ["VOTE: Ann"]),
        ('[quote="Bob"][b]LYNCH Ann[/b][/quote]', []),
        ("[code][b]LYNCH Ann[/b][/code]", []),
        ("[spoiler=look][b]LYNCH Ann[/b][/spoiler]", []),
        ("[s][b]LYNCH Ann[/b][/s]", []),
        ("[size=1][b]LYNCH Ann[/b][/size]", []),
        ("[color=transparent][b]LYNCH Ann[/b][/color]", []),
        ("<b>LYNCH Ann</b>", []),
    ],
)
def test_the_parsers_see_bold_text_as_on_phpbb(text, runs):
    assert bold_runs(to_html(text)) == runs


def test_an_image_is_media_unless_quoted():
    image = "[img]https://example.org/cat.png[/img]"
    assert has_media(to_html(image))
    assert not has_media(to_html(f"[quote]{image}[/quote]"))


def test_a_messages_words_come_back_as_typed():
    text = "CALL O'Brien: a < b & c -- {0}...\nbye"
    assert own_text(to_html(text), private=True) == text


TAGS = ["b", "url", "img", "quote", "color", "size", "spoiler", "code", "list", "*"]
PIECES = [form.format(tag) for tag in TAGS for form in ("[{}]", "[/{}]", "[{}=")]
PIECES += ["]", '"', "'", " onclick=x", "<script>", "javascript:x", "https://example.org/", "\n"]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_a_members_text_never_becomes_script(text):
    for tag in BeautifulSoup(f"<div>{to_html(text)}</div>", "html.parser").find_all():
        assert tag.name != "script"
        assert set(tag.attrs) <= {"class", "style", "href", "src", "alt"}
        assert tag.get("href", tag.get("src", "https://")).startswith("https://")


def test_deep_nesting_stays_text():
    assert to_html("[quote]" * 5000).count("<blockquote") == 20
