import pytest

from flowc.compiler.model import BUILT_IN_ACTIONS
from flowc.grammar.commands import SetSlot
from flowc.runtime.engine.state.events import FlowCompleted, FlowStarted, SlotSet
from flowc.runtime.engine.steps.builtin_actions import BUILT_INS
from tests.runtime.engine.talk import Talk, sets

DONE = "can_do_something_else"


def test_every_declared_built_in_action_is_implemented():
    assert BUILT_INS.keys() == BUILT_IN_ACTIONS.keys()


def test_a_filled_slot_is_not_asked_for_unless_the_step_insists():
    talk = Talk("f: [collect: a, collect: b, {collect: c, ask_before_filling: true}]")
    assert talk("start flow f", "set slot a 1", "set slot c 3") == ["ask_b"]
    assert talk("set slot b 2") == ["ask_c"]
    assert talk.slots == {"a": "1", "b": "2"}


@pytest.mark.parametrize("answer", [False, 0, ""])
def test_a_false_answer_fills_the_slot(answer):
    talk = Talk("f: [collect: a, collect: b]")
    talk("start flow f")
    assert talk(SetSlot("a", answer)) == ["ask_b"]


def test_an_initial_value_counts_as_filled_and_comes_back():
    talk = Talk("f: [collect: a, collect: b]", "slots: {a: {type: text, initial_value: x}}")
    assert talk("start flow f") == ["ask_b"]
    talk("set slot b 1")
    assert SlotSet("a", "x") in talk.events(SlotSet)


def test_the_first_rejection_that_holds_asks_again():
    talk = Talk(
        """
        f:
          - collect: n
            rejections: [{if: slots.n < 0, utter: utter_negative}, {if: slots.n < 5, utter: utter_small}]
        """,
        "slots: {n: {type: float}}",
    )
    assert talk("start flow f", "set slot n -1") == ["negative", "ask_n"]
    assert talk("set slot n 4") == ["small", "ask_n"]
    assert talk("set slot n 5") == [DONE]


@pytest.mark.parametrize(
    ("slot", "given", "stored"),
    [
        ("{type: float}", "500", 500.0),
        ("{type: text}", "50", "50"),
        ("{type: bool}", "False", False),
        ("{type: categorical, values: [Garden, Bar]}", "GARDEN", "Garden"),
        ("{type: categorical, values: [1, 2]}", "2", 2),
        ("{type: list}", "JFK to MAD, ARN and Toronto", ["JFK", "MAD", "ARN", "Toronto"]),
        ("{type: list}", '["a, b", 2]', ["a, b", 2]),
    ],
)
def test_an_answer_takes_the_slots_type(slot, given, stored):
    talk = Talk("f: [collect: a, collect: b]", f"slots: {{a: {slot}}}")
    talk("start flow f", f"set slot a {given}")
    assert talk.slots == {"a": stored}
    assert type(talk.slots["a"]) is type(stored)


@pytest.mark.parametrize(
    ("slot", "given", "reply"),
    [
        ("{type: float}", "many", "float_slot_rejection"),
        ("{type: float}", "nan", "float_slot_rejection"),
        ("{type: float}", "1e999", "float_slot_rejection"),
        ("{type: float, max_value: 10}", "11", "float_slot_rejection"),
        ("{type: bool}", "perhaps", "boolean_slot_rejection"),
        ("{type: categorical, values: [x]}", "y", "categorical_slot_rejection"),
    ],
)
def test_an_answer_of_the_wrong_type_is_refused(slot, given, reply):
    talk = Talk("f: [collect: a]", f"slots: {{a: {slot}}}")
    talk("start flow f")
    assert talk(f"set slot a {given}") == [reply, "ask_a"]
    assert talk.slots == {}


def test_a_categorical_slot_compares_without_regard_to_case():
    talk = Talk(
        "f: [{collect: a, next: [{if: slots.a = 'garden', then: [action: utter_out]}, else: END]}]",
        "slots: {a: {type: categorical, values: [Garden, Bar]}}",
    )
    assert talk("start flow f", "set slot a GARDEN") == ["out", DONE]


def test_a_nested_list_without_next_goes_on_after_its_step():
    talk = Talk(
        """
        f:
          - noop: true
            next: [{if: "true", then: [{action: utter_a, next: [action: utter_b]}]}, else: END]
          - action: utter_c
        """
    )
    assert talk("start flow f") == ["a", "b", "c", DONE]


def test_a_call_comes_back_and_its_slots_last_until_the_parent_ends():
    talk = Talk("{f: [call: g, collect: b], g: {if: false, steps: [collect: a]}}")
    talk("start flow f")
    assert [each.flow for each in talk.events(FlowStarted)] == ["f", "g"]
    assert talk("set slot a 1") == ["ask_b"]
    assert talk.events(FlowCompleted) == [FlowCompleted("g", "collect:a")]
    assert talk.slots == {"a": "1"}
    talk("set slot b 2")
    assert talk.slots == {}


def test_a_link_resets_the_slots_that_are_not_kept():
    talk = Talk(
        """
        f:
          persisted_slots: [a]
          steps: [collect: a, collect: b, link: g]
        g: {if: false, steps: [{collect: c, reset_after_flow_ends: false}, collect: d]}
        """
    )
    assert talk("start flow f", "set slot a 1", "set slot b 2") == ["ask_c"]
    assert (talk.stack, talk.slots) == (["g"], {"a": "1"})
    talk("set slot c 3", "set slot d 4")
    assert talk.slots == {"a": "1", "c": "3"}


def test_a_slot_that_only_an_action_sets_outlives_the_flow():
    talk = Talk("f: [action: action_look]", "slots: {found: {type: bool}}", {"action_look": sets(found=True)})
    talk("start flow f")
    assert talk.slots == {"found": True}


def test_a_guard_stops_a_start():
    talk = Talk("f: {if: slots.a AND slots.b, steps: [action: utter_bill]}")
    assert talk("start flow f") == ["ask_rephrase"]
    assert "bill" not in talk("start flow f", "set slot a 1", "set slot b 1")
    assert talk("start flow f") == ["bill", DONE]


def test_set_slots_takes_templates_and_user_variables():
    talk = Talk(
        """
        f:
          - set_slots: [a: "{{ [1] + [2] }}", b: "n={{ slots.a|length }}", user.seen: "{{ slots.a[1] }}"]
          - collect: c
            next: [{if: "user.seen = 2 and slots.b = 'n=2'", then: [set_slots: [user.seen: null]]}, else: END]
        """
    )
    talk("start flow f")
    assert (talk.slots, talk.snapshot.user) == ({"a": [1, 2], "b": "n=2"}, {"seen": 2})
    talk("set slot c 1")
    assert talk.snapshot.user == {}


def test_action_listen_waits_for_the_next_message():
    talk = Talk("f: [action: utter_a, action: action_listen, action: utter_b]")
    assert talk("start flow f") == ["a"]
    assert talk("offtopic reply") == ["cannot_handle", "b", DONE]


def test_the_branches_of_action_listen_see_the_next_message():
    talk = Talk("f: [{action: action_listen, next: [{if: slots.a, then: [action: utter_yes]}, else: END]}]")
    talk("start flow f")
    assert talk("set slot a 1") == ["yes", DONE]


def test_actions_can_ask_and_validate():
    def validate(call):
        value = call.turn.slots["a"]
        return sets(a=value.upper() if value and value != "bad" else None)

    talk = Talk("f: [collect: a, collect: b]", "actions: [action_ask_a, validate_a]", {"validate_a": validate})
    talk("start flow f")
    talk("set slot a bad")
    assert talk.calls == ["validate_a", "action_ask_a"] * 2
    assert talk("set slot a ok") == ["ask_b"]
    assert talk.slots == {"a": "OK"}


def test_an_overridden_collect_pattern_does_the_asking():
    talk = Talk(
        """
        f: [{collect: a, rejections: [{if: slots.a = "no", utter: utter_bad}]}, collect: b]
        pattern_collect_information:
          - id: top
            action: action_run_slot_rejections
            next: [{if: "slots.{{context.collect}} is not null", then: END}, else: ask]
          - {id: ask, action: utter_ahem}
          - action: "{{context.utter}}"
          - {action: action_listen, next: top}
        """
    )
    assert talk("start flow f") == ["ahem", "ask_a"]
    assert talk("set slot a no") == ["bad", "ahem", "ask_a"]
    assert talk("set slot a 1") == ["ahem", "ask_b"]
    assert talk("set slot a 2") == ["corrected_previous_input", "ahem", "ask_b"]


def test_a_long_flow_with_no_loop_is_not_cut_short():
    talk = Talk("f: [" + "action: utter_a, " * 2500 + "action: utter_z]")
    assert talk("start flow f")[-2:] == ["z", DONE]
