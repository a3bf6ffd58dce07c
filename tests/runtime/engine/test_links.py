"""A link to a flow that is already waiting starts it over, and leaves one run of it."""

import pytest

from tests.runtime.engine.talk import Talk, sets
from tests.runtime.engine.test_waiting_runs import say

DONE = "can_do_something_else"
SURE = "slots: {sure: {type: bool}}"


@pytest.mark.parametrize("version", ["3.13", "3.14"])
def test_a_menu_does_not_pile_up(version):
    flows = "{menu: [action: utter_menu, collect: wish], hours: [action: utter_hours, link: menu]}"
    talk = Talk(flows, rasa_version=version)
    say(talk, "start flow menu")
    for _ in range(3):
        assert say(talk, "start flow hours") == ["hours", "menu", "ask_wish"]
        assert talk.stack == ["menu"]
    assert say(talk, "set slot wish none") == [DONE]


def test_a_pattern_may_link_to_the_flow_below_it():
    talk = Talk("{f: [collect: a, collect: b], pattern_chitchat: [action: utter_focus, link: f]}")
    assert say(talk, "start flow f; set slot a 1", "offtopic reply") == ["focus", "ask_b"]
    assert (talk.stack, talk.slots) == (["f"], {"a": "1"})


def test_a_flow_that_the_same_message_asks_for_runs_once():
    talk = Talk("{f: [collect: a, collect: b], g: [action: utter_g, link: f]}")
    assert talk("start flow g", "start flow f", "set slot a 1") == ["g", "ask_b"]
    assert talk("set slot b 2") == [DONE]


def test_answers_stay_and_look_ups_run_again_but_a_yes_is_asked_for():
    pay = "[action: action_look_up, collect: card, {collect: sure, confirms: true}, collect: note, action: action_pay]"
    talk = Talk(f"{{pay: {pay}, add: [link: pay]}}", SURE)
    assert say(talk, "start flow pay", "set slot card visa", "set slot sure true", "start flow add") == ["ask_sure"]
    assert (talk.calls, talk.slots) == (["action_look_up"] * 2, {"card": "visa"})


def test_answers_that_were_acted_on_are_asked_again():
    talk = Talk("{pay: [collect: amount, action: action_pay, collect: note], again: [link: pay]}")
    assert say(talk, "start flow pay", "set slot amount 5", "start flow again") == ["already_done", "ask_amount"]
    assert (talk.calls, talk.stack) == (["action_pay"], ["pay"])


def test_the_answer_of_a_later_round_does_not_go_to_the_first():
    loop = "{for_each: '[1, 2]', as: item, steps: [collect: size, collect: colour]}"
    talk = Talk(f"{{f: [collect: a, {loop}], g: [link: f]}}")
    say(talk, "start flow f; set slot a 1", "set slot size s", "set slot colour red", "set slot size xl")
    assert say(talk, "start flow g") == ["ask_size"]


def test_what_the_linking_flow_hands_over_is_kept():
    flows = """
        f: [collect: a, action: action_pay, collect: b, collect: c, collect: d]
        g: {persisted_slots: [b], steps: [collect: b, action: action_look_up, link: f]}
    """
    talk = Talk(flows, actions={"action_look_up": sets(c="looked up")})
    say(talk, "start flow f", "set slot a 1", "start flow g", "set slot b 2")
    assert (talk.stack, talk.slots) == (["f"], {"b": "2", "c": "looked up"})
