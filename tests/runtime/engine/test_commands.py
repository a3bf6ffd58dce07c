import pytest

from flowc.grammar.commands import CannotHandle, SetSlot
from flowc.runtime.engine.state.events import FlowCancelled, FlowInterrupted, FlowResumed
from tests.runtime.engine.talk import Talk

DONE, BACK, STOPPED = "can_do_something_else", "flow_continue_interrupted", "flow_cancelled_rasa"
THREE = "{f: [collect: a, collect: b], g: [collect: c], h: [collect: d], quick: [action: utter_quick]}"


def test_two_commands_apply_and_then_the_flow_advances_once():
    talk = Talk("f: [collect: a, collect: b, collect: c]")
    talk("start flow f")
    assert talk("set slot b 2", "set slot a 1") == ["ask_c"]


def test_the_flow_asked_for_first_runs_first_and_the_next_follows_unannounced():
    talk = Talk(THREE)
    assert talk("start flow quick", "start flow g") == ["quick", "ask_c"]


def test_a_value_for_the_second_flow_survives_the_first():
    talk = Talk("{f: [collect: a], g: [collect: a, collect: b]}")
    assert talk("start flow f", "start flow g", "set slot a 1") == ["ask_b"]


def test_digressions_nest_and_resume():
    talk = Talk(THREE)
    talk("start flow f")
    talk("start flow g")
    assert talk.events(FlowInterrupted) == [FlowInterrupted("f", "collect:a")]
    talk("start flow h")
    assert talk("set slot d 1") == [BACK, "ask_c"]
    assert talk("set slot c 1") == [BACK, "ask_a"]
    assert talk.events(FlowResumed) == [FlowResumed("f", "collect:a")]
    assert talk("set slot a 1", "set slot b 2") == [DONE]


def test_a_shared_slot_gets_its_value_back_after_an_interruption():
    talk = Talk("{f: [collect: a, collect: b], g: [collect: a, collect: b, collect: c]}")
    talk("start flow f", "set slot a mine")
    assert talk("start flow g", "set slot a other", "set slot b 2") == ["ask_c"]
    assert talk("set slot c 3") == [BACK, "ask_b"]
    assert talk.slots == {"a": "mine"}


def test_an_answer_and_a_digression_in_one_message():
    talk = Talk(THREE)
    talk("start flow f")
    assert talk("set slot a 1", "start flow quick") == ["quick", BACK, "ask_b"]


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("provide info", "no_knowledge_base"),
        ("offtopic reply", "cannot_handle"),
        ("hand over", "human_handoff_not_available"),
        ("skip question", "skip_question_answer"),
        ("cannot handle", "ask_rephrase"),
        ("set slot nosuch 1", "ask_rephrase"),
        ("start flow nosuch", "ask_rephrase"),
        ("start flow pattern_restart", "ask_rephrase"),
        ("disambiguate flows g h", "clarification_options_rasa"),
    ],
)
def test_a_pattern_answers_and_the_question_is_asked_again(command, reply):
    talk = Talk(THREE)
    talk("start flow f")
    assert talk(command, command) == [reply, "ask_a"]
    assert talk.stack == ["f"]


def test_repeating_does_not_double_the_question():
    talk = Talk("f: [action: utter_hi, collect: a]")
    talk("start flow f")
    assert talk("repeat message") == talk("repeat message") == ["hi", "ask_a"]


def test_a_clarification_names_the_flows_and_one_option_is_a_start():
    talk = Talk(
        "{f: {name: pay a bill, steps: [collect: a]}, send_money: [collect: b], x: {if: false, steps: [collect: c]}}"
    )
    talk("disambiguate flows f send_money x nosuch")
    assert talk.texts == ["Which do you mean: pay a bill or send money?"]
    assert talk("disambiguate flows f x") == ["ask_a"]


def test_cancelling_stops_the_flow_and_its_callers_but_not_the_one_below():
    talk = Talk("{f: [collect: a], g: [collect: b, call: h], h: [collect: c]}")
    talk("start flow f")
    talk("start flow g", "set slot b 1")
    assert talk("cancel flow") == [STOPPED, BACK, "ask_a"]
    assert [each.flow for each in talk.events(FlowCancelled)] == ["h", "g"]
    assert talk("cancel flow") == [STOPPED, DONE]
    assert talk("cancel flow") == ["nothing_to_cancel"]


def test_a_cancelled_flow_runs_again_like_the_first_time():
    talk = Talk(THREE)
    talk("start flow f", "set slot a 1")
    talk("cancel flow")
    assert talk("start flow f") == ["ask_a"]


def test_cancelling_and_starting_over_in_one_message_keeps_only_the_new_values():
    talk = Talk("f: [collect: a, collect: b, collect: c]")
    talk("start flow f", "set slot a 1", "set slot b 2")
    assert talk("cancel flow", "start flow f", "set slot a 3") == [STOPPED, "ask_b"]
    assert talk.slots == {"a": "3"}


def test_cancelling_while_a_cancellation_asks_unwinds_once():
    talk = Talk(
        """
        f: [collect: a]
        pattern_cancel_flow:
          - {collect: sure, next: [{if: slots.sure, then: [action: action_cancel_flow]}, else: END]}
        """,
        "slots: {sure: {type: bool}}",
    )
    talk("start flow f")
    assert talk("cancel flow") == ["ask_sure"]
    assert talk("set slot sure false") == ["ask_a"]
    talk("cancel flow")
    assert talk("cancel flow") == [STOPPED, DONE]
    assert talk.stack == []


def test_a_forced_question_takes_nothing_but_its_answer():
    talk = Talk("{f: [{collect: a, force_slot_filling: true}], g: [collect: c]}")
    talk("start flow f")
    assert talk("cancel flow") == talk("start flow g") == ["ask_a"]
    assert talk("set slot a 1", "start flow g") == [DONE]


def test_domain_validation_repairs_values_one_at_a_time_before_any_question():
    talk = Talk(
        "f: [collect: a, collect: b, collect: c]",
        """
        slots:
          b:
            type: text
            validation: {rejections: [{if: slots.b = "x", utter: utter_bad_b}], refill_utter: utter_b_again}
          c: {type: text, validation: {rejections: [{if: slots.c = "x", utter: utter_bad_c}]}}
        """,
    )
    assert talk("start flow f", "set slot b x", "set slot c x") == ["bad_c", "ask_c"]
    assert talk("set slot c x") == ["bad_c", "ask_c"]
    assert talk("repeat message") == ["bad_c", "ask_c"]
    assert talk("set slot c 1") == ["bad_b", "b_again"]
    assert talk("set slot b 1") == ["ask_a"]


def test_a_value_with_no_flow_to_take_it_is_kept_and_acknowledged():
    talk = Talk(THREE)
    assert talk("set slot a 1") == ["acknowledge"]
    assert talk("start flow f") == ["ask_b"]


def test_flows_take_over_a_session_in_a_project_with_a_router():
    talk = Talk(THREE, "slots: {route_session_to_calm: {type: bool}}")
    talk("start flow f")
    assert talk.slots == {"route_session_to_calm": True}


def test_an_overheard_value_is_kept_and_the_message_is_still_answered():
    talk = Talk(THREE)
    assert talk(SetSlot("a", "1", "nlu"), CannotHandle()) == ["ask_rephrase"]
    assert talk.slots == {"a": "1"}


def test_untrusted_values_keep_to_mappings_and_guards():
    talk = Talk(
        "{f: [collect: a, collect: vip], g: {if: false, steps: [collect: secret]}}",
        "slots: {vip: {type: bool, mappings: [type: controlled]}, admin: {type: bool}}",
    )
    talk("start flow f")
    talk(SetSlot("vip", "true", "llm"), SetSlot("secret", "1", "llm"), SetSlot("admin", "true", "llm"))
    talk("/SetSlots(secret=1, admin=true)")
    assert talk.slots == {}
    assert talk("/SetSlots(a=1, vip=true)") == ["ask_vip"]


def test_a_typed_intent_keeps_to_the_guard_and_an_offered_button_does_not():
    talk = Talk(
        "{menu: [action: utter_menu], f: {if: false, nlu_trigger: [intent: go], steps: [action: utter_in]}}",
        "{intents: [go], responses: {utter_menu: [{text: Pick, buttons: [{title: Go, payload: /go}]}]}}",
    )
    assert talk("/go") == ["ask_rephrase"]
    talk("start flow menu")
    assert talk("/go") == ["in", DONE]


def test_restart_forgets_slots_and_flows_but_not_user_variables():
    talk = Talk("f: {persisted_slots: [a], steps: [set_slots: [user.name: Ann], collect: a, collect: b]}")
    talk("start flow f", "set slot a 1")
    talk("/restart")
    assert (talk.stack, talk.slots, talk.snapshot.user) == ([], {}, {"name": "Ann"})


def test_three_silences_end_the_call():
    talk = Talk(THREE)
    talk("start flow f")
    assert talk("/silence_timeout") == ["ask_a"]
    assert talk("/silence_timeout") == ["ask_still_there", "ask_a"]
    assert talk("/silence_timeout") == ["inform_hangup"]
    assert talk.snapshot.status == "closed"


def test_empty_and_long_messages_are_answered():
    talk = Talk(THREE)
    assert talk(text=" ") == ["user_input_empty_error_rasa"]
    assert talk(text="x" * 421) == ["user_input_too_long_error_rasa"]
