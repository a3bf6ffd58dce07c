"""Whole conversations through the inspector's endpoints: their traces, and the tests that they are saved as."""

import json
import re
import shutil
from contextlib import contextmanager
from functools import partial

import pytest
from starlette.testclient import TestClient

from flowc.compiler import check_project, compile_project
from flowc.runtime import Assistant
from flowc.runtime.inspector import Inspector
from flowc.runtime.web.service import Service
from flowc.verify.scripted import run_tests
from tests.compiler.diagrams.reading import shown
from tests.runtime.actions.test_webhook import server  # noqa: F401 - an action server
from tests.support import EXAMPLES, write_project

CAFE = """
    slots:
      cups: {type: float}
      pin: {type: text}
      sure: {type: bool}
      ticket: {type: text, mappings: [{type: controlled}]}
      staff: {type: bool, initial_value: false, mappings: [{type: controlled}]}
    actions: [action_brew]
    responses:
      utter_ask_cups: [{text: "How many?"}]
      utter_ask_pin: [{text: "Your PIN?"}]
      utter_ask_sure: [{text: "Sure?", buttons: [{title: Go ahead, payload: /SetSlots(sure=true)}]}]
      utter_bulk: [{text: That is a lot.}]
      utter_ticket: [{text: "Ticket {ticket}."}]
    flows:
      till: {description: Open the till., if: slots.staff, steps: [{action: utter_bulk}]}
      pay: {description: Pay., steps: [{collect: pin}, {action: action_brew}, {action: utter_ticket}]}
      order:
        description: Order coffee.
        steps:
          - collect: cups
            next:
              - {if: slots.cups > 9, then: [{action: utter_bulk, next: sure}]}
              - else: sure
          - {id: sure, collect: sure}
          - action: action_brew
          - action: utter_ticket
"""
BULK = "- {if: slots.cups > 9,"


class Page:
    def __init__(self, client, assistant, project):
        self.client, self.assistant, self.project = client, assistant, project

    def send(self, *texts, **message):
        for body in [{"text": text} for text in texts] or [message]:
            turn = self.client.post("/conversations/a/turns", json=body).raise_for_status().json()
        return turn

    def view(self):
        return self.client.get("/conversations/a").json()

    def edit(self, old, new):
        write_project(self.project, CAFE.replace(old, new))
        self.client.get("/version")
        assert not self.client.get("/project").json()["broken"]

    def save(self):
        return self.client.post("/conversations/a/tests", json={"name": "saved"}).json()

    def saved_test_passes(self):
        answer = self.save()
        assert answer == {"file": "tests/saved.yml", "needs_secrets": False}
        [result] = run_tests(self.project, [self.project / answer["file"]])
        return result.status == "passed" or pytest.fail(str(result.mismatch))


@contextmanager
def inspected(project, *store, **options):
    with (
        Assistant(compile_project(project), *store, **options) as assistant,
        TestClient(Inspector(Service(assistant), partial(check_project, project)).app) as client,
    ):
        yield Page(client, assistant, project)


@pytest.fixture
def cafe(tmp_path):
    with inspected(write_project(tmp_path, CAFE), actions={"action_brew": lambda: {"ticket": "A7"}}) as page:
        yield page


@pytest.mark.parametrize(
    ("example", "messages", "last_reply"),
    [
        ("starter", ["I'd like to order a coffee", "large", "2", "yes"], "utter_ordered"),
        ("orders", ["cancel my order", "KD40721", "yes"], "is cancelled"),
        ("trip", ["book a trip", "JFK to MAD", "1 May"], "utter_booked"),
    ],
)
def test_a_finished_conversation_of_an_example_is_saved_and_passes(tmp_path, example, messages, last_reply):
    with inspected(shutil.copytree(EXAMPLES / example, tmp_path / example)) as page:
        assert last_reply in str(page.send(*messages)["messages"])
        assert page.saved_test_passes()


def test_a_transfer_after_a_sign_in_is_saved_without_its_code_and_passes(tmp_path, bank_data):
    with inspected(shutil.copytree(EXAMPLES / "bank", tmp_path / "bank")) as page:
        page.send("transfer money", "ann@example.com")
        [code] = re.findall(r"\b\d{6}\b", (bank_data / "mail.txt").read_text())
        assert "950" in str(page.send(code, "Bo", "50", "yes")["messages"])
        assert page.saved_test_passes()
        assert code not in json.dumps(page.view()) + (page.project / "tests" / "saved.yml").read_text()


def test_with_every_store_an_action_server_and_a_model(tmp_path, durable_url, server, model):  # noqa: F811
    settings = f"    settings: {{understanding: llm, llm: {{model: small, base_url: '{model.url}/v1'}}}}"
    project = write_project(tmp_path / "cafe", CAFE + settings)
    server.reply = (200, b'{"events": [{"event": "slot", "name": "ticket", "value": "B2"}]}')
    model.replies += ["start flow order", "set slot cups 2", "set slot sure true"]
    with inspected(project, durable_url, actions_url=server.url) as page:
        assert page.send("the usual", "a pair", "why not")["messages"][0]["text"] == "Ticket B2."
    with inspected(project, durable_url, actions_url=server.url) as page:
        assert [(each["id"], each["turns"]) for each in page.client.get("/conversations").json()] == [("a", 3)]
        assert "else" in shown(page.view()["svg"], "edge", "taken")
        assert page.saved_test_passes()
    assert (len(server.requests), len(model.requests)) == (1, 3)


def test_a_secret_that_an_action_repeats_is_masked_in_the_history_and_the_test(tmp_path):
    actions = {"action_brew": lambda pin: {"ticket": f"for {pin}"}}
    with inspected(write_project(tmp_path, CAFE), actions=actions) as page:
        page.send(commands=["start flow pay"])
        answer = page.send(commands=["set slot pin 947113", "set slot pim 947113"])
        assert page.saved_test_passes()
        assert "947113" not in json.dumps([answer, page.view()["turns"]])
        assert "947113" not in repr(page.assistant.history("inspector-a"))
    assert "947113" not in (tmp_path / "tests" / "saved.yml").read_text()


def test_a_test_that_needs_its_secret_says_so(cafe):
    cafe.edit("{collect: pin}", "{collect: pin, rejections: [{if: slots.pin != '4711', utter: utter_bulk}]}")
    cafe.send(commands=["start flow pay"])
    cafe.send("4711")
    assert cafe.save()["needs_secrets"]


def test_a_branch_inserted_above_changes_neither_the_trace_nor_the_path(cafe):
    cafe.send(commands=["start flow order"])
    cafe.send("12")
    before = cafe.view()["turns"]
    cafe.edit(BULK, f"- {{if: slots.cups > 99, then: END}}\n              {BULK}")
    view = cafe.view()
    assert view["turns"] == before
    assert "collect:cups → action:utter_bulk (if slots.cups > 9)" in [each["text"] for each in before[1]["trace"]]
    assert [*filter(None, shown(view["svg"], "edge", "taken"))] == ["2. slots.cups > 9"]
    assert cafe.saved_test_passes()


def test_a_conversation_that_an_edit_has_overtaken_is_not_saved(cafe):
    cafe.send(commands=["start flow order"])
    cafe.send("12")
    cafe.edit("cups > 9", "cups > 20")
    assert "turn 2: the conversation had the step `utter_bulk`" in cafe.save()["error"]
    assert not (cafe.project / "tests").exists()


def test_a_refused_command_is_shown_as_it_was_sent_with_the_reason(cafe):
    cafe.send(commands=["start flow till"])
    [turn] = cafe.view()["turns"]
    assert turn["said"] == "start flow till"
    assert {"kind": "refused", "text": "start flow till: its guard does not hold"} in turn["trace"]
    assert cafe.saved_test_passes()


def test_a_button_is_shown_by_its_title_and_a_repeated_message_is_one_turn(cafe):
    cafe.send(commands=["start flow order", "set slot cups 1"])
    for _ in range(2):
        cafe.send(text="/SetSlots(sure=true)", title="Go ahead", message_id="7")
    assert [turn["said"] for turn in cafe.view()["turns"][1:]] == ["Go ahead"]
    assert cafe.saved_test_passes()
