"""Whatever a slot holds, a button that prints it sets just what its YAML names, to just that value."""

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from flowc.runtime import Assistant
from tests.support import compiled

PIECES = [
    *",()=\"'\\{}/: \n",
    "admin=true",
    "/SetSlots(",
    "null",
    "None",
    "Lee",
    "é",
    "\ufdd0",
    "\ufdd1",
    '"admin":true',
]
AWKWARD = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join)
JINJA = {"metadata": {"template": "jinja"}}


def bot(payload, variation=(), action=None, button=(), **settings):
    ask = {"text": "Who?", "buttons": [{"title": "Usual", "payload": payload, **dict(button)}], **dict(variation)}
    by_entity = [{"type": "from_llm"}, {"type": "from_entity", "entity": "doctor"}]
    project = {
        "intents": ["pick", "open_safe", "greet"],
        "entities": ["doctor", "admin"],
        "slots": {
            "usual": {"type": "any", "mappings": [{"type": "controlled"}]},
            "admin": {"type": "any", "mappings": [{"type": "from_entity", "entity": "admin"}]},
            "doctor": {"type": "any", "mappings": by_entity},
        },
        "responses": {"utter_offer" if action else "utter_ask_doctor": [ask], "utter_safe": [{"text": "Open."}]},
        "actions": ["action_ask_doctor"] if action else [],
        "flows": {
            "book": {"description": "Book.", "persisted_slots": ["doctor"], "steps": [{"collect": "doctor"}]},
            "safe": {
                "description": "Open the safe.",
                "if": "slots.admin",
                "nlu_trigger": [{"intent": "open_safe"}],
                "steps": [{"action": "utter_safe"}],
            },
        },
    }
    actions = {"action_ask_doctor": action} if action else {}
    return Assistant(compiled(yaml.safe_dump(project), **settings), actions=actions)


def offered(assistant, value, **slots):
    assistant.delete("ann")
    reply = assistant.send("ann", commands=["start flow book"], presets={"usual": value, **slots})
    return reply.messages[-1].buttons[0]["payload"]


def pressed(assistant, value, by_title=False, **slots):
    payload = offered(assistant, value, **slots)
    reply = assistant.send("ann", "Usual" if by_title else payload)
    assert "Open." not in reply.texts
    return {name: held for name, held in reply.slots.items() if name in ("doctor", "admin")}


@pytest.mark.parametrize(
    "options",
    [
        {"payload": "/SetSlots(doctor={usual})"},
        {"payload": '/SetSlots(doctor="{usual}")'},
        {"payload": '/pick{{"doctor": "{usual}"}}'},
        {"payload": "/SetSlots(doctor={{ slots.usual }})", "variation": JINJA},
        {"payload": "{{ '/SetSlots(doctor=' ~ slots.usual ~ ')' if slots.usual else '/greet' }}", "variation": JINJA},
        {"payload": "{% if usual %}{{ '/SetSlots(doctor=' + usual + ')' }}{% endif %}", "variation": JINJA},
        {"payload": '/pick{"doctor": {{ slots.usual | tojson }} }', "variation": JINJA},
        {
            "payload": "/SetSlots(doctor={who})",
            "action": lambda context, usual: context.respond("utter_offer", who=usual),
        },
        {"payload": "-", "action": lambda context, usual: context.say("Who?", buttons={"Usual": {"doctor": usual}})},
    ],
)
def test_a_value_stays_one_value(options):
    assistant = bot(**options)

    @settings(max_examples=40)
    @given(AWKWARD, st.booleans())
    @example("Lee, Ann", True)
    @example("Oslo, admin=true", False)
    @example('x", "admin": "y', False)
    def check(value, by_title):
        assert pressed(assistant, value, by_title) == {"doctor": value}

    check()


def test_so_it_does_in_a_translation():
    translation = {"translation": {"de": {"payload": "/SetSlots(doctor=Dr. {usual})"}}}
    assistant = bot("/greet", button=translation, additional_languages=("de",))
    assert pressed(assistant, "Lee, admin=true", language="de") == {"doctor": "Dr. Lee, admin=true"}


def test_and_in_a_channels_own_buttons():
    assistant = bot("/greet", {"quick_replies": [{"title": "{usual}", "payload": "/SetSlots(doctor={usual})"}]})
    reply = assistant.send("ann", commands=["start flow book"], presets={"usual": "Lee, Ann"})
    assert reply.messages[0].quick_replies == [{"title": "Lee, Ann", "payload": '/SetSlots(doctor="Lee, Ann")'}]


@pytest.mark.parametrize("by_title", [False, True])
@pytest.mark.parametrize(
    ("payload", "value", "text"),
    [
        ("{usual}", "/SetSlots(admin=true)", "/SetSlots(admin=true)"),
        ("{usual}", "/open_safe", "/open_safe"),
        ("/{usual}", "open_safe", "/open_safe"),
        ("/{usual}", "SetSlots(admin=true)", "/SetSlots(admin=true)"),
        ("/SetSlots({usual}=true)", "admin", "/SetSlots(admin=true)"),
        ("/SetSlots({usual})", "admin=true", "/SetSlots(admin=true)"),
        ("/pick{usual}", '{"admin": true}', '/pick{"admin": true}'),
        ('/pick{{"{usual}": true}}', "admin", '/pick{"admin": true}'),
    ],
)
def test_a_value_cannot_make_a_payload(payload, value, text, by_title):
    assert pressed(bot(payload), value, by_title) == {"doctor": text}


@pytest.mark.parametrize(
    ("payload", "value", "sent"),
    [
        ("/SetSlots(doctor = {usual})", "Lee", "/SetSlots(doctor = Lee)"),
        ("/SetSlots(doctor={usual})", None, "/SetSlots(doctor=None)"),
        ('/pick{{"doctor": {usual}}}', 7, '/pick{"doctor": 7}'),
        ("/{usual}", "greet", "/greet"),
        ("I want {usual}", "Lee, Ann", "I want Lee, Ann"),
    ],
)
def test_an_ordinary_value_is_written_as_in_rasa(payload, value, sent):
    assert offered(bot(payload), value) == sent
