"""RPCs and images, and a turn that fails with no error pattern to apologise."""

import pytest

from flowc.runtime import Assistant
from tests.runtime.server.processes import TRUSTED
from tests.runtime.server.shop import post, serving
from tests.support import compiled

MESSAGES = "/v1/conversations/ann/messages"
TREE = """
    rpc:
      - method: paid
        params: [{name: amount, required: true}]
    dialog:
      - condition: rpc.paid
        response: We have your {{ params.amount }}.
      - condition: message.image
        response: A fine {{ message.image.caption }}.
      - condition: true
        response: It is at {{ ["a"].index(message.text) }}.
"""


@pytest.fixture
def client():
    return serving(Assistant(compiled({"bot.yaml": TREE})))


def test_an_rpc_or_an_image_is_a_turn(client):
    paid = client.post(MESSAGES, json={"rpc": {"method": "paid", "params": {"amount": 5}}}, headers=TRUSTED)
    assert paid.json()["messages"][0]["text"] == "We have your 5."
    shown = client.post(MESSAGES, json={"image": {"url": "https://shop.example/a.png", "caption": "cat"}})
    assert shown.json()["messages"][0]["text"] == "A fine cat."


def test_an_rpc_that_the_project_does_not_declare_is_refused(client):
    refused = client.post(MESSAGES, json={"rpc": {"method": "refund"}}, headers=TRUSTED)
    assert refused.status_code == 400
    assert "the project has: paid" in refused.json()["error"]


def test_a_failed_turn_is_logged_by_its_line_without_the_users_text(client, caplog):
    failed = client.post(MESSAGES, json={"text": "private"})
    assert (failed.status_code, failed.json()) == (
        422,
        {"error": "the turn failed and changed nothing: template-error"},
    )
    assert post(client, message="private").json() == []
    assert caplog.text.count("bot.yaml:10") == 2
    assert "private" not in caplog.text
