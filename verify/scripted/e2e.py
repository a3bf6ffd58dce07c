"""End-to-end cases in Rasa's format: reading one, and playing it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.frontends.common.settings import seconds
from flowc.compiler.model import Program, Span
from flowc.compiler.moments import timestamp
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar, child
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine import Rpc
from flowc.runtime.engine.state.events import Event, Stage
from flowc.runtime.engine.state.messages import Intervention, OutsideEvent, Trigger, Wake
from flowc.verify.scripted import format
from flowc.verify.scripted.assertions import read_assertions, read_expectations
from flowc.verify.scripted.canned import read_commands, read_outcomes
from flowc.verify.scripted.cases import Dialogue, FailedTurn, UserTurn
from flowc.verify.scripted.checks import Check, Occurs, judge
from flowc.verify.scripted.definitions import Definitions
from flowc.verify.scripted.implied import with_implied


class StrictReport(Report):
    """A key that a test misspells or leaves empty would check nothing, and so let the test pass."""

    def warning(self, code: str, message: str, span: Span, hint: str | None = None) -> None:
        tell = self.error if code in ("unknown-key", "empty-value") else super().warning
        tell(code, message.removesuffix(", and has no effect"), span, hint)


class _Step(Struct, frozen=True):
    turn: UserTurn
    checks: list[Check]
    ordered: bool

    def send(self, dialogue: Dialogue) -> list[Event]:
        """A turn may fail only with a fault that the step asserts."""
        try:
            return dialogue.send(self.turn).events
        except FailedTurn as failure:
            wanted = (each for check in self.checks if isinstance(check, Occurs) for each in check.wanted)
            if not any(each.is_met_by(failure.fault) for each in wanted):
                raise
            return [failure.fault]


class E2eCase(Struct, frozen=True):
    """`opening` checks come before the first user step, so they are about the start of the session."""

    name: str
    span: Span
    now: float | None
    opening: list[Check]
    steps: list[_Step]
    markers: Sequence[str] = ()

    def play(self, dialogue: Dialogue) -> None:
        if self.now is not None:
            dialogue.now = self.now
        for step in self.steps:
            dialogue.now += step.turn.wait
            events = with_implied(step.send(dialogue), dialogue.program)
            presets = step.turn.presets or {}
            if self.opening and step is self.steps[0]:
                before_message = list(takewhile(lambda event: event != Stage("matching"), events))
                judge(self.opening, before_message, dialogue, False, presets)
            judge(step.checks, events, dialogue, step.ordered, presets)


def read_case(case: Fields, defined: Definitions, stubs: dict[str, list[Outcome]], program: Program) -> E2eCase:
    report = case.report
    metadata = defined.metadata_of(case)
    nodes = [part for node in case.items("steps") for part in _parts(node, report)]
    uses_assertions = any(child(node, "assertions") for node in nodes)
    opening: list[Check] = []
    steps: list[_Step] = []
    for node in nodes:
        is_user = isinstance(node, Pairs) and not node.values.keys().isdisjoint(format.USER_STEP.keys)
        if (fields := read(node, format.USER_STEP if is_user else format.EXPECTATION, report)) is None:
            continue
        if is_user:
            turn = replace(_user_turn(fields, metadata | defined.metadata_of(fields)), stubs=stubs, wait=_wait(fields))
            if not steps:
                turn = replace(turn, presets=_declared(defined.presets(case), case, program) or None)
            ordered = fields.flag("assertion_order_enabled")
            steps.append(_Step(turn, read_assertions(fields, program), ordered))
        elif uses_assertions:
            message = "this step is not checked, because its case uses `assertions`"
            report.warning("ignored-step", message, node.span, "write it as an assertion")
        else:
            (steps[-1].checks if steps else opening).extend(read_expectations(fields, program))
    if not steps and not report.errors:
        report.error("schema", "a test case needs a `user` step", case.span)
    return E2eCase(case.text("test_case") or "", case.keys["test_case"].span, _start(case), opening, steps)


def _parts(node: Node, report: Report) -> list[Node]:
    """A `user` step may hold expectations that lack their own dash, and remarks under keys of the author's."""
    if not isinstance(node, Pairs) or "user" not in node.values:
        return [node]
    step, expectations = Pairs({}, node.keys, node.span), Pairs({}, node.keys, node.span)
    for name, value in node.values.items():
        if name in format.EXPECTATION.keys:
            expectations.values[name] = value
        elif (
            name in format.USER_STEP.keys or name in format.ASSERTION.keys or did_you_mean(name, format.USER_STEP.keys)
        ):
            step.values[name] = value
        else:
            report.warning(
                "ignored-key", f"`{name}` is not a key of a user step, and has no effect", node.keys[name].span
            )
    return [step, expectations] if expectations.values else [step]


def _user_turn(step: Fields, metadata: dict[str, Any]) -> UserTurn:
    if "user" not in step:
        return _event_turn(step, metadata)
    for key in (each for each in ("trigger_intent", "entities", "hand_back") if each in step):
        step.report.error(
            "schema", f"`{key}` comes in place of `user`", step.keys[key].span, "give it a step of its own"
        )
    node = step.nodes["user"]
    if not isinstance(node, Scalar):
        hint = "put quotes around a message that holds `: ` or starts with `{` or `[`"
        step.report.error("schema", "`user` must be text", node.span, hint)
    text, commands = step.text("user") or "", read_commands(step)
    request = step.child("rpc", format.RPC)
    rpc = Rpc(request.text("method") or "", request.value("params") or {}) if request else None
    return UserTurn(
        step.keys["user"].span,
        text if text or (commands is None and rpc is None and "image" not in step) else None,
        commands,
        rpc,
        step.value("image"),
        metadata=metadata or None,
        channel=step.text("channel"),
        actions=read_outcomes(step, "actions"),
    )


def _event_turn(step: Fields, metadata: dict[str, Any]) -> UserTurn:
    event: OutsideEvent = Wake()
    if intent := step.text("trigger_intent"):
        event = Trigger(intent, tuple((step.value("entities") or {}).items()))
    elif step.flag("hand_back"):
        event = Intervention([{"event": "resume"}])
    if (event == Wake() and "after" not in step) or any(each in step for each in ("commands", "rpc", "image")):
        step.report.error(
            "schema", "a user step needs `user`", step.span, "or `after`, `trigger_intent` or `hand_back`"
        )
    actions = read_outcomes(step, "actions")
    return UserTurn(step.span, metadata=metadata or None, channel=step.text("channel"), actions=actions, event=event)


def _declared(presets: dict[str, Any], case: Fields, program: Program) -> dict[str, Any]:
    """A dialog tree declares no slots."""
    if program.conventions.entry is not None:
        return presets
    unknown = [name for name in presets if name not in program.slots]
    for name in unknown:
        message = f"a fixture sets the unknown slot `{name}`"
        case.report.warning("unknown-slot", message, case.keys["fixtures"].span, did_you_mean(name, program.slots))
    return {name: value for name, value in presets.items() if name not in unknown}


def _wait(step: Fields) -> float:
    after = step.scalar("after")
    length = seconds(after.text) if after else 0.0
    if after and length is None:
        step.report.error("schema", "`after` is not a duration", after.span, "write `30s`, `10m`, `2h` or `7d`")
    return length or 0.0


def _start(case: Fields) -> float | None:
    now = case.text("now")
    try:
        return None if now is None else timestamp(now)
    except ValueError:
        hint = "write a time such as `2024-03-06T12:00Z`"
        case.report.error("schema", "`now` is not a time", case.nodes["now"].span, hint)
        return None
