"""From request to response: the stages of a turn, in order. Each that has work to do leaves a `Stage` in the trace.

    begin-dialog, then new-session or timed-out-session      hooks, if no session is open
    pre-processing, input-processing, pre-matching           a hook, sentences and words, a hook
    pre-listeners, matching, post-listeners, flow-listeners  the message becomes commands, which are applied
    walk, with on-top and on-drop, then prompt-triggers      flows run until one waits for the user
    post-processing                                          a hook

intent-classification comes wherever an intent is first needed. `runtime/hooks/` closes a session.
An event from outside skips the stages that read a message: see `outside.py`.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from flowc.compiler.model import Action
from flowc.compiler.model.builtins import SESSION_START
from flowc.compiler.model.names import VALIDATE_MAPPINGS
from flowc.grammar.commands import CancelFlow, Command
from flowc.runtime.engine.commands.dialogue import FlowDialogue, is_too_long
from flowc.runtime.engine.commands.listeners import hear_flow_listeners, hear_global_listeners
from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.core.dialogue import Dialogue
from flowc.runtime.engine.core.hooks import run_due_hooks, run_hook
from flowc.runtime.engine.core.invariants import check_invariants
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.responses import say
from flowc.runtime.engine.core.turn import Turn, new_turn
from flowc.runtime.engine.executor import ERROR_PATTERN, fail, push_error, walk
from flowc.runtime.engine.outside import conclude_event, resolve, take_event
from flowc.runtime.engine.stack.migration import migrate
from flowc.runtime.engine.stack.reminders import after_a_message
from flowc.runtime.engine.stack.runs import push_pattern
from flowc.runtime.engine.stack.sessions import has_expired, open_session
from flowc.runtime.engine.stack.sign_out import follow_sign_ins
from flowc.runtime.engine.state.events import ActionRan, BotSaid, Event, Fault, Moved, Stage
from flowc.runtime.engine.state.faults import StepFailure, TurnError
from flowc.runtime.engine.state.messages import Input, Message
from flowc.runtime.engine.state.snapshot import Snapshot
from flowc.runtime.engine.state.utterance import InputProcessor
from flowc.runtime.engine.steps.actions import run_action
from flowc.runtime.engine.steps.generated import rephrase
from flowc.runtime.engine.steps.mapping_validation import validate_values
from flowc.runtime.engine.steps.settling import drop_acting_run, give_up, settled
from flowc.runtime.engine.trees.topics import TreeDialogue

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
    if request.event is not None:
        snapshot, request = resolve(snapshot, request)
    elif snapshot.reminders:
        snapshot = after_a_message(snapshot)
    turn = new_turn(engine, snapshot, request)
    commands: Sequence[Command] = ()
    entry = engine.program.conventions.entry
    dialogue: Dialogue = FlowDialogue(turn) if entry is None else TreeDialogue(turn, entry)
    intact = migrate(turn)
    if snapshot.stack and not turn.stack:
        dialogue.abandon()
    try:
        try:
            if snapshot.status != "open" or has_expired(snapshot, engine.program.settings, request.now):
                yield from _begin_session(turn, timed_out=snapshot.status != "closed")
                snapshot = turn.snapshot.copy()
            if request.presets:
                for name, value in request.presets.items():
                    turn.slots[name] = value
            if request.event is None:
                commands = yield from _read_message(turn, dialogue, intact)
            else:
                commands = yield from take_event(turn)
                if not intact:
                    push_pattern(turn, "pattern_code_change", {"partly_done": bool(turn.stands)})
        except StepFailure as failure:
            fail(turn, failure, stop_flow=False)
        turn.events.append(_WALK)
        yield from walk(turn, dialogue)
        if turn.owes_reply and not turn.messages:
            say(turn, "utter_acknowledge")
    except TurnError as error:
        if ERROR_PATTERN not in engine.program.flows:
            raise
        _undo(turn, snapshot, error.fault)
        yield from walk(turn, dialogue)
    if turn.variations:
        yield from rephrase(turn)
    if engine.hooks:
        yield from _closing_hooks(turn)
    return _finish(turn, commands)


def _begin_session(turn: Turn, timed_out: bool) -> Work[None]:
    open_session(turn, timed_out)
    if turn.engine.hooks:
        yield from run_hook(turn, "begin_dialog")
        yield from run_hook(turn, "timed_out_session" if timed_out else "new_session")
    if custom := turn.program.actions.get(SESSION_START):
        if not _pattern_starts_session(turn):
            yield from run_action(turn, None, custom.name, custom.span)
    elif ERROR_PATTERN in turn.program.flows:
        turn.events.append(ActionRan(SESSION_START))
    if turn.snapshot.paused:
        turn.messages.clear()
        turn.events[:] = [each for each in turn.events if not isinstance(each, BotSaid)]


def _pattern_starts_session(turn: Turn) -> bool:
    """Whether this message leads to the action anyway. A project's own pattern may leave it out."""
    states = turn.program.flows["pattern_session_start"].states.values()
    asked = turn.input.commands is None and (turn.text or "").strip().partition("{")[0] == "/session_start"
    return asked and any(state.step == Action(SESSION_START) for state in states)


def _read_message(turn: Turn, dialogue: Dialogue, intact: bool) -> Work[Sequence[Command]]:
    engine, request = turn.engine, turn.input
    if engine.hooks or request.commands is None:
        yield from run_hook(turn, "pre_processing")
        _process_input(turn)
        yield from run_hook(turn, "pre_matching")
    if engine.has_listeners:
        hear_global_listeners(turn, "pre")

    turn.events.append(_MATCHING)
    begun = turn.snapshot.begun
    if turn.snapshot.paused:
        begun, turn.halted = None, _is_for_the_agent(turn)
        if turn.halted:
            return ()
    if begun is not None and (yield from settled(turn, begun)):
        return ()
    if len(turn.stack) > 1:
        follow_sign_ins(turn)
    commands = (yield from dialogue.understand()) if request.commands is None else request.commands
    commands = dialogue.admit(commands, intact and begun is None)
    if begun is not None:
        commands = [each for each in commands if not isinstance(each, CancelFlow)]
        drop_acting_run(turn, begun)
    if engine.has_listeners:
        hear_global_listeners(turn, "post")
    if VALIDATE_MAPPINGS in turn.program.actions and not turn.halted:
        commands = yield from validate_values(turn, turn.program.actions[VALIDATE_MAPPINGS], commands)
    dialogue.enter(commands)
    if not intact:
        push_pattern(turn, "pattern_code_change", {"partly_done": bool(turn.stands or begun)})
    if begun is not None:
        give_up(turn, begun)
    if engine.has_listeners:
        hear_flow_listeners(turn)
    if engine.every_turn_actions and not turn.halted:
        for action in engine.every_turn_actions:
            yield from run_action(turn, None, action.name, action.span)
    return commands


def _is_for_the_agent(turn: Turn) -> bool:
    """In a paused conversation nothing is read, but for a payload or a command that may end it."""
    is_payload = (turn.text or "").lstrip().startswith("/") or turn.input.commands is not None
    return not (is_payload and turn.program.conventions.takes_commands)


def _process_input(turn: Turn) -> None:
    processor, text = turn.engine.recogniser, turn.text if turn.input.commands is None else None
    if isinstance(processor, InputProcessor) and text and not text.lstrip().startswith("/") and not is_too_long(turn):
        turn.events.append(_INPUT_PROCESSING)
        turn.utterance = processor.process(text)


def _closing_hooks(turn: Turn) -> Work[None]:
    try:
        yield from run_due_hooks(turn)
        yield from run_hook(turn, "post_processing")
    except StepFailure as failure:
        turn.report(failure.fault)


def _undo(turn: Turn, snapshot: Snapshot, fault: Fault) -> None:
    """A template has failed before any action ran, so the turn apologises and changes nothing."""
    turn.events[:] = [event for event in turn.events if isinstance(event, Stage | Moved | Fault)]
    turn.messages.clear()
    turn.go_back_to(snapshot)
    turn.stands = ()
    migrate(turn)
    turn.due_hooks = ()
    turn.failures += 1
    turn.report(fault)
    push_error(turn)


def _finish(turn: Turn, commands: Sequence[Command]) -> TurnResult:
    snapshot, request = turn.snapshot, turn.input
    snapshot.turns += 1
    snapshot.last_seen = request.now
    snapshot.said = turn.messages
    if request.event is not None:
        conclude_event(turn)
    else:
        if request.channel:
            snapshot.channel = request.channel
        if snapshot.unseen or snapshot.unasked:
            _catch_up(turn)
    if snapshot.confirmed and not turn.stack:
        snapshot.confirmed = tuple(filter(snapshot.slots.__contains__, snapshot.confirmed))
    if turn.engine.check_invariants:
        check_invariants(turn)
    return TurnResult(snapshot, turn.messages, turn.events, turn.faults, turn.text, commands, turn.output)


def _catch_up(turn: Turn) -> None:
    """What could not be pushed comes first, but for a question that has just been asked again."""
    snapshot, names = turn.snapshot, {each.name for each in turn.messages} - {None}
    unseen = snapshot.unseen
    turn.messages[:0] = unseen[:-1] if unseen and unseen[-1].name in names else unseen
    snapshot.unseen, snapshot.unasked = (), False
