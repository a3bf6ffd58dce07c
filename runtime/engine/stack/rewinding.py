"""Takes a run back to a step that it has passed, and keeps a yes tied to what it was given for."""

import zlib

from msgspec.structs import replace

from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.snapshot import Run, without
from flowc.runtime.engine.state.trail import (
    action_key,
    done_since,
    frames_at,
    keys_from,
)

# No checksum is negative, so a run with this basis asks for its confirmation again.
STALE = -1


def rewind(turn: Turn, run: Run, key: str) -> None:
    """Later answers stay for as long as their questions lie ahead, but no later yes does."""
    program, dropped = turn.program, keys_from(run, key)
    later = set(dropped)
    withdraw_yes(turn, run)
    answered = [name for name, at in (run.branched or {}).items() if at in later]
    run.branched = without(run.branched, *answered)
    waiting = turn.question(run)
    if waiting and waiting.slot in turn.slots.held and waiting.slot not in run.inherited:
        answered.append(waiting.slot)  # By the very message that makes the correction.
    for step in (step for at, step in turn.questions_passed(run) if at in later):
        if turn.engine.questions.confirms(step):
            _clear(turn, run, step.slot)
        elif step.slot not in run.inherited:
            answered.append(step.slot)
    actions = filter(None, (action_key(program, run.flow, each) for each in dropped))
    run.undone = tuple(dict.fromkeys((*run.undone, *actions)))
    if run.done:
        run.done = tuple(replace(each, after="", past=True) if each.after in later else each for each in run.done)
    for each in dropped:
        del run.trail[each]
    earlier = {step.slot for _, step in turn.questions_passed(run)}
    run.rewound = tuple(name for name in dict.fromkeys((*run.rewound, *answered)) if name not in earlier)
    run.frames[:] = [*frames_at(program, run.flow, key), *(frame for frame in run.frames if frame.solo)]
    if turn.engine.has_guards:
        run.entering = 0  # Going back may be a way into a flow that had been left.


def open_confirmation(turn: Turn, run: Run) -> str | None:
    """The key of the first confirmation that the run has passed, and has not acted on yet."""
    confirms = turn.engine.questions.confirms
    passed = turn.questions_passed(run)
    return next((key for key, step in passed if confirms(step) and not done_since(run, key)), None)


def withdraw_yes(turn: Turn, run: Run) -> None:
    """Forgets an answer that has just been given to the confirmation at which the run waits."""
    if (question := turn.question(run)) and question.confirms:
        _clear(turn, run, question.slot)


def step_aside(turn: Turn, run: Run) -> None:
    """The run begins to wait while other flows go on."""
    if run.basis is None:
        run.basis = _basis(turn, run)
    if run.relied is None and turn.engine.permissions.sign_in_flags:
        run.relied = flags_tested(turn, run)
    if run.answers is None and (plan := turn.engine.plans[run.flow]).persisted:
        lasting = (plan.persisted & plan.collected) - turn.engine.secrets.slots
        run.answers = {name: turn.slots[name] for name in sorted(lasting) if name in turn.slots.held} or None
    for name in [name for name in run.unsettled or () if name in turn.slots.held]:
        if (run.unsettled or {})[name] is None:
            run.unsettled = (run.unsettled or {}) | {name: turn.slots[name]}
            turn.slots.reset(name)


def _restore_unsettled(turn: Turn, run: Run) -> None:
    """Puts back the corrected values that were kept from other flows while the run waited.

    Where another flow has filled the slot since, its value stands, as what vouches for the slot now vouches for that.
    """
    for name, value in (run.unsettled or {}).items():
        if value is not None and name in turn.slots.held:
            run.unsettled = without(run.unsettled, name)
        elif value is not None:
            turn.slots.put(name, value)
    run.unsettled = run.unsettled and dict.fromkeys(run.unsettled)


def step_back_in(turn: Turn, run: Run) -> None:
    """If what the user confirmed has changed in the meantime, the confirmation is asked again."""
    _restore_unsettled(turn, run)
    basis, run.basis, run.relied = run.basis, None, None
    if basis is not None and basis != _basis(turn, run):
        withdraw_yes(turn, run)
        if key := open_confirmation(turn, run):
            turn.refuse("the confirmation", "what it was given for has changed")
            rewind(turn, run, key)


def flags_tested(turn: Turn, run: Run) -> dict[str, bool] | None:
    permissions, own = turn.engine.permissions, turn.engine.plans[run.flow].collected
    edges = (edge for _, state in turn.steps_passed(run) for edge in state.edges)
    names = {name for edge in edges for name in permissions.slots_in(edge.condition)}
    return {name: turn.slots[name] is True for name in sorted(names & permissions.sign_in_flags - own)} or None


def _basis(turn: Turn, run: Run) -> int | None:
    """Covers the answers so far and whatever the confirmations print. None if there is no confirmation."""
    questions, waiting = turn.engine.questions, turn.question(run)
    steps = [step for _, step in turn.questions_passed(run)]
    confirmations = [each for each in (*steps, waiting and waiting.step) if each and questions.confirms(each)]
    if not confirmations:
        return None
    printed = (each for step in confirmations for each in questions.printed_by(step))
    values = [turn.slots.get(step.slot) for step in steps if step.slot not in turn.engine.secrets.slots]
    values += [(turn.slots if scope == "slots" else turn.user).get(name) for scope, name in printed]
    return zlib.crc32(repr(values).encode())


def _clear(turn: Turn, run: Run, name: str) -> None:
    run.pending = without(run.pending, name)
    if turn.slots[name] is not None:
        turn.slots.put(name, None)
