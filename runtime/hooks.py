"""A project's hooks: plain functions, sync or async, that run at fixed points of a session and of a turn."""

from __future__ import annotations

import inspect
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.model import Program
from flowc.runtime.engine import Engine, Input, Message, Snapshot
from flowc.runtime.engine.events import BotSaid, Event, Fault, SlotSet, UserVariableSet
from flowc.runtime.engine.faults import StepFailure
from flowc.runtime.engine.hooks import run_hook
from flowc.runtime.engine.requests import HookCall, RequestError, Work
from flowc.runtime.engine.turn import Turn
from flowc.runtime.engine.utterance import Word
from flowc.runtime.engine.variables import storable
from flowc.runtime.history import TurnRecord
from flowc.runtime.project_code import describe_error, import_module

HOOK_NAMES = (
    "begin_dialog",
    "new_session",
    "timed_out_session",
    "pre_processing",
    "pre_matching",
    "on_top",
    "on_drop",
    "post_processing",
    "end_dialog",
    "pre_logging",
)

Hook: TypeAlias = Callable[["Context"], Any]
GivenHooks: TypeAlias = Mapping[str, Hook | Sequence[Hook]] | ModuleType


class _LogCall(HookCall, frozen=True):
    log: list[TurnRecord] = []


class Context:
    """What a hook is given. `slots`, `user`, `output`, `text`, `messages` and `log` can be changed."""

    __slots__ = ("_turn", "dropped_slots", "flow", "log", "output", "parameters", "sender", "slots", "user")

    def __init__(self, call: HookCall) -> None:
        self._turn = turn = call.turn
        self.sender = turn.input.sender
        self.parameters = turn.input.metadata or {}
        self.output = turn.output or {}
        self.slots = turn.slots
        self.user = turn.user
        self.flow = call.flow
        self.dropped_slots = call.slots or {}
        self.log = call.log if isinstance(call, _LogCall) else []

    @property
    def text(self) -> str | None:
        return self._turn.text

    @text.setter
    def text(self, text: str | None) -> None:
        self._turn.text = None if text is None else storable(str(text))
        self._turn.utterance = None
        self._turn.reading.restart(self._turn.text)

    @property
    def sentences(self) -> list[list[Word]]:
        """Empty until input processing, which comes between pre-processing and pre-matching."""
        return self._turn.utterance.sentences if self._turn.utterance else []

    @property
    def messages(self) -> list[Message]:
        return self._turn.messages

    @messages.setter
    def messages(self, messages: Iterable[Message]) -> None:
        self._turn.messages[:] = messages

    @property
    def reply(self) -> str:
        """The texts of the turn so far, one to a line. Assigning it keeps the buttons, images and so on."""
        return "\n".join(each.text for each in self.messages if each.text is not None)

    @reply.setter
    def reply(self, text: str) -> None:
        messages = self.messages
        last = max((index for index, each in enumerate(messages) if each.text is not None), default=None)
        if last is None:
            messages.append(Message(text))
            return
        changed = [msgspec.structs.replace(each, text=text if at == last else None) for at, each in enumerate(messages)]
        self.messages = [each for each in changed if each != Message(name=each.name)]

    @property
    def intent(self) -> str | None:
        """Reading this classifies the message, unless something already has."""
        top = self._turn.reading.intent()
        return top.name if top else None

    def entities(self, name: str) -> list[Any]:
        return [match.value for match in self._turn.reading.entities(name)]

    @property
    def active_flows(self) -> list[str]:
        """Oldest first. Patterns and called flows are left out."""
        return [run.flow for run in self._turn.stack if not self._turn.flow_of(run).pattern]

    def redact(self, *secrets: str | re.Pattern[str] | None, mask: str = "***") -> None:
        """Masks texts and patterns everywhere in `log`, the longest text first."""
        texts = sorted((str(each) for each in secrets if each and not isinstance(each, re.Pattern)), key=len)
        patterns = [each for each in secrets if isinstance(each, re.Pattern)]
        for pattern in (*(re.compile(re.escape(text), re.IGNORECASE) for text in reversed(texts)), *patterns):
            self.log[:] = [_masked(record, pattern, mask) for record in self.log]

    def _failure(self, error: Exception) -> RequestError:
        return RequestError(describe_error(self._turn.program.root, error))

    def _keep_changes(self) -> None:
        self._turn.output = storable(dict(self.output)) or None
        self.messages = [each if isinstance(each, Message) else Message(str(each)) for each in self.messages]
        # The history keeps the trace, so that has to show what is really sent.
        events, sent = self._turn.events, map(BotSaid, self.messages)
        retold = [next(sent, None) if isinstance(each, BotSaid) else each for each in events]
        events[:] = [*(each for each in retold if each is not None), *sent]


class Hooks:
    """`names` is for the `Engine`. `run` answers a `HookCall`, and raises `RequestError` if a hook raises."""

    def __init__(self, functions: Mapping[str, Sequence[Hook]]) -> None:
        self._functions = functions
        self.names = frozenset(functions)

    def run(self, call: HookCall) -> Awaitable[None] | None:
        """Returns something to await as soon as a hook does."""
        return _run_each(self._functions[call.name], Context(call))


def _run_each(functions: Sequence[Hook], context: Context) -> Awaitable[None] | None:
    try:
        for index, function in enumerate(functions):
            if inspect.isawaitable(result := function(context)):
                return _await_then(result, functions[index + 1 :], context)
        context._keep_changes()
    except Exception as error:
        raise context._failure(error) from error
    return None


async def _await_then(pending: Awaitable[Any], rest: Sequence[Hook], context: Context) -> None:
    try:
        await pending
    except Exception as error:
        raise context._failure(error) from error
    if (more := _run_each(rest, context)) is not None:
        await more


def hooks_file(program: Program) -> Path | None:
    """The project's `hooks.py` or `hooks` package. Nothing is imported."""
    paths = (Path(program.root, "hooks.py"), Path(program.root, "hooks", "__init__.py"))
    return next((path for path in paths if path.is_file()), None)


def load_hooks(program: Program, given: GivenHooks | None = None) -> Hooks:
    """Those `given`, or else the functions of the project's `hooks.py` that are named after a hook."""
    if given is None:
        given = import_module(program.root, "hooks") if hooks_file(program) else {}
    if not isinstance(given, Mapping):
        given = {name: getattr(given, name) for name in HOOK_NAMES if hasattr(given, name)}
    for name in given:
        if name not in HOOK_NAMES:
            hint = did_you_mean(name, HOOK_NAMES) or f"the hooks are {', '.join(HOOK_NAMES)}"
            raise ValueError(f"`{name}` is not a hook: {hint}")
    return Hooks({name: list(held) if isinstance(held, Sequence) else [held] for name, held in given.items()})


class ClosedSession(Struct, frozen=True):
    """`log` replaces the session's records. `events` and `output` are those of the closing hooks."""

    snapshot: Snapshot
    log: list[TurnRecord]
    events: list[Event]
    faults: tuple[Fault, ...]
    output: dict[str, Any] | None


def close_session(engine: Engine, snapshot: Snapshot, request: Input, log: list[TurnRecord]) -> Work[ClosedSession]:
    """Runs end dialog, then pre-logging, for a session that has ended or timed out."""
    turn = Turn(engine, snapshot, request)
    log = list(log)
    try:
        yield from run_hook(HookCall("end_dialog", turn))
    except StepFailure as failure:
        turn.report(failure.fault)
    try:
        yield from run_hook(_LogCall("pre_logging", turn, log=log))
    except StepFailure as failure:
        turn.report(failure.fault)
        # What should have been redacted is unknown, so nothing that was said is kept.
        log = [TurnRecord(record.index, record.session, record.time) for record in log]
    if "pre_logging" in engine.hooks:
        turn.snapshot.said = []
    return ClosedSession(turn.snapshot, log, turn.events, turn.faults, turn.output)


# The fields in which a user's words or values can stand.
_SPOKEN_FIELDS: dict[type, tuple[str, ...]] = {
    TurnRecord: ("text", "commands", "events", "metadata", "output"),
    BotSaid: ("message",),
    Message: tuple(field for field in Message.__struct_fields__ if field != "name"),
    SlotSet: ("value",),
    UserVariableSet: ("value",),
    Fault: ("message",),
}


def _masked(value: Any, pattern: re.Pattern[str], mask: str) -> Any:
    if isinstance(value, str):
        return pattern.sub(lambda match: mask if match[0] else "", value)
    if type(value) in (int, float):
        return mask if pattern.search(str(value)) else value
    if isinstance(value, list | tuple):
        return type(value)(_masked(item, pattern, mask) for item in value)
    if isinstance(value, dict):
        return {key: _masked(item, pattern, mask) for key, item in value.items()}
    if fields := _SPOKEN_FIELDS.get(type(value)):
        return msgspec.structs.replace(value, **{each: _masked(getattr(value, each), pattern, mask) for each in fields})
    return value
