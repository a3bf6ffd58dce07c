"""Slips of logic in calls, loops, ranges and validators, each beside the sound project that it comes from."""

import pytest

from tests.support import checked
from tests.verify.projects import project

FLOWS = """
slots:
  price: {type: float}
  status: {type: text}
  confirm_pay: {type: bool}
  start_date: {type: date}
  end_date: {type: date}
  pitches: {type: list}
  wanted: {type: bool}
  plate: {type: text}
actions: [{action_charge: {effect: true}}, {action_book: {effect: true}}, action_pitches, validate_plate]
responses:
  utter_ask_confirm_pay: [{text: "Pay {price}?"}]
  utter_ask_start_date: [{text: "From?"}]
  utter_ask_end_date: [{text: "To?"}]
  utter_order: [{text: "That is too early."}]
  utter_ask_plate: [{text: "Plate?"}]
  utter_ask_wanted: [{text: "Keep {{ pitch.title }}?", metadata: {template: jinja}}]
  utter_kept: [{text: "Kept."}]
flows:
  pay:
    description: Pay.
    if: false
    steps:
      - set_slots: [{status: null}]
      - collect: confirm_pay
        next: [{if: slots.confirm_pay, then: [{action: action_charge, next: END}]}, {else: END}]
  stay:
    description: Book a stay.
    steps:
      - collect: start_date
      - collect: end_date
        rejections: [{if: slots.end_date < slots.start_date, utter: utter_order}]
      - set_slots: [{price: 20}]
      - call: pay
        next: [{if: slots.status = "paid", then: [{action: action_book, next: END}]}, {else: END}]
  park:
    description: Park a van.
    steps:
      - collect: plate
      - set_slots: [{price: 5}]
      - call: pay
  review:
    description: Review the pitches.
    steps:
      - action: action_pitches
      - for_each: slots.pitches
        as: pitch
        steps:
          - collect: wanted
            next: [{if: slots.wanted, then: [{action: utter_kept}]}, {else: NEXT}]
"""
PYTHON = """
import site_office
class Office:
    def book(self): pass
def action_charge(price: float):
    return {"status": "paid" if site_office.charge(price) else "declined"}
def action_book():
    site_office.book()
def action_pitches():
    return {"pitches": [{"title": row.title, "value": row.id} for row in site_office.rows()]}
def validate_plate(plate: str, context):
    if len(plate) > 9:
        context.say("That is too long.")
        return {"plate": None}
    if len(plate) < 2:
        context.say("That is too short.")
        return {"plate": None}  # Short.
    context.say("Thank you.")
    return {"plate": plate.upper()}
"""


def codes(*changes):
    files = {"flows.yml": FLOWS, "actions.py": PYTHON}
    for old, new in changes:
        assert old in FLOWS + PYTHON
        files = {name: text.replace(old, new) for name, text in files.items()}
    return [each.code for each in checked(files).diagnostics]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('slots.status = "paid"', 'slots.status != "declined"', "ignored-answer"),
        ("      - set_slots: [{price: 5}]\n", "", "unset-slot"),
        ("slots.end_date < slots.start_date", "slots.end_date >= slots.start_date", "reversed-condition"),
        ("slots.end_date < slots.start_date", "slots.start_date < slots.end_date", "reversed-condition"),
        ("{else: NEXT}", "{else: END}", "loop-cut-short"),
        ("pitch.title", "slots.pitch.name", "unknown-name"),
        ('        return {"plate": None}  # Short.\n', "", "kept-answer"),
        ('"That is too long."', '"That is over " + len(plate)', "python-error"),
        ("    site_office.book()", "    Office().reserve()", "python-error"),
    ],
)
def test_a_slip_gets_one_finding(old, new, code):
    assert codes((old, new)) == [code]


@pytest.mark.parametrize(
    "changes",
    [
        [],
        [("slots.end_date < slots.start_date", "slots.start_date >= slots.end_date")],
        [("{else: NEXT}", "{else: END}"), ("Keep {{ pitch.title }}?", "Go on?")],
        [("pitch.title", "pitch.name|default('it')")],
        [("pitch.title", "pitch.name"), ('"value": row.id', "**row.fields")],
        [("pitch.title", "pitch.name"), ('{"title": row.title, "value": row.id}', "row")],
        [('return {"plate": None}  # Short.', 'return {"plate": site_office.mend(plate)}')],
        [
            ('slots.status = "paid"', 'slots.status != "declined"'),
            ("charge, next: END}]}, {else: END}", "charge, next: END}]}, {else: [{set_slots: [{status: declined}]}]}"),
        ],
    ],
)
def test_what_only_looks_like_one_gets_none(changes):
    assert codes(*changes) == []


@pytest.mark.parametrize(
    ("slot", "condition", "response", "is_reversed"),
    [
        ("guests", "slots.guests < 8", "utter_too_many", True),
        ("guests", "8 < slots.guests", "utter_too_many", False),
        ("age", "slots.age > 18", "utter_too_young", True),
        ("year", "slots.year > 2008", "utter_too_young", False),
        ("day", "slots.day > today", "utter_in_past", True),
        ("day", "slots.day > today", "utter_not_in_past", False),
        ("code", "slots.code matches '^[0-9]{4}$'", "utter_invalid_code", True),
        ("code", "not slots.code matches '^[0-9]{4}$'", "utter_invalid_code", False),
        ("code", "slots.code matches '^0+$'", "utter_invalid_code", False),
    ],
)
def test_a_rejection_is_held_against_what_it_says(slot, condition, response, is_reversed):
    steps = [{"collect": slot, "rejections": [{"if": condition, "utter": response}]}]
    found = checked(project(steps, {slot: {"day": "date", "code": "text"}.get(slot, "float")})).diagnostics
    assert [each.code for each in found] == ["reversed-condition"] * is_reversed


@pytest.mark.parametrize(("test", "expected"), [("not slots.found", []), ("slots.found", ["reversed-condition"])])
def test_a_failure_is_told_when_the_action_has_failed(test, expected):
    ways = [{"if": test, "then": [{"action": "utter_no_order", "next": "END"}]}, {"else": [{"action": "utter_order"}]}]
    flows = project(
        [{"action": "action_find", "next": ways}], {}, "slots: {found: {type: bool}}\nactions: [action_find]"
    )
    python = "import db\ndef action_find():\n    return {'found': db.order() is not None}"
    assert [each.code for each in checked({"flows.yml": flows, "actions.py": python}).diagnostics] == expected


@pytest.mark.parametrize(("cleared", "expected"), [("member", []), ("name", ["never-set"])])
def test_signing_out_changes_what_let_the_user_in(cleared, expected):
    extra = f"flows: {{log_out: {{description: Leave., if: slots.member, steps: [set_slots: [{cleared}: null]]}}}}"
    flows = project(
        [{"set_slots": [{"member": True}]}], {"member": "bool", "name": "text"}, extra, persisted_slots=["member"]
    )
    assert [each.code for each in checked(flows).diagnostics] == expected
