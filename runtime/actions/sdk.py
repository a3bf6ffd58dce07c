"""`rasa_sdk.Action` classes, run in this process. Imported only once a project has imported `rasa_sdk` itself."""

import inspect
import logging
from collections.abc import Awaitable
from typing import Any

import msgspec
from msgspec import Struct
from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.forms import FormValidationAction
from rasa_sdk.utils import all_subclasses

from flowc.compiler.model import Program
from flowc.compiler.working_folder import awaited_in, working_in
from flowc.runtime.actions.results import as_json
from flowc.runtime.actions.tracker import tracker_of
from flowc.runtime.engine.core.requests import ActionCall, ActionResult
from flowc.runtime.history import Conversation

log = logging.getLogger("flowc")


def action_classes() -> list[type]:
    """All in the process, in the order in which a server registers them. Of two with one name, the later runs."""
    return list(all_subclasses(Action))


def as_action(candidate: Any) -> Any:
    """An `Action` ready to run, or None for anything else, a base class included."""
    if isinstance(candidate, type) and Action in candidate.__mro__:
        nameless = inspect.getattr_static(candidate, "name") in (Action.name, FormValidationAction.name)
        is_base = nameless or inspect.isabstract(candidate) or candidate.__module__.startswith("rasa_sdk.")
        return None if is_base else candidate()
    return candidate if isinstance(candidate, Action) else None


class SdkAction:
    """An `Implementation`. An `async def run` often blocks all the same, so none runs on the caller's loop.

    `domain` is JSON, so that each call gets a copy to do with as it likes.
    """

    is_async = False
    reads_history = True

    def __init__(self, action: Any, program: Program, domain: bytes) -> None:
        self.action = action
        self.domain = domain
        self.folder = program.root
        self.timeout = program.settings.action_timeout or None

    def prepare(self, call: ActionCall, conversation: Conversation) -> "_Call":
        tracker = Tracker.from_dict(msgspec.to_builtins(tracker_of(call, conversation)))
        return _Call(self, call.name, CollectingDispatcher(), tracker)


class _Call(Struct, frozen=True):
    host: SdkAction
    name: str
    dispatcher: Any
    tracker: Any

    def start(self) -> Any:
        host = self.host
        with working_in(host.folder, host.timeout):
            returned = host.action.run(self.dispatcher, self.tracker, msgspec.json.decode(host.domain))
        return self._to_the_end(returned) if isinstance(returned, Awaitable) else returned

    async def _to_the_end(self, pending: Awaitable[Any]) -> Any:
        events = await awaited_in(self.host.folder, self.host.timeout, pending)
        if getattr(self.dispatcher, "is_streaming_active", False):
            await self.dispatcher.stream_end()
        return events

    def finish(self, returned: Any) -> ActionResult:
        given = list(returned or ())
        events = [each for each in given if isinstance(each, dict) and each.get("event")]
        if len(events) < len(given):
            log.warning("`%s` returned something that is not an event, which is ignored", self.name)
        return ActionResult(*as_json([events, self.dispatcher.messages]))
