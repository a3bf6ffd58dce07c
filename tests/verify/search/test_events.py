"""`verify` plays reminders and triggered intents."""

from click.testing import CliRunner

from flowc.cli.main import flowc
from tests.runtime.reaching import project
from tests.support import write_project

EXPIRING = """
    intents: [expire]
    slots: {price: {type: float, mappings: [{type: controlled}]}, name: {type: text}}
    flows:
      order:
        description: Order it.
        steps: [{set_slots: [{price: 5}]}, {collect: name}, {action: utter_price}]
      expire:
        description: Let the offer expire.
        if: false
        nlu_trigger: [{intent: expire}]
        steps: [{action: action_expire}]
    actions: [action_expire]
    responses:
      utter_ask_name: [{text: "Name?"}]
      utter_price: [{text: "That is {price}."}]
"""


def run(*arguments):
    return CliRunner().invoke(flowc, [*map(str, arguments)])


def test_a_fault_that_needs_an_event_at_a_question_is_found(tmp_path):
    files = {"flows.yml": EXPIRING, "actions.py": "def action_expire():\n    return {'price': None}\n"}
    result = run("verify", write_project(tmp_path, files))
    assert "`price`" in result.output and "the intent expire is triggered" in result.output, result.output


def test_a_flow_for_events_alone_is_covered_by_tests_that_pass(tmp_path):
    folder = write_project(tmp_path, project())
    result = run("verify", folder, "--emit-tests", folder / "tests")
    assert result.exit_code == 0, result.output
    assert "trigger_intent: call_time" in "".join(each.read_text() for each in (folder / "tests").rglob("*.yml"))
    result = run("test", folder)
    assert result.exit_code == 0, result.output
