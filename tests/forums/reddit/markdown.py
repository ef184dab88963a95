"""Markdown to body_html, near enough to Reddit's for the stand-in."""

import re

from markdown_it import MarkdownIt

_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["strikethrough", "table"])
_PARSER.normalizeLink = lambda url: url
_VERBATIM = re.compile(r"(<code>.*?</code>|<a .*?</a>|<img .*?>)", re.DOTALL)
_REDDIT_ONLY = [
    (r"⟦(.*?)⟧", r'<span class="md-spoiler-text">\1</span>'),
    (r"\^\((.*?)\)", r"<sup>\1</sup>"),
    (r"https?://[^\s<]+", r'<a href="\g<0>">\g<0></a>'),
    (r"(?<![\w/.])/?([ur]/[\w-]+)", r'<a href="/\1">\g<0></a>'),
    (r"<(/?)s>", r"<\1del>"),
]


def render(text):
    html = _PARSER.render(re.sub(r">!(.+?)!<", r"⟦\1⟧", text))
    # A GIF arrives as a link, and only an emote as an image.
    html = re.sub(
        r'<img src="giphy\|(\w+)[^>]*>',
        r'<a href="https://giphy.com/gifs/\1">https://giphy.com/gifs/\1</a>',
        html,
    )
    pieces = _VERBATIM.split(html)
    for pattern, markup in _REDDIT_ONLY:
        pieces[::2] = [re.sub(pattern, markup, piece) for piece in pieces[::2]]
    return '<div class="md">' + re.sub("⟦(.*?)⟧", r"&gt;!\1!&lt;", "".join(pieces)) + "</div>"


def media_metadata(text):
    uploads = re.findall(r"https://preview\.redd\.it/(\w+)", text)
    inline = re.findall(r"!\[\w*\]\(((?:giphy|emote)\|[^)]+)\)", text)
    return {
        key: {"status": "valid", "e": "AnimatedImage" if "giphy" in key else "Image", "id": key}
        for key in uploads + inline
    }
