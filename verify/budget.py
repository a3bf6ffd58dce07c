"""How long a verification may take, and how far it has got."""

from collections.abc import Callable
from time import monotonic

DEFAULT_SECONDS = 15.0
DEFAULT_CONVERSATIONS = 50

_REPORT_EVERY = 0.1


class OutOfTime(KeyboardInterrupt):
    """Hypothesis lets an interrupt through. Anything else it takes for a failed or inconsistent example."""


class Budget:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._start = self._next_report = monotonic()
        self._deadline = self._start + seconds
        self._report: Callable[[float], None] = lambda share: None

    def allow(self, share: float, report: Callable[[float], None]) -> None:
        """Lets work go on until this share of the time is used. `report` is told now and then what share is."""
        self._deadline = self._start + self._seconds * share
        self._report, self._next_report = report, 0.0

    def left(self) -> float:
        """In seconds. Raises `OutOfTime` when there are none."""
        now = monotonic()
        if now >= self._deadline:
            raise OutOfTime
        if now >= self._next_report:
            self._next_report = now + _REPORT_EVERY
            self._report((now - self._start) / self._seconds)
        return self._deadline - now
