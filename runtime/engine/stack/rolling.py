"""Finds a place for a user who waits at a question that only another server's flows have.

While servers are replaced one by one, a user can reach a new one and then an old one. The old one cannot read the
answer, and for all it knows that was a "no" to a new confirmation. So it acts on nothing until it has asked something.
"""

from collections.abc import Iterator

from flowc.compiler.model import END, Call, Collect, Flow, State
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.snapshot import Frame, Run
from flowc.runtime.engine.state.trail import frames_at


class _Lost(Exception):
    """The trail takes a branch that this program lacks, or leads round a loop."""


def is_from_a_peer(turn: Turn, run: Run) -> bool:
    """Whether other flows are being served beside these, or have taken this run over from them."""
    engine = turn.engine
    return turn.snapshot.last_seen > engine.serving_since or run.former_digest == engine.plans[run.flow].digest


def leave_unknown_question(turn: Turn, run: Run) -> None:
    """Moves the run on to its next question or its end or, if anything else comes first, back to its last question."""
    passed: list[tuple[str, State]] = []
    speech: str | None = None
    try:
        for key, state, is_inert in _way(turn.engine, run, turn.program.flows[run.flow]):
            if is_inert:
                speech = speech or key
            elif key in run.trail:
                passed.append((key, state))
                speech = None
            elif isinstance(state.step, Collect) and (
                state.step.ask_before_filling or turn.lacks(run, state.step.slot)
            ):
                run.frames[:] = frames_at(turn.program, run.flow, key)
                return
            else:
                break
        else:
            run.frames[:] = frames_at(turn.program, run.flow, speech) if speech else [Frame(run.flow, END)]
            return
    except _Lost:
        pass
    for key, state in reversed(passed):
        if isinstance(state.step, Collect):
            turn.slots.reset(state.step.slot)
            run.frames[:] = frames_at(turn.program, run.flow, key)
            return


def _way(
    engine: Engine, run: Run, flow: Flow, via: str = "", callers: tuple[str, ...] = ()
) -> Iterator[tuple[str, State, bool]]:
    """The steps along the trail and past its end, into the flows that they call."""
    plan, state_id, seen = engine.plans[flow.id], flow.start, set()
    while state_id != END:
        if state_id in seen:
            raise _Lost
        seen.add(state_id)
        key, state = via + state_id, flow.states[state_id]
        if not isinstance(state.step, Call):
            yield key, state, state_id in plan.inert
        elif flow.id in callers:
            raise _Lost
        else:
            yield from _way(engine, run, engine.program.flows[state.step.flow], key + SEPARATOR, (*callers, flow.id))
        if (mark := run.trail.get(key, 0)) not in plan.marks[state_id]:
            raise _Lost
        state_id = state.edges[plan.marks[state_id].index(mark)].target
