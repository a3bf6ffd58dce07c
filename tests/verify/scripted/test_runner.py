import pytest

from flowc.verify.scripted import run_tests
from tests.support import write_project
from tests.verify.scripted.cafe import FLOWS, START, WHOLE, asserting, cafe, cases, run_steps, statuses


def ticket(value):
    return {"events": [{"event": "slot", "name": "ticket", "value": value}]}


def gets(value):
    return [WHOLE, {"slot_was_set": [{"ticket": value}]}]


def test_stubs_for_a_file_a_case_and_a_turn(tmp_path):
    stubs = f"stub_custom_actions: {{action_brew: {ticket('file')}, 'own::action_brew': {ticket('case')}}}\n"
    inline = [WHOLE | {"actions": {"action_brew": ticket("turn")}}, gets("turn")[1], *gets("file")]
    files = {"tests/a.yml": stubs + cases(shared=gets("file"), own=gets("case"), inline=inline), "actions.py": "1 / 0"}
    assert statuses(run_tests(cafe(tmp_path, files))) == dict.fromkeys(["shared", "own", "inline"], "passed")


def test_calls_in_one_turn_take_the_replies_in_order_and_the_last_repeats(tmp_path):
    thrice = FLOWS.replace("      - action: action_brew\n", "      - action: action_brew\n" * 3)
    result = run_steps(
        tmp_path, WHOLE | {"actions": {"action_brew": [ticket(1), ticket(2)]}}, files={"flows.yml": thrice}
    )
    assert [event.value for event in result.exchanges[0].events if getattr(event, "name", "") == "ticket"] == [1, 2, 2]


def test_a_case_with_stubs_runs_no_real_action(tmp_path):
    assert run_steps(tmp_path, *gets("real")).status == "passed"
    result = run_steps(tmp_path, *gets("real"), above="stub_custom_actions: {action_other: {}}")
    assert result.mismatch.expected == "a stub for action_brew"


def test_broken_actions_fail_only_the_cases_that_need_them(tmp_path):
    needs, free = run_tests(cafe(tmp_path, {"tests/a.yml": cases(a=[WHOLE], b=[START]), "actions.py": "import nope"}))
    assert str(needs.errors[0]).startswith("actions.py:1")
    assert free.status == "passed"


def test_metadata_channel_and_the_clock_reach_an_action(tmp_path):
    text = """
    metadata: [{phone: {device: phone, app: 1}}, {newer: {app: 2}}]
    test_cases:
      - test_case: a
        metadata: phone
        steps:
          - {user: a, commands: [start flow order, set slot cups 1], after: 1m}
          - {user: b, commands: [set slot size small], after: 30s, metadata: newer, channel: web}
          - slot_was_set: [{ticket: [{device: phone, app: 2}, web, 1090]}]
      - test_case: b
        now: 1970-01-01T01:00+00:30
        steps:
          - {user: a, commands: [start flow order, set slot cups 1, set slot size small]}
          - slot_was_set: [{ticket: [{}, null, 1800]}]
    """
    action = "def action_brew(context): return {'ticket': [context.metadata, context.channel, context.now]}"
    results = run_tests(cafe(tmp_path, {"tests/a.yml": text, "actions.py": action}), now=1000)
    assert statuses(results) == {"a": "passed", "b": "passed"}


def test_each_case_is_a_new_conversation(tmp_path):
    steps = [asserting(START, "flow_started: order")]
    assert statuses(run_tests(cafe(tmp_path, {"tests/a.yml": cases(a=steps, b=steps)}))) == {
        "a": "passed",
        "b": "passed",
    }


@pytest.mark.parametrize("rule", ["{before: action_brew, require: slots.cups < 2}", "{always: slots.ticket is null}"])
def test_a_broken_invariant_fails_the_case(tmp_path, rule):
    result = run_steps(tmp_path, WHOLE, files={"flowc.yml": f"invariants: {{careful: {rule}}}"})
    assert result.mismatch.actual.startswith("flowc.yml:1: `careful` does not hold")


def test_a_declined_correction_keeps_its_invariant_and_a_rerun_can_be_forbidden(tmp_path):
    waits = FLOWS.replace("      - action: action_brew\n", "      - action: action_brew\n      - collect: member\n")
    waits = waits.replace("responses:", "responses:\n  utter_ask_member: [{text: 'Member?'}]")
    writing = {"actions.py": "import os\ndef action_brew(cups):\n    os.utime(__file__)\n"}
    correction = {"user": "Three", "commands": ["set slot cups 3"]}
    yes = asserting({"user": "/SetSlots(repeat_action_confirmation=true)"}, "no_fault: repeated-action")
    assert run_steps(tmp_path, WHOLE, correction, yes, files={"flows.yml": waits, **writing}).mismatch
    files = {"flows.yml": waits + "invariants: {once: {at_most_once: action_brew}}"}
    assert (
        run_steps(tmp_path, WHOLE, correction, {"utter": "utter_correction_declined"}, files=files).status == "passed"
    )
    assert run_steps(tmp_path, WHOLE, asserting(correction, "no_fault: invariant"), files=files).status == "passed"


def test_the_projects_hooks_and_understanding_apply(tmp_path):
    files = {"hooks.py": "def pre_processing(context): context.text = 'order coffee'"}
    assert run_steps(tmp_path, {"user": "?"}, {"utter": "utter_ask_cups"}, files=files).status == "passed"


def test_understand_reads_the_text_in_spite_of_commands(tmp_path):
    steps = [{"user": "order coffee", "commands": ["start flow hours"]}, {"utter": "utter_ask_cups"}]
    assert run_steps(tmp_path, *steps).status == "failed"
    assert run_steps(tmp_path, *steps, understand=True).status == "passed"


def test_a_message_past_the_limit_fails_its_case(tmp_path):
    assert "refused" in run_steps(tmp_path, {"user": "a" * 200_000}).mismatch.actual


def test_a_dialog_tree_runs_stories_and_cases(tmp_path):
    bot = """
    dialog:
      - {condition: message.text == 'boom', response: "{{ slots.missing }}"}
      - {condition: true, response: "You said {{ message.text }}."}
    """
    stories = """
    - {name: right, turns: [{message: hi, response: You said hi.}]}
    - {name: wrong, turns: [{message: hi, response: No.}]}
    - {name: known, markers: [xfail], turns: [{message: hi, response: No.}]}
    - {name: later, markers: [skip], turns: [{message: hi, response: No.}]}
    """
    tests = cases(case=[{"user": "hi"}, {"bot": "You said hi."}], crash=[{"user": "boom"}])
    results = run_tests(write_project(tmp_path, {"bot.yaml": bot, "stories.yaml": stories, "tests/a.yml": tests}))
    assert list(statuses(results).values()) == ["passed", "failed", "skipped", "skipped", "passed", "failed"]
