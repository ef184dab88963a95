"""Asking the daemon to reload by leaving it a file, since Windows has no signal for that."""

from pathlib import Path


class ReloadRequest:
    def __init__(self, data: Path) -> None:
        self._asked = data / "reload.asked"
        self._begun = data / "reload.begun"

    def make(self) -> None:
        self._asked.touch(mode=0o600)

    def take(self) -> bool:
        """A request that is made from now on is another one."""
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
