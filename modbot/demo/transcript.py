"""Records every post, edit and PM of the demo, so that they can be shown afterwards."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from modbot.forums.practice import Board


@dataclass(frozen=True, slots=True)
class Line:
    """Holds one post, edit or PM."""

    kind: Literal["post", "edit", "message"]
    time: datetime
    author: str
    text: str
    """The text, in BBCode."""
    to: str = ""


class Transcript:
    """Reads and writes the practice board for the players, and records what it sees."""

    def __init__(self, board: Board, bot: str) -> None:
        self.lines: list[Line] = []
        self._board = board
        self._bot = bot
        self._last_post: str | None = None
        self._last_message: dict[str, str] = {}

    def post(self, name: str, thread: str, text: str) -> str:
        return self._board.post(name, thread, text)

    def edit(self, name: str, post: str, text: str) -> None:
        self._board.edit(name, post, text)
        self.lines.append(Line("edit", self._board.clock.now(), name, text))

    def message(self, name: str, text: str) -> None:
        self._board.message(name, self._bot, text)
        self.lines.append(Line("message", self._board.clock.now(), name, text, self._bot))

    def read_thread(self, thread: str) -> None:
        for post in self._board.posts(thread, self._last_post):
            self._last_post = post.id
            self.lines.append(Line("post", post.time, post.author, post.text))

    def read_pms(self, name: str) -> list[str]:
        """Return the PMs that the bot has sent a player since the last call."""
        messages = self._board.received(name, self._last_message.get(name))
        for message in messages:
            self._last_message[name] = message.id
            self.lines.append(Line("message", message.time, message.sender, message.text, name))
        return [message.text for message in messages]
