import json

import pytest

from flowc.runtime import Assistant
from flowc.runtime.web.wire import MAX_BODY_BYTES
from tests.runtime.server.shop import WEBHOOK, post, say, serving, shop


def test_each_sender_has_a_conversation():
    client = serving()
    assert post(client).json() == [{"recipient_id": "ann", "text": "Who is it for?"}]
    assert say(client, "bob", "order") == ["Who is it for?"]
    assert say(client, "ann", "  Zoë \n") == ["What will it be, Zoë?"]
    assert say(client, "bob", "Bob") == ["What will it be, Bob?"]


def test_messages_are_split_as_rasa_splits_them():
    assert [{**item, "recipient_id": None} for item in post(serving(), message="menu").json()] == [
        {"recipient_id": None, **item}
        for item in (
            {"text": "Today:\n\nthese", "buttons": [{"title": "Tea", "payload": "tea"}]},
            {"custom": {"page": 1}},
            {"image": "https://shop.example/menu.png"},
            {"attachment": "menu.pdf"},
            {"text": "We open at nine."},
            {"text": "We close at five."},
            {"text": "Over REST."},
        )
    ]


def test_the_channel_and_the_metadata_reach_the_turn():
    bot = Assistant(shop())
    assert say(serving(bot), "ann", "menu", input_channel="slack", metadata={"team": 7})[-1] == "On Slack."
    assert bot.history("ann")[0].metadata == {"team": 7}


def test_a_sender_may_be_a_number_and_extra_fields_are_ignored():
    client = serving()
    assert post(client, 42, metadata=None, customData={}).json() == [{"recipient_id": 42, "text": "Who is it for?"}]
    assert say(client, "42", "Ann") == ["What will it be, Ann?"]


def test_a_stream_has_an_object_to_a_line():
    client = serving()
    streamed = client.post(f"{WEBHOOK}?stream=true", json={"sender": "ann", "message": "menu"})
    assert streamed.headers["content-type"].startswith("text/event-stream")
    assert [*map(json.loads, streamed.text.splitlines())] == post(client, message="menu").json()


def test_a_repeated_message_id_takes_no_turn():
    client = serving()
    say(client, "ann", "order")
    assert [say(client, "ann", "Ann", message_id="m2") for _ in range(2)] == [["What will it be, Ann?"]] * 2


def test_a_byte_order_mark_and_a_missing_content_type_are_no_obstacle():
    body = '\ufeff{"sender": "ann", "message": "order"}'.encode()
    assert serving().post(WEBHOOK, content=body).json()[0]["text"] == "Who is it for?"


def nested(depth):
    return b'{"sender": "a", "message": "order", "metadata": {"a": %s}}' % (b"[" * depth + b"]" * depth)


BAD_BODIES = {
    "no sender": (b'{"message": "order"}', "`sender`"),
    "null sender": (b'{"sender": null, "message": "order"}', "sender"),
    "empty sender": (b'{"sender": "", "message": "order"}', "sender"),
    "blank sender": (b'{"sender": "  ", "message": "order"}', "sender"),
    "long sender": (b'{"sender": "%s", "message": "order"}' % (b"a" * 257), "256"),
    "control character": (b'{"sender": "a\\u0000", "message": "order"}', "control character"),
    "no message": (b'{"sender": "a"}', "`message`"),
    "long message": (b'{"sender": "a", "message": "%s"}' % (b"a" * 200_000), "longer than"),
    "a list": (b"[]", "object"),
    "empty": (b"", "not JSON"),
    "a form": (b"sender=a&message=order", "not JSON"),
    "Latin-1": ('{"sender": "é", "message": "order"}'.encode("latin-1"), "UTF-8"),
    "UTF-16": ('{"sender": "a", "message": "order"}'.encode("utf-16"), "UTF-8"),
    "deep": (nested(500), "levels"),
    "deeper": (nested(100_000), "nested"),
}


@pytest.mark.parametrize("case", BAD_BODIES)
def test_a_bad_request_is_told_why_and_stores_nothing(case):
    (body, cause), bot = BAD_BODIES[case], Assistant(shop())
    refused = serving(bot).post(WEBHOOK, content=body)
    assert refused.status_code == 400
    assert cause in refused.json()["error"]
    assert list(bot.conversations()) == []


def test_a_body_past_the_limit_is_refused():
    assert serving().post(WEBHOOK, content=b" " * (MAX_BODY_BYTES + 1)).status_code == 413


def test_wrong_paths_and_methods_get_json():
    client = serving()
    wrong = client.get(WEBHOOK)
    assert (wrong.status_code, wrong.headers["allow"], wrong.json()) == (405, "POST", {"error": "this path takes POST"})
    missing = client.get("/webhooks/slack/webhook")
    assert missing.status_code == 404
    assert "/openapi.json" in missing.json()["error"]


def test_a_refused_query_takes_no_turn():
    bot = Assistant(shop())
    assert serving(bot).post(f"{WEBHOOK}?stream=%ff", json={"sender": "ann", "message": "order"}).status_code == 400
    assert bot.state("ann") is None
