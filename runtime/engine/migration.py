"""Carries a stored conversation over to flows that have changed since its last turn."""

from flowc.compiler.model import END, Call, Collect, Flow, State
from flowc.runtime.engine.compiled import Engine
from flowc.runtime.engine.events import FlowCancelled
from flowc.runtime.engine.machines import edge_marks
from flowc.runtime.engine.snapshot import SEPARATOR, Frame, Run
from flowc.runtime.engine.trail import frames_at
from flowc.runtime.engine.turn import Turn

# In a trail, the mark of a question that was put behind the user and is not answered yet.
_OWED = -1


class CannotCarryOn(Exception):
    """Says why a run cannot go on in the changed flows."""


def migrate(turn: Turn) -> bool:
    """Updates each run whose flows have changed. False if a user's flow had to be dropped."""
    engine, intact = turn.engine, True
    for run in turn.stack[::-1]:
        flow_id = run.frames[0].flow
        if flow_id in engine.program.flows and engine.plans[flow_id].digest == run.digest:
            continue
        try:
            carry_over(engine, run)
        except CannotCarryOn:
            _drop(turn, run)
            intact = intact and (not run.number or turn.program.conventions.entry is not None)
    return intact


def carry_over(engine: Engine, run: Run) -> list[str]:
    """Fits the run to the engine's program, and gives the slots that it will ask for first."""
    program = engine.program
    flow = program.flows.get(run.flow)
    if flow is None:
        raise CannotCarryOn(f"the flow `{run.flow}` is gone")
    run.digest = engine.plans[flow.id].digest
    if run.status == "new":
        run.frames[0].state = flow.start
        return []
    if flow.pattern or not flow.startable:
        if any(each.state not in getattr(program.flows.get(each.flow), "states", ()) for each in run.frames):
            raise CannotCarryOn("the waiting step is gone")
        return []
    waiting = [each for each in run.frames if not each.solo and each.flow != "pattern_collect_information"][-1]
    goal = waiting.via + waiting.state
    frames = frames_at(program, flow.id, goal)
    if not frames:
        raise CannotCarryOn(f"the step `{waiting.state}` is gone")
    frames[-1].waiting = waiting.waiting and not engine.collect_is_overridden
    route = _Route(engine, run.trail, goal)
    if not route.follow(flow, ""):
        raise CannotCarryOn(f"the answers so far no longer lead to `{waiting.state}`")
    route.refuse_repeats(flow)
    run.frames[:] = [*frames, *reversed(route.owed)]
    run.trail = route.trail
    return [step.slot for each in route.owed if (step := engine.plans[each.flow].question(each.state))]


class _Route:
    """Retraces a trail through the new flows, as far as the state where the run waits."""

    def __init__(self, engine: Engine, old: dict[str, int], goal: str) -> None:
        self.engine = engine
        self.old = {key: mark for key, mark in old.items() if mark != _OWED}
        self.goal = goal
        self.trail: dict[str, int] = {}
        self.owed: list[Frame] = []

    def follow(self, flow: Flow, via: str) -> bool:
        """True at the goal; False at the end of the flow."""
        state_id, seen = flow.start, set()
        while state_id != END:
            key, state = via + state_id, flow.states[state_id]
            if key == self.goal:
                return True
            if key in seen or (f"{SEPARATOR}{state_id}{SEPARATOR}" in SEPARATOR + via and key not in self.old):
                raise CannotCarryOn(f"the answers so far now lead round a loop at `{state_id}`")
            seen.add(key)
            if isinstance(state.step, Call):
                self.trail[key] = 0
                if self.follow(self.engine.program.flows[state.step.flow], key + SEPARATOR):
                    return True
            state_id = self._leave(flow, via, state)
        return False

    def _leave(self, flow: Flow, via: str, state: State) -> str:
        key, marks = via + state.id, edge_marks(state)
        if key in self.old and (self.old[key] in marks or marks[:1] == [0]):
            index = marks.index(self.old[key]) if self.old[key] in marks else 0
            self.trail[key] = marks[index]
            return state.edges[index].target
        if marks[:1] != [0]:
            raise CannotCarryOn(f"a new branch or link at `{state.id}` would be skipped")
        if isinstance(state.step, Collect):
            self.trail[key] = _OWED
            self.owed.append(Frame(flow.id, state.id, via=via, solo=True))
        elif state.id not in self.engine.plans[flow.id].inert and not isinstance(state.step, Call):
            raise CannotCarryOn(f"the new step `{state.id}` would be skipped")
        return state.edges[0].target

    def refuse_repeats(self, flow: Flow) -> None:
        """An action that has run, and is no longer behind the user, might run again."""
        moved = {_content(key) for key in self.old if key not in self.trail}
        for member in self.engine.program.family(flow.id):
            for state_id in member.states:
                acts = state_id.startswith("action:") and state_id not in self.engine.plans[member.id].inert
                if acts and _content(state_id) in moved:
                    raise CannotCarryOn(f"the finished step `{state_id}` might run again")


def _content(key: str) -> str:
    return key.rpartition(SEPARATOR)[2].partition("#")[0]


def _drop(turn: Turn, run: Run) -> None:
    turn.stack[:] = [each for each in turn.stack if each is not run]
    turn.events.extend(FlowCancelled(frame.flow, frame.state) for frame in reversed(run.frames))
    plan = turn.engine.plans[run.flow] if run.flow in turn.program.flows else None
    # The old flow is gone, but the ids of its states still tell which slots it had asked for.
    asked = {_content(key).removeprefix("collect:") for key in run.trail}
    for name in list(turn.slots.held):
        if (name in asked or (plan and name in plan.filled)) and not (plan and name in plan.persisted):
            turn.slots.reset(name)
