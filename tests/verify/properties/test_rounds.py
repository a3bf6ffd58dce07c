"""Loops over lists, limits on guesses, and actions that are sure to fail."""

import pytest

from flowc.verify.verification import verify_program
from tests.support import compiled
from tests.verify.projects import project, said

CONTROLLED = {"mappings": [{"type": "controlled"}]}
SLOTS = {
    "parcels": {"type": "list", **CONTROLLED},
    "at": {"type": "float", "initial_value": 0, **CONTROLLED},
    "parcel": {"type": "text", **CONTROLLED},
    "weight": "float",
    "password": "text",
    "more": "bool",
}
LOOP = """
- {action: load, next: [{if: not slots.parcels, then: END}, {else: pick}]}
- {id: pick, set_slots: [{parcel: "{{ slots.parcels[slots.at|int] }}"}]}
- {id: weigh, collect: weight, ask_before_filling: true, next: [{if: slots.weight > 9, then: advance}, {else: light}]}
- {id: light, action: utter_light, next: advance}
- id: advance
  set_slots: [{at: "{{ slots.at + 1 }}"}]
  next: [{if: "slots.at < {{ slots.parcels|length }}", then: pick}, {else: END}]
"""
LOAD = "import api\ndef load():\n    return {'parcels': list(api.parcels())}\n"


def findings(steps, code=None, actions="[]", **flow):
    extra = f"{{actions: {actions}, responses: {{utter_ask_weight: [{{text: 'How heavy is {{parcel}}?'}}]}}}}"
    text = project(steps, SLOTS, extra if "parcel:" in steps else f"actions: {actions}", **flow)
    return verify_program(
        compiled({"flows.yml": text, "actions.py": code or ""}), conversations=0, seconds=600
    ).findings


@pytest.mark.parametrize(
    ("right", "wrong", "codes"),
    [
        ("", "", []),
        ("slots.at <", "slots.at <=", ["template-error"]),
        ("not slots.parcels", "slots.parcels is null", ["template-error"]),
        ("slots.at + 1", "slots.at", ["cannot-finish"]),
        ("utter_light, next: advance", "utter_light, next: pick", ["loop-stuck"]),
        ("then: pick}, {else: END", "then: weigh}, {else: END", ["loop-stuck"]),
        ("ask_before_filling: true, ", "", ["stale-answer"]),
    ],
)
def test_a_loop_over_a_list(right, wrong, codes):
    assert [each.code for each in findings(LOOP.replace(right, wrong), LOAD, "[load]")] == codes


@pytest.mark.parametrize(("cleared", "codes"), [("{at: null}", ["stale-answer"]), ("{weight: null}", [])])
def test_an_answer_that_an_effect_has_used_is_not_kept_for_the_next_round(cleared, codes):
    steps = f"""
    - {{id: top, collect: weight}}
    - action: ship
    - collect: more
      ask_before_filling: true
      next: [{{if: slots.more, then: [{{set_slots: [{cleared}], next: top}}]}}, {{else: END}}]
    """
    found = findings(steps, "def ship(weight):\n    pass\n", "[{ship: {effect: true}}]")
    assert [each.code for each in found] == codes


def test_a_menu_with_no_way_out_is_meant():
    assert findings("[{id: top, collect: weight, ask_before_filling: true}, {action: utter_ok, next: top}]") == []


GUESSES = """
- {id: top, noop: true, next: [{if: COUNT >= 2, then: [{action: utter_locked, next: END}]}, {else: ask}]}
- {id: ask, collect: password, ask_before_filling: true, next: [{if: slots.password = "open", then: END}, {else: miss}]}
- {id: miss, set_slots: [{NAME: "{{ (COUNT or 0) + 1 }}"}], next: top}
"""


@pytest.mark.parametrize(
    ("name", "persisted", "how"),
    [("at", [], ["starting the flow again"]), ("at", ["at"], ["`/restart`"]), ("user.misses", [], [])],
)
def test_a_lock_out_must_outlast_what_the_user_can_do(name, persisted, how):
    steps = GUESSES.replace("NAME", name).replace("COUNT", name if "." in name else f"slots.{name}")
    found = [each for each in findings(steps, persisted_slots=persisted) if each.code == "lock-out-reset"]
    assert [each.statement.partition(" resets")[0] for each in found] == how


def test_an_action_that_needs_an_answer_which_one_path_skips():
    steps = """
    - {collect: more, next: [{if: slots.more, then: [{collect: weight, next: go}]}, {else: go}]}
    - {id: go, action: ship}
    """
    [finding] = findings(steps, "def ship(weight: float):\n    pass\n", "[ship]")
    assert (finding.code, finding.severity, said(finding)[-1]) == ("action-failed", "error", "set slot more false")


@pytest.mark.parametrize(("limit", "codes"), [("weight > 9", []), ("weight is not None", ["action-failed"])])
def test_code_that_raises_is_reported_only_if_every_sample_hits_it(limit, codes):
    code = f"def ship(weight):\n    if {limit}:\n        raise ValueError\n"
    assert [each.code for each in findings("[{collect: weight}, {action: ship}]", code, "[ship]")] == codes


def test_a_choice_from_a_list_that_may_be_empty():
    [finding] = findings("[{action: load}, {collect: weight, choices_from: slots.parcels}]", LOAD, "[load]")
    assert finding.code == "no-choices"


@pytest.mark.parametrize(("persisted", "codes"), [([], ["unset-slot"]), (["weight"], [])])
def test_an_answer_that_a_link_loses_before_the_action_reads_it(persisted, codes):
    last = "{flows: {last: {description: x, if: false, steps: [action: ship]}}, actions: [ship]}"
    text = project("[{collect: weight}, {link: last}]", SLOTS, last, persisted_slots=persisted)
    program = compiled({"flows.yml": text, "actions.py": "def ship(weight):\n    print(weight)\n"})
    assert [each.code for each in verify_program(program, conversations=0, seconds=600).findings] == codes


@pytest.mark.parametrize(("digits", "codes"), [(5, ["cannot-finish"]), (6, [])])
def test_a_length_and_a_pattern_that_no_sample_satisfies(digits, codes):
    rules = ["{{ slots.password|length }} != 6", f'not slots.password matches "^[0-9]{{{digits}}}$"']
    steps = [{"collect": "password", "rejections": [{"if": each, "utter": "utter_no"} for each in rules]}]
    assert [each.code for each in findings(steps)] == codes
