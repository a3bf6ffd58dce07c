import pytest
import yaml

from flowc.compiler import compile_project
from flowc.verify.reports.terminal import render_text
from flowc.verify.verification import verify_program
from tests.support import ROOT, compiled
from tests.verify.projects import project, said, verified

CONTROLLED = {"mappings": [{"type": "controlled"}]}
SLOTS = {
    "amount": "float",
    "note": "text",
    "member": {"type": "bool", "initial_value": False, **CONTROLLED},
    "credit": {"type": "float", "initial_value": 100, **CONTROLLED},
    "tries": {"type": "float", "initial_value": 0, **CONTROLLED},
    "name": {"type": "text", **CONTROLLED},
}
SMALL = {"collect": "amount", "rejections": [{"if": "slots.amount > 10", "utter": "utter_no"}]}
NOTE, DONE = {"collect": "note"}, {"action": "utter_done"}
JOIN = "def join():\n    return {'member': True, 'name': 'Ann'}\n"
LEAVE = "def leave():\n    return {'member': False}\n"


def verification(rule, steps, others=(), code=None, actions=(), **flow):
    """Each of `others` is the steps of another flow."""
    flows = {f"other_{number}": {"description": "x", "steps": each} for number, each in enumerate(others)}
    rule = {"before": "utter_done", "require": rule} if isinstance(rule, str) else rule
    extra = yaml.safe_dump({"flows": flows, "invariants": {"rule": rule}, "actions": list(actions)})
    files = {"flows.yml": project(steps, SLOTS, extra, **flow)} | ({"actions.py": code} if code else {})
    return verify_program(compiled(files), conversations=0, seconds=600)


def verdict(*arguments, **options):
    [result] = verification(*arguments, **options).invariants
    return result.verdict


def only_if(condition):
    return {"noop": True, "next": [{"if": f"not ({condition})", "then": "END"}, {"else": "on"}]}


def test_an_answer_outlasts_another_flow_that_borrows_its_slot():
    assert verdict("slots.amount <= 10", [SMALL, NOTE, DONE], [[{"collect": "amount"}]]) == "proved"


def test_a_digression_breaks_what_only_a_rejection_tested():
    spend = "def spend(credit):\n    return {'credit': credit - 60}\n"
    covered = {"collect": "amount", "rejections": [{"if": "slots.amount > slots.credit", "utter": "utter_no"}]}
    steps = [covered, NOTE, DONE]
    result = verification("slots.amount <= slots.credit", steps, [[{"action": "spend"}]], spend, ["spend"])
    assert (result.invariants[0].verdict, result.ok) == ("broken", False)
    assert said(result.findings[0])[:3] == ["start flow main", "set slot amount 50", "start flow other_0"]


@pytest.mark.parametrize("gate", [{"if": "slots.member"}, {"requires": {"if": "slots.member", "else": "other_0"}}])
def test_a_guard_and_a_requirement_hold_to_the_end(gate):
    others = [[{"action": "join"}], [{"action": "leave"}]]
    assert verdict("slots.member", [NOTE, DONE], others, JOIN + LEAVE, ["join", "leave"], **gate) == "proved"


@pytest.mark.parametrize("can_leave", [False, True])
def test_a_branch_holds_whether_or_not_a_flow_can_falsify_it(can_leave):
    steps = [only_if("slots.member"), {"id": "on", **NOTE}, DONE]
    others = [[{"action": "join"}], *([[{"action": "leave"}]] if can_leave else [])]
    assert verdict("slots.member", steps, others, JOIN + LEAVE, ["join", "leave"]) == "proved"


def test_what_a_guard_implies_is_found_by_induction():
    others = [[{"action": "join"}], [{"action": "leave"}]]
    arguments = [NOTE, DONE], others, JOIN + LEAVE, ["join", "leave"]
    assert verdict("slots.name is not null", *arguments, **{"if": "slots.member"}) == "proved"


@pytest.mark.parametrize(("limit", "expected"), [(3, "proved"), (2, "broken")])
def test_a_counter_over_any_number_of_runs(limit, expected):
    steps = [only_if("slots.tries < 3"), {"id": "on", **NOTE}, {"set_slots": [{"tries": "{{ slots.tries + 1 }}"}]}]
    assert verdict({"always": f"slots.tries <= {limit}"}, steps, persisted_slots=["tries"]) == expected


def test_a_counter_too_far_off_for_the_search_is_unsettled_and_not_proved():
    steps = [NOTE, {"set_slots": [{"tries": "{{ slots.tries + 1 }}"}]}]
    result = verification({"always": "slots.tries <= 5000"}, steps, persisted_slots=["tries"])
    assert (result.invariants[0].verdict, result.ok, result.passes(allow_unsettled=True)) == ("unsettled", False, True)
    assert "No problems found" not in render_text(result, ROOT)


@pytest.mark.parametrize(
    ("declared", "code", "expected", "remark"),
    [
        ("act", "def act():\n    return {'name': 'Ann'}\n", "proved", None),
        ("act", "import api\ndef act():\n    return api.fetch()\n", "unsettled", "could not be read exactly"),
        ({"act": {"sets": ["name"]}}, "import api\ndef act():\n    return api.fetch()\n", "proved", "`sets:` names"),
        ("act", None, "proved", "whose Python was not found"),
    ],
)
def test_what_a_proof_takes_an_action_to_do(declared, code, expected, remark):
    [result] = verification("slots.amount <= 10", [SMALL, {"action": "act"}, DONE], (), code, [declared]).invariants
    remarks = " ".join([*result.assumptions, result.obstacle or ""]).strip()
    assert result.verdict == expected
    assert remark in remarks if remark else not remarks


@pytest.mark.parametrize(("test", "expected"), [("amount <= 10", "proved"), ("api.allows(amount)", "unsettled")])
def test_an_action_that_may_have_vetted_the_value_makes_no_error(test, expected):
    code = f"import api\ndef vet(amount):\n    if {test}:\n        return {{'tries': 1}}\n    return {{'tries': 0}}\n"
    steps = [{"collect": "amount"}, {"action": "vet"}, only_if("slots.tries = 1"), {"id": "on", **DONE}]
    assert verdict("slots.amount <= 10", steps, (), code, ["vet"]) == expected


def test_a_value_reaches_a_linked_flow_with_what_is_known_of_it():
    extra = """
    flows: {last: {description: x, if: false, steps: [action: utter_done]}}
    invariants: {rule: {before: utter_done, require: slots.amount <= 10}}
    """
    program = compiled(project([SMALL, {"link": "last"}], SLOTS, extra, persisted_slots=["amount"]))
    assert verify_program(program, conversations=0, seconds=600).invariants[0].verdict == "proved"


def test_a_realistic_project_is_proved_with_no_finding():
    result = verify_program(compile_project(ROOT / "tests" / "verify" / "rentals"), conversations=0, seconds=600)
    assert ({each.verdict for each in result.invariants}, result.findings) == ({"proved"}, [])
    assert result.passes(strict=True)


@pytest.mark.parametrize("claim", ['{{ slots.tries|string }} = "1"', '{{ slots.tries|string }} contains "1"'])
def test_two_spellings_of_a_number_do_not_prove_everything(claim):
    steps = [NOTE, {"set_slots": [{"tries": "{{ slots.tries + 1 }}"}]}]
    rule = {"always": f"slots.tries < 5000 or {claim}"}
    assert verdict(rule, steps, persisted_slots=["tries"]) == "unsettled"


SPEND = [{"set_slots": [{"user.credit": 0}]}]
GRANT = [{"set_slots": [{"user.credit": 9}]}]


def test_a_branch_outlasts_a_flow_that_changes_what_it_read():
    steps = [only_if("user.credit > 5"), NOTE | {"id": "on"}, DONE]
    assert verdict("user.credit > 5", steps, [SPEND, GRANT]) == "proved"


def test_a_branch_does_not_outlast_the_flows_own_change():
    steps = [only_if("user.credit > 5"), SPEND[0] | {"id": "on"}, NOTE, DONE]
    assert verdict("user.credit > 5", steps, [SPEND, GRANT]) == "broken"


def test_an_answer_on_one_arm_outlasts_a_later_question():
    arms = [{"if": "user.credit > 5", "then": "on"}, {"else": [SMALL | {"next": "on"}]}]
    steps = [{"noop": True, "next": arms}, NOTE | {"id": "on"}, DONE]
    assert verdict("user.credit > 5 or slots.amount <= 10", steps, [SPEND, GRANT]) == "proved"


@pytest.mark.parametrize(
    ("between", "verdict"), [([], "proved"), ([{"action": "utter_wait"}], "proved"), ([{"collect": "ok"}], "broken")]
)
def test_a_date_that_was_tested_has_not_passed_until_the_flow_waits(between, verdict):
    past = {"if": "slots.day < today", "then": [{"action": "utter_past", "next": "END"}]}
    steps = [
        {"collect": "day", "rejections": [{"if": "slots.day < today", "utter": "utter_past"}]},
        {"collect": "name", "next": [past, {"else": [*between, {"action": "utter_booked", "next": "END"}]}]},
    ]
    rule = "invariants: {ahead: {before: utter_booked, require: slots.day >= today}}"
    verification = verified(steps, {"day": "date", "name": "text", "ok": "bool"}, rule)
    assert ([each.verdict for each in verification.invariants], verification.coverage["unknown"]) == ([verdict], 0)
