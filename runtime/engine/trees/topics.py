"""Steps that wait for a message and act on what it holds. `compiler/model/topics.py` says how they fit together."""

from collections.abc import Callable
from typing import Any

from flowc.compiler.model import END, Listen, Scan, SlotFilling, State, TreeReply
from flowc.compiler.model.topics import FINISH, LISTEN, RESUME
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.runs import cancel_run, end_frame, push_pattern
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Frame, Run
from flowc.runtime.engine.trees.replies import reply_with
from flowc.runtime.engine.trees.slot_filling import SlotFillingPass


def _scan(turn: Turn, run: Run, frame: Frame, state: State, step: Scan) -> None:
    if step.roots is not None and turn.arrival == "digressing":
        waiting = step.roots.get(_key_of(turn, turn.stack[-2]) or "") if len(turn.stack) > 1 else None
        turn.advance(run, frame, state, extra={"digressing": True}, barred=waiting)
    else:
        turn.advance(run, frame, state)
    _wind_up(turn, frame)


def _reply(turn: Turn, run: Run, frame: Frame, state: State, step: TreeReply) -> None:
    _enter(turn, step.key)
    flags = {
        "returning": turn.arrival not in ("fresh", "digressing", "taken"),
        "digressing": turn.arrival in ("digressing", "revisiting"),
    }
    outcome = reply_with(turn, step.template, "response", flags)
    if not _has_edge(state, outcome):
        message = f"the reply gave “{outcome}”, but there is no such label, or the project does not write that command"
        raise StepFailure("template-error", message, step.template.span)
    turn.arrival, turn.keeps_slots = "taken", outcome == LISTEN
    _leave(turn, run, frame, state, outcome)


def _form(turn: Turn, run: Run, frame: Frame, state: State, step: SlotFilling) -> None:
    if _ignores_request(turn):
        return
    context = (_enter(turn, step.key) or frame).context or {}
    form = SlotFillingPass(turn, step, context.get("focus"))
    if not form.take_message():
        frame.context = context
        _digress(turn, frame)
    elif (focus := form.prompt()) is not None:
        frame.context = {"focus": focus}
        frame.waiting = turn.halted = True
    else:
        frame.context = None
        turn.advance(run, frame, state)


def _listen(turn: Turn, run: Run, frame: Frame, state: State, step: Listen) -> None:
    if frame.waiting:
        if step.key is None or turn.arrival == "fresh":
            _leave(turn, run, frame, state, None)
        elif not _ignores_request(turn):
            gives_up = turn.arrival == "unmatched" and _has_edge(state, FINISH)
            _leave(turn, run, frame, state, FINISH if gives_up else RESUME)
    elif step.key is not None and turn.arrival == "fresh":
        _digress(turn, frame)
    else:
        _drop_waiting(turn, step.key)
        frame.waiting = turn.halted = True


def _digress(turn: Turn, frame: Frame) -> None:
    """The entry flow goes on top as a pattern would: nothing is interrupted unless it finds a topic."""
    assert turn.program.conventions.entry is not None
    frame.waiting = True
    turn.arrival = "digressing"
    push_pattern(turn, turn.program.conventions.entry)


def _ignores_request(turn: Turn) -> bool:
    """An RPC that no topic wants is not the user's to answer, so the waiting topic says nothing."""
    turn.halted = turn.arrival == "unmatched" and turn.input.rpc is not None
    return turn.halted


def _enter(turn: Turn, key: str | None) -> Frame | None:
    """To come by a jump or a digression to a node that was waiting is to return to it."""
    dropped = _drop_waiting(turn, key)
    if dropped and turn.arrival != "fresh":
        turn.arrival = "revisiting" if turn.arrival == "digressing" else "returning"
    return dropped


def _drop_waiting(turn: Turn, key: str | None) -> Frame | None:
    for run in turn.stack[:-1] if key is not None else ():
        if _key_of(turn, run) == key:
            cancel_run(turn, run)
            return run.frames[-1]
    return None


def _key_of(turn: Turn, run: Run) -> str | None:
    frame = run.frames[-1]
    step = turn.program.flows[frame.flow].states[frame.state].step
    return step.key if isinstance(step, Listen | SlotFilling) else None


def _has_edge(state: State, outcome: str | None) -> bool:
    return any(edge.on == outcome for edge in state.edges)


def _leave(turn: Turn, run: Run, frame: Frame, state: State, outcome: str | None) -> None:
    if outcome == FINISH:
        for below in turn.stack[-2::-1]:
            cancel_run(turn, below)
    turn.advance(run, frame, state, outcome)
    _wind_up(turn, frame)


def _wind_up(turn: Turn, frame: Frame) -> None:
    """If the topic has reached its end, hands the message to the one below, or clears the slots."""
    if frame.state != END or turn.program.conventions.entry is None:
        return
    if turn.arrival == "digressing":
        turn.arrival = "unmatched"
    else:
        turn.arrival = "misunderstood" if turn.arrival in ("unmatched", "misunderstood") else "returning"
    if len(turn.stack) == 1 and not turn.keeps_slots:
        end_frame(turn, turn.stack[0])  # First, so that `on_drop` gets the slots as the topic left them.
        turn.slots.reset_all()


TOPIC_STEPS: dict[type, Callable[[Turn, Run, Frame, State, Any], None]] = {
    Scan: _scan,
    TreeReply: _reply,
    SlotFilling: _form,
    Listen: _listen,
}
