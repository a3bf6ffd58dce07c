"""Works out which flow to show, and the path that a conversation took through it."""

from collections.abc import Iterator, Sequence

from flowc.compiler.diagrams import Atlas, Highlight, Tone
from flowc.compiler.model import Program
from flowc.runtime.engine.state import events as e
from flowc.runtime.history import TurnRecord
from flowc.runtime.inspector.notes import Way, ways_out, ways_taken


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


def path_taken(
    program: Program, flow_id: str, stack: Sequence[dict[str, str]], records: Sequence[TurnRecord]
) -> Highlight:
    """Of the flow's latest run. An edge that has been edited since is not part of it."""
    states: dict[str, Tone] = {}
    edges: dict[tuple[str, int], Tone] = {}
    rejections: dict[tuple[str, int], Tone] = {}
    for event, way in _with_ways(records):
        match event:
            case e.FlowStarted() if event.flow == flow_id:
                states, edges, rejections = {}, {}, {}
            case e.Moved() if event.flow == flow_id:
                states[event.state] = "taken"
                for index, each in enumerate(ways_out(program, flow_id, event.state)):
                    if way and way.is_same(each):
                        edges[event.state, index] = "taken"
            case e.Linked() | e.FlowCancelled() if event.flow == flow_id:
                states[event.state] = "taken"
            case e.Rejected() if event.flow == flow_id:
                rejections[event.state, event.rejection] = "taken"
    states.update((frame["step"], "current") for frame in stack if frame["flow"] == flow_id)
    return Highlight(states, edges, rejections)


def _with_ways(records: Sequence[TurnRecord]) -> Iterator[tuple[e.Event, Way | None]]:
    for record in records:
        ways = ways_taken(record)
        yield from ((event, next(ways) if isinstance(event, e.Moved) else None) for event in record.events)
