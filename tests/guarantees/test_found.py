"""Conversations that the hostile user has found, each cut down to the few turns that matter."""

from flowc.runtime import Assistant
from tests.support import compiled

CLINIC = compiled("""
slots:
  patient: {type: text}
  pin: {type: text}
  signed_in: {type: bool, mappings: [{type: controlled}]}
  kind: {type: text}
  detail: {type: text}
  sure: {type: bool}
responses:
  utter_ask_patient: [{text: "Who?"}]
  utter_ask_pin: [{text: "PIN?"}]
  utter_ask_kind: [{text: "Kind?"}]
  utter_ask_detail: [{text: "Detail?"}]
  utter_ask_sure: [{text: "Sure?"}]
actions: [{action_check: {effect: false}}, {action_out: {effect: false}}, {action_order: {effect: true}}]
flows:
  sign_in:
    description: Sign in.
    persisted_slots: [patient]
    steps:
      - {noop: true, next: [{if: slots.signed_in, then: END}, {else: ask}]}
      - {id: ask, collect: patient}
      - collect: pin
      - action: action_check
  sign_out: {description: Sign out., steps: [{action: action_out}]}
  refill:
    description: Refill.
    steps:
      - {call: sign_in, next: [{if: not slots.signed_in, then: END}, {else: sure}]}
      - {id: sure, collect: sure, next: [{if: slots.sure, then: [{action: action_order, next: END}]}, {else: END}]}
  results:
    description: Results.
    steps: [{call: sign_in}, {collect: kind}, {action: action_order}]
  note:
    description: Note.
    steps:
      - {collect: kind, next: [{if: slots.kind = "long", then: [{collect: detail, next: go}]}, {else: go}]}
      - {id: go, action: action_order}
""")


class Patient:
    """Each message is the commands that a model has made of it. A PIN is right if it is the patient's name."""

    def __init__(self, *messages):
        self.orders = []
        actions = {
            "action_check": lambda patient, pin: {"signed_in": patient == pin},
            "action_out": lambda: {"signed_in": False},
            "action_order": lambda **slots: self.orders.append(slots),
        }
        bot = Assistant(CLINIC, actions=actions, understanding=self)
        self.reply = [bot.send("eve", each) for each in messages][-1]

    def understand(self, turn, conversation):
        return turn.text.split("; ")

    @property
    def ordered_for(self):
        return [each["patient"] for each in self.orders if each["signed_in"]]


SIGN_IN = ["set slot patient eve", "set slot pin eve"]


def test_a_correction_of_a_waiting_flow_names_no_other_patient_to_the_flow_above():
    eve = Patient("start flow refill", *SIGN_IN, "start flow note", "set slot patient ann", "set slot kind short")
    assert eve.ordered_for == ["eve"]


def test_nor_does_a_sign_in_that_another_has_overtaken():
    eve = Patient(
        "start flow refill", SIGN_IN[0], "start flow results", SIGN_IN[1], "set slot patient ann", "cancel flow"
    )
    assert eve.reply.slots.get("patient") != "ann" or not eve.reply.slots.get("signed_in")
    eve = Patient(
        "start flow refill", SIGN_IN[0], "start flow results", SIGN_IN[1], "set slot kind x", "set slot patient ann"
    )
    assert eve.reply.slots["patient"] == "eve" and eve.reply.texts[-1] == "Sure?"


def test_signing_out_counts_for_a_flow_that_only_branches_on_the_sign_in():
    eve = Patient("start flow refill", *SIGN_IN, "start flow sign_out", "set slot sure true")
    assert not eve.orders and eve.reply.texts[-1] == "PIN?"


def test_an_answer_is_dropped_if_its_own_message_leads_the_flow_past_its_question():
    eve = Patient("start flow note; set slot kind long", "set slot detail x; set slot kind short")
    assert [each["detail"] for each in eve.orders] == [None]


def test_a_no_takes_back_a_yes_that_still_waits():
    yes_then_no = ["set slot sure true; start flow note", "set slot sure false"]
    eve = Patient("start flow refill", *SIGN_IN, *yes_then_no, "cancel flow")
    assert not eve.orders and eve.reply.texts[-1] == "Sure?"


def test_a_new_session_on_request_keeps_no_answer_and_no_sign_in():
    slots = Patient("start flow refill", *SIGN_IN, "/session_start").reply.slots
    assert not {"pin", "signed_in"} & slots.keys()


def test_a_corrected_value_that_persists_survives_an_action_settled_after_a_timeout():
    program = compiled("""
        slots: {city: {type: text}, note: {type: text}}
        responses: {utter_ask_city: [{text: "City?"}], utter_ask_note: [{text: "Note?"}]}
        actions: [{action_send: {idempotent: true}}]
        flows:
          send:
            description: Send.
            persisted_slots: [city]
            steps: [{collect: city}, {action: action_send}, {collect: note}]
    """)
    now, sent = [0.0], []

    def action_send(city):
        sent.append(city)
        if len(sent) == 2:
            raise TimeoutError

    bot = Assistant(program, actions=[action_send], clock=lambda: now[0])
    bot.send("eve", commands=["start flow send", "set slot city Oslo"])
    bot.send("eve", "/SetSlots(city=Rome)")
    bot.send("eve", "/SetSlots(repeat_action_confirmation=true)")
    now[0] += 3600
    reply = bot.send("eve", "hello")
    assert (sent, reply.slots.get("city")) == (["Oslo", "Rome", "Rome"], "Rome")


def test_a_sign_in_does_not_go_on_once_its_account_is_emptied():
    program = compiled("""
        slots: {account: {type: text}, otp: {type: text}, verified: {type: bool}, found: {type: bool}}
        responses: {utter_ask_account: [{text: "Account?"}], utter_ask_otp: [{text: "Code?"}]}
        actions: [{action_find: {effect: false, sets: [found]}}]
        flows:
          sign_in:
            description: Sign in.
            persisted_slots: [account, verified]
            steps:
              - collect: account
              - {action: action_find, next: [{if: not slots.found, then: END}, {else: code}]}
              - {id: code, collect: otp}
              - set_slots: [{verified: true}]
          sign_out:
            description: Sign out.
            persisted_slots: [account, verified]
            steps: [{set_slots: [{verified: false}, {account: null}]}]
          pay: {description: Pay., if: slots.verified, steps: [{collect: otp}]}
    """)
    with Assistant(program, actions={"action_find": lambda: {"found": True}}) as bot:
        for command in ("start flow sign_in", "set slot account a", "set slot otp 1", "start flow sign_in"):
            bot.send("eve", commands=[command])
        assert bot.send("eve", commands=["start flow sign_out"]).texts[-1] == "Account?"


def test_a_loop_s_answer_is_dropped_if_a_correction_leads_past_the_loop():
    program = compiled("""
        slots: {kind: &text {type: text}, size: *text, note: *text, item: {type: any}}
        responses: {utter_ask_kind: &ask [{text: "Well?"}], utter_ask_size: *ask, utter_ask_note: *ask}
        flows:
          order:
            description: Order.
            steps:
              - collect: kind
                next:
                  - if: slots.kind = "many"
                    then: [{for_each: "[1, 2]", as: item, steps: [{collect: size}], next: last}]
                  - else: last
              - {id: last, collect: note}
    """)
    with Assistant(program) as bot:
        for command in ("start flow order", "set slot kind many", "set slot size s", "set slot size m"):
            bot.send("eve", commands=[command])
        assert bot.send("eve", commands=["set slot kind one"]).slots == {"kind": "one"}
