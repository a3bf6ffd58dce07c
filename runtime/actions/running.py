"""Runs an action's implementation within the time limit, and turns whatever goes wrong into a `RequestError`."""

import logging
import time
import traceback
from collections.abc import Awaitable, Mapping
from typing import Any, Protocol, runtime_checkable

from flowc.compiler.model import Program
from flowc.runtime.actions.outcomes import may_have_run
from flowc.runtime.concurrency.pending import (
    Awaited,
    Blocking,
    Escaped,
    InTheBackground,
    OutOfTime,
    Waiting,
    contained,
    wait_through,
)
from flowc.runtime.concurrency.threads import PoolExhausted
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, OutcomeUnknown, RequestError
from flowc.runtime.history import Conversation

log = logging.getLogger("flowc")


@runtime_checkable
class ActionRunner(Protocol):
    """Both methods raise `RequestError` if the action is missing, fails or is too slow."""

    def run(self, call: ActionCall, conversation: Conversation) -> ActionResult: ...

    async def arun(self, call: ActionCall, conversation: Conversation) -> ActionResult: ...

    def close(self) -> None: ...


class Job(Protocol):
    """One call, with all that it needs copied out of the turn."""

    def start(self) -> Any:
        """Does the work, or gives something to await."""

    def finish(self, returned: Any) -> ActionResult: ...


class Implementation(Protocol):
    """`is_async`: its job's `start` returns at once. `reads_history`: `prepare` uses the `Conversation`."""

    is_async: bool
    reads_history: bool

    def prepare(self, call: ActionCall, conversation: Conversation) -> Job: ...


class Server(Implementation, Protocol):
    def close(self) -> None: ...


class Implementations:
    """An `ActionRunner`. `server` gets the actions that are not in `by_name`."""

    def __init__(self, program: Program, by_name: Mapping[str, Implementation], server: Server | None = None) -> None:
        self._root = program.root
        self._timeout = program.settings.action_timeout or None
        self._by_name = by_name
        self._server = server

    def running(self, call: ActionCall, conversation: Conversation) -> Waiting[ActionResult]:
        implementation = self._implementation(call.name)
        job = implementation.prepare(call, conversation)
        try:
            if implementation.is_async:
                return job.finish((yield Awaited(contained(job.start), self._timeout)))
            started = time.monotonic()
            returned = yield Blocking(job.start, self._timeout)
            if isinstance(pending := returned, Awaitable):
                left = self._timeout and max(self._timeout - (time.monotonic() - started), 0)
                returned = yield InTheBackground(contained(lambda: pending), left)
            return job.finish(returned)
        except OutOfTime:
            raise OutcomeUnknown(f"it took longer than {self._timeout:g} s, the `action_timeout`") from None
        except PoolExhausted as error:
            raise RequestError(str(error)) from None
        except Escaped as error:
            if not isinstance(error.__cause__, SystemExit):
                raise OutcomeUnknown("it was cancelled") from None
            raise self._failure(error.__cause__) from None
        except (Exception, SystemExit) as error:
            raise self._failure(error) from None

    def run(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        return wait_through(self.running(call, conversation))

    async def arun(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        from flowc.runtime.concurrency.tasks import Pace, TurnTask

        return await TurnTask[ActionResult](Pace()).start(self.running(call, conversation))

    def reads_history(self, name: str | None = None) -> bool:
        """Whether this action, or else any, is given earlier turns and an idempotency key."""
        among = [*self._by_name.values(), self._server] if name is None else [self._by_name.get(name, self._server)]
        return any(each.reads_history for each in among if each is not None)

    def close(self) -> None:
        if self._server is not None:
            self._server.close()

    def _implementation(self, name: str) -> Implementation:
        found = self._by_name.get(name, self._server)
        if found is None:
            raise RequestError("nothing implements it: write a function of that name in `actions.py`")
        return found

    def _failure(self, error: BaseException) -> RequestError:
        if isinstance(error, RequestError):
            return error
        from flowc.runtime.project_code import describe_error

        # Without the exception's own words, which may repeat a secret. The fault has them, masked.
        log.debug("an action raised %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        return (OutcomeUnknown if may_have_run(error) else RequestError)(describe_error(self._root, error))
