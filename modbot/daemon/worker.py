"""Runs blocking calls on another thread, so that the thread that owns the games never waits."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class Worker:
    """Runs one account's calls on a single thread, since a forum's client is not thread-safe."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="forum")
        self._began: float | None = None

    @property
    def busy_for(self) -> float:
        """How many seconds the present call has taken."""
        return 0 if self._began is None else time.monotonic() - self._began

    async def run(self, call: Callable[[], T]) -> T:
        self._began = time.monotonic()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, call)
        finally:
            self._began = None

    def close(self) -> None:
        self._thread.shutdown()
