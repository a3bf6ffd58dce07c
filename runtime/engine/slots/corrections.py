"""Changing an earlier answer: holding the new values, and rewinding to their questions if nothing forbids it."""

from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import Any

from flowc.compiler.analysis.questions import means_yes
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.pending import hold, question_for
from flowc.runtime.engine.slots.routing import answered_at, has_question, is_volunteered
from flowc.runtime.engine.stack.confirmations import open_confirmation, withdraw_yes
from flowc.runtime.engine.stack.permissions import as_undoable
from flowc.runtime.engine.stack.repeats import forbids_repeat
from flowc.runtime.engine.stack.rewinding import rewind
from flowc.runtime.engine.stack.runs import cancel_run, guard_holds, push_pattern
from flowc.runtime.engine.state.snapshot import Done, Run, without
from flowc.runtime.engine.state.trail import done_since


def is_correction(turn: Turn, slot: str) -> bool:
    """Whether a flow that is under way has already been given this slot, which has a value."""
    if (run := _owner(turn, slot)) is None or run.status == "new":
        return False
    return slot in turn.slots.held or answered_at(turn, run, slot) is not None


def open_corrections(turn: Turn) -> list[Run]:
    """The patterns that hold a correction, and may be waiting for a yes."""
    return [run for run in turn.stack if "corrected_slots" in (run.frames[0].context or ())]


def propose_correction(turn: Turn, values: dict[str, Any], untrusted: Collection[str]) -> None:
    """Holds the values in a pattern, taking over from one that still waits for a yes."""
    for earlier in open_corrections(turn):
        held = earlier.frames[0].context or {}
        untrusted = [*untrusted, *(name for name in held.get("untested", ()) if name not in values)]
        values = held["corrected_slots"] | values
        cancel_run(turn, earlier)
    values = {name: value for name, value in values.items() if not same_value(value, given_value(turn, name))}
    if not values:
        return
    owners = _owners(turn, values)
    for run in owners.values():
        withdraw_yes(turn, run)
    rewinds = _rewinds(turn, owners)
    target = turn.engine.plans[rewinds[0][0].flow].passed[rewinds[0][1]] if rewinds else None
    context = {
        "corrected_slots": values,
        "new_slot_values": list(values.values()),
        "is_reset_only": all(_asks_afresh(turn, owner, name) for name, owner in owners.items()),
        "reset_flow_id": target and target.flow,
        "reset_step_id": target and target.state.id,
        "secret_slots": [name for name in values if name in turn.engine.secrets.slots],
        "untested": [name for name in values if name in untrusted],
    }
    done = [each for run, key in rewinds for each in _in_the_way(turn, run, key)]
    if not forbids_repeat(turn, done, context):
        push_pattern(turn, "pattern_correction", context)


def apply_correction(turn: Turn, values: dict[str, Any], untested: Collection[str]) -> list[str]:
    """Leaves out the values of a flow that has been cancelled since. Gives the slots that it has filled."""
    owners = _owners(turn, values)
    behind = {name for name, run in owners.items() if answered_at(turn, run, name)}
    if turn.engine.has_guards and (top := turn.active_run()) and any(run is not top for run in owners.values()):
        # The answer that changes may be what let the flow on top in.
        top.entering, top.overdue = 0, top.overdue or guard_holds(turn, top)
    for run, key in _rewinds(turn, owners):
        rewind(turn, run, key)
    filled = []
    for name, run in owners.items():
        value, rewound = values[name], run.rewound
        if name in behind and name in turn.engine.plans[run.flow].persisted and has_actions_to_redo(turn, run):
            run.unsettled = (run.unsettled or {}) | {name: None}
        confirms = turn.engine.questions.is_confirmed(name)
        if name in untested and confirms and means_yes(value):
            continue  # Only its own question can get a yes.
        # The flows above a waiting run go on with the value that was vouched for.
        is_unsettled = run.status != "running" and name in (run.unsettled or ())
        waits = name not in behind or is_unsettled or turn.engine.questions.is_tested(name)
        if name in untested and not confirms and value is not None and waits:
            hold(turn, run, name, value)
            continue
        run.pending = without(run.pending, name)
        if name in untested:
            turn.take_answer(run, name, value)
        else:
            turn.slots.put(name, value)
            turn.note_write(run, name)
        run.rewound = tuple(dict.fromkeys((*rewound, name))) if name in behind else rewound
        filled.append(name)
    return filled


def rewound_over(turn: Turn, values: dict[str, Any]) -> list[tuple[Run, Done]]:
    """What a correction would run again, the latest first."""
    return [
        (run, each) for run, key in _rewinds(turn, _owners(turn, values)) for each in reversed(done_since(run, key))
    ]


def has_actions_to_redo(turn: Turn, run: Run) -> bool:
    return any(each.rpartition(SEPARATOR)[2] in turn.program.actions for each in run.undone)


def given_value(turn: Turn, name: str) -> Any:
    run = _owner(turn, name)
    return run.pending[name] if run and run.pending and name in run.pending else turn.slots.get(name)


def same_value(one: Any, other: Any) -> bool:
    """Rasa compares as text. 50 from an action and 50.0 from a user are also the same."""
    return bool(one == other) or (one is not None and other is not None and str(one) == str(other))


def _owner(turn: Turn, slot: str) -> Run | None:
    for run in reversed(turn.stack):
        plan = turn.engine.plans[run.flow]
        is_asked = slot in plan.collected or (slot in (run.pending or ()) and has_question(turn, run.flow, slot))
        if is_asked and not plan.flow.pattern:
            return run
    return None


def _owners(turn: Turn, slots: Iterable[str]) -> dict[str, Run]:
    return {name: run for name in slots if (run := _owner(turn, name))}


def _asks_afresh(turn: Turn, run: Run, name: str) -> bool:
    return bool(question_for(turn, run, name).ask_before_filling and answered_at(turn, run, name))


def _rewinds(turn: Turn, owners: dict[str, Run]) -> list[tuple[Run, str]]:
    """Each run that must go back, top first, with the earliest step that it must go back to."""
    found = []
    for run in reversed(turn.stack):
        keys = {_rewinds_to(turn, run, name) for name, owner in owners.items() if owner is run}
        if key := next(filter(keys.__contains__, run.trail), None):
            found.append((run, key))
    return found


def _rewinds_to(turn: Turn, run: Run, name: str) -> str | None:
    """A value that was never asked for may still be part of what the user has confirmed."""
    if key := answered_at(turn, run, name):
        return key
    in_use = is_volunteered(turn, run, name) or (name in turn.slots.held and name not in run.inherited)
    return open_confirmation(turn, run) if in_use else None


def _in_the_way(turn: Turn, run: Run, key: str) -> list[Done]:
    """`at_most_once` may also name a response, which is no action that can be done."""
    done = as_undoable(turn, run, done_since(run, key))
    if not run.spent:
        return done
    earlier = takewhile(lambda step: step.key != key, turn.steps_passed(run))
    spent = set(run.spent) - {step.action for step in earlier}
    names = {each.rpartition(SEPARATOR)[2] for each in spent - {each.key for each in run.done or ()}}
    return [*done, *(Done(name, name, key, effect=True) for name in sorted(names & turn.engine.at_most_once.keys()))]
