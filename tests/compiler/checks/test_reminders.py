"""A reminder comes to nothing unless its intent triggers a flow."""

import pytest

from tests.support import checked

FLOWS = """
intents: [tea_ready, forgotten]
actions: [action_set_timer]
flows:
  brew: {description: Brew some tea., steps: [{action: action_set_timer}]}
  ready: {description: Say so., if: false, nlu_trigger: [{intent: tea_ready}], steps: [{action: utter_ready}]}
responses:
  utter_ready: [{text: Your tea is ready.}]
"""
FUNCTION = """
from datetime import timedelta

def action_set_timer(context):
    context.remind(INTENT, timedelta(minutes=4))
"""
CLASS = """
from datetime import datetime
from rasa_sdk import Action
from rasa_sdk.events import ReminderScheduled

class Timer(Action):
    def name(self):
        return "action_set_timer"

    def run(self, dispatcher, tracker, domain):
        return [ReminderScheduled(intent_name=INTENT, trigger_date_time=datetime.now())]
"""


@pytest.mark.parametrize("code", [FUNCTION, CLASS], ids=["function", "class"])
@pytest.mark.parametrize(
    ("intent", "hint"),
    [("'tea_ready'", None), ("input()", None), ("'tea_redy'", "`tea_ready`"), ("'forgotten'", "nlu_trigger")],
)
def test_a_reminder_whose_intent_triggers_no_flow_is_flagged(code, intent, hint):
    found = checked({"flows.yml": FLOWS, "actions.py": code.replace("INTENT", intent)}).diagnostics
    assert [(each.code, each.span.file) for each in found] == ([("ignored-reminder", "actions.py")] if hint else [])
    assert all(hint in each.hint for each in found)
