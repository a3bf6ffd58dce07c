"""A persisted slot belongs to no one run, so another may change it while the run that asked for it waits."""

from contextlib import suppress
from typing import Any

from flowc.compiler.model import Collect, State
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.permissions import refuse_to_go_on
from flowc.runtime.engine.stack.rewinding import rewind
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Run
from flowc.runtime.engine.state.trail import done_since
from flowc.runtime.engine.state.variables import Slots


def follow_changed_answers(turn: Turn, run: Run) -> None:
    """Goes back to the first use of such a slot. If something done is in the way, its steps must fit the new value."""
    before, run.answers = run.answers or {}, None
    # Naming another account ends the sign-in, which has its own rules. Emptying the slot does not.
    accounts = {name for each in (turn.snapshot.sign_ins or {}).values() for name in each.slots}
    accounts &= turn.slots.held.keys()
    old = {name: value for name, value in before.items() if value != turn.slots.get(name) and name not in accounts}
    for key, state in turn.steps_passed(run) if old else ():
        asked = state.step.slot if isinstance(state.step, Collect) else None
        tested = (name for edge in state.edges for name in turn.engine.permissions.slots_in(edge.condition))
        if old.keys().isdisjoint((asked, *tested)):
            continue
        if not done_since(run, key):
            rewind(turn, run, key)
            return
        if _way_out(turn, state, old) != _way_out(turn, state, {}) or (asked in old and _may_refuse(turn, state)):
            refuse_to_go_on(turn, run, reason="another flow has changed an answer that it has acted on")
            return


def _way_out(turn: Turn, state: State, values: dict[str, Any]) -> int | None:
    scope = {"slots": Slots(turn.program.slots, turn.slots.held | values, [])}
    with suppress(StepFailure):
        for index, edge in enumerate(state.edges):
            if edge.condition is None or turn.evaluate(edge.condition, scope):
                return index
    return None


def _may_refuse(turn: Turn, state: State) -> bool:
    """Whether the question would have refused what its slot now holds, or might have."""
    step = state.step
    assert isinstance(step, Collect)
    refusals = (turn.holds(each.condition, on_error=True) for each in step.rejections)
    return turn.slots[step.slot] is None or bool(step.choices_from) or any(refusals)
