from urllib.parse import quote

import jsonschema
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

from flowc.runtime import Assistant
from flowc.runtime.server import create_app
from flowc.runtime.stores import ConversationBusy, MemoryStore, StoreError, UnreadableRecord
from tests.runtime.server.processes import TOKEN, TRUSTED
from tests.runtime.server.shop import WEBHOOK, client_of, post, serving, shop

ANN = "/v1/conversations/ann"
START = {"commands": ["start flow order", "set slot name Ann"]}


def test_trusted_commands_get_the_state_and_a_guest_only_the_messages():
    client = serving()
    assert client.post(f"{ANN}/messages", json=START, headers=TRUSTED).json() == {
        "messages": [{"text": "What will it be, Ann?", "name": "utter_ask_drink"}],
        "slots": {"name": "Ann"},
        "user": {"name": "Ann"},
        "stack": [{"flow": "order", "step": "collect:drink"}],
    }
    assert client.post(f"{ANN}/messages", json={"text": "tea"}).json() == {
        "messages": [{"text": "One tea for Ann.", "name": "utter_done"}]
    }


def test_a_conversation_is_read_ended_and_deleted():
    client = serving()
    client.headers.update(TRUSTED)
    assert client.get(ANN).status_code == 404
    client.post(f"{ANN}/messages", json=START)
    read = client.get(ANN)
    assert read.headers["cache-control"] == "no-store"
    assert (read.json()["status"], read.json()["turns"], read.json()["slots"]) == ("open", 1, {"name": "Ann"})
    assert [client.post(f"{ANN}/end").json()["ended"] for _ in range(2)] == [True, False]
    ended = client.get(ANN).json()
    assert (ended["status"], ended["stack"], ended["user"]) == ("closed", [], {"name": "Ann"})
    assert [client.delete(ANN).status_code, client.delete(ANN).status_code, client.get(ANN).status_code] == [
        204,
        404,
        404,
    ]


@pytest.mark.parametrize("sender", ["a/b", "a", "a/", "/a", "a/end", "zoë?#", "+44 20", "a;token=b"])
def test_any_sender_can_be_named_in_a_path(sender):
    bot = Assistant(shop())
    client, path = serving(bot), f"/v1/conversations/{quote(sender, safe='')}"
    client.post(f"{path}/messages", json={"text": "order"}).raise_for_status()
    assert [each.sender for each in bot.conversations()] == [sender]
    assert client.get(path, headers=TRUSTED).json()["turns"] == 1


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        (ANN, {}, "`text`"),
        (ANN, {"txt": "order"}, "unknown field `txt`"),
        (ANN, {"commands": "start flow order"}, "array"),
        (ANN, {"commands": ["begin order"]}, "not a command"),
        (ANN, {"text": "order", "message_id": "m" * 300}, "message id"),
        ("/v1/conversations/Jos%E9", {"text": "order"}, "UTF-8"),
    ],
)
def test_a_bad_request_is_told_why(path, body, cause):
    refused = serving().post(f"{path}/messages", json=body, headers=TRUSTED)
    assert refused.status_code == 400
    assert cause in refused.json()["error"]


@pytest.mark.parametrize(
    ("error", "status"),
    [
        (StoreError("at /srv/db"), 503),
        (UnreadableRecord("at /srv/db"), 500),
        (ConversationBusy("busy"), 429),
        (KeyError("at /srv/db"), 500),
    ],
)
def test_a_failing_store_is_an_error_that_gives_nothing_away(error, status):
    class Failing(MemoryStore):
        def write(self, *_):
            raise error

    failed = post(serving(Assistant(shop(), Failing())))
    assert failed.status_code == status
    assert "/srv/db" not in failed.json()["error"]


def test_real_requests_and_replies_fit_the_openapi_document():
    client = serving()
    document = client.get("/openapi.json").json()

    def check(value, described):
        schema = described["content"]["application/json"]["schema"]
        jsonschema.validate(value, {**schema, "components": document["components"]})

    exchanges = [
        ("post", "/v1/conversations/{sender}/messages", START),
        ("get", "/v1/conversations/{sender}", None),
        ("post", "/v1/conversations/{sender}/messages", {"text": "menu"}),
        ("post", "/v1/conversations/{sender}/end", None),
        ("post", WEBHOOK, {"sender": "ann", "message": "menu"}),
        ("post", "/teneo/", {"viewtype": "tieapi", "userinput": "menu"}),
        ("post", "/teneo/endsession", {"viewtype": "tieapi"}),
        ("get", "/health", None),
        ("get", "/ready", None),
        ("get", "/webhooks/rest/", None),
        ("post", "/v1/conversations/{sender}/pause", None),
        ("post", "/v1/conversations/{sender}/push", {"text": "Hello."}),
        ("post", "/v1/conversations/{sender}/resume", None),
        ("post", "/v1/conversations/{sender}/trigger", {"intent": "restart"}),
        ("get", "/v1/conversations/{sender}/messages", None),
        ("post", "/conversations/{sender}/tracker/events", [{"event": "pause"}]),
        ("post", "/conversations/{sender}/trigger_intent", {"name": "restart"}),
        ("post", "/model/parse", {"text": "menu"}),
        *(("get", path, None) for path in ("/conversations/{sender}/tracker", "/version", "/status", "/domain")),
    ]
    assert {path for _, path, _ in exchanges} == set(document["paths"]) - {"/", "/metrics"}
    for method, path, body in exchanges:
        operation = document["paths"][path][method]
        reply = client.request(method, path.format(sender="ann"), json=body, headers=TRUSTED).raise_for_status()
        check(reply.json(), operation["responses"]["200"])
        if body is not None:
            check(body, operation["requestBody"])
            check(client.post(path, json=5, headers=TRUSTED).json(), operation["responses"]["default"])


def test_the_app_can_be_mounted_under_a_prefix():
    client = client_of(Starlette(routes=[Mount("/chat", create_app(Assistant(shop()), token=TOKEN))]))
    assert client.post(f"/chat{ANN}/messages", json=START, headers=TRUSTED).json()["slots"] == {"name": "Ann"}
    assert client.get("/chat/openapi.json").json()["servers"] == [{"url": "/chat"}]
    opened = client.post("/chat/teneo/", data={"viewtype": "tieapi", "userinput": "order"})
    assert "Path=/chat/teneo;" in opened.headers["set-cookie"]


def test_a_last_slash_is_optional_and_a_wrong_method_is_told_every_right_one():
    client = serving()
    sent = client.post("/v1/conversations/a/b/messages/", json={"text": "order"}, follow_redirects=False)
    assert sent.status_code == 200
    assert client.get("/v1/conversations/a/b", headers=TRUSTED).json()["turns"] == 1
    assert client.put("/v1/conversations/ann").headers["allow"] == "DELETE, GET"
