"""Dialog trees that change, or time out, under a paused user."""

import pytest

from flowc.runtime import Assistant
from flowc.verify.diff import compare
from tests.support import compiled

TREE = """
dialog:
  - condition: message.text == 'book'
    label: booking
    slot_filling:
      - {name: guests, check_for: entities.number, prompt: "How many?"}
      - {name: email, check_for: entities.email, prompt: "Email?"}
    response: "Booked for {{ slots.guests }}."
  - condition: message.text == 'menu'
    label: menu
    response: "Fish?"
    followup:
      - {condition: "message.text == 'yes'", response: Fish it is.}
  - condition: "true"
    response: Pardon?
"""
EMAIL = """      - {name: email, check_for: entities.email, prompt: "Email?"}\n"""


def tree(text):
    return compiled({"bot.yaml": text})


BOOKING = ["book", "2", "ann@example.com"]


@pytest.mark.parametrize(
    ("old", "new", "said", "texts"),
    [
        ("dialog:\n", "dialog:\n  - {condition: message.text == 'hi', response: Hi.}\n", BOOKING, ["Booked for 2."]),
        (EMAIL, "", BOOKING, ["Pardon?", "Booked for 2."]),
        (EMAIL, EMAIL + "      - {name: site, check_for: entities.url, prompt: Your site.}\n", BOOKING, ["Your site."]),
        ("label: booking", "label: renamed", BOOKING, ["Pardon?"]),
        ("it is.}", "it is.}\n      - {condition: message.text == 'no', response: Soup.}", ["menu", "no"], ["Soup."]),
        ("label: menu", "label: renamed", ["menu", "yes"], ["Pardon?"]),
    ],
)
def test_a_topic_goes_on_while_its_node_exists(old, new, said, texts):
    bot, changed = Assistant(tree(TREE)), tree(TREE.replace(old, new))
    for text in said[:-1]:
        bot.send("ann", text)
    assert any(pause.is_lost for pause in compare(bot.program, changed)) == ("renamed" in new)
    bot.reload(changed)
    reply = bot.send("ann", said[-1])
    assert reply.texts == texts
    assert reply.stack or not reply.slots


def test_a_topic_outlives_a_timeout_without_a_question():
    now = 0.0
    bot = Assistant(tree(TREE), clock=lambda: now)
    bot.send("ann", "book")
    now += 86_400
    assert bot.send("ann", "2").texts == ["Email?"]
