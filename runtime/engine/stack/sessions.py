"""Opens and ends sessions, and sets aside what a timed-out one left unfinished."""

from msgspec.structs import replace

from flowc.compiler.model import Settings
from flowc.compiler.model.builtins import SMALL_TALK
from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.core.turn import Turn, new_turn
from flowc.runtime.engine.stack.migration import migrate
from flowc.runtime.engine.stack.runs import (
    cancel_all,
    cancel_run,
    cancel_with_patterns,
    complete_run,
    expire,
    is_over,
    user_runs,
)
from flowc.runtime.engine.stack.sign_out import sign_out
from flowc.runtime.engine.state.events import SessionEnded, SessionStarted
from flowc.runtime.engine.state.messages import Input
from flowc.runtime.engine.state.snapshot import Run, Snapshot


def has_expired(snapshot: Snapshot, settings: Settings, now: float) -> bool:
    """Whether a session that is still marked open has in fact timed out."""
    return snapshot.status == "open" and 0 < settings.session_timeout < now - snapshot.last_seen


def open_session(turn: Turn, timed_out: bool) -> None:
    snapshot = turn.snapshot
    snapshot.status = "open"
    snapshot.session += 1
    snapshot.prompted = ()
    snapshot.paused &= timed_out
    snapshot.finished = None
    turn.events.append(SessionStarted())
    snapshot.overheard = None
    carry_over = turn.program.settings.carry_over_slots
    if carry_over is None and turn.slots.held and turn.program.conventions.takes_commands:
        sign_out(turn)
    if carry_over is False:
        turn.stands += tuple(name for run in turn.stack for name in run.actions_done)
        turn.stack.clear()
        turn.slots.reset_all()
        snapshot.said = []  # Its buttons were offered on the strength of those slots.
    elif timed_out:
        _set_aside(turn)
    if turn.input.metadata and "session_started_metadata" in turn.program.slots:
        turn.slots["session_started_metadata"] = turn.input.metadata


def _set_aside(turn: Turn) -> None:
    for run in turn.stack[::-1]:
        if run.flow in SMALL_TALK:
            cancel_run(turn, run)
    for run in user_runs(turn):
        if is_over(turn, run):
            complete_run(turn, run)
        elif turn.flow_of(run).resume == "never":
            cancel_with_patterns(turn, run)
        else:
            expire(turn, run)


def must_ask_first(turn: Turn) -> bool:
    """Whether the user is about to be asked to continue, or has not seen the question: the message answers nothing."""
    if turn.snapshot.unasked:
        return True
    run = turn.active_run() if turn.stack and turn.stack[-1].status == "expired" else None
    return run is not None and turn.flow_of(run).resume == "ask"


def ended(engine: Engine, snapshot: Snapshot, request: Input) -> Snapshot:
    """The snapshot once its session has been ended on purpose, which drops the unfinished flows."""
    turn = new_turn(engine, snapshot, request)
    migrate(turn)
    end_session(turn)
    return turn.snapshot


def restart(turn: Turn) -> None:
    """Forgets flows and slots. User variables last until they are deleted."""
    cancel_all(turn)
    turn.slots.reset_all()
    turn.snapshot.finished = turn.snapshot.overheard = None
    turn.snapshot.paused = False
    turn.snapshot.reminders = ()


def end_session(turn: Turn) -> None:
    cancel_all(turn)
    turn.snapshot.finished = None
    turn.snapshot.status, turn.snapshot.paused, turn.snapshot.reminders = "closed", False, ()
    if (begun := turn.snapshot.begun) and not turn.engine.secrets.slots.isdisjoint(begun.slots):
        turn.snapshot.begun = replace(begun, slots={}, text=None, forgotten=True)
    turn.events.append(SessionEnded())


def start_afresh(turn: Turn, own: Run | None, carry_over: bool) -> None:
    """Drops every run but the one that asked for this, and ends the sign-in."""
    cancel_all(turn, spare=own)
    is_new = turn.input.presets or SessionStarted() in turn.events  # Then any sign-in is this session's own.
    if not carry_over:
        turn.slots.reset_all()
    elif turn.program.settings.carry_over_slots is None and not is_new:
        sign_out(turn)
    turn.snapshot.finished = None
    turn.events.append(SessionStarted())
