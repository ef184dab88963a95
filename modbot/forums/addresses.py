"""Finds ids and names in the addresses that people paste from a browser."""

import re
from urllib.parse import SplitResult, parse_qs, urlsplit

from parsers.errors import ParseError
from parsers.pages.reddit import account_name

_COMMENT = re.compile(r"(?:.*/comments/\w+/[^/]*/|t1_)?([0-9a-z]{1,13})/?(?:\?.*)?", re.IGNORECASE)
_OWN_PAGE = r"(?:/mod)?/games/[^/]+/(?:me/|count|days/\d+|players/\d+)?$|/mod/$"


def web_address(text: str) -> SplitResult:
    """Split a web address, whose https:// may be left out. An address with a login is refused."""
    try:
        address = urlsplit(text if "://" in text else f"https://{text}")
        usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        usable = False
    if not usable or " " in text:
        raise ParseError("this is not a web address; copy it from the browser's address bar")
    if "@" in address.netloc:
        raise ParseError("this holds a login, and a game file holds no secrets; remove it")
    return address


def pages_address(text: str) -> str:
    """Return the address of modbot's own pages, given that of any one of them."""
    address = web_address(text)
    prefix = re.sub(_OWN_PAGE, "", address.path).rstrip("/")
    if not re.fullmatch(r"(?:/[\w~-][\w.~-]*)*", prefix, re.ASCII):
        raise ParseError("its path may hold only letters, digits, dots, dashes and slashes")
    return f"{address.scheme}://{address.netloc.lower()}{prefix}"


def phpbb_board(text: str) -> str:
    """Return the address of the folder that holds the board's viewtopic.php."""
    address = web_address(text)
    folder = re.sub(r"/\w+\.php(?:/.*)?$", "", address.path).rstrip("/")
    return f"{address.scheme}://{address.netloc.lower()}{folder}"


def phpbb_number(parameter: str, text: str) -> str:
    """Return the forum ("f"), topic ("t") or post ("p") that an address or a number names."""
    query, _, anchor = text.rpartition("?")[2].partition("#")
    number = parse_qs(query).get(parameter, [(anchor or query).removeprefix(parameter)])[0]
    if not re.fullmatch("[0-9]{1,12}", number):
        what = {"f": "forum", "t": "topic's title", "p": "post's title"}[parameter]
        fix = f"click the {what} on the board, and copy the address that opens"
        raise ParseError(f"no {parameter}= number is in it; {fix}")
    return number


def reddit_comment(text: str) -> str:
    """Return the id of the comment that a link or an id names."""
    if found := _COMMENT.fullmatch(text):
        return found[1].lower()
    raise ParseError("this is not a Reddit comment; copy the comment's own link")


def reddit_account(text: str) -> str:
    """Return an account's name without its u/."""
    if name := account_name(text):
        return name
    raise ParseError(f'"{text}" cannot be a Reddit account; write it as in u/name')
