"""Channels that push, the agents' API and Rasa's HTTP API, on an app in this process."""

import sys
from contextlib import contextmanager

import pytest
import yaml
from starlette.testclient import TestClient

from flowc.compiler import CompileError, compile_project
from flowc.runtime import Assistant
from flowc.runtime.server import create_app
from tests.runtime.reaching import FLOWS, project, receiving
from tests.runtime.server.processes import TOKEN, TRUSTED, wait_until
from tests.support import checked, write_project

OWN_CHANNEL = """
    import json
    from starlette.exceptions import HTTPException
    from starlette.responses import PlainTextResponse
    from flowc.runtime.server import Channel, Incoming

    class Sms(Channel):
        name, public = "sms", True

        def __init__(self, key, file):
            self.key, self.file = key, file

        async def receive(self, request, body):
            if request.method == "GET":
                return PlainTextResponse(request.query_params["challenge"])
            if request.headers.get("x-key") != self.key:
                raise HTTPException(403, "the key is wrong")
            return [Incoming(f"sms:{each['from']}", each["body"]) for each in json.loads(body)]

        async def push(self, sender, message, id):
            with open(self.file, "a") as file:
                print(sender, message.text, file=file)
"""


@contextmanager
def serving(folder, files, store="memory:"):
    with (
        Assistant(compile_project(write_project(folder, files)), store) as bot,
        TestClient(create_app(bot, token=TOKEN, guests="none"), headers=TRUSTED) as client,
    ):
        client.bot = bot
        yield client


@pytest.fixture
def receiver():
    with receiving() as server:
        yield server


@pytest.fixture
def client(tmp_path, receiver):
    with serving(tmp_path, project(0, **{"credentials.yml": receiver.credentials})) as client:
        yield client


def say(client, message, channel="callback", **fields):
    reply = client.post(f"/webhooks/{channel}/webhook", json={"sender": "ann", "message": message, **fields})
    return [each["text"] for each in reply.json()] if channel == "rest" else reply.text


def test_the_callback_gets_replies_and_reminders_in_order_and_again_under_the_same_id(client, receiver):
    receiver.statuses += [503]
    assert say(client, "remind me", message_id="1") == say(client, "remind me", message_id="1") == "success"
    say(client, "/SetSlots(person=Mum)")
    wait_until(lambda: "Time to call Mum." in receiver.texts())
    assert receiver.texts()[:4:3] == ["Whom should you call?", "Time to call Mum."]
    failed, again = receiver.posts[:2]
    assert (failed[0], failed[1:], failed[3]) == (503, again[1:], "k")
    assert client.get("/webhooks/callback/").json() == {"status": "ok"}


def waits_at(client):
    return client.get("/v1/conversations/ann").json()["stack"][0]["step"]


def test_an_events_question_takes_no_answer_until_it_has_left_the_outbox(client, receiver, caplog):
    receiver.statuses += [503] * 9
    client.post("/v1/conversations/ann/trigger", json={"intent": "renew", "channel": "callback"})
    wait_until(lambda: "will try again: its URL answered 503" in caplog.text)
    for _ in range(2):
        say(client, "yes")
        assert waits_at(client) == "collect:renewing"
    receiver.statuses.clear()
    wait_until(lambda: receiver.texts().count("Renew?") == 3)
    say(client, "yes")
    wait_until(lambda: "Thanks." in receiver.texts())


def test_while_the_receiver_is_down_a_user_may_type_ahead_but_not_answer_later(client, receiver):
    receiver.statuses += [503] * 9
    client.bot.clock = lambda: 1000.0
    say(client, "pay a bill")
    say(client, "5")
    client.bot.clock = lambda: 1030.0
    say(client, "yes")
    assert waits_at(client) == "collect:sure"
    assert say(client, "yes", "rest") == ["Pay 5.0?"]
    assert say(client, "yes", "rest")[0] == "Paid."


def test_a_question_that_was_seen_can_be_answered_while_a_reminder_waits_in_the_outbox(client, receiver):
    say(client, "pay a bill")
    wait_until(receiver.texts)
    receiver.statuses += [503] * 9
    client.post("/v1/conversations/ann/trigger", json={"intent": "call_time", "entities": {"person": "Mum"}})
    say(client, "5")
    assert waits_at(client) == "collect:sure"


def test_a_message_that_is_refused_for_good_holds_up_no_other(client, receiver):
    receiver.statuses += [422]
    client.post("/v1/conversations/ann/push", json={"messages": [{"text": "a"}, {"text": "b"}], "channel": "callback"})
    assert wait_until(receiver.texts) == ["b"]


def test_the_outbox_outlasts_its_server_and_holds_no_secret(tmp_path, receiver):
    flows = (
        FLOWS.replace("{collect: pin}, ", "{collect: pin}, {action: utter_pin}, ")
        + "      utter_pin: [{text: 'Is {pin}'}]"
    )
    files, store = (
        project(**{"credentials.yml": receiver.credentials, "flows.yml": flows}),
        f"sqlite:///{tmp_path}/s.db",
    )
    with serving(tmp_path, files, store) as client:
        say(client, "sign in")
        wait_until(receiver.texts)
        receiver.statuses += [503]
        say(client, "4711")
        wait_until(lambda: not receiver.statuses)
    with serving(tmp_path, files, store):
        wait_until(lambda: len(receiver.texts()) > 1)
    assert [text for _, _, text, _ in receiver.posts[1:3]] == ["Is 4711", "Is ***"]


def test_an_agent_reads_writes_and_hands_back(client, receiver):
    path = "/v1/conversations/ann"
    for message in ("pay a bill", "staff", "is anybody there"):
        say(client, message)
    sent = client.post(f"{path}/push", json={"text": "Sam here.", "message_id": "a", "metadata": {"agent": "Sam"}})
    assert sent.json() == {"messages": [{"text": "Sam here."}], "delivery": "outbox", "paused": True}
    client.post(f"{path}/push", json={"text": "Sam here.", "message_id": "a"})
    turns = client.get(f"{path}/messages?after=2").json()["turns"]
    assert [(each["text"], each["messages"], each["metadata"]) for each in turns] == [
        ("is anybody there", [], None),
        (None, [{"text": "Sam here."}], {"agent": "Sam"}),
    ]
    assert client.post(f"{path}/resume").json()["messages"][-1]["text"] == "How much?"
    say(client, "5")
    wait_until(lambda: "Pay 5.0?" in receiver.texts())
    assert receiver.texts()[:3] == ["How much?", "Staff will take over.", "Sam here."]
    assert receiver.texts().count("Sam here.") == 1


def test_over_rest_a_handoff_is_ended_by_rasas_events_at_the_same_question(client):
    say(client, "pay a bill", "rest")
    say(client, "staff", "rest")
    events = "/conversations/ann/tracker/events"
    assert client.post(events, json={"event": "bot", "text": "Only logged."}).json()["paused"]
    client.post(f"{events}?execute_side_effects=true", json=[{"event": "bot", "text": "Sam here."}])
    assert say(client, "hello", "rest") == ["Sam here."]
    assert not client.post(events, json={"event": "resume"}).json()["paused"]
    assert say(client, "5", "rest")[-1] == "Pay 5.0?"


def test_trigger_intent_returns_or_pushes_its_messages(client, receiver):
    path, body = "/conversations/ann/trigger_intent", {"name": "call_time", "entities": {"person": "Bo"}}
    reply = client.post(path, json=body).json()
    assert reply["messages"][0] == {"recipient_id": "ann", "text": "Time to call Bo."}
    assert reply["tracker"]["latest_message"]["intent"]["name"] == "call_time"
    say(client, "pay a bill")
    assert "messages" not in client.post(f"{path}?output_channel=latest", json={"name": "survey"}).json()
    wait_until(lambda: receiver.texts() == ["How much?", "How was it?"])
    error = client.post(path, json={"name": "nope"}).json()
    assert (error["code"], error["status"], error["reason"]) == (404, "failure", "NotFound")
    assert client.post(path, json={}).status_code == 400


def test_the_tracker_holds_the_conversation_without_its_secrets(client):
    assert client.get("/conversations/ann/tracker").json()["events"] == []
    assert client.bot.state("ann") is None
    for message in ("sign in", "4711", "pay a bill"):
        say(client, message, "rest")
    reply = client.get("/conversations/ann/tracker")
    tracker = reply.json()
    assert [each["text"] for each in tracker["events"] if each["event"] == "user"] == ["sign in", "***", "pay a bill"]
    assert (tracker["slots"]["signed_in"], tracker["latest_input_channel"]) == (True, "rest")
    assert tracker["stack"][-1]["collect"] == "amount" and '"4711"' not in reply.text
    assert client.get("/conversations/ann/tracker?include_events=none").json()["events"] is None
    assert client.get("/conversations/ann/tracker?until=1").json()["events"] == []
    assert client.get("/conversations/ann/tracker?until=x").status_code == 400


def test_what_front_ends_ask_of_the_server(client):
    assert client.get("/").text.startswith("Hello from")
    assert client.get("/version").json()["version"].startswith("3.")
    assert client.get("/status").json()["num_active_training_jobs"] == 0
    domain = client.get("/domain").json()
    assert yaml.safe_load(client.get("/domain", headers={"Accept": "application/x-yaml"}).text) == domain
    parsed = client.post("/model/parse", json={"text": '/call_time{"person": "Bo"}'}).json()
    assert (parsed["intent"]["name"], parsed["entities"][0]["value"]) == ("call_time", "Bo")
    assert not [*client.bot.conversations()]


def test_all_that_reads_or_changes_a_conversation_needs_the_token(client):
    paths = client.get("/openapi.json").json()["paths"]
    stranger = TestClient(create_app(client.bot, token=TOKEN, guests="anyone"))
    statuses = {
        (method, path): stranger.request(method, path.replace("{sender}", "ann"), json={}).status_code
        for path, methods in paths.items()
        for method in methods
        if "{sender}" in path
    }
    assert [each for each, status in statuses.items() if status != 401] == [
        ("post", "/v1/conversations/{sender}/messages")
    ]
    assert client.post("/webhooks/callback/webhook", json={}, headers={"Authorization": ""}).status_code == 401


def test_a_projects_own_channel_is_turned_on_by_its_credentials(tmp_path, monkeypatch):
    monkeypatch.setenv("SMS_KEY", "k")
    sent = tmp_path / "sent"
    files = project(**{"sms.py": OWN_CHANNEL, "credentials.yml": f"sms:Sms:\n  key: ${{SMS_KEY}}\n  file: {sent}\n"})
    assert not [each for each in checked(files).diagnostics if each.code == "not-supported"]
    with serving(tmp_path, files) as client:
        client.headers.clear()
        path, body = "/webhooks/sms/webhook", [{"from": "555", "body": "pay a bill"}]
        assert client.get(path, params={"challenge": "c"}).text == "c"
        assert client.post(path, json=body).status_code == 403
        client.post(path, json=body, headers={"x-key": "k"}).raise_for_status()
        assert wait_until(lambda: sent.exists() and sent.read_text()) == "sms:555 How much?\n"


@pytest.mark.parametrize(
    ("credentials", "problem"),
    [
        ("callback:", "url"),
        ("callback: {url: nowhere}", "URL must be"),
        ("socketio: {jwt_key: ''}", "`jwt_key` is empty"),
        ("socketio:\n  jwt_key:\n", "`jwt_key` is empty"),
        ("socketio: {jwt_key: '${FLOWC_UNSET}'}", "is not set"),
        ("sms:Nope:", "no subclass"),
        ("sms:Sms: {key: k}", "cannot be made"),
    ],
)
def test_a_channel_that_cannot_be_used_is_named_at_its_line(tmp_path, credentials, problem):
    files = project(**{"sms.py": OWN_CHANNEL, "credentials.yml": credentials})
    with pytest.raises(CompileError, match=problem) as caught, serving(tmp_path, files):
        pass
    assert caught.value.diagnostics[0].span.file == "credentials.yml"


def test_without_its_extra_socketio_is_reported_and_the_rest_is_served(tmp_path, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "socketio", None)
    files = project(**{"credentials.yml": "socketio:"})
    assert [each.span.file for each in checked(files).diagnostics if each.code == "not-supported"] == [
        "credentials.yml"
    ]
    with serving(tmp_path, files) as client:
        assert say(client, "pay a bill", "rest") == ["How much?"]
    assert "flowc[socketio]" in caplog.text
