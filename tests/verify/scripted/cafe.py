"""A small project, and ways to run cases on it."""

import textwrap

import yaml

from flowc.verify.scripted import run_tests
from tests.support import write_project

FLOWS = """
slots:
  cups: {type: float}
  size: {type: categorical, values: [small, large]}
  member: {type: bool}
  ticket: {type: any}
actions: [action_brew]
responses:
  utter_ask_cups: [{text: "How many cups?"}]
  utter_ask_size:
    - text: "Which size?"
      buttons: [{title: Small, payload: small}, {title: Large, payload: large}]
  utter_too_many: [{text: "Nine at most."}]
  utter_free: [{text: "On the house."}]
  utter_bill: [{text: "That is {cups} cups."}]
  utter_hours: [{text: "We never close."}]
flows:
  order:
    name: order coffee
    description: Order coffee.
    steps:
      - collect: cups
        rejections: [{if: slots.cups > 9, utter: utter_too_many}]
      - id: sizing
        collect: size
      - action: action_brew
        next:
          - if: slots.member
            then: [{action: utter_free, next: END}]
          - else: [{action: utter_bill, next: END}]
  hours:
    description: Tell the opening hours.
    steps: [{action: utter_hours}]
  jobs:
    description: Apply for a job.
    steps: [{link: hours}]
"""
ACTIONS = "def action_brew(cups):\n    return {'ticket': 'real', 'user.cups': cups}\n"

START = {"user": "Two coffees", "commands": ["start flow order", "set slot cups 2"]}
WHOLE = {"user": "Two large", "commands": ["start flow order", "set slot cups 2", "set slot size large"]}


def cafe(folder, files=None):
    return write_project(folder, {"flows.yml": FLOWS, "actions.py": ACTIONS, **(files or {})})


def cases(**steps_by_name):
    listed = [{"test_case": name, "steps": steps} for name, steps in steps_by_name.items()]
    return yaml.safe_dump({"test_cases": listed}, sort_keys=False)


def asserting(step, *assertions, **keys):
    return step | {"assertions": [yaml.safe_load(each) for each in assertions], **keys}


def run_steps(folder, *steps, files=None, above="", **options):
    text = textwrap.dedent(above) + "\n" + cases(only=list(steps))
    (result,) = run_tests(cafe(folder, {"tests/a.yml": text, **(files or {})}), **options)
    return result


def statuses(results):
    return {result.case.name: result.status for result in results}
