"""Checks where a game is played, and reduces each pasted address to the id in it."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from modbot.errors import InputError
from modbot.forums.addresses import pages_address, web_address
from modbot.forums.registry import FORUM_KINDS, Parse
from modbot.gamefile.settings import Settings
from modbot.gamefile.values import refuse_misplaced
from parsers.errors import ParseError

T = TypeVar("T")
_ADDRESSES = ("section", "private_section", "thread", "from_post")


def resolve_urls(settings: Settings) -> Settings:
    """Return the settings with the site's address filled in, and ids for threads and posts."""
    kind = FORUM_KINDS[settings.forum]
    if settings.model:
        parse_setting(web_address, settings.model.url, "model.url")
    if not kind.local and not settings.section and not settings.thread:
        raise InputError("add section, to have a thread started there, or thread, to adopt one")
    if settings.thread_per_phase and not settings.section and not kind.local:
        raise InputError("thread_per_phase needs section, where the threads are started")
    if settings.url and not kind.site_url:
        raise InputError('url is the address of a phpBB board; remove it, or set forum = "phpbb"')

    if settings.private_section and not kind.private_topics:
        raise InputError(f"{kind.id} has no private topics; remove private_section")
    if not settings.private_section and (settings.spectators or settings.release_topics):
        raise InputError(
            "spectators and release_topics need private_section; add it, or remove them"
        )

    def optional(parse: Parse, key: str) -> str | None:
        text = getattr(settings, key)
        return parse_setting(parse, text, key) if text else None

    return replace(
        settings,
        url=_site_url(settings, kind.site_url) if kind.site_url else "",
        pages_url=optional(pages_address, "pages_url") or "",
        section=optional(kind.section_id, "section"),
        private_section=optional(kind.section_id, "private_section"),
        thread=optional(kind.thread_id, "thread"),
        from_post=optional(kind.post_id, "from_post"),
        team_threads={
            team: parse_setting(kind.thread_id, text, f"team_threads.{team}")
            for team, text in settings.team_threads.items()
        },
    )


def parse_setting(parse: Callable[[str], T], text: str, key: str) -> T:
    """Parse one setting's text. Raises `InputError`, naming the key, if that fails."""
    try:
        return parse(text)
    except ParseError as error:
        if key.startswith("team_threads."):
            refuse_misplaced(key.partition(".")[2], text, "team_threads")
        raise InputError(f"{key}: {error}") from error


def _site_url(settings: Settings, site_url: Parse) -> str:
    """Return the site's address, which every pasted address must agree on."""
    pasted = {key: getattr(settings, key) for key in _ADDRESSES}
    pasted |= {f"team_threads.{team}": text for team, text in settings.team_threads.items()}
    given = {"url": settings.url} if settings.url else {}
    given |= {key: text for key, text in pasted.items() if text and "://" in text}
    if not given:
        raise InputError('url is missing; add the address, as in "https://example.org/forum"')
    (_, first), *others = ((key, parse_setting(site_url, text, key)) for key, text in given.items())
    for key, url in others:
        if _bare(url) != _bare(first):
            raise InputError(f"{key} is on another board than {_bare(first)}; fix one of them")
    return first


def _bare(url: str) -> str:
    return url.partition("://")[2].removeprefix("www.")
