"""The types `date`, `time` and `money`, from the YAML to the reply."""

import re
import tempfile
from datetime import UTC, date, datetime, time

import pytest

from flowc.compiler.model import Slot, Span
from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.runtime import Assistant
from flowc.runtime.understanding.exact import Values, expect
from tests.support import ROOT, checked, compiled, flowc, write_project

NOW = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()
VISIT = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/values.md").read_text(encoding="utf-8"), re.DOTALL)[1]


def talk(project, *turns, **settings):
    """The replies to the last turn, which is text or a list of commands."""
    assistant = Assistant(compiled(project, **settings), clock=lambda: NOW)
    for turn in turns:
        reply = assistant.send("ann", turn) if isinstance(turn, str) else assistant.send("ann", commands=turn)
    return [message.text for message in reply.messages]


@pytest.mark.parametrize(
    ("kind", "currency", "given", "held"),
    [
        ("date", None, " 2027-05-08", "2027-05-08"),
        ("date", None, "2027-05-08T19:30:00.000+00:00", "2027-05-08"),
        ("time", None, "19:30:00", "19:30"),
        ("time", None, "19:30:15", "19:30:15"),
        ("time", None, "2027-05-08T19:30:00.000+00:00", "19:30"),
        ("money", "USD", "820.5", 820.5),
        ("money", "USD", 0.1 + 0.2, 0.3),
        ("money", "KWD", "1.125", 1.125),
        *(("date", None, each, None) for each in ("2027-02-30", "20270508", "5/8/2027", "soon", 20270508)),
        *(("time", None, each, None) for each in ("25:00", "1930", "7:30", "19:30+02:00", "2027-05-08")),
        *(("money", "USD", each, None) for each in ("1.005", "7.000", "nan", "inf", 1e15, True, [1])),
        ("money", "JPY", "10.5", None),
    ],
)
def test_coercion(kind, currency, given, held):
    slot = Slot("x", kind, Span(""), currency=currency)
    if held is None:
        with pytest.raises(Misfit):
            coerce(slot, given)
    else:
        assert coerce(slot, given) == held


def test_conditions_order_dates_and_times():
    start, day = ["start flow book"], ["set slot day 2027-03-10"]
    assert talk(VISIT, start, ["set slot day 2027-03-09"])[0] == "That day has passed."
    assert talk(VISIT, start, ["set slot day soon"])[0] == "I need one exact day here, such as 8 May."
    assert talk(VISIT, start, day, ["set slot start 17:01"])[0] == "We are open from 9 to 5."
    assert talk(VISIT, start, day, ["set slot start 17:00:00"]) == ["How much will you pay now?"]


def test_an_amount_is_refused_with_the_reason():
    given = ["start flow book", "set slot day 2027-03-11", "set slot start 10:00"]
    assert (
        talk(VISIT, given, ["set slot deposit 10.005"])[0]
        == "I need an amount in EUR of at least 10, with at most 2 decimals."
    )


@pytest.mark.parametrize(
    ("language", "text", "printed"),
    [
        ("en", "{sum}", "$1,820.50"),
        ("en-GB", "{sum}", "£1,820.50"),
        ("de", "{sum}", "1.820,50\xa0€"),
        ("en", "${sum}", "$1,820.50"),
        ("en", "{sum} dollars.", "1,820.50 dollars."),
        ("de", "{sum} Euro", "1.820,50 Euro"),
        ("en", "Pay at https://pay.example/?sum={sum}", "Pay at https://pay.example/?sum=1820.50"),
        ("en", "{{ slots.sum }} or ${{ sum }}", "$1,820.50 or $1,820.50"),
        ("en", "{{ sum * 2 }} is {{ (sum * 2)|as_slot('sum') }}", "3641.0 is $3,641.00"),
        ("en", "{% for sum in [1] %}{{ sum }}{% endfor %} {{ today }}", "1 2027-03-10"),
    ],
)
def test_money_is_printed_for_the_locale(language, text, printed):
    project = f"""
        slots: {{sum: {{type: money, initial_value: 1820.5}}}}
        responses: {{utter_sum: [{{text: "{text}", metadata: {{template: {"jinja" if "{{" in text else "format"}}}}}]}}
        flows: {{show: {{description: Show the sum., steps: [action: utter_sum]}}}}
    """
    assert talk(project, ["start flow show"], language=language)[0] == printed


def test_a_button_shows_money_and_sends_a_number():
    project = """
        slots: {due: {type: money, initial_value: 1820.5}, sum: {type: money}}
        responses: {utter_ask_sum: [{text: "How much?", buttons: [{title: "{due}", payload: "/SetSlots(sum={due})"}]}]}
        flows: {pay: {description: Pay., steps: [collect: sum]}}
    """
    reply = Assistant(compiled(project)).send("ann", commands=["start flow pay"])
    assert reply.messages[0].buttons == ({"title": "$1,820.50", "payload": "/SetSlots(sum=1820.5)"},)


def test_a_corrected_amount_is_printed_as_money():
    project = VISIT.replace("      - action: utter_booked", "      - {collect: more, utter: utter_ask_day}")
    project = project.replace("slots:\n", "slots:\n  more: {type: text}\n", 1)
    given = ["start flow book", "set slot day 2027-03-11", "set slot start 10:00", "set slot deposit 20"]
    assert talk(project, given, ["set slot deposit 30.5"])[0] == "Okay, deposit is now €30.50."


@pytest.mark.parametrize(
    ("written", "instead", "code"),
    [
        ('"09:00"', '"9:00"', "type-mismatch"),
        ('"17:00"', '"17:00:00"', "type-mismatch"),
        ("slots.day < today", 'slots.day = "8 May"', "type-mismatch"),
        ('slots.start < "09:00"', "slots.start < today", "type-mismatch"),
        ('slots.start < "09:00"', "slots.start < slots.day", "type-mismatch"),
        ("{type: date}", "{type: date, initial_value: tomorrow}", "invalid-value"),
        ("min_value: 10", "initial_value: 0.005", "invalid-value"),
        ("EUR", "euros", "schema"),
        ("{type: time}", "{type: time, currency: EUR}", "no-effect"),
    ],
)
def test_check(written, instead, code):
    assert [each.code for each in checked(VISIT).diagnostics] == []
    assert [each.code for each in checked(VISIT.replace(written, instead)).diagnostics] == [code]


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("day", "a week from tomorrow", "2027-03-18"),
        ("start", "quarter to 5 pm", "16:45"),
        ("start", "16", "16:00"),
        ("start", "4", None),
        ("deposit", "20 euros and 5 cents", 20.05),
        ("deposit", "50 cents", 0.5),
        ("deposit", "$20", None),
        ("deposit", "20%", None),
    ],
)
def test_what_is_typed_becomes_the_stored_form(slot, text, value):
    assert Values(text, "en", NOW).answer(expect(compiled(VISIT), slot)) == value


def test_verify_calls_only_an_impossible_branch_dead():
    project = f"""{VISIT}        next:
          - {{if: 'slots.day > today and slots.start > "16:59" and slots.deposit < 10.01', then: END}}
          - {{if: slots.day = today, then: END}}
          - {{if: 'slots.day < "2020-01-01" and slots.day > "2021-01-01"', then: END}}
          - {{else: END}}
"""
    with tempfile.TemporaryDirectory() as folder:
        report = flowc("verify", write_project(folder, project)).stdout
    (dead,) = re.findall(r"dead-branch.*", report)
    assert "2020-01-01" in dead


HAIRCUT = """
settings: {language: en-GB}
slots: {day: {type: date}, free: {type: list}, start: {type: time}, end: {type: time}}
actions: [action_free, action_book]
responses:
  utter_ask_start: [text: When?]
  utter_booked: [{text: "{{ day|format_date('EEEE d MMMM') }}, {{ start }} to {{ end }}.", metadata: {template: jinja}}]
flows:
  book:
    description: Book a haircut.
    steps: [action: action_free, {collect: start, choices_from: slots.free}, action: action_book, action: utter_booked]
"""


@pytest.mark.parametrize("free", [[time(9), time(14, 30)], ["9:00", "14:30"], ["09:00", "14:30"]])
@pytest.mark.parametrize("answer", ["9am", "the first"])
def test_times_pass_between_python_choices_and_replies(free, answer):
    def action_free():
        return {"day": date(2027, 3, 5), "free": free}

    def action_book(start: time):
        return {"end": start.replace(minute=45)}

    bot = Assistant(compiled(HAIRCUT), actions=[action_free, action_book])
    buttons = bot.send("ann", commands=["start flow book"]).messages[0].buttons
    assert [each["title"] for each in buttons] == ["09:00", "14:30"]
    assert bot.send("ann", answer).texts[0] == "Friday 5 March, 09:00 to 09:45."
