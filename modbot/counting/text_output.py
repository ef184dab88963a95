"""Writes a day's count as text: the count itself, and then what a moderator should check."""

from collections.abc import Iterator

from modbot.counting.day import Day, Move
from modbot.counting.thread import Thread
from modbot.engine.tally import NO_LYNCH
from modbot.render.count import CountSheet
from modbot.render.renderer import Renderer
from parsers.posts import Post

_REASONS = {
    "bystander": "that is not a living player",
    "no name": "it names nobody",
    "style": "a vote must be a bold LYNCH in capitals",
    "not bold": "it is not in bold",
    "not a player": "its author is not in the players file",
}
_VIOLATIONS = {"edit": "was edited", "media": "has an image or video"}


class CountText:
    """Writes one day's count as plain text, BBCode or Markdown."""

    def __init__(self, day: Day, thread: Thread, dialect: str) -> None:
        self._day = day
        self._links = thread.links
        self._renderer = Renderer(dialect)
        self._dialect = self._renderer.dialect

    def write(self, *, history: bool) -> str:
        day, dialect = self._day, self._dialect
        links = {seat: self._links.get(post.id, "") for seat, post in day.standing.items()}
        sheet = self._renderer.render("count", sheet=CountSheet.of(day.tally, day.names, links))
        sections = {
            "Hammer": [self._hammer(day.hammer)] if day.hammer else [],
            "Unclear, so not counted": list(self._doubts()),
            "Not counted": [
                self._line(post, f'{voter}, "{text}": {_REASONS[reason]}.')
                for post, voter, text, reason in day.uncounted
            ],
            "Violations": [
                self._line(post, f"{post.author}'s post {_VIOLATIONS[kind]}.")
                for post, kind in day.violations
            ],
            "Skipped": [self._line(post, f"{post.author}: {why}.") for post, why in day.skipped],
            "Vote history": list(self._history()) if history else [],
        }
        notes = (
            "\n".join([dialect.bold(title), *rows]) for title, rows in sections.items() if rows
        )
        return "\n\n".join([sheet, *map(dialect.finish, notes)])

    def _hammer(self, move: Move) -> str:
        voter = self._day.names[move.voter]
        return self._line(move.post, f"{voter} cast the deciding vote for {self._target(move)}.")

    def _doubts(self) -> Iterator[str]:
        for post, voter, doubt in self._day.doubts():
            guess = " or ".join(self._day.names[seat] for seat in doubt.candidates)
            verdict = f"perhaps {guess}" if guess else "no player fits"
            yield self._line(post, f'{self._day.names[voter]}, "{doubt.text}": {verdict}.')

    def _history(self) -> Iterator[str]:
        escape = self._dialect.escape
        for name, moves in self._day.history().items():
            steps = (
                f"{escape(self._target(move))} ({self._link(move.post, '')})" for move in moves
            )
            yield f"{escape(name)}: {' → '.join(steps) or 'no votes'}"

    def _target(self, move: Move) -> str:
        if move.candidate is None:
            return "unvote"
        return "no lynch" if move.candidate == NO_LYNCH else self._day.names[move.candidate]

    def _line(self, post: Post, text: str) -> str:
        return f"{self._link(post, 'Post ')}: {self._dialect.escape(text)}"

    def _link(self, post: Post, label: str) -> str:
        markup, url = self._dialect.escape(label + post.id), self._links.get(post.id)
        return self._dialect.link(markup, url) if url else markup
