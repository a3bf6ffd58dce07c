import pytest
import yaml

from flowc.verify.verification import verify_program
from tests.support import checked
from tests.verify.projects import branching, found, verified

NUMBERS = {"a": "float", "b": "float", "c": "float"}
ADULT = {"collect": "a", "rejections": [{"if": "slots.a < 18", "utter": "utter_young"}]}
TESTS_CHILD = {"noop": True, "next": branching("slots.a < 10")}


def dead(verification):
    assert verification.coverage["unknown"] == 0
    return [each.message for each in verification.findings if each.code == "dead-branch"]


@pytest.mark.parametrize(
    ("steps", "extra"),
    [
        ([{"collect": "a", "next": branching("slots.a < 10 and slots.a > 20")}], ""),
        ([ADULT, TESTS_CHILD], ""),
        ([ADULT, {"collect": "b"}, {"collect": "c"}, TESTS_CHILD], ""),
        ([{"set_slots": [{"a": 12}]}, TESTS_CHILD], ""),
        ([ADULT, {"set_slots": [{"b": "{{ slots.a }}"}], "next": branching("slots.b < 10")}], ""),
        ([{"call": "other"}, TESTS_CHILD], {"flows": {"other": {"description": "x", "if": False, "steps": [ADULT]}}}),
        ([ADULT, {"call": "other"}], {"flows": {"other": {"description": "x", "if": False, "steps": [TESTS_CHILD]}}}),
        (
            [
                ADULT,
                {
                    "id": "b",
                    "collect": "b",
                    "ask_before_filling": True,
                    "next": [{"if": "slots.b", "then": "b"}, {"else": "z"}],
                },
                {"id": "z", **TESTS_CHILD},
            ],
            "",
        ),
    ],
    ids=["contradiction", "rejection", "later questions", "set_slots", "copy", "out of a call", "into a call", "loop"],
)
def test_a_branch_is_proved_dead_through(steps, extra):
    verification = verified(steps, NUMBERS, str(extra), conversations=5)
    [message] = dead(verification)
    assert message.endswith("cannot hold here")
    assert (verification.coverage["infeasible"], verification.ok) == (2, True)


def test_a_shadowed_branch():
    [message] = dead(verified([{"collect": "a", "next": branching("slots.a > 10", "slots.a > 100")}], NUMBERS))
    assert "`slots.a > 100`" in message and "an earlier one" in message


def test_an_else_that_is_only_a_precaution_is_no_finding():
    verification = verified([{"collect": "ok", "next": branching("slots.ok", "not slots.ok")}], {"ok": "bool"})
    assert (found(verification), verification.coverage["infeasible"]) == ([], 1)


def test_a_value_that_the_user_can_give_ahead_of_its_question_keeps_a_branch_alive():
    tests = {"noop": True, "next": [{"if": "slots.a = 3", "then": "END"}, {"else": [{"collect": "a"}]}]}
    assert dead(verified([{"set_slots": [{"a": None}]}, {"collect": "b"}, tests], NUMBERS)) == []


def test_a_branch_that_only_tests_the_guard_again_is_no_finding():
    slots = {"a": "float", "known": {"type": "bool", "mappings": [{"type": "controlled"}]}}
    extra = "{actions: [{act: {sets: [known]}}], flows: {other: {description: x, steps: [action: act]}}}"
    verification = verified(
        [{"collect": "a", "next": branching("not slots.known")}], slots, extra, **{"if": "slots.known"}
    )
    assert (dead(verification), verification.coverage["infeasible"]) == ([], 2)


def test_a_guard_that_cannot_hold():
    verification = verified([{"collect": "a"}], NUMBERS, **{"if": "slots.a > 5 and slots.a < 3"})
    assert "can never hold" in dead(verification)[0]
    assert verification.coverage["infeasible"] == 1


@pytest.mark.parametrize(
    ("actions", "dead_ones"), [("[act]", 0), ("[{act: {sets: [b]}}]", 0), ("[{act: {sets: [c]}}]", 1)]
)
def test_sets_narrows_what_an_action_may_do(actions, dead_ones):
    messages = dead(verified([{"action": "act", "next": branching("slots.b = 4")}], NUMBERS, f"actions: {actions}"))
    assert len(messages) == dead_ones


def test_a_branch_that_is_dead_only_on_a_guess_says_so_and_is_not_infeasible():
    verification = verified([ADULT, {"action": "act"}, TESTS_CHILD], NUMBERS, "actions: [act]")
    assert "assuming that no custom action" in verification.findings[0].message
    assert (verification.coverage["infeasible"], verification.coverage["unknown"]) == (0, 2)


@pytest.mark.parametrize(
    "condition",
    [
        "slots.a = 48151",
        "slots.a > slots.b and slots.b > 1000",
        "slots.a > 1 and slots.a < slots.b and slots.b < slots.c and slots.c < 1.01",
        "slots.a = 11 and slots.b = 22 and slots.c = 33 and slots.d = 44 and slots.code = 'x y'",
        r"slots.code matches '^[A-Z]{2}-\d{4}$' and slots.a = 5",
        "slots.code matches '^AB' and slots.code matches 'YZ$'",
    ],
)
def test_a_narrow_branch_is_reached(condition):
    steps = [*({"collect": name} for name in ("a", "b", "c", "code")), {"action": "act", "next": branching(condition)}]
    verification = verified(steps, NUMBERS | {"d": "float", "code": "text"}, "actions: [act]")
    assert verification.coverage["covered"] == verification.coverage["total"]


def test_a_branch_is_reached_with_values_given_to_the_flow_that_links_to_it():
    condition = "slots.a > 1 and slots.a < slots.b and slots.b < 1.5"
    other = {"description": "x", "if": False, "steps": [{"collect": "c", "next": branching(condition)}]}
    steps = [{"collect": "a"}, {"collect": "b"}, {"link": "other"}]
    verification = verified(steps, NUMBERS, str({"flows": {"other": other}}), persisted_slots=["a", "b"])
    assert verification.coverage["covered"] == verification.coverage["total"]


def test_what_the_solver_cannot_tell_is_unknown_and_no_finding():
    verification = verified([{"collect": "a", "next": branching("{{ slots.a * slots.a }} < 0")}], NUMBERS)
    assert (verification.findings, verification.coverage["unknown"], verification.coverage["infeasible"]) == ([], 2, 0)


def test_nothing_fills_a_slot_from_a_trigger_intent():
    mapping = {"type": "from_trigger_intent", "intent": "greet", "value": "yes"}
    slots = {"a": "float", "b": {"type": "text", "mappings": [mapping]}}
    steps = [{"collect": "a", "next": branching("slots.b = 'yes'")}]
    assert len(dead(verified(steps, slots, "intents: [greet]"))) == 1


def tree_findings(condition):
    nodes = [{"condition": condition, "response": "One"}, {"condition": condition, "response": "Two"}]
    picks = "{% set slots.pick = message.text %}{% set slots.random_pick = message.text %}Hello"
    result = checked({"bot.yaml": yaml.safe_dump({"dialog": [*nodes, {"condition": "true", "response": picks}]})})
    proved = verify_program(result.program, conversations=0, seconds=600).findings
    return [[each.code for each in source].count("dead-branch") for source in (result.diagnostics, proved)]


@pytest.mark.parametrize("name", ["pick", "random_pick"])
def test_a_repeated_condition_in_a_tree_is_dead_whatever_its_slot_is_called(name):
    assert tree_findings(f"slots.{name} == 'a'") == [1, 1]


@pytest.mark.parametrize("condition", ["[1, 2]|random == 1", "([1, 2]|random) in [1]"])
def test_a_repeated_draw_is_not_dead(condition):
    assert tree_findings(condition) == [0, 0]
