"""Reads what one step does."""

from collections.abc import Collection

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.frontends.common.rules import Rules
from flowc.compiler.frontends.rasa.format import STEP_KINDS, STEP_OPTIONS, TOOL_INPUT, TOOL_MAPPING, TOOL_OUTPUT
from flowc.compiler.model import (
    Action,
    Broken,
    Call,
    Collect,
    Expression,
    Link,
    Listen,
    Noop,
    Reference,
    SetSlots,
    Span,
    Step,
    Tool,
)
from flowc.compiler.model.names import asking_response
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.nodes import Scalar

_OPTION_KINDS = {option: kind for kind, options in STEP_OPTIONS.items() for option in options}


def read_step(fields: Fields, rules: Rules, agents: Collection[str]) -> tuple[Step, str, Span]:
    """The step, the id that its content gives it, and the place of its main value."""
    kinds = [key for key in fields.keys if key in STEP_KINDS]
    if len(kinds) != 1 or (kinds[0] not in fields and STEP_KINDS[kinds[0]].filled):
        _report_kinds(fields, kinds)
        return Broken(" ".join(fields.keys)), "broken", fields.span
    kind = kinds[0]
    for key in fields.nodes:
        if _OPTION_KINDS.get(key, kind) != kind:
            message = f"`{key}` has no effect on this `{kind}` step"
            hint = f"it belongs on a `{_OPTION_KINDS[key]}` step"
            fields.report.warning("no-effect", message, fields.keys[key].span, hint)
    if kind == "set_slots":
        assignments = rules.assignments(fields)
        names = ",".join(each.name for each in assignments)
        return SetSlots(assignments), f"set_slots:{names}", fields.keys[kind].span
    if kind == "noop":
        return Noop(), "noop", fields.keys[kind].span
    subject = fields.reference(kind)
    assert subject is not None
    return _named_step(kind, subject, fields, rules, agents), f"{kind}:{subject.name}", subject.span


def _named_step(kind: str, subject: Reference, fields: Fields, rules: Rules, agents: Collection[str]) -> Step:
    name = subject.name
    if kind == "action":
        return Listen() if name == "action_listen" else Action(name)
    if kind == "collect":
        revisits = fields.number("max_revisits")
        return Collect(
            slot=name,
            utter=fields.reference("utter") or Reference(asking_response(name), subject.span),
            ask_before_filling=fields.flag("ask_before_filling"),
            rejections=rules.rejections(fields) if "rejections" in fields else (),
            reset_after_flow_ends=fields.flag("reset_after_flow_ends", True),
            force_slot_filling=fields.flag("force_slot_filling"),
            skip_if=rules.condition(fields, "skip_if"),
            max_revisits=None if revisits is None else int(revisits),
            resume_prompt=fields.reference("resume_prompt"),
        )
    if kind == "link":
        return Link(name)
    is_tool = name in agents or "mcp_server" in fields or "exit_if" in fields
    return Action(name, _tool(fields, rules)) if is_tool else Call(name)


def _tool(fields: Fields, rules: Rules) -> Tool:
    inputs: dict[str, Reference] = {}
    outputs: list[tuple[Reference, Expression]] = []
    if mapping := fields.child("mapping", TOOL_MAPPING):
        for each in mapping.children("input", TOOL_INPUT):
            if slot := each.reference("slot"):
                inputs[each.text("param") or ""] = slot
        for each in mapping.children("output", TOOL_OUTPUT):
            value = each.reference("value") or each.reference("result_key") or Reference("result", each.span)
            if slot := each.reference("slot"):
                outputs.append((slot, Expression(value.name, value.span)))
    exit_if = tuple(rules.predicate(node) for node in fields.items("exit_if") if isinstance(node, Scalar))
    return Tool(fields.text("mcp_server"), inputs, tuple(outputs), exit_if)


def _report_kinds(fields: Fields, kinds: list[str]) -> None:
    if len(kinds) > 1:
        message = f"a step does one thing, but this has both `{kinds[0]}` and `{kinds[1]}`"
        fields.report.error("schema", message, fields.keys[kinds[1]].span, "start a new step with `- `")
    elif not kinds:
        guesses = (did_you_mean(key, STEP_KINDS) for key in fields.keys)
        hint = next(filter(None, guesses), "to branch without doing anything, add `noop: true`")
        message = "a step needs one of " + ", ".join(f"`{kind}`" for kind in STEP_KINDS)
        fields.report.error("schema", message, fields.span, hint)
