"""`for_each` and `choices_from`."""

import pytest

from flowc.grammar.commands import SetSlot
from flowc.runtime import Assistant
from flowc.runtime.engine import Engine
from flowc.runtime.engine.core.requests import ActionResult
from tests.runtime.engine.talk import Talk, project
from tests.support import checked, compiled

REFILL = """
    f:
      - collect: drugs
      - for_each: slots.drugs
        as: drug
        steps:
          - {collect: wanted, confirms: true, next: [{if: slots.wanted, then: dose}, {else: NEXT}]}
          - {id: dose, collect: dose}
          - action: action_order
      - collect: address
"""
DOMAIN = "slots: {drugs: {type: list}, wanted: {type: bool}}\nactions: [action_order: {effect: true}]"


def refill(drugs):
    orders = []

    def order(call):
        orders.append((call.turn.slots["drug"], call.turn.slots["dose"], call.id))
        return ActionResult()

    talk = Talk(REFILL, DOMAIN, {"action_order": order})
    return talk, orders, talk("start flow f", SetSlot("drugs", drugs))


def test_each_round_asks_afresh_and_is_its_own_effect():
    talk, orders, _ = refill(["a", "b", "c"])
    said = [talk(f"set slot {each}") for each in ("wanted true", "dose 1", "wanted false", "wanted true", "dose 3")]
    assert said == [["ask_dose"], ["ask_wanted"], ["ask_wanted"], ["ask_dose"], ["ask_address"]]
    assert [each[:2] for each in orders] == [("a", "1"), ("c", "3")]
    assert orders[0][2] != orders[1][2]
    assert talk("set slot drugs x")[0] == "correction_declined"


def test_an_empty_list_skips_the_loop():
    assert refill([])[2] == ["ask_address"]


def test_a_corrected_list_starts_the_loop_again():
    talk, _, _ = refill(["a", "b"])
    talk("set slot wanted false")
    talk("set slot drugs x, y")
    assert talk.slots["drug"] == "x"


@pytest.mark.parametrize(
    ("answers", "question"), [(["wanted true"], "ask_dose"), (["wanted false"] * 2, "ask_address")]
)
def test_a_user_in_or_after_a_loop_outlasts_a_deployment(answers, question):
    talk, _, _ = refill(["a", "b"])
    for answer in answers:
        talk(f"set slot {answer}")
    talk.engine = Engine(project(REFILL + "      - action: utter_bye\n", DOMAIN))
    assert talk(text="hm")[-1] == question


def test_loops_nest_and_can_be_left_and_entered_again():
    text = """
    responses: {utter_cell: [text: "{row}{cell}"], utter_ask_again: [text: "Again?"]}
    slots: {again: {type: bool}}
    flows:
      f:
        description: F.
        steps:
          - id: top
            for_each: "['a', 'b', 'c']"
            as: row
            steps:
              - for_each: "[1, 2]"
                as: cell
                steps: [action: utter_cell]
                next: [{if: 'slots.row = "b"', then: out}, {else: NEXT}]
          - {id: out, collect: again, ask_before_filling: true, next: [{if: slots.again, then: top}, {else: END}]}
    """
    assert checked(text).diagnostics == []
    bot = Assistant(compiled(text))
    for command in ("start flow f", "set slot again true"):
        assert bot.send("ann", commands=[command]).texts == ["a1", "a2", "b1", "b2", "Again?"]


def test_text_is_no_list():
    talk = Talk("f: [collect: a, {for_each: slots.a, as: b, steps: [action: utter_x]}]")
    assert (talk("start flow f", "set slot a hello"), talk.faults) == (["internal_error_rasa"], ["condition-error"])


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ("{for_each: slots.a, steps: [action: utter_a]}", "schema"),
        ("{for_each: slots.aa, as: b, steps: [action: utter_a]}", "undeclared-slot"),
        ("{action: utter_a, next: NEXT}", "missing-step"),
        ("{collect: a, utter: utter_a, choices_from: slots.aa}", "undeclared-slot"),
    ],
)
def test_mistakes_are_found(step, code):
    domain = "slots: {a: {type: list}}\nresponses: {utter_a: [text: A]}\n"
    text = f"{domain}flows: {{f: {{description: F., steps: [{step}]}}}}"
    assert code in [each.code for each in checked(text).diagnostics]


def booking(times):
    talk = Talk("f: [{collect: time, choices_from: slots.times}, collect: z]")
    talk(SetSlot("times", times), "start flow f")
    return talk


@pytest.mark.parametrize(
    ("times", "title", "value"),
    [
        (["9:00", "a, b=c"], "a, b=c", "a, b=c"),
        ([1.5, 2.0], "2", 2.0),
        ([{"title": "Early", "value": 7}, {"title": "Late", "value": 21}], "Late", 21),
        ([{"name": "Ann", "id": 1}, {"name": "Ann", "id": 2}], "Ann", {"name": "Ann", "id": 2}),
    ],
)
def test_a_choices_button_gives_its_item(times, title, value):
    talk = booking(times)
    button = talk.result.messages[-1].buttons[1]
    assert (button["title"], talk(button["payload"]), talk.slots["time"]) == (title, ["ask_z"], value)


def test_nothing_but_a_choice_is_taken():
    talk = booking(["Early", "Late"])
    assert talk("/SetSlots(time=Noon)") == ["categorical_slot_rejection", "ask_time"]
    assert (talk("/SetSlots(time=late)"), talk.slots["time"]) == (["ask_z"], "Late")


def test_a_question_with_no_choices_fails_with_the_cause():
    assert booking([]).faults == ["collect-without-question"]


@pytest.mark.parametrize("typed", ["late", "2", "the second one", "the last"])
def test_a_choice_is_picked_by_name_or_place(typed):
    bot = Assistant(project("f: [{collect: time, choices_from: slots.times}, collect: z]"))
    bot.send("ann", commands=["start flow f"], presets={"times": ["Early", "Late"]})
    assert bot.send("ann", typed).slots["time"] == "Late"
