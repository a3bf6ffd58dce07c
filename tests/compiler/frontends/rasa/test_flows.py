"""Every flow property, kind of step and form of `next`."""

import pytest

from flowc.compiler.model import END, Action, Broken, Call, Link, Listen, Noop
from tests.support import checked, compiled


def flow_with(steps, rest=""):
    others = "other: {description: Other., steps: [{action: utter_other}]}"
    return compiled(f"flows:\n  {others}\n  main: {{description: Main., steps: {steps}, {rest}}}").flows["main"]


def step(text):
    (state,) = flow_with(f"[{text}]").states.values()
    return state.step


def graph(steps):
    return {
        name.removeprefix("action:"): [
            (edge.condition and edge.condition.source, edge.target.removeprefix("action:")) for edge in state.edges
        ]
        for name, state in flow_with(steps).states.items()
    }


def test_properties():
    flow = flow_with(
        "[{collect: a}]",
        """name: The main one, if: slots.a, persisted_slots: [a], run_pattern_completed: no,
        always_include_in_prompt: True, resume: never, resume_prompt: utter_back, translation: {de: {name: Haupt}},
        nlu_trigger: [{intent: hi}, {intent: {name: go, confidence_threshold: 0.8}}],
        prompt_trigger: {if: user.b, once: true}, listeners: [{when: post, set_slots: [{user.b: 1}]}]""",
    )
    assert (flow.display_name(), flow.display_name("de"), flow.description) == ("The main one", "Haupt", "Main.")
    assert (flow.guard.source, flow.persisted_slots[0].name) == ("slots.a", "a")
    assert (flow.run_pattern_completed, flow.always_include_in_prompt) == (False, True)
    assert (flow.resume, flow.resume_prompt.name) == ("never", "utter_back")
    assert [(each.intent, each.threshold) for each in flow.triggers] == [("hi", 0), ("go", 0.8)]
    assert (flow.prompt_trigger.condition.source, flow.prompt_trigger.once) == ("user.b", True)
    assert [(each.when, each.assignments[0].scope) for each in flow.listeners] == [("post", "user")]


def test_defaults():
    flow = flow_with("[{collect: a}]")
    assert (flow.guard, flow.triggers, flow.resume, flow.run_pattern_completed) == (None, (), "ask", True)
    assert flow.startable and not flow.pattern


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{action: utter_a}", Action("utter_a")),
        ("{action: action_listen}", Listen()),
        ("{call: other}", Call("other")),
        ("{link: other}", Link("other")),
        ("{noop: true, next: END}", Noop()),
        ("{noop: , next: END}", Noop()),
    ],
)
def test_plain_steps(text, expected):
    assert step(text) == expected


def test_collect():
    plain = step("{collect: a}")
    assert (plain.utter.name, plain.ask_before_filling, plain.reset_after_flow_ends) == ("utter_ask_a", False, True)
    full = step(
        """{collect: a, utter: utter_q, ask_before_filling: true, reset_after_flow_ends: false, max_revisits: 2,
        force_slot_filling: true, skip_if: user.a, resume_prompt: utter_r, silence_timeout: 3,
        rejections: [{if: slots.a < 1, utter: utter_low}]}"""
    )
    assert (full.utter.name, full.resume_prompt.name, full.skip_if.source) == ("utter_q", "utter_r", "user.a")
    assert (full.ask_before_filling, full.reset_after_flow_ends, full.force_slot_filling) == (True, False, True)
    assert full.max_revisits == 2
    assert [(each.condition.source, each.response.name) for each in full.rejections] == [("slots.a < 1", "utter_low")]


def test_set_slots():
    found = step("{set_slots: [{a: null}, {slots.b: [1, yes]}, {user.c: '{{ slots.b }}'}]}").assignments
    assert [(each.scope, each.name, each.value, each.template and each.template.source) for each in found] == [
        ("slots", "a", None, None),
        ("slots", "b", [1, "yes"], None),
        ("user", "c", None, "{{ slots.b }}"),
    ]


def test_a_call_to_a_tool_or_a_sub_agent_is_a_custom_action():
    program = compiled(
        {
            "sub_agents/x/config.yml": "agent: {name: helper}",
            "flows.yml": """
                flows:
                  main:
                    description: Main.
                    steps:
                      - {call: helper, exit_if: [slots.a]}
                      - call: search
                        mcp_server: web
                        mapping: {input: [{param: q, slot: a}], output: [{slot: b, value: result.content}]}
            """,
        }
    )
    agent, tool = (state.step.tool for state in program.flows["main"].states.values())
    assert (agent.server, agent.exit_if[0].source, program.actions["helper"].sets) == (None, "slots.a", None)
    assert (tool.server, tool.inputs["q"].name, tool.outputs[0][1].source) == ("web", "a", "result.content")
    assert [each.name for each in program.actions["search"].sets] == ["b"]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("[{action: a}, {action: b}]", {"a": [(None, "b")], "b": [(None, END)]}),
        ("[{action: a, next: END}, {action: b}]", {"a": [(None, END)], "b": [(None, END)]}),
        ("[{id: 1, action: a}, {action: b, next: 1}]", {"a": [(None, "b")], "b": [(None, "a")]}),
        # Running off the end of a nested list continues below its parent step, however deep.
        (
            "[{action: a, next: [{action: b, next: [{action: c}]}]}, {action: d}]",
            {"a": [(None, "b")], "b": [(None, "c")], "c": [(None, "d")], "d": [(None, END)]},
        ),
        (
            "[{action: a, next: [{if: slots.x, then: [{id: in, action: b}]}, {if: slots.y, then: END}, {else: in}]}]",
            {"a": [("slots.x", "b"), ("slots.y", END), (None, "b")], "b": [(None, END)]},
        ),
        ("[{link: other}]", {"link:other": []}),
    ],
)
def test_next(steps, expected):
    assert graph(steps) == expected


def test_state_ids_come_from_content_and_survive_an_insertion():
    steps = "{collect: a}, {collect: a, id: again}, {collect: a}, {noop: true, id: pick, next: END}"
    ids = ["collect:a", "collect:a#again", "collect:a#2", "noop:pick"]
    assert list(flow_with(f"[{steps}]").states) == ids
    assert list(flow_with(f"[{{action: utter_new}}, {steps}]").states)[1:] == ids


def test_a_flow_with_errors_is_kept_as_far_as_it_goes():
    result = checked(
        {
            "a.yml": "flows: {main: {description: A., steps: [{intent: x}, {action: a, next: lost}]}}",
            "b.yml": "flows: {main: {description: B., steps: [{action: b}]}}",
        }
    )
    assert [each.code for each in result.diagnostics if each.severity == "error"] == [
        "schema",
        "missing-step",
        "duplicate-flow",
    ]
    assert [type(state.step) for state in result.program.flows["main"].states.values()] == [Broken, Action, Broken]
    assert result.program.flows["main#2"].description == "B."


def test_a_project_replaces_a_pattern_and_a_release_changes_the_default():
    text = "flows: {pattern_chitchat: {description: Mine., steps: [{action: utter_a}]}}"
    result = checked(text)
    assert [flow.id for flow in result.program.own_flows()] == ["pattern_chitchat"]
    assert not any(result.program.flows["pattern_completed"].collects())
    assert any(compiled(text, rasa_version="3.15").flows["pattern_completed"].collects())
