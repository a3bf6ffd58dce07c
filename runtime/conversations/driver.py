"""Runs the engine to the end of its work, answering what it asks for."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from types import GeneratorType
from typing import TYPE_CHECKING, Any, TypeVar

from flowc.runtime.concurrency.pending import Awaited, Waiting, wait_through
from flowc.runtime.engine.core.requests import Request, RequestError, Work
from flowc.runtime.engine.state.faults import StepFailure

if TYPE_CHECKING:
    from flowc.runtime.concurrency.tasks import TurnTask

T = TypeVar("T")


def driving(work: Work[T], answer: Callable[[Request], Any], task: TurnTask[Any] | None = None) -> Waiting[T]:
    """`answer` gives a result, or a `Waiting` or an awaitable that leads to one. `task` runs it if a loop is waiting.

    It may raise `RequestError`, or `StepFailure` as it reads the message. The turn then deals with it.
    """
    result, error = None, None
    while True:
        try:
            request = work.send(result) if error is None else work.throw(error)
        except StopIteration as done:
            outcome: T = done.value
            return outcome
        try:
            result, error = (yield from settled(answer(request))), None
        except (RequestError, StepFailure) as failure:
            error = failure
        if task is not None:
            yield from task.aside()


def settled(answer: Any) -> Waiting[Any]:
    if isinstance(answer, GeneratorType):
        answer = yield from answer
    return (yield Awaited(answer)) if isinstance(answer, Awaitable) else answer


def drive(work: Work[T], answer: Callable[[Request], Any]) -> T:
    """On this thread, which does any waiting."""
    return wait_through(driving(work, answer))
