"""Remembers how far a topic has been read.

Posts are fetched by offset, and offsets move: back when an earlier post is deleted, forward when
one is approved. So the cursor remembers which post stood at a few offsets, closely spaced near the
end. The newest of these checkpoints that still holds shows how far back the change can lie.
"""

from typing import NamedTuple

import msgspec


class Checkpoint(NamedTuple):
    """Records which post stood at an offset in the topic."""

    offset: int
    post: str


class Cursor(msgspec.Struct):
    """Holds a topic's checkpoints and queued posts. It is stored, so never rename a field."""

    marks: list[Checkpoint] = []
    queued: list[str] = []

    @classmethod
    def load(cls, text: str | None) -> "Cursor":
        return msgspec.json.decode(text, type=cls) if text else cls()

    def dump(self) -> str:
        return msgspec.json.encode(self).decode()

    def advance(self, checkpoint: Checkpoint) -> None:
        """Add a checkpoint, and keep only the oldest in each doubling of the distance back."""
        by_distance: dict[int, Checkpoint] = {}
        for earlier in self.marks:
            if earlier.offset < checkpoint.offset:
                by_distance.setdefault((checkpoint.offset - earlier.offset).bit_length(), earlier)
        self.marks = [*by_distance.values(), checkpoint]
