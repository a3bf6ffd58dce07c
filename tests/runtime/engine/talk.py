"""Talks to the engine directly, saving and restoring the snapshot after every turn."""

import re
import textwrap
from random import Random

import msgspec
import yaml

from flowc.grammar.commands import parse_command
from flowc.runtime.conversations.driver import drive
from flowc.runtime.engine import Engine, Input, Snapshot, take_turn
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, RequestError
from tests.support import compiled


def project(flows, domain="", **settings):
    """Compiles flows, declaring what they mention and `domain` leaves out. A response's text is its name."""
    flows = yaml.safe_load(textwrap.dedent(flows))
    domain = yaml.safe_load(textwrap.dedent(domain)) or {}
    text = yaml.safe_dump(flows, width=1000) + yaml.safe_dump(domain, width=1000)
    built_in = compiled("flows: {f: {description: d, steps: [{action: utter_ask_rephrase}]}}")
    collected = re.findall(r"collect: (\w+)", text)
    slots = [*collected, *re.findall(r"slots\.(\w+)", text)]
    responses = [*re.findall(r"utter_\w+", text), *(f"utter_ask_{slot}" for slot in collected)]
    actions = [name for name in re.findall(r"action: (action_\w+)", text) if not built_in.action_kind(name)]
    domain["slots"] = {name: {"type": "any"} for name in slots if name not in built_in.slots} | domain.get("slots", {})
    described = {
        name: each for each in domain.get("actions", ()) for name in ([each] if isinstance(each, str) else each)
    }
    names = sorted({*actions, *described})
    # A test's look-ups are known by their names.
    domain["actions"] = [
        described.get(name, {name: {"effect": False}} if "look_up" in name else name) for name in names
    ]
    domain["responses"] = {
        name: [{"text": name}]
        for name in responses
        if name not in built_in.responses and name.replace("utter_", "action_") not in names
    } | domain.get("responses", {})
    full = {
        name: {"description": name} | (flow if isinstance(flow, dict) else {"steps": flow})
        for name, flow in flows.items()
    }
    return compiled(yaml.safe_dump({"flows": full, **domain}, sort_keys=False), **settings)


def sets(**slots):
    return ActionResult([{"event": "slot", "name": name, "value": value} for name, value in slots.items()])


def fails(call):
    raise RequestError("it broke")


class Talk:
    def __init__(self, flows, domain="", actions=None, seed=0, **settings):
        self.program = project(flows, domain, **settings) if isinstance(flows, str) else flows
        self.engine = Engine(self.program, random=Random(seed), check_invariants=True)
        self.actions = actions or {}
        self.snapshot = Snapshot()
        self.calls = []
        self.now = 0.0

    def __call__(self, *commands, **request):
        """The names of the replies, less `utter_`. A lone text that starts with `/` is a payload."""
        if len(commands) == 1 and isinstance(commands[0], str) and commands[0].startswith("/"):
            request["text"] = commands[0]
        elif "text" not in request:
            request["commands"] = [parse_command(each) if isinstance(each, str) else each for each in commands]
        before = msgspec.json.encode(self.snapshot)
        self.result = drive(take_turn(self.engine, self.snapshot, Input("ann", self.now, **request)), self.answer)
        assert msgspec.json.encode(self.snapshot) == before
        self.snapshot = msgspec.json.decode(msgspec.json.encode(self.result.snapshot), type=Snapshot)
        return [(each.name or each.text).removeprefix("utter_") for each in self.result.messages]

    def answer(self, request):
        if not isinstance(request, ActionCall):
            return []
        self.calls.append(request.name)
        action = self.actions.get(request.name, ActionResult())
        return action(request) if callable(action) else action

    @property
    def slots(self):
        return self.snapshot.slots

    @property
    def stack(self):
        return [run.flow for run in self.snapshot.stack]

    @property
    def texts(self):
        return [message.text for message in self.result.messages]

    @property
    def faults(self):
        return [fault.code for fault in self.result.faults]

    def events(self, kind):
        return [event for event in self.result.events if isinstance(event, kind)]
