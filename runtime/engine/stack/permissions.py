"""A permission holds for as long as it is used: the guards of waiting flows, and `requires`."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from flowc.compiler.model import Call, Condition
from flowc.compiler.model.flows import SEPARATOR
from flowc.compiler.model.source import literal_truth
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.confirmations import STALE, step_aside
from flowc.runtime.engine.stack.runs import cancel_with_patterns, guard_holds, push_pattern, start_flow, user_runs
from flowc.runtime.engine.state.snapshot import Done, Run
from flowc.runtime.engine.state.trail import frames_at


def drop_forbidden(turn: Turn) -> None:
    """Drops each waiting flow whose guard another flow has made false."""
    for run in [run for run in turn.stack if run.number and run.status != "running"]:
        if not run.lapsed and not guard_holds(turn, run):
            refuse_to_go_on(turn, run)
        elif run.basis is not None and not all(turn.holds(each) for each, _ in _requirements(turn, run, 0)):
            run.basis = STALE  # Whoever signs in next may be somebody else.


def test_requirements(turn: Turn, run: Run) -> None:
    """For the run on top. It goes on, or waits while the flow that can meet a requirement runs, or gives up."""
    for condition, otherwise in _requirements(turn, run, run.entering or 0):
        if turn.holds(condition):
            continue
        earlier = [each for each in user_runs(turn) if each.flow == otherwise]
        if otherwise in (None, run.tried) or any(each is run or each.status == "blocked" for each in earlier):
            refuse_to_go_on(turn, run, reason=f"`{condition.source.strip()}` does not hold")
            return
        for each in earlier:
            cancel_with_patterns(turn, each)
        if any(turn.program.flows[each.flow].requires for each in run.frames[: run.entering]):
            run.entering = 0  # The other flow may undo what had been met.
        run.status, run.tried, run.lapsed = "blocked", otherwise, not guard_holds(turn, run)
        step_aside(turn, run)
        flow = turn.program.flows[otherwise or ""]
        start_flow(turn, flow, origin=flow.id if flow.guard and turn.holds(flow.guard) else None)
        return
    if turn.snapshot.sign_ins:
        if _is_anothers(turn, run):
            run.entering = None
            refuse_to_go_on(turn, run, reason="somebody else has signed in")
            return
        _note_admission(turn, run)
    run.entering, run.tried, run.overdue = None, None, False


def may_undo(turn: Turn, run: Run, done: Done) -> bool:
    """Undoing needs the permission that doing did, and the same user."""
    calls = (turn.state_of(each).step for each in frames_at(turn.program, run.flow, done.key.rpartition(SEPARATOR)[0]))
    flows = (turn.program.flows[each] for each in (run.flow, *(s.flow for s in calls if isinstance(s, Call))))
    is_met = all(turn.holds(each.requires.condition) for each in flows if each.requires)
    return is_met and not _is_signed_out(turn, run) and not _is_anothers(turn, run)


def as_undoable(turn: Turn, run: Run, done: Iterable[Done]) -> list[Done]:
    """What the user may not undo stands, like what an earlier round of a loop did."""
    return [replace(each, past=True) if each.effect and not may_undo(turn, run, each) else each for each in done]


def _note_admission(turn: Turn, run: Run) -> None:
    sign_ins = turn.snapshot.sign_ins or {}
    conditions = (turn.guard_of(run), *(each for each, _ in _requirements(turn, run, 0)))
    flags = (name for each in conditions for name in turn.engine.permissions.slots_in(each))
    now = {flag: sign_ins[flag].who for flag in flags if flag in sign_ins and turn.slots.get(flag)}
    run.admitted = (run.admitted or {}) | now or None


def _is_signed_out(turn: Turn, run: Run) -> bool:
    """Whether its guard is false for want of a sign-in, and not because of what the flow itself has done."""
    permissions = turn.engine.permissions
    flags = permissions.sign_in_flags.union(turn.snapshot.sign_ins or ())
    lacks = any(name in flags and not turn.slots[name] for name in permissions.slots_in(turn.guard_of(run)))
    return (lacks or run.overdue) and not guard_holds(turn, run)


def _is_anothers(turn: Turn, run: Run) -> bool:
    sign_ins = turn.snapshot.sign_ins or {}
    return any(flag in sign_ins and sign_ins[flag].who != who for flag, who in (run.admitted or {}).items())


def may_resume(turn: Turn, run: Run) -> bool:
    """Whether its guard holds, or did thanks to a sign-in that can be done again."""
    return guard_holds(turn, run) or _signing_in_flow(turn, run) is not None


def refuse_to_go_on(turn: Turn, run: Run, asker: Run | None = None, reason: str = "its guard no longer holds") -> None:
    flow = turn.flow_of(run)
    turn.refuse(f"flow {flow.id}", reason)
    cancel_with_patterns(turn, run, spare=asker)
    has_begun = not run.entering and bool(run.trail or run.frames[0].waiting or run.overdue or run.entering is None)
    push_pattern(turn, "pattern_not_allowed", {"flow_name": flow.display_name(turn.language), "has_begun": has_begun})


def _requirements(turn: Turn, run: Run, first: int) -> Iterator[tuple[Condition, str | None]]:
    if run.overdue and (guard := turn.guard_of(run)):
        yield guard, _signing_in_flow(turn, run)
    for frame in run.frames[first:]:
        if requires := turn.program.flows[frame.flow].requires:
            yield requires.condition, requires.otherwise.name if requires.otherwise else None


def _signing_in_flow(turn: Turn, run: Run) -> str | None:
    """The flow that set a slot of the run's guard, which is now empty, unless its own guard keeps the user out."""
    set_by, flows = turn.snapshot.set_by or {}, turn.program.flows
    names = turn.engine.permissions.slots_in(turn.guard_of(run))
    setters = (set_by.get(name) for name in names if name not in turn.slots.held)
    others = (flows[each] for each in setters if each in flows and each not in (run.flow, run.origin))
    return next((each.id for each in others if literal_truth(each.guard) is False or turn.holds(each.guard)), None)
