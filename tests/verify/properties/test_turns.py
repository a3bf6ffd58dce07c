from itertools import permutations

import pytest

from tests.verify.projects import branching, found, said, verified

LOOP = """
- {id: ask, collect: code, next: [{if: slots.code = "open", then: END}, {else: again}]}
- %s
"""


def test_a_gap_between_two_branches_is_shown_by_its_value():
    steps = [{"collect": "age", "next": branching("slots.age < 18", "slots.age > 18", otherwise=False)}]
    verification = verified(steps, {"age": "float"})
    [finding] = verification.findings
    assert (finding.code, finding.severity, verification.ok) == ("no-branch", "error", False)
    assert said(finding) == ["start flow main", "set slot age 18"]
    assert "age = 18" in finding.message


def test_branches_that_take_every_value_need_no_else():
    steps = [{"collect": "age", "next": branching("slots.age < 18", "slots.age >= 18", otherwise=False)}]
    assert found(verified(steps, {"age": "float"}, conversations=10)) == []


def test_reordering_the_branches_of_a_diamond_changes_no_finding():
    branches = [
        {"if": "slots.size = 'small'", "then": [{"collect": "name", "next": "join"}]},
        {"if": "slots.size = 'medium'", "then": [{"action": "utter_medium", "next": "join"}]},
        {"if": "slots.size = 'huge'", "then": "join"},
    ]
    slots = {"size": {"type": "categorical", "values": ["small", "medium", "large"]}, "name": "text"}
    results = set()
    for order in permutations(branches):
        steps = [{"collect": "size", "next": list(order)}, {"id": "join", "action": "utter_bye"}]
        verification = verified(steps, slots, "responses: {utter_bye: [{text: 'Bye, {name}'}]}")
        results.add(frozenset((each.code, each.message, *said(each)) for each in verification.findings))
    assert [{each[0] for each in result} for result in results] == [{"no-branch", "dead-branch", "unset-slot"}]


def test_going_back_to_a_filled_question_is_an_endless_loop():
    [finding] = verified(LOOP % "{id: again, action: utter_wrong, next: ask}", {"code": "text"}).findings
    assert (finding.code, finding.severity, len(finding.turns())) == ("endless-loop", "error", 2)
    assert "`code` is still filled" in finding.hint
    assert finding.witness.messages[-1].name == "utter_internal_error_rasa"


def test_a_loop_that_empties_its_slot_is_fine():
    steps = LOOP % "{id: again, set_slots: [{code: null}], next: ask}"
    assert found(verified(steps, {"code": "text"}, conversations=10)) == []


@pytest.mark.parametrize(("actions", "severity"), [("[act]", "warning"), ("[{act: {sets: []}}]", "error")])
def test_a_loop_is_only_a_warning_if_an_action_may_empty_the_slot(actions, severity):
    finding, *_ = verified(
        LOOP % "{id: again, action: act, next: ask}", {"code": "text"}, f"actions: {actions}"
    ).findings
    assert (finding.code, finding.severity) == ("endless-loop", severity)
    assert ("assuming that `act` does not clear `code`" in finding.message) == (severity == "warning")


@pytest.mark.parametrize(("actions", "severity"), [("[act]", "warning"), ("[{act: {sets: [ok]}}]", "error")])
def test_a_value_from_an_action_is_an_assumption_unless_it_is_declared(actions, severity):
    steps = [{"action": "act", "next": branching("slots.ok", otherwise=False)}]
    assert found(verified(steps, {"ok": "bool"}, f"actions: {actions}")) == [("no-branch", severity)]


def test_an_action_on_the_way_does_not_excuse_a_gap_in_the_users_answers():
    steps = [
        {"action": "act", "next": [{"if": "slots.ok", "then": "age"}, {"else": "END"}]},
        {"id": "age", "collect": "age", "next": branching("slots.age > 3", otherwise=False)},
    ]
    assert ("no-branch", "error") in found(verified(steps, {"ok": "bool", "age": "float"}, "actions: [act]"))


def test_text_ordered_against_a_number_is_a_condition_error():
    [finding] = verified([{"collect": "age", "next": branching("slots.age < 18")}], {"age": "text"}).findings
    assert (finding.code, said(finding)[-1]) == ("condition-error", "set slot age my age")


def test_ordering_a_slot_before_its_question_meets_null():
    steps = [{"action": "utter_hi", "next": [{"if": "slots.age < 18", "then": "END"}, {"else": [{"collect": "age"}]}]}]
    verification = verified(steps, {"age": "float"})
    assert found(verification) == [("condition-error", "warning")]
    assert verification.coverage["covered"] == verification.coverage["total"]


def test_a_template_that_fails_for_one_value():
    extra = "responses: {utter_share: [{text: '{{ 100 / slots.people }}', metadata: {template: jinja}}]}"
    [finding] = verified("[{collect: people}, {action: utter_share}]", {"people": "float"}, extra).findings
    assert (finding.code, said(finding)[-1]) == ("template-error", "set slot people 0")


@pytest.mark.parametrize(("first", "expected"), [("utter_hi", [("unset-slot", "warning")]), ("act", [])])
def test_an_empty_slot_is_printed_unless_an_action_may_have_filled_it(first, expected):
    extra = "{actions: [act], responses: {utter_total: [{text: 'It is {total}'}]}}"
    assert found(verified([{"action": first}, {"action": "utter_total"}], {"total": "float"}, extra)) == expected


def test_a_turn_with_no_reply():
    verification = verified("[{collect: name}]", {"name": "text"}, run_pattern_completed=False)
    assert found(verification) == [("silent-turn", "warning")]


@pytest.mark.parametrize("invariants", ["{}", "{once: {at_most_once: pay}}"])
def test_a_repeat_that_the_engine_asks_about_or_declines_is_no_finding(invariants):
    steps, extra = (
        "[{collect: amount}, {action: pay}, {collect: email}]",
        f"{{actions: [pay], invariants: {invariants}}}",
    )
    verification = verified(steps, {"amount": "float", "email": "text"}, extra)
    assert (found(verification), verification.ok) == ([], True)


@pytest.mark.parametrize("invariant", ["before: utter_done, require", "always"])
def test_the_solver_finds_the_only_values_that_break_an_invariant(invariant):
    extra = f"invariants: {{rule: {{{invariant}: 'not (slots.a > 7 and slots.b > slots.a and slots.b < 7.5)'}}}}"
    steps = "[{collect: a}, {collect: b}, {action: utter_done}, {collect: c}]"
    assert found(verified(steps, {"a": "float", "b": "float", "c": "text"}, extra)) == [("invariant", "error")]


def test_a_warning_can_be_silenced():
    extra = "settings: {ignore: [silent-turn]}"
    assert found(verified("[{collect: name}]", {"name": "text"}, extra, run_pattern_completed=False)) == []
