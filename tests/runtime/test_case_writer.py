"""What is written must pass under `flowc test`, and stop passing when the flow changes."""

import pytest

from flowc.compiler import compile_project
from flowc.grammar.commands import SetSlot, StartFlow
from flowc.runtime import Assistant
from flowc.runtime.conversations.case_writer import PlayedCase, PlayedTurn, write_cases
from flowc.runtime.engine.core.requests import ActionResult
from flowc.verify.scripted import run_tests
from tests.verify.scripted.cafe import FLOWS, cafe

ORDER = [StartFlow("order"), SetSlot("cups", 2.0)]


def played(program, commands, presets=None, **details):
    bot = Assistant(program, actions={"action_brew": lambda: {"ticket": 1}}, check_invariants=True)
    return PlayedTurn(bot.send("ann", commands=commands, presets=presets).events, None, commands, **details)


def rerun(folder, program, case, flows=FLOWS):
    (result,) = run_tests(cafe(folder, {"tests/a.yml": write_cases(program, [case]).encode(), "flows.yml": flows}))
    return result


@pytest.fixture
def program(tmp_path):
    return compile_project(cafe(tmp_path))


@pytest.mark.parametrize(
    "value", ["089", "1e3", "yes", "null", " a: b\n#c ", "'q'", "", "é\x1b", 5, 1e22, 1e-7, True, [1, {"a": None}]]
)
def test_a_value_survives_as_it_is(tmp_path, program, value):
    case = PlayedCase("a", [played(program, [*ORDER, SetSlot("ticket", value)])])
    result = rerun(tmp_path, program, case)
    assert result.status == "passed"
    assert repr(result.exchanges[0].sent.commands[-1].value) == repr(value)


def test_a_case_carries_its_world_and_notices_a_changed_flow(tmp_path, program):
    reply = ActionResult([{"event": "slot", "name": "ticket", "value": 1}])
    presets = {"member": True}
    turn = played(program, [*ORDER, "set slot size small"], presets, actions=[("action_brew", reply)], wait=90.5)
    case = PlayedCase("a: b", [turn], presets, now="2024-03-06T12:00Z")
    assert rerun(tmp_path, program, case).status == "passed"
    assert rerun(tmp_path, program, case, FLOWS.replace("On the house", "Free")).status == "passed"
    assert rerun(tmp_path, program, case, FLOWS.replace("if: slots.member", "if: not slots.member")).mismatch


def test_a_counterexample_fails_until_the_flow_is_mended(tmp_path, program):
    turns = [PlayedTurn([], "Two small", [*ORDER, "set slot size small"])]
    case = PlayedCase("a", turns, forbidden_fault="no-branch")
    assert rerun(tmp_path, program, case, FLOWS.replace("- else:", "- if: slots.cups > 5\n            then:")).mismatch
    assert rerun(tmp_path, program, case).status == "passed"
    assert rerun(tmp_path, program, PlayedCase("a", turns, forbidden_reply="utter_bill")).mismatch
