"""What authors rightly write, and what only looks like it."""

import pytest
import yaml

from flowc.compiler import check_project
from tests.support import EXAMPLES, checked

DOMAIN = """
intents: [order]
actions: [action_look_up, action_poll: {sets: [ready]}, action_log: {sets: []}]
slots:
  n: {type: float}
  m: {type: float}
  stars: {type: float, min_value: 1, max_value: 5}
  ok: {type: bool}
  ready: {type: bool, mappings: [{type: controlled}]}
  name: {type: text}
  count: {type: text, mappings: [{type: controlled}]}
  answer: {type: categorical, values: [yes, no]}
responses:
  utter_a: [{text: A.}]
  utter_b: [{text: B.}]
  utter_name: [{text: "Hi {name}."}]
  utter_maybe: [{text: "Hi {{ name or 'you' }}.", metadata: {template: jinja}}]
  utter_from_action: [{text: "It costs {price}."}]
"""
QUESTIONS = {f"utter_ask_{slot}": [{"text": "?"}] for slot in ("n", "m", "stars", "ok", "name", "answer")}


def codes(steps, **others):
    flows = {"main": {"description": "Main.", "steps": yaml.load(steps, yaml.BaseLoader)}}
    flows |= {name: {"description": "Other.", **yaml.safe_load(text)} for name, text in others.items()}
    text = yaml.dump({"flows": flows, "responses": QUESTIONS}, width=200).replace("'null'", "null")
    return [each.code for each in checked({"domain.yml": DOMAIN, "flows.yml": text}).diagnostics]


def branches(*conditions, otherwise=False):
    listed = [f"{{if: '{condition}', then: END}}" for condition in conditions] + ["{else: END}"] * otherwise
    return f"next: [{', '.join(listed)}]"


@pytest.mark.parametrize(
    "steps",
    [
        f"[{{collect: ok, {branches('slots.ok', 'not slots.ok')}}}]",
        f"[{{collect: ok, {branches('slots.ok is true', 'slots.ok is false', otherwise=True)}}}]",
        f"[{{collect: n, {branches('slots.n < 18', '18 <= slots.n')}}}]",
        f"[{{collect: stars, {branches('slots.stars >= 3', 'slots.stars >= 1')}}}]",
        f"[{{collect: n, rejections: [{{if: slots.n < 0, utter: utter_a}}], {branches('slots.n >= 0')}}}]",
        f"[{{collect: n}}, {{collect: m, {branches('slots.n < slots.m', 'slots.m <= slots.n')}}}]",
        "[{collect: answer, " + branches('slots.answer = "YES"', '{"no"} contains slots.answer') + "}]",
        "[{collect: name, " + branches('slots.name matches "^a"', 'not slots.name matches "^a"') + "}]",
        "[{collect: name, " + branches('slots.name > "2030-01-01"', otherwise=True) + "}]",
        f"[{{collect: n, {branches('(slots.n > 1 and slots.n < 5) or slots.n = 9', otherwise=True)}}}]",
        f"[{{collect: n, {branches('slots.n = 9 or slots.n > 1 and slots.n < 5', otherwise=True)}}}]",
        f"[{{collect: ok}}, {{collect: name, {branches('slots.name and slots.ok', otherwise=True)}}}]",
        # An action may put a number in a text slot, or empty one that was filled.
        f"[{{action: action_look_up, {branches('slots.count > 3', otherwise=True)}}}]",
        f"[{{collect: name}}, {{action: action_look_up, {branches('slots.name is null', otherwise=True)}}}]",
        f"[{{collect: name, skip_if: slots.ready, {branches('slots.name is null', otherwise=True)}}}]",
        "[{action: action_look_up}, {action: utter_name}, {collect: name}]",
        "[{action: utter_maybe}, {collect: name}]",
        # A value that was volunteered.
        "[{noop: true, next: [{if: slots.name, then: [{action: utter_name, next: END}]}, {else: [{collect: name}]}]}]",
        # Loops that wait.
        "[{id: a, collect: n, next: [{if: slots.n > 1, then: [{set_slots: [{n: null}], next: a}]}, {else: END}]}]",
        "[{id: a, collect: n, ask_before_filling: true, next: [{if: slots.n > 1, then: a}, {else: END}]}]",
        "[{id: a, collect: n}, {action: action_look_up, next: [{if: slots.n is null, then: a}, {else: END}]}]",
        "[{id: a, noop: true, next: [{if: slots.n is null, then: [{collect: n, next: a}]}, {else: END}]}]",
        "[{id: a, action: utter_a}, {action: action_listen, next: a}]",
        "[{collect: n}, {link: main}]",
        # Loops that end by themselves.
        "[{id: a, action: action_poll, next: [{if: slots.ready, then: END}, {else: a}]}]",
        "[{collect: n}, {id: a, set_slots: [{n: '{{ slots.n - 1 }}'}],"
        " next: [{if: slots.n > 0, then: a}, {else: END}]}]",
        # Back to the top, to ask again for only what was cleared.
        "[{id: a, collect: name}, {collect: n}, {collect: ok, ask_before_filling: true,"
        " next: [{if: slots.ok, then: END}, {else: [{set_slots: [{n: null}], next: a}]}]}]",
        "[{id: a, collect: name}, {collect: n, next: [{if: slots.n < 9, then: END},"
        " {else: [{set_slots: [{n: null}], next: a}]}]}]",
        # An optional question, and a nested list that goes on after its step.
        "[{collect: ok, next: [{if: slots.ok, then: a}, {else: b}]}, {id: a, collect: n}, {id: b, action: utter_b}]",
        "[{collect: ok, next: [{if: slots.ok, then: [{action: utter_a}]}, {else: b}]}, {id: b, action: utter_b}]",
    ],
)
def test_no_finding(steps):
    assert codes(steps) == []


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (f"[{{action: action_poll, {branches('slots.ready = true', 'slots.ready = false')}}}]", ["no-else"]),
        (f"[{{collect: stars, {branches('slots.stars > 5', otherwise=True)}}}]", ["dead-branch"]),
        (f"[{{collect: answer, {branches('slots.answer', otherwise=True)}}}]", ["type-mismatch"]),
        (f"[{{collect: answer, {branches('slots.answer = true', otherwise=True)}}}]", ["type-mismatch"]),
        ("[{action: action_log}, {action: utter_name}, {collect: name}]", ["unset-slot"]),
        ("[{collect: name}, {set_slots: [{name: null}]}, {action: utter_name}]", ["unset-slot"]),
        ("[{action: utter_from_action}]", ["unknown-placeholder"]),
        ("[{id: a, action: action_look_up, next: a}]", ["loop-without-input"]),
        ("[{id: a, action: action_log, next: [{if: slots.ready, then: END}, {else: a}]}]", ["loop-without-input"]),
        (
            "[{id: a, collect: ok, next: [{if: slots.ok, then: END}, {else: a}]}]",
            ["loop-without-input", "collect-still-filled"],
        ),
        # The wrong slot is cleared, or the right one on only one of the ways back.
        (
            "[{id: a, collect: n, next: [{if: slots.n > 1, then: [{set_slots: [{m: null}], next: a}]}, {else: END}]}]",
            ["loop-without-input", "collect-still-filled"],
        ),
        (
            "[{id: a, collect: n, next: [{if: slots.n > 9, then: [{set_slots: [{n: null}], next: a}]},"
            " {if: slots.n > 1, then: a}, {else: END}]}]",
            ["loop-without-input", "collect-still-filled"],
        ),
    ],
)
def test_finding(steps, expected):
    assert sorted(codes(steps)) == sorted(expected)


def test_a_link_resets_slots_and_a_call_does_not():
    other = "{steps: [{action: utter_name}]}"
    assert codes("[{collect: name}, {call: other}]", other=other) == []
    assert codes("[{collect: name}, {link: other}]", other=other) == ["unset-slot"]


def test_a_loop_through_a_call_waits_only_if_the_called_flow_can():
    steps = "[{id: a, call: other, next: a}]"
    assert codes(steps, other="{steps: [{collect: n, ask_before_filling: true}]}") == []
    assert codes(steps, other="{steps: [{action: utter_a}]}") == ["loop-without-input"]


def test_flows_that_share_a_trigger_can_run_if_a_guard_tells_them_apart():
    flow = "{description: A., nlu_trigger: [{intent: go}], steps: [{action: utter_a}]%s}"
    assert not checked(f"flows: {{a: {flow % ''}, b: {flow % ''}}}").ok
    assert checked(f"flows: {{a: {flow % ', if: slots.x'}, b: {flow % ''}}}").ok


@pytest.mark.parametrize(
    "folder", sorted({path.parent for path in EXAMPLES.glob("*/*.y*ml")}), ids=lambda each: each.name
)
def test_the_examples_have_no_finding(folder):
    assert folder.name == "patterns" or check_project(folder).diagnostics == []
