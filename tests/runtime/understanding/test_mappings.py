from functools import cache

import pytest

from flowc.runtime.engine.state.events import Stage
from tests.runtime.understanding.shop import converse
from tests.support import compiled

PIZZA = """
intents: [hungry, affirm, deny, complain]
entities: [topping, number, time, city, mood]
flows:
  order:
    description: Take an order.
    nlu_trigger: [{intent: hungry}]
    steps: [{collect: topping}, {collect: count}, {collect: street}, {collect: hot}, {collect: cut}, {collect: due}]
  tour:
    description: Plan a tour.
    steps: [{collect: start}, {collect: end}, {collect: people}, {collect: pin}]
slots:
  topping: {type: text, mappings: [{type: from_entity, entity: topping}]}
  count: {type: float, mappings: [{type: from_entity, entity: number}]}
  people: {type: float, mappings: [{type: from_entity, entity: number}]}
  street: {type: text, mappings: [{type: from_text}]}
  due: {type: text, mappings: [{type: from_entity, entity: time}]}
  start: {type: text, mappings: [{type: from_entity, entity: city, role: origin}]}
  end: {type: text, mappings: [{type: from_entity, entity: city, role: destination}]}
  mood: {type: text, mappings: [{type: from_entity, entity: mood}]}
  pin: {type: text, mappings: [{type: controlled}]}
  hot: &yes_no
    type: bool
    mappings: [{type: from_intent, intent: affirm, value: true}, {type: from_intent, intent: deny, value: false}]
  cut: *yes_no
responses:
  utter_ask_topping: &ask [{text: "?"}]
  utter_ask_count: *ask
  utter_ask_people: *ask
  utter_ask_street: *ask
  utter_ask_hot: *ask
  utter_ask_cut: *ask
  utter_ask_due: *ask
  utter_ask_start: *ask
  utter_ask_end: *ask
  utter_ask_pin: *ask
nlu:
  - {intent: hungry, examples: "- I am starving\\n- feed me\\n- a [mushroom](topping:funghi) pizza"}
  - {intent: affirm, examples: "- sure\\n- I am sure\\n- bring it on"}
  - {intent: deny, examples: "- no way"}
  - {lookup: topping, examples: "- olive"}
  - {lookup: mood, examples: "- grumpy"}
  - {lookup: city, examples: "- oslo\\n- rome"}
"""
AT_HOT = ("2 olive pizzas, I am starving", "30 Pine Road")


@cache
def pizza(**settings):
    return compiled(PIZZA, **settings)


def slots(*texts, **options):
    return converse(*texts, program=pizza(), **options).slots


def test_a_trigger_starts_its_flow_and_entities_fill_only_its_slots():
    assert slots("I'm starvng, 3 mushroom pizzas") == {"topping": "funghi", "count": 3}


def test_an_entity_that_no_example_has_is_taken_at_its_question():
    assert slots("feed me", "pineapple please") == {"topping": "pineapple"}


def test_an_answer_does_not_leak_into_other_slots():
    assert slots(*AT_HOT) == {"topping": "olive", "count": 2, "street": "30 Pine Road"}


@pytest.mark.parametrize(("text", "hot"), [("bring it on", True), ("yep", True), ("nah", False), ("not sure", None)])
def test_an_intent_answers_only_the_open_question(text, hot):
    filled = slots(*AT_HOT, text)
    assert (filled.get("hot"), filled.get("cut")) == (hot, None)


def test_a_mapped_slot_can_be_corrected():
    assert slots(*AT_HOT, "actually mushroom")["topping"] == "funghi"


def test_time_holds_the_day_too():
    reply = converse(*AT_HOT, "yes", "yes", "tomorrow at 7pm", program=pizza(), clock=lambda: 0.0)
    assert reply.record.commands == ["set slot due 1970-01-02T19:00:00.000+00:00"]


def test_roles_follow_from_the_words_before_an_entity():
    assert slots("plan a tour to rome from oslo") == {"start": "oslo", "end": "rome"}


def test_free_text_never_fills_a_controlled_slot():
    assert "pin" not in slots("plan a tour from oslo to rome for 2", "1234")


def test_an_overheard_value_is_kept_and_the_message_still_gets_a_reply():
    reply = converse("so grumpy", program=pizza())
    assert (reply.slots, reply.messages[0].name) == ({"mood": "grumpy"}, "utter_ask_rephrase")


def test_the_classifier_runs_once_at_most_and_only_on_demand():
    def calls(*texts):
        return converse(*texts, program=pizza()).events.count(Stage("intent-classification"))

    assert calls("tour") == calls("tour", "oslo") == calls("plan a tour from oslo to rome", "four of us") == 0
    assert calls("I am so starving") == calls(*AT_HOT, "bring it on") == 1
