"""A file as somebody saved it, turned into clean text."""

from charset_normalizer import from_bytes

from parsers.errors import ParseError

# What editors save in. Left to choose among all encodings, a guess from a few names is often wrong.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decode(data: bytes) -> str:
    """The text without a byte order mark, its lines ending in a line feed."""
    best = from_bytes(data, cp_isolation=ENCODINGS).best()
    if best is None:
        raise ParseError("this is not a text file; save it as plain text in UTF-8")
    return str(best).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
