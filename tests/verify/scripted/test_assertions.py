import re
from pathlib import Path

import pytest
import yaml

from flowc import runtime
from flowc.verify.scripted import assertions, format
from tests.verify.scripted.cafe import FLOWS, START, WHOLE, asserting, run_steps

CANCEL = [START, {"user": "Stop", "commands": ["cancel flow"]}]
UNCLEAR = [{"user": "Hm", "commands": ["disambiguate flows order hours"]}]
BROKEN = [WHOLE | {"actions": {"action_brew": {"error": "no water"}}}]
BUTTONS = "[{title: Small, payload: small}, {title: Large}]"

# The conversation, the kind of assertion, an argument that passes and one that fails.
ASSERTIONS = [
    ([START], "flow_started", "order", "hours"),
    (CANCEL, "flow_started", "pattern_cancel_flow", "order"),
    ([START], "flow_started", "{operator: any, flow_ids: [hours, order]}", "{operator: all, flow_ids: [hours, order]}"),
    ([START], "flow_started", "pattern_collect_information", "pattern_completed"),
    (CANCEL, "action_executed", "action_listen", "action_run_slot_rejections"),
    ([WHOLE], "flow_completed", "pattern_collect_information", "pattern_correction"),
    ([WHOLE], "flow_completed", "{flow_id: order}", "{flow_id: hours}"),
    (
        [WHOLE],
        "flow_completed",
        "{flow_id: order, flow_step_id: order_4_utter_bill}",
        "{flow_id: order, flow_step_id: order_3_utter_free}",
    ),
    (CANCEL, "flow_cancelled", "order", "hours"),
    (CANCEL, "flow_cancelled", "{flow_id: order, flow_step_id: sizing}", "{flow_id: order, flow_step_id: END}"),
    (UNCLEAR, "pattern_clarification_contains", "[hours, order coffee]", "[hours]"),
    (
        UNCLEAR,
        "pattern_clarification_contains",
        "{operator: any, flow_ids: [order, jobs]}",
        "{operator: all, flow_ids: [order, jobs]}",
    ),
    ([START], "slot_was_set", "[{name: cups}]", "[{name: cups}, {name: size}]"),
    ([START], "slot_was_set", "[{name: cups, value: 2}]", "[{name: cups, value: '2'}]"),
    ([WHOLE], "slot_was_set", "[{name: cups, value: 2}, {name: cups, value: null}]", "[{name: ticket, value: null}]"),
    ([WHOLE], "slot_was_not_set", "[{name: cups}, {name: member}]", "[{name: ticket}]"),
    ([START], "slot_was_not_set", "[{name: cups, value: 3}]", "[{name: cups, value: 2}]"),
    ([WHOLE], "user_variable_was_set", "[{name: cups, value: 2}]", "[{name: cups, value: 3}]"),
    ([WHOLE], "action_executed", "action_brew", "utter_free"),
    (BROKEN, "action_executed", "utter_internal_error_rasa", "action_brew"),
    ([WHOLE], "bot_uttered", "{utter_name: utter_bill}", "{utter_name: utter_free}"),
    ([START], "bot_uttered", "{text_matches: 'ch s.ze'}", "{text_matches: '^size'}"),
    ([START], "bot_uttered", "{text: 'Which size?'}", "{text: Which size}"),
    ([START], "bot_uttered", f"{{buttons: {BUTTONS}}}", "{buttons: [{title: Large}, {title: Small}]}"),
    (
        [WHOLE],
        "bot_uttered",
        "{utter_name: utter_bill, text_matches: cups}",
        "{utter_name: utter_bill, text_matches: else}",
    ),
    ([START], "bot_did_not_utter", "{utter_name: utter_ask_cups}", "{text_matches: size}"),
    ([WHOLE], "bot_replied", "[utter_bill, {}]", "[utter_bill]"),
    (BROKEN, "fault", "action-failed", "no-branch"),
    (BROKEN, "no_fault", "silent-turn", "action-failed"),
    (BROKEN, "no_fault", "no-branch", "true"),
]
EXPECTATIONS = [
    ("utter", "utter_ask_size", "utter_ask_cups"),
    ("bot", '"Which size?\\n"', "Which"),
    ("action", "utter_ask_size", "action_brew"),
    ("slot_was_set", "[cups]", "[size]"),
    ("slot_was_set", "[{cups: 2}]", "[{cups: 3}]"),
    ("slot_was_not_set", "[size]", "[cups]"),
    ("slot_was_not_set", "[{cups: 3}]", "[{cups: 2}]"),
]
JUDGES = ["generative_response_is_relevant", "generative_response_is_grounded"]


@pytest.mark.parametrize(("steps", "kind", "true", "false"), ASSERTIONS)
def test_an_assertion_passes_and_fails(tmp_path, steps, kind, true, false):
    assert run_steps(tmp_path, *steps[:-1], asserting(steps[-1], f"{kind}: {true}")).status == "passed"
    mismatch = run_steps(tmp_path, *steps[:-1], asserting(steps[-1], f"{kind}: {false}")).mismatch
    assert kind in (tmp_path / mismatch.span.file).read_text().splitlines()[mismatch.span.line - 1]


@pytest.mark.parametrize(("kind", "true", "false"), EXPECTATIONS)
def test_a_step_passes_and_fails(tmp_path, kind, true, false):
    assert run_steps(tmp_path, START, {kind: yaml.safe_load(true)}).status == "passed"
    assert run_steps(tmp_path, START, {kind: yaml.safe_load(false)}).mismatch
    assert run_steps(tmp_path, START | {kind: yaml.safe_load(false)}).mismatch


@pytest.mark.parametrize(
    ("step", "hint"),
    [
        (asserting(START, "no_fault: action_failed"), "did you mean `action-failed`?"),
        (asserting(START, "bot_did_not_utter: {utter_name: utter_bil}"), "did you mean `utter_bill`?"),
        (asserting(START, "slot_was_not_set: [{name: szie}]"), "did you mean `size`?"),
        (START | {"slot_was_not_set": [{"szie": "large"}]}, "did you mean `size`?"),
    ],
)
def test_a_denial_of_a_misspelt_name_is_refused(tmp_path, step, hint):
    assert [each.hint for each in run_steps(tmp_path, step).errors] == [hint]


def test_every_fault_of_the_engine_can_be_asserted():
    sources = "".join(each.read_text("utf-8") for each in Path(runtime.__file__).parent.rglob("*.py"))
    codes = set(re.findall(r'\b(?:Fault|fault|StepFailure|fail|report)\(\s*"([a-z-]+)"', sources))
    assert codes | {"repeated-action"} == set(format.FAULTS)


def test_every_kind_is_tried_above():
    assert {row[1] for row in ASSERTIONS} | set(JUDGES) == format.ASSERTION.keys.keys()
    assert {row[0] for row in EXPECTATIONS} == format.EXPECTATION.keys.keys()


@pytest.mark.parametrize("judge", JUDGES)
def test_what_needs_a_judge_never_passes_and_hides_no_failure(tmp_path, judge):
    judged = asserting(START, f"{judge}: {{threshold: 0.9}}")
    assert run_steps(tmp_path, judged).status == "skipped"
    assert run_steps(tmp_path, judged, asserting(CANCEL[1], "flow_started: hours")).status == "failed"


def test_order_matters_only_when_asked(tmp_path):
    backwards = ["bot_uttered: {utter_name: utter_bill}", "action_executed: action_brew"]
    assert run_steps(tmp_path, asserting(WHOLE, *backwards)).status == "passed"
    assert run_steps(tmp_path, asserting(WHOLE, *backwards[::-1], assertion_order_enabled=True)).status == "passed"
    assert "before" in run_steps(tmp_path, asserting(WHOLE, *backwards, assertion_order_enabled=True)).mismatch.actual


def test_only_the_latest_turn_counts_and_a_case_stops_at_its_first_failure(tmp_path):
    result = run_steps(tmp_path, *CANCEL, {"utter": "utter_ask_size"}, START)
    assert (result.status, len(result.exchanges)) == ("failed", 2)


def test_steps_before_the_first_message_are_about_the_start_of_the_session(tmp_path):
    files = {
        "flows.yml": FLOWS.replace("[action_brew]", "[action_brew, action_session_start]"),
        "actions.py": "def action_session_start(context): context.say('Welcome.')",
    }
    assert run_steps(tmp_path, {"bot": "Welcome."}, START, files=files).status == "passed"
    assert run_steps(tmp_path, {"utter": "utter_ask_size"}, START, files=files).mismatch


def test_a_runaway_pattern_fails_its_case(tmp_path, monkeypatch):
    monkeypatch.setattr(assertions, "MAX_REGEX_SECONDS", 0.01)
    step = WHOLE | {"actions": {"action_brew": {"responses": [{"text": "a" * 60 + "!"}]}}}
    result = run_steps(tmp_path, asserting(step, "bot_did_not_utter: {text_matches: '(a|aa)+$'}"))
    assert result.mismatch.actual == "it took longer"
