"""Writes BBCode, Markdown and plain text."""

import re
from typing import Protocol

JOINER = "\u200b"
# Controls, direction overrides, and the private-use mark that stands for a deadline.
UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ue000\ud800-\udfff]"
)


class Dialect(Protocol):
    """Writes one markup language. `escape` takes anybody's text; the rest take markup."""

    def escape(self, text: str) -> str: ...
    def bold(self, markup: str) -> str: ...
    def italic(self, markup: str) -> str: ...
    def heading(self, markup: str) -> str: ...
    def small(self, markup: str) -> str: ...
    def link(self, markup: str, url: str) -> str: ...
    def quote(self, markup: str) -> str: ...
    def finish(self, markup: str) -> str: ...


class Plain:
    """Writes text with no markup, for terminals and titles."""

    def escape(self, text: str) -> str:
        return UNPRINTABLE.sub("", text)

    def bold(self, markup: str) -> str:
        return markup

    italic = heading = small = bold

    def link(self, markup: str, url: str) -> str:
        return markup

    def quote(self, markup: str) -> str:
        return "\n".join(f"  | {line}" for line in markup.splitlines())

    def finish(self, markup: str) -> str:
        return re.sub(r"\n{3,}", "\n\n", markup).strip()


class BBCode(Plain):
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

    def small(self, markup: str) -> str:
        return f"[size=85]{markup}[/size]"

    def link(self, markup: str, url: str) -> str:
        return f"[url={_quoted(url)}]{markup}[/url]"

    def quote(self, markup: str) -> str:
        return f"[quote]{markup}[/quote]"


class Markdown(Plain):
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

    def small(self, markup: str) -> str:
        return f"^({markup})"

    def link(self, markup: str, url: str) -> str:
        return f"[{markup}]({_quoted(url)})"

    def quote(self, markup: str) -> str:
        return "\n" + "\n".join(f"> {line}" for line in markup.splitlines()) + "\n\n"

    def finish(self, markup: str) -> str:
        # A lone line break needs two spaces before it to survive.
        return re.sub(r"(?<=[^\n])\n(?=[^\n])", "  \n", super().finish(markup))


def _quoted(url: str) -> str:
    return re.sub(r"""[\s\[\]()"'<>]""", lambda found: f"%{ord(found[0]):02X}", url)


DIALECTS: dict[str, Dialect] = {"plain": Plain(), "bbcode": BBCode(), "markdown": Markdown()}
