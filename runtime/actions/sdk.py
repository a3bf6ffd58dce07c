"""`rasa_sdk.Action` classes, run in this process. Imported only once a project has imported `rasa_sdk` itself."""

import inspect
from collections.abc import Awaitable
from typing import Any

import msgspec
from msgspec import Struct
from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from flowc.runtime.actions.tracker import tracker_of
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, RequestError
from flowc.runtime.history import Conversation


def as_action(candidate: Any) -> Any:
    """An `Action` ready to run, or None for anything else, a base class included."""
    if isinstance(candidate, type) and Action in candidate.__mro__:
        is_base = inspect.isabstract(candidate) or inspect.getattr_static(candidate, "name") is Action.name
        return None if is_base or candidate.__module__.startswith("rasa_sdk.") else candidate()
    return candidate if isinstance(candidate, Action) else None


class SdkAction:
    """An `Implementation`. An `async def run` often blocks all the same, so none runs on the caller's loop."""

    is_async = False
    reads_history = True

    def __init__(self, action: Any, domain: dict[str, Any]) -> None:
        self._action = action
        self._domain = domain

    def prepare(self, call: ActionCall, conversation: Conversation) -> "_Call":
        tracker = Tracker.from_dict(tracker_of(call, conversation))
        return _Call(self._action, CollectingDispatcher(), tracker, self._domain)


class _Call(Struct, frozen=True):
    action: Any
    dispatcher: Any
    tracker: Any
    domain: dict[str, Any]

    def start(self) -> Any:
        returned = self.action.run(self.dispatcher, self.tracker, self.domain)
        return self._to_the_end(returned) if isinstance(returned, Awaitable) else returned

    async def _to_the_end(self, pending: Awaitable[Any]) -> Any:
        events = await pending
        if getattr(self.dispatcher, "is_streaming_active", False):
            await self.dispatcher.stream_end()
        return events

    def finish(self, returned: Any) -> ActionResult:
        try:
            return ActionResult(*msgspec.to_builtins([returned or [], self.dispatcher.messages]))
        except (TypeError, RecursionError) as error:
            raise RequestError(f"it returned or said something that is not JSON: {error}") from None
