"""What a proof relies on while a run waits: its answers come back to it, and what let it in is tested again."""

import pytest

from flowc.grammar.commands import parse_command, untrusted
from tests.runtime.engine.talk import Talk


def say(talk, *messages):
    for message in messages:
        replies = talk(*(untrusted(parse_command(each)) for each in message.split("; ")))
    return replies


@pytest.mark.parametrize(
    "messages",
    [
        ["cancel flow; start flow top", "set slot d 1", "set slot e 1"],
        ["start flow top", "set slot d 1", "set slot e 1"],
    ],
    ids=["cancelled", "dropped"],
)
def test_a_borrowed_slot_comes_back_though_a_run_in_the_middle_has_gone(messages):
    talk = Talk("""
    first: [collect: a, collect: b]
    middle: {if: not user.shut, steps: [{collect: a, ask_before_filling: true}, collect: c]}
    top: [collect: d, collect: a, set_slots: [user.shut: true], collect: e]
    """)
    say(talk, "start flow first", "set slot a mine", "start flow middle", "set slot a theirs", *messages)
    assert talk.slots == {"a": "mine"}


@pytest.mark.parametrize("gate", ["if", "requires"])
def test_a_correction_further_down_has_the_flow_on_top_tested_again(gate):
    talk = Talk(f"""
    first: [collect: a, collect: b]
    top: {{{gate}: slots.a = "adult", steps: [collect: c, action: utter_sold]}}
    """)
    say(talk, "start flow first", "set slot a adult", "start flow top")
    assert "sold" not in say(talk, "set slot a child; set slot c 1")


def test_a_correction_back_into_a_called_flow_tests_its_requirement():
    talk = Talk("""
    first: [set_slots: [user.ok: true], call: inner, set_slots: [user.ok: false], collect: b]
    inner: {requires: user.ok, steps: [collect: a, action: utter_sold]}
    """)
    assert "sold" in say(talk, "start flow first", "set slot a 1")
    assert "sold" not in say(talk, "set slot a 2")
