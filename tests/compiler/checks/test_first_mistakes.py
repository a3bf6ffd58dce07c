"""What an author writes who does not know the language yet, and what they are told."""

import pytest

from tests.support import checked

DOMAIN = """
slots: {day: {type: date}, start: {type: time}, word: {type: text}, bags: {type: float}, in: {type: bool}}
actions: [action_order]
responses:
  utter_no: [{text: No.}]
  utter_ask_day: [{text: Day?}]
  utter_ask_start: [{text: Time?}]
  utter_ask_word: [{text: Word?}]
  utter_ask_bags: [{text: Bags?}]
"""


def hints(code, flows, **files):
    found = checked({"domain.yml": DOMAIN, "flows.yml": flows} | {k.replace("_", "."): v for k, v in files.items()})
    return [each.hint for each in found.diagnostics if each.code == code]


def asking(slot, refused=None, then=""):
    rejections = f", rejections: [{{if: '{refused}', utter: utter_no}}]" if refused else ""
    return f"flows: {{f: {{description: F., steps: [{{collect: {slot}{rejections}}}, {then}]}}}}"


@pytest.mark.parametrize(
    ("slot", "test", "code", "hint"),
    [
        ("start", "> 17:00", "condition-syntax", 'put a date or a time in quotes: `"17:00"`'),
        ("day", "> 2027-05-08", "condition-syntax", 'put a date or a time in quotes: `"2027-05-08"`'),
        ("start", '< "9:00"', "type-mismatch", 'write `"09:00"`'),
        ("day", '< "today"', "type-mismatch", "write `today` without quotes"),
        ("word", "< today", "type-mismatch", "`today` is a date, so give the slot the type `date`"),
    ],
)
def test_a_date_or_a_time_in_the_wrong_form(slot, test, code, hint):
    assert hints(code, asking(slot, f"slots.{slot} {test}")) == [hint]


def test_another_word_for_a_key_or_a_type():
    flows = "flows: {f: {description: F., guard: slots.in, steps: [{collect: word, choices: slots.day}]}}"
    assert [each.partition(".")[0] for each in hints("unknown-key", flows)] == [
        "you may mean `if`",
        "you may mean `choices_from`",
    ]
    assert hints("unknown-slot-type", "slots: {a: {type: currency}, b: {type: int}}\n" + asking("day")) == [
        "write `money`",
        "write `float`",
    ]


@pytest.mark.parametrize(
    ("refused", "count"), [(None, 1), ("slots.bags > 5", 1), ("{{ slots.bags % 1 }} != 0", 0), ("slots.bags != 1", 0)]
)
def test_a_fraction_for_an_int(refused, count):
    flows = asking("bags", refused, "action: action_order")
    assert len(hints("unhandled-value", flows, actions_py="def action_order(bags: int): ...")) == count


@pytest.mark.parametrize(("again", "count"), [("false", 1), ("true", 0)])
def test_an_account_that_is_kept_after_a_failed_sign_in(again, count):
    flows = f"""
    flows:
      f: {{description: F., requires: {{if: slots.in, else: enter}}, steps: [action: utter_no]}}
      enter:
        description: Sign in.
        persisted_slots: [word]
        steps: [{{collect: word, ask_before_filling: {again}}}, action: action_order]
    """
    python = "def action_order(word):\n    return {'in': word == 'ann'}"
    assert len(hints("left-over-slot", flows, actions_py=python)) == count


def test_a_guess_that_is_no_plain_slip_also_says_how_to_declare_the_name():
    flows = asking("day", then="action: action_reorder")
    assert hints("undeclared-action", flows) == ["did you mean `action_order`? If not, list it under `actions:`"]


def test_an_invariant_about_the_first_words_of_a_name():
    flows = asking("day") + "\ninvariants: {asked: {before: action, require: slots.in}}"
    assert hints("undeclared-action", flows) == ["did you mean `action_order`?"]
