"""Turns bytes into text. Every file and page that modbot reads passes through here."""

from bs4.dammit import UnicodeDammit

from parsers.errors import ParseError


def decode(data: bytes, charset: str | None = "windows-1252", *, html: bool = False) -> str:
    """Return the text with no byte order mark and with Unix line endings.

    `charset` applies to data that is neither UTF-8 nor marked as UTF-16. Its default is what
    Windows programs save. An HTML page may also declare its own.
    """
    if not data:
        return ""
    text = UnicodeDammit(
        data,
        user_encodings=["utf-8", charset or "utf-8"],
        is_html=html,
        smart_quotes_to="html" if html else None,
    ).unicode_markup
    if text is None or "\0" in text:
        raise ParseError("this is not a text file; save it as plain text in UTF-8")
    return text.replace("\r\n", "\n").replace("\r", "\n")
