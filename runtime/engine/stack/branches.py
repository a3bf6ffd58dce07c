"""Notes, when a run begins to wait, what other flows may upset: its branches, and what it has worked out."""

import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import State
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Run


def watch_branches(turn: Turn, run: Run) -> None:
    """One that the run's own later steps have falsified is left alone."""
    if (begun := turn.snapshot.begun) and begun.run == run.number and not begun.undoes:
        return  # It is in the middle of an action, whose result is its own.
    holding = (key for key, holds in retested_branches(turn, run) if holds)
    run.watched = tuple(dict.fromkeys((*run.watched, *holding)))
    if run.ran:
        run.derived = {name: checksum(turn, name) for name in derived_slots(turn, run)} | (run.derived or {}) or None


def derived_slots(turn: Turn, run: Run) -> dict[str, str]:
    """The slots that a look-up has worked out from the run's own answers, as a price is, each with its step's key."""
    plan = turn.engine.plans[run.flow]
    found: dict[str, str] = {}
    own = plan.collected - plan.persisted
    for step in turn.steps_passed(run):
        if step.action:
            derived = turn.engine.branches.derived(step.flow, step.state.id)
            found |= {name: step.key for name, reads in derived.items() if reads & own and name not in plan.collected}
    return found


def checksum(turn: Turn, name: str) -> int:
    return zlib.crc32(repr(turn.slots.get(name)).encode())


def retested_branches(turn: Turn, run: Run) -> Iterator[tuple[str, bool]]:
    """The branches passed that other flows can upset, from the first, and whether each still goes the way it went."""
    for step in turn.steps_passed(run):
        key, state, marks = step.key, step.state, turn.engine.plans[step.flow].marks[step.state.id]
        if not any(marks) or any(key == each.via + each.state for each in run.frames):
            continue
        if _rests_on_others(turn, run, key, turn.engine.branches.watched(step.flow, state.id)):
            index = way_out(turn, state)
            yield key, index is not None and marks[index] == run.trail[key]


def _rests_on_others(turn: Turn, run: Run, key: str, read: list[Variable]) -> bool:
    """False if it reads only the run's own answers, or one that the run went on to ask for."""
    plan, waiting = turn.engine.plans[run.flow], turn.question(run)
    own = [each.name for each in read if each.scope == "slots" and each.name in plan.collected]
    if len(own) == len(read) or (waiting and waiting.slot in own):
        return False
    keys = list(run.trail)
    earlier = {*keys[: keys.index(key) + 1], *(each for each in keys if each.startswith(key + SEPARATOR))}
    return all(plan.passed.first_question(keys, name) in earlier for name in own)


def way_out(turn: Turn, state: State, scope: Mapping[str, Any] | None = None) -> int | None:
    """The index of the edge that would be taken now."""
    with suppress(StepFailure):
        for index, edge in enumerate(state.edges):
            if edge.condition is None or turn.evaluate(edge.condition, scope):
                return index
    return None
