"""A user's value enters only through its question, and a yes is for what was asked."""

import pytest

from flowc.grammar.commands import SetSlot
from flowc.runtime.engine.state.events import Refused
from tests.runtime.engine.talk import Talk, fails, sets

DONE, LOST, OKAY = "can_do_something_else", "ask_rephrase", "corrected_previous_input"


def says(source="llm", **values):
    return [SetSlot(name, value, source) for name, value in values.items()]


VAULT = """
    sign_in:
      persisted_slots: [word]
      steps: [collect: name, {collect: word, rejections: [{if: 'slots.word != "open"', utter: utter_wrong}]}]
    vault: {if: slots.word, steps: [action: utter_gold]}
    other: [collect: z]
"""


@pytest.mark.parametrize("source", ["llm", "payload"])
def test_a_value_for_no_running_flow_is_dropped_with_the_reason(source):
    talk = Talk(VAULT)
    assert talk(*says(source, word="x")) == [LOST]
    assert talk.events(Refused) == [Refused("set slot word", "no flow that is running asks for it")]
    assert talk("start flow vault") == [LOST]


@pytest.mark.parametrize("source", ["llm", "payload", "nlu", "button"])
@pytest.mark.parametrize("before", [[], ["set slot name Al"]])
def test_no_guard_sees_a_value_before_its_checks(source, before):
    talk = Talk(VAULT)
    talk("start flow sign_in", *before)
    talk("start flow other", *says(source, word="x"))
    assert talk("start flow vault") == [LOST, "ask_z"]


def test_an_early_value_is_tested_when_its_question_comes():
    talk = Talk(VAULT)
    talk("start flow sign_in", *says(word="x"))
    assert talk(*says(name="Al")) == ["wrong", "ask_word"]


def test_a_mapped_value_waits_for_the_flow_that_tests_it():
    talk = Talk(VAULT)
    talk(*says("nlu", word="open", z="1"))
    assert (talk.slots, talk("start flow vault")) == ({"z": "1"}, [LOST])
    assert talk("start flow sign_in", *says(name="Al")) == [DONE]
    assert talk("start flow vault") == ["gold", DONE]


def test_a_value_whose_validator_fails_does_not_outlive_the_flow():
    talk = Talk("f: {persisted_slots: [a], steps: [collect: a]}", "actions: [validate_a]")
    talk("start flow f")
    talk.actions["validate_a"] = fails
    talk(*says(a="1"))
    assert talk.slots == {}


SHOP = """
    f:
      - {collect: kind, next: [{if: 'slots.kind = "gift"', then: [{collect: note, next: size}]}, {else: size}]}
      - {id: size, collect: size}
      - collect: colour
"""


def test_a_value_whose_question_is_passed_by_is_dropped_and_then_refused():
    talk = Talk(SHOP)
    talk("start flow f", *says(note="hi", kind="plain"))
    assert (talk.slots, talk.snapshot.held_values()) == ({"kind": "plain"}, {})
    assert talk(*says(note="hi")) == [LOST, "ask_size"]


def test_an_answer_goes_when_a_correction_passes_its_question_by():
    talk = Talk(SHOP)
    talk("start flow f", *says(kind="gift", note="hi", size="9"))
    assert talk(*says(kind="plain")) == [OKAY, "ask_colour"]
    assert talk.slots == {"kind": "plain", "size": "9"}


@pytest.mark.parametrize(("given", "reply"), [("2", ["ask_b"]), ("9", ["too_many", "ask_a"])])
def test_a_branch_that_skips_a_question_takes_its_value_after_the_checks(given, reply):
    talk = Talk("""
    f:
      - {noop: true, next: [{if: slots.a, then: b}, {else: a}]}
      - {id: a, collect: a, rejections: [{if: 'slots.a = "9"', utter: utter_too_many}]}
      - {id: b, collect: b}
    """)
    assert talk("start flow f", *says(a=given)) == reply


def test_a_question_that_no_path_reaches_takes_a_volunteered_value():
    talk = Talk("f: [{noop: true, next: [{if: false, then: [collect: extra]}, {else: b}]}, {id: b, collect: b}]")
    talk("start flow f")
    assert (talk(*says(extra="1")), talk.slots) == (["ask_b"], {"extra": "1"})


def test_a_value_reaches_the_flow_that_is_linked_to():
    talk = Talk("{f: [collect: a, link: g], g: [collect: b, collect: c]}")
    talk("start flow f", *says(b="2"))
    assert talk(*says(a="1")) == ["ask_c"]


def account(test):
    flows = f"""
    identify:
      persisted_slots: [who]
      steps:
        - {{noop: true, next: [{{if: {test}, then: END}}, {{else: who}}]}}
        - {{id: who, collect: who}}
        - collect: word
        - action: action_look_up_word
    read: [call: identify, collect: page]
    other: [collect: z]
    """
    talk = Talk(flows, "slots: {known: {type: bool}}", {"action_look_up_word": sets(known=True)})
    talk("start flow read", *says(who="ann", word="w"))
    return talk


@pytest.mark.parametrize("test", ["slots.known", "slots.known and slots.who"])
def test_a_signed_in_user_cannot_name_another_account(test):
    talk = account(test)
    talk(*says(page="1"))
    talk("start flow read", *says(who="bob"))
    talk(*says(who="bob"))
    assert talk.slots["who"] == "ann"


@pytest.mark.parametrize("then", ["cancel flow", "start flow other"])
def test_a_corrected_account_is_nobodys_until_it_has_been_checked(then):
    talk = account("slots.known")
    assert talk(*says(who="bob", word=None)) == [OKAY, "ask_word"]
    talk(then)
    assert "who" not in talk.slots


def test_a_controlled_slot_takes_only_what_a_button_offers():
    talk = Talk(
        "f: [collect: plan]",
        """
        slots: {plan: {type: text, mappings: [type: controlled]}}
        responses: {utter_ask_plan: [{text: Plan, buttons: [{title: A, payload: /SetSlots(plan=a)}]}]}
        """,
    )
    talk("start flow f")
    assert [talk("/SetSlots(plan=free)"), talk("/SetSlots(plan=a)")] == [[LOST, "ask_plan"], [DONE]]


PAY = """
    pay:
      - collect: amount
      - {collect: ok, next: [{if: slots.ok, then: mail}, {else: END}]}
      - {id: mail, collect: mail}
      - action: action_pay
    switch: {persisted_slots: [account], steps: [set_slots: [account: other]]}
    quick: [action: utter_quick]
"""
OK = "slots: {ok: {type: bool}, account: {type: text}}\nresponses: {utter_ask_ok: [text: 'From {account}?']}"


def test_a_confirmation_is_never_filled_ahead():
    talk = Talk(PAY, OK)
    assert talk("start flow pay", *says(amount="5", ok=True, mail="m")) == ["ask_ok"]


@pytest.mark.parametrize(
    ("question", "reply"), [("{collect: member}", "ask_b"), ("{collect: member, confirms: true}", "ask_member")]
)
def test_a_plain_fact_may_be_given_ahead(question, reply):
    talk = Talk(f"f: [{question}, collect: b, action: action_book]", "slots: {member: {type: bool}}")
    assert talk("start flow f", *says(member=True)) == [reply]


def test_a_change_after_the_yes_asks_again():
    talk = Talk(PAY, OK)
    talk("start flow pay", *says(amount="5"))
    talk(*says(ok=True))
    assert talk(*says(amount="800")) == [OKAY, "ask_ok"]
    assert talk(*says(ok=True, amount="900")) == [OKAY, "ask_ok"]


@pytest.mark.parametrize(("digression", "question"), [("switch", "ask_ok"), ("quick", "ask_mail")])
def test_a_digression_that_changes_what_was_confirmed_asks_again(digression, question):
    talk = Talk(PAY, OK)
    talk("start flow pay", *says(amount="5"))
    assert talk(*says(ok=True), f"start flow {digression}")[-1] == question


def test_each_round_of_a_loop_is_confirmed():
    flows = "f: [{id: top, collect: ok, next: [{if: slots.ok, then: [{action: action_pay, next: top}]}, {else: END}]}]"
    talk = Talk(flows, OK)
    talk("start flow f")
    assert (talk(*says(ok=True)), talk.calls) == (["ask_ok"], ["action_pay"])


def test_a_corrected_account_gives_way_to_one_that_was_checked_since():
    talk = account("slots.known")
    talk.actions["action_look_up_word"] = lambda call: sets(known=call.turn.slots["who"] == "eve")
    talk(*says(who="bob", word=None))
    talk("start flow other", "set slot known false")
    talk("set slot who eve")
    talk(*says(z="1"))
    assert talk.slots["who"] == "eve"


@pytest.mark.parametrize(
    ("message", "replies", "slots"),
    [
        ("a=other", ["ask_c"], {"a": "other"}),
        ("a=other, b=good", ["ask_c"], {"a": "other"}),
        ("a=same", ["ask_b"], {"a": "same"}),
        ("a=same, b=good", ["ask_c"], {"a": "same", "b": "good"}),
        ("a=same, b=bad", ["no", "ask_b"], {"a": "same"}),
    ],
)
def test_a_correction_ends_the_validation_of_a_later_answer(message, replies, slots):
    flows = """
        f:
          - collect: a
            next: [{if: slots.a = "other", then: last}, {else: [{collect: b, next: last}]}]
          - {id: last, collect: c}
    """
    talk = Talk(
        flows, """slots: {b: {type: text, validation: {rejections: [{if: slots.b = "bad", utter: utter_no}]}}}"""
    )
    talk("start flow f", "set slot a first")
    assert talk("/SetSlots(b=bad)") == ["no", "ask_b"]
    assert (talk(f"/SetSlots({message})"), talk.slots) == (["corrected_previous_input", *replies], slots)
