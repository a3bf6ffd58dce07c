"""A project whose one flow runs `action_pay` between a question and a success step."""

from flowc.compiler import compile_project
from flowc.runtime import Assistant
from flowc.runtime.engine.state.events import Fault
from tests.support import write_project

FLOWS = """
slots:
  amount: {type: float}
  note: {type: any}
  receipt: {type: any}
actions: [action_pay]
responses:
  utter_ask_amount: [{text: "How much?"}]
  utter_paid: [{text: "Paid."}]
  utter_receipt: [{text: "Receipt {receipt} for {who}."}]
flows:
  pay:
    description: Pay.
    steps:
      - collect: amount
      - action: action_pay
      - action: utter_paid
"""
PAY = ["start flow pay", "set slot amount 5"]


def shop(folder, files=None, settings=None, **options):
    write_project(folder, {"flows.yml": FLOWS, **(files or {})})
    return Assistant(compile_project(folder, settings=settings), **options)


def failure(reply):
    """The fault of a turn in which the action failed as it should: an apology, and no success step."""
    names = [message.name for message in reply.messages]
    assert {"utter_internal_error_rasa", "utter_internal_error_partly_done", "utter_outcome_unknown"} & set(names)
    assert "utter_paid" not in names
    assert "receipt" not in reply.slots
    (fault,) = [event for event in reply.events if isinstance(event, Fault)]
    assert str(fault.span) == "flows.yml:15"
    return fault.message
