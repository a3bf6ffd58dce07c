"""A permission holds for as long as it is used."""

import pytest

from tests.runtime.engine.talk import Talk

FLOWS = """
    sign_in:
      if: not slots.known and not slots.locked
      persisted_slots: [known]
      steps:
        - collect: word
          next: [{if: 'slots.word = "open"', then: [{set_slots: [known: true], next: END}]}, {else: END}]
    sign_out: {persisted_slots: [known], steps: [set_slots: [known: false], action: utter_bye]}
    lock: {persisted_slots: [locked], steps: [set_slots: [locked: true]]}
    unlock: {if: slots.locked, steps: [action: utter_call_us]}
    pay: {if: slots.known, steps: [collect: amount, action: utter_paid]}
    leave: {if: slots.known, persisted_slots: [known], steps: [set_slots: [known: false], collect: reason]}
    read: {requires: {if: slots.known, else: sign_in}, steps: [collect: page, action: utter_page]}
    strict: {requires: slots.known, steps: [action: utter_page]}
    calls: [call: read, action: utter_after]
    links: [action: utter_hello, link: read]
    quick: [action: utter_quick]
"""
DONE, LOST = "can_do_something_else", "ask_rephrase"


def signed_in(**settings):
    talk = Talk(FLOWS, **settings)
    talk("start flow sign_in", "set slot word open")
    return talk


@pytest.mark.parametrize("messages", [[["pay"], ["sign_out"]], [["sign_out", "pay"]]])
def test_a_waiting_flow_is_dropped_when_another_makes_its_guard_false(messages):
    talk = signed_in()
    replies = [talk(*(f"start flow {flow}" for flow in flows)) for flows in messages]
    assert (replies[-1], talk.stack) == (["cannot_resume", "bye", DONE], [])


def test_a_flow_may_falsify_its_own_guard():
    talk = signed_in()
    talk("start flow leave")
    assert talk("start flow quick")[-1] == "ask_reason"


@pytest.mark.parametrize("flow", ["read", "calls", "links"])
@pytest.mark.parametrize(("word", "then"), [("open", "ask_page"), ("shut", "not_allowed")])
def test_requires_is_tested_on_every_way_in(flow, word, then):
    talk = Talk(FLOWS)
    assert talk(f"start flow {flow}")[-1] == "ask_word"
    replies = talk(f"set slot word {word}")
    assert replies[0] == then
    assert "after" not in replies


def test_requires_with_no_way_to_meet_it_gives_up():
    assert Talk(FLOWS)("start flow strict") == ["not_allowed"]


def test_requires_is_tested_on_resuming():
    talk = signed_in()
    talk("start flow read")
    assert talk("start flow sign_out")[-1] == "ask_word"
    assert talk("set slot word open") == ["ask_page"]


@pytest.mark.parametrize(("settings", "reply"), [({}, LOST), ({"carry_over_slots": True}, "ask_amount")])
@pytest.mark.parametrize("ended", [True, False])
def test_a_sign_in_ends_with_its_session(ended, settings, reply):
    talk = signed_in(**settings)
    if ended:
        talk("/session_end")
    else:
        talk.now += 3600
    assert talk("start flow pay") == [reply]


def test_a_lock_out_outlives_its_session():
    talk = signed_in()
    talk("start flow lock")
    talk.now += 3600
    assert (talk("start flow sign_in"), talk.slots) == ([LOST], {"locked": True})


@pytest.mark.parametrize(("flow", "question"), [("pay", "ask_amount"), ("read", "ask_page")])
def test_a_resumed_flow_asks_for_the_sign_in_that_it_needs(flow, question):
    talk = signed_in()
    talk(f"start flow {flow}")
    talk.now += 3600
    talk(text="hello")
    assert talk("/SetSlots(resume_session_confirmation=true)") == ["ask_word"]
    assert talk("set slot word open") == [question]


def test_a_sign_in_that_only_a_branch_tests_ends_too():
    talk = Talk("""
    identify:
      persisted_slots: [known]
      steps:
        - {noop: true, next: [{if: slots.known, then: END}, {else: pin}]}
        - {id: pin, collect: pin}
        - set_slots: [known: true]
    read: {resume: silent, steps: [call: identify, collect: page]}
    """)
    talk("start flow read", "set slot pin 1234")
    talk.now += 3600
    assert talk("/SetSlots(page=1)") == ["ask_pin"]
