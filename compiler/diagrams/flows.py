"""The picture of one flow."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from flowc.compiler.analysis.effects import effects
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.diagrams.findings import GUARD, REQUIRES, Finding
from flowc.compiler.diagrams.picture import Arrow, ArrowKind, FlowTraffic, Highlight, Label, Node, Picture, Tone
from flowc.compiler.diagrams.steps import other_flow, step_node
from flowc.compiler.diagrams.topics import form_loops, outcome, side_entrances
from flowc.compiler.diagrams.wording import is_always, is_never, speech
from flowc.compiler.model import END, Collect, Edge, Flow, ForEach, Program, State
from flowc.compiler.model.topics import RESUME, SlotFilling

_ENTRY_TONES: dict[Tone | None, Tone] = {"taken": "taken", "current": "taken", "failing": "failing"}


def flow_picture(
    program: Program,
    questions: Questions,
    flow: Flow,
    highlight: Highlight,
    findings: Sequence[Finding],
    traffic: FlowTraffic | None = None,
) -> Picture:
    nodes = {node.id: node for node in _entrance(flow)}
    first = highlight.states.get(flow.start)
    entered = Label("", "", _ENTRY_TONES.get(first), traffic.entered if traffic else None)
    arrows = [Arrow(source, target, [entered]) for source, target in pairwise([*nodes, flow.start])]
    if traffic and flow.requires:
        arrows[-1].labels = [replace(entered, conversations=traffic.admitted)]
    for state in flow.states.values():
        node = nodes[state.id] = step_node(program, questions, state)
        node.tone = highlight.states.get(state.id)
        node.tooltip = " · ".join(filter(None, (str(state.span), state.name, state.description, node.text)))
        node.description = state.description or ""
        arrows += _branches(state, highlight, traffic)
        if question := effects(program, state).question:
            arrows += _rejections(program, state, question, highlight, traffic)
        elif isinstance(state.step, SlotFilling):
            arrows += form_loops(state, state.step)

    for (state_id, trouble), count in traffic.troubles.most_common() if traffic else ():
        nodes[state_id].troubles.append(f"{count:,} {trouble}")

    if flow.requires and flow.requires.otherwise:
        helper = other_flow(
            program, Node("<else>", "call", "run, test again, then go on or give up"), flow.requires.otherwise.name
        )
        nodes[helper.id] = helper
        arrows += [Arrow(REQUIRES, helper.id, [Label("else")], "requires"), Arrow(helper.id, REQUIRES, kind="requires")]

    for entrance, arrow in side_entrances(flow):
        nodes[entrance.id] = entrance
        arrows.append(arrow)

    # One shared end would draw a long arrow from every exit, across all that lies between.
    for number, arrow in enumerate(arrow for arrow in arrows if arrow.target == END):
        arrow.target = f"<end {number}>"
        nodes[arrow.target] = Node(arrow.target, "end", text="End")

    picture = Picture(flow.display_name(), flow.description, list(nodes.values()), arrows)
    for finding in findings:
        (picture if finding.state is None else nodes[finding.state]).findings.append(finding.diagnostic)
        if finding.state is not None:
            nodes[finding.state].anchor = finding.anchor
    return picture


def _entrance(flow: Flow) -> Iterator[Node]:
    yield Node("<start>", "start", text="Start", details=list(_triggers(flow)))
    if flow.guard is not None and is_never(flow.guard):
        yield Node(GUARD, "guard", f"if: {flow.guard.source}", "only from another flow")
    elif flow.guard is not None:
        yield Node(GUARD, "guard", "only if", flow.guard.source)
    if flow.requires is not None:
        yield Node(REQUIRES, "requires", "requires", flow.requires.condition.source)


def _triggers(flow: Flow) -> Iterator[str]:
    if flow.triggers:
        yield "on intent " + ", ".join(trigger.intent for trigger in flow.triggers)
    if prompt := flow.prompt_trigger:
        condition = f" if {prompt.condition.source}" if prompt.condition else ""
        yield f"offered{' once' if prompt.once else ''} when idle{condition}"


def _branches(state: State, highlight: Highlight, traffic: FlowTraffic | None) -> Iterator[Arrow]:
    for index, (edge, (text, kind)) in enumerate(zip(state.edges, edge_wordings(state), strict=True)):
        key = state.id, index
        label = Label(text, "", highlight.edges.get(key), traffic.edges[key] if traffic else None)
        yield Arrow(state.id, edge.target, [label], kind)


def edge_wordings(state: State) -> Iterator[tuple[str, ArrowKind]]:
    """A loop's first edge begins a round, and the others are its `next`."""
    if isinstance(state.step, ForEach):
        yield f"each {state.step.slot.name}", "next"
        for text, kind in _branch_wordings(state, state.edges[1:]):
            yield f"done, {text}" if text else "done", kind
    else:
        yield from _branch_wordings(state, state.edges)


def _branch_wordings(state: State, edges: Sequence[Edge]) -> Iterator[tuple[str, ArrowKind]]:
    tested = sum(edge.condition is not None and not is_always(edge.condition) for edge in edges)
    for index, edge in enumerate(edges):
        kind: ArrowKind = "next"
        if edge.on == RESUME:
            text, kind = "back from another topic", "aside"
        elif edge.on is not None:
            text = outcome(edge.on)
        elif edge.condition is None and edge.implicit and edge.target == state.id:
            text, kind = "else try the other topics", "aside"
        elif edge.condition is None:
            text = "else" if tested else ""
        elif is_always(edge.condition):
            text = f"{index + 1}. anything else" if tested > 1 else "anything else" if index else "always"
        else:
            text = f"{index + 1}. {edge.condition.source}" if tested > 1 else f"if {edge.condition.source}"
        yield text, kind


def _rejections(
    program: Program, state: State, step: Collect, highlight: Highlight, traffic: FlowTraffic | None
) -> Iterator[Arrow]:
    slot = program.slots.get(step.slot)
    for index, rejection in enumerate((*step.rejections, *(slot.rejections if slot else ()))):
        reply = speech(program, rejection.response.name) or rejection.response.name
        key, text = (state.id, index), f"ask again if {rejection.condition.source}"
        # The history does not say which of a slot's own rules refused a value.
        count = traffic.rejections[key] if traffic and index < len(step.rejections) else None
        yield Arrow(state.id, state.id, [Label(text, reply, highlight.rejections.get(key), count)], "retry")
