"""How metrics and traces see what an assistant does."""

from typing import Any

from flowc.runtime.concurrency.pending import Waiting
from flowc.runtime.conversations.replies import Reply
from flowc.runtime.engine import Input, Snapshot
from flowc.runtime.engine.core.requests import Request


class Observer:
    """`turn` and `request` wrap the work, and so see when it starts, what it gives and what it raises."""

    def turn(self, request: Input, work: Waiting[Reply]) -> Waiting[Reply]:
        return work

    def request(self, request: Request, work: Waiting[Any]) -> Waiting[Any]:
        return work

    def session_closed(self, snapshot: Snapshot) -> None:
        """What is on its stack was left unfinished."""
