"""From request to response: the stages of a turn, in order. Each that has work to do leaves a `Stage` in the trace.

    begin-dialog, then new-session or timed-out-session      hooks, if no session is open
    pre-processing, input-processing, pre-matching           a hook, sentences and words, a hook
    pre-listeners, matching, post-listeners, flow-listeners  the message becomes commands, which are applied
    walk, with on-top and on-drop, then prompt-triggers      flows run until one waits for the user
    post-processing                                          a hook

intent-classification comes wherever an intent is first needed. `runtime/hooks.py` closes a session.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from flowc.compiler.model import Action, Span
from flowc.grammar.commands import Command, Failure, StartFlow
from flowc.runtime.engine.commands.apply import apply_commands
from flowc.runtime.engine.commands.filter import filter_commands, new_requests_only
from flowc.runtime.engine.commands.listeners import hear_flow_listeners, hear_global_listeners
from flowc.runtime.engine.commands.mappings import payload_commands
from flowc.runtime.engine.core.assertions import watch_invariants
from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.core.hooks import run_due_hooks, run_hook
from flowc.runtime.engine.core.requests import HookCall, RequestError, Understand, Work
from flowc.runtime.engine.core.responses import say
from flowc.runtime.engine.core.turn import Question, Turn
from flowc.runtime.engine.executor import ERROR_PATTERN, fail, push_error, walk
from flowc.runtime.engine.stack.migration import migrate
from flowc.runtime.engine.stack.runs import push_pattern, start_flow
from flowc.runtime.engine.stack.sessions import has_expired, must_ask_first, open_session
from flowc.runtime.engine.state.events import ActionRan, Event, Fault, Moved, Stage
from flowc.runtime.engine.state.faults import StepFailure, TurnError
from flowc.runtime.engine.state.messages import Input, Message
from flowc.runtime.engine.state.snapshot import Snapshot
from flowc.runtime.engine.state.utterance import InputProcessor
from flowc.runtime.engine.steps.actions import run_action
from flowc.runtime.engine.steps.builtin_actions import SESSION_START

_INPUT_PROCESSING, _MATCHING, _WALK = Stage("input-processing"), Stage("matching"), Stage("walk")


class TurnResult(Struct, frozen=True, gc=False):
    """`text` is the message after pre-processing; `commands` are those that were applied."""

    snapshot: Snapshot
    messages: list[Message]
    events: list[Event]
    faults: tuple[Fault, ...]
    text: str | None
    commands: Sequence[Command]
    output: dict[str, Any] | None


def take_turn(engine: Engine, snapshot: Snapshot, request: Input) -> Work[TurnResult]:
    """Leaves `snapshot` as it is. Raises `TurnError` if the turn fails and the program has no error pattern."""
    turn = Turn(engine, snapshot, request)
    commands: Sequence[Command] = ()
    intact = not turn.stack or migrate(turn)
    try:
        try:
            if snapshot.status != "open" or has_expired(snapshot, engine.program.settings, request.now):
                yield from _begin_session(turn, timed_out=snapshot.status != "closed")
                snapshot = turn.snapshot.copy()
            commands = yield from _read_message(turn, intact)
        except StepFailure as failure:
            fail(turn, failure, stop_flow=False)
        turn.events.append(_WALK)
        yield from walk(turn)
        if turn.owes_reply and not turn.messages:
            say(turn, "utter_acknowledge")
    except TurnError as error:
        if ERROR_PATTERN not in engine.program.flows:
            raise
        _undo(turn, snapshot, error.fault)
        yield from walk(turn)
    if engine.hooks:
        yield from _closing_hooks(turn)
    return _finish(turn, commands)


def _begin_session(turn: Turn, timed_out: bool) -> Work[None]:
    open_session(turn, timed_out)
    if turn.engine.hooks:
        yield from run_hook(HookCall("begin_dialog", turn))
        yield from run_hook(HookCall("timed_out_session" if timed_out else "new_session", turn))
    if custom := turn.program.actions.get(SESSION_START):
        if not _pattern_starts_session(turn):
            yield from run_action(turn, None, custom.name, custom.span)
    elif ERROR_PATTERN in turn.program.flows:
        turn.events.append(ActionRan(SESSION_START))


def _pattern_starts_session(turn: Turn) -> bool:
    """Whether this message leads to the action anyway. A project's own pattern may leave it out."""
    states = turn.program.flows["pattern_session_start"].states.values()
    asked = turn.input.commands is None and (turn.text or "").strip().partition("{")[0] == "/session_start"
    return asked and any(state.step == Action(SESSION_START) for state in states)


def _read_message(turn: Turn, intact: bool) -> Work[Sequence[Command]]:
    engine, request, entry = turn.engine, turn.input, turn.program.conventions.entry
    if request.presets:
        for name, value in request.presets.items():
            turn.slots[name] = value
    if engine.hooks:
        yield from run_hook(HookCall("pre_processing", turn))
    if request.commands is None:
        _process_input(turn)
    if engine.hooks:
        yield from run_hook(HookCall("pre_matching", turn))
    if engine.has_listeners:
        hear_global_listeners(turn, "pre")

    turn.events.append(_MATCHING)
    commands: Sequence[Command] = ()
    question = turn.question()
    if entry is None:
        commands = request.commands if request.commands is not None else (yield from _understand(turn))
        commands = _applicable(turn, commands, question, intact)
    if engine.has_listeners:
        hear_global_listeners(turn, "post")

    if commands:
        apply_commands(turn, commands, question)
    elif entry is not None and not turn.stack:
        start_flow(turn, turn.program.flows[entry])
    if not intact:
        push_pattern(turn, "pattern_code_change")
    if engine.has_listeners:
        hear_flow_listeners(turn)
    for action in engine.every_turn_actions if not turn.halted else ():
        yield from run_action(turn, None, action.name, action.span)
    return commands


def _process_input(turn: Turn) -> None:
    processor, text = turn.engine.recogniser, turn.text
    if isinstance(processor, InputProcessor) and text and not text.lstrip().startswith("/") and not _is_too_long(turn):
        turn.events.append(_INPUT_PROCESSING)
        turn.utterance = processor.process(text)


def _is_too_long(turn: Turn) -> bool:
    return 0 <= turn.program.settings.max_characters < len((turn.text or "").strip())


def _understand(turn: Turn) -> Work[Sequence[Command]]:
    text = (turn.text or "").strip()
    if not text:
        return [Failure("rasa_internal_error_user_input_empty")]
    if text.startswith("/"):
        if (commands := payload_commands(turn, text)) is not None:
            return commands
        turn.text = text.lstrip("/")
        turn.reading.restart(turn.text)
    if _is_too_long(turn):
        limit = turn.program.settings.max_characters
        return [Failure("rasa_internal_error_user_input_too_long", {"max_characters": limit})]
    try:
        understood: Sequence[Command] = yield Understand(turn)
    except RequestError as error:
        turn.report(Fault("understanding-failed", f"the message could not be read: {error}", Span("settings")))
        return [Failure()]
    return understood


def _applicable(turn: Turn, commands: Sequence[Command], question: Question | None, intact: bool) -> Sequence[Command]:
    snapshot = turn.snapshot
    if snapshot.status == "closed":
        return ()
    if snapshot.paused:
        turn.halted = snapshot.paused = StartFlow("pattern_restart", ignore_guard=True) not in commands
        return () if snapshot.paused else commands
    if not intact or must_ask_first(turn):
        return new_requests_only(turn, filter_commands(turn, commands, None))
    return filter_commands(turn, commands, question)


def _closing_hooks(turn: Turn) -> Work[None]:
    try:
        yield from run_due_hooks(turn)
        yield from run_hook(HookCall("post_processing", turn))
    except StepFailure as failure:
        turn.report(failure.fault)


def _undo(turn: Turn, snapshot: Snapshot, fault: Fault) -> None:
    """A template has failed before any action ran, so the turn apologises and changes nothing."""
    turn.events[:] = [event for event in turn.events if isinstance(event, Stage | Moved | Fault)]
    turn.messages.clear()
    turn.work_on(snapshot)
    migrate(turn)
    turn.due_hooks = ()
    turn.failures += 1
    turn.report(fault)
    push_error(turn)


def _finish(turn: Turn, commands: Sequence[Command]) -> TurnResult:
    snapshot = turn.snapshot
    snapshot.turns += 1
    snapshot.last_seen = turn.input.now
    snapshot.said = turn.messages
    if turn.engine.check_invariants:
        watch_invariants(turn)
    return TurnResult(snapshot, turn.messages, turn.events, turn.faults, turn.text, commands, turn.output)
