"""Runs a turn to its end, answering what it asks for. Both drivers run the one engine."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from flowc.runtime.engine.core.requests import Request, RequestError, Work
from flowc.runtime.engine.state.faults import StepFailure

T = TypeVar("T")


def drive(work: Work[T], answer: Callable[[Request], Any]) -> T:
    """`answer` may raise `RequestError`, or `StepFailure` as it reads the message. The turn then deals with it."""
    try:
        request = next(work)
        while True:
            try:
                result = answer(request)
            except (RequestError, StepFailure) as error:
                request = work.throw(error)
            else:
                request = work.send(result)
    except StopIteration as done:
        outcome: T = done.value
        return outcome


async def adrive(work: Work[T], answer: Callable[[Request], Awaitable[Any]]) -> T:
    try:
        request = next(work)
        while True:
            try:
                result = await answer(request)
            except (RequestError, StepFailure) as error:
                request = work.throw(error)
            else:
                request = work.send(result)
    except StopIteration as done:
        outcome: T = done.value
        return outcome
