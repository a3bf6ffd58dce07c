"""Changing an earlier answer: telling that it is one, and rewinding to its question."""

from typing import Any

from flowc.compiler.model import Collect
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.runs import cancel_run, push_pattern, user_runs
from flowc.runtime.engine.state.events import Fault
from flowc.runtime.engine.state.snapshot import Run
from flowc.runtime.engine.state.trail import action_key, frames_at, state_at


def is_correction(turn: Turn, slot: str) -> bool:
    """Whether the user has already given this slot, which has a value, to a flow that is under way."""
    if (run := _owner(turn, slot)) is None or run.status == "new":
        return False
    return slot in turn.slots.held or _first_question(turn, run, {slot: None}) is not None


def propose_correction(turn: Turn, values: dict[str, Any]) -> None:
    """Holds the values in `pattern_correction`, taking over from one that still waits for a yes."""
    for earlier in [run for run in turn.stack if run.flow == "pattern_correction"]:
        values = (earlier.frames[0].context or {}).get("corrected_slots", {}) | values
        cancel_run(turn, earlier)
    values = {name: value for name, value in values.items() if not same_value(value, turn.slots.get(name))}
    rewinds = _rewinds(turn, values)
    if not values or any(_declined(turn, run, key) for run, key in rewinds):
        return
    target = frames_at(turn.program, rewinds[0][0].flow, rewinds[0][1])[-1] if rewinds else None
    questions = [_first_question(turn, owner, {name: None}) for name in values if (owner := _owner(turn, name))]
    context = {
        "corrected_slots": values,
        "new_slot_values": list(values.values()),
        "is_reset_only": all(question and question[1].ask_before_filling for question in questions),
        "reset_flow_id": target and target.flow,
        "reset_step_id": target and target.state,
    }
    push_pattern(turn, "pattern_correction", context)


def apply_correction(turn: Turn, values: dict[str, Any]) -> list[str]:
    """Leaves out the values of a flow that has been cancelled since, and gives the slots that it has changed."""
    values = {name: value for name, value in values.items() if _owner(turn, name)}
    for run, key in _rewinds(turn, values):
        dropped = _from(run, key)
        actions = filter(None, (action_key(turn.program, run.flow, each) for each in dropped))
        run.undone = tuple(dict.fromkeys((*run.undone, *actions)))
        for each in dropped:
            del run.trail[each]
        run.frames[:] = [
            *frames_at(turn.program, run.flow, key),
            *(frame for frame in run.frames if frame.solo),
        ]
    for name, value in values.items():
        turn.slots.put(name, value)
    return list(values)


def same_value(one: Any, other: Any) -> bool:
    """Rasa compares as text. 50 from an action and 50.0 from a user are also the same."""
    return bool(one == other) or (one is not None and other is not None and str(one) == str(other))


def _owner(turn: Turn, slot: str) -> Run | None:
    plans = turn.engine.plans
    return next((run for run in reversed(user_runs(turn)) if slot in plans[run.flow].collected), None)


def _rewinds(turn: Turn, values: dict[str, Any]) -> list[tuple[Run, str]]:
    """Each run that has passed a corrected question, top first, with the earliest such question."""
    found = []
    for run in reversed(user_runs(turn)):
        own = {name: value for name, value in values.items() if _owner(turn, name) is run}
        if own and (question := _first_question(turn, run, own)):
            found.append((run, question[0]))
    return found


def _first_question(turn: Turn, run: Run, slots: dict[str, Any]) -> tuple[str, Collect] | None:
    for key in run.trail:
        state = state_at(turn.program, run.flow, key)
        if state and isinstance(state.step, Collect) and state.step.slot in slots:
            return key, state.step
    return None


def _from(run: Run, key: str) -> list[str]:
    keys = list(run.trail)
    return keys[keys.index(key) :]


def _declined(turn: Turn, run: Run, key: str) -> bool:
    """An `at_most_once` action stands in the way unless it ran before the corrected question."""
    if not run.spent:
        return False
    earlier = list(run.trail)[: -len(_from(run, key))]
    blocking = set(run.spent) - {action_key(turn.program, run.flow, each) for each in earlier}
    for name in sorted(each.rpartition(SEPARATOR)[2] for each in blocking):
        if invariant := turn.engine.at_most_once.get(name):
            message = f"a correction was declined, because `{invariant.name}` forbids running `{name}` again"
            turn.report(Fault("invariant", message, invariant.span))
            push_pattern(turn, "pattern_correction_declined", {"action": name})
            return True
    return False
