"""Renders templates that call services.

A template cannot yield. At a call whose reply it lacks it is abandoned and its writes are undone. The driver makes the
call, and the template is rendered again from its start, with the replies so far.
"""

import zlib
from collections.abc import Mapping
from typing import Any

import msgspec
from jinja2 import Undefined
from msgspec.structs import replace

from flowc.compiler.model import Template
from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.rest import CALLER
from flowc.runtime.engine.core.requests import (
    ActionCall,
    ActionResult,
    KeepCheckpoint,
    OutcomeUnknown,
    RequestError,
    Work,
)
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.events import ActionRan, Fault
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.messages import Message
from flowc.runtime.engine.state.snapshot import Begun, Done
from flowc.runtime.engine.state.variables import detached

MAX_CALLS = 100  # In one turn.
# A call's result is a `slot` event of this name, which is how stubs and recordings write it.
RESULT = "rest"

UNCONFIRMED = Message(
    "Your earlier request may have gone through, although I could not confirm it. Please check before you repeat it.",
    "utter_unconfirmed_request",
)


class _ReplyNeeded(Exception):
    def __init__(self, name: str, arguments: dict[str, Any]) -> None:
        self.name, self.arguments = name, arguments


class _WouldRepeat(Exception):
    """The turn has come to a write that an earlier, unfinished turn may have made."""


class Calls:
    """Those of one turn. While a write is made, the stored snapshot is the turn's first, marked with that write."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._start = replace(turn.snapshot.copy(), begun=None)
        self._doubtful = turn.snapshot.begun.name.split("\n") if turn.snapshot.begun else []
        self._written: list[str] = []
        if self._doubtful:
            turn.send(UNCONFIRMED)
        self._said, self._traced = len(turn.messages), len(turn.events)

    def unless_repeating(self, work: Work[None]) -> Work[None]:
        """If it is, only the warning is left of the turn, and the user decides whether to send the message again."""
        try:
            yield from work
        except _WouldRepeat:
            turn = self._turn
            del turn.messages[self._said :], turn.events[self._traced :]
            turn.go_back_to(replace(self._start, begun=self._begun(self._written)))
            turn.halted = True

    def render(self, template: Template, extra: Mapping[str, Any] | None) -> Work[str]:
        turn = self._turn
        replies: list[Any] = []
        while True:
            known = iter(replies)

            def caller(name: str, arguments: dict[str, Any], known: Any = known) -> Any:
                if (reply := next(known, None)) is None:
                    raise _ReplyNeeded(name, _as_json(arguments))
                return detached(reply)

            slots, user, traced = dict(turn.snapshot.slots), dict(turn.snapshot.user), len(turn.events)
            draws = turn.engine.random.getstate()
            try:
                return turn.render(template, {**(extra or {}), CALLER: caller})
            except _ReplyNeeded as needed:
                name, arguments = needed.name, needed.arguments
            for held, before in ((turn.snapshot.slots, slots), (turn.snapshot.user, user)):
                held.clear()
                held.update(before)
            del turn.events[traced:]
            replies.append((yield from self._call(name, arguments, template)))
            turn.engine.random.setstate(draws)

    def _call(self, name: str, arguments: dict[str, Any], template: Template) -> Work[dict[str, Any]]:
        turn, action = self._turn, self._turn.program.actions.get(name)
        turn.calls += 1
        if action is None or turn.calls > MAX_CALLS:
            raise StepFailure("endless-loop", f"more than {MAX_CALLS} calls of services in one turn", template.span)
        if action.effect and name in self._doubtful:
            raise _WouldRepeat
        earlier = self._written
        self._written = [*earlier, name] if action.effect else earlier
        checkpoint = replace(self._start.copy(), begun=self._begun(self._written)) if action.effect else None
        # A turn that fails is not counted, so the next may make another call under the same numbers.
        call_id = f"turn-{turn.snapshot.turns}/{name}/{turn.calls}/{zlib.crc32(msgspec.json.encode(arguments))}"
        try:
            result = yield ActionCall(name, call_id, TurnView(turn), action.span, None, checkpoint, arguments)
            turn.events.append(ActionRan(name))
            reply = _reply(result)
            problem = None if reply["ok"] else f"the service answered {reply.get('status_code', 'with an error')}"
        except RequestError as error:
            reply, problem = {"ok": False}, str(error)
            if action.effect and isinstance(error, OutcomeUnknown):
                turn.snapshot.begun, earlier = self._begun([name]), self._written
        if problem is None:
            return reply
        self._written, message = earlier, f"the call `{name}` failed: {problem}"
        if arguments.get("on_error") != "continue":
            if checkpoint is not None:
                yield KeepCheckpoint(replace(checkpoint, begun=self._begun(earlier)))
            raise StepFailure("action-failed", message, action.span)
        if "status_code" not in reply:
            turn.report(Fault("action-failed", message, action.span))
        return reply

    def _begun(self, names: list[str]) -> Begun | None:
        name = "\n".join(dict.fromkeys(names))
        return Begun(name, "", -1, Done(name, name, "", effect=True), {}, {}, self._turn.input.now) if names else None


def _reply(result: ActionResult) -> dict[str, Any]:
    """A stub may leave out whatever is usual."""
    given = next((each.get("value") for each in result.events if each.get("name") == RESULT), None)
    given = given if isinstance(given, dict) else {}
    status = given.get("status_code", 200)
    return {"ok": isinstance(status, int) and 200 <= status < 300, "status_code": status, "json": {}} | given


def _as_json(arguments: dict[str, Any]) -> dict[str, Any]:
    def plain(value: Any) -> Any:
        if isinstance(value, Undefined):
            value._fail_with_undefined_error()
        if isinstance(value, str):
            return "".join(value)
        raise TemplateFault(f"a call cannot send a {type(value).__name__}")

    sent: dict[str, Any] = msgspec.to_builtins(arguments, str_keys=True, enc_hook=plain)
    return sent
