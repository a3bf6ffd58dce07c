"""The picture of one flow."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from flowc.compiler.analysis.effects import effects
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.diagrams.findings import GUARD, REQUIRES, Finding
from flowc.compiler.diagrams.picture import Arrow, ArrowKind, Highlight, Label, Node, Picture
from flowc.compiler.diagrams.steps import other_flow, step_node
from flowc.compiler.diagrams.topics import form_loops, outcome, side_entrances
from flowc.compiler.diagrams.wording import is_always, is_never, speech
from flowc.compiler.model import END, Collect, Flow, Program, State
from flowc.compiler.model.topics import RESUME, SlotFilling


def flow_picture(
    program: Program, questions: Questions, flow: Flow, highlight: Highlight, findings: Sequence[Finding]
) -> Picture:
    nodes = {node.id: node for node in _entrance(flow)}
    entered = Label("", tone="taken" if highlight.states.get(flow.start) in ("taken", "current", "failing") else None)
    arrows = [Arrow(source, target, [entered]) for source, target in pairwise([*nodes, flow.start])]
    for state in flow.states.values():
        node = nodes[state.id] = step_node(program, questions, state)
        node.tone = highlight.states.get(state.id)
        node.tooltip = " · ".join(filter(None, (str(state.span), state.name, state.description, node.text)))
        arrows += _branches(state, highlight)
        if question := effects(program, state).question:
            arrows += _rejections(program, state, question, highlight)
        elif isinstance(state.step, SlotFilling):
            arrows += form_loops(state, state.step)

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
    for diagnostic, state_id in findings:
        (picture if state_id is None else nodes[state_id]).findings.append(diagnostic)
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


def _branches(state: State, highlight: Highlight) -> Iterator[Arrow]:
    tested = sum(edge.condition is not None and not is_always(edge.condition) for edge in state.edges)
    for index, edge in enumerate(state.edges):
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
        yield Arrow(state.id, edge.target, [Label(text, tone=highlight.edges.get((state.id, index)))], kind)


def _rejections(program: Program, state: State, step: Collect, highlight: Highlight) -> Iterator[Arrow]:
    slot = program.slots.get(step.slot)
    for index, rejection in enumerate((*step.rejections, *(slot.rejections if slot else ()))):
        reply = speech(program, rejection.response.name) or rejection.response.name
        tone = highlight.rejections.get((state.id, index))
        yield Arrow(state.id, state.id, [Label(f"ask again if {rejection.condition.source}", reply, tone)], "retry")
