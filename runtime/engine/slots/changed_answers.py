"""While a run waits, another may change an answer that it persists, or a value that it has tested or worked out."""

from functools import partial

from flowc.compiler.model import Collect
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.routing import lies_ahead
from flowc.runtime.engine.stack.branches import checksum, derived_slots, retested_branches, way_out
from flowc.runtime.engine.stack.permissions import refuse_to_go_on
from flowc.runtime.engine.stack.rewinding import rewind
from flowc.runtime.engine.state.snapshot import Run
from flowc.runtime.engine.state.trail import done_from, done_since
from flowc.runtime.engine.state.variables import Slots


def follow_changed_answers(turn: Turn, run: Run) -> None:
    """Goes back to the first use of such a slot. If something done is in the way, its steps must fit the new value."""
    before, run.answers = run.answers or {}, None
    # Naming another account ends the sign-in, which has its own rules. Emptying the slot does not.
    accounts = {name for each in (turn.snapshot.sign_ins or {}).values() for name in each.slots}
    accounts &= turn.slots.held.keys()
    old = {name: value for name, value in before.items() if value != turn.slots.get(name) and name not in accounts}
    for step in turn.steps_passed(run) if old else ():
        question = step.question if step.question and step.question.slot in old else None
        if question is None and step.tests.isdisjoint(old):
            continue
        if not done_since(run, step.key):
            rewind(turn, run, step.key)
            return
        then = {"slots": Slots(turn.program.slots, turn.slots.held | old, [])}
        if way_out(turn, step.state, then) != way_out(turn, step.state) or (question and _may_refuse(turn, question)):
            refuse_to_go_on(turn, run, reason="another flow has changed an answer that it has acted on")
            return


def follow_changed_branches(turn: Turn, run: Run) -> None:
    """Goes back to the first branch that would now go another way."""
    watched, run.watched = run.watched, ()
    for key in [key for key, holds in retested_branches(turn, run) if key in watched and not holds]:
        if _go_back(turn, run, key):
            return
        run.upset = tuple(dict.fromkeys((*run.upset, key)))


def follow_changed_results(turn: Turn, run: Run) -> None:
    """Runs a look-up again if another flow has overwritten its result, and the run has yet to use that."""
    before, run.derived = run.derived or {}, None
    changed = {
        key
        for name, key in derived_slots(turn, run).items()
        if before.get(name) not in (None, checksum(turn, name))
        and lies_ahead(turn, run, partial(turn.engine.branches.leading_to_use, name=name))
    }
    for key in [key for key in run.trail if key in changed]:
        if _go_back(turn, run, key):
            return


def _go_back(turn: Turn, run: Run, key: str) -> bool:
    """If something done is in the way, the run is dropped rather than do more. False if it has nothing left to do."""
    if not done_from(run, key):
        turn.refuse("the step", "another flow has changed what it rested on")
        rewind(turn, run, key)
    elif lies_ahead(turn, run, turn.engine.branches.leading_to_effect, forward=False):
        refuse_to_go_on(turn, run, reason="another flow has changed a value that it has acted on")
    else:
        return False
    return True


def _may_refuse(turn: Turn, step: Collect) -> bool:
    """Whether the question would have refused what its slot now holds, or might have."""
    refusals = (turn.holds(each.condition, on_error=True) for each in step.rejections)
    return turn.slots[step.slot] is None or bool(step.choices_from) or any(refusals)
