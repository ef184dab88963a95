"""Fetches a public Discourse topic through its JSON API. It has never met a live server."""

import math
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

import httpx

from modbot.clock import Clock
from modbot.errors import InputError, ModbotError
from modbot.forums.guest import Guest, check_available, shown
from modbot.forums.http import Response
from modbot.forums.paged_thread import PagedThread
from parsers.errors import ParseError
from parsers.pages.discourse import PAGE_SIZE, TopicPart, read_topic, topic_address
from parsers.pages.page import Page
from parsers.text import decode

_SAVE_IT = "open the address with .json added in a browser, and count the saved file"


@contextmanager
def open_topic(url: str, clock: Clock) -> Iterator[PagedThread]:
    """Fetch a topic's first posts, and keep the means to fetch the rest."""
    with closing(Guest(clock, _pause_asked)) as guest:
        try:
            response = guest.get(httpx.URL(f"{topic_address(url)}.json"), may_leave=True)
            topic = _read(response)
        except (ParseError, httpx.InvalidURL) as error:
            raise InputError(f"{shown(httpx.URL(url))}: {error}; {_SAVE_IT}") from None
        address = topic_address(shown(response.url)) or ""
        # The number of pages is worked out, since a page past the end redirects to the last one.
        size = len(topic.ids) or topic.highest_number + (topic.highest_number > PAGE_SIZE)
        last = max(1, math.ceil(size / PAGE_SIZE))

        def numbered(page: Page, number: int) -> Page:
            following = f"{address}?page={number + 1}" if number < last else None
            page = replace(page, post_url=address + "/{id}", next_url=following)
            return replace(page, number=number, last_number=last)

        def fetch(number: int) -> Page:
            wanted = httpx.URL(f"{address}/posts.json", params=_query(topic, number))
            try:
                return numbered(_read(guest.get(wanted)).page, number)
            except ParseError as error:
                raise ModbotError(f"{address}: later posts cannot be read: {error}") from None

        yield PagedThread(numbered(topic.page, 1), fetch, last, cache_key=address)


def _query(topic: TopicPart, number: int) -> httpx.QueryParams:
    start = (number - 1) * PAGE_SIZE
    if topic.ids:
        return httpx.QueryParams({"post_ids[]": topic.ids[start : start + PAGE_SIZE]})
    return httpx.QueryParams({"post_number": start, "asc": "true"})


def _read(response: Response) -> TopicPart:
    check_available(response)
    if httpx.codes.is_error(response.status):
        raise ParseError(f"HTTP {response.status}: the topic does not exist, or is not for guests")
    return read_topic(decode(response.body))


def _pause_asked(response: Response) -> int | None:
    in_body = re.search(rb'"wait_seconds"\s*:\s*(\d{1,9})', response.body)
    return response.retry_after or (int(in_body[1]) if in_body else None)
