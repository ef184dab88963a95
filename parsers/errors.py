"""Defines the errors that parsers raise."""


class ParseError(ValueError):
    """The text cannot be read. The message names the cause, for whoever supplied the text."""


class TooLarge(ParseError):
    """The text is past a stated limit of size or nesting."""
