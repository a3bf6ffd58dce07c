"""The node that stands for each kind of step."""

import json
from typing import assert_never

from flowc.compiler.analysis.actions import declared_kind
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.diagrams.picture import Node
from flowc.compiler.diagrams.topics import form_node, reply_node
from flowc.compiler.diagrams.wording import buttons, speech
from flowc.compiler.model import Assignment, Program, State, steps, topics


def step_node(program: Program, questions: Questions, state: State) -> Node:
    step, id = state.step, state.id
    match step:
        case steps.Collect():
            return _question(program, id, step, questions.confirms(step))
        case steps.Action():
            return _action(program, id, step)
        case steps.SetSlots():
            return Node(id, "set", "set", details=[_assignment(each) for each in step.assignments])
        case steps.Call():
            return other_flow(program, Node(id, "call", "call and come back"), step.flow)
        case steps.Link():
            return other_flow(program, Node(id, "link", "go on in"), step.flow)
        case steps.ForEach():
            return Node(id, "loop", f"for each {step.slot.name}", details=[f"in {step.items.source}"])
        case steps.NextRound():
            return Node(id, "loop", "next round")
        case steps.Noop() | topics.Scan():
            return Node(id, "decide")
        case steps.Listen():
            return Node(id, "wait", text="Wait for the user")
        case steps.Broken():
            return Node(id, "broken", "not a step", step.label)
        case topics.TreeReply():
            return reply_node(state, step)
        case topics.SlotFilling():
            return form_node(state, step)
        case _:
            assert_never(step)


def _question(program: Program, id: str, step: steps.Collect, confirms: bool) -> Node:
    details = buttons(program, step.utter.name)
    if (asker := step.asker) in program.actions:
        details.append(f"asked by {asker}")
    if (validator := step.validator) in program.actions:
        details.append(f"checked by {validator}")
    if step.choices_from:
        details.append(f"one of {step.choices_from.source}")
    if step.skip_if:
        details.append(f"skipped if {step.skip_if.source}")
    if confirms:
        return Node(id, "confirm", f"confirm {step.slot}", speech(program, step.utter.name), details=details)
    caption = f"{'always ask' if step.ask_before_filling else 'ask'} {step.slot}"
    return Node(id, "ask", caption, speech(program, step.utter.name), details=details)


def _action(program: Program, id: str, step: steps.Action) -> Node:
    if step.tool is not None:
        caption = f"tool on {step.tool.server}" if step.tool.server else "sub-agent"
        return Node(id, "action", caption, step.name, details=[f"until {each.source}" for each in step.tool.exit_if])
    if program.action_kind(step.name) == "response":
        return Node(id, "say", f"say {step.name}", speech(program, step.name), details=buttons(program, step.name))
    action = program.actions.get(step.name)
    kind = action and declared_kind(program, action)
    if action is None or kind != "effect":
        return Node(id, "action", "look up" if kind else "run", step.name)
    details = [f"done if {action.succeeded_if.source}"] if action.succeeded_if else []
    details += [f"undone by {action.undo.name}"] if action.undo else []
    return Node(id, "effect", "effect", step.name, details=details)


def _assignment(assignment: Assignment) -> str:
    name = assignment.name if assignment.scope == "slots" else f"user.{assignment.name}"
    if assignment.template is not None:
        return f"{name} = {assignment.template.source}"
    if assignment.value is None:
        return f"clear {name}"
    return f"{name} = {json.dumps(assignment.value, ensure_ascii=False)}"


def other_flow(program: Program, node: Node, flow_id: str) -> Node:
    flow = program.flows.get(flow_id)
    node.text = flow.display_name() if flow else flow_id
    node.opens = flow_id if flow and not flow.span.built_in else None
    return node
