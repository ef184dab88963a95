"""Asks the daemon to reload by leaving it a file, since Windows has no signal for that."""

from pathlib import Path


class ReloadRequest:
    """Tracks a reload that a command asks for and the daemon carries out."""

    def __init__(self, data: Path) -> None:
        self._asked = data / "reload.asked"
        self._begun = data / "reload.begun"

    def make(self) -> None:
        self._asked.touch(mode=0o600)

    def take(self) -> bool:
        """Start on the request, if there is one. A request made after this counts as new."""
        try:
            self._asked.replace(self._begun)
        except OSError:
            return False
        return True

    def finish(self) -> None:
        self._begun.unlink(missing_ok=True)

    @property
    def waiting(self) -> bool:
        return self._asked.exists() or self._begun.exists()
