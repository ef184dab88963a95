"""Where a reading of a topic stopped.

Posts are fetched by offset, and offsets move: back when an earlier post is deleted, forward when
one is approved. So the cursor remembers which post stood at a few offsets, closely spaced near
the end. The newest of these marks that still holds shows how far back the change can lie.
"""

from typing import NamedTuple

import msgspec


class Mark(NamedTuple):
    offset: int
    post: str


class Cursor(msgspec.Struct):
    """Stored by the host, so its JSON must stay readable."""

    marks: list[Mark] = []
    queued: list[str] = []

    @classmethod
    def load(cls, text: str | None) -> "Cursor":
        return msgspec.json.decode(text, type=cls) if text else cls()

    def dump(self) -> str:
        return msgspec.json.encode(self).decode()

    def advance(self, mark: Mark) -> None:
        """Add the mark, and keep only the oldest of each doubling of the distance behind it."""
        by_distance: dict[int, Mark] = {}
        for earlier in self.marks:
            if earlier.offset < mark.offset:
                by_distance.setdefault((mark.offset - earlier.offset).bit_length(), earlier)
        self.marks = [*by_distance.values(), mark]
