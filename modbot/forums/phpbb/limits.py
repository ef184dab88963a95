"""Learns what the board allows in a text, by previewing texts that test each limit.

No page states the limits, but a refused preview does, with the number in digits in any language.
Posts and PMs share them.
"""

import re
from collections.abc import Callable
from functools import partial

from modbot.forums.phpbb.editor import MAX_TEXT, Editor, Preview
from modbot.forums.protocol import Limits, NeedsHumanError, Unreachable

MAX_FONT_SIZE = 200
"""The largest size that is tried, in percent. It is phpBB's default limit."""
MAX_LINKS = 300
"""The most links that are tried."""
MAX_FAILURES = 3

_LINK = "[url=https://example.org]x[/url]"
_SAMPLES = {
    "b": "[b]x[/b]",
    "i": "[i]x[/i]",
    "u": "[u]x[/u]",
    "s": "[s]x[/s]",
    "color": "[color=red]x[/color]",
    "size": "[size=50]x[/size]",
    "quote": "[quote]x[/quote]",
    "list": "[list][*]x[/list]",
    "code": "[code]x[/code]",
    "area": "[area=x]x[/area]",
    "spoiler": "[spoiler=x]x[/spoiler]",
    "countdown": "[countdown]2037-01-01 00:00:00 0.00[/countdown]",
    "post": "[post=#1]x[/post]",
}
_STOCK_TAGS = frozenset({"b", "i", "u", "color", "size", "quote", "list", "code"})
_STOCK = Limits(MAX_TEXT, tags=_STOCK_TAGS | {"url"})


class LimitFinder:
    """Keeps the board's limits, and learns them again once the board has refused a text."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._known: Limits | None = None
        self._refused_texts = 0
        self._failures = 0

    def get(self, section: str | None, thread: str | None) -> Limits:
        """Return the limits, from the thread's reply form or else the forum's new-topic form."""
        if self._known and self._refused_texts == self._editor.refused_texts:
            return self._known
        try:
            form = self._editor.open_post(section, thread)
        except NeedsHumanError:
            # The moderator's PM about a form that will not open must still go out.
            return self._known or _STOCK
        try:
            self._known = _learn(partial(self._editor.preview, form))
        except (NeedsHumanError, Unreachable) as error:
            # A firewall may turn away these odd texts for good, and yet pass real posts.
            self._failures += 1
            if isinstance(error, Unreachable) and self._failures < MAX_FAILURES:
                raise
            self._known = self._known or _STOCK
        self._refused_texts, self._failures = self._editor.refused_texts, 0
        return self._known


def _learn(preview: Callable[[str], Preview]) -> Limits:
    """Return the board's limits, at the cost of four previews."""
    length = _limit_in(preview("x " * (MAX_TEXT // 2 - 1) + "xx"), MAX_TEXT) or MAX_TEXT
    tags = _working_tags(preview("\n".join(_SAMPLES.values())))
    if not tags:
        return Limits(length, max_links=0)
    # A board can have a least length too.
    padding = "x" * min(length // 2, 100)
    font = _limit_in(preview(f"[size={MAX_FONT_SIZE}]{padding}[/size]"), MAX_FONT_SIZE)
    tried = min(MAX_LINKS, length // len(_LINK))
    links = _limit_in(preview(_LINK * tried), tried)
    return Limits(length, links, font or None, tags if links == 0 else tags | {"url"})


def _working_tags(preview: Preview) -> frozenset[str]:
    """Return the tags that the preview does not show as plain text."""
    if preview.error:
        return _STOCK_TAGS
    return frozenset(tag for tag in _SAMPLES if f"[/{tag}]" not in preview.text)


def _limit_in(preview: Preview, tried: int) -> int | None:
    """Return the limit that a refusal names, 0 if it names none, or None for no refusal."""
    if preview.error is None:
        return None
    numbers = map(int, re.findall("[0-9]{1,9}", preview.error))
    return min((number for number in numbers if number < tried), default=0)
