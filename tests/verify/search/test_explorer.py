from math import inf

import pytest

from flowc.compiler import compile_project
from flowc.verify.budget import Budget
from flowc.verify.reports.transcript import transcript
from flowc.verify.search.explorer import Explorer
from flowc.verify.search.player import Player
from flowc.verify.search.random_walk import wander
from flowc.verify.search.record import Record
from flowc.verify.verification import verify_program
from tests.support import compiled, write_project
from tests.verify.projects import branching, found, project, said, verified


def turns_played(diamonds):
    steps = [
        {
            "id": f"s{i}",
            "collect": f"v{i}",
            "next": [{"if": f"slots.v{i}", "then": [{"action": "utter_yes"}]}, {"else": f"s{i + 1}"}],
        }
        for i in range(diamonds)
    ]
    program = compiled(
        project([*steps, {"id": f"s{diamonds}", "action": "utter_bye"}], {f"v{i}": "bool" for i in range(diamonds)})
    )
    points = []
    Explorer(Player(program, Budget(inf), {}), Record(), points.append).search()
    return len(points)


def test_the_work_grows_with_the_steps_and_not_with_the_paths():
    assert turns_played(80) < 2.1 * turns_played(40)


def test_a_guard_is_opened_by_running_the_flow_that_opens_it():
    extra = """
    flows:
      sign_in:
        description: Sign in.
        persisted_slots: [known]
        steps: [{collect: name}, {set_slots: [{known: true}]}]
    """
    steps = [{"collect": "age", "next": branching("slots.age > 0", otherwise=False)}]
    verification = verified(steps, {"age": "float", "name": "text", "known": "bool"}, extra, **{"if": "slots.known"})
    assert found(verification) == [("no-branch", "error")]
    assert said(verification.findings[0])[:3] == ["start flow sign_in", "set slot name Ann Lee", "start flow main"]


def test_a_slot_with_no_question_is_given_along_with_the_request():
    text = project("[{collect: city}, {action: utter_sunny}]", {"city": "text"}).replace(
        "utter_ask_city", "utter_spare"
    )
    assert verify_program(compiled(text), conversations=0).coverage["covered"] == 2


def test_overridden_patterns_are_explored():
    extra = """
    flows:
      pattern_correction:
        description: Ask first.
        steps:
          - collect: sure
            next: [{if: slots.sure, then: [{action: action_correct_flow_slot, next: END}]}]
      pattern_cannot_handle:
        description: Say why.
        steps:
          - noop: true
            next:
              - {if: context.reason = "cannot_handle_chitchat", then: [{action: utter_no}]}
              - else: [{action: utter_eh}]
    """
    verification = verified("[{collect: a}, {collect: b}]", {"a": "text", "b": "text", "sure": "bool"}, extra)
    assert verification.coverage["covered"] == verification.coverage["total"]
    assert said(verification.findings[0])[-2:] == ["set slot a another a", "set slot sure false"]


def test_the_projects_stubs_narrow_what_an_action_may_set(tmp_path):
    flows = project(
        [{"action": "act", "next": branching("slots.a = 1", "slots.b = 1")}],
        {"a": "float", "b": "float"},
        "actions: [act]",
    )
    stubs = """
    stub_custom_actions:
      act: {events: [{event: slot, name: a, value: 1}], responses: []}
    test_cases:
      - {test_case: one, steps: [{user: hello}]}
    """
    program = compile_project(write_project(tmp_path, {"flows.yml": flows, "tests/e2e.yml": stubs}))
    [finding] = verify_program(program, conversations=0).findings
    assert "`slots.b = 1`" in finding.message and finding.assumption


def test_a_dialog_tree_is_driven_by_its_own_words():
    bot = """
    intents:
      - {name: order, examples: [I want to order a cake]}
    entities:
      - {name: code, values: [{name: plain, regexps: ['[A-Z]{2}\\d{3}']}]}
    rpc:
      - {method: remind}
    dialog:
      - condition: intents.order
        label: order
        response: Which code?
        followup:
          - {condition: entities.code, response: "Noted for {{ user.name }}."}
      - {condition: rpc.remind, response: Do not forget.}
      - {condition: "true", response: Pardon?}
      - {condition: intents.order, response: Never said.}
    """
    verification = verify_program(compiled({"bot.yaml": bot}), conversations=5)
    assert found(verification) == [("template-error", "warning"), ("dead-branch", "warning")]
    assert said(verification.findings[0]) == ["I want to order a cake", "AA000"]


def test_a_dialog_tree_is_given_the_numbers_that_later_templates_and_invariants_name():
    bot = """
    dialog:
      - condition: message.text
        label: book
        slot_filling: [{name: guests, check_for: entities.number, prompt: "How many?"}]
        response: "{% if slots.guests < 500 %}{% set user.guests = slots.guests %}{% endif %} Booked."
    invariants:
      small: {always: user.guests is null or user.guests < 20}
    """
    assert ("invariant", "error") in found(verify_program(compiled({"bot.yaml": bot}), conversations=0))


@pytest.mark.parametrize("kind", ["text", "list"])
def test_a_value_is_tried_that_contains_two_words_and_not_a_third(kind):
    condition = 'slots.wish contains "red" and slots.wish contains "hat" and not (slots.wish contains "big")'
    verification = verified([{"collect": "wish", "next": branching(condition)}], {"wish": kind})
    assert set(verification.transitions.values()) == {"covered"}


def test_an_endless_loop_ends_a_random_conversation():
    points = []
    program = compiled(project("[{id: again, action: utter_hi, next: again}]", {}))
    wander(Explorer(Player(program, Budget(inf), {}), Record(), points.append), 3, 0)
    looped = [point for point in points if point.faults]
    assert looped and not any(point.parent.faults for point in looped)


def test_the_clock_is_varied():
    steps = [
        {"noop": True, "next": branching("{{ utc_time.weekday() }} < 5", "{{ utc_time.hour }} > 9", otherwise=False)}
    ]
    [finding] = verified(steps, {}).findings
    assert (finding.code, "it is Saturday" in "\n".join(transcript(finding.turns()))) == ("no-branch", True)


@pytest.mark.parametrize(
    ("kind", "refusals"),
    [
        ("text", ["{{ slots.x|length }} != 12", r'not slots.x matches "^7\d+X$"']),
        ("text", ["{{ slots.x|length }} < 10", 'not slots.x matches "[A-Z]"', r'not slots.x matches "\d"']),
        ("text", ['not slots.x contains "@"', "{{ slots.x|length }} < 30"]),
        ("date", ["slots.x <= today", 'slots.x > "2024-03-08"']),
        ("time", ['slots.x < "21:10"', 'slots.x > "21:20"']),
    ],
)
def test_a_value_is_found_that_passes_all_of_a_questions_rules(kind, refusals):
    steps = [{"collect": "x", "rejections": [{"if": each, "utter": "utter_no"} for each in refusals]}]
    assert verified(steps, {"x": kind}).coverage["covered"] == 1


def test_the_projects_own_values_come_first(tmp_path):
    steps = [
        {"collect": "plate"},
        {"collect": "bay"},
        {"collect": "n", "next": branching("slots.n = 1", otherwise=False)},
    ]
    flows = project(steps, {"plate": {"type": "text", "examples": ["KX19 ABC"]}, "bay": "text", "n": "float"})
    case = "test_cases: [{test_case: one, steps: [{user: hi}, {slot_was_set: [{bay: North 4}]}]}]"
    program = compile_project(write_project(tmp_path, {"flows.yml": flows, "tests/e2e.yml": case}))
    [finding] = verify_program(program, conversations=0).findings
    assert said(finding)[1:3] == ["set slot plate KX19 ABC", "set slot bay North 4"]


def test_a_flow_is_started_after_two_others_that_it_needs():
    flows = {
        name: {"description": name, "steps": [{"collect": "q"}, {"set_slots": [{f"user.{name}": True}]}]}
        for name in "ab"
    }
    verification = verified("[{action: utter_hi}]", {"q": "text"}, str({"flows": flows}), **{"if": "user.a and user.b"})
    assert verification.coverage["covered"] == verification.coverage["total"]


def test_what_a_pattern_can_never_meet_is_infeasible():
    tests = branching("context.previous_flow_name = 'main'", "context.previous_flow_name = 'gone'", "context.mood = 1")
    flows = {"pattern_completed": {"description": "x", "steps": [{"noop": True, "next": tests}]}}
    flows["wipe"] = {"description": "x", "steps": [{"action": "action_restart"}, {"action": "utter_after"}]}
    assert verified("[{action: utter_hi}]", {}, str({"flows": flows})).coverage["unknown"] == 1  # Only the `else`.
