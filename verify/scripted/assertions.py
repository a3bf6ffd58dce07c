"""Turns each kind of assertion, and each step-style expectation, into a check."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.model import Program, Span, State
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar, child
from flowc.grammar.regexps import RegexpError, compile_regexp
from flowc.runtime.engine.state import events as e
from flowc.verify.scripted import format
from flowc.verify.scripted.cases import Judged, Mismatch
from flowc.verify.scripted.checks import Absent, Check, Occurs, Replies, Test, Wanted
from flowc.verify.scripted.wording import describe_buttons, shown

MAX_REGEX_SECONDS = 2

_ANY_VALUE = object()


def read_assertions(step: Fields, program: Program) -> list[Check]:
    found = step.children("assertions", format.ASSERTION)
    return [_assertion(fields, kind, program) for fields in found for kind in fields.nodes]


def read_expectations(step: Fields, program: Program) -> Iterator[Check]:
    for kind, node in step.nodes.items():
        span, text = step.keys[kind].span, step.text(kind) or ""
        match kind:
            case "utter":
                yield Occurs(span, [_utterance(node, step.report)])
            case "bot":
                yield Occurs(span, [Wanted(e.BotSaid, _text_test(text), f"message {shown(text.rstrip())}")])
            case "action":
                yield Occurs(span, [_action(text)])
            case _:
                slots = [pair for item in step.items(kind) for pair in _step_slots(item, step)]
                yield _slot_check(step, kind, slots, program)


def _assertion(fields: Fields, kind: str, program: Program) -> Check:
    span, text = fields.keys[kind].span, fields.text(kind) or ""
    match kind:
        case "flow_started":
            return Occurs(span, _flows_started(fields))
        case "flow_completed" | "flow_cancelled":
            return Occurs(span, list(_flow_ended(fields, kind, program)))
        case "pattern_clarification_contains":
            return Occurs(span, [_clarification(fields, kind, program)])
        case "slot_was_set" | "slot_was_not_set":
            return _slot_check(fields, kind, _variables(fields, kind), program)
        case "user_variable_was_set":
            return Occurs(
                span, [_stored(e.UserVariableSet, "user variable", *each) for each in _variables(fields, kind)]
            )
        case "action_executed":
            return Occurs(span, [_action(text)])
        case "bot_uttered":
            return Occurs(span, [_utterance(fields.nodes[kind], fields.report)])
        case "bot_did_not_utter":
            if isinstance(name := child(fields.nodes[kind], "utter_name"), Scalar):
                _require_declared("response", name.text, program.responses, name.span, fields.report)
            return Absent(span, [_utterance(fields.nodes[kind], fields.report)])
        case "bot_replied":
            return Replies(span, [_utterance(node, fields.report) for node in fields.items(kind)])
        case "no_fault" if text == "silent-turn":
            return Replies(span, None)
        case "fault" | "no_fault":
            return (Occurs if kind == "fault" else Absent)(span, [_fault(text)])
        case _:
            return _judged(span, kind, fields)


def _judged(span: Span, kind: str, fields: Fields) -> Judged:
    if (given := fields.child(kind, format.JUDGED)) is None:
        return Judged(span, kind, 1.0)
    threshold = given.number("threshold") or 0.0
    if not 0 <= threshold <= 1:
        fields.report.error("schema", "`threshold` must be from 0 to 1", given.nodes["threshold"].span)
    source = given.text("utter_source")
    return Judged(span, kind, threshold, given.text("utter_name"), source, given.text("ground_truth"))


def _action(name: str) -> Wanted:
    return Wanted(e.ActionRan, lambda event: event.name == name, f"action {name} ran")


def _fault(code: str) -> Wanted:
    if code == "repeated-action":
        return Wanted(e.ActionRan, lambda event: event.repeated, "a finished action ran again")
    return Wanted(
        e.Fault, lambda event: code in (event.code, "true"), "a fault" if code == "true" else f"fault [{code}]"
    )


def _flow_choice(fields: Fields, kind: str) -> tuple[bool, tuple[str, ...]]:
    """Whether one flow is enough, and the flows."""
    choice = fields.child(kind, format.FLOW_CHOICE)
    return (choice.text("operator") == "any", choice.texts("flow_ids")) if choice else (True, ())


def _flows_started(fields: Fields) -> list[Wanted]:
    def one_of(*flows: str) -> Wanted:
        return Wanted(e.FlowStarted, lambda event: event.flow in flows, f"flow {' or '.join(flows)} started")

    if flow := fields.text("flow_started"):
        return [one_of(flow)]
    one_is_enough, flows = _flow_choice(fields, "flow_started")
    return [one_of(*flows)] if one_is_enough or not flows else list(map(one_of, flows))


def _flow_ended(fields: Fields, kind: str, program: Program) -> Iterator[Wanted]:
    flow, step = fields.text(kind), None
    if flow is None and (details := fields.child(kind, format.FLOW_END)):
        flow, step = details.text("flow_id"), details.text("flow_step_id")

    def test(event: e.FlowCompleted | e.FlowCancelled) -> bool:
        if event.flow != flow or step in (None, event.state):
            return event.flow == flow
        state = program.flows[event.flow].states.get(event.state)
        return state is not None and _is_called(state, event.flow, step or "")

    words = f"flow {flow} {kind.removeprefix('flow_')}" + (f" at {step}" if step else "")
    yield Wanted(e.FlowCompleted if kind == "flow_completed" else e.FlowCancelled, test, words)


def _is_called(state: State, flow: str, step_id: str) -> bool:
    """By its own id, or by the one that Rasa makes up, such as `pay_2_collect_amount`, whatever its number."""
    kind, _, subject = state.label.partition(" ")
    ending = subject if kind == "action" else kind if kind in ("set_slots", "noop") else f"{kind}_{subject}"
    made_up = re.fullmatch(rf"({re.escape(flow)}_)?\d+_{re.escape(ending)}", step_id)
    return step_id == state.name or made_up is not None


def _clarification(fields: Fields, kind: str, program: Program) -> Wanted:
    if isinstance(fields.nodes[kind], Pairs):
        one_is_enough, flows = _flow_choice(fields, kind)
        enough = any if one_is_enough else all
        words = f"clarification with {'any' if one_is_enough else 'all'} of {', '.join(flows)}"
        return Wanted(e.Clarified, lambda event: enough(flow in event.flows for flow in flows), words)
    names = fields.texts(kind)

    def offers_just_these(event: e.Clarified) -> bool:
        offered = {flow if flow in names else program.flows[flow].display_name() for flow in event.flows}
        return offered == set(names)

    return Wanted(e.Clarified, offers_just_these, f"clarification between {', '.join(names)}")


def _variables(fields: Fields, kind: str) -> list[tuple[str, Any]]:
    found = fields.children(kind, format.VARIABLE)
    return [(each.text("name") or "", each.value("value") if "value" in each else _ANY_VALUE) for each in found]


def _step_slots(item: Node, step: Fields) -> list[tuple[str, Any]]:
    if isinstance(item, Scalar):
        return [(item.text, _ANY_VALUE)]
    if isinstance(item, Pairs):
        return list(item.value().items())
    step.report.error("schema", "a slot is written as `name` or `name: value`", item.span)
    return []


def _require_declared(noun: str, name: str, known: Collection[str], span: Span, report: Report) -> None:
    """What is asserted not to happen to a misspelt name never does."""
    if name not in known:
        message = f"there is no {noun} `{name}`, so this assertion cannot fail"
        report.error(f"undeclared-{noun}", message, span, did_you_mean(name, known) or "remove it")


def _slot_check(fields: Fields, kind: str, slots: list[tuple[str, Any]], program: Program) -> Check:
    span = fields.keys[kind].span
    if kind == "slot_was_set":
        return Occurs(span, [_stored(e.SlotSet, "slot", *each) for each in slots])
    for name, _ in slots if program.conventions.entry is None else ():  # A dialog tree declares no slots.
        _require_declared("slot", name, program.slots, span, fields.report)
    unwanted = [_stored(e.SlotSet, "slot", name, value) for name, value in slots if value is not _ANY_VALUE]
    return Absent(span, unwanted, [name for name, value in slots if value is _ANY_VALUE])


def _stored(kind: type, noun: str, name: str, value: Any) -> Wanted:
    if value is _ANY_VALUE:
        return Wanted(kind, lambda event: event.name == name, f"{noun} {name} set")
    return Wanted(
        kind, lambda event: (event.name, event.value) == (name, value), f"{noun} {name} set to {shown(value)}"
    )


def _utterance(node: Node, report: Report) -> Wanted:
    """A response's name, or a map of things that one message must all have."""
    fields = None if isinstance(node, Scalar) else read(node, format.UTTERANCE, report)
    name = node.text if isinstance(node, Scalar) else fields.text("utter_name") if fields else None
    tests: dict[str, Test] = {}
    if name is not None:
        tests[name] = lambda event: event.message.name == name
    if fields and (text := fields.text("text")) is not None:
        tests[shown(text)] = _text_test(text)
    if fields and (pattern := fields.scalar("text_matches")):
        tests[f"matching /{pattern.text}/"] = _pattern_test(pattern, report)
    if fields and "buttons" in fields:
        buttons = [{key: each.text(key) for key in each.nodes} for each in fields.children("buttons", format.BUTTON)]
        tests[f"with buttons {describe_buttons(buttons) or 'none'}"] = _buttons_test(buttons)
    return Wanted(e.BotSaid, lambda event: all(test(event) for test in tests.values()), " ".join(["message", *tests]))


def _text_test(text: str) -> Test:
    return lambda event: event.message.text is not None and event.message.text.rstrip("\n") == text.rstrip("\n")


def _buttons_test(wanted: list[dict[str, str | None]]) -> Test:
    def same(button: dict[str, Any], expected: dict[str, str | None]) -> bool:
        return all(str(button.get(key)) == value for key, value in expected.items())

    return lambda event: len(event.message.buttons) == len(wanted) and all(map(same, event.message.buttons, wanted))


def _pattern_test(pattern: Scalar, report: Report) -> Test:
    try:
        search: Callable[..., object] = compile_regexp(pattern.text).search
    except RegexpError as error:
        report.error("schema", f"this is not a regular expression: {error}", pattern.span)
        return lambda event: False

    def test(event: e.BotSaid) -> bool:
        try:
            return event.message.text is not None and search(event.message.text, timeout=MAX_REGEX_SECONDS) is not None
        except TimeoutError:
            raise Mismatch(pattern.span, f"a search of under {MAX_REGEX_SECONDS} seconds", "it took longer") from None

    return test
