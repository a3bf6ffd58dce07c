"""Runs an action's implementation within the time limit, and turns whatever goes wrong into a `RequestError`."""

import logging
import traceback
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol, runtime_checkable

from flowc.compiler.model import Program
from flowc.runtime.actions.outcomes import may_have_run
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
    """`is_async`: its job's `start` returns at once. `reads_history`: `prepare` may wait for the store."""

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

    def run(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        job = self._implementation(call.name).prepare(call, conversation)
        if self._timeout is None:
            return self._complete(job)
        from flowc.runtime.actions.threads import in_a_thread

        try:
            return in_a_thread(self._complete, job).result(self._timeout)
        except TimeoutError:
            raise self._too_slow() from None

    async def arun(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        import asyncio

        from flowc.runtime.actions.threads import in_a_thread

        implementation = self._implementation(call.name)
        if implementation.reads_history:
            # The first key is saved, which a thread that outlived a cancelled turn would do over the next turn.
            conversation.idempotency_key(call.id)
            job = await asyncio.wrap_future(in_a_thread(implementation.prepare, call, conversation))
        else:
            job = implementation.prepare(call, conversation)
        if implementation.is_async:
            return await self._in_time(self._acomplete(job, job.start))
        return await self._in_time(asyncio.wrap_future(in_a_thread(self._complete, job)))

    def close(self) -> None:
        if self._server is not None:
            self._server.close()

    def _implementation(self, name: str) -> Implementation:
        found = self._by_name.get(name, self._server)
        if found is None:
            raise RequestError("nothing implements it: write a function of that name in `actions.py`")
        return found

    def _complete(self, job: Job) -> ActionResult:
        try:
            returned = job.start()
            if not isinstance(returned, Awaitable):
                return job.finish(returned)
        except (Exception, SystemExit) as error:
            raise self._failure(error) from None
        from flowc.runtime.awaiting import wait_for

        return wait_for(self._in_time(self._acomplete(job, lambda: returned)))

    async def _acomplete(self, job: Job, start: Callable[[], Awaitable[Any]]) -> ActionResult:
        try:
            return job.finish(await start())
        except (Exception, SystemExit) as error:
            raise self._failure(error) from None

    async def _in_time(self, work: Awaitable[ActionResult]) -> ActionResult:
        """Unlike `asyncio.timeout`, does not wait for work that ignores being cancelled."""
        import asyncio

        task = asyncio.ensure_future(work)
        try:
            done, _ = await asyncio.wait([task], timeout=self._timeout)
        finally:
            task.cancel()
        if not done:
            raise self._too_slow()
        if task.cancelled():
            raise OutcomeUnknown("it was cancelled")
        return task.result()

    def _too_slow(self) -> RequestError:
        return OutcomeUnknown(f"it took longer than {self._timeout:g} s, the `action_timeout`")

    def _failure(self, error: BaseException) -> RequestError:
        if isinstance(error, RequestError):
            return error
        from flowc.runtime.project_code import describe_error

        # Without the exception's own words, which may repeat a secret. The fault has them, masked.
        log.debug("an action raised %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        return (OutcomeUnknown if may_have_run(error) else RequestError)(describe_error(self._root, error))
