"""Old and new flows served side by side from one store, as during a rolling deployment."""

import itertools

import pytest

from flowc.runtime import Assistant
from flowc.runtime.stores import MemoryStore
from tests.runtime.engine.talk import project
from tests.runtime.stores.shop import Charges

SLOTS = "slots: {a: {type: text}, b: {type: text}}"


def servers(store, *versions):
    clock, charges = itertools.count(1000).__next__, Charges()
    return charges, *(Assistant(project(each, SLOTS), store, actions=charges, clock=clock) for each in versions)


def say(bot, *commands):
    return [each.name.removeprefix("utter_") for each in bot.send("ann", commands=commands).messages]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f: [collect: a, collect: b]", "f: [collect: a, collect: n, collect: b]"),
        ("f: [call: g, collect: b]\ng: [collect: a]", "f: [call: g, collect: b]\ng: [collect: a, collect: n]"),
        (
            "f: [collect: a, call: g]\ng: [collect: b]",
            "f: [collect: a, call: h, call: g]\ng: [collect: b]\nh: [collect: n]",
        ),
    ],
)
@pytest.mark.parametrize("first", [0, 1], ids=["began on the old", "began on the new"])
def test_an_old_server_goes_on_to_its_next_question(store, old, new, first):
    _, *both = servers(store, old, new)
    assert say(both[first], "start flow f") == ["ask_a"]
    assert say(both[1], "set slot a x") == ["ask_n"]
    assert say(both[0], "set slot n y")[-1] == "ask_b"
    assert say(both[1], "repeat message")[-1] == "ask_n"
    assert say(both[1], "set slot n y") == ["ask_b"]


def test_an_old_server_does_not_take_the_answer_to_a_new_confirmation_for_a_yes():
    flows = "f: [collect: a, action: action_pay]", "f: [collect: a, collect: n, action: action_pay]"
    charges, old, new = servers(MemoryStore(), *flows)
    assert say(new, "start flow f", "set slot a x") == ["ask_n"]
    assert (say(old, "set slot n no")[-1], charges.keys) == ("ask_a", [])
    say(old, "set slot a x")
    assert len(charges.keys) == 1


@pytest.mark.parametrize("ending", ["", ", action: utter_done"])
def test_an_old_server_ends_a_flow_whose_new_question_is_its_last(ending):
    flows = (f"f: [collect: a, action: action_pay{added}{ending}]" for added in ("", ", collect: n"))
    charges, old, new = servers(MemoryStore(), *flows)
    assert say(new, "start flow f", "set slot a x") == ["ask_n"]
    said = say(old, "set slot n y")
    assert ("done" in said, "inform_code_change" in said) == (bool(ending), False)
    assert (old.state("ann").stack, len(charges.keys)) == ([], 1)


def test_an_old_server_that_was_restarted_knows_its_own_run():
    old, new = "f: [collect: a, collect: b]", "f: [collect: a, collect: n, collect: b]"
    _, first, second = servers(store := MemoryStore(), old, new)
    say(first, "start flow f")
    say(second, "set slot a x")
    first.reload(first.program)
    assert say(first, "set slot n y")[-1] == "ask_b"
    assert store.load("ann").snapshot.slots == {"a": "x"}
