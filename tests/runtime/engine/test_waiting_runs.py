"""What a proof relies on while a run waits: its answers come back to it, and what let it in is tested again."""

import textwrap

import pytest

from flowc.grammar.commands import parse_command, untrusted
from tests.runtime.engine.talk import Talk, sets
from tests.support import compiled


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


def shop(*rest, balance):
    """`buy` fetches the balance and branches on it. `spend` lowers it by 6, and `earn` raises it."""

    def change(by):
        def action(call):
            balance[0] += by
            return sets(balance=balance[0])

        return action

    steps = "\n      - ".join(rest)
    flows = f"""
    buy:
      - action: action_look_up
        next: [{{if: slots.balance < 5, then: [{{action: utter_poor, next: END}}]}}, {{else: go}}]
      - {{id: go, collect: item}}
      - {steps}
    spend: [action: action_spend]
    earn: [action: action_earn]
    """
    actions = {"action_look_up": change(0), "action_spend": change(-6), "action_earn": change(6)}
    talk = Talk(flows, "slots: {sure: {type: bool}}\nactions: [action_spend: {effect: true}]", actions)
    say(talk, "start flow buy", "set slot item hat")
    return talk


def test_a_branch_that_another_flow_has_upset_is_taken_again():
    talk = shop("collect: sure", "action: action_pay", balance=[10])
    assert "poor" in say(talk, "set slot sure true; start flow spend")
    assert "action_pay" not in talk.calls


def test_a_branch_that_goes_the_same_way_repeats_nothing():
    talk = shop("collect: sure", "action: action_pay", balance=[10])
    say(talk, "start flow earn", "set slot sure true")
    assert talk.calls == ["action_look_up", "action_earn", "action_pay"]


def test_a_branch_that_the_run_itself_has_upset_is_left_alone():
    talk = shop("action: action_spend", "collect: sure", "action: action_pay", balance=[10])
    say(talk, "start flow spend", "set slot sure true")
    assert talk.calls[-1] == "action_pay"


def test_a_run_that_has_acted_on_an_upset_branch_does_no_more():
    talk = shop("action: action_reserve", "collect: sure", "action: action_pay", balance=[10])
    say(talk, "start flow spend")
    assert talk.stack == []
    assert talk.calls == ["action_look_up", "action_reserve", "action_spend"]


def test_a_run_with_nothing_left_to_do_finishes():
    talk = shop("action: action_pay", "collect: rating", "action: utter_thanks", balance=[10])
    assert "thanks" in say(talk, "start flow spend", "set slot rating 5")


def test_an_upset_branch_counts_again_when_a_correction_goes_back():
    talk = shop("action: action_pay", "collect: rating", balance=[10])
    say(talk, "start flow spend", "set slot item cap")
    say(talk, f"set slot {talk.snapshot.said[-1].name.removeprefix('utter_ask_')} true")
    assert "buy" not in talk.stack
    assert talk.calls.count("action_pay") == 1


def test_a_price_that_another_flow_has_overwritten_is_worked_out_again():
    flows = """
    slots: {kilos: {type: float}, price: {type: float}, sure: {type: bool}}
    actions: [action_price]
    responses: {utter_ask_kilos: [text: Kilos], utter_ask_sure: [text: "Pay {price}?"]}
    flows:
      send: {description: Send., steps: [collect: kilos, action: action_price, collect: sure]}
      quote: {description: Quote., steps: [{collect: kilos, ask_before_filling: true}, action: action_price]}
    """
    python = "def action_price(kilos):\n    return {'price': kilos * 2}"
    program = compiled({"flows.yml": textwrap.dedent(flows), "actions.py": python})
    talk = Talk(program, actions={"action_price": lambda call: sets(price=call.turn.slots["kilos"] * 2)})
    say(talk, "start flow send", "set slot kilos 1", "start flow quote", "set slot kilos 9")
    assert talk.texts[-1] == "Pay 2.0?"


VALIDATED = "slots: {a: {type: text, validation: {rejections: [{if: slots.a = 'bad', utter: utter_bad}]}}}"
SHARING = "{f: [collect: a], g: [collect: a, collect: b, action: action_use], h: [collect: c]}"


@pytest.mark.parametrize(
    ("settings", "overtaking"),
    [({"rasa_version": "3.14"}, "start flow f"), ({"max_active_flows": 2}, "start flow h")],
    ids=["brought to the top", "dropped"],
)
@pytest.mark.parametrize("first", ["repeat message", "set slot a bad"])
def test_a_run_keeps_an_answer_that_it_has_tested_in_place_of_a_validation_below(settings, overtaking, first):
    talk = Talk(SHARING, VALIDATED, **settings)
    talk("start flow f")
    talk(first)
    assert talk("set slot a 1", "start flow g") == ["ask_b"]
    talk(overtaking)
    assert talk.slots["a"] == "1"


def test_a_cancelled_correction_does_not_take_the_answer_of_the_run_below_with_it():
    g = "{persisted_slots: [a], steps: [collect: a, action: action_look_up, collect: c]}"
    talk = Talk(f"{{f: [collect: a, collect: b], g: {g}}}")
    say(talk, "start flow f; set slot a 1", "start flow g", "set slot a null")
    assert say(talk, "cancel flow")[-1] == "ask_b"
    assert talk.slots == {"a": "1"}


def test_a_borrowed_value_is_still_validated_when_it_is_given_back():
    talk = Talk(
        "{f: [collect: a, action: action_use], g: [collect: b, collect: a], h: [collect: c]}",
        VALIDATED,
        rasa_version="3.14",
    )
    for message in ("start flow f", "start flow h; set slot a bad", "start flow g; set slot a bad", "start flow h"):
        talk(*message.split("; "))
    talk("set slot a good")
    assert talk("start flow f") == ["bad", "ask_a"]
    assert not talk.calls
