"""Timeouts, and coming back after one."""

import pytest

from tests.runtime.engine.talk import Talk

ASKS = "ask_resume_session_confirmation"
YES, NO = "set slot resume_session_confirmation true", "set slot resume_session_confirmation false"
FLOWS = """
    f:
      resume: {resume}
      if: not user.banned
      steps: [set_slots: [user.seen: true], collect: a, call: inner, action: utter_done]
    inner: [action: action_look_up, collect: b]
    other: [collect: z]
    quick: [action: utter_quick]
"""


def away(resume="ask", seconds=601, **settings):
    talk = Talk(FLOWS.format(resume=resume), **settings)
    assert talk("start flow f", "set slot a 1") == ["ask_b"]
    talk.now += seconds
    return talk


def hello(talk):
    return talk(text="hello")


@pytest.mark.parametrize(("seconds", "timeout"), [(600, 600), (10**9, 0)])
def test_within_the_timeout_nothing_happens(seconds, timeout):
    talk = away(seconds=seconds, session_timeout=timeout)
    assert (talk("set slot b 2")[0], talk.snapshot.session) == ("done", 1)


def test_yes_repeats_the_question_and_no_action():
    talk = away()
    assert [hello(talk), talk(YES), talk("set slot b 2")[0]] == [[ASKS], ["ask_b"], "done"]
    assert (talk.calls, talk.snapshot.session) == (["action_look_up"], 2)


def test_no_starts_over():
    talk = away()
    assert [hello(talk), talk(NO), talk.slots, talk.snapshot.user] == [[ASKS], ["ask_a"], {}, {"seen": True}]


def test_no_does_not_start_over_after_an_at_most_once_action():
    talk = away(domain="invariants: {once: {at_most_once: action_look_up}}")
    assert [hello(talk), talk(NO), talk.stack] == [[ASKS], ["already_done", "can_do_something_else"], []]


@pytest.mark.parametrize("command", ["set slot b 2", "set slot a 5", "start flow f", "repeat message", YES])
def test_the_returning_message_answers_nothing(command):
    talk = away()
    assert (talk(command), talk.slots) == ([ASKS], {"a": "1"})


def test_answering_the_flows_question_means_yes():
    talk = away()
    hello(talk)
    assert talk("set slot b 2")[0] == "done"


def test_a_new_request_is_served_and_the_offer_follows():
    talk = away()
    assert [talk("start flow other"), talk("set slot z 1"), talk(YES)] == [["ask_z"], [ASKS], ["ask_b"]]


def test_a_new_request_in_place_of_yes_or_no():
    talk = away()
    assert [hello(talk), talk("start flow quick"), talk(YES)] == [[ASKS], ["quick", ASKS], ["ask_b"]]


@pytest.mark.parametrize("asked_first", [False, True])
def test_cancelling_on_return(asked_first):
    talk = away()
    if asked_first:
        hello(talk)
    assert (talk("cancel flow"), talk.stack) == (["flow_cancelled_rasa", "can_do_something_else"], [])


def test_timing_out_again_asks_once_more():
    talk = away()
    hello(talk)
    talk.now += 601
    assert [hello(talk), talk(YES)] == [[ASKS], ["ask_b"]]
    talk.now += 601
    assert [hello(talk), talk(YES)] == [[ASKS], ["ask_b"]]


def test_each_unfinished_flow_is_offered_in_turn():
    talk = away(seconds=0)
    talk("start flow other")
    talk.now += 601
    assert [hello(talk), talk(YES), talk("set slot z 1"), talk(YES)] == [[ASKS], ["ask_z"], [ASKS], ["ask_b"]]


@pytest.mark.parametrize(("resume", "commands"), [("ask", ["offtopic reply", YES]), ("silent", ["set slot b 2"])])
def test_the_guard_is_tested_again(resume, commands):
    talk = away(resume)
    talk.snapshot.user["banned"] = True
    replies = [talk(command) for command in commands]
    assert (replies[-1][0], talk.stack, talk.slots) == ("cannot_resume", [], {})


def test_a_silent_flow_takes_the_message_as_its_answer():
    assert away("silent")("set slot b 2")[0] == "done"


@pytest.mark.parametrize(("resume", "settings"), [("never", {}), ("ask", {"carry_over_slots": False})])
def test_a_forgotten_flow_leaves_only_user_variables(resume, settings):
    talk = away(resume, **settings)
    assert ASKS not in hello(talk)
    assert (talk.stack, talk.slots, talk.snapshot.user) == ([], {}, {"seen": True})
    assert talk("start flow f") == ["ask_a"]


def test_a_correction_that_awaits_a_yes_is_not_confirmed_by_the_yes_to_continue():
    confirming = """
    pattern_correction:
      - {collect: sure, next: [{if: slots.sure, then: [action: action_correct_flow_slot]}, {else: END}]}
    """
    talk = Talk(FLOWS.format(resume="ask") + confirming)
    talk("start flow f", "set slot a 1")
    assert talk("set slot a 2") == ["ask_sure"]
    talk.now += 601
    assert [hello(talk), talk(YES), talk.slots["a"]] == [[ASKS], ["ask_sure"], "1"]


def test_rasas_session_config_sets_the_timeout():
    talk = away(seconds=3000, domain="session_config: {session_expiration_time: 60}")
    assert ASKS not in hello(talk)
    talk.now += 3601
    assert hello(talk) == [ASKS]
