"""Generates projects of any size, with the mix of steps that real ones have."""

from pathlib import Path
from random import Random
from typing import Any

import yaml

FLOWS_PER_FILE = 20

_VERBS = [
    "book",
    "cancel",
    "change",
    "check",
    "order",
    "renew",
    "report",
    "return",
    "track",
    "upgrade",
    "pause",
    "transfer",
]
_KINDS = [
    "annual",
    "business",
    "digital",
    "express",
    "family",
    "foreign",
    "monthly",
    "premium",
    "shared",
    "student",
    "urgent",
    "weekend",
]
_PLACES = [
    "airport",
    "branch",
    "campus",
    "city",
    "coast",
    "depot",
    "harbour",
    "island",
    "market",
    "office",
    "station",
    "village",
]
_THINGS = [
    "account",
    "card",
    "delivery",
    "flight",
    "invoice",
    "loan",
    "parcel",
    "policy",
    "room",
    "subscription",
    "ticket",
    "visit",
]

_ACTION = """
class ActionSave{n}(Action):
    def name(self):
        return "action_save_{n}"

    def run(self, dispatcher, tracker, domain):
        name, amount = tracker.get_slot("name_{n}"), tracker.get_slot("amount_{n}")
        if not name or amount is None:
            dispatcher.utter_message(text="Something is missing.")
            return []
        try:
            reply = requests.post(f"{{BACK_END}}/orders/{n}", json={{"name": name.strip(), "amount": amount}})
            reply.raise_for_status()
            lines = [f"{{each['title']}}: {{each['price']}}" for each in reply.json()["items"] if each.get("price")]
        except requests.RequestException as error:
            logger.error("Saving failed: %s", error)
            dispatcher.utter_message(text="Sorry, that did not work.")
            return [SlotSet("sure_{n}", False)]
        text = "Saved."
        if amount > 100:
            text += " It is a large order."
        dispatcher.utter_message(text="\\n".join([text, *lines]))
        return [SlotSet("sure_{n}", True), SlotSet("amount_{n}", round(amount, 2))]
"""
_ACTIONS_HEAD = """import logging
import os

import requests
from rasa_sdk import Action
from rasa_sdk.events import SlotSet

BACK_END = os.environ["BACK_END"]
logger = logging.getLogger(__name__)
"""


def many_flows(folder: Path, count: int, seed: int = 0) -> Path:
    """Flow `flow_N` asks for `name_N`, `amount_N` and `sure_N`. Some call, link or run a custom action."""
    random = Random(seed)
    topics = [f"{v} the {k} {p} {t}" for v in _VERBS for k in _KINDS for p in _PLACES for t in _THINGS]
    chosen = random.sample(topics, count)
    for first in range(0, count, FLOWS_PER_FILE):
        flows: dict[str, Any] = {}
        domain: dict[str, Any] = {"slots": {}, "responses": {}, "actions": []}
        for number in range(first, min(first + FLOWS_PER_FILE, count)):
            flows[f"flow_{number}"] = _flow(number, chosen[number], domain, random)
        _write(folder / "data" / f"flows_{first}.yml", {"flows": flows})
        _write(folder / "domain" / f"domain_{first}.yml", {key: held for key, held in domain.items() if held})
    return folder


def with_tests(folder: Path, count: int) -> Path:
    """Gives a project from `many_flows` one test case for each flow."""
    for first in range(0, count, FLOWS_PER_FILE):
        cases = [
            _case(f"flow_{n}", [f"start flow flow_{n}", f"set slot name_{n} Bo"], f"utter_ask_amount_{n}")
            for n in range(first, min(first + FLOWS_PER_FILE, count))
        ]
        _write(folder / "tests" / f"tests_{first}.yml", {"test_cases": cases})
    return folder


def with_python(folder: Path, count: int) -> Path:
    """Gives a project from `many_flows` the code of its actions, to be read and not run."""
    actions = (_ACTION.format(n=number) for number in _saving(count))
    (folder / "actions.py").write_text("\n".join([_ACTIONS_HEAD, *actions]), encoding="utf-8")
    return folder


def with_invariants(folder: Path, count: int) -> Path:
    """Gives a project from `many_flows` an invariant for each of its actions. They all hold."""
    rules = {
        f"positive_{n}": {"before": f"action_save_{n}", "require": f"slots.amount_{n} > 0"} for n in _saving(count)
    }
    _write(folder / "flowc.yml", {"invariants": rules})
    return folder


def _saving(count: int) -> range:
    """The flows that run a custom action."""
    return range(1, count, 5)


def long_flow(folder: Path, steps: int) -> Path:
    """The flow `long` asks for `value_0`, `value_2` ..., and branches after each."""
    listed: list[dict[str, Any]] = []
    slots, responses = {}, {"utter_noted": [{"text": "Noted."}]}
    for number in range(0, steps, 2):
        slot, after = f"value_{number}", f"step_{number + 2}" if number + 2 < steps else "END"
        slots[slot] = {"type": "float"}
        responses[f"utter_ask_{slot}"] = [{"text": f"What is value {number}?"}]
        noted = [{"action": "utter_noted", "next": after}]
        branches = [{"if": f"slots.{slot} > {number}", "then": noted}, {"else": after}]
        listed.append({"id": f"step_{number}", "collect": slot, "next": branches})
    _write(folder / "data" / "flows.yml", {"flows": {"long": {"description": "Fill in a long form.", "steps": listed}}})
    _write(folder / "domain.yml", {"slots": slots, "responses": responses})
    answers = [f"set slot {slot} 1" for slot in slots]
    _write(folder / "tests" / "long.yml", {"test_cases": [_case("long", ["start flow long", *answers], "utter_noted")]})
    return folder


def _flow(number: int, topic: str, domain: dict[str, Any], random: Random) -> dict[str, Any]:
    name, amount, sure = f"name_{number}", f"amount_{number}", f"sure_{number}"
    domain["slots"] |= {name: {"type": "text"}, amount: {"type": "float"}, sure: {"type": "bool"}}
    texts = {
        f"utter_ask_{name}": f"Who wants to {topic}?",
        f"utter_ask_{amount}": f"How many, {{{name}}}?",
        f"utter_ask_{sure}": f"{{{amount}}} is a lot. Are you sure?",
        f"utter_too_few_{number}": "It must be more than zero.",
        f"utter_done_{number}": f"Done, {{{name}}}.",
    }
    domain["responses"] |= {key: [{"text": text}] for key, text in texts.items()}
    confirm = {"collect": sure, "next": [{"if": f"slots.{sure}", "then": "done"}, {"else": "END"}]}
    steps: list[dict[str, Any]] = [
        {"collect": name},
        {
            "collect": amount,
            "rejections": [{"if": f"slots.{amount} <= 0", "utter": f"utter_too_few_{number}"}],
            "next": [{"if": f"slots.{amount} > {random.randrange(10, 5000)}", "then": [confirm]}, {"else": "done"}],
        },
        {"id": "done", "action": f"utter_done_{number}"},
    ]
    if number % 5 == 1:
        domain["actions"].append(f"action_save_{number}")
        steps.append({"action": f"action_save_{number}"})
    elif number % 10 in (3, 8):
        steps.append({"call" if number % 10 == 3 else "link": f"flow_{number - 1}"})
    return {"name": topic, "description": f"The user wants to {topic}.", "steps": steps}


def _case(name: str, commands: list[str], reply: str) -> dict[str, Any]:
    """One turn for each command. The reply is expected after the second."""
    steps: list[dict[str, Any]] = [{"user": command, "commands": [command]} for command in commands]
    return {"test_case": name, "steps": [*steps[:2], {"utter": reply}, *steps[2:]]}


def _write(path: Path, content: dict[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
