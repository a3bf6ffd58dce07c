"""Reads a run's trail: the states that it passed on its way to where it waits."""

from flowc.compiler.model import Action, Call, Program, State
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine.state.snapshot import Frame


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


def state_at(program: Program, flow_id: str, key: str) -> State | None:
    frames = frames_at(program, flow_id, key)
    return program.flows[frames[-1].flow].states[frames[-1].state] if frames else None


def action_key(program: Program, flow_id: str, key: str) -> str | None:
    """If `key` is an action, its name within the run: the same in one call of a flow, whatever the step."""
    state = state_at(program, flow_id, key)
    if state is None or not isinstance(state.step, Action):
        return None
    return key.removesuffix(state.id) + state.step.name
