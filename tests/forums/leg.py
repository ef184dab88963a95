"""What a forum supplies to take part in the contract suite."""

from dataclasses import dataclass
from typing import Protocol

from modbot.forums.protocol import Forum


class Crowd(Protocol):
    """The people's side of a forum. Texts are in the forum's own markup."""

    def post(self, player: str, thread: str, text: str) -> str: ...

    def edit(self, player: str, thread: str, post: str, text: str) -> None: ...

    def delete(self, player: str, thread: str, post: str) -> None: ...

    def message(self, player: str, recipient: str, text: str) -> None: ...

    def received(self, player: str) -> list[str]:
        """The texts of the player's private messages, oldest first."""


@dataclass(frozen=True)
class Leg:
    forum: Forum
    """The bot, which moderates `section`. Its inbox starts empty."""
    crowd: Crowd
    section: str
    bot: str
    players: tuple[str, str]
    """Two ordinary accounts, spelled as the forum spells them."""
    private_section: str | None = None
    """A forum of private topics, if there is one. The crowd then has `can_read`."""
