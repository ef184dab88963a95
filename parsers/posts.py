"""Defines `Post`, the one form that every forum's posts are converted to."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal


@dataclass(frozen=True, slots=True)
class Post:
    """One post of a thread."""

    id: str
    author: str
    html: str
    """The body alone: no signature, edit notice or attachment box."""
    author_id: str | None = None
    """None for a guest or a deleted account, whose name proves nothing."""
    time: datetime | None = None
    edited: bool = False
    """The forum shows an edit notice. Many edits leave none."""
    editor: str | None = None
    """Who made the last edit, where the forum says."""
    attached: bool = False
    """An image or video belongs to the post but lies outside its body."""
    staff: bool = False
    """The forum marks the author as one of its moderators or administrators."""
    state: Literal["visible", "queued", "deleted"] = "visible"
    """Only a moderator's account is shown queued and deleted posts."""
    position: int | None = None
    """How many posts come before this one in its thread. Only a phpBB topic's reading sets it."""
