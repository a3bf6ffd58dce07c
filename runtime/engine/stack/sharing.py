"""Slots are one namespace. When two runs fill the same one, the upper borrows it, and gives it back at its end."""

from typing import Any

from flowc.runtime.engine.core.compiled_flow import CompiledFlow
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.snapshot import Run


def shared_values(turn: Turn, plan: CompiledFlow) -> dict[str, Any] | None:
    """What a flow that is about to start must give back."""
    held = turn.slots.held
    return {
        name: held[name]
        for name in plan.filled
        if name in held and (_rival(turn, plan, name, turn.stack) or _is_written(plan, name, turn.stack))
    } or None


def note_written(turn: Turn, run: Run | None, name: str) -> None:
    """The run's action has set the slot. What may stand for a sign-in is never given back on that ground."""
    engine = turn.engine
    if run is None or name in run.written or name in engine.permissions.opening_slots or _fills(turn, run, name):
        return
    if name in engine.owned_slots:
        run.written += (name,)


def take_back_slots(turn: Turn, run: Run, index: int) -> None:
    """For a run that is about to pass those above it, and so to borrow from them in turn."""
    plan = turn.engine.plans[run.flow]
    above = [each for each in turn.stack[index + 1 :] if each.number]
    begun = [each for each in above if each.status != "new"]
    for name in plan.filled:
        if other := _rival(turn, plan, name, above):
            own, theirs = (other.kept or {}).get(name), turn.slots.held.get(name)
            # A flow that has yet to begin is owed only what it was given, and not a copy of this one's value.
            if is_untested(turn, name) or (theirs == own and not _rival(turn, plan, name, begun)):
                theirs = None
            other.kept = _with_value(other.kept, name, (run.kept or {}).get(name))
            run.kept = _with_value(run.kept, name, theirs)
            if own is not None:
                turn.slots.put(name, own)
            elif name not in turn.engine.plans[other.flow].persisted:
                turn.slots.reset(name)
        elif _is_written(plan, name, above):
            run.kept = _with_value(run.kept, name, turn.slots.held.get(name))


def release_slots(turn: Turn, run: Run, index: int) -> None:
    """Gives back or resets the slots of a run that has just left the stack at `index`."""
    plan = turn.engine.plans[run.frames[0].flow]
    is_under_others, kept = index < len(turn.stack), run.kept or {}
    for name in plan.filled:
        if is_under_others and _leaves_to_others(turn, run, name, index):
            continue
        # A flow that has emptied what an action set, or made it false, means it to go.
        if name in kept and (
            in_use(turn, name) or (_is_written(plan, name, turn.stack[:index]) and turn.slots.get(name))
        ):
            turn.slots.put(name, kept[name])
        elif name not in plan.persisted:
            turn.slots.reset(name)
    for name in run.leftover:
        if not in_use(turn, name):
            turn.slots.reset(name)


def _is_written(plan: CompiledFlow, slot: str, runs: list[Run]) -> bool:
    """Whether an action of one of the runs has set it, and the end of this flow would reset it."""
    return slot not in plan.persisted and any(slot in run.written for run in runs)


def _leaves_to_others(turn: Turn, run: Run, name: str, index: int) -> bool:
    """Whether a run that was above this one is using the slot. The next one up now owes what this one did."""
    heirs = [each for each in turn.stack[index:] if _fills(turn, each, name)]
    if heirs and any(_fills(turn, each, name) or name in each.written for each in turn.stack[:index]):
        heirs[0].kept = _with_value(heirs[0].kept, name, (run.kept or {}).get(name))
    return any(each.status != "new" for each in heirs)


def in_use(turn: Turn, slot: str) -> bool:
    return any(_fills(turn, run, slot) for run in turn.stack)


def awaits_validation(turn: Turn, slot: str) -> bool:
    return any(run.validates == slot for run in turn.stack)


def is_untested(turn: Turn, slot: str) -> bool:
    """Whether its validation still waits, and no question above that has tested the value in its place."""
    for run in reversed(turn.stack):
        if run.validates == slot or turn.engine.plans[run.flow].passed.first_question(run.trail, slot):
            return run.validates == slot
    return False


def _rival(turn: Turn, plan: CompiledFlow, slot: str, runs: list[Run]) -> Run | None:
    """The first that also fills the slot. A slot that both persist belongs to neither."""
    for run in runs:
        other = turn.engine.plans[run.flow]
        if slot in other.filled and not (slot in plan.persisted and slot in other.persisted):
            return run
    return None


def _fills(turn: Turn, run: Run, slot: str) -> bool:
    return slot in turn.engine.plans[run.flow].filled


def _with_value(kept: dict[str, Any] | None, name: str, value: Any) -> dict[str, Any] | None:
    return {key: each for key, each in ((kept or {}) | {name: value}).items() if each is not None} or None
