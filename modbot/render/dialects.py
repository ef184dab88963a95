"""Writes BBCode, Markdown and plain text.

`escape` takes anybody's text, and every other method takes finished markup. BBCode is written with
MafiaScum's tags, which `fitting` replaces for a board that lacks them.
"""

import re
from datetime import UTC, datetime

JOINER = "\u200b"
# Controls, direction overrides, and the private-use characters that stand for a deadline.
UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ue000\ue001\ud800-\udfff]"
)


class Dialect:
    """Writes plain text. Each subclass overrides what its markup can show."""

    """Writes text with no markup, for terminals and titles."""

    def escape(self, text: str) -> str:
        return UNPRINTABLE.sub("", text)

    def bold(self, markup: str) -> str:
        return markup

    italic = heading = bold

    def colour(self, markup: str, colour: str) -> str:
        return markup

    def link(self, markup: str, url: str) -> str:
        return markup

    def quote(self, markup: str) -> str:
        return "\n".join(f"  | {line}" for line in markup.splitlines())

    def area(self, markup: str, title: str) -> str:
        """Return a titled section, or without a title a box."""
        return f"{self.heading(title)}\n{markup}" if title else self.quote(markup)

    def spoiler(self, markup: str, title: str) -> str:
        """Return a section that is folded away, where the forum can fold."""
        return f"{self.bold(title)}\n{markup}"

    def countdown(self, deadline: datetime) -> str:
        """Return a live countdown in brackets, to follow a time, where the forum has one."""
        return ""

    def finish(self, markup: str) -> str:
        return re.sub(r"\n{3,}", "\n\n", markup).strip()


class BBCode(Dialect):
    """Writes the BBCode of phpBB and the practice board."""

    """Writes phpBB's markup."""

    def escape(self, text: str) -> str:
        # phpBB has no escape character, but a zero-width space breaks a tag.
        return super().escape(text).replace("[", "[" + JOINER)

    def bold(self, markup: str) -> str:
        return f"[b]{markup}[/b]"

    def italic(self, markup: str) -> str:
        return f"[i]{markup}[/i]"

    def heading(self, markup: str) -> str:
        return f"[size=130][b]{markup}[/b][/size]"

    def colour(self, markup: str, colour: str) -> str:
        return f"[color={colour}]{markup}[/color]"

    def link(self, markup: str, url: str) -> str:
        return f"[url={_quoted(url)}]{markup}[/url]"

    def quote(self, markup: str) -> str:
        return f"[quote]{markup}[/quote]"

    def area(self, markup: str, title: str) -> str:
        return f"[area{_option(title)}]{markup}[/area]"

    def spoiler(self, markup: str, title: str) -> str:
        return f"[spoiler{_option(title)}]{markup}[/spoiler]"

    def countdown(self, deadline: datetime) -> str:
        return f" ([countdown]{deadline.astimezone(UTC):%Y-%m-%d %H:%M:%S} 0.00[/countdown])"


class Markdown(Dialect):
    """Writes Reddit's Markdown."""

    # Breaking u/name also keeps every post under Reddit's limit of three mentions.
    """Writes Reddit's markup."""

    _AUTOLINK = re.compile(r"(?<=[ur])(?=/)|(?<=:)(?=//)|(?<=www)(?=\.)|(?=@)|^(?==)", re.I | re.M)
    _INDENT = re.compile(r"(?<=\n)[ \t]+|^(?: {4,}|\t)[ \t]*")
    _SPECIAL = re.compile(r"[\\`_\[\]()<>#~^|!&]")
    _LIST_MARK = re.compile(r"^( *\d{0,9})([-+.])", re.MULTILINE)

    def escape(self, text: str) -> str:
        text = self._AUTOLINK.sub(JOINER, self._INDENT.sub("", super().escape(text)))
        # Reddit loses track of an escaped star next to the stars that end bold.
        text = self._SPECIAL.sub(r"\\\g<0>", text).replace("*", "&#42;")
        return self._LIST_MARK.sub(r"\1\\\2", text)

    def bold(self, markup: str) -> str:
        return f"**{markup}**"

    def italic(self, markup: str) -> str:
        return f"*{markup}*"

    def heading(self, markup: str) -> str:
        return f"\n## {markup}\n"

    def link(self, markup: str, url: str) -> str:
        return f"[{markup}]({_quoted(url)})"

    def quote(self, markup: str) -> str:
        return "\n" + "\n".join(f"> {line}" for line in markup.splitlines()) + "\n\n"

    def finish(self, markup: str) -> str:
        # A lone line break needs two spaces before it to survive.
        return re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", super().finish(markup))


def _option(title: str) -> str:
    """Return a tag's "=title", without the characters that would end the tag or the value."""
    plain = " ".join(re.sub(r"""[\[\]"=]""", " ", title).split())
    return f"={plain}" if plain else ""


def _quoted(url: str) -> str:
    return re.sub(r"""[\s\[\]()"'<>]""", lambda found: f"%{ord(found[0]):02X}", url)


DIALECTS: dict[str, Dialect] = {"plain": Dialect(), "bbcode": BBCode(), "markdown": Markdown()}
