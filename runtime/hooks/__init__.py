"""A project's hooks: plain functions, sync or async, that run at fixed points of a session and of a turn."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

from msgspec import Struct

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.model import Program
from flowc.runtime.engine import Engine, Input, Snapshot
from flowc.runtime.engine.core.hooks import call_hook, run_hook
from flowc.runtime.engine.core.requests import HookCall, HookResult, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.events import Event, Fault
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.history import TurnRecord
from flowc.runtime.hooks.context import Context, LogCall
from flowc.runtime.project_code import import_module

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

Hook: TypeAlias = Callable[[Context], Any]
GivenHooks: TypeAlias = Mapping[str, Hook | Sequence[Hook]] | ModuleType


class Hooks:
    """`names` is for the `Engine`. `run` answers a `HookCall`."""

    def __init__(self, functions: Mapping[str, Sequence[Hook]]) -> None:
        self._functions = functions
        self.names = frozenset(functions)

    def run(self, call: HookCall) -> Awaitable[HookResult] | HookResult:
        """Returns something to await as soon as a hook does."""
        return _run_each(self._functions[call.name], Context(call))


def _run_each(functions: Sequence[Hook], context: Context) -> Awaitable[HookResult] | HookResult:
    try:
        for index, function in enumerate(functions):
            if inspect.isawaitable(result := function(context)):
                return _await_then(result, functions[index + 1 :], context)
    except (Exception, SystemExit) as error:
        return context._result(error)
    return context._result()


async def _await_then(pending: Awaitable[Any], rest: Sequence[Hook], context: Context) -> HookResult:
    try:
        await pending
    except (Exception, SystemExit) as error:
        return context._result(error)
    result = _run_each(rest, context)
    return result if isinstance(result, HookResult) else await result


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
        yield from run_hook(turn, "end_dialog")
    except StepFailure as failure:
        turn.report(failure.fault)
    try:
        if "pre_logging" in engine.hooks:
            yield from call_hook(turn, LogCall("pre_logging", TurnView(turn), log=log))
    except StepFailure as failure:
        turn.report(failure.fault)
        # What should have been redacted is unknown, so nothing that was said is kept.
        log = [TurnRecord(record.index, record.session, record.time) for record in log]
    if "pre_logging" in engine.hooks:
        turn.snapshot.said = []
    return ClosedSession(turn.snapshot, log, turn.events, turn.faults, turn.output)
