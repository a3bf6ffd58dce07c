"""One conversation with two accounts, and answers that two flows share."""

import pytest

from flowc.runtime import Assistant
from tests.support import compiled

CLINIC = compiled("""
slots:
  patient: {type: text}
  pin: {type: text}
  signed_in: {type: bool, mappings: [{type: controlled}]}
  time: {type: text}
  note: {type: text}
  plan: {type: text}
  sure: {type: bool}
responses:
  utter_ask_patient: [{text: "Who?"}]
  utter_ask_pin: [{text: "PIN?"}]
  utter_ask_time: [{text: "When?"}]
  utter_ask_note: [{text: "Note?"}]
  utter_ask_plan: [{text: "Plan?"}]
  utter_ask_sure: [{text: "Sure?"}]
actions:
  - action_check: {effect: false}
  - action_out: {effect: false}
  - action_book: {undo: action_unbook}
  - action_unbook
flows:
  sign_in:
    description: Sign in.
    persisted_slots: [patient]
    steps: [{collect: patient}, {collect: pin}, {action: action_check}]
  sign_out: {description: Sign out., steps: [{action: action_out}]}
  book:
    description: Book.
    requires: {if: slots.signed_in, else: sign_in}
    steps: [{collect: time}, {action: action_book}, {collect: note}]
  guarded:
    description: Book for a patient.
    if: slots.signed_in
    steps: [{collect: patient}, {action: action_book}, {collect: note}]
  branching:
    description: Book behind a branch.
    steps:
      - {noop: true, next: [{if: slots.signed_in, then: who}, {else: END}]}
      - {id: who, collect: patient}
      - action: action_book
  recheck:
    description: Book after a second check.
    requires: slots.signed_in
    steps: [{call: sign_in}, {action: action_book}]
  rename:
    description: Change the name.
    if: slots.signed_in
    persisted_slots: [patient]
    steps: [{collect: patient, ask_before_filling: true}]
  feedback: {description: Feedback., steps: [{collect: patient}, {collect: note}]}
  report:
    description: Report.
    persisted_slots: [plan]
    steps:
      - collect: plan
        next:
          - {if: slots.plan = "big", then: END}
          - else: [{collect: time}, {action: action_book}, {collect: note}]
  switch: {description: Switch., persisted_slots: [plan], steps: [{collect: plan, ask_before_filling: true}]}
  pay: &asks
    description: Pay.
    steps: [{collect: sure, next: [{if: slots.sure, then: [{action: action_book, next: END}]}, {else: END}]}]
  close: *asks
""")
AN_HOUR = "an hour passes"
EVE = "start flow sign_in; set slot patient eve; set slot pin eve"
BOOK = "start flow book; set slot time 9"
STOPPED = "I can't go on with that any more."


class Talk:
    """Each message is the commands that a model has made of it. A PIN is right if it is the patient's name."""

    def __init__(self, *messages, presets=None):
        self.calls, now = [], 0.0
        actions = {
            "action_check": lambda patient, pin: {"signed_in": patient.lower() == pin},
            "action_out": lambda: {"signed_in": False},
            "action_book": lambda patient: self.calls.append(("book", patient)),
            "action_unbook": lambda patient: self.calls.append(("unbook", patient)),
        }
        bot = Assistant(CLINIC, actions=actions, understanding=self, clock=lambda: now)
        for each in messages:
            if each == AN_HOUR:
                now += 3600
            else:
                self.reply, presets = bot.send("eve", each, presets=presets), None

    def understand(self, turn, conversation):
        return turn.text.split("; ")


@pytest.mark.parametrize(
    "attempt",
    [
        ["start flow sign_in; set slot patient ann", BOOK],
        ["start flow sign_in; set slot patient ann", "cancel flow", BOOK],
        ["start flow feedback; set slot patient ann", BOOK],
        ["start flow feedback", "set slot patient ann", BOOK],
        ["start flow book", "start flow sign_in; set slot patient ann", "cancel flow", "set slot time 9"],
        ["start flow guarded; set slot patient ann"],
        ["start flow branching; set slot patient ann"],
        ["start flow recheck; set slot patient ann", "set slot pin eve"],
    ],
)
def test_naming_another_account_ends_the_sign_in(attempt):
    for talk in (Talk(EVE, *attempt), Talk(*attempt, presets={"signed_in": True, "patient": "eve"})):
        assert not talk.calls and not talk.reply.slots.get("signed_in")


def test_naming_the_same_account_does_not():
    assert Talk(EVE, "start flow sign_in; set slot patient eve", "cancel flow", BOOK).calls == [("book", "eve")]


def test_nor_does_a_flow_that_is_there_to_change_the_name():
    assert Talk(EVE, "start flow rename", "set slot patient eva", BOOK).calls == [("book", "eva")]


@pytest.mark.parametrize(
    "pause", [["start flow sign_out"], [AN_HOUR, "cannot handle", "set slot resume_session_confirmation true"]]
)
def test_a_flow_goes_on_only_for_the_account_that_began_it(pause):
    begun = [EVE, "start flow book", *pause]
    assert STOPPED in Talk(*begun, "set slot patient ann", "set slot pin ann").reply.texts
    assert Talk(*begun, "set slot patient Eve", "set slot pin eve").reply.texts[-1] == "When?"


@pytest.mark.parametrize(
    "way",
    [
        ["start flow sign_out", "set slot time 10"],
        [AN_HOUR, "cannot handle", "set slot resume_session_confirmation false"],
        ["set slot time 10", AN_HOUR, "cannot handle", "set slot resume_session_confirmation true"],
    ],
)
def test_undoing_needs_the_sign_in_too(way):
    assert Talk(EVE, BOOK, *way, "set slot undo_effect_confirmation true").calls == [("book", "eve")]


def test_also_in_a_flow_that_only_has_a_guard():
    starts_over = [AN_HOUR, "cannot handle", "set slot resume_session_confirmation false"]
    talk = Talk(EVE, "start flow guarded", *starts_over, "set slot undo_effect_confirmation true")
    assert talk.calls == [("book", "eve")]


def test_a_flow_follows_a_persisted_answer_that_another_has_changed():
    begun = ["start flow report; set slot plan small", "start flow switch"]
    assert not Talk(*begun, "set slot plan big").reply.stack
    assert Talk(*begun, "set slot plan tiny").reply.texts[-1] == "When?"


def test_or_stops_if_it_has_acted_on_the_other_branch():
    begun = ["start flow report; set slot plan small; set slot time 9", "start flow switch"]
    assert STOPPED in Talk(*begun, "set slot plan big").reply.texts
    same_branch = Talk(*begun, "set slot plan tiny")
    assert same_branch.reply.texts[-1] == "Note?" and len(same_branch.calls) == 1


def test_a_yes_that_follows_a_request_with_the_same_question_confirms_neither():
    talk = Talk("start flow pay", "start flow close; set slot sure true", "cancel flow")
    assert not talk.calls and talk.reply.texts[-1] == "Sure?"
