"""Repairs, cancellations, digressions and timeouts that come on top of one another."""

import pytest

from flowc.grammar.commands import StartFlow
from flowc.runtime.engine import Engine
from flowc.runtime.engine.core.requests import ActionResult
from flowc.runtime.engine.state.events import FlowCompleted, FlowStarted
from tests.runtime.engine.talk import Talk, fails, project, sets

FLOWS = """
    f: [collect: a, collect: b, collect: c]
    g: [collect: x]
    quick: [action: utter_quick]
"""
CONFIRMING = "    pattern_correction: [collect: sure, action: action_correct_flow_slot]"
VALIDATED = """
    slots:
      a: {type: text, validation: {rejections: [{if: slots.a = "bad", utter: utter_bad}]}}
      b: {type: text, validation: {rejections: [{if: slots.b = "bad", utter: utter_bad}]}}
"""
STOPPED, DONE, BACK = "flow_cancelled_rasa", "can_do_something_else", "flow_continue_interrupted"
GO_BACK, GO_ON = "continue_interrupted_flow_confirmation", "resume_session_confirmation"


def test_a_correction_goes_with_the_flow_that_the_same_message_cancels():
    talk = Talk(FLOWS)
    talk("start flow f", "set slot a 1")
    assert talk("set slot a 2", "cancel flow") == [STOPPED, DONE]
    assert talk.slots == {}


def test_a_flow_can_be_cancelled_while_its_first_values_are_repaired():
    talk = Talk(FLOWS, VALIDATED)
    assert talk("start flow f", "set slot a bad", "set slot b bad") == ["bad", "ask_b"]
    assert talk("cancel flow") == [STOPPED, DONE]
    assert (talk.stack, talk.slots) == ([], {})


def test_a_digression_never_uses_a_value_that_awaits_validation():
    talk = Talk("{f: [collect: a], g: [collect: a, action: utter_used]}", VALIDATED)
    talk("start flow f")
    assert talk("set slot a bad", "start flow g") == ["bad", "ask_a"]
    assert talk("set slot a bad") == ["bad", "ask_a"]


def test_a_refused_value_is_not_kept_for_the_second_flow():
    talk = Talk("{f: [collect: a], g: [collect: a, action: utter_used]}", VALIDATED)
    talk("start flow f", "start flow g", "set slot a bad")
    assert talk("set slot a good") == ["ask_a"]


def test_a_validated_value_with_no_flow_is_acknowledged():
    assert Talk(FLOWS, VALIDATED)("set slot a good") == ["acknowledge"]


def test_a_deployment_may_remove_the_slot_that_is_being_repaired():
    talk = Talk(FLOWS, VALIDATED)
    talk("set slot a bad")
    talk.engine = Engine(project("g: [collect: x]"))
    assert talk("set slot a good") == ["ask_rephrase"]
    assert talk.stack == []


def test_a_dropped_flow_takes_its_correction_along():
    talk = Talk(FLOWS + CONFIRMING, max_active_flows=1)
    talk("start flow f", "set slot a 1")
    talk("set slot a 2")
    talk("start flow g")
    assert talk("set slot x 1") == [DONE]


def test_a_timeout_under_two_patterns_is_asked_about_once():
    talk = Talk(FLOWS + CONFIRMING, VALIDATED)
    talk("start flow f", "set slot a 1")
    talk("set slot a 2")
    talk("set slot b bad")
    talk.now += 3600
    talk("cannot handle")
    assert talk(f"set slot {GO_ON} true") == ["ask_b"]
    assert talk("set slot b 1") == ["ask_sure"]


def test_a_flow_that_waited_through_a_timeout_to_start_has_its_guard_tested_again():
    talk = Talk("{f: {resume: silent, steps: [collect: a]}, g: {if: slots.known, steps: [action: utter_secret]}}")
    talk("set slot known 1")
    talk("start flow f", "start flow g")
    talk.now += 3600
    assert talk("set slot known null", "set slot a 1") == ["cannot_resume", DONE]


def test_a_button_from_a_forgotten_session_does_not_pass_a_guard():
    talk = Talk(
        "{f: [action: utter_menu], g: {if: slots.known, nlu_trigger: [intent: bill], steps: [action: utter_secret]}}",
        "{intents: [bill], responses: {utter_menu: [{text: Menu, buttons: [{title: Bill, payload: /bill}]}]}}",
        carry_over_slots=False,
    )
    talk("start flow f", "set slot known 1")
    talk.now += 3600
    assert talk("/bill") == ["ask_rephrase"]


def test_declining_to_go_back_counts_when_it_comes_with_a_new_request():
    talk = Talk(FLOWS, rasa_version="3.14")
    talk("start flow f")
    talk("start flow quick")
    assert talk("start flow g", f"set slot {GO_BACK} false") == ["ask_x"]
    assert (talk.stack, talk.slots) == (["g"], {})


def test_flows_that_change_places_each_keep_their_value_of_a_shared_slot():
    flows = "{f: [collect: s, collect: b], g: [{collect: s, ask_before_filling: true}, collect: x]}"
    talk = Talk(flows, rasa_version="3.14")
    talk("start flow f", "set slot s first")
    talk("start flow g")
    talk("set slot s second")
    talk("start flow f")
    assert talk.slots == {"s": "first"}
    talk("set slot b 1")
    assert (talk.stack[0], talk.slots) == ("g", {"s": "second"})


def test_a_flow_gets_its_value_back_from_one_that_passed_it_and_has_yet_to_begin():
    talk = Talk("{f: [collect: s, collect: b], g: [collect: s], h: [collect: x]}", rasa_version="3.14")
    talk("start flow f", "start flow g")
    talk("/SetSlots(s=mine)")
    talk("start flow h", "start flow g")
    assert talk.stack == ["f", "g", "h"]
    talk("start flow f")
    assert (talk.stack[-1], talk.slots) == ("f", {"s": "mine"})


def test_a_called_flow_that_is_under_way_does_not_start_again():
    talk = Talk("{f: [call: g, collect: b], g: [collect: x]}")
    talk("start flow f")
    assert talk("start flow g", "set slot x 1") == ["ask_b"]


def test_an_answered_question_is_not_revisited():
    talk = Talk("{f: [{collect: a, max_revisits: 0}, collect: b], quick: [action: utter_quick]}")
    talk("start flow f")
    assert talk("set slot a 1", "start flow quick") == ["quick", BACK, "ask_b"]


def test_a_flow_whose_last_step_listens_is_over():
    talk = Talk("{f: [action: utter_hi, action: action_listen], quick: [action: utter_quick]}")
    assert talk("start flow f") == talk("start flow f") == ["hi"]
    assert talk("start flow quick") == ["quick", DONE]
    talk("start flow f")
    talk.now += 3600
    assert talk("start flow quick") == ["quick", DONE]


def test_a_pattern_that_asks_does_not_pile_up():
    talk = Talk("{f: [collect: a], pattern_human_handoff: [collect: reason, collect: phone]}")
    talk("start flow f")
    talk("hand over")
    talk("set slot reason 1")
    assert talk("hand over") == ["ask_phone"]
    assert talk("set slot phone 1") == ["ask_a"]


def test_repeating_gives_way_to_an_answer_and_is_never_silent():
    talk = Talk(FLOWS)
    assert talk("repeat message") == ["capabilities"]
    talk("start flow f")
    assert talk("repeat message", "set slot a 1") == ["ask_b"]


def test_a_failure_is_not_followed_by_the_completion_of_an_earlier_flow():
    talk = Talk("{f: [collect: a, action: action_pay], quick: [action: utter_quick]}", actions={"action_pay": fails})
    talk("start flow f")
    talk("start flow quick")
    assert talk("set slot a 1") == ["internal_error_rasa"]


def test_a_flow_that_links_to_a_pattern_is_followed_by_the_offer_of_more_help():
    assert Talk("f: [link: pattern_human_handoff]")("start flow f") == ["human_handoff_not_available", DONE]
    quiet = "{f: [link: pattern_human_handoff], pattern_human_handoff: {run_pattern_completed: false, steps: [%s]}}"
    assert Talk(quiet % "action: utter_bye")("start flow f") == ["bye"]


def test_cleaning_the_stack_ends_callers_and_interrupted_flows():
    talk = Talk("{f: [call: g, action: utter_after], g: [action: action_clean_stack], h: [collect: a]}")
    talk("start flow h")
    assert talk("start flow f") == [DONE]
    assert [each.flow for each in talk.events(FlowCompleted)] == ["h", "g", "f", "pattern_completed"]


def test_the_flow_that_hangs_up_is_completed():
    talk = Talk("f: [action: utter_bye, action: action_hangup]")
    assert talk("start flow f") == ["bye"]
    assert [each.flow for each in talk.events(FlowCompleted)] == ["f"]


def test_generated_small_talk_falls_back_on_cannot_handle():
    talk = Talk("{f: [collect: a], pattern_chitchat: [action: action_trigger_chitchat]}")
    assert talk("offtopic reply") == ["cannot_handle"]
    assert FlowStarted("pattern_cannot_handle") in talk.result.events


def test_the_projects_session_start_runs_once_whatever_the_pattern_holds():
    for steps in ("[action: utter_hello]", "[action: action_session_start, action: utter_hello]"):
        talk = Talk(f"{{f: [collect: a], pattern_session_start: {steps}}}", "actions: [action_session_start]")
        assert talk("/session_start") == ["hello"]
        assert talk.calls == ["action_session_start"]


def test_the_projects_session_start_follows_a_restart():
    restarts = {"action_reset": ActionResult([{"event": "restart"}])}
    talk = Talk("f: [action: action_reset]", "actions: [action_session_start]", restarts)
    talk("start flow f")
    talk("/restart")
    assert talk.calls == ["action_session_start", "action_reset", "action_session_start", "action_session_start"]


def test_a_slot_that_both_flows_persist_is_not_given_back():
    talk = Talk(
        """
        f: {persisted_slots: [known], steps: [set_slots: [known: true], collect: a]}
        log_out: {if: slots.known, persisted_slots: [known], steps: [set_slots: [known: false]]}
        """
    )
    talk("start flow f")
    talk("start flow log_out")
    assert talk.slots == {"known": False}


def test_a_guard_that_held_when_a_button_was_pressed_is_tested_again_after_a_timeout():
    talk = Talk("f: {if: slots.known, resume: silent, steps: [collect: a, action: utter_secret]}")
    talk("set slot known 1")
    talk(StartFlow("f", ignore_guard=True))
    talk.now += 3600
    assert talk("set slot known null", "set slot a 1") == ["cannot_resume"]


def test_declining_to_go_back_is_acknowledged_where_nothing_else_is_said():
    flows = "{f: {run_pattern_completed: false, steps: [collect: a]}, quick: [action: utter_quick]}"
    talk = Talk(flows, rasa_version="3.14")
    talk("start flow f")
    talk("start flow quick")
    assert talk(f"set slot {GO_BACK} false") == ["acknowledge"]


def test_asking_for_a_waiting_flow_is_not_met_with_silence_by_one_that_listens():
    talk = Talk("{f: [collect: a], g: [{id: top, action: action_listen, next: top}]}", rasa_version="3.13")
    talk("start flow f")
    talk("start flow g")
    assert talk("start flow f") == ["acknowledge"]


def test_a_rejection_that_is_the_question_asks_it_once():
    rejections = "rejections: [{if: slots.a = 'bad', utter: utter_ask_a}]"
    by_step = Talk(f"f: [{{collect: a, {rejections}}}, collect: b]")
    by_slot = Talk("f: [collect: a, collect: b]", f"slots: {{a: {{type: text, validation: {{{rejections}}}}}}}")
    for talk in (by_step, by_slot):
        assert talk("start flow f") == talk("set slot a bad") == talk("set slot a bad") == ["ask_a"]
        assert talk("set slot a good") == ["ask_b"]


@pytest.mark.parametrize(
    ("digression", "afterwards"),
    [
        ("{steps: [set_slots: [price: 5]]}", 20),
        ("{steps: [collect: price]}", 20),
        ("{steps: [set_slots: [price: 5]], persisted_slots: [price]}", 5),
        ("{steps: [set_slots: [price: null]]}", None),
        ("{steps: [set_slots: [price: false]]}", None),
        ("{steps: [set_slots: [price: 5]], if: slots.price}", None),
    ],
)
def test_a_digression_gives_back_what_the_waiting_flows_action_set(digression, afterwards):
    flows = f"{{f: [action: action_look_up, collect: a], g: {digression}}}"
    talk = Talk(flows, "slots: {price: {type: any}}", {"action_look_up": sets(price=20)})
    talk("start flow f")
    talk("start flow g")
    assert (talk.stack, talk.slots.get("price")) == (["f"], afterwards)


def test_what_an_action_set_comes_back_though_the_first_of_two_digressions_is_dropped():
    flows = """
        f: [action: action_look_up, collect: a]
        g: {if: not slots.closed, steps: [set_slots: [price: 5], collect: x]}
        h: {persisted_slots: [closed], steps: [set_slots: [{price: 6}, {closed: true}], collect: y]}
    """
    talk = Talk(flows, "slots: {price: {type: any}}", {"action_look_up": sets(price=20)})
    for command in ("start flow f", "start flow g", "start flow h", "set slot y 1"):
        talk(command)
    assert (talk.stack, talk.slots["price"]) == (["f"], 20)
