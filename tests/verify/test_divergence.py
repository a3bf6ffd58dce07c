"""The shortest conversation on which two versions differ."""

import pytest

from flowc.verify.divergence import find_divergence
from flowc.verify.reports.transcript import user_line
from tests.support import compiled

FLOWS = """
slots:
  member: {type: bool, initial_value: false, mappings: [{type: controlled}]}
  amount: {type: float}
  fee: {type: float}
actions: [action_join, action_pay]
responses:
  utter_ask_amount: [{text: "How much?"}]
  utter_big: [{text: Too much.}]
  utter_hello: [{text: Hello.}]
flows:
  hello: {description: Greet., steps: [{action: utter_hello}]}
  join: {description: Join., steps: [{action: action_join}]}
  pay:
    description: Pay.
    if: slots.member
    steps:
      - set_slots: [{fee: 2}]
      - {collect: amount, next: [{if: slots.amount > 100, then: [{action: utter_big, next: END}]}, {else: pay}]}
      - {id: pay, action: action_pay}
"""
CODE = "def action_join(): return {'member': True}\ndef action_pay(amount, fee): pass\n"


def search(before="", after="", seconds=60):
    old, new = (
        {"flows.yml": FLOWS.replace(*pair), "actions.py": CODE.replace(*pair)} for pair in [("", ""), (before, after)]
    )
    return find_divergence(compiled(old), compiled(new), seconds)


@pytest.mark.parametrize(
    ("before", "after", "turns", "last"),
    [
        ("Hello.", "Hi.", 1, "start flow hello"),
        ("'member': True", "'member': False", 1, "start flow join"),
        ("if: slots.member", "if: true", 1, "start flow pay"),
        ("How much?", "What sum?", 2, "start flow pay"),
        ("> 100", ">= 100", 3, "set slot amount 100"),
        ("fee: 2", "fee: 3", 3, "set slot amount"),
    ],
)
def test_the_shortest_is_found(before, after, turns, last):
    found = search(before, after).found
    assert len(found.old) == len(found.new) == turns
    assert user_line(found.old[-1].move).startswith(last)


@pytest.mark.parametrize(
    ("before", "after"), [("slots:\n", "\n\nslots:\n"), ("slots.amount > 100", "100 < slots.amount")]
)
def test_a_rewording_is_no_difference(before, after):
    result = search(before, after)
    assert result.found is None and result.complete


def test_a_search_that_runs_out_of_time_says_so():
    assert search("> 100", ">= 100", seconds=0) == (None, 0, False)
