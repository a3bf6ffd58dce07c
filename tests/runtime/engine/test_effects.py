"""What has been done is neither done again nor denied."""

import msgspec
import pytest

from flowc.runtime.engine import Snapshot
from flowc.runtime.engine.core.requests import ActionResult, OutcomeUnknown
from tests.runtime.engine.talk import Talk, fails, sets

FLOWS = """
    pay: [collect: amount, action: action_pay, action: utter_paid, collect: receipt]
    quick: [action: utter_quick]
"""
OKAY, STANDS = "corrected_previous_input", "already_done"
AGAIN, UNDO = "repeat_action_confirmation", "undo_effect_confirmation"


def paid(declared="{}", **actions):
    talk = Talk(FLOWS, f"actions: [action_pay: {declared}, action_refund]\nslots: {{paid: {{type: any}}}}", actions)
    talk("start flow pay", "set slot amount 5")
    return talk


def test_a_look_up_runs_again():
    talk = paid("{effect: false}")
    assert (talk("set slot amount 6"), talk("cancel flow")[0]) == ([OKAY, "paid", "ask_receipt"], "flow_cancelled_rasa")


def test_an_undeclared_action_is_a_look_up_while_the_confirmation_is_ahead():
    talk = Talk("f: [collect: a, action: action_quote, {collect: ok, confirms: true}]")
    talk("start flow f", "set slot a 1")
    assert (talk("set slot a 2"), len(talk.calls)) == ([OKAY, "ask_ok"], 2)


def test_a_correction_over_an_effect_is_declined():
    talk = paid("{effect: true}")
    assert talk("set slot amount 6") == ["correction_declined", "ask_receipt"]
    assert (talk.slots["amount"], talk.calls) == ("5", ["action_pay"])


@pytest.mark.parametrize(("answer", "amount", "calls"), [("true", "6", 2), ("false", "5", 1)])
def test_an_action_in_doubt_runs_again_only_after_a_yes(answer, amount, calls):
    talk = paid()
    assert talk("set slot amount 6") == [f"ask_{AGAIN}"]
    assert talk(f"/SetSlots({AGAIN}={answer})")[-1] == "ask_receipt"
    assert (talk.slots["amount"], len(talk.calls)) == (amount, calls)


def test_an_effect_is_undone_with_the_old_values_before_it_runs_with_the_new():
    seen = []

    def note(call):
        seen.append((call.name, call.turn.slots["amount"]))
        return ActionResult()

    talk = paid("{undo: action_refund}", action_pay=note, action_refund=note)
    assert talk("set slot amount 6") == [f"ask_{UNDO}"]
    assert talk(f"/SetSlots({UNDO}=true)") == ["effect_undone", OKAY, "paid", "ask_receipt"]
    assert seen == [("action_pay", "5"), ("action_refund", "5"), ("action_pay", "6")]


def test_a_failed_undo_changes_nothing():
    talk = paid("{undo: action_refund}", action_refund=fails)
    talk("set slot amount 6")
    assert talk(f"/SetSlots({UNDO}=true)") == [STANDS, "internal_error_partly_done", "ask_receipt"]
    assert talk.slots["amount"] == "5"


def test_an_effect_that_did_not_succeed_may_be_tried_again():
    talk = paid("{succeeded_if: slots.paid}", action_pay=lambda call: sets(paid=call.turn.slots["amount"] == "6"))
    assert [talk("set slot amount 6")[0], talk("set slot amount 7")[0]] == [OKAY, "correction_declined"]


@pytest.mark.parametrize("stop", ["cancel flow", "/restart"])
def test_stopping_says_what_stands(stop):
    assert paid()(stop)[0] == STANDS


def test_a_round_of_a_loop_guards_the_questions_before_it_but_not_the_next_round():
    flows = """
    f:
      - collect: account
      - {id: top, collect: item}
      - collect: size
      - action: action_buy
      - {set_slots: [item: null, size: null], next: top}
    """
    talk = Talk(flows, "actions: [action_buy: {effect: true}]")
    talk("start flow f", "set slot account 1", "set slot item a", "set slot size 1")
    talk("set slot item b")
    assert [talk("set slot item c")[0], talk("set slot account 2")[0]] == [OKAY, "correction_declined"]


@pytest.mark.parametrize(
    ("declared", "question", "calls"),
    [("{}", AGAIN, ["action_pay"]), ("{undo: action_refund}", UNDO, ["action_pay", "action_refund"])],
)
def test_starting_over_asks_as_a_correction_does(declared, question, calls):
    talk = paid(declared)
    talk.now += 3600
    talk(text="hello")
    assert talk("/SetSlots(resume_session_confirmation=false)") == [f"ask_{question}"]
    assert (talk(f"/SetSlots({question}=true)")[-1], talk.calls) == ("ask_amount", calls)


class Died(BaseException):
    pass


def lost(how, declared):
    """The first call's result never comes. Gives the conversation, and what each call was given."""
    given = []

    def pay(call):
        given.append((call.id, dict(call.turn.slots), call.turn.text))
        if len(given) > 1:
            return ActionResult()
        if how == "timeout":
            raise OutcomeUnknown("too slow")
        talk.snapshot = msgspec.json.decode(msgspec.json.encode(call.checkpoint), type=Snapshot)
        raise Died

    talk = Talk(FLOWS, f"actions: [action_pay: {declared}]", {"action_pay": pay})
    talk("start flow pay")
    if how == "timeout":
        assert talk("/SetSlots(amount=50)")[0].startswith("outcome_")
    else:
        with pytest.raises(Died):
            talk("/SetSlots(amount=50)")
    return talk, given


NEXT = [["set slot amount 70"], ["start flow pay", "set slot amount 70"], ["cancel flow"], ["/restart"]]


@pytest.mark.parametrize("how", ["timeout", "crash"])
@pytest.mark.parametrize("message", NEXT)
@pytest.mark.parametrize("later", [0, 3600])
def test_an_action_that_honours_its_key_is_run_again_as_it_was(how, message, later):
    talk, given = lost(how, "{idempotent: true}")
    talk.now += later
    assert talk(*message) == ["paid", "ask_receipt"]
    assert given[0] == given[1]


@pytest.mark.parametrize("how", ["timeout", "crash"])
@pytest.mark.parametrize("message", NEXT)
@pytest.mark.parametrize("later", [0, 3600])
def test_any_other_may_have_gone_through_and_runs_again_only_when_asked_for(how, message, later):
    talk, given = lost(how, "{}")
    talk.now += later
    assert (talk(*message)[0], talk.stack, len(given)) == ("may_have_gone_through", [], 1)
    talk("start flow pay", "set slot amount 70")
    assert given[1][0] != given[0][0]


def test_another_request_is_still_served_after_the_notice():
    talk, _ = lost("crash", "{}")
    assert talk("start flow quick")[:2] == ["may_have_gone_through", "quick"]


def test_a_run_stored_in_format_1_knows_what_it_has_done():
    talk = paid("{effect: true}")
    talk.snapshot.stack[0].done = None
    assert talk("set slot amount 6")[0] == "correction_declined"
