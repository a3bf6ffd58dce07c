"""The keys of a step, and the reading of what it does."""

from collections.abc import Collection

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.frontends.common.rules import ASSIGNMENTS, REJECTION, Rules
from flowc.compiler.model import (
    Action,
    Broken,
    Call,
    Collect,
    Expression,
    ForEach,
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

STEP_KINDS = {
    "action": Key(TEXT, "A response to send or an action to run.", filled=True),
    "collect": Key(TEXT, "A slot to ask for.", filled=True),
    "set_slots": Key(ASSIGNMENTS, "Slots, or `user.` variables, and their new values; null clears."),
    "call": Key(TEXT, "A flow, tool or sub-agent to run before going on.", filled=True),
    "link": Key(TEXT, "A flow that takes over for good.", filled=True),
    "for_each": Key(TEXT, "A list, such as `slots.items`, to run `steps` for each item of.", filled=True),
    "noop": Key(FLAG, "Do nothing but branch."),
}
STEP_OPTIONS = {
    "collect": {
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
    },
    "for_each": {
        "as": Key(TEXT, "The slot that holds the item."),
        "steps": Key(ListOf(STEP), "One round. `NEXT` goes on to the next."),
    },
    "call": {
        "mcp_server": Key(TEXT, "The server that has the tool."),
        "mapping": Key(TOOL_MAPPING, "How slots go to and come from the tool."),
        "exit_if": Key(TEXTS, "When a sub-agent hands back."),
    },
}
STEP.keys = {
    **STEP_KINDS,
    "id": Key(TEXT, "A name to jump to."),
    "next": Key(either(TEXT, ListOf(either(STEP, BRANCH))), "A step id, `END`, steps, or branches."),
    "description": Key(TEXT, "What the step is for; on `collect`, what the value should be."),
    "metadata": Key(MapOf(ANYTHING), "Your own notes."),
    **{name: key for options in STEP_OPTIONS.values() for name, key in options.items()},
}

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
    if kind == "for_each":
        return _loop(fields)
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
            choices_from=_expression(fields, "choices_from"),
            confirms=fields.flag("confirms") if "confirms" in fields else None,
        )
    if kind == "link":
        return Link(name)
    is_tool = name in agents or "mcp_server" in fields or "exit_if" in fields
    return Action(name, _tool(fields, rules)) if is_tool else Call(name)


def _expression(fields: Fields, key: str) -> Expression | None:
    """With or without the braces of a template."""
    given = fields.reference(key)
    if given is None:
        return None
    return Expression(given.name.strip().removeprefix("{{").removesuffix("}}").strip(), given.span)


def _loop(fields: Fields) -> tuple[Step, str, Span]:
    items, item = _expression(fields, "for_each"), fields.reference("as")
    assert items is not None
    if item is None or not item.name.isidentifier() or not fields.items("steps"):
        hint = "write `as: item` with a name of letters, digits and `_`, and the steps of one round under `steps`"
        fields.report.error("schema", "`for_each` needs `as` and `steps`", items.span, hint)
        return Broken("for_each"), "broken", fields.span
    return ForEach(items, item), f"for_each:{item.name}", items.span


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
