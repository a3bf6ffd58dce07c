import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant, run_state_machine_as_test

from flowc.compiler import compile_project
from flowc.compiler.model.slot_types import coerce
from flowc.runtime import Assistant
from flowc.verify import strategies
from flowc.verify.machine import Conversation
from tests.support import EXAMPLES, compiled
from tests.verify.projects import project

BANK = compile_project(EXAMPLES / "bank")


def test_an_authors_property_that_holds():
    class Bank(Conversation):
        project = EXAMPLES / "bank"

        @invariant()
        def never_overdrawn(self):
            assert self.slots["balance"] >= 0

    run_state_machine_as_test(Bank, settings=settings(max_examples=10, stateful_step_count=15))


def test_an_authors_property_that_fails_shows_the_shrunk_conversation():
    class Shop(Conversation):
        project = compiled(project("[{collect: count}, {collect: name}]", {"count": "float", "name": "text"}))

        @invariant()
        def never_counted(self):
            assert self.slots["count"] is None

    with pytest.raises(AssertionError) as failure:
        run_state_machine_as_test(Shop, settings=settings(max_examples=20, stateful_step_count=5))
    shown = "\n".join(failure.value.__notes__)
    assert "user  start flow main" in shown and shown.count("user  ") == 2


@given(st.data(), st.sampled_from(list(BANK.slots.values())))
def test_slot_values_fit_their_slot(data, slot):
    value = data.draw(strategies.slot_values(slot))
    assert coerce(slot, value) == value


@settings(max_examples=20)
@given(st.lists(strategies.commands(BANK), min_size=1, max_size=6))
def test_commands_can_be_sent_to_an_assistant(commands):
    bot = Assistant(BANK, store="memory:")
    bot.send("ann", commands=["start flow transfer_money"])
    assert all(bot.send("ann", commands=[each]).texts for each in commands)
