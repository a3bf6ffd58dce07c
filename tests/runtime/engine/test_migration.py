"""Flows that change under a paused user."""

import pytest

from flowc.runtime.engine import Engine
from tests.runtime.engine.talk import Talk, project

START_OVER = ["inform_code_change"]
ABC = "f: [collect: a, collect: b, collect: c, action: utter_done]"
BRANCH = "next: [{if: slots.a = 'x', then: b}, {else: END}]"
ASKING = """
pattern_collect_information:
  - {{id: test, {first}, next: [{{if: "slots.{{{{ context.collect }}}} is not null", then: END}}, {{else: ask}}]}}
  - {{id: ask, action: "{{{{ context.utter }}}}"}}
  - {{action: action_listen, next: {back}}}
  - {{id: again, action: utter_noted, next: test}}
"""


def deploy(talk, flows, domain="slots: {a: {type: any}, b: {type: any}, c: {type: any}}"):
    talk.engine = Engine(project(flows, domain), check_invariants=True)


def at_b(old, *new):
    talk = Talk(old)
    assert talk("start flow f", "set slot a x")[-1] == "ask_b"
    for flows in new:
        deploy(talk, flows)
    return talk


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (ABC, "f: [collect: a, collect: b, collect: c, collect: d]"),
        (ABC, "f: [action: utter_hi, collect: a, action: utter_ok, collect: b, collect: c]"),
        (ABC, "f: [collect: a, {id: renamed, collect: b}, collect: c]"),
        (ABC, "f: [collect: b, collect: c]"),
        (ABC, "f: [collect: b, collect: a, collect: c]"),
        (ABC, "f: [collect: a, {collect: b, ask_before_filling: true}, action: action_new, collect: c]"),
        ("f: [collect: a, action: action_pay, collect: b]", "f: [collect: a, collect: b, collect: c]"),
        (
            "f: [collect: a, action: action_pay, collect: b]",
            "f: [action: action_pay, collect: a, collect: b, collect: c]",
        ),
        (f"f: [{{collect: a, {BRANCH}}}, {{id: b, collect: b}}]", ABC),
        (
            f"f: [collect: a, {{id: one, noop: true, {BRANCH}}}, {{id: b, collect: b}}]",
            f"f: [collect: a, {{id: two, noop: true, {BRANCH}}}, {{id: b, collect: b}}, collect: c]",
        ),
        (
            f"f: [{{collect: a, {BRANCH}}}, {{id: b, collect: b}}]",
            "f: [{collect: a, next: [{if: slots.a  =  'x', then: b}, {if: slots.a = 'y', then: b}, {else: END}]},"
            " {id: b, collect: b}, collect: c]",
        ),
        ("f: [call: g]\ng: [collect: a, collect: b]", "f: [call: g, collect: c]\ng: [collect: a, collect: b]"),
        ("f: [call: g]\ng: [collect: a, collect: b]", "f: [call: g]\ng: [collect: a, collect: b, collect: c]"),
        ("f: [collect: a, link: g]\ng: [collect: b]", "g: [collect: b, collect: c]"),
    ],
)
def test_the_user_carries_on(old, new):
    talk = at_b(old, new)
    assert talk("set slot b y") == ["ask_c"]
    assert talk.calls.count("action_pay") == old.count("action_pay")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (ABC, "f: [collect: a, collect: c]"),
        (ABC, "f: [collect: a, collect: renamed, collect: c]"),
        (ABC, "g: [collect: a, collect: b]"),
        (ABC, "f: [collect: a, action: action_check, collect: b]"),
        (ABC, "f: [collect: a, set_slots: [{c: 1}], collect: b, collect: c]"),
        (ABC, f"f: [{{collect: a, {BRANCH}}}, {{id: b, collect: b}}]"),
        (ABC, f"f: [collect: a, {{noop: true, {BRANCH}}}, {{id: b, collect: b}}]"),
        (ABC, "f: [collect: a, call: g, collect: b]\ng: [action: action_check]"),
        (ABC, "f: [{collect: a, next: END}, collect: b]"),
        (ABC, "f: [{id: a, collect: a, ask_before_filling: true, next: a}, collect: b]"),
        (
            f"f: [{{collect: a, {BRANCH}}}, {{id: b, collect: b}}]",
            f"f: [{{collect: a, {BRANCH.replace('= ', '!= ')}}}, {{id: b, collect: b}}]",
        ),
        ("f: [collect: a, action: action_pay, collect: b]", "f: [collect: a, collect: b, action: action_pay]"),
        (
            "f: [collect: a, action: action_pay, collect: b]",
            "f: [collect: a, collect: b, call: g]\ng: [action: action_pay]",
        ),
        (
            "f: [collect: a, action: action_pay, collect: b]",
            "f: [collect: a, collect: b, link: g]\ng: [action: action_pay]",
        ),
        (
            "f: [collect: a, call: g, collect: b]\ng: [action: action_pay]",
            "f: [collect: a, collect: b, call: g]\ng: [action: action_pay]",
        ),
        ("f: [call: g]\ng: [collect: a, collect: b]", "f: [collect: c]"),
        (
            "f: [call: g]\ng: [collect: a, collect: b]",
            "f: [action: action_check, call: g]\ng: [collect: a, collect: b]",
        ),
    ],
)
def test_the_user_starts_over(old, new):
    talk = at_b(old, new)
    calls = list(talk.calls)
    assert talk("set slot b y") == (["already_done", "inform_code_change_partly_done"] if calls else START_OVER)
    assert (talk.stack, talk.slots, talk.calls, talk.faults) == ([], {}, calls, [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (ABC, "f: [collect: n, collect: a, collect: m, collect: b, collect: c]"),
        (ABC, "f: [collect: a, call: g, collect: b, collect: c]\ng: [collect: n, collect: m]"),
        (
            "f: [call: g]\ng: [collect: a, collect: b]",
            "f: [collect: n, call: g]\ng: [collect: m, collect: b, collect: c]",
        ),
        (
            f"f: [{{collect: a, {BRANCH}}}, {{id: b, collect: b}}]",
            f"f: [collect: n, collect: a, {{collect: m, {BRANCH}}}, {{id: b, collect: b}}, collect: c]",
        ),
    ],
)
def test_new_questions_come_first_and_the_answer_in_hand_is_kept(old, new):
    talk = at_b(old, new)
    assert [talk("set slot b y"), talk("set slot n 1"), talk("set slot m 2")] == [["ask_n"], ["ask_m"], ["ask_c"]]
    deploy(talk, new + "\nunrelated: [collect: z]")
    assert talk("repeat message") == ["ask_c"]


def test_a_new_question_does_not_run_a_finished_action_again():
    talk = at_b(
        "f: [collect: a, action: action_pay, collect: b]", "f: [collect: n, collect: a, action: action_pay, collect: b]"
    )
    assert [talk("offtopic reply")[-1], talk("set slot n 1"), talk.calls] == ["ask_n", ["ask_b"], ["action_pay"]]


def test_a_new_question_is_validated_and_can_be_corrected():
    talk = at_b(
        ABC,
        "f: [{collect: n, rejections: [{if: slots.n = 'bad', utter: utter_no}]}, collect: a, collect: b, collect: c]",
    )
    talk("set slot b y")
    assert [talk("set slot n bad"), talk("set slot n good")] == [["no", "ask_n"], ["ask_c"]]
    assert talk("set slot n better") == ["corrected_previous_input", "ask_c"]


def test_a_second_deployment_keeps_the_new_question_open():
    talk = at_b(ABC, "f: [collect: n, collect: a, collect: b, collect: c]")
    talk("set slot b y")
    deploy(talk, "f: [collect: m, collect: n, collect: a, collect: b, collect: c]")
    asked = []
    talk.answer = lambda request: asked.append(request.turn.question.slot) or []
    assert (talk(text="an answer")[-1], asked) == ("ask_m", ["n"])


def test_an_answer_to_a_question_that_is_gone_answers_no_other():
    talk = at_b(ABC, "f: [collect: n, collect: a, collect: b]")
    talk("offtopic reply")
    deploy(talk, ABC)
    asked = []
    talk.answer = lambda request: asked.append(request.turn.question) or []
    assert (talk(text="an answer")[-1], asked) == ("ask_b", [None])


def test_a_deleted_questions_answer_goes_when_the_flow_ends():
    talk = at_b(ABC, "f: [collect: b, collect: c]\ng: [collect: a]")
    talk("set slot b y")
    assert talk.slots["a"] == "x"
    talk("set slot c z")
    assert talk("start flow g") == ["ask_a"]


def test_a_loop_keeps_its_rounds():
    loop = """f:
      - collect: a
      {new}
      - {{id: b, collect: b, ask_before_filling: true}}
      - action: action_add
        next: [{{if: slots.b = 'more', then: b}}, {{else: END}}]
    """
    talk = at_b(loop.format(new=""))
    talk("set slot b more")
    deploy(talk, loop.format(new="- collect: n"))
    assert [talk("set slot b more"), talk("set slot n 1"), talk.calls] == [["ask_n"], ["ask_b"], ["action_add"] * 2]


def test_an_interrupted_flow_is_carried_over_too():
    talk = at_b(ABC + "\ng: [collect: z]")
    talk("start flow g")
    deploy(talk, "f: [collect: n, collect: a, collect: b]\ng: [collect: z]")
    assert talk("set slot z 1") == ["flow_continue_interrupted", "ask_n"]


def test_a_new_request_survives_starting_over():
    talk = at_b(ABC, "f: [collect: a]\ng: [collect: y, collect: z]")
    assert talk("start flow g", "set slot y 1") == [*START_OVER, "ask_z"]


def test_asking_for_the_changed_flow_starts_it_afresh():
    talk = at_b(ABC, "f: [collect: a, collect: c]")
    assert talk("start flow f") == [*START_OVER, "ask_a"]


def test_a_change_during_a_timeout():
    talk = at_b(ABC, "f: [collect: n, collect: a, collect: b]")
    talk.now += 601
    assert talk("offtopic reply")[-1] == "ask_resume_session_confirmation"
    assert talk("set slot resume_session_confirmation true") == ["ask_n"]


def test_a_change_while_the_user_is_asked_whether_to_continue():
    talk = at_b(ABC)
    talk.now += 601
    talk("offtopic reply")
    deploy(talk, "f: [collect: a]")
    assert (talk("set slot resume_session_confirmation true"), talk.stack) == (START_OVER, [])


@pytest.mark.parametrize(
    ("old", "new", "replies"),
    [
        (ASKING.format(first="noop: true", back="test"), "", ["ask_c"]),
        ("", ASKING.format(first="noop: true", back="test"), ["ask_b"]),  # A new way of asking begins at its start.
        (
            ASKING.format(first="noop: true", back="test"),
            ASKING.format(first="noop: true", back="again"),
            ["noted", "ask_c"],
        ),
        (
            ASKING.format(first="noop: true", back="test"),
            ASKING.format(first="action: action_log", back="test"),
            ["ask_c"],
        ),
    ],
)
def test_the_projects_own_way_of_asking_changes(old, new, replies):
    flow = "f: [collect: a, {collect: b, ask_before_filling: true}, collect: c]"
    assert at_b(flow + old, flow + new)("set slot b y") == replies
