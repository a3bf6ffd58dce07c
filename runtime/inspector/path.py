"""Works out which flow to show, and the path that a conversation took through it."""

from collections.abc import Sequence

from flowc.compiler.diagrams import Atlas, Highlight, Tone
from flowc.compiler.model import Program
from flowc.runtime.engine.state import events as e


def broken_flow(atlas: Atlas) -> str | None:
    flows = (id for id, found in atlas.findings.items() if any(each.diagnostic.severity == "error" for each in found))
    return next(flows, None)


def active_flow(program: Program, stack: Sequence[dict[str, str]], events: Sequence[e.Event]) -> str | None:
    """The project's own flow that is highest on the stack or, if there is none, that ran last."""
    ran = [event.flow for event in events if isinstance(event, e.FlowStarted | e.Moved | e.Linked)]
    candidates = (program.flows.get(id) for id in reversed([*ran, *(frame["flow"] for frame in stack)]))
    own = [flow for flow in candidates if flow is not None and not flow.span.built_in]
    # A pattern such as "anything else?" follows every flow, and would hide the path through it.
    waiting = {frame["flow"] for frame in stack}
    return next((flow.id for flow in own if flow.id in waiting or not flow.pattern), None)


def path_taken(flow_id: str, stack: Sequence[dict[str, str]], events: Sequence[e.Event]) -> Highlight:
    """Of the flow's latest run."""
    states: dict[str, Tone] = {}
    edges: dict[tuple[str, int], Tone] = {}
    rejections: dict[tuple[str, int], Tone] = {}
    for event in events:
        match event:
            case e.FlowStarted() if event.flow == flow_id:
                states, edges, rejections = {}, {}, {}
            case e.Moved() if event.flow == flow_id:
                states[event.state] = edges[event.state, event.edge] = "taken"
            case e.Linked() | e.FlowCancelled() if event.flow == flow_id:
                states[event.state] = "taken"
            case e.Rejected() if event.flow == flow_id:
                rejections[event.state, event.rejection] = "taken"
    states.update((frame["step"], "current") for frame in stack if frame["flow"] == flow_id)
    return Highlight(states, edges, rejections)
