"""The forum that a game file names. An adapter's libraries are imported only if it is used."""

from pathlib import Path

from modbot.clock import Clock
from modbot.credentials import password
from modbot.forums.protocol import Forum
from modbot.gamefile.settings import Settings

PRACTICE_FILE = "practice.db"


def connect(settings: Settings, data: Path, clock: Clock) -> Forum:
    """Makes no request: a wrong password shows at the first use."""
    if settings.forum == "phpbb":
        from modbot.forums.phpbb import PhpBB

        return PhpBB(settings.url, settings.account, password(settings.account), clock)
    if settings.forum == "reddit":
        from modbot.forums.reddit import Reddit

        return Reddit(settings.account, clock)

    from modbot.forums.practice import Board, Practice

    board = Board(data / PRACTICE_FILE, clock)
    for name in settings.moderators + settings.players + settings.replacements:
        board.register(name)
    # Later games on this account share the forum, and bring players of their own.
    return Practice(board, settings.account, owns_board=True, enrols=True)
