"""A small project for the server's tests, and a client that reaches it in process."""

from functools import cache

from starlette.testclient import TestClient

from flowc.runtime import Assistant
from flowc.runtime.server import create_app
from tests.runtime.server.processes import TOKEN
from tests.support import compiled

SHOP = """
    flows:
      order:
        description: Order a drink.
        run_pattern_completed: false
        steps:
          - collect: name
          - set_slots: [{user.name: "{{ slots.name }}"}]
          - collect: drink
          - action: utter_done
      menu:
        description: Show the menu.
        run_pattern_completed: false
        steps: [{action: utter_menu}, {action: utter_hours}, {action: utter_where}]
    slots:
      name: {type: text}
      drink: {type: text}
    responses:
      utter_ask_name: [{text: "Who is it for?"}]
      utter_ask_drink: [{text: "What will it be, {name}?"}]
      utter_done: [{text: "One {drink} for {name}."}]
      utter_menu:
        - text: "Today:\\n\\nthese"
          buttons: [{title: Tea, payload: tea}]
          image: https://shop.example/menu.png
          custom: {page: 1}
          attachment: menu.pdf
      utter_hours: [{text: "We open at nine.\\n\\nWe close at five."}]
      utter_where: [{text: Anywhere.}, {text: Over REST., channel: rest}, {text: On Slack., channel: slack}]
"""

WEBHOOK = "/webhooks/rest/webhook"


@cache
def shop():
    return compiled(SHOP)


def client_of(app, address="127.0.0.1"):
    return TestClient(app, base_url="http://localhost:5005", client=(address, 50000))


def serving(assistant=None, token=TOKEN, **options):
    return client_of(create_app(assistant or Assistant(shop()), token=token, **options))


def post(client, sender="ann", message="order", headers=None, **fields):
    return client.post(WEBHOOK, json={"sender": sender, "message": message, **fields}, headers=headers)


def say(client, sender, message, **fields):
    return [item.get("text") for item in post(client, sender, message, **fields).raise_for_status().json()]
