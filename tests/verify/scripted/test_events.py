"""Cases that move the clock, trigger an intent and hand back."""

import textwrap

import pytest
from click.testing import CliRunner

from flowc.cli.main import flowc
from tests.runtime.reaching import project
from tests.support import write_project

ASKING = '- {user: "", commands: [start flow remind_me, set slot person Mum]}\n'
CALL = "{bot_uttered: {text: Time to call Mum.}}"
SDK_ACTIONS = """
    from datetime import datetime, timedelta
    from rasa_sdk import Action
    from rasa_sdk.events import ReminderScheduled

    class Remind(Action):
        def name(self):
            return "action_remind"

        def run(self, dispatcher, tracker, domain):
            when = datetime.now() + timedelta(minutes=1)
            return [ReminderScheduled("call_time", when, {"person": tracker.get_slot("person")})]

    def action_forget(): pass
    def action_staff(): pass
    def action_pay(): pass
"""


def run(folder, steps, **files):
    case = "test_cases:\n- test_case: events\n  steps:\n" + textwrap.indent(steps, "  ")
    return CliRunner().invoke(flowc, ["test", str(write_project(folder, project(**files, **{"tests/t.yml": case})))])


@pytest.mark.parametrize("files", [{}, {"actions.py": SDK_ACTIONS}], ids=["function", "rasa_sdk"])
def test_a_reminder_fires_when_its_time_has_passed(tmp_path, files):
    steps = f"{ASKING}- {{after: 20s, assertions: [{{bot_replied: []}}]}}\n- {{after: 40s, assertions: [{CALL}]}}\n"
    result = run(tmp_path, steps, **files)
    assert result.exit_code == 0, result.output


def test_a_reminder_fires_before_a_message_that_comes_after_it(tmp_path):
    steps = f"{ASKING}- {{user: pay a bill, after: 2m, assertions: [{CALL}, {{flow_started: pay}}]}}\n"
    result = run(tmp_path, steps)
    assert result.exit_code == 0, result.output


def test_a_case_triggers_an_intent_and_hands_back(tmp_path):
    steps = f"""
- {{trigger_intent: call_time, entities: {{person: Mum}}, assertions: [{CALL}]}}
- user: pay a bill
- user: staff
- {{hand_back: true, assertions: [{{bot_uttered: {{utter_name: utter_ask_amount}}}}]}}
"""
    result = run(tmp_path, steps)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("steps", "shown"),
    [
        (f"{ASKING}- {{after: 5s, assertions: [{CALL}]}}", "time passes"),
        ("- {trigger_intent: nope}", "no such intent"),
        ("- {user: hi, trigger_intent: survey}", "in place of `user`"),
        ("- {assertions: [{flow_started: pay}]}", "needs `user`"),
    ],
)
def test_a_step_that_fails_or_is_malformed_says_why(tmp_path, steps, shown):
    result = run(tmp_path, steps)
    assert result.exit_code != 0 and shown in result.output, result.output
