"""Understanding, actions and hooks change a turn only by what they return."""

import pytest

from flowc.compiler import compile_project
from flowc.runtime import Assistant
from tests.support import write_project

PROJECT = """
flows:
  order:
    description: Order fruit.
    steps: [{collect: size}, {action: utter_basket}]
slots:
  size: {type: text}
  basket: {type: list, initial_value: [pear]}
responses:
  utter_ask_size:
    - text: Which size?
      buttons: [{title: Big one, payload: /SetSlots(size=big)}]
  utter_basket: [{text: "{size} {basket}"}]
"""


@pytest.fixture
def program(tmp_path):
    write_project(tmp_path, {"flows.yml": PROJECT})
    return compile_project(tmp_path / "flows.yml")


def test_understanding_cannot_change_the_turn(program):
    class Meddler:
        def understand(self, turn, conversation):
            turn.slots["basket"].append("stone")
            turn.snapshot.stack.clear()
            with pytest.raises(TypeError):
                turn.slots["size"] = "huge"
            with pytest.raises(AttributeError):
                turn.text = "other"
            return ["set slot size small"]

    bot = Assistant(program, understanding=Meddler())
    bot.send("ann", commands=["start flow order"])
    assert bot.send("ann", "hm").texts[0] == "small ['pear']"


def test_a_typed_title_is_applied_as_its_payload(program):
    bot = Assistant(program)
    bot.send("ann", commands=["start flow order"])
    assert bot.send("ann", "big one").texts[0] == "big ['pear']"
