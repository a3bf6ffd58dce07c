"""Reads a run's trail: the states that it passed on its way to where it waits."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from flowc.compiler.analysis.permissions import Permissions
from flowc.compiler.model import Action, Call, Collect, Program, State
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine.state.snapshot import Done, Frame, Run

_MAX_KNOWN_KEYS = 10_000


def frames_at(program: Program, flow_id: str, key: str) -> list[Frame]:
    """The frames of a run of this flow that has just arrived at `key`. Empty if the program lacks it."""
    frames: list[Frame] = []
    via = ""
    for state_id in key.split(SEPARATOR):
        flow = program.flows.get(flow_id)
        if flow is None or state_id not in flow.states:
            return []
        frames.append(Frame(flow_id, state_id, waiting=True, via=via))
        step = flow.states[state_id].step
        flow_id, via = step.flow if isinstance(step, Call) else "", via + state_id + SEPARATOR
    frames[-1].waiting = False
    return frames


def erase_loop(run: Run, key: str) -> None:
    """The run has come round to `key` again. What it did on the way stays done."""
    while key in run.trail:
        run.trail.popitem()
    anchor_done(run)


def anchor_done(run: Run) -> None:
    """Moves what was done after a step that has left the trail to the trail's end."""
    if run.done:
        last = next(reversed(run.trail), "")
        moved = (
            replace(each, after=last, past=True) if each.after and each.after not in run.trail else each
            for each in run.done
        )
        run.done = tuple(dict.fromkeys(moved))


def keys_from(run: Run, key: str) -> list[str]:
    keys = list(run.trail)
    return keys[keys.index(key) :]


def done_since(run: Run, key: str) -> list[Done]:
    """What going back to `key` would rewind over."""
    later = set(keys_from(run, key)) if run.done else ()
    return [each for each in run.done or () if each.after in later]


def done_from(run: Run, key: str) -> list[Done]:
    """Also what the step at `key` has itself done."""
    before = ["", *run.trail][-len(keys_from(run, key)) - 1]
    return [*(each for each in run.done or () if each.after == before and not each.past), *done_since(run, key)]


class Passed(Struct, frozen=True):
    """The step at a key of a trail, in its own `flow`. `tests` are the slots that its branches read.

    `action` is an action's name within the run: the same in one call of a flow, whatever the step.
    """

    key: str
    flow: str
    state: State
    question: Collect | None
    action: str | None
    tests: frozenset[str]


class StepsByKey(dict[str, Passed | None]):
    """Reads the trails of one flow's runs. A key that the program lacks has no step."""

    def __init__(self, program: Program, permissions: Permissions, flow_id: str) -> None:
        self._program, self._permissions, self._flow_id = program, permissions, flow_id

    def __missing__(self, key: str) -> Passed | None:
        if not (frames := frames_at(self._program, self._flow_id, key)):
            return None
        if len(self) >= _MAX_KNOWN_KEYS:  # A flow that calls itself has no end of keys.
            self.clear()
        frame = frames[-1]
        state = self._program.flows[frame.flow].states[frame.state]
        question = state.step if isinstance(state.step, Collect) else None
        action = frame.via + state.step.name if isinstance(state.step, Action) else None
        tests = frozenset(name for edge in state.edges for name in self._permissions.slots_in(edge.condition))
        return self.setdefault(key, Passed(key, frame.flow, state, question, action, tests))

    def steps(self, keys: Iterable[str]) -> Iterator[Passed]:
        return filter(None, map(self.__getitem__, keys))

    def first_question(self, keys: Iterable[str], slot: str) -> str | None:
        for each in self.steps(keys):
            if each.question and each.question.slot == slot:
                return each.key
        return None
