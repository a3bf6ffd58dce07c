"""What must hold after any commands, timeouts and failures, in a project whose flows get in each other's way."""

from collections import Counter
from functools import cache

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from flowc.runtime.engine.core.requests import ActionResult
from flowc.runtime.engine.state.events import FlowCancelled, FlowCompleted, FlowStarted
from tests.runtime.engine.talk import Talk, fails, project

FLOWS = """
    f: [collect: a, call: child, collect: shared, action: action_use_f]
    child: [collect: b, action: action_look_up, {collect: c, rejections: [{if: slots.c = "bad", utter: utter_bad}]}]
    g: [{collect: shared, ask_before_filling: true}, collect: b, action: action_use_g, link: h]
    h: {resume: silent, resume_prompt: utter_ask_again, steps: [{collect: d, max_revisits: 1}, collect: a]}
    quick: [action: utter_quick]
    stuck: [collect: d, link: pattern_human_handoff]
"""
CONFIRMING = """
    pattern_correction:
      - {collect: sure, next: [{if: slots.sure, then: [action: action_correct_flow_slot]}, else: END]}
    pattern_cancel_flow:
      - {collect: really, next: [{if: slots.really, then: [action: action_cancel_flow]}, else: END]}
"""
VALIDATED = {"type": "text", "validation": {"rejections": [{"if": "slots.NAME = 'bad'", "utter": "utter_bad"}]}}
SLOTS = {name: yaml.safe_load(yaml.safe_dump(VALIDATED).replace("NAME", name)) for name in "ab"}
DOMAIN = yaml.safe_dump({"slots": SLOTS | {"sure": {"type": "bool"}, "really": {"type": "bool"}}})
NEEDS = {"action_use_f": ["a", "b", "c", "shared"], "action_use_g": ["shared", "b"], "action_look_up": ["b"]}
# These are always asked afresh, so a late answer does no harm.
PATTERN_SLOTS = {
    "continue_conversation", "continue_interrupted_flow_confirmation", "csat_score",
    "interrupted_flow_to_continue", "resume_session_confirmation",
}  # fmt: skip

values = st.sampled_from(["true", "false", "f", "bad", "null"])
commands = st.one_of(
    values.map("set slot ? {}".format),
    st.builds("set slot {} {}".format, st.sampled_from(["a", "b", "c", "d", "shared"]), values),
    st.sampled_from(["f", "child", "g", "h", "quick", "stuck"]).map("start flow {}".format),
    st.sampled_from(["cancel flow", "repeat message", "provide info", "skip question", "disambiguate flows f g"]),
)
turns = st.tuples(st.lists(commands, min_size=1, max_size=3), st.sampled_from([None] * 6 + ["timeout", "failure"]))


@cache
def program(version, confirming, limit):
    limits = {"max_active_flows": limit} if limit else {}
    return project(FLOWS + CONFIRMING * confirming, DOMAIN, rasa_version=version, **limits)


def uses_its_answers(call):
    assert all(call.turn.slots[name] not in (None, "bad" if name != "shared" else None) for name in NEEDS[call.name])
    return ActionResult()


def open_slot(talk):
    frame = talk.snapshot.stack[-1].frames[-1] if talk.stack else None
    question = frame and talk.engine.plans[frame.flow].questions.get(frame.state)
    return question.slot if question else frame and frame.context["validate"]


def slots_in_use(talk):
    return {name for flow in talk.stack for name in talk.engine.plans[flow].filled}


def play(talk, script):
    under_way, given_early = Counter(), set()
    for said, mishap in script:
        talk.now += 10_000 if mishap == "timeout" else 1
        talk.actions = dict.fromkeys(NEEDS, fails if mishap == "failure" else uses_its_answers)
        said = [each.replace("?", open_slot(talk) or "d") for each in said]
        given = {each.split()[2] for each in said if each.startswith("set slot")}
        given_early |= given if len(given) < len(said) else given - slots_in_use(talk)
        replies = talk(*said)

        assert set(talk.faults) <= {"action-failed"}
        assert not talk.stack or replies[-1].startswith("ask_")
        assert replies or given & {"sure", "really"}
        assert replies[-2:-1] != replies[-1:] or not talk.stack
        assert talk.slots.keys() <= slots_in_use(talk) | given_early | PATTERN_SLOTS
        assert len(talk.stack) < 20
        under_way.update(each.flow for each in talk.events(FlowStarted))
        under_way.subtract(each.flow for each in talk.events(FlowCompleted | FlowCancelled))
        started = (run for run in talk.snapshot.stack if run.status != "new")
        del under_way["child"]  # A correction may leave or re-enter it.
        assert Counter(run.flow for run in started if run.flow != "child") == under_way
    for _ in range(2 * len(talk.stack)):
        talk("cancel flow")
    assert talk.stack in ([], ["pattern_completed"])


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from(["3.13", "3.14", "3.16"]), st.booleans(), st.sampled_from([None, 2]), st.lists(turns, min_size=8)
)
def test_no_conversation_goes_silent_doubles_a_question_or_leaks_a_slot(version, confirming, limit, script):
    play(Talk(program(version, confirming, limit)), script)
