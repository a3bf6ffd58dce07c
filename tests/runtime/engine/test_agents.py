import pytest

from flowc.runtime import Assistant
from tests.support import compiled

PROJECT = """
slots: {guests: {type: float}, day: {type: text}, hour: {type: text}, name: {type: text}}
responses:
  utter_ask_guests: [{text: "How many?"}]
  utter_ask_name: [{text: "Which name?"}]
  utter_booked: [{text: "{guests} on {day} at {hour}."}]
invariants: {once: {at_most_once: picker}}
flows:
  book:
    description: Book a table.
    steps:
      - collect: guests
      - call: picker
        exit_if: [slots.day is not null, slots.hour is not null, slots.guests > 0]
      - action: utter_booked
  rename:
    description: Change the name.
    steps: [{collect: name}]
"""


@pytest.fixture
def say():
    heard = []

    def picker(context, day=None):
        heard.append(context.text)
        if context.text == "Friday":
            context.say("Which hour?")
            return {"day": "Friday"}
        if "10" in context.text:
            return {"hour": "10:00"}
        context.say("Which hour?" if day else "Which day?")
        return None

    with Assistant(compiled(PROJECT), actions=[picker]) as bot:

        def send(text, *commands):
            return bot.send("ann", text, commands=commands or None).texts

        send.heard = heard
        assert send("for two", "start flow book", "set slot guests 2") == ["Which day?"]
        yield send


def test_the_flow_waits_until_all_of_exit_if_holds(say):
    assert say("hmm, what do you have?") == ["Which day?"]
    assert say("Friday") == ["Which hour?"]
    assert say("at 10")[0] == "2.0 on Friday at 10:00."
    assert say.heard == ["for two", "hmm, what do you have?", "Friday", "at 10"]


def test_a_new_run_does_not_end_on_what_the_last_one_left(say):
    say("Friday"), say("10")
    assert say("again", "start flow book", "set slot guests 3") == ["Which day?"]


def test_after_a_digression_it_asks_again_and_does_not_hear_the_other_flows_answer(say):
    say("Friday")
    assert say("my name is wrong", "start flow rename") == ["Which name?"]
    assert say("Room 10", "set slot name Room 10")[-1] == "Which hour?"
    assert say.heard[-1] == ""


def test_repeating_and_cancelling_do_not_call_it(say):
    assert say("pardon?", "repeat message") == ["Which day?"]
    assert "stopped" in " ".join(say("never mind"))
    assert say.heard == ["for two"]


def test_an_agent_that_has_only_asked_has_done_nothing():
    program = compiled(PROJECT.replace("invariants: {once: {at_most_once: picker}}", ""))
    with Assistant(program, actions={"picker": lambda context: context.say("Which day?")}) as bot:
        bot.send("ann", commands=["start flow book", "set slot guests 2"])
        assert "picker" not in " ".join(bot.send("ann", "never mind").texts)
