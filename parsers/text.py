"""A file as somebody saved it, turned into clean text."""

import logging

from bs4.dammit import UnicodeDammit

from parsers.errors import ParseError

# It warns of replaced characters even for an empty file, and never says which file.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(data: bytes, declared: str | None = None) -> str:
    """The text without a byte order mark, its lines ending in a line feed."""
    # Tried in this order: a statistical guess from a few names is too often wrong. Browsers take
    # ISO-8859-1 for Windows-1252, and so do the boards that declare it.
    encodings = ["utf-8", declared or "utf-8", "windows-1252"]
    text = UnicodeDammit(data, user_encodings=encodings, exclude_encodings=["iso-8859-1"])
    if text.unicode_markup is None or "\0" in text.unicode_markup:
        raise ParseError("this is not a text file; save it as plain text in UTF-8")
    return text.unicode_markup.replace("\r\n", "\n").replace("\r", "\n")
