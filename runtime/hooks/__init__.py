"""A project's hooks: plain functions, sync or async, that run at fixed points of a session and of a turn."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.model import Program
from flowc.runtime.concurrency.pending import Awaited, Blocking, Escaped, OutOfTime, Waiting, contained
from flowc.runtime.engine import Engine, Input, Snapshot
from flowc.runtime.engine.core.hooks import call_hook, run_hook
from flowc.runtime.engine.core.requests import HookCall, HookResult, Work
from flowc.runtime.engine.core.turn import new_turn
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
CLOSING_HOOKS = frozenset({"end_dialog", "pre_logging"})

Hook: TypeAlias = Callable[[Context], Any]
GivenHooks: TypeAlias = Mapping[str, Hook | Sequence[Hook]] | ModuleType


class Hooks:
    """`names` is for the `Engine`. `running` answers a `HookCall`."""

    def __init__(self, functions: Mapping[str, Sequence[Hook]], timeout: float | None) -> None:
        self._functions = {
            name: [(each, inspect.iscoroutinefunction(each)) for each in held] for name, held in functions.items()
        }
        self._timeout = timeout
        self.names = frozenset(functions)

    def running(self, call: HookCall, on_loop: bool) -> Waiting[HookResult]:
        """A thread that sends a turn runs that turn's sync hooks itself, and so cannot give up on them."""
        context = Context(call)
        sync_timeout = self._timeout if on_loop or call.name in CLOSING_HOOKS else None
        try:
            for function, is_async in self._functions[call.name]:
                start = partial(function, context)
                if is_async:
                    yield Awaited(contained(start), self._timeout)
                elif inspect.isawaitable(pending := (yield Blocking(start, sync_timeout))):
                    yield Awaited(contained(partial(_itself, pending)), self._timeout)
        except OutOfTime:
            # It may still be changing its context, so none of that is taken.
            return replace(
                Context(call)._result(), error=f"it took longer than {self._timeout:g} s, the `hook_timeout`"
            )
        except Escaped as error:
            return context._result(error.__cause__)
        except (Exception, SystemExit) as error:
            return context._result(error)
        return context._result()


def _itself(pending: Awaitable[Any]) -> Awaitable[Any]:
    return pending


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
    functions = {name: list(held) if isinstance(held, Sequence) else [held] for name, held in given.items()}
    return Hooks(functions, program.settings.hook_timeout or None)


class ClosedSession(Struct, frozen=True):
    """`log` replaces the session's records. `events` and `output` are those of the closing hooks."""

    snapshot: Snapshot
    log: list[TurnRecord]
    events: list[Event]
    faults: tuple[Fault, ...]
    output: dict[str, Any] | None


def close_session(engine: Engine, snapshot: Snapshot, request: Input, log: list[TurnRecord]) -> Work[ClosedSession]:
    """Runs end dialog, then pre-logging, for a session that has ended or timed out."""
    turn = new_turn(engine, snapshot, request)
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
