"""A sign-in ends with its session. What shuts a user out, such as a lock-out, does not."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from flowc.compiler.analysis.permissions import is_lock_out
from flowc.compiler.model import Condition
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.confirmations import STALE, flags_tested
from flowc.runtime.engine.stack.permissions import refuse_to_go_on
from flowc.runtime.engine.stack.rewinding import rewind
from flowc.runtime.engine.stack.runs import guard_holds, position, user_runs
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Run, without
from flowc.runtime.engine.state.trail import done_since
from flowc.runtime.engine.state.variables import Slots

# Past this many filled slots in one guard, they are all taken to open it.
MAX_SLOTS_WEIGHED = 8


def sign_out(turn: Turn) -> None:
    if not (ended := _signed_in_by(turn)):
        return
    for name in ended:
        turn.slots.reset(name)
    turn.snapshot.said = []  # Its buttons were offered on the strength of those slots.
    for run in user_runs(turn):
        run.kept, run.basis, run.relied = without(run.kept, *ended), STALE, without(run.relied, *ended)
        _return_to_sign_in(turn, run, set(ended))


def end_renamed_sign_ins(turn: Turn) -> None:
    """Nothing has checked the account that the user has just named, so they are no longer signed in."""
    ended, turn.renamed = [name for name in _signed_in_by(turn) if name in turn.renamed], ()
    if not ended:
        return
    run, known = turn.active_run(), turn.snapshot.sign_ins or {}
    if run and run.status == "running":  # It may itself have been let in by that sign-in.
        is_checking = any(each.flow == run.frames[-1].flow for each in known.values())
        run.relied = None if is_checking else flags_tested(turn, run)
        if turn.engine.has_guards:
            run.entering, run.overdue = 0, run.overdue or guard_holds(turn, run)
    for name in ended:
        turn.slots.reset(name)
        turn.refuse(f"the sign-in `{name}`", "the user has named another account")
    for each in turn.stack:
        each.kept = without(each.kept, *ended)
    follow_sign_ins(turn)
    if run and run.status == "running":
        run.relied = run.basis = None


def _signed_in_by(turn: Turn) -> list[str]:
    """The slots that open a guard which is closed to a new user, and the sign-in flags that are true."""
    opening: set[str] = set()
    closing: set[str] = set()
    for guard, names in turn.engine.permissions.guards:
        for name, opens in _influences(turn, guard, [each for each in names if each in turn.slots.held]):
            (opening if opens else closing).add(name)
    is_flag = turn.engine.permissions.is_sign_in_flag
    return [
        name
        for name, value in turn.slots.held.items()
        if (not (name in closing and is_lock_out(name)) if name in opening else value is True and is_flag(name))
    ]


def follow_sign_ins(turn: Turn) -> None:
    """A waiting run that has branched on a sign-in goes back to there, once another flow has signed in or out."""
    for run in [run for run in turn.stack if run.relied]:
        changed = {name for name, was in (run.relied or {}).items() if was != (turn.slots.get(name) is True)}
        if not changed or position(turn, run) < 0:
            continue
        run.basis, run.relied = STALE, without(run.relied, *changed)
        if ended := {name for name in changed if turn.slots.get(name) is not True}:
            _return_to_sign_in(turn, run, ended)
        else:
            _give_up_own_sign_in(turn, run, changed)


def _give_up_own_sign_in(turn: Turn, run: Run, flags: set[str]) -> None:
    """Whatever it had been told of who the user is, the other flow's answers are the ones that were checked."""
    key = next((step.key for step in turn.steps_passed(run) if flags & step.tests), None)
    if key is not None and not done_since(run, key):
        rewind(turn, run, key)
    plan = turn.engine.plans[run.flow]
    lasting = plan.collected.intersection(plan.persisted, turn.slots.held)
    run.inherited = tuple(sorted(lasting.union(run.inherited)))
    run.rewound = tuple(name for name in run.rewound if name not in lasting)
    run.unsettled = without(run.unsettled, *lasting)


def _influences(turn: Turn, guard: Condition, names: list[str]) -> Iterator[tuple[str, bool]]:
    """Each slot whose value, beside some of the others, opens the guard (True) or closes it (False)."""
    held = turn.slots.held

    def holds(*kept: str) -> bool:
        with suppress(StepFailure):
            return bool(turn.evaluate(guard, {"slots": Slots(turn.program.slots, {n: held[n] for n in kept}, [])}))
        return False

    is_open_to_all = not names or holds()
    if len(names) > MAX_SLOTS_WEIGHED:
        yield from ((name, not is_open_to_all) for name in names)
        return
    for name in names:
        others = [each for each in names if each != name]
        for kept in (each for size in range(len(names)) for each in combinations(others, size)):
            if (opens := holds(*kept, name)) != holds(*kept) and not (opens and is_open_to_all):
                yield name, opens


def _return_to_sign_in(turn: Turn, run: Run, ended: set[str]) -> None:
    """A run that has relied on a sign-in, or has made it, goes back to there and asks for its secrets again."""
    first = None
    signing_in = {(turn.snapshot.set_by or {}).get(name) for name in ended} - {run.flow}
    secrets = []
    for step in turn.steps_passed(run):
        asked, is_part = step.question and step.question.slot, step.flow in signing_in
        if asked and (is_part or asked in turn.engine.secrets.slots):
            secrets.append((step.key, asked))
        if first is None and (is_part or asked in ended or ended & step.tests):
            first = secrets[0][0] if secrets else step.key
    if first is not None and done_since(run, first):
        refuse_to_go_on(turn, run, reason="its sign-in has ended")
    elif first is not None:
        rewind(turn, run, first)
        for _, name in secrets:
            turn.slots.reset(name)
