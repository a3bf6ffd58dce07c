"""A bot's own types of message, and the stand-in for its Rasa server."""

from flowc.compiler import compile_project
from flowc.runtime import Assistant
from tests.support import checked, compiled, flowc, write_project

BUILDER = """
from marshmallow import Schema, fields

class Place(Schema):
    latitude = fields.Float(required=True)
    label = fields.String()

def extension(builder, config):
    builder.add_message(Place, "place")
    builder.add_command(Menu, "menu")

    @builder.before_turn
    def greet(ctx): ...
"""
BOT = """
extensions: {menus: {}}
message_types: {received: [callback_query]}
dialog:
  - condition: message.place
    response: North of {{ message.place.latitude + 1 }}.
  - condition: message.callback_query
    response: You chose {{ message.callback_query.data }}.
  - condition: true
    response: |
      Welcome.
      <menu wide="yes">
        <text>Pick<br />one</text>
        <row><button>{{ message.text }}</button><button caption="Tea" callback_data="t1" /></row>
      </menu>
      <end />
"""
FILES = {"bot.yaml": BOT, "menus.py": BUILDER}


def test_a_tag_of_the_bots_own_is_a_custom_message_with_text_and_buttons():
    bot = Assistant(compiled(FILES))
    welcome, menu = bot.send("ann", "<b>").messages
    assert (welcome.text, menu.text) == ("Welcome.", "Pick\none")
    row = {"button": ["<b>", {"caption": "Tea", "callback_data": "t1"}]}
    assert menu.custom == {"menu": {"wide": "yes", "text": "Pick\none", "row": [row]}}
    assert [each["title"] for each in menu.buttons] == ["<b>", "Tea"]
    assert bot.send("ann", menu.buttons[1]["payload"]).texts == ["You chose t1."]


def test_a_message_of_its_own_type_must_fit_its_schema():
    bot = Assistant(compiled(FILES))
    assert bot.send("ann", '/place{"latitude": "59.5"}').texts == ["North of 60.5."]
    for text in ('/place{"label": "x"}', '/place{"latitude": "north"}', "/place{", '/other{"latitude": 1}'):
        assert bot.send("ann", text).texts[0] == "Welcome."


def test_stories_send_and_expect_those_types(tmp_path):
    stories = """
        - name: places
          turns:
            - message: {place: {latitude: 1}}
              response: North of 2.0.
            - message: Milk
              response: |
                Welcome. <menu wide="yes"><text>Pick<br />one</text>
                <row><button>Milk</button><button caption="Tea" callback_data="t1" /></row></menu>
    """
    assert "1 passed" in flowc("test", write_project(tmp_path, FILES | {"stories.yaml": stories})).stdout


def test_python_that_is_not_run_is_named_and_an_undeclared_tag_is_refused():
    found = [(each.code, str(each.span)) for each in checked(FILES).diagnostics]
    assert found == [("not-supported", "bot.yaml:1"), ("not-supported", "menus.py:11")]
    assert "invalid-markup" in [each.code for each in checked({"bot.yaml": BOT}).diagnostics]


def test_the_rasa_extension_takes_intents_and_entities_from_the_examples(tmp_path):
    files = {
        "bot/bot.yaml": """
            extensions: {rasa: {url: "http://127.0.0.1:9"}}
            dialog:
              - condition: intents.book
                response: Booked at {{ entities.zip.value }}{{ " on a day" if entities.date }}.
              - {condition: true, response: "Pardon?"}
        """,
        "rasa/data/nlu.yml": r"""
            nlu:
              - intent: book
                examples: |
                  - book an appointment near [12345](zip)
                  - I need a booking
              - {intent: greet, examples: "- hello"}
              - {regex: zip, examples: '- \d{5}'}
        """,
    }
    bot = Assistant(compile_project(write_project(tmp_path, files) / "bot"))
    assert bot.send("ann", "please book an appointment on Friday near 90210").texts == ["Booked at 90210 on a day."]
    assert bot.send("ann", "hello").texts == ["Pardon?"]
