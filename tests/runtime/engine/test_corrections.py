from flowc.runtime.engine.state.events import ActionRan
from tests.runtime.engine.talk import Talk

OKAY, DONE = "corrected_previous_input", "can_do_something_else"
CONFIRMING = """
    f: [collect: a, collect: b, collect: c]
    pattern_correction:
      - {collect: sure, next: [{if: slots.sure, then: [action: action_correct_flow_slot]}, else: END]}
"""
BOOL = "slots: {sure: {type: bool}}"
PAYING = "{f: [collect: a, call: pay, collect: c], pay: [collect: b, action: action_pay, collect: receipt]}"
ONCE = "invariants: {pay_once: {at_most_once: action_pay}}"


def test_two_corrections_rewind_to_the_earlier_and_branch_again():
    talk = Talk(
        """
        f:
          - {collect: a, next: [{if: slots.a = "big", then: [collect: approval]}, else: second]}
          - {id: second, collect: b}
          - collect: c
        """
    )
    assert talk("start flow f", "set slot a small", "set slot b 1") == ["ask_c"]
    assert talk("set slot b 2", "set slot a big") == [OKAY, "ask_approval"]
    assert talk("set slot approval 1") == ["ask_c"]
    assert talk.slots == {"a": "big", "b": "2", "approval": "1"}


def test_the_same_value_again_is_no_correction():
    talk = Talk("f: [collect: a, collect: b]", "slots: {a: {type: float}}")
    talk("start flow f", "set slot a 5")
    assert talk("set slot a 5.0") == ["ask_b"]


def test_the_acknowledgement_reads_like_speech():
    talk = Talk(
        "f: [collect: a, collect: b, collect: c, collect: d]",
        "slots: {a: {type: float}, b: {type: bool}, c: {type: list}}",
    )
    talk("start flow f", "set slot a 1", "set slot b true", "set slot c x")
    talk("set slot a 20", "set slot b false", "set slot c x and y")
    assert talk.texts[0] == "Okay, a is now 20. Okay, b is now no. Okay, c is now x, y."


def test_correcting_to_null_asks_again():
    talk = Talk("f: [collect: a, collect: b, collect: c]")
    talk("start flow f", "set slot a 1", "set slot b 2")
    assert talk("set slot a null") == [OKAY, "ask_a"]
    assert talk("set slot a 3") == ["ask_c"]


def test_a_question_that_always_asks_is_silently_asked_again():
    talk = Talk("f: [{collect: a, ask_before_filling: true}, collect: b]")
    talk("start flow f")
    talk("set slot a 1")
    assert talk("set slot a 2") == ["ask_a"]


def test_a_corrected_value_is_validated_after_the_acknowledgement():
    talk = Talk("f: [{collect: a, rejections: [{if: slots.a = 'x', utter: utter_bad}]}, collect: b]")
    talk("start flow f", "set slot a 1")
    assert talk("set slot a x") == [OKAY, "bad", "ask_a"]


def test_correcting_a_value_given_early_does_not_skip_the_open_question():
    talk = Talk("f: [collect: a, collect: b]")
    talk("start flow f", "set slot b 1")
    assert talk("set slot b 2") == [OKAY, "ask_a"]


def test_an_answer_from_an_earlier_round_of_a_loop_is_not_rewound_to():
    talk = Talk(
        """
        f:
          - id: top
            collect: kind
            ask_before_filling: true
            next: [{if: slots.kind = "small", then: [{collect: a, next: top}]}, else: [collect: approval]]
        """
    )
    talk("start flow f")
    talk("set slot kind small")
    talk("set slot a 1")
    talk("set slot kind big")
    assert talk("set slot a 2") == [OKAY, "ask_approval"]


def test_a_correction_goes_back_into_a_finished_child_and_its_action_runs_again():
    talk = Talk(PAYING)
    talk("start flow f", "set slot a 1", "set slot b 1", "set slot receipt 1")
    assert talk("set slot b 2") == ["ask_repeat_action_confirmation"]
    assert talk("/SetSlots(repeat_action_confirmation=true)") == [OKAY, "ask_c"]
    assert ActionRan("action_pay", repeated=True) in talk.events(ActionRan)


def test_a_correction_over_an_at_most_once_action_is_declined():
    talk = Talk(PAYING, ONCE)
    talk("start flow f", "set slot a 1", "set slot b 1", "set slot receipt 1")
    assert talk("set slot a 2") == ["correction_declined", "ask_c"]
    assert talk.faults == []
    assert talk("set slot receipt 2") == [OKAY, "ask_c"]
    assert (talk.calls, talk.slots["a"]) == (["action_pay"], "1")


def test_an_action_waits_for_a_held_correction():
    talk = Talk(CONFIRMING.replace("collect: c", "action: action_pay, collect: c"), f"{{{BOOL}, {ONCE}}}")
    talk("start flow f", "set slot a 1")
    assert talk("set slot a 2", "set slot b 1") == ["ask_sure"]
    assert talk.calls == []
    assert talk("set slot sure true") == ["ask_c"]
    assert (talk.calls, talk.slots["a"]) == (["action_pay"], "2")


def test_a_loop_never_reaches_an_at_most_once_action_twice():
    talk = Talk("f: [{id: top, action: action_pay}, {collect: a, ask_before_filling: true, next: top}]", ONCE)
    talk("start flow f")
    assert talk("set slot a 1") == ["already_done", "internal_error_partly_done"]
    talk("start flow f")
    assert talk.calls == ["action_pay"] * 2


def test_a_correction_reaches_a_flow_below_a_digression():
    talk = Talk(
        "{f: [{collect: a, next: [{if: slots.a = 'x', then: [collect: z]}, else: [collect: b]]}], g: [collect: c]}"
    )
    talk("start flow f", "set slot a 1")
    talk("start flow g")
    assert talk("set slot a x") == [OKAY, "ask_c"]
    assert talk("set slot c 1") == ["flow_continue_interrupted", "ask_z"]


def test_a_held_correction_can_be_refused_or_superseded():
    talk = Talk(CONFIRMING, BOOL)
    talk("start flow f", "set slot a 1")
    talk("set slot a 2")
    assert talk("set slot sure false") == ["ask_b"]
    assert talk.slots == {"a": "1"}
    talk("set slot a 2")
    talk("set slot a 3")
    assert talk("set slot sure true") == ["ask_b"]
    assert talk.slots == {"a": "3"}


def test_cancelling_while_a_correction_asks_unwinds_once():
    talk = Talk(CONFIRMING, BOOL)
    talk("start flow f", "set slot a 1")
    talk("set slot a 2")
    assert talk("cancel flow") == ["flow_cancelled_rasa", DONE]
    assert (talk.stack, talk.slots) == ([], {})
