"""Keeps a yes tied to what it was given for, by noting what a run rests on when it begins to wait."""

import zlib

from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.branches import watch_branches
from flowc.runtime.engine.state.snapshot import Run, without
from flowc.runtime.engine.state.trail import done_since

# No checksum is negative, so a run with this basis asks for its confirmation again.
STALE = -1


def open_confirmation(turn: Turn, run: Run) -> str | None:
    """The key of the first confirmation that the run has passed, and has not acted on yet."""
    confirms = turn.engine.questions.confirms
    passed = turn.questions_passed(run)
    return next((key for key, step in passed if confirms(step) and not done_since(run, key)), None)


def withdraw_yes(turn: Turn, run: Run) -> None:
    """Forgets an answer that has just been given to the confirmation at which the run waits."""
    if (question := turn.question(run)) and question.confirms:
        clear_answer(turn, run, question.slot)


def step_aside(turn: Turn, run: Run) -> None:
    """The run begins to wait while other flows go on."""
    watch_branches(turn, run)
    if run.basis is None:
        run.basis = basis_of(turn, run)
    if run.relied is None and turn.engine.permissions.sign_in_flags:
        run.relied = flags_tested(turn, run)
    if run.answers is None and (plan := turn.engine.plans[run.flow]).persisted:
        lasting = (plan.persisted & plan.collected) - turn.engine.secrets.slots
        run.answers = {name: turn.slots[name] for name in sorted(lasting) if name in turn.slots.held} or None
    for name in [name for name in run.unsettled or () if name in turn.slots.held]:
        if (run.unsettled or {})[name] is None:
            run.unsettled = (run.unsettled or {}) | {name: turn.slots[name]}
            turn.slots.reset(name)


def flags_tested(turn: Turn, run: Run) -> dict[str, bool] | None:
    permissions, own = turn.engine.permissions, turn.engine.plans[run.flow].collected
    names = {name for step in turn.steps_passed(run) for name in step.tests}
    return {name: turn.slots[name] is True for name in sorted(names & permissions.sign_in_flags - own)} or None


def basis_of(turn: Turn, run: Run) -> int | None:
    """Covers the answers so far and whatever the confirmations print. None if there is no confirmation."""
    if not (turn.engine.plans[run.flow].confirms or turn.engine.collect_is_overridden):
        return None
    questions, waiting = turn.engine.questions, turn.question(run)
    steps = [step for _, step in turn.questions_passed(run)]
    confirmations = [each for each in (*steps, waiting and waiting.step) if each and questions.confirms(each)]
    if not confirmations:
        return None
    printed = (each for step in confirmations for each in questions.printed_by(step))
    values = [turn.slots.get(step.slot) for step in steps if step.slot not in turn.engine.secrets.slots]
    values += [(turn.slots if scope == "slots" else turn.user).get(name) for scope, name in printed]
    return zlib.crc32(repr(values).encode())


def clear_answer(turn: Turn, run: Run, name: str) -> None:
    run.pending = without(run.pending, name)
    if turn.slots[name] is not None:
        turn.slots.put(name, None)
