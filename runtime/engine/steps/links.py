"""The `link` step: the run ends, and one of another flow takes its place."""

from typing import Any

from flowc.compiler.model import Link, State
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.slots.routing import has_question
from flowc.runtime.engine.stack.rewinding import asked_in_loops
from flowc.runtime.engine.stack.runs import cancel_with_patterns, complete_run, guard_holds, is_over, start_flow
from flowc.runtime.engine.state.events import Linked
from flowc.runtime.engine.state.snapshot import Frame, Run


def link(turn: Turn, run: Run, frame: Frame, state: State, step: Link) -> None:
    turn.events.append(Linked(frame.flow, state.id))
    target = turn.program.flows[step.flow]
    given: dict[str, Any] = {}
    if turn.program.conventions.takes_commands and not target.pattern:
        for earlier in [each for each in turn.stack if each.flow == target.id and each is not run]:
            given |= _take_over(turn, run, earlier)
    given |= run.pending or {}
    complete_run(turn, run)
    linked = start_flow(turn, target, run.origin, step.state)
    linked.lapsed = not guard_holds(turn, linked)
    wanted = {name: value for name, value in given.items() if has_question(turn, target.id, name)}
    linked.pending = (linked.pending or {}) | wanted or None
    if target.pattern and not turn.flow_of(run).pattern:
        closes_itself = target.id == "pattern_completed" or not target.run_pattern_completed
        turn.snapshot.finished = None if closes_itself else run.flow


def _take_over(turn: Turn, linking: Run, earlier: Run) -> dict[str, Any]:
    """Ends a waiting run of the flow that is linked to. Gives the answers that the new run need not ask for again."""
    held, was_over = dict(turn.slots.held), is_over(turn, earlier)
    if was_over:
        complete_run(turn, earlier)
    else:
        cancel_with_patterns(turn, earlier, spare=linking)
    emptied = {name: value for name, value in held.items() if name not in turn.slots.held}
    for name in (name for name in linking.written if name in emptied):
        turn.slots.put(name, emptied.pop(name))  # An action has set it for the new run.
    if was_over or earlier.done:
        return {}
    for_one_round = asked_in_loops(turn, turn.steps_passed(earlier))
    return {
        name: value
        for name, value in (emptied | (earlier.pending or {})).items()
        if name not in for_one_round and not turn.engine.questions.is_confirmed(name)
    }
