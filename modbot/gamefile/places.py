"""Where a game is played. An address pasted from a browser stands for the id in it."""

import re
from collections.abc import Callable
from urllib.parse import SplitResult, parse_qs, urlsplit

from msgspec.structs import replace

from modbot.errors import InputError
from modbot.gamefile.settings import Settings
from modbot.gamefile.values import refuse_stray
from parsers.errors import ParseError
from parsers.pages.reddit import account_name, submission_id, subreddit_name

Reader = Callable[[str], str]

_COMMENT = re.compile(r"(?:.*/comments/\w+/[^/]*/|t1_)?([0-9a-z]{1,13})/?(?:\?.*)?", re.IGNORECASE)


def located(settings: Settings) -> Settings:
    if settings.model:
        _address(settings.model.url, "model.url")
    if settings.forum != "practice" and not settings.section and not settings.thread:
        raise InputError("add section, to have a thread started there, or thread, to adopt one")
    if settings.thread_per_phase and not settings.section and settings.forum != "practice":
        raise InputError("thread_per_phase needs section, where the threads are started")
    if settings.forum == "phpbb":
        settings = replace(settings, url=_board(settings))
        return _with_ids(settings, _number("f"), _number("t"), _number("p"))
    if settings.url:
        raise InputError('url is the address of a phpBB board; remove it, or set forum = "phpbb"')
    if settings.forum == "reddit":
        return _with_ids(settings, subreddit_name, submission_id, _comment)
    return _with_ids(settings, str, str, str)


def reddit_account(name: str, key: str) -> str:
    if account := account_name(name):
        return account
    raise InputError(f'{key}: "{name}" cannot be a Reddit account; write it as in u/name')


def _with_ids(settings: Settings, section: Reader, thread: Reader, post: Reader) -> Settings:
    def read(reader: Reader, text: str, key: str) -> str:
        try:
            return reader(text)
        except ParseError as error:
            if team := key.partition(".")[2]:
                refuse_stray(team, text, "team_threads")
            raise InputError(f"{key}: {error}") from error

    return replace(
        settings,
        section=read(section, settings.section, "section") if settings.section else None,
        thread=read(thread, settings.thread, "thread") if settings.thread else None,
        from_post=read(post, settings.from_post, "from_post") if settings.from_post else None,
        team_threads={
            team: read(thread, text, f"team_threads.{team}")
            for team, text in settings.team_threads.items()
        },
    )


def _address(text: str, key: str) -> SplitResult:
    try:
        address = urlsplit(text if "://" in text else f"https://{text}")
        usable = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        usable = False
    if not usable or " " in text:
        raise InputError(f"{key} is not a web address; copy it from the browser's address bar")
    if "@" in address.netloc:
        raise InputError(f"{key} holds a login, and a game file holds no secrets; remove it")
    return address


def _board(settings: Settings) -> str:
    """The folder that holds viewtopic.php, which every pasted address must agree on."""
    pasted = {
        "section": settings.section,
        "thread": settings.thread,
        "from_post": settings.from_post,
    }
    pasted |= {f"team_threads.{team}": text for team, text in settings.team_threads.items()}
    given = {"url": settings.url} if settings.url else {}
    given |= {key: text for key, text in pasted.items() if text and "://" in text}
    if not given:
        raise InputError(
            'url is missing; add the board\'s address, as in "https://example.org/forum"'
        )
    (_, first), *others = ((key, _address(text, key)) for key, text in given.items())
    for key, address in others:
        if _site(address) != _site(first):
            raise InputError(f"{key} is on another board than {first.netloc}; correct one of them")
    return f"{first.scheme}://{first.netloc.lower()}{_folder(first)}"


def _folder(address: SplitResult) -> str:
    return re.sub(r"/\w+\.php(?:/.*)?$", "", address.path).rstrip("/")


def _site(address: SplitResult) -> tuple[str, str]:
    return address.netloc.lower().removeprefix("www."), _folder(address)


def _number(parameter: str) -> Reader:
    def read(text: str) -> str:
        query, _, anchor = text.rpartition("?")[2].partition("#")
        number = parse_qs(query).get(parameter, [(anchor or query).removeprefix(parameter)])[0]
        if not re.fullmatch("[0-9]{1,12}", number):
            what = {"f": "forum", "t": "topic's title", "p": "post's title"}[parameter]
            raise ParseError(
                f"no {parameter}= number is in it; click the {what} on the board, and copy the "
                "address that opens"
            )
        return number

    return read


def _comment(text: str) -> str:
    if found := _COMMENT.fullmatch(text):
        return found[1].lower()
    raise ParseError("this is not a Reddit comment; copy the comment's own link")
