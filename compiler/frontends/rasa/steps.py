"""The keys of a step, and the reading of what it does."""

from collections.abc import Callable
from typing import assert_never

from msgspec import Struct

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.frontends.common.rules import ASSIGNMENTS, REJECTION, Rules
from flowc.compiler.model import Expression, Reference, Span, steps
from flowc.compiler.model.names import asking_response
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.nodes import Scalar
from flowc.compiler.yaml.shapes import ANYTHING, FLAG, NUMBER, TEXT, TEXTS, Key, ListOf, MapOf, Record, either

UNUSED = Key(ANYTHING, "Accepted for Rasa's sake; flowc has no use for it.")

STEP = Record("a step", {})
_TARGET = either(TEXT, ListOf(STEP))

BRANCH = Record(
    "a branch",
    {
        "if": Key(TEXT, "When to take this branch."),
        "then": Key(_TARGET, "A step id, `END`, or a list of steps."),
        "else": Key(_TARGET, "Where to go when no condition holds."),
    },
)
TOOL_INPUT = Record(
    "a tool's input",
    {
        "param": Key(TEXT, "The tool's parameter.", required=True),
        "slot": Key(TEXT, "The slot that supplies it.", required=True),
    },
)
TOOL_OUTPUT = Record(
    "a tool's output",
    {
        "slot": Key(TEXT, "The slot to fill.", required=True),
        "value": Key(TEXT, "A Jinja expression over `result`."),
        "result_key": Key(TEXT, "The older name of `value`."),
    },
)
TOOL_MAPPING = Record(
    "a tool's mapping",
    {
        "input": Key(ListOf(TOOL_INPUT), "Slots to send."),
        "output": Key(ListOf(TOOL_OUTPUT), "Slots to fill from the result."),
    },
)
_COLLECT_OPTIONS = {
    "utter": Key(TEXT, "The response that asks; `utter_ask_<slot>` by default."),
    "ask_before_filling": Key(FLAG, "Clear the slot and ask, even if it has a value."),
    "choices_from": Key(TEXT, "A list, such as `slots.times`, that holds the only answers to take."),
    "confirms": Key(FLAG, "Whether this is a confirmation, which is always asked afresh."),
    "rejections": Key(ListOf(REJECTION), "Values to refuse."),
    "reset_after_flow_ends": Key(FLAG, "False keeps the value when the flow ends."),
    "force_slot_filling": Key(FLAG, "Take nothing but an answer while this question is open."),
    "skip_if": Key(TEXT, "When to go on without asking."),
    "max_revisits": Key(NUMBER, "How often the question is resumed after a digression."),
    "resume_prompt": Key(TEXT, "The response that asks when the question is resumed."),
    "silence_timeout": UNUSED,
    "dtmf": UNUSED,
}
_LOOP_OPTIONS = {
    "as": Key(TEXT, "The slot that holds the item."),
    "steps": Key(ListOf(STEP), "One round. `NEXT` goes on to the next."),
}
_CALL_OPTIONS = {
    "mcp_server": Key(TEXT, "The server that has the tool."),
    "mapping": Key(TOOL_MAPPING, "How slots go to and come from the tool."),
    "exit_if": Key(TEXTS, "When a sub-agent hands back."),
}


def read_step(fields: Fields, rules: Rules) -> tuple[steps.FlowStep, Span]:
    """The step, and the place of its main value."""
    kinds = [key for key in fields.keys if key in STEP_KINDS]
    if len(kinds) != 1 or (kinds[0] not in fields and STEP_KINDS[kinds[0]].key.filled):
        _report_kinds(fields, kinds)
        return steps.Broken(" ".join(fields.keys)), fields.span
    name, kind = kinds[0], STEP_KINDS[kinds[0]]
    for key in fields.nodes:
        if _OPTION_KINDS.get(key, name) != name:
            message = f"`{key}` has no effect on this `{name}` step"
            hint = f"it belongs on a `{_OPTION_KINDS[key]}` step"
            fields.report.warning("no-effect", message, fields.keys[key].span, hint)
    value = (kind.key.filled and fields.scalar(name)) or fields.keys[name]
    step = kind.read(value, fields, rules)
    return step, fields.span if isinstance(step, steps.Broken) else value.span


def content_id(step: steps.FlowStep) -> str:
    """What a step's state is called. Stored conversations hold these ids, so they must not change."""
    match step:
        case steps.Action():
            return f"{'call' if step.tool else 'action'}:{step.name}"
        case steps.Collect():
            return f"collect:{step.slot}"
        case steps.SetSlots():
            return "set_slots:" + ",".join(each.name for each in step.assignments)
        case steps.Call():
            return f"call:{step.flow}"
        case steps.Link():
            return f"link:{step.flow}"
        case steps.ForEach():
            return f"for_each:{step.slot.name}"
        case steps.Noop():
            return "noop"
        case steps.Listen():
            return "action:action_listen"
        case steps.Broken():
            return "broken"
        case _:
            assert_never(step)


def _action(name: Scalar, fields: Fields, rules: Rules) -> steps.FlowStep:
    return steps.Listen() if name.text == "action_listen" else steps.Action(name.text)


def _collect(slot: Scalar, fields: Fields, rules: Rules) -> steps.FlowStep:
    revisits, choices = fields.number("max_revisits"), fields.scalar("choices_from")
    return steps.Collect(
        slot=slot.text,
        utter=fields.reference("utter") or Reference(asking_response(slot.text), slot.span),
        ask_before_filling=fields.flag("ask_before_filling"),
        rejections=rules.rejections(fields) if "rejections" in fields else (),
        reset_after_flow_ends=fields.flag("reset_after_flow_ends", True),
        force_slot_filling=fields.flag("force_slot_filling"),
        skip_if=rules.condition(fields, "skip_if"),
        max_revisits=None if revisits is None else int(revisits),
        resume_prompt=fields.reference("resume_prompt"),
        choices_from=_expression(choices) if choices else None,
        confirms=fields.flag("confirms") if "confirms" in fields else None,
    )


def _call(name: Scalar, fields: Fields, rules: Rules) -> steps.FlowStep:
    is_tool = name.text in rules.agents or "mcp_server" in fields or "exit_if" in fields
    return steps.Action(name.text, _tool(fields, rules)) if is_tool else steps.Call(name.text)


def _for_each(items: Scalar, fields: Fields, rules: Rules) -> steps.FlowStep:
    item = fields.reference("as")
    if item is None or not item.name.isidentifier() or not fields.items("steps"):
        hint = "write `as: item` with a name of letters, digits and `_`, and the steps of one round under `steps`"
        fields.report.error("schema", "`for_each` needs `as` and `steps`", items.span, hint)
        return steps.Broken("for_each")
    return steps.ForEach(_expression(items), item)


def _expression(given: Scalar) -> Expression:
    """With or without the braces of a template."""
    return Expression(given.text.strip().removeprefix("{{").removesuffix("}}").strip(), given.span)


def _tool(fields: Fields, rules: Rules) -> steps.Tool:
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
    return steps.Tool(fields.text("mcp_server"), inputs, tuple(outputs), exit_if)


def _report_kinds(fields: Fields, kinds: list[str]) -> None:
    if len(kinds) > 1:
        message = f"a step does one thing, but this has both `{kinds[0]}` and `{kinds[1]}`"
        fields.report.error("schema", message, fields.keys[kinds[1]].span, "start a new step with `- `")
    elif not kinds:
        guesses = (did_you_mean(key, STEP_KINDS) for key in fields.keys)
        hint = next(filter(None, guesses), "to branch without doing anything, add `noop: true`")
        message = "a step needs one of " + ", ".join(f"`{kind}`" for kind in STEP_KINDS)
        fields.report.error("schema", message, fields.span, hint)


class _Kind(Struct, frozen=True):
    """`read` gets the key's text if that must be `filled`, and else the key. Only this kind takes the `options`."""

    key: Key
    read: Callable[[Scalar, Fields, Rules], steps.FlowStep]
    options: dict[str, Key] = {}


STEP_KINDS = {
    "action": _Kind(Key(TEXT, "A response to send or an action to run.", filled=True), _action),
    "collect": _Kind(Key(TEXT, "A slot to ask for.", filled=True), _collect, _COLLECT_OPTIONS),
    "set_slots": _Kind(
        Key(ASSIGNMENTS, "Slots, or `user.` variables, and their new values; null clears."),
        lambda _, fields, rules: steps.SetSlots(rules.assignments(fields)),
    ),
    "call": _Kind(Key(TEXT, "A flow, tool or sub-agent to run before going on.", filled=True), _call, _CALL_OPTIONS),
    "link": _Kind(Key(TEXT, "A flow that takes over for good.", filled=True), lambda flow, *_: steps.Link(flow.text)),
    "for_each": _Kind(
        Key(TEXT, "A list, such as `slots.items`, to run `steps` for each item of.", filled=True),
        _for_each,
        _LOOP_OPTIONS,
    ),
    "noop": _Kind(Key(FLAG, "Do nothing but branch."), lambda *_: steps.Noop()),
}
_OPTION_KINDS = {option: name for name, kind in STEP_KINDS.items() for option in kind.options}

STEP.keys = {
    **{name: kind.key for name, kind in STEP_KINDS.items()},
    "id": Key(TEXT, "A name to jump to."),
    "next": Key(either(TEXT, ListOf(either(STEP, BRANCH))), "A step id, `END`, steps, or branches."),
    "description": Key(TEXT, "What the step is for; on `collect`, what the value should be."),
    "metadata": Key(MapOf(ANYTHING), "Your own notes."),
    **{name: key for kind in STEP_KINDS.values() for name, key in kind.options.items()},
}
