import html

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parsers.body import bold_runs, fingerprint, full_text, has_media, own_text
from parsers.errors import TooLarge

SMILEY = '<img class="smilies" src="./images/smilies/grin.gif" alt=":D">'
PICTURE = '<img src="https://pictures.example/owl.png" class="postimage" alt="Image">'
ATTACHMENT = (
    '<div class="inline-attachment"><dl><dt>'
    '<img class="postimage" src="./file.php?id=2&amp;sid={}">'
    "</dt><dd>owl.png Viewed {} times</dd></dl></div>"
)
NOT_THE_AUTHORS = [
    "<blockquote><div><cite>Bob wrote:</cite>{}</div></blockquote>",
    "<blockquote><blockquote>deep</blockquote>{}</blockquote>",
    "<blockquote>{}",
    '<div class="bbcode_container"><div class="bbcode_quote">{}</div></div>',
    '<div class="signature">{}</div>',
    "<del>{}</del>",
    "<s>{}</s>",
    "<strike>{}</strike>",
    '<div style="display:inline-flex;text-decoration:line-through">{}</div>',
    '<span style="font-size:1%;line-height:116%">{}</span>',
    '<span style="font-size: 50%">{}</span>',
    '<span style="font-size:70%"><span style="font-size:70%">{}</span></span>',
    '<span style="font-size: 9px">{}</span>',
    '<span style="font-size:0">{}</span>',
    '<font size="1">{}</font>',
    '<span style="color:transparent">{}</span>',
    '<span style="COLOR: Transparent">{}</span>',
    '<span style="color:#ff000000">{}</span>',
    '<span style="color: rgba(0, 0, 0, 0)">{}</span>',
    '<span style="visibility:hidden">{}</span>',
    '<span style="opacity: 0">{}</span>',
]
FOLDED_AWAY = [
    '<div class="codebox"><p>Code: <a href="#">Select all</a></p><pre><code>{}</code></pre></div>',
    "<code>{}</code>",
    '<div class="quotecontent"><div style="display:none">{}</div></div>',
    '<div style="display: inline; color:#000 !important; background:black !important">{}</div>',
    '<span class="md-spoiler-text">{}</span>',
    '<div class="bbCodeSpoiler"><button>Spoiler</button><div>{}</div></div>',
    '<span class="bbCodeInlineSpoiler">{}</span>',
    "<details>{}</details>",
]


@pytest.mark.parametrize(
    "bold",
    [
        "<b>{}</b>",
        "<STRONG>{}",
        '<strong class="text-strong">{}</strong>',
        '<span class="noboldsig">{}</span>',
        '<div style="display:inline;font-weight:bold">{}</div>',
        "<span style='font-weight: 700'>{}</span>",
        '<span class="bbvote" title="a > b">{}</span>',
        '<span style="font-size:85%"><b>{}</b></span>',
        '<span style="color:red"><a href="x"><b>{}</b></a></span>',
    ],
)
def test_every_kind_of_bold(bold):
    assert bold_runs("Well. " + bold.format("one <i>two</i>")) == ["one two"]


@pytest.mark.parametrize("wrapper", NOT_THE_AUTHORS + FOLDED_AWAY)
def test_what_a_reader_does_not_see_as_the_authors_is_left_out(wrapper):
    post = "<b>mine</b> " + wrapper.format("<b>other</b>")
    assert bold_runs(post) == ["mine"]
    assert own_text(post) == "mine"
    assert "other" in full_text(post)


@pytest.mark.parametrize("wrapper", NOT_THE_AUTHORS + FOLDED_AWAY)
def test_in_a_message_only_code_and_spoilers_are_the_senders(wrapper):
    expected = "KILL Ann" if wrapper in FOLDED_AWAY else ""
    assert own_text(wrapper.format("KILL Ann"), private=True) == expected


@pytest.mark.parametrize(
    ("post", "runs"),
    [
        ("<b>pre<blockquote>quoted</blockquote>post</b>", ["pre", "post"]),
        ("<b>a <b>b</b> c</b> and <b>d</b> <b>e</b>", ["a b c", "d", "e"]),
        ("<b>one<br>\ntwo</b>", ["one\ntwo"]),
        (f"<b>hello {SMILEY}</b><b></b>", ["hello"]),
        ('<span class="bbvote">a</span><span class="bbvote">b</span>', ["a", "b"]),
        ("&lt;b&gt;typed&lt;/b&gt; <!-- <b>comment</b> -->", []),
        ("<div><b>open</div>closed", ["open"]),
        ("<b>VO\u200bTE</b></i>", ["VOTE"]),
    ],
)
def test_where_bold_runs_begin_and_end(post, runs):
    assert bold_runs(post) == runs


def test_own_text_keeps_lines_and_smilies():
    assert own_text(f"<p>Hi &amp; {SMILEY}</p>\n<p>one<br>\n two</p>") == "Hi & :D\none\ntwo"


def test_full_text_marks_quotes_and_names_media():
    assert full_text(f"<blockquote>old</blockquote>new {PICTURE}") == (
        "[quote]\nold\n[/quote]\nnew [media: https://pictures.example/owl.png]"
    )


@pytest.mark.parametrize(
    "media",
    [
        PICTURE,
        '<img class="postimage" src="https://pictures.example/smilies/huge.gif">',
        '<img class="bbImage" data-url="/owl">',
        '<IMG SRC="owl.png">',
        '<iframe src="https://videos.example/1"></iframe>',
        "<video></video>",
        '<span data-s9e-mediaembed="youtube"></span>',
        ATTACHMENT.format("a", 3),
        f'<div class="quotecontent"><div style="display:none">{PICTURE}</div></div>',
        '<a href="https://preview.redd.it/owl.png?width=1">owl</a>',
        '<a href="https://i.redd.it/owl.gif">owl</a>',
        '<a href="https://giphy.com/gifs/owl">owl</a>',
        '<img src="giphy|owl">',
    ],
)
def test_media_counts_unless_it_is_quoted(media):
    assert has_media(f"{SMILEY} look: {media}")
    assert not has_media(f"<blockquote>{media}</blockquote>")


@pytest.mark.parametrize(
    "harmless",
    [
        SMILEY,
        '<img class="emoji smilies" alt="🎉" src="//cdn.example/1f389.svg">',
        '<img class="smilie smilie--sprite" src="data:image/gif;base64,AA">',
        '<img class="inlineimg" src="images/wink.gif">',
        '<img src="./images/smilies/old.gif" alt=":)">',
        '<img src="emote|t5_1|owl">',
        '<img src="https://reddit-econ-assets.example/t5_1/owl.png" width="20">',
        '<a href="https://www.redditstatic.com/marketplace-assets/v1/core/emotes/owl.gif">x</a>',
        '<a href="https://pictures.example/i.redd.it/owl.png">a link</a>',
        "I embed &lt;img&gt; immediately",
        f'<div class="bbcode_quote">{PICTURE}</div>',
    ],
)
def test_what_is_not_media(harmless):
    assert not has_media(harmless)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (ATTACHMENT.format("a", 3), ATTACHMENT.format("b", 4)),
        ('<span class="countdown">2 days</span>', '<span class="countdown">1 day</span>'),
        ('<a href="./t.php?p=1&amp;sid=ab#p1">x</a>', '<a href="./t.php?p=1#p1">x</a>'),
        ('<a href="./t.php?sid=ab&amp;p=1">x</a>', '<a href="./t.php?p=1">x</a>'),
        (PICTURE, PICTURE.replace("Image", "Bild")),
        ('a <span class="posthilit">word</span>', "a word"),
        ("one<br/>\ntwo", "one<br>two"),
        (
            '<cite>Bob wrote: <div class="responsive-hide">1 minute ago</div></cite>x',
            '<cite>Bob hat geschrieben: <div class="responsive-hide">Gestern</div></cite>x',
        ),
        (FOLDED_AWAY[0].format("x"), FOLDED_AWAY[0].format("x").replace("Select all", "Alles")),
    ],
)
def test_the_fingerprint_ignores_what_changes_by_itself(before, after):
    assert fingerprint(before) == fingerprint(after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("LYNCH Bob", "<b>LYNCH Bob</b>"),
        ("<b>LYNCH</b> Bob", "<b>LYNCH Bob</b>"),
        ("<i>one</i> two", "<i>one two</i>"),
        ("x", 'x<span style="color:transparent">y</span>'),
        ('<span style="color:red">x</span>', '<span style="color:blue">x</span>'),
        (PICTURE, PICTURE.replace("owl", "cat")),
        (SMILEY, SMILEY.replace(":D", ":(")),
        ('<a href="one">x</a>', '<a href="two">x</a>'),
        ('<a href="/search?s=one">x</a>', '<a href="/search?s=two">x</a>'),
        ("<blockquote>yes</blockquote>", "<blockquote>no</blockquote>"),
        (ATTACHMENT.format("a", 3), ATTACHMENT.format("a", 3).replace("id=2", "id=3")),
    ],
)
def test_the_fingerprint_sees_every_edit(before, after):
    assert fingerprint(before) != fingerprint(after)


def test_quotes_nested_500_deep_are_read():
    post = "<blockquote><div>" * 500 + "<b>theirs</b>" + "</div></blockquote>" * 500 + "<b>mine</b>"
    assert bold_runs(post) == ["mine"]


@pytest.mark.parametrize("reader", [bold_runs, own_text, full_text, has_media, fingerprint])
@pytest.mark.parametrize("post", ["x" * 4_000_001, "<blockquote>" * 5_001], ids=["long", "deep"])
def test_a_post_past_the_limits_is_refused(reader, post):
    with pytest.raises(TooLarge):
        reader(post)


def test_a_character_number_of_thousands_of_digits_stays_text():
    assert own_text("&#" + "1" * 5000) == "&#" + "1" * 5000


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
def test_typed_text_is_never_markup(text):
    assert own_text(html.escape(text)) == text
    assert bold_runs(html.escape(text)) == []
