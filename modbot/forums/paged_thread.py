"""Defines `PagedThread`, through which `count` fetches a thread's pages on any forum."""

from collections.abc import Callable
from dataclasses import dataclass

from parsers.pages.page import Page


@dataclass(frozen=True)
class PagedThread:
    """A thread whose first page has been fetched."""

    first: Page
    fetch: Callable[[int], Page] = lambda number: Page([])
    """Fetches a page by its number, from 2. A page that is not the last has a `next_url`."""
    last: int | None = None
    """The last page's number. None if the pages can only be fetched in order."""
    cache_key: str | None = None
    """Identifies the thread. None if its pages must not be kept, as when they need a login."""
    first_url: str | None = None
    """The first page's address, which saves a request when the thread is next opened."""
