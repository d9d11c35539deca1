"""How long the current thread may still take, and what it is waiting for."""

import threading
import time

_local = threading.local()


class Budget:
    def __init__(self, seconds: float) -> None:
        self.started = time.monotonic()
        self.ends = self.started + seconds
        # The path or command last touched: the source of a value, or the culprit of a hang.
        self.source = ""

    def remaining(self) -> float:
        return max(0.0, self.ends - time.monotonic())

    def elapsed(self) -> float:
        return round(time.monotonic() - self.started, 2)

    def adopt(self) -> None:
        """Make this the calling thread's budget."""
        _local.budget = self


def current() -> Budget:
    """The thread's budget. Code that only parses, as on the controller, adopts none and gets a generous one."""
    return getattr(_local, "budget", None) or Budget(600)


def waiting_on(source: str) -> None:
    current().source = source
