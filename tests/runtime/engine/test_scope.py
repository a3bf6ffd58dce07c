"""What the conditions and Jinja responses of flows can read and change."""

import json

import pytest

from flowc.runtime import Assistant
from flowc.runtime.engine.state.events import Fault
from tests.support import compiled


def bot_of(template, condition="true", **options):
    project = {
        "slots": {"name": {"type": "text"}, "params": {"type": "text", "initial_value": "mine"}},
        "responses": {
            "utter_it": [{"text": template, "metadata": {"template": "jinja"}}],
            "utter_no": [{"text": "No."}],
        },
        "flows": {
            "go": {
                "description": "Go.",
                "run_pattern_completed": False,
                "steps": [
                    {
                        "noop": True,
                        "next": [
                            {"if": condition, "then": [{"action": "utter_it", "next": "END"}]},
                            {"else": [{"action": "utter_no", "next": "END"}]},
                        ],
                    }
                ],
            }
        },
    }
    return Assistant(compiled(json.dumps(project)), **options)


def go(bot, text=None):
    return bot.send("ann", text, commands=["start flow go"])


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("entities.number.value > 4", True),
        ("entities.number.all_values contains 7", True),
        ("entities.date", False),
        ("entities.date is null and entities.number is not null", True),
        ("entities.date.value > 4", False),
        ('message.text contains "or"', True),
        ("intents.irrelevant and not rpc", True),
        ("user.name is null", True),
    ],
)
def test_conditions_read_the_message(condition, holds):
    assert go(bot_of("Yes.", condition), "5 or 7").texts == ["Yes." if holds else "No."]


def test_a_jinja_response_sets_and_deletes():
    bot = bot_of(
        "{% set user.n = user.n|default(0) + 1 %}{{ user.n }}{% if user.n > 1 %}{% delete user.n %}{% endif %}"
    )
    assert [go(bot).texts for _ in range(3)] == [["1"], ["2"], ["1"]]


def test_a_slot_has_its_bare_name_too():
    assert go(bot_of("{% set slots.name = 'Ann' %}{{ slots.name }} {{ params }}{{ unknown }}")).texts == ["Ann mine"]


def test_printing_an_unset_user_variable_undoes_the_turn():
    reply = go(bot_of("{% set user.n = 1 %}{{ user.name }}"))
    assert [each.code for each in reply.events if isinstance(each, Fault)] == ["template-error"]
    assert reply.user == {}


@pytest.mark.parametrize(
    ("template", "codes"),
    [
        ("{{ slots.name }}", ["unset-slot"]),
        ("{{ name|upper }}", ["unset-slot"]),
        ("{{ slots.name|default('you', true) }} {{ name or 'you' }}{% if name %}{{ name }}{% endif %}", []),
    ],
)
def test_a_watchful_engine_reports_a_printed_empty_slot(template, codes):
    assert [
        each.code for each in go(bot_of(template, check_invariants=True)).events if isinstance(each, Fault)
    ] == codes
