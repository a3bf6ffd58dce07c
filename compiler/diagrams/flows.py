"""The picture of one flow."""

from collections.abc import Iterator, Sequence

from flowc.compiler.diagrams.findings import Finding
from flowc.compiler.diagrams.picture import Arrow, Highlight, Node, Picture
from flowc.compiler.diagrams.steps import step_node
from flowc.compiler.diagrams.wording import is_never, speech
from flowc.compiler.model import END, Collect, Flow, Program, State


def flow_picture(program: Program, flow: Flow, highlight: Highlight, findings: Sequence[Finding]) -> Picture:
    entrance = [Node("<start>", "start", text="Start", details=list(_triggers(flow)))]
    if is_never(flow.guard):
        entrance.append(
            Node("<guard>", "guard", f"guard: {flow.guard and flow.guard.source}", "only from another flow")
        )
    elif flow.guard is not None:
        entrance.append(Node("<guard>", "guard", "only if", flow.guard.source))
    nodes = {node.id: node for node in entrance}
    arrows = [Arrow(source, target) for source, target in zip(nodes, [*list(nodes)[1:], flow.start], strict=True)]

    for state in flow.states.values():
        node = nodes[state.id] = step_node(program, state)
        node.tone = highlight.states.get(state.id)
        node.tooltip = " · ".join(filter(None, (str(state.span), state.name, state.description, node.text)))
        arrows += _branches(state, highlight)
        arrows += _rejections(program, state, highlight)

    # One shared end would draw a long arrow from every exit, across all that lies between.
    for number, arrow in enumerate(arrow for arrow in arrows if arrow.target == END):
        arrow.target = f"<end {number}>"
        nodes[arrow.target] = Node(arrow.target, "end", text="End")

    picture = Picture(flow.display_name(), flow.description, list(nodes.values()), arrows)
    for diagnostic, state_id in findings:
        (picture if state_id is None else nodes[state_id]).findings.append(diagnostic)
    return picture


def _triggers(flow: Flow) -> Iterator[str]:
    if flow.triggers:
        yield "on intent " + ", ".join(trigger.intent for trigger in flow.triggers)
    if prompt := flow.prompt_trigger:
        condition = f" if {prompt.condition.source}" if prompt.condition else ""
        yield f"offered{' once' if prompt.once else ''} when idle{condition}"


def _branches(state: State, highlight: Highlight) -> Iterator[Arrow]:
    tested = sum(edge.condition is not None for edge in state.edges)
    for index, edge in enumerate(state.edges):
        if edge.condition is None:
            label = "else" if tested else ""
        else:
            label = f"{index + 1}. {edge.condition.source}" if tested > 1 else f"if {edge.condition.source}"
        yield Arrow(state.id, edge.target, label, tone=highlight.edges.get((state.id, index)))


def _rejections(program: Program, state: State, highlight: Highlight) -> Iterator[Arrow]:
    if not isinstance(step := state.step, Collect):
        return
    slot = program.slots.get(step.slot)
    for index, rejection in enumerate((*step.rejections, *(slot.rejections if slot else ()))):
        reply = speech(program, rejection.response.name) or rejection.response.name
        label = f"ask again if {rejection.condition.source}"
        yield Arrow(state.id, state.id, label, reply, "retry", highlight.rejections.get((state.id, index)))
