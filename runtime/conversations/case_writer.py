"""Writes a conversation as an end-to-end case that `flowc test` runs as it is."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import msgspec
import yaml
from msgspec import Struct

from flowc.compiler.model import Program, Span
from flowc.compiler.yaml.nodes import Scalar
from flowc.grammar.commands import CannotHandle, Command, SetSlot, StartFlow, print_command
from flowc.runtime.engine import Message, Rpc
from flowc.runtime.engine.core.requests import ActionResult
from flowc.runtime.engine.state import events as e
from flowc.runtime.engine.state.messages import Intervention, OutsideEvent, Trigger

# What a call of a custom action gave: its reply, or why it failed.
Outcome: TypeAlias = ActionResult | str


class PlayedTurn(Struct, frozen=True):
    """`wait` is the seconds before it. `actions` has each call in order; one that is left out runs for real."""

    events: Sequence[e.Event]
    text: str | None = None
    commands: Sequence[Command | str] | None = None
    actions: Sequence[tuple[str, Outcome]] = ()
    wait: float = 0.0
    metadata: dict[str, Any] | None = None
    rpc: Rpc | None = None
    channel: str | None = None
    image: dict[str, Any] | None = None
    event: OutsideEvent | None = None


class PlayedCase(Struct, frozen=True):
    """`presets` are slots set before the first turn, and `now` is the clock then, as ISO text.

    With `forbidden_fault`, the case is a counterexample: all it asserts is that no turn has a fault of
    that code, so it fails until the project is mended. With `forbidden_reply`, all it asserts is that
    the last turn does not send that response.
    """

    name: str
    turns: Sequence[PlayedTurn]
    presets: Mapping[str, Any] = {}
    now: str | None = None
    forbidden_fault: str | None = None
    forbidden_reply: str | None = None


def write_cases(program: Program, cases: Iterable[PlayedCase]) -> str:
    """The text of a test file."""
    fixtures = []
    written: list[dict[str, Any]] = []
    for case in cases:
        entry: dict[str, Any] = {"test_case": case.name}
        if case.presets:
            fixture = f"start_{len(written) + 1}"
            fixtures.append({fixture: [{name: value} for name, value in case.presets.items()]})
            entry["fixtures"] = [fixture]
        if case.now:
            entry["now"] = case.now
        steps = [_step(program, turn, _assertions(program, case, index)) for index, turn in enumerate(case.turns)]
        written.append(entry | {"steps": steps})
    return dump_yaml(({"fixtures": fixtures} if fixtures else {}) | {"test_cases": written})


def command_data(program: Program, command: Command | str, with_source: bool = True) -> Any:
    """A command's text form, or a map where the text would lose something, such as the type of a value."""
    if isinstance(command, SetSlot) and with_source and command.source in ("payload", "button", "nlu"):
        return {"set_slot": command.name, "value": command.value, "source": command.source}
    if isinstance(command, SetSlot) and not isinstance(command.value, str | None):
        slot = program.slots.get(command.name)
        if slot is None or slot.type not in ("float", "money", "bool", "categorical"):
            return {"set_slot": command.name, "value": command.value}
    if isinstance(command, StartFlow) and command.ignore_guard:
        return {"trigger": command.flow}
    if isinstance(command, CannotHandle) and command != CannotHandle():
        return {"cannot_handle": command.reason}
    return command if isinstance(command, str) else print_command(command)


def outcome_data(outcome: Outcome) -> dict[str, Any]:
    if isinstance(outcome, str):
        return {"error": outcome}
    parts = {"events": outcome.events, "responses": outcome.responses}
    return {key: msgspec.to_builtins(items) for key, items in parts.items() if items}


def event_in_words(event: OutsideEvent) -> str:
    if isinstance(event, Trigger):
        return f"the intent {event.intent} is triggered" + "".join(
            f", {name}={value!r}" for name, value in event.entities
        )
    return "an agent hands back" if isinstance(event, Intervention) else "time passes"


def dump_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def _step(program: Program, turn: PlayedTurn, assertions: list[dict[str, Any]]) -> dict[str, Any]:
    commands = None if turn.commands is None else [command_data(program, each) for each in turn.commands]
    actions: dict[str, list[dict[str, Any]]] = {}
    for name, outcome in turn.actions:
        actions.setdefault(name, []).append(outcome_data(outcome))
    optional = {
        "after": f"{turn.wait:.3f}".rstrip("0").rstrip(".") + "s" if turn.wait > 0 else None,
        "commands": commands,
        "rpc": turn.rpc and msgspec.to_builtins(turn.rpc),
        "image": turn.image,
        "metadata": turn.metadata or None,
        "channel": turn.channel,
        "actions": actions or None,
        "assertions": assertions or None,
    }
    return _sent(turn) | {key: value for key, value in optional.items() if value is not None}


def _sent(turn: PlayedTurn) -> dict[str, Any]:
    if isinstance(event := turn.event, Trigger):
        return {"trigger_intent": event.intent} | ({"entities": dict(event.entities)} if event.entities else {})
    return {"hand_back": True} if isinstance(event, Intervention) else {"user": turn.text or ""}


def _assertions(program: Program, case: PlayedCase, index: int) -> list[dict[str, Any]]:
    if case.forbidden_fault:
        return [{"no_fault": case.forbidden_fault}]
    if case.forbidden_reply:
        return [{"bot_did_not_utter": {"utter_name": case.forbidden_reply}}] if index == len(case.turns) - 1 else []
    return _observed(program, case.turns[index].events)


def _observed(program: Program, events: Sequence[e.Event]) -> list[dict[str, Any]]:
    """What the turn did, exactly enough that another path through the flows would not pass."""
    found: list[dict[str, Any]] = []
    values: dict[str, Any] = {}
    for event in events:
        match event:
            case e.FlowStarted() if not program.flows[event.flow].pattern:
                found.append({"flow_started": event.flow})
            case e.FlowCompleted() | e.FlowCancelled() if not program.flows[event.flow].pattern:
                kind = "flow_completed" if isinstance(event, e.FlowCompleted) else "flow_cancelled"
                found.append({kind: {"flow_id": event.flow}})
            case e.ActionRan() if event.name in program.actions:
                found.append({"action_executed": event.name})
            case e.SlotSet() if event.value is not None or event.name not in values:
                values[event.name] = event.value
            case e.UserVariableSet():
                found.append({"user_variable_was_set": [{"name": event.name, "value": event.value}]})
            case e.Fault() if event.code != "invariant":
                found.append({"fault": event.code})
    if values:
        found.append({"slot_was_set": [{"name": name, "value": value} for name, value in values.items()]})
    return [*found, {"bot_replied": [_reply(event.message) for event in events if isinstance(event, e.BotSaid)]}]


def _reply(message: Message) -> Any:
    """By name where there is one, so that rewording a response breaks no test."""
    return message.name or ({} if message.text is None else {"text": message.text})


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # PyYAML quotes by YAML 1.1, under which `1e3` and `089` are text. Files are read by 1.2.
        plain = Scalar(data, Span("")).value() == data
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if plain else '"')

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        flat = len(data) > 1 and not any(isinstance(each, dict | list) for each in data.values())
        return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=flat and "user" not in data)


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(dict, _Dumper.represent_dict)
