import re

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from modbot.web.markup import bbcode_to_html
from tests.web.site import GAME, MOD_PAGE, LinkedForum, words

TAG = '<img src=x onerror="go()">'
ALLOWED = {"strong", "em", "u", "s", "ul", "li", "pre", "br", "blockquote", "cite"}
ALLOWED |= {"details", "summary", "span", "a"}
PIECES = [
    *("[b]", "[/b]", "[url=", "[url]", "[/url]", "[img]", "[/img]", "[quote=", "[/quote]", "]"),
    *("[spoiler=", "[/spoiler]", "[size=", "[/size]", "[color=", "[/color]", "[code]", "[/code]"),
    *("[list]", "[*]", "130", '"', "'", " ", "\n", "{}", "&quot;", "&#106;", "<", ">", TAG),
    *("javascript:go()", "https://a.example/", "practice://thread/1#p2", " onclick=go()"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_bbcode_makes_only_the_allowed_tags(text):
    for tag in BeautifulSoup(f"\n{bbcode_to_html(text)}", "html.parser").find_all():
        assert tag.name in ALLOWED
        assert set(tag.attrs) <= {"a": {"href", "rel"}, "span": {"class"}}.get(tag.name, set())
        assert re.match(r"https?://|#p\d+$", tag.get("href", "#p1"))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("[B]a & b[/B]\nc", "<strong>a &amp; b</strong><br>c"),
        ("[quote=<i>]x[/quote]", "<blockquote><cite>&lt;i&gt;</cite>x</blockquote>"),
        ("[spoiler=<i>]x[/spoiler]", "<details><summary>&lt;i&gt;</summary>x</details>"),
        ("[url=javascript:go()]x[/url]", "x"),
        ("[url=practice://thread/1#p7]x[/url]", '<a href="#p7">x</a>'),
        ("[code][b]<[/b][/code]", "<pre>[b]&lt;[/b]</pre>"),
        ("[size=130]x[/size][size=1]y[/size]", '<span class="large">x</span>y'),
        (
            "[img]http://a.b[/img]",
            'Image: <a href="http://a.b" rel="nofollow noreferrer">http://a.b</a>',
        ),
    ],
)
def test_how_bbcode_is_bbcode_to_html(text, html):
    assert bbcode_to_html(text) == html


class Scripted(LinkedForum):
    def link(self, thread, post=None):
        return "javascript:go()"


def test_markup_in_a_name_a_post_a_message_or_a_will_stays_text(hosted):
    name, will = f"{TAG}\u202eZed", f"[url=https://a.example]will[/url]{TAG}"
    cast = {name: "Doctor", "Bob": "Member", **dict.fromkeys(("Cal", "Dee", "Eve"), "Doctor")}
    game = hosted(setup="random-any", deal=cast, name=TAG, forum=Scripted)
    zed = game.site.seat(name)
    zed.submit("#move-will", f"[code]{will}[/code]")
    zed.submit("#to-thread", TAG)
    game.say(name, f"{TAG} [b]VOTE: Bob or Cal {TAG}[/b]")
    game.poll()
    game.board.edit(name, game.board.posts(game.thread)[-1].id, f"now {TAG}")
    game.site.moderator.submit("#order-announce", TAG)
    game.poll()

    def check():
        paths = ("/", GAME, f"{GAME}days/1", f"{MOD_PAGE}?show=roles")
        pages = [zed.page(), game.site.seat("Bob").page(), *map(game.site.moderator.page, paths)]
        for page in pages:
            assert TAG in words(page)
            assert not page.select('img, [onerror], [href^="javascript"], [href*="a.example"]')
            assert "\u202e" not in str(page)

    check()
    for voter in ("Bob", "Cal", "Dee"):
        game.site.seat(voter).submit("#move-vote", press=f"{TAG}Zed")
    game.poll()
    assert f"Their will reads: “{will}”" in words(game.site.public.page())
    check()
    game.mod("winners Bob")
    check()
