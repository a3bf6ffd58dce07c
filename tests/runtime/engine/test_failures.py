import pytest

from flowc.runtime.engine.state.events import BotSaid
from tests.runtime.engine.talk import Talk, fails

SORRY = "internal_error_rasa"


def test_a_failed_action_never_reaches_the_success_step_and_the_flow_starts_afresh():
    talk = Talk("f: [collect: a, action: action_pay, action: utter_paid]", actions={"action_pay": fails})
    assert talk("start flow f", "set slot a 1") == [SORRY]
    assert "it broke" in str(talk.result.faults[0])
    assert str(talk.result.faults[0]).startswith("flows.yml:")
    assert talk("start flow f") == ["ask_a"]


def test_the_flow_below_a_failed_one_goes_on():
    talk = Talk("{f: [collect: a], g: [action: action_x]}", actions={"action_x": fails})
    talk("start flow f")
    assert talk("start flow g") == [SORRY, "flow_continue_interrupted", "ask_a"]


def test_no_branch_is_an_apology_and_never_silence():
    talk = Talk("f: [{collect: a, next: [{if: slots.a = 'x', then: END}]}]")
    assert talk("start flow f", "set slot a y") == [SORRY]
    assert talk.faults == ["no-branch"]


@pytest.mark.parametrize(
    ("flow", "replies"),
    [
        ("{if: slots.a > 1, steps: [action: utter_in]}", ["ask_rephrase"]),
        ("[{collect: a, rejections: [{if: slots.a > 1, utter: utter_bad}]}]", ["bad", "ask_a"]),
        ("[{collect: a, next: [{if: slots.a > 1, then: END}, else: END]}]", [SORRY]),
    ],
)
def test_a_condition_that_fails_fails_closed(flow, replies):
    talk = Talk(f"f: {flow}")
    assert talk("start flow f", presets={"a": "a secret"}) == replies
    assert talk.faults == ["condition-error"]
    assert "secret" not in str(talk.result.faults[0])


@pytest.mark.parametrize(
    "flows",
    [
        "f: [{id: top, collect: a}, {action: utter_again, next: top}]",
        "f: [collect: a, {id: top, noop: true, next: top}]",
        "f: [collect: a, call: f]",
        "{f: [collect: a, link: g], g: [link: h], h: [link: g]}",
    ],
)
def test_a_loop_that_never_waits_ends_with_one_short_reply(flows):
    talk = Talk(flows)
    replies = talk("start flow f", "set slot a 1")
    assert replies[-1] == SORRY
    assert len(replies) == len(talk.events(BotSaid)) <= 2
    assert (talk.faults, talk.stack) == (["endless-loop"], [])


def test_a_loop_calls_an_action_only_up_to_the_step_limit():
    talk = Talk("f: [{id: top, action: action_poll, next: top}]")
    assert talk("start flow f") == ["already_done", "internal_error_partly_done"]
    assert len(talk.calls) <= 1001


@pytest.mark.parametrize("steps", ["[action: action_x]", "[{id: top, noop: true, next: top}]", "[link: f]"])
def test_the_turn_ends_with_a_reply_when_the_error_pattern_fails_too(steps):
    talk = Talk(f"{{f: [action: action_x], pattern_internal_error: {steps}}}", actions={"action_x": fails})
    assert talk("start flow f") == [SORRY]
    assert talk.stack == []


def test_a_prompt_trigger_that_stays_true_does_not_loop():
    talk = Talk("{f: [action: utter_a], p: {prompt_trigger: {if: 'true'}, steps: [action: utter_survey]}}")
    assert talk("start flow f") == ["a", "survey", "can_do_something_else"]


def test_a_failing_template_changes_nothing():
    talk = Talk(
        "f: [collect: a, set_slots: [user.x: 1], action: utter_show]",
        "responses: {utter_show: [{text: '{{ user.gone }}', metadata: {template: jinja}}]}",
    )
    talk("start flow f")
    assert talk("set slot a 1") == [SORRY, "ask_a"]
    assert (talk.faults, talk.slots, talk.snapshot.user) == (["template-error"], {}, {})


def test_a_failing_template_after_an_action_stops_the_flow_so_that_it_cannot_run_twice():
    talk = Talk("f: [collect: a, action: action_pay, set_slots: [user.x: '{{ 1 / 0 }}']]")
    talk("start flow f")
    assert talk("set slot a 1") == ["already_done", "internal_error_partly_done"]
    assert talk.stack == []


def test_a_value_past_the_size_limit_is_refused():
    talk = Talk("f: [collect: a]")
    talk("start flow f")
    assert talk("set slot a " + "x" * 1_000_001) == ["ask_rephrase", "ask_a"]


@pytest.mark.parametrize(
    ("condition", "faults"),
    [("not slots.a > 1", ["condition-error"]), ("slots.a and slots.a > 1", []), ("slots.a > 1 or slots.a is null", [])],
)
def test_watching_reports_a_branch_that_orders_null(condition, faults):
    talk = Talk(f"f: [{{noop: true, next: [{{if: {condition}, then: END}}, else: END]}}]")
    talk("start flow f")
    assert talk.faults == faults


def test_watching_reports_broken_invariants_and_empty_slots():
    talk = Talk(
        "f: [action: utter_show]",
        """
        responses: {utter_show: [{text: "{a}"}]}
        invariants: {one: {before: utter_show, require: slots.a}, two: {always: slots.a}}
        """,
    )
    talk("start flow f")
    assert talk.faults == ["invariant", "unset-slot", "invariant"]
